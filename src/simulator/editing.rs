//! Everything that happens to an open project between two ticks.

use super::Simulator;
use super::timeline::{LogEntry, Timeline};
use crate::base::{Message, Name, Point, message};
use crate::edit::{self, AppliedGesture, Edit, Gesture, GestureId, History};
use crate::model::{Block, Document, Input, World};

impl Simulator {
    /// Edits, lone lines and looking all wait until this is false.
    pub(crate) fn is_busy(&self) -> bool {
        self.engine.is_busy()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// Rises whenever anything but a tick may have changed a script, or what a name means.
    pub(crate) fn names_revision(&self) -> u64 {
        self.names_revision
    }

    pub(super) fn names_changed(&mut self) {
        self.names_revision += 1;
        self.engine.forget_program();
    }

    /// In the past, changing a script or adding a player keeps the later ticks, as they were. A
    /// change to the state of the run goes on from there.
    pub(crate) fn perform(&mut self, gesture: Gesture) -> Result<(), Message> {
        self.check_gesture(&gesture)?;
        let is_timeless =
            || gesture.edits.iter().all(|edit| edit::is_timeless(edit, &self.document));
        if self.is_in_the_past()
            && !gesture.is_play
            && is_timeless()
            && self.at_the_present(|it| it.perform(gesture.clone())).is_ok()
        {
            return Ok(());
        }
        if self.is_in_the_past() {
            // A gesture that is refused must not cost the later ticks.
            self.end_the_tick_looked_into();
            History::default().perform(&mut self.document.clone(), gesture.clone())?;
        }
        self.go_on();
        let deed = self.history.performing_deed(&gesture, &self.document.start);
        if let Err(cause) = self.history.perform(&mut self.document, gesture) {
            self.after_edits_of_any_kind();
            return Err(cause);
        }
        if deed.edits().all(Edit::keeps_names) {
            deed.edits().for_each(|edit| self.log(0, || LogEntry::Edit(edit.clone())));
        } else {
            self.after_edits_of_any_kind();
        }
        self.add_deed(deed);
        Ok(())
    }

    /// Gives the name of the gesture that it reversed, if there was one.
    pub(crate) fn undo(&mut self) -> Result<Option<Message>, Message> {
        let deed = self.history.undoing_deed(&self.document.start);
        deed.map_or(Ok(None), |deed| self.retrace(deed, History::undo))
    }

    pub(crate) fn redo(&mut self) -> Result<Option<Message>, Message> {
        let deed = self.history.redoing_deed(&self.document.start);
        deed.map_or(Ok(None), |deed| self.retrace(deed, History::redo))
    }

    pub(crate) fn abort(&mut self, gesture: GestureId) -> Result<(), Message> {
        match self.history.undoing_deed(&self.document.start) {
            Some(deed) if self.history.is_going_on(gesture) => {
                self.retrace(deed, |history, document| history.abort(document, gesture))
            }
            _ => Ok(()),
        }
    }

    fn retrace<T>(
        &mut self,
        deed: AppliedGesture,
        carry_out: impl FnOnce(&mut History, &mut Document) -> Result<T, Message>,
    ) -> Result<T, Message> {
        self.at_the_present(|it| {
            let result = carry_out(&mut it.history, &mut it.document)?;
            it.after_edits_of_any_kind();
            it.add_deed(deed);
            Ok(result)
        })
    }

    fn after_edits_of_any_kind(&mut self) {
        self.names_changed();
        self.match_plots();
        self.timeline.iter_mut().for_each(Timeline::cut);
    }

    fn add_deed(&mut self, deed: AppliedGesture) {
        if deed.replaces_the_present() {
            self.switch_run(deed.serial);
        } else if let Some(timeline) = &mut self.timeline {
            timeline.add_deed(self.document.present.tick, deed);
        }
    }

    /// For a change of state that is neither a gesture nor input.
    pub(super) fn change_unlogged(&mut self, change: impl FnOnce(&mut World)) {
        self.go_on();
        change(&mut self.document.present);
        self.timeline.iter_mut().for_each(Timeline::cut);
    }

    /// Goes back to the start state, with today's definitions. It can be undone.
    pub(crate) fn reset(&mut self) -> Result<(), Message> {
        self.return_to_the_present();
        self.input.clear();
        let start = Box::new(self.document.start.clone());
        let gesture = Gesture::new(message!("gesture-reset"), vec![Edit::Restore(start)]);
        self.perform(Gesture { is_play: true, ..gesture })
    }

    /// Makes the moment that is shown what Reset goes back to.
    pub(crate) fn start_from_here(&mut self) -> Result<(), Message> {
        self.go_on();
        let present = Box::new(self.world().clone());
        self.perform(Gesture::new(message!("gesture-start-from-here"), vec![Edit::Start(present)]))
    }

    /// Of lines that run by themselves, as a player. [`Self::advance`] runs them.
    pub(crate) fn begin_immediate(&mut self, player: &Name, lines: &Block) -> Result<(), Message> {
        self.go_on();
        let me = self.world().require_player(player)?;
        self.engine.begin_immediate(&mut self.document.present, me, lines);
        self.lone = Some(LogEntry::Lines(player.clone(), lines.clone()));
        Ok(())
    }

    pub(super) fn is_running_alone(&self) -> bool {
        self.lone.is_some()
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
        self.change_unlogged(|world| {
            world.devices.working = hold.as_ref().and_then(|(name, _)| world.player_named(name));
            world.devices.pointer = hold.map(|(_, at)| at).or(world.devices.pointer);
        });
    }

    /// Whether the next tick could run or move anything.
    pub(crate) fn has_work(&self) -> bool {
        if self.is_at_last_tick() {
            return self.is_busy();
        }
        let world = self.world();
        let minds_the_pointer = || {
            world.devices.drag.is_some()
                || world.devices.working.is_some()
                || world.on_stage().any(|id| world.listens_to_mouse(id))
        };
        self.is_busy()
            || world.tickers().next().is_some()
            || world.waiting_runs().next().is_some()
            || self.input.iter().any(|input| !matches!(input, Input::Pointer(_) | Input::Hold(_)))
            || ((world.devices.button_is_down || !self.input.is_empty()) && minds_the_pointer())
    }
}
