//! The handles and presses that belong to one kind of player.

use egui::{Key, Modifiers, vec2};

use super::driver::Driver;
use crate::edit::tests::moment::Moment;

impl Driver {
    /// By so many stage pixels.
    fn drag_handle(&mut self, name: &str, x: f64, y: f64) {
        let from = self.find(name).center();
        self.drag_between(from, from + (self.to_screen(x, y) - self.to_screen(0.0, 0.0)));
    }
}

#[test]
fn a_side_is_stretched_alone_and_the_opposite_side_stays() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Box", "width": 100, "length": 80, "heading": 90}"#,
    );
    let before = Moment::of(person.document());
    person.click("Select Box");
    person.drag_handle("Stretch the right side", 25.0, -60.0);
    person.assert_true("Box.width == 160 and Box.length == 80 and Box.top == 50 and Box.x == 0");
    person.drag_handle("Stretch the top", -500.0, 0.0);
    person.assert_true("Box.length == 4 and Box.left == -40 and Box.scale_factor == 1");
    person.undo_times(2);
    before.assert_is(person.document(), "undoing both");
}

#[test]
fn a_books_pages_are_stretched_with_it() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "x": 350}"#);
    person.add("Book");
    person.drag_handle("Stretch the left side", 80.0, 0.0);
    person.assert_true("Page2.width == 400 and Page2.left == 0 and Next2.right == 388");
}

#[test]
fn corners_are_dragged_added_and_removed() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Tent", "kind": "polygon", "vertices": [[-90, -90], [0, 90], [90, -90]]}"#,
    );
    let before = Moment::of(person.document());
    let corner = |number| format!("Corner {number}: drag it, or click to remove it");
    person.click("Select Tent");
    person.click(&corner(1));
    assert!(person.last_notice().contains("at least 3"));
    person.drag_handle(&corner(2), 30.0, 50.0);
    person.drag_handle("Add a corner after corner 3", 0.0, -40.0);
    person.assert_true("Tent.vertices == [[-90, -90], [30, 140], [90, -90], [0, -130]]");
    person.assert_true("Tent.left == -90 and Tent.bottom == -130");
    person.click(&corner(1));
    person.click("Remove this corner");
    person.assert_true("Tent.vertices == [[30, 140], [90, -90], [0, -130]]");
    person.undo_times(3);
    before.assert_is(person.document(), "undoing all three");
}

#[test]
fn a_text_is_typed_in_place_with_line_breaks_and_grows_from_its_top_left_corner() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Sign", "kind": "text", "width": 100, "length": 40, "font_size": 20,
            "alignment": "left"}"#,
    );
    let before = Moment::of(person.document());
    for _ in 0..2 {
        person.click_at(person.to_screen(0.0, 0.0));
    }
    person.enter("Keep out of the garden");
    person.enter("please");
    person.type_text("now");
    person.click("Done");
    person.assert_true(r#"Sign.characters == "Keep out of the garden\nplease\nnow""#);
    // Three lines of 25, and margins of 6.
    person.assert_true("Sign.width > 200 and Sign.length >= 87 and Sign.length < 90");
    person.click("Reset");
    person.assert_true("Sign.left == -50 and Sign.top == 20");
    for line in ["Keep out of the garden", "please", "now"] {
        assert_eq!(person.painted(line).len(), 1, "{line}");
    }

    person.click("Change the words");
    person.type_text("Welcome");
    person.press(Key::Escape);
    person.assert_true(r#"Sign.characters == "Welcome" and Sign.length < 40"#);
    person.undo_times(3);
    before.assert_is(person.document(), "undoing both edits");
}

#[test]
fn long_words_wrap_and_stay_on_the_stage_but_a_script_never_resizes_a_box() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Go", "kind": "button", "x": 300, "y": -270, "width": 100, "length": 40}"#,
    );
    person.run_typed(r#"Go.characters = "a label that is far too long""#);
    person.assert_true("Go.width == 100 and Go.length == 40");
    person.click("Select Go");
    person.click("Change the words");
    person.type_text("Read");
    person.press_with(Modifiers::SHIFT, Key::Enter);
    person.enter(&"once upon a time ".repeat(12));
    assert_eq!(person.painted("Read").len(), 1);
    person.assert_true("Go.width == 720 and Go.length > 60 and not Go.obtrudes");
}

