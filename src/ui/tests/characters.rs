//! Side-on characters, the fence, and a character's own sound.

use super::driver::Driver;
use crate::base::{Color, Point};
use crate::edit::tests::moment::Moment;
use crate::scene;

fn new_project_with(stock: &str) -> Driver {
    let mut person = Driver::start();
    person.click_each(&["New project", "Add a player", stock]);
    person
}

impl Driver {
    /// Where a player's picture has its right and its top, on the stage.
    fn axes_of(&self, name: &str) -> [Point; 2] {
        let id = self.world().player_named(name).unwrap();
        let placed = scene::stage_from_body(self.world(), id);
        [placed.x_axis, placed.y_axis]
    }
}

const AS_DRAWN: [Point; 2] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
const MIRRORED: [Point; 2] = [Point::new(-1.0, 0.0), Point::new(0.0, 1.0)];

#[test]
fn a_stock_animal_walks_right_turns_round_upright_and_has_its_sound() {
    let mut person = new_project_with("Dog");
    person.run_typed("Dog.forward(30)");
    assert_eq!(person.on_stage("Dog").position, Point::new(430.0, 300.0));
    assert_eq!(person.axes_of("Dog"), AS_DRAWN);
    person.run_typed("Dog.turn(160)");
    assert_eq!(person.axes_of("Dog"), MIRRORED);
    person.save_and_open();
    person.click("Select Dog");
    person.assert_sees("Dog make sound bark");
}

#[test]
fn a_player_walks_off_a_new_stage_until_the_fence_is_switched_on() {
    let mut person = new_project_with("Dog");
    let walk = |person: &mut Driver| {
        person.click("Reset");
        for _ in 0..2 {
            person.run_typed("Dog.forward(400)");
        }
    };
    walk(&mut person);
    person.assert_true("Dog.x == 1200");
    person.use_stage_tool("Fence: keep players from walking off", 1);
    walk(&mut person);
    person.assert_true("Dog.x == 400");
}

#[test]
fn a_drawing_walks_the_way_that_it_is_said_to_face() {
    for (answer, step) in [
        ("It faces left, and stays upright", Point::new(-5.0, 0.0)),
        ("It faces right, and stays upright", Point::new(5.0, 0.0)),
    ] {
        let mut person = Driver::with_project(
            r#"{"ticktoys": 1, "players": [{"name": "World", "width": 200, "length": 150}]}"#,
        );
        person.paint_a_box();
        person.click_each(&[answer, "Keep"]);
        let start = person.on_stage("Sketch").position;
        assert_eq!(person.axes_of("Sketch"), AS_DRAWN);
        assert_eq!(
            scene::color_at(person.world(), Point::new(39.0, 50.0)),
            Color::opaque(0xe8352b)
        );
        person.run_typed("Sketch.forward(5)");
        assert_eq!(person.on_stage("Sketch").position, start + step);
        person.run_typed("Sketch.turn(180)");
        assert_eq!(person.axes_of("Sketch"), MIRRORED);
    }
}

#[test]
fn the_facing_of_a_sketch_is_changed_without_painting_and_undone() {
    let mut person = new_project_with("Dog");
    let (before, pictures) =
        (Moment::of(person.document()), person.world().definitions().pictures.clone());
    person.click_each(&["Repaint", "It faces up, and turns as it goes", "Keep"]);
    person.assert_true("[Dog.heading, Dog.rotation_style] == [0, \"rotate\"]");
    assert_eq!(person.axes_of("Dog"), AS_DRAWN);
    assert!(person.world().definitions().pictures == pictures);
    person.undo();
    before.assert_is(person.document(), "undoing the change of facing");
}
