//! Whatever runs a slow script, or runs it again, hands control back and ends as it would have.

use super::*;
use crate::edit::{GestureId, plots};
use crate::engine::Member;
use crate::model::VariableId;

/// `slow` adds 100 to `n`. It takes 819,200 steps, since each comparison of `t` takes 8,192.
fn with_slow(status: &str) -> Session {
    let mut session = Session::new(document(&format!(
        r#"{{"name": "Car", "variables": {{"n": 0, "t": "ab"}}, "scripts": [
            {{"name": "slow", "status": "{status}",
              "tiles": ["repeat 100:", "  let same = t == t", "  n += 1"]}}]}},
           {{"name": "Plot", "kind": "plot"}}, {{"name": "Dot"}}"#
    )));
    session.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    session
}

impl Session {
    /// Does all that is owed in a window that always wants to paint.
    #[track_caller]
    fn settle_in_many_frames(&mut self) {
        let frames = std::iter::from_fn(|| self.update(0.0, &mut || true)).count();
        assert!(frames >= 10, "it took {frames}");
    }

    fn saved_number(&self, text: &str) -> PortableValue {
        Simulator::new(self.snapshot()).watch(text).unwrap()
    }
}

#[test]
fn a_slow_line_can_be_saved_around_and_its_fault_is_told_when_it_ends() {
    let mut session = with_slow("normal");
    session.steps(1);
    session.ask(Request::RunTyped("Car.n = 5".into()));
    let lines = session.read_lines("Car.slow()\ndo(Car.slow)\nCar.x = 1 / 0");
    session.request(Request::RunLines { player: "World".into(), lines }).unwrap();
    assert!(session.is_mid_run());
    assert_eq!(session.saved_number("Car.n"), PortableValue::Number(5.0));

    session.settle_in_many_frames();
    assert_eq!((session.number("Car.n"), session.number("tick")), (105.0, 1.0));
    assert!(matches!(session.take_notifications()[..], [Notification::Problem(_)]));
    session.steps(1);
    assert_eq!(session.number("Car.n"), 205.0);
    session.go_to(1);
    assert_eq!(session.number("Car.n"), 105.0);
}

#[test]
fn slow_lines_of_input_end_before_the_next_input_and_the_queues() {
    let mut session = with_slow("ticking");
    session.send(Input::Run("Car.slow()".into()));
    session.send(Input::Run("Car.n *= 2".into()));
    session.request(Request::Step).unwrap();
    session.update(0.0, &mut || true);
    assert!(session.is_mid_run());
    assert_eq!(session.number("Car.n"), 0.0);
    assert_eq!(session.saved_number("Car.n"), PortableValue::Number(0.0));
    session.settle_in_many_frames();
    assert_eq!((session.number("Car.n"), session.number("tick")), (300.0, 1.0));
}

#[test]
fn stepping_into_a_slow_tick_and_back_takes_many_frames() {
    let mut session = with_slow("ticking");
    let shown = |session: &Session| session.tile_step().map(|it| it.view.line.text.clone());
    session.request(Request::Seek(SeekTo::NextTile)).unwrap();
    assert!(session.is_mid_run());
    session.settle_in_many_frames();
    assert_eq!(shown(&session).unwrap(), "repeat 100:");

    session.go_to(1);
    session.request(Request::Seek(SeekTo::PreviousTile)).unwrap();
    assert_eq!(shown(&session), None);
    session.settle_in_many_frames();
    assert_eq!((shown(&session).unwrap().as_str(), session.number("Car.n")), ("n += 1", 99.0));
}

#[test]
fn pause_or_an_edit_gives_up_the_search_for_a_tile() {
    for give_up in [
        |it: &mut Session| it.ask(Request::Pause),
        |it: &mut Session| it.set("Car", "x", PortableValue::Number(1.0)),
    ] {
        let mut session = with_slow("ticking");
        session.steps(1);
        session.request(Request::Seek(SeekTo::PreviousTile)).unwrap();
        assert!(session.seek_target().is_some());
        give_up(&mut session);
        session.settle();
        assert!(!session.is_in_the_past());
    }
}

