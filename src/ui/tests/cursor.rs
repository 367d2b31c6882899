//! Editing a script with the keyboard.

use egui::{Event, ImeEvent, Key};

use super::driver::Driver;

const TILES: [&str; 4] = ["forward(5)", "if x > 2:", "  turn(7)", "y = 1"];

/// With the cursor so many rows down.
fn at_row(row: usize) -> Driver {
    let mut person = Driver::with_players(&format!(
        r#"{{"name": "Car", "scripts": [{{"name": "go", "tiles": {TILES:?}}}]}}"#
    ));
    person.move_focus_to(Key::F6, "Car go:");
    person.press_times(Key::ArrowDown, row);
    person
}

fn press_space(person: &mut Driver) {
    person.press(Key::Space);
    person.type_text(" ");
}

#[test]
fn arrows_walk_lines_and_slots_and_each_place_is_spoken() {
    let mut person = at_row(0);
    assert_eq!(person.focus_name(), "Car go: before the first tile");
    for (key, place) in [
        (Key::ArrowUp, "before the first tile"),
        (Key::ArrowDown, "Car forward by 5"),
        (Key::ArrowRight, "Car"),
        (Key::ArrowRight, "5"),
        (Key::ArrowRight, "5"),
        (Key::ArrowDown, "Test Car’s x > 2"),
        (Key::ArrowDown, "start of Yes"),
        (Key::ArrowDown, "Car turn by 7"),
        (Key::ArrowDown, "start of No"),
        (Key::Home, "before the first tile"),
        (Key::End, "Car’s y set to 1"),
    ] {
        person.press(key);
        assert_eq!(person.focus_name(), format!("Car go: {place}"), "after {key:?}");
    }
    assert!(!person.project().has_unsaved_work());
}

#[test]
fn typing_inserts_a_tile_below_or_fills_a_slot() {
    let mut person = at_row(1);
    person.type_text("b");
    person.enter("ounce");
    assert_eq!(person.focus_name(), "Car go: Car bounce");
    person.press(Key::ArrowUp);
    person.move_focus_to(Key::ArrowRight, "Car go: 5");
    person.type_text("1");
    person.enter("2");
    assert_eq!(person.script("Car", "go")[..2], ["forward(12)", "bounce()"]);
    person.enter("heading");
    assert_eq!(person.script("Car", "go")[0], "forward(heading)");
    person.press(Key::Delete);
    assert_eq!(person.script("Car", "go")[0], "forward(12)");

    person.enter("x - 1");
    assert_eq!(person.script("Car", "go")[0], "forward(x - 1)");
    person.press_ctrl(Key::Z);

    person.press(Key::Home);
    person.enter("qqq");
    person.assert_sees("No tile that fits here has those words");
    person.press(Key::Escape);
    assert_eq!(person.focus_name(), "Car go: before the first tile");
}

#[test]
fn what_an_input_method_commits_counts_as_typed() {
    let mut person = at_row(1);
    person.move_focus_to(Key::ArrowRight, "Car go: 5");
    person.send(Event::Ime(ImeEvent::Commit("１２３".into())));
    person.press(Key::Enter);
    assert_eq!(person.script("Car", "go")[0], "forward(123)");
}

#[test]
fn a_tile_is_picked_up_moved_and_dropped_or_let_go() {
    let mut person = at_row(1);
    press_space(&mut person);
    person.press(Key::ArrowDown);
    assert_eq!(person.script("Car", "go"), TILES, "nothing changes until the drop");
    person.press(Key::Escape);
    person.wait_until(|it| it.project().view.tile_drag.is_none());
    person.settle();
    assert_eq!(person.focus_name(), "Car go: Car forward by 5");
    press_space(&mut person);
    person.press(Key::ArrowDown);
    press_space(&mut person);
    assert_eq!(person.script("Car", "go"), ["if x > 2:", "  forward(5)", "  turn(7)", "y = 1"]);
    assert_eq!(person.focus_name(), "Car go: Car forward by 5");
    person.press_ctrl(Key::Z);
    assert_eq!(person.script("Car", "go"), TILES);
}

#[test]
fn tiles_are_cut_copied_and_pasted_as_script_text() {
    let mut person = at_row(2);
    let test = person.copied_text(Event::Cut);
    assert_eq!(test, "if x > 2:\n  turn(7)");
    assert_eq!(person.script("Car", "go"), ["forward(5)", "y = 1"]);
    person.press(Key::End);
    person.send(Event::Paste(test));
    person.press(Key::ArrowRight);
    assert_eq!(person.copied_text(Event::Copy), "x > 2");
    person.press(Key::Home);
    person.send(Event::Paste("    wrap()\r\n    x += 1\r\n".into()));
    person.press(Key::ArrowDown);
    person.move_focus_to(Key::ArrowRight, "Car go: 5");
    person.send(Event::Paste("y * 2\n".into()));
    assert_eq!(
        person.script("Car", "go"),
        ["wrap()", "x += 1", "forward(y * 2)", "y = 1", "if x > 2:", "  turn(7)"]
    );
}

#[test]
fn a_tile_is_duplicated_and_deleted_with_what_it_holds() {
    let mut person = at_row(2);
    person.press_ctrl(Key::D);
    assert_eq!(person.script("Car", "go")[1..5], [TILES[1], TILES[2], TILES[1], TILES[2]]);
    person.press(Key::Delete);
    assert_eq!(person.script("Car", "go"), TILES);
    person.press_times(Key::Backspace, 5);
    assert_eq!(person.script("Car", "go"), [""; 0]);
    assert_eq!(person.focus_name(), "Car go: before the first tile");
}

#[test]
fn the_view_follows_the_cursor_to_the_end_of_a_long_paste() {
    let mut person = at_row(0);
    person.send(Event::Paste("turn(1)\n".repeat(60) + "wrap()"));
    person.wait_until(|it| !it.all("Car wrap").is_empty());
}

#[test]
fn no_key_is_lost_or_taken_for_a_command_however_many_come_in_one_frame() {
    let press = |key| {
        let modifiers = egui::Modifiers::NONE;
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    };
    let letters = |text: &str| text.chars().map(|it| Event::Text(it.into())).collect::<Vec<_>>();
    let keys = [
        letters("tux"),
        vec![press(Key::Backspace)],
        letters("rn(1"),
        vec![press(Key::Space)],
        letters(" + 2)"),
        vec![press(Key::Enter)],
    ]
    .concat();
    for in_a_frame in [1, 4, keys.len()] {
        let mut person = at_row(1);
        let mut wanted = person.script("Car", "go");
        wanted.insert(1, "turn(1 + 2)".into());
        for events in keys.chunks(in_a_frame) {
            person.harness.input_mut().events.extend_from_slice(events);
            person.harness.step();
        }
        person.settle();
        assert_eq!(person.script("Car", "go"), wanted, "{in_a_frame} in a frame");
    }
}
