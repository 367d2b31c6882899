use std::collections::VecDeque;

use super::Edit;
use crate::base::{Message, limits};
use crate::model::{Document, FamilyId, World};
use crate::syntax;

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
    /// The last revision given out, and the one before the oldest entry.
    latest: u64,
    oldest: u64,
}

struct Entry {
    name: Message,
    id: Option<GestureId>,
    revision: u64,
    /// Applied from last to first.
    steps: Vec<Step>,
}

type Step = (Side, Edit);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Present,
    Start,
}

impl History {
    /// Carries out all of a gesture, or none of it.
    pub(crate) fn perform(
        &mut self,
        document: &mut Document,
        gesture: Gesture,
    ) -> Result<(), Message> {
        let mut steps = Vec::new();
        for edit in &gesture.edits {
            let side = if matches!(edit, Edit::Start(_)) { Side::Start } else { Side::Present };
            if let Err(cause) = apply(document, side, edit, &mut steps) {
                reverse(document, &steps);
                return Err(cause);
            }
            if edit.is_of_state() && !gesture.is_play && !would_lose_scripts(document, edit) {
                // The start state lacks players that ticks have made.
                apply(document, Side::Start, edit, &mut steps).ok();
            }
        }
        if !gesture.edits.iter().all(Edit::keeps_names) {
            bind_new_names(document);
        }
        self.record(gesture, steps);
        Ok(())
    }

    fn record(&mut self, Gesture { name, id, is_play, .. }: Gesture, mut steps: Vec<Step>) {
        self.redo.clear();
        self.latest += 1;
        let revision = if is_play { self.revision() } else { self.latest };
        if let Some(last) = self.undo.back_mut().filter(|last| id.is_some() && last.id == id) {
            let is_known = |(side, edit): &Step| {
                last.steps.iter().any(|it| it.0 == *side && it.1.sets_the_same(edit))
            };
            steps.retain(|step| !is_known(step));
            last.steps.extend(steps);
            last.revision = revision;
            return;
        }
        self.undo.push_back(Entry { name, id, revision, steps });
        if self.undo.len() > limits::UNDO_STEPS {
            self.oldest = self.undo.pop_front().map_or(0, |entry| entry.revision);
        }
    }

    /// Gives the name of the gesture that it reversed.
    pub(crate) fn undo(&mut self, document: &mut Document) -> Option<Message> {
        let entry = self.undo.pop_back()?;
        let name = entry.name.clone();
        self.redo.push(Entry { steps: reverse(document, &entry.steps), id: None, ..entry });
        Some(name)
    }

    pub(crate) fn redo(&mut self, document: &mut Document) -> Option<Message> {
        let entry = self.redo.pop()?;
        let name = entry.name.clone();
        self.undo.push_back(Entry { steps: reverse(document, &entry.steps), ..entry });
        Some(name)
    }

    /// Takes back a gesture that is still going on, as if it had never begun.
    pub(crate) fn abort(&mut self, document: &mut Document, id: GestureId) {
        if let Some(entry) = self.undo.pop_back_if(|last| last.id == Some(id)) {
            reverse(document, &entry.steps);
        }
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

fn apply(
    document: &mut Document,
    side: Side,
    edit: &Edit,
    steps: &mut Vec<Step>,
) -> Result<(), Message> {
    let Document { present, start } = document;
    let inverse = edit.apply(if side == Side::Start { &mut *start } else { &mut *present })?;
    start.adopt(present.definitions().clone());
    steps.extend(inverse.into_iter().rev().map(|edit| (side, edit)));
    Ok(())
}

/// Applies steps from last to first, and gives those that would bring it all back.
fn reverse(document: &mut Document, steps: &[Step]) -> Vec<Step> {
    let mut inverse = Vec::new();
    for (side, edit) in steps.iter().rev() {
        // A script may have erased the player since, and then there is nothing to undo.
        apply(document, *side, edit, &mut inverse).ok();
    }
    inverse
}

/// Whether the start state would lose a family's last player while copies of it live on. Reset
/// would then take their scripts away.
fn would_lose_scripts(Document { present, start }: &Document, edit: &Edit) -> bool {
    let Edit::Remove(name) = edit else { return false };
    let family = start.player_named(name).map(|id| start[id].family);
    family.is_some_and(|family| {
        start.members(family).len() == 1 && !present.members(family).is_empty()
    })
}

/// Ties each name that meant nothing to whatever now has it, so that a rename will find it.
fn bind_new_names(Document { present, start }: &mut Document) {
    let rebound = |world: &World, id: FamilyId| {
        let family = syntax::rewrite_family(world, id, &mut syntax::bind);
        (family != world.definitions()[id]).then_some((id, family))
    };
    let changed: Vec<_> =
        present.definitions().families().filter_map(|(id, _)| rebound(present, id)).collect();
    if !changed.is_empty() {
        present
            .define(|it| changed.into_iter().for_each(|(id, family)| *it.family_mut(id) = family));
        start.adopt(present.definitions().clone());
    }
}
