//! Every language has a wording for all that English has, and uses the same variables in it.

use std::collections::{BTreeMap, BTreeSet};

use super::sources::files;
use super::wordings::{wordings, wordings_in};
use crate::present::wording::{Phrase, wording};
use crate::present::{Language, say_key, tr};
use crate::tiles;

type Wordings = BTreeMap<String, BTreeSet<String>>;

fn differences(english: &Wordings, other: &Wordings) -> Vec<String> {
    let keys: BTreeSet<_> = english.keys().chain(other.keys()).collect();
    let difference = |key: &String| match (english.get(key), other.get(key)) {
        (None, _) => Some(format!("{key} is surplus")),
        (_, None) => Some(format!("{key} is missing")),
        (Some(wanted), Some(used)) => {
            (used != wanted).then(|| format!("{key} uses {used:?}, not {wanted:?}"))
        }
    };
    keys.into_iter().filter_map(difference).collect()
}

#[test]
fn every_language_has_the_keys_and_variables_of_english() {
    let untranslated = wordings_in(Language::ENGLISH, "untranslated.ftl");
    let mut english = wordings(Language::ENGLISH);
    english.retain(|key, _| !untranslated.contains_key(key));
    let mut found = Vec::new();
    for language in Language::all().skip(1) {
        let differences = differences(&english, &wordings(language));
        found.extend(differences.iter().map(|it| format!("{}: {it}", language.code())));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_difference_is_found() {
    let of = |rows: [(&str, &str); 3]| {
        rows.map(|(key, name)| (key.to_owned(), [name.to_owned()].into())).into()
    };
    let english = of([("same", "a"), ("tile", "a"), ("tile.help", "a")]);
    let other = of([("same", "a"), ("tile", "b"), ("x", "a")]);
    assert_eq!(
        differences(&english, &other),
        [r#"tile uses {"b"}, not {"a"}"#, "tile.help is missing", "x is surplus"]
    );
}

#[test]
fn every_folder_is_a_language_on_offer() {
    for (path, _) in files("assets/locales", ".ftl") {
        let folder = path.split('/').next().unwrap();
        assert!(Language::all().any(|it| it.code() == folder), "add {folder} to LANGUAGES");
    }
}

/// A slot that is there twice, or is written onto the player's name, has the right variables too.
#[test]
fn every_tile_has_each_of_its_places_once() {
    let places = |key: &str| {
        let place = |phrase| match phrase {
            Phrase::Words(_) => None,
            Phrase::Receiver { .. } => Some("me".to_owned()),
            Phrase::Slot(index) => Some(index.to_string()),
        };
        let mut places: Vec<_> = wording(key).into_iter().filter_map(place).collect();
        places.sort();
        places
    };
    let is_tile = |key: &String| key.starts_with("tile-") || key.starts_with("construct-");
    for key in wordings(Language::ENGLISH).into_keys().filter(is_tile) {
        let english = places(&key);
        for language in Language::all() {
            let _speaking = language.speak_for_now();
            assert_eq!(places(&key), english, "{}: {key}", language.code());
        }
    }
}

#[test]
fn every_choice_of_a_tile_has_a_label() {
    let choices = tiles::all().flat_map(|(_, tile)| tile.choices);
    // The keys of letters and digits need none.
    for choice in choices.filter(|it| it.len() > 1) {
        assert!(say_key(&format!("word-{choice}"), &[]).is_some(), "word-{choice} is missing");
    }
}

#[test]
fn a_key_that_a_language_lacks_is_said_in_english() {
    let _german = Language::of_locale("de-CH").unwrap().speak_for_now();
    assert_eq!(tr!("language"), "Sprache");
    assert_eq!(tr!("test-summary", passed = 2_u32, failed = 0_u32), "2 passed, 0 failed");
}
