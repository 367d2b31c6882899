//! Building a starter's goals from tiles, and meeting them as a pupil with a name.
#![allow(clippy::disallowed_methods, reason = "these tests look into files")]

use std::fs;

use egui::{Key, Order};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use super::driver::Driver;
use super::importing::file;
use super::starters::pupil_with;

const CAR: &str =
    r#"{"name": "Car", "scripts": [{"name": "go", "status": "ticking", "tiles": ["forward(5)"]}]}"#;

impl Driver {
    fn first_goal(&self) -> Json {
        self.world().starter().unwrap().tests[0].stored.clone().into()
    }

    fn click_last(&mut self, name: &str) {
        self.click_at(self.find_last(name).center());
    }

    fn search_for_goal(&mut self, words: &str) {
        self.click("Find a value or a test");
        self.press_ctrl(Key::A);
        self.type_text(words);
    }
}

fn adding_a_goal() -> Driver {
    let mut teacher = Driver::with_centered_world(CAR);
    teacher.in_project_menu("Make a starter…");
    teacher.click_each(&["4. Goals", "Add a goal"]);
    teacher
}

#[test]
fn a_goal_is_built_by_clicking_picking_searching_and_dragging() {
    let mut teacher = adding_a_goal();
    teacher.click("Use Car’s y");
    teacher.click_last("<");
    teacher.click_last(">");
    teacher.click_last("5");
    teacher.enter("100");
    teacher.wait_until(|it| it.sees("The project meets this goal"));

    teacher.click_each(&["Within", "At the end, after", "5 seconds"]);
    teacher.enter("0.5");
    teacher.click_each(&["3 tries", "10 tries", "No keys or clicks", "Key held: space"]);
    teacher.click("Hint for a pupil who misses it");
    teacher.type_text("Go faster.");
    teacher.wait_until(|it| it.sees("Car’s y was 75"));
    let goal = json!({"when": "at_end", "ticks": 15, "goal": "Car.y > 100", "seeds": 10,
        "input": [{"tick": 1, "key_down": "space"}], "hint": "Go faster."});
    assert_eq!(teacher.first_goal(), goal);

    teacher.drag(teacher.find("Use Car’s x"), teacher.find_last("100").center());
    assert_eq!(teacher.first_goal()["goal"], "Car.y > Car.x");
    teacher.press(Key::Escape);
    teacher.click("Change goal 1");
    teacher.search_for_goal("and");
    let names = teacher.names_shown();
    teacher.click(names.iter().find(|it| it.starts_with("Use ") && it.contains(" and ")).unwrap());
    teacher.search_for_goal("heading");
    teacher.click("Use Car’s heading");
    assert_eq!(teacher.first_goal()["goal"], "Car.y > Car.x and Car.heading < 5");

    teacher.click_each(&["Done", "Close"]);
    teacher.rename_player("Car", "Bus");
    assert_eq!(teacher.first_goal()["goal"], "Bus.y > Bus.x and Bus.heading < 5");
    teacher.undo_times(2);
    assert!(!teacher.first_goal()["goal"].as_str().unwrap().contains("heading"));
}

#[test]
fn a_goal_plays_the_input_of_the_run_and_a_refusal_is_in_front_of_the_panel() {
    let mut teacher = adding_a_goal();
    let of_run = ["No keys or clicks", "Play the keys and clicks of this run"];
    teacher.click_each(&of_run);
    assert!(teacher.last_notice().starts_with("This run has no keys"));
    let layers = teacher.harness.ctx.memory(|memory| memory.areas().visible_layer_ids());
    let notice = egui::Id::unique(("notice", teacher.last_notice()));
    assert!(layers.iter().any(|it| it.id == notice && it.order > Order::Foreground));

    teacher.click("Close");
    let key = crate::model::Input::KeyDown(crate::format::key_named("a").unwrap());
    let session = &mut teacher.harness.state_mut().project.as_mut().unwrap().session;
    session.draw_seeds_from(|| 7);
    session.request(crate::simulator::Request::Input(key)).unwrap();
    teacher.click_each(&["Step", "Change this starter…", "4. Goals", "Change goal 1"]);
    teacher.click_each(&of_run);
    assert_eq!(teacher.first_goal()["input"], json!([{"tick": 1, "key_down": "a"}]));
}

