//! Run never does nothing, and the editor keeps out of the way of play.

use egui::{Key, vec2};

use super::driver::Driver;
use crate::model::Status;
use crate::present::wording::word_for;

/// A Car with a variable `n`, and a script for each status and its tiles.
fn car(scripts: &[(&str, &str)]) -> Driver {
    let script = |(index, (status, tiles))| serde_json::json!({"name": format!("s{index}"), "status": status, "tiles": tiles});
    let scripts: Vec<_> = scripts.iter().copied().enumerate().map(script).collect();
    let car = serde_json::json!({"name": "Car", "variables": {"n": 0}, "scripts": scripts});
    Driver::with_centered_world(&format!(r#"{car}, {{"name": "Wheel", "x": 200}}"#))
}

fn has_halo(person: &Driver) -> bool {
    !person.all("Resize").is_empty()
}

fn run_to_the_end(person: &mut Driver) {
    person.click("Run");
    person.wait_until(|it| !it.world().has_due_runs() && it.world().tickers().next().is_none());
    person.settle();
}

#[test]
fn run_offers_to_start_a_script_that_nothing_calls() {
    let mut person = car(&[("normal", "s1()"), ("normal", "n += 1")]);
    person.click("Run");
    assert!(!person.sees("Run Car s1 on every tick") && person.all("Pause").is_empty());
    person.click("Run Car s0 on every tick");
    person.wait_for_a_tick();
    person.assert_true("Car.n == tick");

    let mut person = car(&[("normal", "n += 1")]);
    for name in ["Run Car s0 once", "Run Car s0 once", "Run", "Run Car s0 once, at the start"] {
        person.click(name);
    }
    assert_eq!(person.state_of("Car", "s0").status, Status::Opening);
    person.assert_true("[Car.n, tick] == [1, 1]");
}

#[test]
fn run_says_when_there_is_no_script_and_what_a_project_waits_for() {
    for (scripts, notice) in [
        (&[][..], "There is nothing to run yet."),
        (&[("mouse_up", "n += 1")], "Waiting for you to click Car."),
        (&[("mouse_enter", "n += 1")], "Waiting for you to point at Car."),
        (&[("key_down", "n += 1")], "Waiting for you to press a key."),
        (&[("answered", "n += 1")], "Waiting for you to type an answer."),
    ] {
        let mut person = car(scripts);
        person.click("Run");
        assert!(person.last_notice().starts_with(notice), "{}", person.last_notice());
        person.find(if scripts.is_empty() { "Run" } else { "Pause" });
    }
}

#[test]
fn run_begins_a_finished_story_or_game_again_with_its_changes() {
    for scripts in [
        &[("opening", "wait_ticks(2)\nn += 7")][..],
        &[("ticking", "n += 7\npause_everything()"), ("mouse_up", "turn(5)")],
    ] {
        let mut person = car(scripts);
        run_to_the_end(&mut person);
        person.click_tile("7");
        person.enter("8");
        run_to_the_end(&mut person);
        person.assert_true("Car.n == 8");
        person.undo();
        person.assert_true("Car.n == 7");
    }
}

#[test]
fn a_story_that_waits_for_its_reader_goes_on_until_it_is_changed() {
    let mut person = car(&[("opening", "n += 7"), ("key_down", "n += 1")]);
    run_to_the_end(&mut person);
    person.press(Key::A);
    person.click("Pause");
    run_to_the_end(&mut person);
    person.assert_true("Car.n == 8");
    person.click_tile("7");
    person.enter("20");
    run_to_the_end(&mut person);
    person.assert_true("Car.n == 20");
}

#[test]
fn keys_play_the_game_after_a_number_is_edited_until_the_keyboard_is_chosen() {
    let game = "if key_is_down(\"down\") or key_is_down(\"space\"):\n  n += 7";
    let mut person = car(&[("ticking", game)]);
    person.click("Run");
    for (old, new, key) in [("7", "8", Key::ArrowDown), ("8", "9", Key::Space)] {
        person.click_tile(old);
        person.enter(new);
        let before = person.value_of("Car.n");
        person.harness.key_down(key);
        person.wait_until(|it| it.value_of("Car.n") != before);
        person.harness.key_up(key);
        assert!(!person.is_dragging());
    }
    person.move_focus_to(Key::F6, "Car s0:");
    person.press(Key::Home);
    assert_eq!(person.focus_name(), "Car s0: before the first tile");
}

#[test]
fn the_halo_gives_way_to_play_and_comes_back_when_it_is_asked_for() {
    let mut person = car(&[("ticking", "n += 1")]);
    assert!(has_halo(&person));
    person.click("Run");
    assert!(!has_halo(&person));
    person.click_at(person.to_screen(0.0, 0.0));
    assert!(has_halo(&person));
    person.press(Key::ArrowLeft);
    assert!(!has_halo(&person));
    person.click("Pause");
    assert!(has_halo(&person));
    person.run_typed("Car.say(\"Hi\")");
    assert!(!has_halo(&person), "it would cover the bubble");
}

#[test]
fn the_halo_does_not_cover_what_is_being_rewound() {
    let mut person = car(&[("ticking", "n += 1")]);
    person.click_each(&["Step", "Step", "Go back one tick"]);
    assert!(!has_halo(&person));
    person.click_at(person.to_screen(0.0, 0.0));
    assert!(has_halo(&person));
    person.click("Go back one tick");
    assert!(!has_halo(&person));
    person.click("Back to now");
    assert!(has_halo(&person));
}

#[test]
fn a_steering_wheel_keeps_its_halo_until_a_question_is_asked() {
    let mut person = car(&[("ticking", "turn(Wheel.heading)\nif tick > 30:\n  ask(\"Why?\")")]);
    person.click("Select Wheel");
    person.click("Run");
    assert!(has_halo(&person));
    person.wait_until(|it| it.world().first_question().is_some());
    assert!(!has_halo(&person));
}

#[test]
fn the_center_handles_are_for_one_player_only() {
    let mut person = car(&[]);
    for name in ["Select Car", "More for this player", "Set center and forward direction"] {
        person.click(name);
    }
    person.find("Point the way that is forward");
    person.click("Select Wheel");
    assert!(has_halo(&person) && !person.sees("Point the way that is forward"));
}

#[test]
fn the_status_menu_has_every_status_as_an_event_with_the_commonest_first() {
    let mut person = car(&[("normal", "n += 1")]);
    person.click("Status of Car s0");
    let top = |status: Status| person.find(&word_for("when", status.word())).top();
    let mut statuses = Status::ALL.to_vec();
    statuses.sort_by(|&a, &b| top(a).total_cmp(&top(b)));
    assert_eq!(statuses[..3], [Status::Opening, Status::Ticking, Status::MouseUp]);
    person.click("when I am clicked");
    assert!(person.file_text().contains(r#""status": "mouse_up""#));
}

#[test]
fn a_halo_that_is_asked_for_stays_above_the_question() {
    let mut person = car(&[("opening", "y = -280\nask(\"Why?\")")]);
    person.click("Run");
    person.click("Select Car");
    assert!(person.find("Resize").bottom() <= person.find("Why?").top());
}

#[test]
fn run_offers_to_start_every_script_of_a_story_as_one_change() {
    let mut person = car(&[
        ("normal", "n += 1"),
        ("normal", "n += 10"),
        ("normal", "n += 100"),
        ("normal", "n += 1000"),
    ]);
    person.click("Run");
    person.click("Run all these scripts once, at the start");
    person.assert_true("Car.n == 1111");
    person.undo();
    assert!(["s0", "s3"].iter().all(|it| person.state_of("Car", it).status == Status::Normal));
}

#[test]
fn present_says_when_no_script_would_run() {
    for (status, is_said) in [("normal", true), ("opening", false), ("mouse_up", false)] {
        let mut person = car(&[(status, "n += 1")]);
        person.click("Present");
        assert_eq!(person.sees("No script is set to run."), is_said, "{status}");
    }
}

#[test]
fn a_player_that_follows_the_pointer_stops_at_the_edge_of_the_stage() {
    let mut person = car(&[("ticking", "x = mouse_x")]);
    person.use_stage_tool("Zoom out", 1);
    person.click("Run");
    person.move_to(person.find("Stage").right_center() - vec2(12.0, 0.0));
    person.wait_for_a_tick();
    person.assert_true("Car.x == 400");
}

#[test]
fn a_pointer_that_is_held_down_takes_no_player_off_the_stage() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "scripts": [{"name": "go", "status": "ticking", "tiles": ["x = mouse_x"]}]},
           {"name": "Piece", "y": 200, "draggable": true}"#,
    );
    person.click("Run");
    person.carry(person.to_screen(0.0, 200.0), person.to_screen(-600.0, 200.0));
    person.wait_for_a_tick();
    person.assert_true("mouse_is_down");
    person.assert_true("Car.x == -400 and round(Piece.x) == -400");
}

#[test]
fn run_points_out_a_script_that_nothing_starts_while_others_run() {
    for (first, is_said) in [("turn(5)", true), ("s1()", false)] {
        let mut person = car(&[("ticking", first), ("normal", "n += 1")]);
        person.click("Run");
        assert_eq!(person.sees("Nothing starts Car s1."), is_said, "{first}");
        person.wait_for_a_tick();
    }
}
