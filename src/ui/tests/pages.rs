//! Links to pages, putting a page back, and parts bins.

use egui::Key;

use super::driver::Driver;
use crate::edit::tests::moment::Moment;

const BOOK: &str = r#"{"name": "Book", "kind": "book", "width": 500, "length": 400},
    {"name": "Hall", "kind": "playfield", "in": "Book", "x": 250, "y": 200, "width": 500, "length": 400},
    {"name": "Cave", "kind": "playfield", "in": "Book", "x": 250, "y": 200, "width": 500, "length": 400},
    {"name": "Door", "in": "Hall", "x": 150, "y": 200,
     "scripts": [{"name": "slide", "tiles": ["x += 9"]}]},
    {"name": "Door2", "sibling_of": "Door", "x": 350}"#;

#[test]
fn a_player_is_linked_to_a_page_and_its_sibling_to_another() {
    let mut person = Driver::with_centered_world(BOOK);
    for (x, page) in [(-100.0, "Hall"), (100.0, "Hall")] {
        person.click_at(person.to_screen(x, 0.0));
        person.click("Link to a page…");
        person.click_at(person.find_last(page).center());
    }
    let before = Moment::of(person.document());
    person.click("Leads to Hall");
    person.click_at(person.find_last("Cave").center());
    assert_eq!(person.script("Door", "link1"), ["go_to_page(Hall)"]);
    assert_eq!(person.script("Door2", "link2"), ["go_to_page(Cave)"]);
    person.click("Leads to Cave");
    person.click("Remove the link");
    person.undo_times(2);
    before.assert_is(person.document(), "undoing");

    person.click("Leads to Hall");
    person.click_at(person.find_last("Cave").center());
    person.press(Key::F9);
    for (x, claim) in [(-100.0, "Book.page_number == 1"), (100.0, "Book.page_number == 2")] {
        person.click_at(person.to_screen(x, 0.0));
        person.harness.run_steps(6);
        person.assert_true(claim);
    }
}

#[test]
fn the_bar_of_a_book_puts_its_page_back() {
    let mut person = Driver::with_centered_world(BOOK);
    person.run_typed("Door.slide()");
    person.run_typed("Door.copy()");
    person.assert_true("[Door.x, Hall.item_count] == [159, 3]");
    person.click_at(person.to_screen(0.0, 150.0));
    person.click("Put this page back as it was at the start");
    person.assert_true("[Door.x, Hall.item_count] == [150, 2]");
}

#[test]
fn a_parts_bin_hands_out_copies_in_the_editor_and_while_presenting() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Bin", "kind": "holder", "x": -100, "width": 200, "length": 80, "parts_bin": true},
           {"name": "Gate", "in": "Bin"}"#,
    );
    let before = Moment::of(person.document());
    person.drag_player((-172.0, 0.0), (-60.0, 0.0));
    before.assert_is(person.document(), "a drop back into the bin");
    person.drag_player((-172.0, 0.0), (200.0, 100.0));
    person
        .assert_true("[Bin.contents, Gate2.holder, Gate2.x, Gate2.y] == [[Gate], World, 200, 100]");
    person.undo();
    before.assert_is(person.document(), "undoing");

    person.press(Key::F9);
    person.drag_player((-172.0, 0.0), (200.0, 100.0));
    person.harness.run_steps(6);
    person.assert_true("[Bin.contents, round(player(\"Gate2\").x)] == [[Gate], 200]");
    assert_eq!(person.document().start.player_named("Gate2"), None);
}
