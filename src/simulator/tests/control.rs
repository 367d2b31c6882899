//! The person stays in control of a script that never ends.

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::model::{ScriptName, Status};

/// `work` counts in `n` for ever from tick `endless_from` on. Before that it takes 32,768 steps,
/// since each comparison of `t` takes 8,192.
fn car(endless_from: u64, step_limit: u64) -> Session {
    let mut document = document(&format!(
        r#"{{"name": "Car", "variables": {{"n": 0, "t": "ab"}}, "scripts": [
            {{"name": "work", "status": "ticking", "tiles": ["n += 1", "x = random(100)",
              "repeat 4:", "  let same = t == t", "while tick >= {endless_from}:", "  n += 1"]}},
            {{"name": "spin", "tiles": ["while true:", "  n += 1"]}}]}}, {{"name": "Dot"}}"#
    ));
    document.present.edit_definitions(|it| it.settings.step_limit = step_limit);
    let mut session = Session::new(Document::starting_at(document.present));
    session.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    session
}

impl Session {
    /// One frame of a window that always wants to paint. Returns how often it was asked.
    fn short_frame(&mut self) -> u32 {
        let mut asked = 0;
        self.update(0.0, &mut || {
            asked += 1;
            true
        });
        asked
    }

    #[track_caller]
    fn begin_long_tick(&mut self, request: Request) {
        self.request(request).unwrap();
        self.short_frame();
        assert!(self.is_mid_run());
    }

    fn problems(&mut self) -> Vec<Message> {
        let problem = |it| if let Notification::Problem(cause) = it { Some(cause) } else { None };
        self.take_notifications().into_iter().filter_map(problem).collect()
    }
}

/// A stopwatch that gains `seconds` whenever it is read.
fn gaining(seconds: f64) -> impl Fn() -> f64 {
    let readings = Cell::new(0.0);
    move || readings.replace(readings.get() + seconds)
}

#[test]
fn pause_takes_an_endless_tick_back_and_keeps_its_input() {
    let mut session = car(2, u64::MAX);
    session.steps(1);
    let before = session.world().digest();
    session.send(Input::Run("Dot.x = 7".into()));
    session.begin_long_tick(Request::Run);
    session.send(Input::Run("Dot.x *= 2".into()));
    session.request(Request::Pause).unwrap();
    assert!(!session.can_pause() && session.world().digest() == before);
    assert_eq!((session.short_frame(), session.problems()), (0, vec![]));

    session.run_line("pause_everything()");
    session.steps(1);
    assert_eq!(["tick", "Dot.x", "Car.n"].map(|it| session.number(it)), [2.0, 14.0, 1.0]);
}

#[test]
fn a_tick_that_was_waited_for_is_said_to_be_taken_back() {
    let mut session = car(1, u64::MAX).timed_by(gaining(1.0));
    session.begin_long_tick(Request::Step);
    session.request(Request::Pause).unwrap();
    assert_eq!(session.problems(), [message!("tick-taken-back", tick = 1_u64)]);
}

#[test]
fn an_endless_tick_that_was_taken_back_is_still_a_runaway_when_left_to_run() {
    let mut session = car(1, 200_000);
    session.begin_long_tick(Request::Run);
    session.request(Request::Pause).unwrap();
    assert!(session.tick().faults.items[0].is_runaway);
    assert_eq!(session.world().scripts_with(Status::Paused).len(), 1);
}

#[test]
fn step_finishes_the_tick_that_the_clock_began_and_no_other() {
    let mut session = car(9, u64::MAX);
    session.begin_long_tick(Request::Run);
    session.ask(Request::Step);
    assert_eq!(session.number("tick"), 1.0);
}

#[test]
fn pause_takes_back_endless_lines_and_drops_those_that_wait_for_them() {
    let mut session = car(9, u64::MAX);
    for line in ["Car.spin()", "Car.spin()", "Car.n = 5"] {
        session.request(Request::RunTyped(line.into())).unwrap();
    }
    assert!(session.can_pause() && session.has_waiting_requests());
    session.request(Request::Pause).unwrap();
    assert_eq!((session.short_frame(), session.number("Car.n")), (0, 0.0));
    assert_eq!(session.problems(), [message!("lines-taken-back")]);
}

