//! Saving and opening, and never losing work by either.
#![allow(clippy::disallowed_methods, reason = "these tests damage files and look into them")]

use std::fs;

use egui::{Event, Key};

use super::driver::Driver;
use crate::base::limits;
use crate::edit::tests::moment::Moment;
use crate::simulator::examples::EXAMPLES;

fn with_unsaved_work() -> Driver {
    let mut person = Driver::with_players(r#"{"name": "Car", "scripts": [{"name": "go"}]}"#);
    person.rename_player("Car", "Bus");
    person
}

#[test]
fn the_longest_and_deepest_scripts_are_saved_and_opened() {
    // The window has the main thread, whose stack is larger than a test's.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    thread.spawn(build_save_and_open_at_the_limits).unwrap().join().unwrap();
}

fn build_save_and_open_at_the_limits() {
    let (mut person, folder) = (with_unsaved_work(), tempfile::tempdir().unwrap());
    let line = |depth| {
        "  ".repeat(depth) + if depth < limits::TILE_DEPTH { "if true:\n" } else { "return" }
    };
    let nested: String = (0..=limits::TILE_DEPTH).map(line).collect();
    person.move_focus_to(Key::F6, "Bus go:");
    person.send(Event::Paste("turn(1)\n".repeat(2_048)));
    person.send(Event::Paste(nested.clone()));
    assert_eq!(person.script("Bus", "go").len(), 2_048 + limits::TILE_DEPTH + 1);
    // One level further in is one too many.
    person.move_focus_to(Key::F6, "Bus go: Test");
    person.press(Key::ArrowDown);
    person.send(Event::Paste(nested));
    person.assert_sees("Tiles can be inside other tiles only");

    let (file, built) = (folder.path().join("a.json"), Moment::of(person.document()));
    person.save_as(&file);
    person.open_file(&file);
    built.assert_is(person.document(), "saving and opening");
    assert!(person.harness.state().dialog.is_none());
    person.run_typed("Bus.go");
    person.assert_true("Bus.heading == 2048 - 6 * 360");
}

#[test]
fn work_with_an_empty_slot_opens_with_a_notice_and_no_question() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.json");
    let mut person = Driver::with_players(
        r#"{"name": "Ant"}, {"name": "Car", "scripts": [{"name": "go", "tiles": ["turn_toward(?)"]}]}"#,
    );
    person.save_as(&file);
    person.open_file(&file);
    assert!(person.harness.state().dialog.is_none());
    assert_eq!(person.last_notice(), "Some tiles are unfinished or cannot work. Look at: Car");
}

#[test]
fn a_damaged_picture_is_reported_and_survives_saving() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.json");
    let mut json: serde_json::Value = EXAMPLES[0].json.parse().unwrap();
    json["pictures"]["wheel"]["png"] = "iVBORw0KGgoAAAAN".into();
    fs::write(&file, json.to_string()).unwrap();
    let mut person = Driver::with_players(r#"{"name": "Ant"}"#);
    person.open_file(&file);
    person.assert_sees("something in it is amiss");
    person.assert_sees("Wheel show");
    person.press(Key::Enter);
    person.rename_player("Car", "Bus");
    person.press_ctrl(Key::S);
    let saved: serde_json::Value = fs::read_to_string(&file).unwrap().parse().unwrap();
    assert_eq!(saved["players"][1]["name"], "Bus");
    assert_eq!(saved["pictures"], json["pictures"]);
}

#[test]
fn a_file_cut_in_half_is_refused_and_the_open_project_stays() {
    let (mut person, folder) = (with_unsaved_work(), tempfile::tempdir().unwrap());
    let (file, json) = (folder.path().join("half.json"), EXAMPLES[0].json.as_bytes());
    fs::write(&file, &json[..json.len() / 2]).unwrap();
    let before = Moment::of(person.document());
    person.open_file(&file);
    person.click("Throw the changes away");
    person.assert_sees("That project could not be opened");
    person.assert_sees("half.json");
    person.click("Close");
    before.assert_is(person.document(), "a refused file");
    assert!(person.project().has_unsaved_work() && person.project().file.is_none());
}

