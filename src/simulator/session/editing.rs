//! Gestures, undo and Reset, and keeping the timeline in step with them.

use super::Session;
use super::clock::ClockState;
use super::request::Notification;
use crate::base::{Message, Name, message};
use crate::edit::{self, AppliedGesture, Edit, Gesture, GestureId, History, books, fitting};
use crate::model::{Document, ScriptName, World};
use crate::present::stage::size_for_words;
use crate::simulator::timeline::LogEntry;

impl Session {
    /// Like [`Request::Perform`](super::Request::Perform), but it never waits.
    pub(crate) fn perform(&mut self, gesture: Gesture) -> Result<(), Message> {
        self.interrupt(|session| session.apply_gesture(gesture))
    }

    /// Returns the name of the gesture that it reversed, if there was one.
    pub(crate) fn undo(&mut self) -> Result<Option<Message>, Message> {
        self.interrupt(|session| {
            let gesture = session.history.edits_to_undo(&session.document().start);
            gesture.map_or(Ok(None), |gesture| session.reverse(gesture, History::undo))
        })
    }

    pub(crate) fn redo(&mut self) -> Result<Option<Message>, Message> {
        self.interrupt(|session| {
            let gesture = session.history.edits_to_redo(&session.document().start);
            gesture.map_or(Ok(None), |gesture| session.reverse(gesture, History::redo))
        })
    }

    pub(super) fn abort(&mut self, id: GestureId) -> Result<(), Message> {
        match self.history.edits_to_undo(&self.document().start) {
            Some(gesture) if self.history.is_in_progress(id) => {
                self.reverse(gesture, |history, document| history.abort(document, id))
            }
            _ => Ok(()),
        }
    }

    fn reverse<T>(
        &mut self,
        gesture: AppliedGesture,
        reverse: impl FnOnce(&mut History, &mut Document) -> Result<T, Message>,
    ) -> Result<T, Message> {
        self.run.journal.faults.clear();
        self.in_the_present(|session| {
            let result = reverse(&mut session.history, &mut session.simulator.document)?;
            session.after_changing_names();
            session.record(gesture);
            Ok(result)
        })
    }

    /// In the past, changing a script or adding a player keeps the later ticks as they were.
    /// Changing the state of the run discards them.
    pub(super) fn apply_gesture(&mut self, gesture: Gesture) -> Result<(), Message> {
        self.check_gesture(&gesture)?;
        let gesture = self.with_fitting(gesture);
        self.clear_fault_marks(&gesture);
        if self.is_in_the_past() {
            let keeps_later_ticks = !gesture.is_play
                && gesture.edits.iter().all(|edit| edit::survives_rewind(edit, self.document()));
            if keeps_later_ticks && self.in_the_present(|it| it.apply_here(gesture.clone())).is_ok()
            {
                return Ok(());
            }
            // A gesture that is refused must not cost the later ticks, so it is tried on a copy.
            self.leave_tile();
            History::default().perform(&mut self.document().clone(), gesture.clone())?;
        }
        self.apply_here(gesture)
    }

    /// Adds the edits that fit texts to their words and holders to their rows, as far as a starter
    /// allows them, and the one that keeps connectors at their players.
    fn with_fitting(&self, mut gesture: Gesture) -> Gesture {
        let mut edits = fitting::edits_after(self.document(), &gesture, size_for_words);
        edits.retain(|edit| {
            self.check_gesture(&Gesture::new(gesture.name.clone(), vec![edit.clone()])).is_ok()
        });
        gesture.edits.extend(edits);
        gesture.edits.extend(fitting::connector_edit(self.world(), &gesture));
        gesture
    }

    fn apply_here(&mut self, gesture: Gesture) -> Result<(), Message> {
        self.branch_here();
        let is_steering = gesture.is_play && self.clock.is_running();
        let applied = self.history.edits_to_perform(&gesture, &self.document().start);
        let outcome = self.history.perform(&mut self.simulator.document, gesture);
        if outcome.is_ok() && applied.edits().all(Edit::keeps_names) {
            for edit in applied.edits() {
                self.run.timeline.log(LogEntry::Edit(edit.clone()), 0);
            }
        } else {
            self.after_changing_names();
        }
        outcome?;
        self.record(applied);
        if is_steering {
            self.note_play();
        }
        Ok(())
    }

    /// A fault's mark must not stay on a line that may now hold another tile.
    fn clear_fault_marks(&mut self, gesture: &Gesture) {
        let world = self.simulator.world();
        let is_edited = |name: &ScriptName| {
            let family = world.player_named(&name.player).map(|id| world[id].family);
            gesture.edits.iter().any(|it| matches!(it, Edit::Family(id, _) if Some(*id) == family))
        };
        self.run.journal.faults.retain(|name, _| !is_edited(name));
    }

    /// After an edit that may have changed definitions, or added, removed or renamed players.
    fn after_changing_names(&mut self) {
        self.invalidate_names();
        self.breakpoints.follow_edits(self.simulator.world());
        self.simulator.update_series();
        self.jobs.plot_backfill = None;
        self.run.timeline.require_keyframe();
    }

    fn record(&mut self, gesture: AppliedGesture) {
        if gesture.replaces_the_present() {
            self.switch_run(gesture.serial);
        } else {
            self.run.timeline.add_gesture(gesture);
        }
    }

    /// For a change of state that is neither a gesture nor input.
    pub(super) fn change_unlogged(&mut self, change: impl FnOnce(&mut World)) {
        self.branch_here();
        change(&mut self.simulator.document.present);
        self.run.timeline.require_keyframe();
    }

    /// Goes back to the start state, with today's definitions. It can be undone.
    pub(super) fn reset(&mut self) -> Result<(), Message> {
        self.pause();
        self.clock.state = ClockState::Idle;
        self.return_to_the_present();
        self.simulator.input.clear();
        self.notifications.push(Notification::WasReset);
        self.restore(self.document().start.clone())
    }

    /// Begins a new run from an earlier state.
    pub(super) fn restore(&mut self, state: World) -> Result<(), Message> {
        let gesture = Gesture::new(message!("gesture-reset"), vec![Edit::Restore(state.into())]);
        self.apply_gesture(Gesture { is_play: true, ..gesture })
    }

    /// Makes the moment that is shown what Reset goes back to.
    pub(super) fn start_from_here(&mut self) -> Result<(), Message> {
        self.branch_here();
        let edit = Edit::Start(Box::new(self.world().clone()));
        self.apply_gesture(Gesture::new(message!("gesture-start-from-here"), vec![edit]))?;
        self.notifications.push(Notification::StartedFromHere);
        Ok(())
    }

    /// It is no gesture, so that selecting neither adds to Undo nor empties Redo. In the past it
    /// does nothing, since a change there would discard the later ticks.
    pub(super) fn open_pages_around(&mut self, player: &Name) {
        if let Some(player) = self.world().player_named(player).filter(|_| !self.is_in_the_past()) {
            self.change_unlogged(|world| books::open_pages_around(world, player));
        }
    }
}
