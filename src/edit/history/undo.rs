//! The undo and redo stacks.

use std::collections::VecDeque;

use super::gesture::{Gesture, GestureId};
use super::rebase::AppliedGesture;
use super::transaction::{self, Side, Step};
use crate::base::{Message, limits, message};
use crate::edit::ops::QueuePlaces;
use crate::edit::ops::{Edit, Storing};
use crate::model::{Document, ScriptName, World};

/// The one undo history. Ticks add nothing to it.
#[derive(Default)]
pub(crate) struct History {
    undo: VecDeque<UndoEntry>,
    redo: Vec<UndoEntry>,
    /// What could be redone before the drag in progress. It comes back if the drag is aborted.
    redo_before_drag: Vec<UndoEntry>,
    /// The last revision issued, and the revision before the oldest entry.
    latest: u64,
    oldest: u64,
}

struct UndoEntry {
    name: Message,
    id: Option<GestureId>,
    revision: u64,
    serial: u64,
    is_play: bool,
    /// Applied from last to first.
    steps: Vec<Step>,
    /// The tickers that faults have paused since, by tick. The gesture may have broken them, so
    /// undoing it starts them again.
    paused_by_faults: Vec<QueuePlaces>,
}

impl UndoEntry {
    fn as_applied(&self, is_undoing: bool, start: &World) -> AppliedGesture {
        let steps = self.steps.iter().rev().filter(|(side, _)| *side == Side::Present);
        AppliedGesture::new(
            self.serial,
            is_undoing,
            self.is_play,
            steps.map(|(_, edit)| edit),
            start,
        )
    }

    /// Undoes or redoes the entry, and stores the steps that go the other way. On failure nothing
    /// has changed.
    fn reverse(&mut self, document: &mut Document, is_undoing: bool) -> Result<(), Message> {
        let (mut changed, mut paused) = (document.clone(), self.paused_by_faults.clone());
        if is_undoing {
            for places in paused.iter_mut().rev() {
                places.resume(&mut changed.present);
            }
        }
        self.steps = transaction::reverse(&mut changed, &self.steps)?;
        if !is_undoing {
            for places in &paused {
                places.pause(&mut changed.present);
            }
        }
        (*document, self.paused_by_faults, self.id) = (changed, paused, None);
        Ok(())
    }
}

impl History {
    /// Keeps what has been done, with nothing to undo or redo.
    pub(crate) fn forget(&mut self) {
        *self = Self { latest: self.latest, oldest: self.revision(), ..Self::default() };
    }

    /// Applies all of a gesture, or none of it.
    pub(crate) fn perform(
        &mut self,
        document: &mut Document,
        gesture: Gesture,
    ) -> Result<(), Message> {
        let steps = transaction::perform(document, &gesture)?;
        self.record(gesture, steps);
        Ok(())
    }

    fn record(&mut self, Gesture { name, id, is_play, .. }: Gesture, mut steps: Vec<Step>) {
        self.latest += 1;
        let revision = if is_play { self.revision() } else { self.latest };
        if let Some(last) = self.undo.back_mut().filter(|last| id.is_some() && last.id == id) {
            let is_known = |(side, edit): &Step| {
                last.steps.iter().any(|known| known.0 == *side && known.1.has_same_target(edit))
            };
            steps.retain(|step| !is_known(step));
            // Steps run from last to first. A passenger's rounding is corrected last, after its
            // container is back where the drag began.
            let corrects_rounding = |step: &mut Step| {
                matches!(step.1, Edit::StoredProperty { storing: Storing::IfClose, .. })
            };
            last.steps.splice(..0, steps.extract_if(.., corrects_rounding));
            last.steps.extend(steps);
            last.revision = revision;
            return;
        }
        let redo = std::mem::take(&mut self.redo);
        self.redo_before_drag = if id.is_some() { redo } else { Vec::new() };
        let (serial, paused_by_faults) = (self.latest, Vec::new());
        self.undo.push_back(UndoEntry {
            name,
            id,
            revision,
            serial,
            is_play,
            steps,
            paused_by_faults,
        });
        if self.undo.len() > limits::UNDO_STEPS {
            self.oldest = self.undo.pop_front().map_or(0, |entry| entry.revision);
        }
    }

    /// Returns the name of the gesture that was undone, if there was one.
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

    /// Reverts a gesture that is still in progress, and leaves no trace of it in the history.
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
        let last = self.undo.back_mut().filter(|last| last.paused_by_faults.len() < MOST_TICKS);
        if let Some(last) = last.filter(|_| !paused.is_empty()) {
            last.paused_by_faults.push(QueuePlaces::of_tickers(world, paused));
        }
    }

    /// The edits that performing a gesture would apply to the present.
    pub(crate) fn edits_to_perform(&self, gesture: &Gesture, start: &World) -> AppliedGesture {
        let continued = self.undo.back().filter(|last| last.id.is_some() && last.id == gesture.id);
        let serial = continued.map_or(self.latest + 1, |last| last.serial);
        AppliedGesture::new(serial, false, gesture.is_play, gesture.edits.iter(), start)
    }

    pub(crate) fn edits_to_undo(&self, start: &World) -> Option<AppliedGesture> {
        self.undo.back().map(|entry| entry.as_applied(true, start))
    }

    pub(crate) fn edits_to_redo(&self, start: &World) -> Option<AppliedGesture> {
        self.redo.last().map(|entry| entry.as_applied(false, start))
    }

    /// Whether that gesture is the last one, and so can be aborted.
    pub(crate) fn is_in_progress(&self, id: GestureId) -> bool {
        self.undo.back().is_some_and(|last| last.id == Some(id))
    }

    pub(crate) fn next_undo(&self) -> Option<&Message> {
        self.undo.back().map(|entry| &entry.name)
    }

    pub(crate) fn next_redo(&self) -> Option<&Message> {
        self.redo.last().map(|entry| &entry.name)
    }

    /// Identifies the state of editing: each gesture changes it, and undo restores it. Play leaves
    /// it unchanged.
    pub(crate) fn revision(&self) -> u64 {
        self.undo.back().map_or(self.oldest, |entry| entry.revision)
    }
}
