//! Changing a tile where it stands: its numbers, its operator and its player.

mod finding;
mod other_players;

use egui::{Key, vec2};

use super::driver::Driver;

#[test]
fn a_number_is_read_as_people_type_it_and_nonsense_leaves_the_old_one() {
    let mut person = Driver::with_go(&["forward(7)"]);
    person.click_tile("7");
    person.enter("1,5");
    assert_eq!(person.go_script(), ["forward(1.5)"]);

    person.click_tile("1.5");
    person.enter("abc");
    assert_eq!(person.all("“abc” is not a number").len(), 1);
    person.press(Key::Escape);
    assert_eq!(person.go_script(), ["forward(1.5)"]);

    person.click_tile("1.5");
    person.enter("1,000");
    assert_eq!(person.all("Do you mean 1000 or 1?").len(), 1);
    assert_eq!(person.go_script(), ["forward(1.5)"]);
    person.click("1000");
    assert_eq!(person.go_script(), ["forward(1000)"]);
}

#[test]
fn a_scrub_is_one_gesture_which_escape_takes_back() {
    let mut person = Driver::with_go(&["forward(2)", "turn(0.125)"]);
    let from = person.tile("2").center();
    person.carry(from, from + vec2(50.0, 0.0));
    assert_eq!(person.go_script()[0], "forward(12)");
    person.move_to(from + vec2(0.0, 25.0));
    person.let_go(from + vec2(0.0, 25.0));
    assert_eq!(person.go_script()[0], "forward(-3)");
    person.undo();
    assert_eq!(person.go_script()[0], "forward(2)");

    person.carry(from, from + vec2(50.0, 0.0));
    person.cancel_drag(from + vec2(50.0, 0.0));
    assert_eq!(person.go_script()[0], "forward(2)");
    assert!(!person.can_undo());

    let from = person.tile("0.125").center();
    person.carry(from, from);
    assert_eq!(person.go_script()[1], "turn(0.125)", "back where the drag began");
}

#[test]
fn a_click_that_slips_off_a_number_does_not_scrub_it() {
    let mut person = Driver::with_go(&["forward(2)"]);
    let from = person.tile("2").center_top() + vec2(0.0, 0.5);
    person.move_to(from);
    person.button(from, true);
    person.move_to(from - vec2(0.0, 4.0));
    person.let_go(from - vec2(0.0, 4.0));
    assert_eq!(person.go_script(), ["forward(2)"]);
    assert_eq!(person.all("One step up").len(), 1);
}

#[test]
fn a_number_is_nudged_by_its_last_digit_and_grows_into_a_sum_whose_operator_changes() {
    let mut person = Driver::with_go(&["forward(0.7)"]);
    person.click_tile("0.7");
    person.click("One step up");
    person.press(Key::ArrowUp);
    assert_eq!(person.go_script(), ["forward(0.9)"]);
    person.click("One step down");
    person.click("Make it a sum with ×");
    assert_eq!(person.go_script(), ["forward(0.8 * 1)"]);
    person.pick_for("×", "remainder");
    assert_eq!(person.go_script(), ["forward(0.8 % 1)"]);
    person.undo();
    person.undo();
    assert_eq!(person.go_script(), ["forward(0.7)"]);
}

#[test]
fn nudging_across_a_whole_number_keeps_the_step() {
    let mut person = Driver::with_go(&["forward(0.9)"]);
    person.click_tile("0.9");
    person.click("One step up");
    person.click("One step up");
    assert_eq!(person.go_script(), ["forward(1.1)"]);
}

#[test]
fn a_tile_of_the_wheel_goes_into_the_script_of_the_car_and_its_player_is_replaced() {
    let mut person = Driver::with_go(&["turn(7)"]);
    person.click("Select Wheel");
    person.drag_from_viewer_to("heading", "Wheel’s heading", "7");
    assert_eq!(person.go_script(), ["turn(Wheel.heading)"]);
    person.pick_for("Wheel’s", "World");
    assert_eq!(person.go_script(), ["turn(World.heading)"]);

    for receiver in ["World’s", "Car"] {
        let to = person.tile(receiver).center();
        person.carry(person.find("Drag for a tile of this player").center(), to);
        person.let_go(to);
    }
    assert_eq!(person.go_script(), ["Wheel.turn(Wheel.heading)"]);
    assert!(person.tiles("World").is_empty(), "a name that was picked is not left lying about");
}

#[test]
fn a_tile_means_each_sibling_itself_until_it_is_fixed_to_one() {
    let mut person = Driver::with_go(&["turn(7)"]);
    person.click("Make a sibling that shares its scripts");
    person.drag_from_viewer_to("x", "Car2’s x", "7");
    assert_eq!(person.go_script(), ["turn(x)"]);
    person.pick_for("Car2’s", "Always Car2");
    assert_eq!(person.go_script(), ["turn(Car2.x)"]);
    person.click("Select Car");
    person.tile("Car turn by Car2’s x");
    person.pick_for("Car2’s", "Each sibling itself");
    assert_eq!(person.go_script(), ["turn(x)"]);
    person.tile("Car turn by Car’s x");
}

#[test]
fn a_condition_that_begins_a_script_becomes_a_test() {
    let mut person = Driver::with_players(r#"{"name": "Car"}"#);
    person.click_each(&["Select Car", "Sensing"]);
    let space = person.find("Empty space among Car’s scripts");
    person.drag(person.find("key space is down"), space.center());
    assert_eq!(person.script("Car", "script1")[0], r#"if key_is_down("space"):"#);
}
