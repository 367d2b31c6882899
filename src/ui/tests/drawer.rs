//! The queues and the console.

use egui::{Key, vec2};

use super::driver::Driver;

#[test]
fn the_queues_show_what_the_last_tick_changed_and_which_tile_asked() {
    let json = include_str!("../../../projects/control/five-scripts.json");
    let mut person = Driver::with_project(json);
    let changes = |person: &Driver| -> Vec<_> {
        person.names_shown().into_iter().filter(|it| it.contains(" in Robot ")).collect()
    };
    person.click("Queues tab");
    person.click("Step");
    person.click("Start Robot A ticking");
    person.assert_sees("1. Robot A");
    person.click("Step");
    let shown = changes(&person);
    let expected = [
        ("Robot E joins the back of the fire-once queue", "in Robot B, line 2)"),
        ("Robot A leaves the ticker queue", "in Robot A, line 3)"),
        ("Robot C joins the back of the fire-once queue", "in Robot A, line 5)"),
    ];
    assert_eq!(shown.len(), expected.len(), "{shown:?}");
    for (line, (change, place)) in shown.iter().zip(expected) {
        assert!(line.starts_with(change) && line.ends_with(place), "{line}");
    }
    assert!(person.sees("1. Robot E") && person.sees("2. Robot C") && !person.sees("1. Robot A"));
    person.click("Select Board");
    assert_eq!(person.selected_name(), "Board");
    person.click(&shown[0]);
    person.assert_sees("Robot’s scripts");
    person.click("Step");
    assert_eq!(changes(&person), [""; 0]);
    assert_eq!(person.printed(), ["1", "6", "4", "2", "3", "7", "5"]);
}

#[test]
fn tickers_run_in_the_order_into_which_they_are_moved() {
    let mut person = Driver::with_players(
        r#"{"name": "A", "scripts": [
            {"name": "a", "status": "ticking", "tiles": ["print(1)"]},
            {"name": "b", "status": "ticking", "tiles": ["print(2)"]},
            {"name": "c", "status": "ticking", "tiles": ["print(3)"]}]}"#,
    );
    person.click("Queues tab");
    let front = person.find("1. A a").left_center() + vec2(2.0, 0.0);
    person.carry(person.find("3. A c").center(), front);
    person.let_go(front);
    person.click("Step");
    assert_eq!(person.printed(), ["3", "1", "2"]);
    person.click("Reset");
    person.move_focus_to(Key::F6, "Queues tab");
    person.move_focus_to(Key::Tab, "2. A a");
    person.press_ctrl(Key::ArrowRight);
    assert_eq!(person.focus_name(), "3. A a");
    person.press(Key::F10);
    assert_eq!(person.printed(), ["3", "2", "1"]);
}

#[test]
fn the_console_prints_checks_calls_a_bare_script_and_shows_a_bare_value() {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "x": 7, "scripts": [{"name": "hop", "tiles": ["x += 1"]}]}"#,
    );
    person.run_typed(r#"print("hello")"#);
    person.assert_sees("hello");
    for line in ["Car.hop", "Car.x", "sqrt(9) + 1", "sqrt(25)", "check(Car.x, 8)"] {
        person.enter(line);
    }
    assert_eq!(person.printed(), ["hello", "8", "4", "5"]);
    person.assert_sees("Checks: 1 passed, 0 failed");
    person.enter("check(Car.x, 9)");
    person.assert_sees("Checks: 1 passed, 1 failed");
    person.enter("Cat.x");
    person.assert_sees("did you mean “Car”?");
    person.click("Clear");
    assert!(!person.sees("Checks:") && person.printed().is_empty());
}
