//! Telling whether a project holds work that an earlier save does not.
//!
//! Edits are work, and so is play: what a person does to a run with keys, the pointer or a `!`.
//! Ticks alone are not, since running the saved project repeats them.

use super::runs::RunId;
use super::{Mode, Session};
use crate::edit::reads_pointer;
use crate::model::Input;

/// Differs between any two states of a person's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    edits: u64,
    play: Option<PlayId>,
    has_waiting_drag: bool,
}

impl Revision {
    /// Play that a Reset has taken back is no longer there to lose.
    pub(crate) fn has_work_since(self, saved: Self) -> bool {
        self.edits != saved.edits
            || self.has_waiting_drag
            || (self.play.is_some() && self.play != saved.play)
    }
}

/// How far the project has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunPosition {
    AtStart,
    AtTick(RunId, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlayId(u64);

#[derive(Default)]
pub(super) struct PlayTracker {
    count: u64,
    /// Whether a script reads the pointer, as of a revision of names.
    reads_pointer: Option<(u64, bool)>,
}

impl Session {
    pub(crate) fn revision(&self) -> Revision {
        let has_waiting_drag =
            matches!(&self.mode, Mode::Running(run) if !run.drag_steps.is_empty());
        Revision { edits: self.history.revision(), play: self.run.latest_play, has_waiting_drag }
    }

    pub(crate) fn run_position(&self) -> RunPosition {
        match self.present().tick {
            tick if tick == self.document().start.tick => RunPosition::AtStart,
            tick => RunPosition::AtTick(self.run.id, tick),
        }
    }

    pub(super) fn note_play(&mut self) {
        self.play.count += 1;
        self.run.latest_play = Some(PlayId(self.play.count));
    }

    /// A pointer that only passes over the stage is not play.
    pub(super) fn is_waiting_input_play(&mut self) -> bool {
        let (world, input) = (self.simulator.world(), &self.simulator.input);
        if input.iter().any(|event| !matches!(event, Input::Pointer(_) | Input::Hold(_))) {
            return true;
        }
        if !input.iter().any(|event| matches!(event, Input::Pointer(_))) {
            return false;
        }
        let (names, cached) = (self.names_revision, &mut self.play.reads_pointer);
        cached.take_if(|(revision, _)| *revision != names);
        let (_, is_read) = cached.get_or_insert_with(|| (names, reads_pointer(world)));
        *is_read || world.devices.button_is_down || world.devices.hovered.is_some()
    }
}
