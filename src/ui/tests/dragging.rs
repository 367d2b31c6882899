//! Picking tiles up, what comes with them, throwing them away, and scrolling meanwhile.

use egui::{Event, Key, Modifiers, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};

use super::driver::Driver;
use super::pointer_helpers::{GRAB_OFFSET, under};

const THREE: [&str; 3] = ["forward(7)", "turn(8)", "hide()"];

/// A touch, with the pointer events that the window system sends along with it.
fn touch(person: &mut Driver, phase: TouchPhase, pos: Pos2) {
    let button = |pressed| Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let events = &mut person.harness.input_mut().events;
    let (device_id, id) = (TouchDeviceId(1), TouchId(1));
    events.push(Event::Touch { device_id, id, phase, pos, force: None });
    events.extend(match phase {
        TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        _ => vec![button(false), Event::PointerGone],
    });
    person.settle();
}

#[test]
fn a_drag_starts_after_five_points_even_from_the_edge_of_a_tile() {
    let mut person = Driver::with_go(&THREE);
    for way in [Vec2::RIGHT, Vec2::UP] {
        let from = person.tile("Car turn by 8").min + GRAB_OFFSET;
        person.move_to(from);
        person.button(from, true);
        person.harness.run_steps(60);
        person.move_to(from + way * 4.0);
        assert!(!person.is_dragging(), "{way:?}");
        person.move_to(from + way * 6.0);
        assert!(person.is_dragging(), "{way:?}");
        person.cancel_drag(from);
    }
}

#[test]
fn a_finger_drags_after_ten_points_and_drops_where_it_lifts() {
    let mut person = Driver::with_go(&THREE);
    let from = person.tile("Car hide").left_center() + vec2(14.0, 0.0);
    let to = person.tile("Car forward by 7").center_top();
    touch(&mut person, TouchPhase::Start, from);
    touch(&mut person, TouchPhase::Move, from + vec2(9.0, 0.0));
    assert!(!person.is_dragging());
    touch(&mut person, TouchPhase::Move, from + vec2(11.0, 0.0));
    assert!(person.is_dragging());
    touch(&mut person, TouchPhase::Move, to);
    touch(&mut person, TouchPhase::End, to);
    assert_eq!(person.go_script(), ["hide()", "forward(7)", "turn(8)"]);
}

#[test]
fn a_tile_keeps_its_grab_point_and_casts_a_shadow() {
    let mut person = Driver::with_go(&["move_toward(Wheel, heading + speed * scale_factor)"]);
    // On a wide screen the tile is wider than any in a card of the usual size.
    person.harness.set_size(vec2(3000.0, 768.0));
    person.settle();
    let tile =
        person.tile("Car move toward Wheel by Car’s heading + Car’s speed × Car’s scale factor");
    let (word, way) = (*person.painted("scale factor").last().unwrap(), vec2(37.0, 150.0));
    let from = tile.right_top() + vec2(-10.0, 2.0);
    person.carry(from, from + way);
    let carried = *person.painted("scale factor").last().unwrap();
    assert!((carried - word - way).length() < 1.0, "{word} went to {carried}");
    assert!(person.painted_boxes().any(|it| it.blur_width > 0.0 && it.rect.contains(carried)));
}

#[test]
fn nothing_changes_until_the_drop_and_escape_cancels() {
    let mut person = Driver::with_go(&THREE);
    let (before, to) = (person.file_text(), under(person.tile("Car hide")));
    person.start_tile_drag(person.tile("Car forward by 7"), to);
    assert!(person.aim().is_some());
    assert_eq!(person.file_text(), before);
    person.cancel_drag(to);
    assert_eq!(person.file_text(), before);
    assert!(!person.can_undo());

    // While the tile still flies home, a click must find the tile that it is aimed at.
    person.click_tile("8");
    person.enter("9");
    assert_eq!(person.go_script(), ["forward(7)", "turn(9)", "hide()"]);
}

#[test]
fn tiles_that_are_put_back_leave_nothing_to_undo() {
    let tiles = ["forward(y + 17)", "turn(1 + 2)"];
    let mut person = Driver::with_go(&tiles);
    for name in ["Car turn by 1 + 2", "Car’s y + 17", "1 + 2"] {
        let tile = person.tile(name);
        person.drag_tile(tile, tile.min + GRAB_OFFSET);
        assert_eq!(person.go_script(), tiles, "{name}");
        assert!(!person.can_undo(), "{name}");
    }
}

#[test]
fn a_line_moves_with_its_block_and_the_gap_closes() {
    let mut person = Driver::with_go(&["repeat 4:", "  forward(7)", "show()", "hide()"]);
    let (repeat, show) = (person.tile("Repeat 4 times"), person.tile("Car show"));
    let (word, rise) = (*person.painted("show").last().unwrap(), show.min - repeat.min);
    person.start_tile_drag(repeat, person.find("Stage").center());
    assert_eq!(*person.painted("show").last().unwrap(), word - rise);
    let to = under(show) - rise;
    person.move_to(to);
    person.let_go(to);
    assert_eq!(person.go_script(), ["show()", "repeat 4:", "  forward(7)", "hide()"]);
    person.undo();
    assert_eq!(person.go_script(), ["repeat 4:", "  forward(7)", "show()", "hide()"]);
}