#[test]
fn dragging_a_copying_handle_carries_the_copy_and_is_one_step_of_undo() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Row", "kind": "holder", "width": 104, "length": 60},
           {"name": "A", "in": "Row"}, {"name": "B", "in": "Row"}"#,
    );
    let before = Moment::of(person.document());
    person.click("Select A");
    person.drag_handle("Duplicate, with its own scripts", 100.0, -150.0);
    person.assert_true("A2.holder == World and Row.contents == [A, B] and B.left == 56");
    person.assert_true("abs(A2.y + 150) <= 1 and Row.width == 104");
    assert_eq!(person.selected_name(), "A2");
    let after = Moment::of(person.document());
    person.undo();
    before.assert_is(person.document(), "one undo");
    person.click("Redo");
    after.assert_is(person.document(), "redoing it");
}

#[test]
fn a_watcher_is_given_a_label_and_says_why_its_value_is_so() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "variables": {"speed": 3},
            "scripts": [{"name": "go", "status": "ticking", "tiles": ["speed += 1"]}]},
           {"name": "Dial", "kind": "watcher", "y": 99, "width": 200, "watching": ["Car.speed * 2"]}"#,
    );
    person.click("Step");
    person.click("Select Dial");
    person.click("Change the label");
    person.enter("Miles in every hour");
    let stage = person.find("Stage");
    assert!(person.painted("Miles in every hour").into_iter().any(|at| stage.contains(at)));
    person.assert_true("Dial.width > 200 and Dial.left == -100");
    person.click("Why is it so?");
    person.wait_until(|it| it.sees("Car’s speed last changed in tick 1"));
}

#[test]
fn a_watched_number_is_typed_over_only_if_it_can_be_set() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "y": 200, "variables": {"speed": 3}}, {"name": "Dial", "kind": "watcher",
            "width": 300, "length": 150, "watching": ["Car.speed", "Car.x", "Car.x + 1"]}"#,
    );
    for y in [50.0, 0.0] {
        person.click_at(person.to_screen(120.0, y));
        person.enter("12");
    }
    person.assert_true("Car.speed == 12 and Car.x == 12");
    person.click_at(person.to_screen(120.0, -50.0));
    assert!(person.project().view.popover.is_none() && person.selected_name() == "Dial");
}

#[test]
fn controls_follow_the_pointer_whatever_the_clock_does_and_only_the_halo_moves_them() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Gas", "kind": "slider", "width": 200, "length": 30, "whole_numbers": true},
           {"name": "Stick", "kind": "joystick", "y": -200, "width": 100, "length": 100}"#,
    );
    for (button, x, value) in [("Reset", 50.0, 75), ("Run", -50.0, 25), ("Pause", 300.0, 100)] {
        person.click(button);
        person.carry(person.to_screen(-30.0, 0.0), person.to_screen(x, 60.0));
        person.harness.run_steps(4);
        person.assert_true(&format!("Gas.numeric_value == {value} and Gas.x == 0"));
        person.let_go(person.to_screen(x, 60.0));
        person.carry(person.to_screen(0.0, -200.0), person.to_screen(200.0, -200.0));
        person.harness.run_steps(4);
        person.assert_true("Stick.left_right == 5 and Stick.x == 0");
        person.let_go(person.to_screen(200.0, -200.0));
        person.assert_true("Stick.left_right == 0");
    }
    let handle = person.find("Move").center();
    person.drag_between(handle, handle + vec2(60.0, 0.0));
    person.assert_true("Stick.x > 0");
}
