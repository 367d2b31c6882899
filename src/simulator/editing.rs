//! Everything that happens to an open project between two ticks.

use super::Simulator;
use crate::base::{Message, Name, Point, message};
use crate::edit::{Edit, Gesture, GestureId, History};
use crate::engine::Report;
use crate::model::{Block, Input, PlayerId};

impl Simulator {
    /// Edits, lone lines and looking all wait until this is false.
    pub(crate) fn is_mid_tick(&self) -> bool {
        self.engine.is_mid_tick()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// Rises whenever anything but a tick may have changed a script, or what a name means.
    pub(crate) fn names_revision(&self) -> u64 {
        self.names_revision
    }

    fn names_changed(&mut self) {
        self.names_revision += 1;
        self.engine.forget_program();
    }

    pub(crate) fn perform(&mut self, gesture: Gesture) -> Result<(), Message> {
        if !gesture.edits.iter().all(Edit::keeps_names) {
            self.names_changed();
        }
        self.history.perform(&mut self.document, gesture)
    }

    /// Gives the name of the gesture that it reversed.
    pub(crate) fn undo(&mut self) -> Option<Message> {
        self.names_changed();
        self.history.undo(&mut self.document)
    }

    pub(crate) fn redo(&mut self) -> Option<Message> {
        self.names_changed();
        self.history.redo(&mut self.document)
    }

    pub(crate) fn abort(&mut self, gesture: GestureId) {
        self.names_changed();
        self.history.abort(&mut self.document, gesture);
    }

    /// Goes back to the start state, with today's definitions. It can be undone.
    pub(crate) fn reset(&mut self) -> Result<(), Message> {
        self.input.clear();
        let start = Box::new(self.document.start.clone());
        let gesture = Gesture::new(message!("gesture-reset"), vec![Edit::Restore(start)]);
        self.perform(Gesture { is_play: true, ..gesture })
    }

    /// Makes the present what Reset goes back to.
    pub(crate) fn start_from_here(&mut self) -> Result<(), Message> {
        let present = Box::new(self.world().clone());
        self.perform(Gesture::new(message!("gesture-start-from-here"), vec![Edit::Start(present)]))
    }

    /// Runs lines by themselves, as a player.
    pub(crate) fn run_alone(&mut self, me: PlayerId, lines: &Block) -> Report {
        self.engine.run_alone(&mut self.document.present, me, lines)
    }

    /// Like `send`, but of several moves of the pointer in a row only the last is kept.
    pub(crate) fn send_live(&mut self, input: Input) {
        if let Input::Pointer(_) = input {
            self.input.pop_if(|last| matches!(last, Input::Pointer(_)));
        }
        self.send(input);
    }

    /// Takes hold of a joystick at a point of the stage, or lets go, without waiting for a tick.
    pub(crate) fn hold_joystick(&mut self, hold: Option<(Name, Point)>) {
        let world = &mut self.document.present;
        world.devices.working = hold.as_ref().and_then(|(name, _)| world.player_named(name));
        world.devices.pointer = hold.map(|(_, at)| at).or(world.devices.pointer);
    }

    /// Whether the next tick could run or move anything.
    pub(crate) fn has_work(&self) -> bool {
        if self.is_at_last_tick() {
            return self.is_mid_tick();
        }
        let world = self.world();
        let minds_the_pointer = || {
            world.devices.drag.is_some()
                || world.devices.working.is_some()
                || world.on_stage().any(|id| world.listens_to_mouse(id))
        };
        self.is_mid_tick()
            || world.tickers().next().is_some()
            || world.waiting_runs().next().is_some()
            || self.input.iter().any(|input| !matches!(input, Input::Pointer(_) | Input::Hold(_)))
            || ((world.devices.button_is_down || !self.input.is_empty()) && minds_the_pointer())
    }
}
