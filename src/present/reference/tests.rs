//! Tests that the reference covers every tile, with examples that work.

use std::collections::BTreeSet;

use super::entry::TileDoc;
use super::examples::Sample;
use super::*;
use crate::edit::Fragment;
use crate::model::{Expr, Line};
use crate::present::{Language, say_key};
use crate::tests::translations::wordings;

#[test]
fn every_tile_with_a_help_has_an_entry() {
    let helps: BTreeSet<_> = entries().unwrap().into_iter().map(|entry| entry.help).collect();
    let is_tile =
        |key: &str| ["tile-", "construct-", "operator-"].iter().any(|kind| key.starts_with(kind));
    let mut keys = wordings(Language::ENGLISH);
    keys.retain(|key, _| is_tile(key) && key.ends_with(".help"));
    for key in keys.keys() {
        assert!(helps.contains(&say_key(key, &[]).unwrap()), "no entry for {key}");
    }
    assert!(keys.len() > crate::tiles::all().count());
    assert!(!helps.contains(""));
}

#[test]
fn the_names_are_those_that_a_starter_can_offer() {
    let names: BTreeSet<_> = entries().unwrap().iter().filter_map(|entry| entry.name).collect();
    assert_eq!(names, crate::syntax::tile_names().collect());
}

#[test]
fn every_example_is_a_whole_tile_that_fits_its_slots() {
    let sample = Sample::new().unwrap();
    let scope = sample.scope("Car");
    for TileDoc { text, .. } in entries().unwrap() {
        let (fragment, _) = sample.read("Car", &text);
        let values = match &fragment {
            Fragment::Value(value) => vec![value],
            Fragment::Lines(lines) => {
                assert!(
                    matches!(&lines[..], [line] if !matches!(line, Line::Broken { .. })),
                    "{text}"
                );
                lines[0].slots()
            }
        };
        for value in values {
            value.each(&mut |tile| assert_ne!(*tile, Expr::Empty, "{text}"));
            assert_eq!(scope.problem(value), None, "{text}");
            for (index, part) in value.parts().into_iter().enumerate().skip(1) {
                assert_eq!(scope.problem(part), None, "{text}");
                assert_eq!(scope.refusal(part, scope.part_slot(value, index)), None, "{text}");
            }
        }
    }
}

#[test]
fn a_query_looks_at_names_and_wordings_before_help() {
    let entries = entries().unwrap();
    let names =
        |query| Vec::from_iter(matching(&entries, query).iter().filter_map(|entry| entry.name));
    assert_eq!(names("FORWARD"), ["forward", "forward_direction"]);
    assert_eq!(names("turn_toward"), ["turn_toward", "turn_toward_mouse"]);
    assert_eq!(names("root square"), ["sqrt"]);
    assert_eq!(names(">="), [">="]);
    assert_eq!(names("average"), ["mean"]);
    assert!(names("clone").contains(&"copy"));
    assert!(names("pen").contains(&"stamp"));
    assert_eq!(matching(&entries, "").len(), entries.len());
}
