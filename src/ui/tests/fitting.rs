//! Every language fits the room that the window has for it.

use std::collections::BTreeSet;

use egui::{Key, Shape, vec2};

use super::driver::Driver;
use crate::present::{Language, tr};

impl Driver {
    /// What is on show and ends in an ellipsis for lack of room, in each language in turn.
    fn cut_texts(&mut self) -> BTreeSet<String> {
        let mut cut = BTreeSet::new();
        for language in Language::all() {
            let _speaking = language.set_scoped();
            self.harness.step();
            cut.extend(self.harness.output().shapes.iter().filter_map(|it| match &it.shape {
                Shape::Text(text) if text.galley.elided => Some(text.galley.text().to_owned()),
                _ => None,
            }));
            // A project's title can be of any length.
            cut.remove(&tr!("untitled"));
        }
        self.harness.step();
        cut
    }
}

/// Clicks each of these in a window of that size, and finds nothing cut off.
fn assert_fits([width, height]: [f32; 2], clicks: &[&str]) {
    let mut person = Driver::with_players(r#"{"name": "Car", "scripts": [{"name": "go"}]}"#);
    person.harness.set_size(vec2(width, height));
    person.settle();
    let mut cut = person.cut_texts();
    for name in clicks {
        person.click(name);
        cut.extend(person.cut_texts());
        person.press(Key::Escape);
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn no_words_are_cut_off_in_the_usual_window() {
    assert_fits([1366.0, 900.0], &["Inside a tick tab", "Add a player", "Paint a new player"]);
}

#[test]
fn no_words_are_cut_off_on_a_small_laptop() {
    assert_fits(
        [1024.0, 600.0],
        &["Sound", "Plots tab", "New script for Car", "Help", "Examples and recent projects"],
    );
}

#[test]
fn no_words_are_cut_off_on_an_upright_tablet() {
    assert_fits(
        [600.0, 950.0],
        &["Console tab", "Zoom and fence", "Add a player", "Paint a new player"],
    );
}
