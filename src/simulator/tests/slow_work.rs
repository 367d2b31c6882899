//! Whatever runs a slow script, or runs it again, hands control back and ends as it would have.

use super::*;
use crate::edit::plots;
use crate::engine::Member;
use crate::model::VariableId;

/// `slow` adds 100 to `n`. It takes 819,200 steps, since each comparison of `t` takes 8,192.
fn with_slow(status: &str) -> Session {
    let mut bench = Session::new(document(&format!(
        r#"{{"name": "Car", "variables": {{"n": 0, "t": "ab"}}, "scripts": [
            {{"name": "slow", "status": "{status}",
              "tiles": ["repeat 100:", "  let same = t == t", "  n += 1"]}}]}},
           {{"name": "Plot", "kind": "plot"}}, {{"name": "Dot"}}"#
    )));
    bench.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    bench
}

impl Session {
    /// Does all that is owed in a window that always wants to paint.
    #[track_caller]
    fn settle_in_many_frames(&mut self) {
        let frames = std::iter::from_fn(|| self.keep_time(0.0, &mut || true)).count();
        assert!(frames >= 10, "it took {frames}");
    }

    fn saved_number(&self, text: &str) -> PortableValue {
        Simulator::new(self.simulator.snapshot()).watch(text).unwrap()
    }
}

#[test]
fn a_slow_line_can_be_saved_around_and_its_fault_is_told_when_it_ends() {
    let mut bench = with_slow("normal");
    bench.steps(1);
    bench.run_typed("Car.n = 5");
    let lines = bench.lines("Car.slow()\ndo(Car.slow)\nCar.x = 1 / 0");
    assert_eq!(bench.run_immediate(&"World".into(), &lines), Ok(()));
    bench.pause();
    assert!(bench.simulator.is_busy());
    assert_eq!(bench.saved_number("Car.n"), PortableValue::Number(5.0));

    bench.settle_in_many_frames();
    assert_eq!((bench.number("Car.n"), bench.number("tick")), (105.0, 1.0));
    assert!(matches!(bench.errands.bulletins[..], [Notification::Fault(_)]));
    bench.steps(1);
    assert_eq!(bench.number("Car.n"), 205.0);
    bench.seek(1);
    assert_eq!(bench.number("Car.n"), 105.0);
}

#[test]
fn slow_lines_of_input_end_before_the_next_input_and_the_queues() {
    let mut bench = with_slow("ticking");
    bench.simulator.send(Input::Run("Car.slow()".into()));
    bench.simulator.send(Input::Run("Car.n *= 2".into()));
    assert_eq!(bench.simulator.advance(&mut || true), None);
    assert_eq!(bench.number("Car.n"), 0.0);
    assert_eq!(bench.saved_number("Car.n"), PortableValue::Number(0.0));
    bench.settle_in_many_frames();
    assert_eq!((bench.number("Car.n"), bench.number("tick")), (300.0, 1.0));
}

#[test]
fn stepping_into_a_slow_tick_and_back_takes_many_frames() {
    let mut bench = with_slow("ticking");
    let shown = |bench: &Session| bench.simulator.inside().map(|it| it.view.text.clone());
    bench.next_tile();
    assert!(bench.simulator.is_busy());
    bench.settle_in_many_frames();
    assert_eq!(shown(&bench).unwrap(), "repeat 100:");

    bench.seek(1);
    bench.previous_tile();
    assert_eq!(shown(&bench), None);
    bench.settle_in_many_frames();
    assert_eq!((shown(&bench).unwrap().as_str(), bench.number("Car.n")), ("n += 1", 99.0));
}

#[test]
fn pause_or_an_edit_gives_up_the_search_for_a_tile() {
    for give_up in
        [Session::pause, |it: &mut Session| it.set("Car", "x", PortableValue::Number(1.0))]
    {
        let mut bench = with_slow("ticking");
        bench.steps(1);
        bench.previous_tile();
        assert!(bench.simulator.is_peeking());
        give_up(&mut bench);
        bench.settle();
        assert!(!bench.simulator.is_in_the_past());
    }
}

#[test]
fn why_searches_a_slow_tick_and_a_slow_line_in_many_frames() {
    for is_a_line in [false, true] {
        let mut bench = with_slow(if is_a_line { "normal" } else { "ticking" });
        bench.steps(1);
        if is_a_line {
            bench.run_line("Car.slow()");
        }
        bench.steps(u64::from(is_a_line));
        bench.ask_why("Car".into(), Member::Variable(VariableId::at(0)));
        bench.settle_in_many_frames();
        let Some(Finding::Changed(found)) = bench.errands.inquiry.map(|it| it.state) else {
            panic!("nothing was found");
        };
        assert_eq!((found.tick, found.is_between_ticks), (1, is_a_line));
    }
}

#[test]
fn a_new_plot_gets_its_past_from_slow_ticks_in_many_frames() {
    let mut bench = with_slow("ticking");
    // In a crowd the keyframes are so far apart that the first tick must be played again.
    bench.run_line("repeat 3000:\n  Dot.copy()");
    bench.steps(2);
    let world = bench.simulator.world();
    let value = syntax::read_value(&Scope::of_player(world, world.root()), "Car.n").unwrap();
    bench.simulator.perform(plots::add_value(world, bench.id("Plot"), value)).unwrap();
    bench.settle_in_many_frames();
    let samples = &bench.simulator.plots().values().flatten().next().unwrap().now;
    assert_eq!([0, 1, 2].map(|tick| samples.at(tick)), [0.0, 100.0, 200.0].map(Some));
}

#[test]
fn a_tick_that_makes_way_for_an_edit_begins_again_with_its_input_and_replays_the_same() {
    let mut bench = with_slow("ticking");
    bench.simulator.send(Input::Run("Car.n += 1000".into()));
    bench.step();
    bench.keep_time(0.0, &mut || true);
    assert!(bench.simulator.is_busy());
    bench.make_way_for_edits();
    bench.set("Car", "x", PortableValue::Number(7.0));
    bench.settle_in_many_frames();
    let state = |it: &mut Session| ["tick", "Car.n", "Car.x"].map(|text| it.number(text));
    assert_eq!(state(&mut bench), [1.0, 1100.0, 7.0]);
    bench.steps(1);
    bench.look_inside(1, u64::MAX);
    bench.settle();
    assert_eq!(state(&mut bench), [1.0, 1099.0, 7.0]);
}
