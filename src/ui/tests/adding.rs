//! The Add panel, and the book that it gives.

use std::collections::BTreeSet;

use super::driver::Driver;
use crate::edit::tests::moment::Moment;
use crate::model::Kind;
use crate::present::wording::word_for;
use crate::ui::art::STOCK;

impl Driver {
    pub(super) fn add(&mut self, thing: &str) {
        self.click("Add a player");
        self.click(thing);
    }
}

#[test]
fn every_stock_picture_is_named_drawn_and_in_sight() {
    let mut person = Driver::with_cast(r#"{"name": "Dot"}"#);
    person.click("Add a player");
    let (window, mut names) = (person.harness.ctx.content_rect(), BTreeSet::new());
    for stock in STOCK.iter().flat_map(|(_, group)| *group) {
        let name = word_for("stock", stock.word);
        assert!(window.contains_rect(person.find(&name)), "{name}");
        assert!(stock.bitmap().unwrap().texels().iter().any(|it| it.alpha == 255), "{name}");
        assert!(name.starts_with(char::is_uppercase) && names.insert(name));
    }
    assert!(names.len() >= 32 && window.contains_rect(person.find("Picture from a file…")));
}

#[test]
fn each_kind_is_added_on_the_stage_saved_and_undone() {
    let mut person = Driver::with_cast(r#"{"name": "Dot"}"#);
    let before = Moment::of(person.document());
    person.click("Select Dot");
    person.add("Watcher");
    person.click("Watch Dot’s heading");
    assert_eq!(person.on_stage("Watcher").kind, Kind::Watcher);
    let labels = "Rectangle,Ellipse,Polygon,Star shape,Sector,Text,Button,Slider,Joystick,Grid,Playfield,Holder,Book";
    for label in labels.split(',') {
        person.add(label);
        let name = person.selected_name().to_owned();
        assert_eq!(person.on_stage(&name).kind.word(), label.replace(" shape", "").to_lowercase());
        person.assert_true(&format!("not {name}.obtrudes"));
    }
    Moment::of_sound(person.document());
    (0..14).for_each(|_| person.take_back());
    before.assert_is(person.document(), "undoing them all");
}

#[test]
fn a_books_pages_are_turned_added_and_deleted_and_its_buttons_work_on_each() {
    let mut person = Driver::with_cast(r#"{"name": "Dot", "x": 350, "y": 250}"#);
    person.add("Book");
    let fresh = Moment::of(person.document());
    person.click("Add a page after this one");
    person.assert_true("Book.contents == [Page1, Page3, Page2] and Book.page_number == 2");
    person.pull(person.screen(350.0, 250.0), person.screen(0.0, 50.0));
    person.add("Cat");
    person.assert_true("Dot.holder == Page3 and Cat.holder == Page3");

    person.click("Select Book");
    person.click("Previous page");
    person.click("Previous page");
    person.assert_sees("Page 3 of 3");
    person.click("Delete this page");
    person.assert_true("Book.contents == [Page1, Page3] and Book.page_number == 2");
    Moment::of_sound(person.document());
    (0..6).for_each(|_| person.take_back());
    fresh.assert_is(person.document(), "undoing it all");

    person.click("Add a page after this one");
    person.click("Reset");
    for page in [2, 3, 1] {
        // The book is 480 by 360, and Next is in its bottom right corner.
        person.click_at(person.screen(185.0, -148.0));
        person.harness.run_steps(12);
        person.assert_true(&format!("Book.page_number == {page}"));
    }
}
