//! Present mode.

use egui::{Key, vec2};

use super::driver::Driver;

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
    assert!(person.all("Resize").is_empty() && person.all("Undo").is_empty() && !person.can_undo());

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
