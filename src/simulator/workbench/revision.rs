//! Telling whether a project holds work that an earlier save does not.
//!
//! Edits are work, and so is play: what a person does to a run with keys, the pointer or a `!`.
//! Ticks alone are not, since running the saved project gives them again.

use super::Session;
use crate::edit::reads_pointer;
use crate::model::Input;
use crate::simulator::RunId;

/// Differs between any two states of a person's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    edits: u64,
    play: Option<PlayId>,
}

impl Revision {
    /// Play that a Reset has taken back is no longer there to lose.
    pub(crate) fn has_work_since(self, saved: Self) -> bool {
        self.edits != saved.edits || (self.play.is_some() && self.play != saved.play)
    }
}

/// How far the project has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    AtStart,
    AtTick(RunId, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlayId(u64);

#[derive(Default)]
pub(super) struct Play {
    count: u64,
    /// In this run.
    pub latest: Option<PlayId>,
    /// The tick in progress has input that counts.
    pub is_in_this_tick: bool,
    /// Whether a script reads the pointer, as of a revision of names.
    reads_pointer: Option<(u64, bool)>,
}

impl Play {
    pub(super) fn note(&mut self) {
        self.count += 1;
        self.latest = Some(PlayId(self.count));
    }
}

impl Session {
    pub(crate) fn revision(&self) -> Revision {
        Revision { edits: self.simulator.history().revision(), play: self.play.latest }
    }

    pub(crate) fn progress(&self) -> Progress {
        match self.simulator.latest().tick {
            tick if tick == self.simulator.document().start.tick => Progress::AtStart,
            tick => Progress::AtTick(self.run, tick),
        }
    }

    /// Whether the next tick's input is play. A pointer that only passes over the stage is not.
    pub(super) fn has_play_waiting(&mut self) -> bool {
        let (world, input) = (self.simulator.world(), &self.simulator.input);
        if input.iter().any(|it| !matches!(it, Input::Pointer(_) | Input::Hold(_))) {
            return true;
        }
        if !input.iter().any(|it| matches!(it, Input::Pointer(_))) {
            return false;
        }
        let (names, known) = (self.simulator.names_revision(), &mut self.play.reads_pointer);
        known.take_if(|(revision, _)| *revision != names);
        let (_, is_read) = known.get_or_insert_with(|| (names, reads_pointer(world)));
        *is_read || world.devices.button_is_down || world.devices.hovered.is_some()
    }
}
