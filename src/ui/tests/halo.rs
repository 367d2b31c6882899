//! Arranging players on the stage, by hand and by the halo, and looking around it.

use egui::{Modifiers, Pos2, Rect, Vec2, vec2};

use super::driver::Driver;
use crate::base::Point;
use crate::scene;

/// The Wheel is at (200, -100), and 80 by 80.
fn with_the_wheel_selected() -> Driver {
    let mut person = Driver::with_go(&["turn(7)"]);
    person.click_at(person.to_screen(200.0, -100.0));
    assert_eq!(person.selected_name(), "Wheel");
    person
}

impl Driver {
    pub(super) fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.carry(from, to);
        self.let_go(to);
    }

    /// The ring of the halo, which is centred on its player where there is room.
    fn ring(&self) -> Rect {
        Rect::from_two_pos(self.find("Delete this player").center(), self.find("Resize").center())
    }
}

#[test]
fn a_click_brings_the_halo_and_the_viewer_and_a_click_on_nothing_puts_the_halo_away() {
    let mut person = with_the_wheel_selected();
    assert!(person.ring().center().distance(person.to_screen(200.0, -100.0)) < 0.5);
    person.find("Wheel forward by 5");
    person.click_at(person.to_screen(-200.0, 200.0));
    assert!(person.all("Resize").is_empty() && !person.can_undo());
}

#[test]
fn a_move_is_one_gesture_which_escape_takes_back() {
    let mut person = with_the_wheel_selected();
    let way = person.to_screen(-150.0, 220.0) - person.to_screen(0.0, 0.0);
    for from in [person.to_screen(220.0, -90.0), person.find("Move").center()] {
        person.carry(from, from + way);
        assert_eq!(person.on_stage("Wheel").position, Point::new(50.0, 120.0));
        person.cancel_drag(from + way);
        assert_eq!(person.on_stage("Wheel").position, Point::new(200.0, -100.0));
        person.drag_between(from, from + way);
        assert_eq!(person.on_stage("Wheel").position, Point::new(50.0, 120.0));
        person.undo();
        assert_eq!(person.on_stage("Wheel").position, Point::new(200.0, -100.0));
        assert!(!person.can_undo());
    }
}

#[test]
fn turning_and_resizing_follow_the_pointer_and_are_one_gesture_each() {
    let mut person = with_the_wheel_selected();
    let center = person.to_screen(200.0, -100.0);
    let state =
        |person: &Driver| (person.on_stage("Wheel").heading, person.on_stage("Wheel").scale);
    let quarter_turn: fn(Vec2) -> Vec2 = |arm| vec2(-arm.y, arm.x);
    for (handle, moved, wanted) in
        [("Turn", quarter_turn, (90.0, 1.0)), ("Resize", |arm| arm * 1.5, (0.0, 1.5))]
    {
        let from = person.find(handle).center();
        let to = center + moved(from - center);
        person.carry(from, to);
        assert_eq!(state(&person), wanted);
        person.cancel_drag(to);
        assert_eq!(state(&person), (0.0, 1.0));
        person.drag_between(from, to);
        assert_eq!(state(&person), wanted);
        person.undo();
        assert_eq!(state(&person), (0.0, 1.0));
        assert!(!person.can_undo());
    }
}

#[test]
fn a_sibling_shares_scripts_a_duplicate_does_not_and_either_is_renamed_and_deleted() {
    let mut person = Driver::with_go(&["turn(7)"]);
    person.click("Make a sibling that shares its scripts");
    person.click_tile("7");
    person.enter("8");
    person.click("Duplicate, with its own scripts");
    person.click_tile("8");
    person.enter("9");
    let turns = ["Car", "Car2", "Car3"].map(|it| person.script(it, "go").concat());
    assert_eq!(turns, ["turn(8)", "turn(8)", "turn(9)"]);

    person.click("Rename this player");
    person.enter("Red car");
    assert_eq!(person.selected_name(), "Red car");
    person.click("Delete this player");
    assert!(person.all("Select Red car").is_empty() && person.all("Resize").is_empty());
    person.undo();
    assert_eq!(person.script("Red car", "go"), ["turn(9)"]);
}

