//! Dropping players into containers, and embedding one in another.

use egui::accesskit::Toggled;
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;
use crate::base::Point;
use crate::edit::tests::moment::Moment;
use crate::scene;
use crate::ui::kit::tokens::LANDING_GLOW;

impl Driver {
    pub(super) fn drag_player(&mut self, (x, y): (f64, f64), (to_x, to_y): (f64, f64)) {
        self.drag_between(self.to_screen(x, y), self.to_screen(to_x, to_y));
    }

    #[track_caller]
    fn assert_is_at(&self, name: &str, x: f64, y: f64) {
        let at = scene::stage_position(self.world(), self.world().player_named(name).unwrap());
        assert!((at - Point::new(x, y)).length() < 1e-6, "{name} is at {at:?}");
    }

    fn highlights_a_container(&self) -> bool {
        let is_lit = |it: &egui::epaint::ClippedShape| matches!(&it.shape, egui::Shape::Path(it) if it.fill == LANDING_GLOW);
        self.harness.output().shapes.iter().any(is_lit)
    }
}

#[test]
fn a_player_goes_into_a_playfield_and_out_again_and_looks_the_same() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "x": -300},
           {"name": "Pen", "kind": "playfield", "width": 200, "length": 200, "heading": 90, "scale_factor": 2},
           {"name": "Shut", "kind": "playfield", "x": 300, "width": 99, "length": 99, "accepts_drops": false}"#,
    );
    let before = Moment::of(person.document());
    person.carry(person.to_screen(-300.0, 0.0), person.to_screen(300.0, 0.0));
    assert!(!person.highlights_a_container());
    person.move_to(person.to_screen(20.0, 40.0));
    assert!(person.highlights_a_container());
    person.let_go(person.to_screen(20.0, 40.0));
    person.click("Reset");
    person.assert_true("Car.holder == Pen and Car.heading == -90 and Car.width == 20");
    person.assert_is_at("Car", 20.0, 40.0);

    person.drag_player((20.0, 40.0), (300.0, 0.0));
    person.assert_true("Car.holder == World and Car.heading == 0 and Car.width == 40");
    person.assert_is_at("Car", 300.0, 0.0);
    person.undo_times(3);
    assert!(!person.can_undo());
    before.assert_is(person.document(), "undoing both");
}

#[test]
fn a_holder_takes_a_player_at_the_pointer_and_closes_its_row_when_one_leaves() {
    // The row starts at x = -200, with gaps of 8 between players that are 40 wide.
    let mut person = Driver::with_centered_world(
        r#"{"name": "Row", "kind": "holder", "width": 400, "length": 80},
           {"name": "A", "in": "Row"}, {"name": "B", "in": "Row"}, {"name": "C", "y": 200}"#,
    );
    let before = Moment::of(person.document());
    person.drag_player((0.0, 200.0), (-148.0, 10.0));
    person.assert_true("Row.contents == [A, C, B]");
    person.assert_is_at("B", -76.0, 0.0);
    person.drag_player((-124.0, 0.0), (100.0, 0.0));
    person.assert_true("Row.contents == [A, B, C]");
    person.click_at(person.to_screen(300.0, 250.0));
    person.drag_player((-172.0, 0.0), (0.0, -200.0));
    person.assert_true("Row.contents == [B, C] and B.left == 8 and A.y == -200");
    person.undo_times(3);
    before.assert_is(person.document(), "undoing all three");
}

#[test]
fn an_embedded_player_stays_on_its_carrier_until_it_is_taken_out() {
    let mut person =
        Driver::with_centered_world(r#"{"name": "Ship"}, {"name": "Flame", "x": 100, "y": -40}"#);
    // The ship is not where it starts, and the flame must belong on it in both places.
    person.run_typed("Ship.x = 100");
    person.click("Select Flame");
    person.click("More for this player");
    person.click("Embed in…");
    person.click("In Ship");
    person.click("Reset");
    person.assert_is_at("Flame", 0.0, -40.0);

    person.drag_player((0.0, -40.0), (-200.0, -40.0));
    person.assert_is_at("Ship", -200.0, 0.0);
    person.click_at(person.to_screen(300.0, 250.0));
    person.click_at(person.to_screen(-200.0, -40.0));
    person.click("More for this player");
    person.click("Take out of Ship");
    person.click("Type a line to run it, such as World.timer = 0");
    person.enter("Ship.turn(90)");
    person.assert_is_at("Flame", -200.0, -40.0);
    person.click("Undo");
    person.assert_true("Flame.holder == Ship and Flame.heading == 90");
    person.assert_is_at("Flame", -240.0, 0.0);
}

#[test]
fn a_row_makes_room_for_a_duplicate_and_closes_over_a_deleted_player() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Row", "kind": "holder", "width": 400, "length": 80},
           {"name": "A", "in": "Row"}, {"name": "B", "in": "Row"}"#,
    );
    let before = Moment::of(person.document());
    person.click("Select A");
    person.click("Duplicate, with its own scripts");
    person.assert_is_at("A2", -76.0, 0.0);
    person.click("Select A");
    person.click("Delete this player");
    person.assert_true("Row.contents == [B, A2] and B.left == 8 and A2.left == 56");
    person.undo_times(2);
    before.assert_is(person.document(), "undoing both");
}

#[test]
fn a_holder_grows_round_its_row_and_lays_it_out_again_when_a_player_changes() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Row", "kind": "holder", "width": 110, "length": 60},
           {"name": "A", "kind": "rectangle", "in": "Row"}, {"name": "B", "in": "Row"},
           {"name": "C", "y": 200}"#,
    );
    let before = Moment::of(person.document());
    person.drag_player((0.0, 200.0), (50.0, 0.0));
    person.assert_true("Row.width == 4 * 8 + 3 * 40 and Row.length == 60 and C.left == 104");

    // The present row now differs from the one that Reset goes back to.
    person.run_typed("Row.include(A)");
    person.click("Select B");
    let handle = person.find("Resize").center();
    person.drag_between(handle, handle + egui::vec2(50.0, 50.0));
    person.assert_true("B.width > 50 and Row.length >= B.length + 16");
    person.assert_true("B.left == 8 and C.left == B.right + 8 and A.right + 8 <= Row.width");
    person.click("Reset");
    person.assert_true("A.left == 8 and B.left == 56 and C.left == B.right + 8");
    person.undo_times(3);
    person.click("Reset");
    before.assert_is(person.document(), "undoing both edits");
}

#[test]
fn a_playfields_menu_shows_which_of_its_switches_are_on() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Box", "kind": "playfield", "clips_contents": true}"#,
    );
    let switches = |person: &mut Driver| {
        person.click("Menu of Box");
        ["Cut off what sticks out", "Parts bin: hand out copies"]
            .map(|name| person.harness.get_by_label(name).accesskit_node().toggled())
    };
    person.click("Select Box");
    assert_eq!(switches(&mut person), [Some(Toggled::True), Some(Toggled::False)]);
    person.click("Parts bin: hand out copies");
    assert_eq!(switches(&mut person), [Some(Toggled::True); 2]);
}
