//! Finding a tile in the viewer, and what it becomes where it is dropped.

use egui::{Event, Key, Modifiers, PointerButton, vec2};

use crate::model::{ScriptName, Status};
use crate::ui::tests::driver::Driver;
use crate::ui::tests::pointer_helpers::{GRAB_OFFSET, under};

#[test]
fn a_value_dropped_on_a_test_grows_into_a_comparison() {
    let mut person = Driver::with_go(&["if ?:", "wait_until(?)"]).tall();
    person.drag_from_viewer_to("y", "Car’s y", "empty slot");
    person.drag_from_viewer_to("answer", "answer", "empty slot");
    assert_eq!(person.go_script(), ["if y < 5:", r#"wait_until(answer_is(""))"#]);
}

#[test]
fn set_to_becomes_increase_by_1_and_then_keeps_its_step() {
    let mut person = Driver::with_go(&["x = 400", "y += 7"]);
    person.pick_for("increase by", "decrease by");
    person.pick_for("set to", "increase by");
    assert_eq!(person.go_script(), ["x += 1", "y -= 7"]);
}

#[test]
fn an_empty_no_is_hidden_until_a_line_is_dragged_and_still_takes_it() {
    let mut person = Driver::with_go(&["if obtrudes:", "  hide()"]);
    assert_eq!(person.painted("No"), []);
    let (tile, foot) = (person.find("Car turn by 5"), person.tile("No").center());
    person.start_tile_drag(tile, person.tile("Yes").center());
    assert_eq!(person.painted("No").len(), 1);
    person.move_to(foot);
    person.let_go(foot);
    assert_eq!(person.go_script(), ["if obtrudes:", "  hide()", "else:", "  turn(5)"]);
}

#[test]
fn a_script_dropped_on_a_slot_for_one_fills_it() {
    let mut person = Driver::with_go(&["stop_script(?)", "start_script(?)"]);
    person.drag_tile(person.find("Name of Car go"), person.tile("empty slot").center());
    person.drag_from_viewer_to("go", "Car go", "empty slot");
    assert_eq!(person.go_script(), ["stop_script(go)", "start_script(go)"]);
}

#[test]
fn a_drag_within_one_frame_takes_the_tile_that_was_pressed() {
    let mut person = Driver::with_go(&["hide()"]);
    let from = person.find("Car forward by 5").min + GRAB_OFFSET + vec2(0.0, 10.0);
    let (over, to) = (
        person.find("Car turn by 5").left_center() + vec2(14.0, 0.0),
        under(person.tile("Car hide")),
    );
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let start = [Event::PointerMoved(from), button(from, true), Event::PointerMoved(over)];
    person.harness.input_mut().events.extend(start.clone());
    person.settle();
    person.move_to(to);
    person.let_go(to);
    assert_eq!(person.go_script(), ["hide()", "forward(5)"]);

    let whole = start.into_iter().chain([Event::PointerMoved(to), button(to, false)]);
    person.harness.input_mut().events.extend(whole);
    person.harness.run_steps(6);
    assert_eq!(person.go_script(), ["hide()", "forward(5)", "forward(5)"]);
}

#[test]
fn a_number_typed_in_the_viewer_stays_and_a_search_ends_with_its_player() {
    let mut person = Driver::with_go(&["hide()"]);
    person.click_at(person.find("Car forward by 5").right_center() - vec2(20.0, 0.0));
    person.enter("12");
    person.drag_tile(person.find("Car forward by 12"), under(person.tile("Car hide")));
    person.click("Find a tile");
    person.type_text("forw");
    person.click("Select Wheel");
    person.assert_sees("Wheel turn by 5");
    person.assert_sees("Wheel forward by 5");
    person.click("Select Car");
    assert_eq!(person.all("Car forward by 12").len(), 2);
}

#[test]
fn a_status_that_is_found_makes_a_script_with_it() {
    let mut person = Driver::with_go(&[]);
    person.click("Find a tile");
    person.type_text("green flag");
    let status = crate::present::wording::word_for("when", Status::Opening.word());
    person.click(&format!("New script: {status}"));
    let (world, name) =
        (person.world(), ScriptName { player: "Car".into(), script: "script1".into() });
    assert_eq!(world.state(world.require_script(&name).unwrap()).status, Status::Opening);
    person.undo();
    assert!(person.world().require_script(&name).is_err());
}

#[test]
fn a_sensor_is_offered_its_players_colors_and_the_paint_tools_palette() {
    let mut person = Driver::with_players(
        r##"{"name": "Car", "color": "#123456", "scripts": [{"name": "go", "tiles": ["if color_sees(#ff0000, #0000ff):"]}]}"##,
    );
    person.assert_sees("Car has none of the first color");
    person.click_tile("#ff0000");
    person.click("Car’s #123456");
    person.click_tile("#0000ff");
    person.click_at(person.find_last("#2f6bff").center());
    assert_eq!(person.go_script(), ["if color_sees(#123456, #2f6bff):"]);
    assert!(!person.sees("has none of"));
}

#[test]
fn tab_indents_a_line_of_text_and_shift_tab_takes_that_back() {
    let mut person = Driver::with_go(&["repeat 2:"]);
    person.click("Show Car go as text");
    person.click("Text of Car go");
    person.press(Key::Enter);
    person.type_text("hide()");
    person.press(Key::Tab);
    person.press(Key::Enter);
    person.press(Key::Tab);
    person.type_text("show()");
    person.press_with(Modifiers::SHIFT, Key::Tab);
    person.press(Key::Escape);
    assert_eq!(person.go_script(), ["repeat 2:", "  hide()", "show()"]);
}
