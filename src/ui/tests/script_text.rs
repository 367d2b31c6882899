//! A script as text.

use egui::{Key, ViewportEvent, ViewportId};

use super::driver::Driver;

fn typing(text: &str) -> Driver {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "scripts": [{"name": "go", "tiles": ["forward(5)"]}]}"#,
    );
    person.click("Show Car go as text");
    person.click("Text of Car go");
    person.control(Key::A);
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
    person.control(Key::A);
    person.type_text("turn(4)");
    person.control(Key::S);
    person.click("Value of Car’s x");
    person.type_text("77");
    person.control(Key::S);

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
