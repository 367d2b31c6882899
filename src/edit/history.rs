//! The gestures that can be undone and redone.

use std::collections::VecDeque;

use super::properties::Storing;
use super::schedule::Places;
use super::steps::{self, Side, Step};
use super::{AppliedGesture, Edit};
use crate::base::{Message, limits, message};
use crate::model::{Document, ScriptName, World};

/// One thing that a person did, which one undo reverses.
#[derive(Clone, Debug)]
pub(crate) struct Gesture {
    /// Completes "Undo: …".
    pub name: Message,
    pub edits: Vec<Edit>,
    /// Gestures in a row with the same id are one, such as the moves of a drag.
    pub id: Option<GestureId>,
    /// Play changes the present alone. All else enters the start state too.
    pub is_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GestureId(pub u64);

impl Gesture {
    pub(crate) fn new(name: Message, edits: Vec<Edit>) -> Self {
        Self { name, edits, id: None, is_play: false }
    }

    pub(crate) fn part_of(self, id: Option<GestureId>) -> Self {
        Self { id, ..self }
    }
}

/// The one undo history. Ticks add nothing to it.
#[derive(Default)]
pub(crate) struct History {
    undo: VecDeque<Entry>,
    redo: Vec<Entry>,
    /// What could be redone before the drag in progress. It comes back if the drag is aborted.
    redo_before_drag: Vec<Entry>,
    /// The last revision given out, and the one before the oldest entry.
    latest: u64,
    oldest: u64,
}

struct Entry {
    name: Message,
    id: Option<GestureId>,
    revision: u64,
    serial: u64,
    is_play: bool,
    /// Applied from last to first.
    steps: Vec<Step>,
    /// The tickers that faults have paused since, by tick. The gesture may have broken them, so
    /// undoing it starts them again.
    paused_by_faults: Vec<Places>,
}

impl Entry {
    fn deed(&self, is_undoing: bool, start: &World) -> AppliedGesture {
        let steps = self.steps.iter().rev().filter(|(side, _)| *side == Side::Present);
        AppliedGesture::new(
            self.serial,
            is_undoing,
            self.is_play,
            steps.map(|(_, edit)| edit),
            start,
        )
    }

    /// Turns an entry to undo into one to redo, or the other way. On failure nothing has changed.
    fn reverse(&mut self, document: &mut Document, is_undoing: bool) -> Result<(), Message> {
        let (mut changed, mut paused) = (document.clone(), self.paused_by_faults.clone());
        if is_undoing {
            paused.iter_mut().rev().for_each(|it| it.resume(&mut changed.present));
        }
        self.steps = steps::reverse(&mut changed, &self.steps)?;
        if !is_undoing {
            paused.iter().for_each(|it| it.pause(&mut changed.present));
        }
        (*document, self.paused_by_faults, self.id) = (changed, paused, None);
        Ok(())
    }
}

impl History {
    /// Carries out all of a gesture, or none of it.
    pub(crate) fn perform(
        &mut self,
        document: &mut Document,
        gesture: Gesture,
    ) -> Result<(), Message> {
        let steps = steps::carry_out(document, &gesture)?;
        self.record(gesture, steps);
        Ok(())
    }

    fn record(&mut self, Gesture { name, id, is_play, .. }: Gesture, mut steps: Vec<Step>) {
        self.latest += 1;
        let revision = if is_play { self.revision() } else { self.latest };
        if let Some(last) = self.undo.back_mut().filter(|last| id.is_some() && last.id == id) {
            let is_known = |(side, edit): &Step| {
                last.steps.iter().any(|it| it.0 == *side && it.1.sets_the_same(edit))
            };
            steps.retain(|step| !is_known(step));
            // Rounding can be mended only once the carrier is back where the gesture began.
            let mends =
                |it: &mut Step| matches!(it.1, Edit::Stored { storing: Storing::IfNearly, .. });
            last.steps.splice(..0, steps.extract_if(.., mends));
            last.steps.extend(steps);
            last.revision = revision;
            return;
        }
        let redo = std::mem::take(&mut self.redo);
        self.redo_before_drag = if id.is_some() { redo } else { Vec::new() };
        let (serial, paused_by_faults) = (self.latest, Vec::new());
        self.undo.push_back(Entry { name, id, revision, serial, is_play, steps, paused_by_faults });
        if self.undo.len() > limits::UNDO_STEPS {
            self.oldest = self.undo.pop_front().map_or(0, |entry| entry.revision);
        }
    }

