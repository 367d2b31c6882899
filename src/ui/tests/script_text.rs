//! A script as text.

use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers, PointerButton, ViewportEvent, ViewportId};
use tempfile::TempDir;

use super::driver::Driver;
use crate::model::Status;

fn typing(text: &str) -> Driver {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "scripts": [{"name": "go", "tiles": ["forward(5)"]}]}"#,
    );
    person.click("Show Car go as text");
    person.click("Text of Car go");
    person.press_ctrl(Key::A);
    for line in text.lines() {
        person.type_text(line);
        person.press(Key::Enter);
    }
    person
}

#[test]
fn mistakes_are_shown_at_their_lines_and_kept_as_tiles() {
    let mut person = typing("turn(3)\n\nforwrd(1)\nx = (");
    person.assert_sees("Line 3: ");
    person.assert_sees("did you mean “forward”?");
    person.assert_sees("Line 4: ");
    assert!(!person.sees("Line 1: "));
    assert_eq!(person.script("Car", "go"), ["forward(5)"], "half a line must never run");
    person.click("Show Car go as tiles");
    assert_eq!(person.script("Car", "go"), ["turn(3)", "forwrd(1)", "x = ("]);
    person.assert_sees("Car turn by 3");
    person.click("Undo");
    assert_eq!(person.script("Car", "go"), ["forward(5)"]);
    assert!(!person.project().has_unsaved_work());
}

#[test]
fn saving_while_typing_saves_what_was_typed() {
    let (mut person, folder) = (typing("turn(3)"), tempfile::tempdir().unwrap());
    let file = folder.path().join("a.json");
    person.save_as(&file);
    person.click("Text of Car go");
    person.press_ctrl(Key::A);
    person.type_text("turn(4)");
    person.press_ctrl(Key::S);
    person.click("Value of Car’s x");
    person.type_text("77");
    person.press_ctrl(Key::S);

    let mut other = Driver::with_players(r#"{"name": "Ant"}"#);
    other.open_file(&file);
    assert_eq!(other.script("Car", "go"), ["turn(4)"]);
    other.assert_true("Car.x == 77");
}

#[test]
fn closing_the_window_while_typing_asks_first() {
    let mut person = typing("turn(3)");
    let window = person.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    person.settle();
    person.assert_sees("Save your work first?");
    assert!(!person.harness.state().may_close);
    assert_eq!(person.script("Car", "go"), ["turn(3)"]);
}

/// With a file, and `turn(3)` typed in place of Car's `go` since it was saved.
fn typing_after_saving(before_typing: impl FnOnce(&mut Driver)) -> (Driver, PathBuf, TempDir) {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "scripts": [{"name": "go", "tiles": ["forward(5)"]},
            {"name": "hop", "tiles": ["y += 1"]}, {"name": "all", "tiles": ["hop()"]}]}"#,
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.json");
    person.save_as(&file);
    before_typing(&mut person);
    person.click("Show Car go as text");
    person.click("Text of Car go");
    person.press_ctrl(Key::A);
    person.type_text("turn(3)");
    (person, file, folder)
}

fn saved_go(file: &Path) -> Vec<String> {
    let mut other = Driver::with_players(r#"{"name": "Ant"}"#);
    other.open_file(file);
    other.script("Car", "go")
}

#[test]
fn a_click_on_save_saves_what_is_being_typed() {
    let (mut person, file, _folder) = typing_after_saving(|_| {});
    assert_eq!(person.all("Not saved").len(), 1);
    person.click("Save");
    assert_eq!(saved_go(&file), ["turn(3)"]);
    assert_eq!(person.all("Saved").len(), 1);
}

#[test]
fn the_last_letters_are_saved_when_they_come_in_one_frame_with_the_click_or_the_shortcut() {
    for is_a_click in [true, false] {
        let (mut person, file, _folder) = typing_after_saving(|_| {});
        let (pos, button) = (person.find("Save").center(), PointerButton::Primary);
        let click =
            |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        let key = |key, modifiers| Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        let events = &mut person.harness.input_mut().events;
        events.extend([key(Key::Enter, Modifiers::NONE), Event::Text("x = 1".into())]);
        match is_a_click {
            true => events.extend([Event::PointerMoved(pos), click(true), click(false)]),
            false => events.push(key(Key::S, Modifiers::COMMAND)),
        }
        person.settle();
        assert_eq!(saved_go(&file), ["turn(3)", "x = 1"]);
    }
}

#[test]
fn the_edit_that_ends_typing_is_kept_as_well_as_the_text() {
    let (mut person, ..) = typing_after_saving(|_| {});
    person.click("New script for Car");
    assert_eq!(person.script("Car", "go"), ["turn(3)"]);
    assert_eq!(person.state_of("Car", "script1").status, Status::Normal);
}

#[test]
fn undo_takes_back_the_typing_and_not_the_gesture_before_it() {
    let (mut person, ..) = typing_after_saving(|person| {
        person.click("Name of Car hop");
        person.enter("jump");
    });
    person.click("Undo");
    assert_eq!(person.script("Car", "go"), ["forward(5)"]);
    assert_eq!(person.script("Car", "jump"), ["y += 1"]);
    assert_eq!(person.script("Car", "all"), ["jump()"]);
    person.click("Redo");
    assert_eq!(person.script("Car", "go"), ["turn(3)"]);
}

#[test]
fn a_click_inside_the_field_stores_nothing() {
    let (mut person, ..) = typing_after_saving(|_| {});
    person.click("Text of Car go");
    assert_eq!(person.script("Car", "go"), ["forward(5)"]);
}
