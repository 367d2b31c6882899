//! The Add panel, and the book that it gives.

use std::collections::BTreeSet;

use egui::vec2;

use super::driver::Driver;
use super::importing::file;
use crate::base::{Bitmap, Color, Point};
use crate::edit::tests::moment::Moment;
use crate::format::png_bytes;
use crate::model::Kind;
use crate::present::wording::word_for;
use crate::scene;
use crate::ui::kit::stock::{BACKDROPS, STOCK, StockPicture};

impl Driver {
    pub(super) fn add(&mut self, thing: &str) {
        self.click("Add a player");
        self.click(thing);
    }
}

#[test]
fn every_stock_picture_is_named_drawn_and_in_sight() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot"}"#);
    person.harness.set_size(vec2(1366.0, 650.0));
    person.settle();
    person.click("Add a player");
    let (window, mut names) = (person.harness.ctx.content_rect(), BTreeSet::new());
    for stock in STOCK.iter().flat_map(|(_, group)| *group) {
        let name = word_for("stock", stock.word);
        assert!(window.contains_rect(person.find(&name)), "{name}");
        assert!(is_drawn(stock), "{name}");
        assert!(name.starts_with(char::is_uppercase) && names.insert(name));
    }
    assert!(names.len() >= 32 && window.contains_rect(person.find("Picture from a file…")));
    assert!(person.find("Book").bottom() <= person.find("Picture from a file…").top());
    person.click("Choose a backdrop…");
    for backdrop in BACKDROPS {
        let name = word_for("stock", backdrop.word);
        assert!(window.contains_rect(person.find(&name)) && is_drawn(backdrop), "{name}");
        assert!(name.starts_with(char::is_uppercase) && names.insert(name));
    }
}

/// Whether it has poses, all of one size and none of them blank.
fn is_drawn(stock: &StockPicture) -> bool {
    let size_if_drawn = |pose: Bitmap| {
        pose.texels().iter().any(|it| it.alpha > 128).then_some([pose.width(), pose.height()])
    };
    let sizes: BTreeSet<_> = stock.bitmaps(0.25).map(size_if_drawn).collect();
    sizes.len() == 1 && !sizes.contains(&None)
}

#[test]
fn each_kind_is_added_on_the_stage_saved_and_undone() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot"}"#);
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
    Moment::of_round_tripped(person.document());
    person.undo_times(14);
    before.assert_is(person.document(), "undoing them all");
}

#[test]
fn a_books_pages_are_turned_added_and_deleted_and_its_buttons_work_on_each() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "x": 350, "y": 250}"#);
    person.add("Book");
    let fresh = Moment::of(person.document());
    person.click("Add a page after this one");
    person.assert_true("Book.contents == [Page1, Page3, Page2] and Book.page_number == 2");
    person.drag_between(person.to_screen(350.0, 250.0), person.to_screen(0.0, 50.0));
    person.add("Cat");
    person.assert_true("Dot.holder == Page3 and Cat.holder == Page3");

    person.click("Select Book");
    person.click("Previous page");
    person.click("Previous page");
    person.assert_sees("Page 3 of 3");
    person.click_each(&["Delete this page", "Delete Page2 and everything on it"]);
    person.assert_true("Book.contents == [Page1, Page3] and Book.page_number == 2");
    Moment::of_round_tripped(person.document());
    person.undo_times(6);
    fresh.assert_is(person.document(), "undoing it all");

    person.click("Add a page after this one");
    person.click("Reset");
    for page in [2, 3, 1] {
        // The book is 480 by 360, and Next is in its bottom right corner.
        person.click_at(person.to_screen(185.0, -148.0));
        person.harness.run_steps(12);
        person.assert_true(&format!("Book.page_number == {page}"));
    }
}

/// Page1 is open. Owl is on Page3.
fn with_three_pages() -> Driver {
    Driver::with_centered_world(
        r#"{"name": "Book", "kind": "book", "width": 500, "length": 400, "origin_at_center": true},
           {"name": "Page1", "kind": "playfield", "in": "Book", "width": 500, "length": 400},
           {"name": "Page2", "kind": "playfield", "in": "Book", "width": 500, "length": 400},
           {"name": "Page3", "kind": "playfield", "in": "Book", "width": 500, "length": 400},
           {"name": "Owl", "in": "Page3", "x": 300, "y": 99, "scripts": [{"name": "hoot"}]}"#,
    )
}

#[test]
fn selecting_a_page_or_something_on_it_opens_that_page_and_is_no_edit() {
    let mut person = with_three_pages();
    for (chip, page) in [("Page2", 2), ("Owl", 3), ("Book", 3), ("Page1", 1), ("Page3", 3)] {
        person.click(&format!("Select {chip}"));
        person.assert_true(&format!("Book.page_number == {page}"));
    }
    assert!(!person.can_undo());
    person.click("Reset");
    person.assert_true("Book.page_number == 1");
}

