//! The simulated user's gestures, drags and undo, with the checks on each.

use std::rc::Rc;

use super::gestures::{TEXTS, all_scripts, any_player, one_of, value};
use super::{Snapshot, User};
use crate::base::{Message, Name, message};
use crate::edit::tests::moment::assert_same_text;
use crate::edit::{Attempt, Gesture, GestureId, containers, players, scripts};
use crate::model::{Input, Type};
use crate::present::say;
use crate::scene;
use crate::simulator::{Request, Session};

/// What a drag may change. Dragging "tiles" is changing a number in a script.
const DRAGGED: &[&str] = &["x", "x", "x", "heading", "scale_factor", "width", "left", "tiles"];

impl User {
    pub(super) fn perform(&mut self, gesture: Gesture) -> bool {
        self.note(say(&gesture.name));
        self.attempt(gesture.id, |session| session.perform(gesture))
    }

    /// Runs `work`, which must add an entry to the history or, if it is refused, change nothing.
    fn attempt(
        &mut self,
        id: Option<GestureId>,
        work: impl FnOnce(&mut Session) -> Result<(), Message>,
    ) -> bool {
        let (shown, session) = (self.shown_past(), &mut self.session);
        let was_in_the_past = session.is_in_the_past();
        let is_continued = id.is_some_and(|id| session.history().is_in_progress(id));
        let outcome = work(session);
        let is_in_the_past = session.is_in_the_past();
        let before = self.check_state();
        if let Err(cause) = outcome {
            self.note(format_args!("refused: {}", say(&cause)));
            before.assert_is(&self.now, "a refusal");
            self.count("refusal", true);
            return false;
        }
        self.count("edit in the past", is_in_the_past);
        let mut undone = Some(before.clone());
        if was_in_the_past && !is_in_the_past {
            self.forget_exact_states();
            undone = shown;
        }
        self.expected_after_redo.clear();
        self.expected_after_undo.extend((!is_continued).then_some(undone));
        before.differs_from(&self.now)
    }

    /// The rewound state, if the session shows the past between two ticks.
    pub(super) fn shown_past(&self) -> Option<Rc<Snapshot>> {
        let session = &self.session;
        (session.is_in_the_past() && session.tile_step().is_none())
            .then(|| Snapshot::of(session.document().clone()))
    }

    pub(super) fn undo(&mut self) -> bool {
        let (name, entry) =
            ((self.implementation.undo)(&mut self.session), self.expected_after_undo.pop());
        assert_eq!(name.is_some(), entry.is_some(), "whether there was something to undo");
        let Some((name, expected)) = name.zip(entry) else { return false };
        self.note(say(&name));
        self.count("exact undo", expected.is_some());
        let reverse_target = self.check_restored(expected, "undo");
        self.expected_after_redo.push(reverse_target);
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let (name, entry) = (self.session.redo().unwrap(), self.expected_after_redo.pop());
        assert_eq!(name.is_some(), entry.is_some(), "whether there was something to redo");
        let Some((name, expected)) = name.zip(entry) else { return false };
        self.note(say(&name));
        self.count("exact redo", expected.is_some());
        let reverse_target = self.check_restored(expected, "redo");
        self.expected_after_undo.push(reverse_target);
        true
    }

    pub(super) fn undo_and_redo(&mut self) -> bool {
        let undone = (0..=self.generator.below(5)).filter(|_| self.undo()).count();
        for _ in 0..undone {
            assert!(self.redo());
        }
        undone > 0
    }

    /// Checks the state after an undo or a redo. Returns what its reverse must restore.
    fn check_restored(
        &mut self,
        expected: Option<Rc<Snapshot>>,
        what: &str,
    ) -> Option<Rc<Snapshot>> {
        let before = self.check_state();
        match &expected {
            Some(expected) => expected.assert_is(&self.now, what),
            None => self.forget_exact_states(),
        }
        expected.and(Some(before))
    }

    pub(super) fn reset(&mut self) -> bool {
        // Undoing Reset restores the latest tick, even if an earlier one was shown.
        self.session.go_to(u64::MAX);
        let (before, took_effect) =
            (self.now.clone(), self.attempt(None, |session| session.request(Request::Reset)));
        assert_same_text(before.start(), self.now.present(), "after Reset, the present");
        took_effect
    }

    pub(super) fn start_from_here(&mut self) -> bool {
        let took_effect = self.attempt(None, |session| session.request(Request::StartFromHere));
        assert_same_text(self.now.present(), self.now.start(), "the new start");
        took_effect
    }

    /// Some frames of one gesture, with ticks between them if the clock runs.
    pub(super) fn drag(&mut self, is_aborted: bool) -> bool {
        let (id, world) = (GestureId(self.action_log.len() as u64), self.session.world());
        let player = world[any_player(&mut self.generator, world)].name.clone();
        let (dragged, is_running) = (self.generator.pick(DRAGGED), self.generator.below(3) == 0);
        let is_play = is_running && dragged != "tiles" && self.generator.below(2) == 0;
        self.note(format_args!("{dragged}, as play: {is_play}"));
        self.session.send(Input::Hold(Some(player.clone())));
        let redoable = self.expected_after_redo.len();
        let (frames, mut took_effect) = (2 + self.generator.below(2), false);
        for frame in 1..=frames {
            let is_drop = frame == frames && dragged == "x" && !is_aborted;
            if let Ok(gesture) = self.frame_of_drag(&player, dragged, is_drop) {
                took_effect |= self.perform(Gesture { is_play, ..gesture.part_of(Some(id)) });
            }
            if is_running {
                self.tick();
                self.count("tick in a drag", took_effect);
            }
        }
        if is_aborted && self.session.history().is_in_progress(id) {
            self.session.ask(Request::Abort(id));
            let expected = self.expected_after_undo.pop().unwrap();
            self.check_restored(expected, "aborting a drag");
            // What could be redone comes back, though ticks may have run meanwhile.
            self.expected_after_redo.resize(redoable, None);
        }
        self.session.send(Input::Hold(None));
        took_effect
    }

    fn frame_of_drag(&mut self, name: &Name, dragged: &str, is_drop: bool) -> Attempt {
        let (generator, world) = (&mut self.generator, self.session.world());
        let player = world.require_player(name)?;
        if dragged == "tiles" {
            let script =
                one_of(generator, all_scripts(world).filter(|script| script.player == player))?;
            return Ok(scripts::set_text(world, script, generator.pick(TEXTS)));
        }
        let aim = scene::stage_position(world, any_player(generator, world));
        if let Some(landing) = containers::landing_at(world, player, aim).filter(|_| is_drop) {
            return Ok(containers::put_in(world, player, landing));
        }
        let values = [dragged, "y"].map(|key| (key, value(generator, world, Type::Number)));
        Ok(players::set(world, player, message!("gesture-move", name = name), &values))
    }
}
