//! Where a carried tile goes, what shows that beforehand, and what is refused.

use egui::{Rect, StrokeKind, vec2};

use super::driver::Driver;
use super::pointer_helpers::under;
use crate::base::limits::TILE_DEPTH;
use crate::present::aim::Preview;
use crate::ui::panels::tiles::rect_of;

/// The outline of what the dragged tiles would replace or wrap. `first` is the script's first line.
fn outline(person: &Driver, first: Rect) -> Option<Rect> {
    match person.aim()?.preview {
        Preview::Outline(area) => Some(rect_of(area, first.min)),
        _ => None,
    }
}

#[test]
fn a_long_tile_held_by_its_right_end_goes_in_the_slot_under_the_pointer() {
    let mut person = Driver::with_go(&["turn(max(11, 22))", "forward(scale_factor)"]);
    let (first, slot) = (person.tile("Car turn by max of 11 and 22"), person.tile("22"));
    let long = person.tile("Car’s scale factor");
    assert!(long.width() > slot.center().x - person.tile("11").left());
    person.carry(long.right_center() - vec2(14.0, 0.0), slot.center());
    assert_eq!(outline(&person, first), Some(slot));
    person.let_go(slot.center());
    assert_eq!(person.go_script(), ["turn(max(11, scale_factor))", "forward(5)"]);
}

#[test]
fn the_outline_is_on_the_innermost_slot_that_fits() {
    let mut person = Driver::with_go(&["if divisible_by(abs(11), 22):"]);
    let first = person.tile("Test abs 11 is divisible by 22");
    let [number, call, test] =
        ["11", "abs 11", "abs 11 is divisible by 22"].map(|it| person.tile(it));
    person.start_tile_drag(person.find("Car’s x"), number.center());
    assert_eq!(outline(&person, first), Some(number));
    person.move_to(call.left_center() + vec2(12.0, 0.0));
    assert_eq!(outline(&person, first), Some(call));
    let is_lit = |rect| {
        person.painted_boxes().any(|it| it.rect == rect && it.stroke_kind == StrokeKind::Outside)
    };
    assert_eq!([number, call, test].map(is_lit), [true, true, false]);
    person.cancel_drag(call.center());

    let yes_or_no = person.viewer_tile("obtrudes", "Car touches the edge");
    person.start_tile_drag(yes_or_no, number.center());
    assert_eq!(outline(&person, first), Some(test));
}

#[test]
fn a_slot_attracts_within_one_tile_height_and_the_present_one_is_favoured() {
    let mut person = Driver::with_go(&["turn(11)", "hide()", "turn(22)"]);
    let (first, upper, lower) =
        (person.tile("Car turn by 11"), person.tile("11"), person.tile("22"));
    person.start_tile_drag(
        person.find("Car’s x"),
        upper.right_center() + vec2(first.height() + 2.0, 0.0),
    );
    assert_eq!(outline(&person, first), None);
    person.move_to(upper.right_center() + vec2(first.height() - 2.0, 0.0));
    assert_eq!(outline(&person, first), Some(upper));

    let halfway = upper.center().lerp(lower.center(), 0.5);
    for (down, wanted) in [(-9.0, upper), (2.0, upper), (9.0, lower), (-2.0, lower), (-9.0, upper)]
    {
        person.move_to(halfway + vec2(0.0, down));
        assert_eq!(outline(&person, first), Some(wanted), "{down}");
    }
}

#[test]
fn a_gap_opens_for_a_command_and_does_not_move_the_targets() {
    let mut person = Driver::with_go(&["show()", "hide()", "wrap()"]);
    let [show, hide] = ["Car show", "Car hide"].map(|it| person.tile(it));
    let heights = |person: &Driver| ["show", "hide", "wrap"].map(|it| person.painted(it)[0].y);
    let ([a, b, c], pitch) = (heights(&person), hide.top() - show.top());
    person.start_tile_drag(person.find("Car turn by 5"), under(show));
    assert_eq!(heights(&person), [a, b + pitch, c + pitch]);
    // Just past the middle of a line the gap that is open stays.
    person.move_to(hide.center() + vec2(0.0, 2.0));
    assert_eq!(heights(&person), [a, b + pitch, c + pitch]);
    person.move_to(under(hide));
    assert_eq!(heights(&person), [a, b, c + pitch]);
    person.let_go(under(hide));
    assert_eq!(person.go_script(), ["show()", "hide()", "turn(5)", "wrap()"]);
}

#[test]
fn a_value_that_has_left_a_card_is_no_longer_aimed_at_it() {
    let mut person = Driver::with_go(&["turn(11)"]);
    let space = person.find("Empty space among Car’s scripts");
    person.start_tile_drag(person.find("Car’s x"), person.tile("11").center());
    person.move_to(space.center_top() + vec2(0.0, 4.0));
    assert_eq!(person.aim(), None);
}

#[test]
fn a_tile_that_does_not_fit_flies_back_with_a_reason() {
    let mut person = Driver::with_go(&["if true:", "hide()", "turn(heading)"]);
    let (before, slot) = (person.file_text(), person.tile("yes").center());
    let (tile, home) = (person.tile("Car’s heading"), *person.painted("heading").last().unwrap());
    person.start_tile_drag(tile, slot);
    let reason = "This needs yes or no, not a number";
    assert_eq!(person.painted(reason).len(), 1, "it is told before the drop");
    let distance = |person: &Driver| person.painted("heading").last().unwrap().distance(home);
    let far = distance(&person);
    person.let_go(slot);
    assert!(0.0 < distance(&person) && distance(&person) < far);
    assert_eq!(person.last_notice(), reason);
    person.harness.run_steps(15);
    assert_eq!(distance(&person), 0.0);
    assert_eq!(person.file_text(), before);
}

#[test]
fn tiles_nest_as_deep_as_a_file_can_hold_and_no_deeper() {
    // The window runs on the main thread, which has a larger stack than a test's.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    thread.spawn(nest_to_the_limit).unwrap().join().unwrap();
}

fn nest_to_the_limit() {
    let nest = |depth: usize| -> Vec<_> {
        let line = |level| if level < depth { "repeat 10:" } else { "hide()" };
        (0..=depth).map(|level| "  ".repeat(level) + line(level)).collect()
    };
    let mut person =
        Driver::with_go(&nest(TILE_DEPTH - 1).iter().map(String::as_str).collect::<Vec<_>>());
    let outermost = person.tile("Repeat 10 times").min + vec2(50.0, 17.0);
    person.drag_from_viewer("repeat", "Repeat 10 times", outermost);
    assert_eq!(person.go_script(), nest(TILE_DEPTH));
    person.drag_from_viewer("repeat", "Repeat 10 times", outermost);
    assert_eq!(person.last_notice(), "Tiles can be inside other tiles only 200 deep");
    person.save_and_open();
    assert_eq!(person.go_script(), nest(TILE_DEPTH));
}

#[test]
fn the_strip_between_yes_and_no_is_inside_the_test() {
    let mut person = Driver::with_go(&["if obtrudes:", "  turn(1)", "else:", "  turn(2)"]);
    let between =
        person.tile("Car turn by 1").center().lerp(person.tile("Car turn by 2").center(), 0.5);
    person.drag(person.find("Car forward by 5"), between);
    assert_eq!(person.go_script()[2..], ["else:", "  forward(5)", "  turn(2)"]);
}
