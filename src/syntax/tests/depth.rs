//! Limits on nesting. Each test has a stack of 2 MiB, which these must fit in a debug build.

use super::{broken_lines, reread};
use crate::base::limits::{self, TILE_DEPTH};
use crate::engine::Engine;
use crate::model::{Line, Script, Slot};
use crate::syntax::{Scope, findings};
use crate::tests::sample;

/// Each builds a script that prints 1, with a tile nested to the given depth.
const SHAPES: &[fn(usize) -> String] = &[
    |depth| format!("print(1{})", " * 1".repeat(depth)),
    |depth| format!("print({}1{})", "1 * (".repeat(depth), ")".repeat(depth)),
    |depth| format!("print({}1{})", "abs((".repeat(depth), "))".repeat(depth)),
    |depth| format!("print({}(1))", "-".repeat(depth)),
    |depth| format!("if {}true:\n  print(1)", "not ".repeat(depth)),
    |depth| format!("let a = [1]\nprint({}1{})", "a[".repeat(depth), "]".repeat(depth)),
    |depth| nest("if true:", depth),
    |depth| nest("repeat 1:", depth),
];

fn nest(head: &str, depth: usize) -> String {
    let rows = (0..depth).map(|level| format!("{}{head}\n", "  ".repeat(level)));
    rows.collect::<String>() + &"  ".repeat(depth) + "print(1)"
}

/// Passes a script through everything that walks its tree, and returns what it printed.
fn prints(text: &str) -> Vec<String> {
    let (mut world, car) = sample::crowded_names();
    let (tiles, written) = reread(text);
    assert!(reread(&written).0 == tiles.clone());
    let is_sound =
        findings(&world, world[car].family, &Script::new("a".into(), tiles.clone())).is_empty();
    let report = Engine::default().run_immediate(&mut world, car, &tiles);
    assert_eq!(report.is_well(), is_sound);
    report.log.items.into_iter().map(|line| line.text).collect()
}

#[test]
fn tiles_at_the_limit_run() {
    for shape in SHAPES {
        assert_eq!(prints(&shape(TILE_DEPTH)), ["1"], "{}", shape(2));
    }
}

#[test]
fn tiles_beyond_the_limit_are_broken_and_keep_their_text() {
    for shape in SHAPES {
        for text in [shape(TILE_DEPTH + 1), shape(1_000)] {
            let causes: Vec<_> = broken_lines(&text).into_iter().map(|(_, cause)| cause).collect();
            assert_eq!(causes, ["syntax-too-deep"], "{}", shape(2));
            assert!(reread(&text).1 == text, "{}", shape(2));
            assert_eq!(prints(&text), [""; 0]);
        }
    }
}

#[test]
fn endless_marks_are_broken_tiles() {
    for mark in ["(", "[", "-", ".", "a.", "a()", "not "] {
        assert_eq!(broken_lines(&format!("x = {}", mark.repeat(20_000))).len(), 1, "{mark}");
    }
}

#[test]
fn elif_is_no_level() {
    let arms: String = (0..5_000).map(|_| "elif false:\n").collect();
    let text = format!("if false:\n{arms}else:\n  print(1)");
    assert!(matches!(&reread(&text).0[..], [Line::Test { arms, .. }] if arms.len() == 5_001));
    assert_eq!(prints(&text), ["1"]);
}

/// Otherwise a script of many unknown names would take quadratic time to open.
#[test]
fn only_the_latest_local_names_are_suggested() {
    let (world, car) = sample::crowded_names();
    let mut scope = Scope::of_player(&world, car);
    scope.declare(&"porcupine".into(), Slot::Any);
    for _ in 1..limits::SUGGESTED_NAMES {
        scope.declare(&"other".into(), Slot::Any);
    }
    assert_eq!(scope.nearest_but_players("porcupin"), Some("porcupine"));
    scope.declare(&"other".into(), Slot::Any);
    assert_eq!(scope.nearest_but_players("porcupin"), None);
}