#[test]
fn the_page_that_is_deleted_is_the_selected_one_and_only_after_a_question() {
    let mut person = with_three_pages();
    person.click("Select Page3");
    person.run_typed("Book.page_number = 1");
    person.click_each(&["Delete this page", "Cancel"]);
    person.assert_true("Book.page_count == 3");
    person.click_each(&["Delete this page", "Delete Page3 and everything on it"]);
    person.assert_true("Book.contents == [Page1, Page2] and Book.page_number == 2");
}

#[test]
fn a_books_bar_leaves_its_buttons_free_in_a_low_window() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "x": 350, "y": 250}"#);
    person.harness.set_size(vec2(1366.0, 650.0));
    person.settle();
    person.add("Book");
    let bar = person.find("Previous page").union(person.find("Delete this page"));
    // The book is 480 by 360, and its buttons are 40 high and 12 from its bottom edge.
    let buttons =
        egui::Rect::from_two_pos(person.to_screen(-240.0, -168.0), person.to_screen(240.0, -128.0));
    assert!(!bar.intersects(buttons), "{bar:?} lies over {buttons:?}");
}

#[test]
fn a_painting_or_a_button_that_is_made_on_a_page_belongs_to_it() {
    let mut person = with_three_pages();
    person.click_each(&["Select Owl", "Menu of Owl hoot", "Put a button on the stage"]);
    person.click("Paint a new player");
    person.drag_between(person.to_screen(0.0, 0.0), person.to_screen(40.0, 40.0));
    person.click("Keep");
    person.click("Reset");
    person.assert_true("Button.holder == Page3 and Sketch.holder == Page3");
}

#[test]
fn a_background_that_is_given_to_a_book_is_seen() {
    let (folder, green) = (tempfile::tempdir().unwrap(), Color::opaque(0x00ff00));
    let path = file(&folder, "grass.png", png_bytes(&Bitmap::from_fn(8, 6, |_, _| green)));
    let give_background = |person: &mut Driver| {
        person.click_each(&["Select Book", "Menu of Book", "Background from a file…"]);
        person.enter(path.to_str().unwrap());
    };
    let seen = |person: &Driver| scene::color_at(person.world(), Point::new(0.0, 50.0));

    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "x": 350, "y": 250}"#);
    person.add("Book");
    give_background(&mut person);
    for turn in ["Next page", "Add a page after this one", "Next page"] {
        person.click(turn);
        assert_eq!(seen(&person), green, "after {turn}");
    }

    // These pages have a colour of their own, which would hide it.
    let mut person = with_three_pages();
    give_background(&mut person);
    assert_eq!(seen(&person), green);
}

#[test]
fn a_book_that_holds_a_locked_player_can_still_be_read() {
    let mut pupil = Driver::with_project(
        r#"{"ticktoys": 1, "starter": {"locked": ["Page2"]}, "players": [{"name": "World"},
            {"name": "Book", "kind": "book", "x": 400, "y": 300},
            {"name": "Page1", "kind": "playfield", "in": "Book"},
            {"name": "Page2", "kind": "playfield", "in": "Book"}]}"#,
    );
    pupil.click_each(&["Select Book", "Next page"]);
    pupil.assert_true("Book.page_number == 2");
}

#[test]
fn a_book_that_has_lost_every_page_gets_back_and_next_again() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Book", "kind": "book", "width": 480, "length": 360}"#,
    );
    person.click("Select Book");
    person.click_times("Add a page after this one", 2);
    person.assert_true("Page1.item_count == 2 and Page2.item_count == 2 and Book.page_number == 2");
    person.click_at(person.to_screen(-185.0, -148.0));
    person.harness.run_steps(12);
    person.assert_true("Book.page_number == 1");
}

#[test]
fn a_new_text_or_button_asks_for_its_words_and_stays_within_its_page() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "x": 350, "y": 250}"#);
    person.add("Book");
    person.add("Button");
    person.enter("Feed the frog");
    person.add("Text");
    person.assert_true("Text.holder == Page1 and not Text.obtrudes");
    person.type_text("The end");
    person.click("Done");
    person.assert_true(r#"Button.characters == "Feed the frog" and Text.characters == "The end""#);
}

#[test]
fn a_new_picture_keeps_clear_of_words() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Story", "kind": "text", "width": 420, "length": 70}"#,
    );
    person.add("Puppy");
    let world = person.world();
    let [story, puppy] =
        ["Story", "Puppy"].map(|name| scene::bounds(world, world.player_named(name).unwrap()));
    assert!(!story.intersects(puppy));
}