#[test]
fn why_searches_a_slow_tick_and_a_slow_line_in_many_frames() {
    for is_a_line in [false, true] {
        let mut session = with_slow(if is_a_line { "normal" } else { "ticking" });
        session.steps(1);
        if is_a_line {
            session.run_line("Car.slow()");
        }
        session.steps(u64::from(is_a_line));
        session
            .request(Request::AskWhy("Car".into(), Member::Variable(VariableId::at(0))))
            .unwrap();
        session.settle_in_many_frames();
        let Some(Finding::Changed(found)) = session.why() else {
            panic!("nothing was found");
        };
        assert_eq!((found.tick, found.is_between_ticks), (1, is_a_line));
    }
}

#[test]
fn a_new_plot_gets_its_past_from_slow_ticks_in_many_frames() {
    let mut session = with_slow("ticking");
    // In a crowd the keyframes are so far apart that the first tick must be played again.
    session.run_line("repeat 3000:\n  Dot.copy()");
    session.steps(2);
    let world = session.world();
    let value = syntax::read_value(&Scope::of_player(world, world.root()), "Car.n").unwrap();
    session.perform(plots::add_value(world, session.id("Plot"), value)).unwrap();
    session.settle_in_many_frames();
    let samples = &session.plots().values().flatten().next().unwrap().now;
    assert_eq!([0, 1, 2].map(|tick| samples.at(tick)), [0.0, 100.0, 200.0].map(Some));
}

#[test]
fn a_tick_that_makes_way_for_an_edit_begins_again_with_its_input_and_replays_the_same() {
    let mut session = with_slow("ticking");
    session.send(Input::Run("Car.n += 1000".into()));
    session.request(Request::Step).unwrap();
    session.update(0.0, &mut || true);
    assert!(session.is_mid_run());
    session.set("Car", "x", PortableValue::Number(7.0));
    session.settle_in_many_frames();
    let state = |it: &mut Session| ["tick", "Car.n", "Car.x"].map(|text| it.number(text));
    assert_eq!(state(&mut session), [1.0, 1100.0, 7.0]);
    session.steps(1);
    session.ask(Request::Seek(SeekTo::Tile { tick: 1, index: u64::MAX }));
    session.settle();
    assert_eq!(state(&mut session), [1.0, 1099.0, 7.0]);
}

#[test]
fn a_slow_seek_takes_many_frames_and_a_drag_of_the_timeline_does_not_restart_it() {
    let mut session = with_slow("ticking");
    // In a crowd the keyframes are so far apart that the first tick must be replayed.
    session.run_line("repeat 3000:\n  Dot.copy()");
    session.steps(2);
    let mut frames = 0;
    while !session.is_in_the_past() {
        session.request(Request::Seek(SeekTo::Tick(1))).unwrap();
        session.update(0.0, &mut || true);
        frames += 1;
        assert!(frames < 100);
    }
    assert!(frames >= 10, "it took {frames}");
    assert_eq!(session.number("Car.n"), 100.0);
}

#[test]
fn a_drag_waits_for_a_long_tick_only_briefly() {
    let mut session = with_slow("ticking");
    session.request(Request::Step).unwrap();
    session.update(0.0, &mut || true);
    let (saved, values) = (session.revision(), [("x", PortableValue::Number(7.0))]);
    let step = players::set(session.world(), session.id("Car"), message!("gesture-reset"), &values);
    session.request(Request::Perform(step.part_of(Some(GestureId(1))))).unwrap();
    assert!(session.revision().has_work_since(saved));
    for (now, x) in [(1.0, 0.0), (1.2, 0.0), (1.3, 7.0)] {
        session.update(now, &mut || true);
        assert_eq!((session.number("Car.x"), session.is_mid_run()), (x, true));
    }
}