#[test]
fn unsaved_work_is_lost_only_when_the_person_says_so() {
    let (mut person, folder) = (with_unsaved_work(), tempfile::tempdir().unwrap());
    let has_bus = |person: &Driver| person.world().player_named("Bus").is_some();
    person.press_ctrl(Key::N);
    person.click("Cancel");
    person.press_ctrl(Key::N);
    person.click("Save it");
    person.press(Key::Escape);
    assert!(has_bus(&person) && person.harness.state().dialog.is_none());
    person.press_ctrl(Key::N);
    person.press(Key::Enter);
    person.enter(folder.path().join("kept").to_str().unwrap());
    assert!(!has_bus(&person));
    person.open_file(&folder.path().join("kept.json"));
    assert!(has_bus(&person));
    person.click("New script for Bus");
    person.press_ctrl(Key::N);
    person.click("Throw the changes away");
    assert!(!has_bus(&person));
    assert!(!fs::read_to_string(folder.path().join("kept.json")).unwrap().contains("script1"));
}

#[test]
fn keys_do_not_reach_a_script_behind_a_question() {
    let mut person = with_unsaved_work();
    person.move_focus_to(Key::F6, "Bus go:");
    person.enter("forward");
    person.press_ctrl(Key::N);
    assert_eq!(person.focus_name(), "Save it");
    person.press(Key::Delete);
    person.press(Key::Escape);
    assert_eq!(person.script("Bus", "go"), ["forward(5)"]);
}

#[test]
fn another_file_is_replaced_only_after_asking() {
    let (mut person, folder) = (with_unsaved_work(), tempfile::tempdir().unwrap());
    let file = folder.path().join("theirs.json");
    fs::write(&file, "precious").unwrap();
    person.save_as(&folder.path().join("theirs"));
    person.assert_sees("There is a file with that name already.");
    person.press(Key::Escape);
    person.press_ctrl(Key::S);
    person.type_text(file.to_str().unwrap());
    // A key that is held a little too long must not answer the question that it raised.
    for _ in 0..3 {
        person.harness.key_down(Key::Enter);
    }
    person.harness.key_up(Key::Enter);
    person.settle();
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    person.click("Replace it");
    assert!(fs::read_to_string(&file).unwrap().contains("Bus"));
}

#[test]
fn a_failed_save_keeps_the_project_and_offers_another_place() {
    let (mut person, folder) = (with_unsaved_work(), tempfile::tempdir().unwrap());
    person.press_ctrl(Key::N);
    person.click("Save it");
    person.enter(folder.path().join("unplugged/a.json").to_str().unwrap());
    person.assert_sees("The project could not be saved");
    assert!(person.project().has_unsaved_work() && person.project().file.is_none());
    person.click("Save somewhere else");
    person.enter(folder.path().join("a.json").to_str().unwrap());
    assert!(fs::read_to_string(folder.path().join("a.json")).unwrap().contains("Bus"));
    assert_eq!(person.world().all_players().len(), 1, "it goes on to the new project");
}

#[test]
fn a_recent_file_shows_its_stage_and_a_missing_one_is_still_listed() {
    let folder = tempfile::tempdir().unwrap();
    let [missing, pond] = ["missing.json", "pond.json"].map(|name| folder.path().join(name));
    fs::write(&pond, r##"{"ticktoys": 1, "players": [{"name": "World", "color": "#123456"}]}"##)
        .unwrap();
    let mut person = Driver::start();
    person.harness.state_mut().preferences.recent = vec![missing, pond];
    let shows_stage = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        person.settle();
        let (row, color) = (person.find("pond"), egui::Color32::from_rgb(0x12, 0x34, 0x56));
        person.painted_boxes().any(|it| it.fill == color && row.contains_rect(it.rect))
    };
    assert!((0..1000).any(shows_stage));
    person.assert_sees("missing");
}
