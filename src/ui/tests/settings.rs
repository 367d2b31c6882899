//! When a script runs, and when the clock does.

use std::time::Duration;

use egui::{Key, ViewportId};

use super::driver::Driver;
use crate::model::Status;

fn counter(status: &str) -> Driver {
    Driver::with_players(&format!(
        r#"{{"name": "Car", "variables": {{"n": 0}},
            "scripts": [{{"name": "count", "status": "{status}", "tiles": ["n += 1"]}}]}}"#
    ))
}

#[test]
fn status_every_and_fires_per_tick_decide_how_often_it_runs() {
    let mut person = counter("normal");
    person.click("Step");
    person.click("Status of Car count");
    person.choose_from_menu("Run every");
    person.enter("0");
    person.assert_sees("Type a whole number from 1 to");
    person.press_ctrl(Key::A);
    person.enter("3");
    person.click("Status of Car count");
    person.choose_from_menu("Fires per tick");
    person.enter("10");
    person.click("Status of Car count");
    person.choose_from_menu("on every tick");
    person.assert_sees("10 fires per tick");
    person.click("Queues tab");
    person.assert_sees("1. Car count, every 3 ticks");
    for count in [10, 10, 10, 20] {
        person.click("Step");
        person.assert_true(&format!("Car.n == {count}"));
    }
}

#[test]
fn a_script_that_gains_a_parameter_stops_until_that_is_undone() {
    let mut person = counter("ticking");
    person.click("Menu of Car count");
    person.choose_from_menu("Add a parameter");
    person.choose_from_menu("Number");
    person.enter("n");
    assert_eq!(person.script("Car", "count"), ["me.n += 1"]);
    assert_eq!(person.state_of("Car", "count").status, Status::Normal);
    person.click("Undo");
    person.click("Step");
    person.assert_true("Car.n == 1");
}

#[test]
fn run_offers_go_when_every_script_is_paused() {
    let mut person = counter("paused");
    person.click("Run");
    person.assert_true("Car.n == 0");
    person.click("Go: start the paused scripts");
    person.assert_true("Car.n > 0");
    person.click("Pause");
    person.click("Run");
    assert!(!person.sees("Go: start"));
}

#[test]
fn a_scripts_try_button_steps_one_tick_while_the_clock_stands() {
    let mut person = counter("normal");
    for count in 1..=2 {
        person.click("Run Car count once");
        person.harness.run_steps(10);
        person.assert_true(&format!("[Car.n, tick] == [{count}, {count}]"));
        assert!(!person.session().clock().is_running());
    }
}

#[test]
fn the_viewers_try_button_acts_at_once_and_repeats_while_held() {
    let mut person = counter("normal");
    person.click("Try Car forward by 5");
    person.assert_true("[Car.y, tick] == [5, 0]");
    let at = person.find("Try Car forward by 5").center();
    person.button(at, true);
    person.harness.run_steps(10);
    person.assert_true("Car.y == 10");
    person.harness.run_steps(50);
    person.let_go(at);
    person.assert_true("Car.y >= 30 and tick == 0");
    let y = person.value_of("Car.y");
    person.harness.run_steps(10);
    assert_eq!(person.value_of("Car.y"), y);
}

#[test]
fn with_nothing_to_run_the_clock_rests_and_no_repaint_is_asked_for() {
    let mut person = counter("normal");
    let delay = |it: &Driver| it.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    person.press(Key::F5);
    person.harness.run_steps(30);
    let tick = person.world().tick;
    person.harness.run_steps(10);
    assert!(person.session().clock().is_running());
    assert_eq!((person.world().tick, delay(&person)), (tick, Duration::MAX));

    let mut busy = counter("ticking");
    busy.press(Key::F5);
    busy.harness.run_steps(30);
    assert!(delay(&busy) < Duration::from_millis(34));
}