    /// Gives the name of the gesture that it reversed, if there was one.
    pub(crate) fn undo(&mut self, document: &mut Document) -> Result<Option<Message>, Message> {
        let Some(entry) = self.undo.back_mut() else { return Ok(None) };
        let name = entry.name.clone();
        (entry.reverse(document, true))
            .map_err(|cause| message!("undo-failed", gesture = name.clone(), cause = cause))?;
        self.redo.extend(self.undo.pop_back());
        self.end_drag();
        Ok(Some(name))
    }

    pub(crate) fn redo(&mut self, document: &mut Document) -> Result<Option<Message>, Message> {
        let Some(entry) = self.redo.last_mut() else { return Ok(None) };
        let name = entry.name.clone();
        (entry.reverse(document, false))
            .map_err(|cause| message!("redo-failed", gesture = name.clone(), cause = cause))?;
        self.undo.extend(self.redo.pop());
        Ok(Some(name))
    }

    /// Keeps later steps from joining the entry that is now last.
    fn end_drag(&mut self) {
        self.redo_before_drag.clear();
        if let Some(last) = self.undo.back_mut() {
            last.id = None;
        }
    }

    /// Takes back a gesture that is still going on, as if it had never begun.
    pub(crate) fn abort(&mut self, document: &mut Document, id: GestureId) -> Result<(), Message> {
        if let Some(entry) = self.undo.back_mut().filter(|last| last.id == Some(id)) {
            entry.reverse(document, true)?;
            self.undo.pop_back();
            self.redo = std::mem::take(&mut self.redo_before_drag);
            self.end_drag();
        }
        Ok(())
    }

    /// Notes the tickers that faults have paused in one tick, each with its place in the queue.
    pub(crate) fn note_paused(&mut self, world: &World, paused: &[(usize, ScriptName)]) {
        /// A script may start a broken one again on every tick.
        const MOST_TICKS: usize = 32;
        let last = self.undo.back_mut().filter(|it| it.paused_by_faults.len() < MOST_TICKS);
        if let Some(last) = last.filter(|_| !paused.is_empty()) {
            last.paused_by_faults.push(Places::of_tickers(world, paused));
        }
    }

    /// What performing a gesture would do to the present.
    pub(crate) fn performing_deed(&self, gesture: &Gesture, start: &World) -> AppliedGesture {
        let continued = self.undo.back().filter(|it| it.id.is_some() && it.id == gesture.id);
        let serial = continued.map_or(self.latest + 1, |it| it.serial);
        AppliedGesture::new(serial, false, gesture.is_play, gesture.edits.iter(), start)
    }

    pub(crate) fn undoing_deed(&self, start: &World) -> Option<AppliedGesture> {
        self.undo.back().map(|entry| entry.deed(true, start))
    }

    pub(crate) fn redoing_deed(&self, start: &World) -> Option<AppliedGesture> {
        self.redo.last().map(|entry| entry.deed(false, start))
    }

    /// Whether that gesture is the last one, and so can be aborted.
    pub(crate) fn is_going_on(&self, id: GestureId) -> bool {
        self.undo.back().is_some_and(|last| last.id == Some(id))
    }

    pub(crate) fn next_undo(&self) -> Option<&Message> {
        self.undo.back().map(|entry| &entry.name)
    }

    pub(crate) fn next_redo(&self) -> Option<&Message> {
        self.redo.last().map(|entry| &entry.name)
    }

    /// Differs between any two states of editing, and comes back with undo. Play leaves it as it is.
    pub(crate) fn revision(&self) -> u64 {
        self.undo.back().map_or(self.oldest, |entry| entry.revision)
    }
}