#[test]
fn a_line_goes_before_a_long_tick_which_then_runs_once() {
    let mut session = car(9, u64::MAX);
    session.send(Input::Run("Car.n *= 2".into()));
    session.begin_long_tick(Request::Step);
    session.request(Request::RunTyped("Car.n = 10".into())).unwrap();
    assert_eq!(["tick", "Car.n"].map(|it| session.number(it)), [0.0, 10.0]);
    session.settle();
    assert_eq!(["tick", "Car.n"].map(|it| session.number(it)), [1.0, 21.0]);
}

#[test]
fn a_rewind_does_not_wait_for_an_endless_tick() {
    let mut session = car(3, u64::MAX);
    session.steps(2);
    let spin = ScriptName { player: "Car".into(), script: "spin".into() };
    session.begin_long_tick(Request::Fire(spin));
    session.request(Request::Seek(SeekTo::Tick(1))).unwrap();
    assert_eq!((session.number("Car.n"), session.snapshot().present.tick), (1.0, 2));
}

#[test]
fn a_crowd_does_not_put_off_the_first_chance_to_paint() {
    let mut session = car(1, 1_000_000);
    // The limit is less than 100 steps for each player.
    session.run_line("repeat 12000:\n  Dot.copy()");
    session.request(Request::Step).unwrap();
    assert_eq!(session.short_frame(), 1);
    assert!(session.is_mid_run());
}

#[test]
fn a_tick_overruns_its_frame_only_for_as_long_as_a_replay_would_take() {
    let now = Rc::new(Cell::new(0));
    let stopwatch = Rc::clone(&now);
    let mut session = car(3, u64::MAX).timed_by(move || f64::from(stopwatch.get()) / 1024.0);
    session.run_line("repeat 3000:\n  Dot.copy()");
    let mut time_of_tick = |wants_to_paint| {
        let began = now.get();
        session.request(Request::Step).unwrap();
        session.update(0.0, &mut || {
            now.set(now.get() + 1);
            wants_to_paint
        });
        now.get() - began
    };
    let earlier = time_of_tick(false) + time_of_tick(false);
    let endless = time_of_tick(true);
    assert!((2..=earlier + 1).contains(&endless), "{endless} after {earlier}");
    assert!(session.is_mid_run());
}

#[test]
fn the_world_before_a_long_tick_is_replayed_from_a_recent_copy() {
    // A copy is due after every few runs.
    for seconds in [0.001, 0.003, 0.05] {
        let mut session = car(26, u64::MAX).timed_by(gaining(seconds));
        // In a crowd, the keyframes are further apart than this whole run.
        session.run_line("repeat 3000:\n  Dot.copy()");
        for tick in 0..25 {
            match tick % 3 {
                0 => session.run_line("Dot.x += random(9)"),
                1 => session.set("Dot", "heading", PortableValue::Number(tick.into())),
                _ => session.send(Input::Run("Dot.forward(1)".into())),
            }
            session.steps(1);
            if tick == 0 {
                // A replay from the keyframe would lose this.
                session.world_mut().random.fraction();
            }
        }
        session.run_line("Dot.y += 1");
        let before = session.world().digest();
        session.begin_long_tick(Request::Step);
        assert!(session.world().digest() == before, "{seconds}");
        session.request(Request::Pause).unwrap();
        session.begin_long_tick(Request::Step);
        assert!(session.world().digest() == before, "{seconds}, again");
    }
}

#[test]
fn a_seek_through_the_idle_ticks_of_a_crowd_takes_many_frames() {
    let mut session = Session::new(document(r#"{"name": "Dot"}"#));
    session.run_line("repeat 3000:\n  Dot.copy()");
    session.steps(400);
    session.request(Request::Seek(SeekTo::Tick(399))).unwrap();
    assert_eq!(session.seek_target(), Some(399));
    session.settle();
    assert_eq!(session.world().tick, 399);
}

#[test]
fn leaving_a_tile_reaches_the_end_of_its_tick_without_a_seek() {
    let mut session = car(99, u64::MAX);
    session.run_line("repeat 3000:\n  Dot.copy()");
    session.steps(20);
    session.run_line("Dot.x = 3");
    let end = session.world().digest();
    session.steps(1);
    session.ask(Request::Seek(SeekTo::Tile { tick: 20, index: 1 }));
    session.request(Request::Step).unwrap();
    assert!(session.seek_target().is_none() && session.shown_world().digest() == end);
    assert_eq!(session.journal().trace.back().unwrap().report.tick, 20);
}
