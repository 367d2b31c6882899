//! Attaching a connector, and what edits of its players do to it.

use super::driver::Driver;
use crate::edit::tests::moment::Moment;

#[test]
fn an_end_is_dragged_onto_a_player_and_follows_it_through_drags_and_undo() {
    let mut person = Driver::with_centered_world(r#"{"name": "Car", "x": 200, "y": 200}"#);
    person.add("Connector");
    person.assert_true("[Connector.start_x, Connector.end_x, Connector.end_y] == [-90, 90, 0]");
    let before = Moment::of(person.document());
    let end = person.find("End: drag it onto a player").center();
    person.drag_between(end, person.to_screen(205.0, 195.0));
    person.assert_true("Connector.end_player == Car");

    person.click_at(person.to_screen(-300.0, -250.0));
    person.carry(person.to_screen(205.0, 205.0), person.to_screen(305.0, 5.0));
    person.settle();
    person.assert_true("[Connector.start_x, Connector.end_x, Connector.end_y] == [-90, 280, 0]");
    person.let_go(person.to_screen(305.0, 5.0));
    person.click("Reset");
    person.assert_true("Connector.end_x == 280");

    person.drag_player((0.0, 0.0), (0.0, -100.0));
    person.assert_true(
        "[Connector.end_player, Connector.end_x, Connector.end_y] == [nobody, 280, -100]",
    );
    person.undo_times(4);
    before.assert_is(person.document(), "undoing the drags");
}