#[test]
fn the_picture_stays_put_when_its_center_or_its_forward_direction_is_set() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "width": 120, "length": 60, "heading": 30, "scale_factor": 2}"#,
    );
    person.click("Select Car");
    person.click("More for this player");
    person.click("Set center and forward direction");
    let corners = |person: &Driver| {
        let car = person.world().player_named("Car").unwrap();
        let placed = scene::stage_from_unit(person.world(), car);
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(|(x, y)| placed.apply(Point::new(x, y)))
    };
    let before = corners(&person);
    let has_stayed =
        |person| corners(person).iter().zip(before).all(|(&a, b)| (a - b).length() < 1e-6);
    let center = person.to_screen(40.0, -10.0);
    person.drag_between(person.find("Move the center that it turns about").center(), center);
    assert!((person.on_stage("Car").position - Point::new(40.0, -10.0)).length() < 0.01);
    person.drag_between(
        person.find("Point the way that is forward").center(),
        center - vec2(60.0, 0.0),
    );
    assert_eq!(person.on_stage("Car").heading, -90.0);
    person.click("Reset");
    assert!(has_stayed(&person), "{:?}", corners(&person));
}

#[test]
fn the_stage_zooms_about_the_pointer_and_pans_and_the_project_stays_as_it_is() {
    let mut person = with_the_wheel_selected();
    let (before, middle, wheel) =
        (person.file_text(), person.to_screen(0.0, 0.0), person.to_screen(200.0, -100.0));
    let is_at = |person: &Driver, at: Pos2| person.ring().center().distance(at) < 0.5;
    person.move_to(wheel);
    person.turn_wheel(vec2(0.0, 120.0), Modifiers::COMMAND);
    assert!(is_at(&person, wheel));
    let nothing = person.to_screen(-200.0, 200.0);
    person.drag_between(nothing, nothing + vec2(-40.0, -30.0));
    assert!(is_at(&person, wheel + vec2(-40.0, -30.0)), "{:?} {wheel}", person.ring().center());

    person.click("Show the whole stage");
    person.use_stage_tool("Zoom out", 1);
    assert!(is_at(&person, middle + (wheel - middle) / 1.5));
    person.use_stage_tool("Zoom out", 4);
    person.use_stage_tool("Zoom in", 5);
    assert!(person.all("Show the whole stage").is_empty(), "it is whole again");
    assert_eq!(person.file_text(), before);
}

#[test]
fn a_hidden_player_far_off_the_stage_is_found_and_dragged_back() {
    let mut person = Driver::with_centered_world(r#"{"name": "Car", "x": 1500, "visible": false}"#);
    person.click("Select Car");
    let (found, stage) = (person.ring().center(), person.find("Stage"));
    assert!(stage.contains_rect(person.ring()));
    let handle = person.find("Move").center();
    person.drag_between(handle, handle + (stage.center() - found));
    assert!(person.on_stage("Car").position.x < 1000.0);
    person.click("More for this player");
    person.click("Bring it to the middle");
    assert!(person.on_stage("Car").properties.visible);
    assert!(person.ring().center().distance(person.to_screen(0.0, 0.0)) < 0.5);
}

#[test]
fn a_player_in_a_turned_and_scaled_playfield_stays_under_the_pointer() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Pen", "kind": "playfield", "width": 400, "length": 400, "heading": 90,
            "scale_factor": 2, "origin_at_center": true}, {"name": "Car", "in": "Pen"}"#,
    );
    person.drag_between(person.to_screen(0.0, 0.0), person.to_screen(100.0, 0.0));
    assert_eq!(person.selected_name(), "Car");
    assert_eq!(person.on_stage("Car").position, Point::new(0.0, 50.0));
}
