//! What becomes of the tiles that a drop takes the place of, and of the slot that a tile leaves.

use egui::vec2;

use super::driver::Driver;
use super::pointer_helpers::under;

#[test]
fn each_slot_gets_its_own_earlier_literal_back() {
    let tiles = ["if 11 > 22:", "forward(33)", "forward(44)"];
    let mut person = Driver::with_go(&tiles);
    for number in ["11", "22", "33", "44"] {
        person.drag_from_viewer_to("x", "Car’s x", number);
    }
    assert_eq!(person.go_script(), ["if x > x:", "forward(x)", "forward(x)"]);
    for _ in 0..4 {
        person.drag_to_bin(person.tile("Car’s x"));
    }
    assert_eq!(person.go_script(), tiles);
}

#[test]
fn the_earlier_literal_outlasts_moving_its_line_and_wrapping_its_tile() {
    let mut person = Driver::with_go(&["hide()", "forward(33)"]);
    person.drag_from_viewer_to("x", "Car’s x", "33");
    person.drag_tile(person.tile("Car forward by Car’s x"), person.tile("Car hide").center_top());
    person.drag_from_viewer_to("+", "1 + 2", "Car’s x");
    assert_eq!(person.go_script(), ["forward(x + 2)", "hide()"]);
    person.drag_to_bin(person.tile("Car’s x + 2"));
    assert_eq!(person.go_script(), ["forward(33)", "hide()"]);
}

#[test]
fn a_new_sum_grows_around_a_number_but_a_sum_in_use_keeps_its_own() {
    let mut person = Driver::with_go(&["forward(33)", "turn(44)"]);
    person.drag_from_viewer_to("+", "1 + 2", "33");
    assert_eq!(person.go_script(), ["forward(33 + 2)", "turn(44)"]);
    person.drag_tile(person.tile("33 + 2"), person.tile("44").center());
    assert_eq!(person.go_script(), ["forward(33)", "turn(33 + 2)"]);
}

#[test]
fn a_tile_that_wraps_another_gives_up_an_empty_slot_first_and_remembers_a_literal() {
    let mut person = Driver::with_go(&["turn(x)", "turn(y)", "turn(17 * ?)", "turn(speed - 19)"]);
    person.drag_tile(person.tile("Car’s speed − 19"), person.tile("Car’s y").center());
    person.drag_tile(person.tile("17 × empty slot"), person.tile("Car’s x").center());
    assert_eq!(person.go_script()[..2], ["turn(17 * x)", "turn(speed - y)"]);
    person.drag_to_bin(person.tile("Car’s y"));
    assert_eq!(person.go_script()[1], "turn(speed - 19)");
}

#[test]
fn a_tile_with_no_room_in_the_new_one_lies_loose_and_is_saved() {
    let mut person = Driver::with_go(&["forward(speed * 17)"]);
    person.drag_from_viewer_to("x", "Car’s x", "×");
    assert_eq!(person.go_script(), ["forward(x)"]);
    person.save_and_open();
    let loose = person.tile("Car’s speed × 17");
    assert!(loose.top() > person.tile("Car forward by Car’s x").bottom());
    person.drag_to_bin(person.tile("Car’s x"));
    person.drag_tile(person.tile("Car’s speed × 17"), person.tile("5").center());
    assert_eq!(person.go_script(), ["forward(speed * 17)"]);
    assert_eq!(person.tiles("Car’s speed × 17").len(), 1);
}

#[test]
fn a_test_goes_around_a_line_and_a_loop_around_the_rest() {
    let mut person = Driver::with_go(&["show()", "hide()", "wrap()"]);
    person.drag_from_viewer_to("test", "Test empty slot", "Car hide");
    assert_eq!(person.go_script(), ["show()", "if ?:", "  hide()", "wrap()"]);
    person.undo();
    let grip = person.tile("Car hide").left_center() + vec2(5.0, 0.0);
    person.drag_from_viewer("repeat", "Repeat 10 times", grip);
    assert_eq!(person.go_script(), ["show()", "repeat 10:", "  hide()", "  wrap()"]);
}

const CHAIN: [&str; 6] = ["if x > 1:", "  show()", "elif y > 2:", "  hide()", "else:", "  wrap()"];

#[test]
fn a_command_dropped_on_a_later_arm_goes_above_it_and_the_chain_joins_again_without_it() {
    let mut person = Driver::with_go(&CHAIN).tall();
    person.drag_from_viewer_to("turn", "Car turn by 5", "No, test Car’s y > 2");
    assert_eq!(
        person.go_script()[2..],
        ["else:", "  turn(5)", "  if y > 2:", "    hide()", "  else:", "    wrap()"]
    );
    person.drag_to_bin(person.tile("Car turn by 5"));
    assert_eq!(person.go_script(), CHAIN);
}

#[test]
fn a_later_arm_is_pulled_out_with_all_that_follows_it() {
    let mut person = Driver::with_go(&CHAIN).tall();
    let top = person.tile("Test Car’s x > 1").center_top() - vec2(0.0, 3.0);
    person.drag_tile(person.tile("No, test Car’s y > 2"), top);
    assert_eq!(
        person.go_script(),
        ["if y > 2:", "  hide()", "else:", "  wrap()", "if x > 1:", "  show()"]
    );
}

#[test]
fn a_local_name_never_comes_to_mean_something_else_and_is_mended_by_moving_it_back() {
    let tiles = ["let speed = 7", "turn(speed)"];
    let mut person = Driver::with_go(&tiles);
    let first = person.tile("let speed be 7");
    person.drag_tile(first, under(first));
    assert_eq!(person.go_script(), ["turn(?speed)", "let speed = 7"]);
    person.undo();
    assert_eq!(person.go_script(), tiles);

    let tiles = ["let n = 7", "turn(n)"];
    let mut person = Driver::with_go(&tiles);
    person.drag_tile(person.tile("let n be 7"), under(first));
    person.drag_tile(person.tile("let n be 7"), first.center_top());
    assert_eq!(person.go_script(), tiles);
}

#[test]
fn a_loose_local_name_still_works_after_its_file_is_opened() {
    let mut person = Driver::with_go(&["let n = 7", "turn(n * 2)"]);
    person.drag_from_viewer_to("x", "Car’s x", "×");
    person.save_and_open();
    person.drag_tile(person.tile("n × 2"), person.tile("Car’s x").right_center() - vec2(12.0, 0.0));
    assert_eq!(person.go_script(), ["let n = 7", "turn(n * x)"]);
}

#[test]
fn answer_becomes_answer_is_however_it_comes_to_be_compared() {
    let mut person = Driver::with_go(&["if 11 == 6 * 7:", "if 33 != 44:"]);
    for place in ["11", "44"] {
        person.drag_from_viewer_to("answer", "answer", place);
    }
    assert_eq!(person.go_script(), ["if answer_is(6 * 7):", "if not answer_is(33):"]);

    let mut person = Driver::with_go(&["if answer < 5:"]);
    person.click_tile("<");
    person.choose_from_menu("=");
    assert_eq!(person.go_script(), ["if answer_is(5):"]);

    let mut person = Driver::with_go(&["print(answer)"]);
    person.drag_from_viewer_to("==", "1 = 2", "answer");
    assert_eq!(person.go_script(), ["print(answer_is(2))"]);
    person.click_tile("2");
    person.enter("Paris");
    assert_eq!(person.go_script(), [r#"print(answer_is("Paris"))"#]);
}
