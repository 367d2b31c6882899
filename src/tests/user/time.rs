//! The simulated user's input, ticks and rewinds.

use super::User;
use super::gestures::{any_player, one_of};
use crate::edit::scripts;
use crate::edit::tests::moment::assert_same_text;
use crate::format::tests::resume;
use crate::simulator::{Request, SeekTo};

impl User {
    /// Sends random input, and runs the tick that applies it.
    pub(super) fn give_input(&mut self) -> bool {
        let before = self.session.world().devices.clone();
        for _ in 0..2 {
            let input = resume::random_input(&mut self.generator.0);
            self.note(format_args!("{input:?}"));
            self.session.send(input);
        }
        self.tick();
        self.session.world().devices != before
    }

    pub(super) fn type_line(&mut self) -> bool {
        let (generator, world) = (&mut self.generator, self.session.world());
        let player = world[any_player(generator, world)].name.quoted();
        let command = generator.pick(&["copy()", "erase()", "forward(30)", "x", "come_to_front()"]);
        let line = format!("{player}.{command}");
        self.note(&line);
        self.session.ask(Request::RunTyped(line));
        self.forget_exact_states();
        self.check_state().differs_from(&self.now)
    }

    pub(super) fn tick(&mut self) -> bool {
        self.tick_with_pauses(false);
        true
    }

    /// Presses Step. Returns whether the tick yielded before its end.
    fn tick_with_pauses(&mut self, is_time_to_paint: bool) -> bool {
        if self.session.tile_step().is_some() {
            self.session.request(Request::Step).unwrap();
        }
        let shown = self.shown_past();
        self.count("go on from the past", shown.is_some());
        let before = shown.unwrap_or_else(|| self.now.clone());
        let tick = before.document.present.tick;
        self.snapshots_by_tick.insert((self.session.run_id(), tick), before.clone());

        self.session.request(Request::Step).unwrap();
        self.session.update(0.0, &mut || is_time_to_paint);
        let has_paused = self.session.is_mid_run();
        if has_paused {
            self.check_state();
            before.assert_is(&self.now, "saving in the middle of a tick");
            self.session.settle();
        }
        self.forget_exact_states();
        self.check_state();
        assert_eq!(self.now.document.present.tick, tick + 1);
        has_paused
    }

    /// Makes a script run away for one tick, which the window therefore interrupts to paint.
    pub(super) fn stop_half_way(&mut self) -> bool {
        let world = self.session.world();
        let tickers = world.tickers().filter(|&script| world.state(script).rest == 0);
        let Ok(script) = one_of(&mut self.generator, tickers) else { return false };
        let text = format!("while $tick == {}:\n  let n = 1", world.tick + 1);
        self.perform(scripts::set_text(world, script, &text));
        self.tick_with_pauses(true)
    }

    pub(super) fn rewind(&mut self) -> bool {
        let tick = self.recent_tick();
        self.session.go_to(tick);
        self.check_state().assert_is(&self.now, "a rewind");
        let shown = self.session.shown_world().digest();
        let then = &self.snapshots_by_tick[&(self.session.run_id(), tick)];
        assert_same_text(then.present(), &shown, "the moment that is shown");
        self.session.is_in_the_past()
    }

    pub(super) fn step_into_tick(&mut self) -> bool {
        let tick = self.recent_tick();
        self.session
            .ask(Request::Seek(SeekTo::Tile { tick, index: self.generator.below(12) as u64 }));
        self.check_state().assert_is(&self.now, "looking inside a tick");
        self.session.tile_step().is_some()
    }

    fn recent_tick(&mut self) -> u64 {
        let first = self.session.timeline().first_tick();
        let last = self.now.document.present.tick;
        let tick = last.saturating_sub(self.generator.below(6) as u64).max(first);
        self.note(format_args!("tick {tick} of {last}"));
        tick
    }
}
