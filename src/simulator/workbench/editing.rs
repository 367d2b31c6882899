//! Edits, undo and Reset, with the clock and the journal following.

use super::Session;
use crate::base::Message;
use crate::edit::{Edit, Gesture};
use crate::model::ScriptName;
use crate::simulator::Motion;

impl Session {
    pub(crate) fn perform(&mut self, gesture: Gesture) -> Result<(), Message> {
        // A mark must not stay on a line that may now hold another tile.
        let world = self.simulator.world();
        let is_edited = |name: &ScriptName| {
            let family = world.player_named(&name.player).map(|id| world[id].family);
            gesture.edits.iter().any(|it| matches!(it, Edit::Family(id, _) if Some(*id) == family))
        };
        self.journal.faults.retain(|name, _| !is_edited(name));
        let is_steering = gesture.is_play && self.clock.is_running();
        self.simulator.perform(gesture)?;
        if is_steering {
            self.play.note();
        }
        Ok(())
    }

    /// Gives the name of the gesture that it reversed, if there was one.
    pub(crate) fn undo(&mut self) -> Result<Option<Message>, Message> {
        self.journal.faults.clear();
        self.simulator.undo().inspect(|_| self.follow_simulator())
    }

    pub(crate) fn redo(&mut self) -> Result<Option<Message>, Message> {
        self.journal.faults.clear();
        self.simulator.redo().inspect(|_| self.follow_simulator())
    }

    pub(crate) fn reset(&mut self) -> Result<(), Message> {
        self.pause();
        self.clock.motion = Motion::Idle;
        self.simulator.reset().inspect(|()| self.follow_simulator())
    }

    /// Call it after an edit, which may have gone on from the past or led to another run.
    pub(crate) fn follow_simulator(&mut self) {
        let left = std::mem::replace(&mut self.run, self.simulator.run_id());
        if left != self.run {
            let (journal, play) = self.other_runs.remove(&self.run).unwrap_or_default();
            let shown = std::mem::replace(&mut self.journal, journal);
            let whole = self.waiting_journal.take().unwrap_or(shown);
            self.other_runs.insert(left, (whole, std::mem::replace(&mut self.play.latest, play)));
            self.other_runs.retain(|&id, _| self.simulator.runs.is_kept(id));
            self.abandoned = None;
        }
        if !self.simulator.is_in_the_past() {
            self.waiting_journal = None;
        }
    }
}
