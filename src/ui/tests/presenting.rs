//! Present mode.

use egui::{Event, Key, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::driver::Driver;
use crate::ui::shell::app::Desktop;

fn presenting(scripts: &str) -> Driver {
    let mut person =
        Driver::with_centered_world(&format!(r#"{{"name": "Car", "scripts": [{scripts}]}}"#));
    person.click("Present");
    person
}

#[test]
fn only_the_stage_is_shown_nothing_can_be_edited_and_there_are_three_ways_back() {
    let mut person = presenting(r#"{"name": "go"}"#);
    assert_eq!(person.find("Stage").size(), vec2(1024.0, 768.0));
    person.drag_between(person.to_screen(0.0, 0.0), person.to_screen(100.0, 0.0));
    person.press(Key::Delete);
    assert!(person.all("Resize").is_empty() && person.all("Undo").is_empty());
    person.assert_true("Car.x == 0");

    let ways: [fn(&mut Driver); 3] = [
        |it| it.press(Key::Escape),
        |it| it.press(Key::F9),
        |it| it.click("Back to the editor (Escape)"),
    ];
    for leave in ways {
        assert!(person.all("Add a player").is_empty());
        leave(&mut person);
        person.find("Add a player");
        person.press(Key::F9);
    }
}

#[test]
fn a_shared_page_starts_running_and_says_how_to_open_the_editor() {
    let mut person = Driver::start();
    let context = person.harness.ctx.clone();
    person.harness.state_mut().show_shared(&context, crate::ui::panels::stage::blank_project());
    person.settle();
    assert!(person.session().clock().is_running() && person.all("Add a player").is_empty());
    person.click("Open in the editor");
    person.find("Add a player");
    assert!(!person.project().has_unsaved_work());
    person.press(Key::F9);
    person.find("Back to the editor (Escape)");
}

#[test]
fn the_pointer_the_keys_and_answers_reach_the_project_and_a_fault_is_noticed() {
    let mut person = presenting(
        r#"{"name": "a", "status": "mouse_up", "tiles": ["turn(10)"]},
           {"name": "b", "status": "key_down", "tiles": ["if last_key == \"up\":", "  y += 5"]},
           {"name": "c", "status": "answered", "tiles": ["x = number(answer)"]}"#,
    );
    person.click_at(person.to_screen(0.0, 0.0));
    person.press(Key::ArrowUp);
    person.click("Type an answer, and press Enter");
    person.enter("70");
    person.harness.run_steps(6);
    person.assert_true("Car.heading == 10 and Car.y == 5 and Car.x == 70");
    person.enter("seventy");
    person.harness.run_steps(6);
    assert!(person.last_notice().starts_with("Car c has stopped"), "{}", person.last_notice());
    person.click("Pause");
    person.click("Reset");
    person.assert_true("Car.x == 0");
    person.find("Run");
}

#[test]
fn it_begins_at_the_start_and_running_and_undo_brings_the_earlier_run_back() {
    let mut person = presenting(r#"{"name": "a", "status": "opening", "tiles": ["x += 5"]}"#);
    person.press(Key::Escape);
    person.run_typed("Car.y = 9");
    person.harness.state_mut().commands.push_back(crate::simulator::Request::Pause.into());
    person.press(Key::F9);
    person.assert_true("Car.x == 5 and Car.y == 0");
    assert!(person.session().clock().is_running());
    person.press(Key::Escape);
    person.undo();
    person.assert_true("Car.y == 9");
}

impl Driver {
    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
        self.send(Event::Touch { device_id, id, phase, pos, force: None });
        self.harness.run_steps(3);
    }

    fn keys_down(&self) -> Vec<&str> {
        self.world().devices.keys_down.iter().map(|key| &**key).collect()
    }
}

#[test]
fn a_touch_screen_gets_the_keys_of_the_game_and_two_fingers_hold_two() {
    let mut person = presenting(
        r#"{"name": "a", "status": "ticking", "tiles": [
            "print([key_is_down(\"left\"), key_is_down(\"right\"), key_is_down(\"space\")])"]}"#,
    );
    assert!(person.all("Key left").is_empty());
    for phase in [TouchPhase::Start, TouchPhase::End] {
        person.touch(1, phase, person.to_screen(0.0, 0.0));
    }
    assert!(person.all("Key up").is_empty());
    let [left, right, space] =
        ["Key left", "Key right", "Key space"].map(|name| person.find(name).center());
    person.touch(2, TouchPhase::Start, left);
    person.touch(3, TouchPhase::Start, space);
    assert_eq!(person.keys_down(), ["left", "space"]);
    person.touch(2, TouchPhase::Move, right);
    person.touch(3, TouchPhase::End, space);
    assert_eq!(person.keys_down(), ["right"]);
    person.press(Key::Escape);
    person.harness.run_steps(3);
    assert!(person.keys_down().is_empty());
}

#[test]
fn a_shared_page_draws_a_seed_and_same_luck_again_keeps_it() {
    let mut person = Driver::start_on(Desktop { fresh_seed: Some(|| 77), ..Desktop::default() });
    let context = person.harness.ctx.clone();
    let json = r#"{"ticktoys": 1, "title": "Dice", "players": [{"name": "World",
        "scripts": [{"name": "a", "status": "opening"}]}]}"#;
    let document = crate::format::read_project(json.as_bytes()).unwrap().document;
    person.harness.state_mut().show_shared(&context, document);
    person.settle();
    assert_eq!(person.world().random, crate::base::Random::from_seed(77));
    person.click("Open in the editor");
    for kept in [Some(77), None] {
        person.click("Project menu");
        person.choose_from_menu("Same luck again");
        assert_eq!(person.world().definitions().settings.kept_seed, kept);
    }
}