#[test]
fn saving_warns_of_a_goal_that_is_unfinished_or_passes_already() {
    let mut teacher = adding_a_goal();
    teacher.click("Save as starter…");
    teacher.wait_until(|it| it.sees("Nobody can pass “Test 1”: this goal has an empty slot"));
    teacher.click_each(&["Go back", "Use Car’s x", "Save as starter…"]);
    teacher.wait_until(|it| it.sees("“Car’s x < 5” passes already"));
    teacher.click("Save anyway");
    teacher.assert_sees("Save the starter");
    teacher.press(Key::Escape);
    teacher.click_each(&["Use Car’s y", "Save as starter…"]);
    teacher.wait_until(|it| it.sees("Save the starter"));
}

#[test]
fn a_pupil_is_asked_once_is_given_the_hint_and_is_praised_by_name() {
    let folder = TempDir::new().unwrap();
    let goal = json!({"title": "Far", "ticks": 30, "goal": "Car.y > 200", "hint": "Try 7."});
    let starter = json!({"ticktoys": 1, "title": "Race",
        "starter": {"original": true, "instructions": "Go far.", "tests": [goal]},
        "players": [{"name": "World", "origin_at_center": true}, CAR.parse::<Json>().unwrap()]});
    let original = file(&folder, "race.json", starter.to_string());
    let mut pupil = Driver::start();
    pupil.drop_files(&[&original]);
    pupil.enter("  Anna ");
    assert!(!pupil.can_undo() && !pupil.project().has_unsaved_work());
    pupil.in_project_menu("Your name…");
    pupil.enter("Ana");

    pupil.click("Check my work");
    pupil.wait_until(|it| it.sees("Car’s y got no higher than 150"));
    assert!(pupil.sees("Go far.") && pupil.sees("Hint: Try 7.") && !pupil.sees("Well done"));
    pupil.click_tile("5");
    pupil.enter("7");
    pupil.click("Check my work");
    pupil.wait_until(|it| it.sees("Well done, Ana!"));
    assert!(!pupil.sees("Hint:"));

    pupil.press_ctrl(Key::S);
    pupil.assert_sees("Race - Ana.json");
    let [copy, again] = ["ana.json", "again.json"].map(|name| folder.path().join(name));
    pupil.enter(copy.to_str().unwrap());
    pupil.open_file(&copy);
    assert!(pupil.world().pupil() == Some("Ana") && !pupil.sees("What is your name?"));

    pupil.in_project_menu("Change this starter…");
    pupil.click_each(&["I am the teacher: lift the locks and change it", "Save as starter…"]);
    pupil.wait_until(|it| it.sees("Save anyway"));
    pupil.click("Save anyway");
    pupil.enter(again.to_str().unwrap());
    assert!(!fs::read_to_string(again).unwrap().contains("Ana"));
}

#[test]
fn a_starter_opens_on_an_unlocked_player_that_has_tiles() {
    assert_eq!(pupil_with(json!({"tiles": ["forward"]})).selected_name(), "Car");
    assert_eq!(
        pupil_with(json!({"tiles": ["forward"], "locked": ["Car"]})).selected_name(),
        "Track"
    );
}

#[test]
fn only_a_teacher_locks_a_player_from_its_menu() {
    let mut teacher = pupil_with(json!({}));
    let menu = &crate::present::tr!("player-menu", name = "Car");
    teacher.click(menu);
    assert!(!teacher.sees("Locked for pupils"));
    teacher.press(Key::Escape);
    teacher.in_project_menu("Change this starter…");
    teacher.click("I am the teacher: lift the locks and change it");
    teacher.click_each(&["Close", menu, "Locked for pupils"]);
    assert!(teacher.world().starter().unwrap().locked.contains("Car"));
}

#[test]
fn a_script_that_goes_wrong_in_a_check_is_named_as_on_its_tiles() {
    for (tiles, cause) in [
        ("while true:\n  x += 1", "line 1: the script ran too long"),
        ("x += 1\nx = 1 / (y - y)", "line 2: "),
    ] {
        let script = json!({"name": "drive", "status": "ticking", "tiles": tiles});
        let project = json!({"ticktoys": 1, "step_limit": 1_000,
            "players": [{"name": "World"}, {"name": "Car", "scripts": [script]}],
            "starter": {"tests": [{"ticks": 3, "goal": "Car.y > 500"}]}});
        let mut pupil = Driver::with_project(&project.to_string());
        pupil.click("Check my work");
        pupil.wait_until(|it| it.sees("not yet"));
        pupil.assert_sees(&format!("Tick 1: Car drive, {cause}"));
    }
}
