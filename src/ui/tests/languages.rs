//! The window in each language, and the files that it writes.
#![allow(clippy::disallowed_methods, reason = "these tests work with real files")]

use std::fs;

use egui::vec2;

use super::driver::Driver;
use crate::edit::Fragment;
use crate::present::layout::sentence;
use crate::present::{Language, palette, tr};
use crate::syntax::{self, Scope};
use crate::ui::shell::app::Desktop;

fn language(code: &str) -> Language {
    Language::of_locale(code).unwrap()
}

impl Driver {
    fn choose_language(&mut self, label: &str) {
        self.click(&tr!("view"));
        self.click(&tr!("language"));
        self.click(label);
    }

    /// How the Car's tile with that script text reads now.
    fn words_of(&self, text: &str) -> String {
        let car = self.world().player_named("Car").unwrap();
        let scope = Scope::of_player(self.world(), car);
        let value = syntax::read_value(&scope, text).unwrap();
        sentence(scope, car, &Fragment::Value(value))
    }
}

#[test]
fn a_chosen_language_reaches_tiles_and_the_trace_at_once() {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "scripts": [{"name": "s", "status": "ticking", "tiles": ["forward(5)"]}]}"#,
    );
    person.click("Trace tab");
    person.click("Step");
    let ran = || tr!("story-ran-ticker", script = "Car s");
    let english = [(person.words_of("forward(5)"), 2), (ran(), 1)];
    for (words, count) in &english {
        assert_eq!(person.all(words).len(), *count);
    }

    person.choose_language("Deutsch");
    for (words, _) in &english {
        assert_eq!(person.all(words), [], "{words}");
    }
    assert_eq!(person.all(&person.words_of("forward(5)")).len(), 2, "in the viewer and the script");
    assert_eq!(person.all(&ran()).len(), 1);
    assert!(!person.project().has_unsaved_work());
}

#[test]
fn the_window_follows_the_system_until_a_choice_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let preferences_file = Some(folder.path().join("preferences.json"));
        let desktop = Desktop { preferences_file, language: language("es"), ..Desktop::default() };
        let mut person = Driver::start_on(desktop);
        person.click(&tr!("new-project"));
        person
    };
    let mut person = start();
    assert_eq!(Language::current(), language("es"));
    person.choose_language("Deutsch");

    Language::ENGLISH.set_current();
    let mut person = start();
    assert_eq!(Language::current(), language("de"));
    person.choose_language("Wie dieser Computer");
    assert_eq!(Language::current(), language("es"));
}

/// A project, its plot as CSV and its run as a test, as a person makes them in that language.
fn files_made_in(language: Language) -> [String; 3] {
    let mut person = Driver::start_on(Desktop { language, ..Desktop::default() });
    person.click(&tr!("new-project"));
    for thing in [tr!("kind-button"), tr!("kind-book"), tr!("stock-car")] {
        person.click(&tr!("add-player"));
        person.click(&thing);
    }
    let (forward, x) = (person.words_of("forward(5)"), person.words_of("x"));
    person.drag(person.find(&forward), person.find(&tr!("empty-space", name = "Car")).center());
    person.drag(
        person.find(&person.words_of("turn(5)")),
        person.find_last(&forward).center_bottom() + vec2(0.0, 4.0),
    );
    assert_eq!(person.script("Car", "script1"), ["forward(5)", "turn(5)"]);
    person.click(&tr!("viewer-watch", tile = x.as_str()));
    person.click(&tr!("plot-it", tile = x));
    person.click(&tr!("step"));

    let folder = tempfile::tempdir().unwrap();
    let save = |person: &mut Driver, clicks: &[String], name: &str| {
        let file = folder.path().join(name);
        for name in clicks {
            person.click_at(person.find_last(name).center());
        }
        person.enter(file.to_str().unwrap());
        fs::read_to_string(file).unwrap()
    };
    [
        save(&mut person, &[tr!("save")], "p.json"),
        save(&mut person, &[tr!("plot-menu", name = "Plot"), tr!("plot-export")], "p.csv"),
        save(
            &mut person,
            &[tr!("tests"), tr!("test-save"), tr!("test-choose-save")],
            "p.test.json",
        ),
    ]
}

#[test]
fn the_same_gestures_make_the_same_files_in_every_language() {
    let english = files_made_in(Language::ENGLISH);
    assert!(["World", "Watcher", "Page1", "pressed"].iter().all(|it| english[0].contains(it)));
    assert!(english[1].starts_with("\u{feff}tick,Car’s x\n"), "{}", english[1]);
    for language in Language::all().skip(1) {
        assert_eq!(files_made_in(language), english, "{}", language.code());
    }
}

#[test]
fn a_tile_is_found_by_its_wording_without_accents_and_by_its_english_name() {
    let person = Driver::with_players(r#"{"name": "Car"}"#);
    let (world, _spanish) = (person.world(), language("es").set_scoped());
    let car = world.player_named("Car").unwrap();
    for query in ["raíz", "RAIZ", "sqrt"] {
        let first = palette::search(world, car, query).remove(0).fragment;
        assert!(sentence(Scope::of_player(world, car), car, &first).contains("raíz"), "{query}");
    }
}