#[test]
fn the_grip_takes_the_rest_of_its_block_and_empty_space_makes_a_script_of_it() {
    let mut person = Driver::with_go(&["repeat 4:", "  show()", "  turn(8)", "  hide()", "wrap()"]);
    let to = person.find("Empty space among Car’s scripts").center();
    person.carry(person.tile("Car turn by 8").left_center() + vec2(4.0, 0.0), to);
    person.let_go(to);
    assert_eq!(person.go_script(), ["repeat 4:", "  show()", "wrap()"]);
    assert_eq!(person.script("Car", "script1"), ["turn(8)", "hide()"]);
    person.undo();
    assert_eq!(person.go_script().len(), 5);
    assert!(!person.can_undo());
}

#[test]
fn the_viewer_warns_before_it_deletes_and_takes_its_own_tiles_back_quietly() {
    let mut person = Driver::with_go(&THREE);
    let bin = person.find("Find a tile").center();
    person.start_tile_drag(person.tile("Car turn by 8"), person.tile("Car hide").center());
    assert!(person.all("Let go to delete").is_empty());
    person.move_to(bin);
    assert_eq!(person.all("Let go to delete").len(), 1);
    assert_eq!(person.go_script(), THREE);
    person.let_go(bin);
    assert_eq!(person.go_script(), ["forward(7)", "hide()"]);
    person.undo();
    assert_eq!(person.go_script(), THREE);

    person.start_tile_drag(person.find("Car turn by 5"), bin);
    assert!(person.is_dragging() && person.all("Let go to delete").is_empty());
    person.let_go(bin);
    assert!(!person.can_undo());
}

fn with_long_script() -> Driver {
    let lines: Vec<_> = (101..=130).map(|n| format!("turn({n})")).collect();
    Driver::with_go(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn the_view_stays_still_when_the_end_of_a_scrolled_script_is_deleted() {
    let mut person = with_long_script();
    person.move_to(person.tile("Car turn by 105").center());
    person.turn_wheel(vec2(0.0, -5000.0), Modifiers::NONE);
    let (above, bin) = (person.tile("Car turn by 125"), person.find("Find a tile").center());
    person.carry(person.tile("Car turn by 126").left_center() + vec2(4.0, 0.0), bin);
    person.let_go(bin);
    person.harness.run_steps(20);
    assert_eq!(person.go_script().len(), 25);
    assert_eq!(person.tile("Car turn by 125"), above);
}

#[test]
fn a_script_scrolls_near_its_edge_and_by_the_wheel_during_a_drag() {
    let mut person = with_long_script();
    let (first, middle) = (person.tile("Car turn by 101"), person.tile("Car turn by 106"));
    let pitch = (middle.top() - first.top()) / 5.0;
    person.start_tile_drag(person.find("Car forward by 5"), under(middle));
    person.turn_wheel(vec2(0.0, -10.0 * pitch), Modifiers::NONE);
    person.let_go(under(middle));
    assert_eq!(person.go_script()[15..18], ["turn(116)", "forward(5)", "turn(117)"]);

    let top = person.find("Car’s scripts").bottom() + 20.0;
    let edge = Pos2::new(middle.center().x, top);
    person.start_tile_drag(person.find("Car turn by 5"), edge);
    person.harness.run_steps(70);
    person.let_go(edge);
    assert_eq!(person.go_script()[..2], ["turn(5)", "turn(101)"]);
}

#[test]
fn the_next_tick_of_a_ticking_script_runs_exactly_what_is_shown() {
    let mut person = Driver::with_go(&["speed = 2", "speed *= 10"]);
    person.click("Start Car go ticking");
    let speed_is = |person: &mut Driver, wanted: &str| {
        person.wait_for_a_tick();
        let project = person.harness.state_mut().project.as_mut().unwrap();
        let holds = project.session.watch(&format!("Car.speed == {wanted}"));
        assert_eq!(holds, Ok(crate::model::PortableValue::Boolean(true)), "{wanted}");
    };
    speed_is(&mut person, "20");
    let (set, multiply) =
        (person.tile("Car’s speed set to 2"), person.tile("Car’s speed multiply by 10"));
    person.drag_tile(person.find("Set Car’s speed"), under(set));
    speed_is(&mut person, "200");
    person.drag_to_bin(person.tile("Car’s speed set to 20"));
    speed_is(&mut person, "20");
    person.start_tile_drag(multiply, set.center_top());
    speed_is(&mut person, "20");
    person.let_go(set.center_top());
    speed_is(&mut person, "2");
    person.press(Key::F5);
    assert_eq!(person.go_script(), ["speed *= 10", "speed = 2"]);
}
