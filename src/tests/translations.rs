//! Every language has a wording for all that English has, and uses the same variables in it.

use std::collections::{BTreeMap, BTreeSet};

use crate::present::wording::{Phrase, wording};
use crate::present::{Language, say_key, tr};
use crate::tiles;

/// The language, file, key and variables of every wording in `assets/locales`.
const ALL_KEYS: &[(&str, &str, &str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/all_keys.rs"));

/// The variables that each key's wording uses. An attribute is `key.attribute`.
type Wordings = BTreeMap<&'static str, &'static [&'static str]>;

/// What a language defines, apart from the words that are never translated.
pub(crate) fn wordings(language: Language) -> Wordings {
    let is_wanted = |code, file| {
        code == language.code() && (language != Language::ENGLISH || file != "untranslated.ftl")
    };
    let rows = ALL_KEYS.iter().filter(|&&(code, file, ..)| is_wanted(code, file));
    rows.map(|&(_, _, key, variables)| (key, variables)).collect()
}

fn differences(english: &Wordings, other: &Wordings) -> Vec<String> {
    let keys: BTreeSet<_> = english.keys().chain(other.keys()).collect();
    let difference = |key: &&str| match (english.get(key), other.get(key)) {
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
    let english = wordings(Language::ENGLISH);
    let mut found = Vec::new();
    for language in Language::all().skip(1) {
        let differences = differences(&english, &wordings(language));
        found.extend(differences.iter().map(|line| format!("{}: {line}", language.code())));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_difference_is_found() {
    let (a, b): (&[_], &[_]) = (&["a"], &["b"]);
    let english = [("same", a), ("tile", a), ("tile.help", a)].into();
    let other = [("same", a), ("tile", b), ("x", a)].into();
    assert_eq!(
        differences(&english, &other),
        [r#"tile uses ["b"], not ["a"]"#, "tile.help is missing", "x is surplus"]
    );
}

#[test]
fn every_folder_is_a_language_on_offer() {
    for &(folder, ..) in ALL_KEYS {
        assert!(
            Language::all().any(|language| language.code() == folder),
            "add {folder} to LANGUAGES"
        );
    }
}

/// Comparing variables misses a slot that appears twice, or that is joined to the player's name.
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
    let is_tile =
        |key: &&str| ["tile-", "backdrop-tile-", "construct-"].iter().any(|it| key.starts_with(it));
    for key in wordings(Language::ENGLISH).into_keys().filter(is_tile) {
        let english = places(key);
        for language in Language::all() {
            let _speaking = language.set_scoped();
            assert_eq!(places(key), english, "{}: {key}", language.code());
        }
    }
}

#[test]
fn every_tile_has_its_slots_in_its_wording_and_a_help() {
    let wordings = wordings(Language::ENGLISH);
    for (_, tile) in tiles::all() {
        let key = format!("tile-{}", tile.name);
        let used = wordings.get(&*key).unwrap_or_else(|| panic!("{key} has no wording"));
        let slots: Vec<_> = used.iter().copied().filter(|&name| name != "me").collect();
        let count = if tile.repeats_last_slot { 1 } else { tile.slots.len() };
        assert_eq!(slots, ["a", "b", "c", "d"][..count], "{key}");
        assert!(wordings.contains_key(&*format!("{key}.help")), "{key} has no help");
    }
}

#[test]
fn every_choice_of_a_tile_has_a_label() {
    let choices = tiles::all().flat_map(|(_, tile)| tile.choices);
    // The keys of letters and digits need none.
    for choice in choices.filter(|choice| choice.len() > 1) {
        assert!(say_key(&format!("word-{choice}"), &[]).is_some(), "word-{choice} is missing");
    }
}

#[test]
fn a_key_that_a_language_lacks_is_said_in_english() {
    let _german = Language::of_locale("de-CH").unwrap().set_scoped();
    assert_eq!(tr!("language"), "Sprache");
    assert_eq!(tr!("test-summary", passed = 2_u32, failed = 0_u32), "2 passed, 0 failed");
}
