//! Starters in files.

use std::collections::BTreeSet;

use super::*;
use crate::model::Starter;

fn with_starter(starter: &str) -> String {
    edited(CAR, r#""seed": 1,"#, &format!(r#""starter": {starter},"#))
}

fn starter_of(document: &Document) -> &Starter {
    document.start.starter().unwrap()
}

#[test]
fn a_starter_written_by_hand_is_read_and_saved_stably() {
    let document = open(with_starter(
        r#"{"Original": true, "instructions": "Drive.\n\nThen stop.", "locked": ["Wheel"],
            "tiles": ["turn", "If", "<=", "forward", "turn"],
            "tests": [{"ticks": 1, "Title": "Moves", "expect": [{"tick": 1, "log": []}]}]}"#,
    ));
    let starter = starter_of(&document);
    assert!(starter.is_original);
    assert_eq!(starter.instructions, "Drive.\n\nThen stop.");
    assert_eq!(starter.tiles, Some(["<=", "forward", "if", "turn"].map(String::from).into()));
    assert_eq!(starter.locked, ["Wheel".into()].into());
    assert_eq!(starter.tests[0].title, "Moves");
    reopened(&document);
    assert_ne!(document.present.digest(), open(CAR).present.digest());
}

#[test]
fn no_list_of_tiles_differs_from_an_empty_one() {
    let tiles = |starter| starter_of(&reopened(&open(with_starter(starter)))).tiles.clone();
    assert_eq!(tiles("{}"), None);
    assert_eq!(tiles(r#"{"tiles": []}"#), Some(BTreeSet::new()));
}

#[test]
fn slips_in_a_starter_get_warnings_and_only_a_lock_on_nobody_is_dropped() {
    let (document, warnings) = open_with_warnings(with_starter(
        r#"{"tiles": ["forwrd"], "locked": ["Weel"], "tests": [{"title": "Short"}], "hint": 1}"#,
    ));
    let expected = [
        ["starter.tiles[0]", "did you mean “forward”"],
        ["starter.locked[0]", "did you mean “Wheel”"],
        ["starter.tests[0]", "ticks"],
        ["starter.hint", "unknown"],
    ];
    assert_eq!(warnings.len(), expected.len(), "{warnings:?}");
    for (warning, parts) in warnings.iter().zip(expected) {
        assert!(parts.iter().all(|part| warning.contains(part)), "{warning}");
    }
    let saved = write_project(&reopened(&document));
    assert!(["forwrd", "Short", "hint"].iter().all(|kept| saved.contains(kept)));
    assert!(!saved.contains("Weel"));
}

#[test]
fn no_two_tiles_share_a_permanent_name() {
    let names: Vec<_> = crate::syntax::tile_names().collect();
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
}
