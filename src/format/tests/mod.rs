//! Tests of reading and writing files, and the helpers that they share.

mod by_hand;
mod forgiving;
mod frozen;
mod grids;
mod large;
mod leftovers;
mod many_names;
mod mutation;
mod refusals;
pub(crate) mod resume;
mod schema;
mod sounds;
mod starters;
mod writing;

use super::*;
use crate::present::say;
use crate::present::trace::script_text;
use crate::simulator::Simulator;

/// The example of the manual.
const CAR: &str = r##"{
  "ticktoys": 1,
  "title": "Drive a car",
  "ticks_per_second": 30,
  "seed": 1,
  "players": [
    { "name": "World", "kind": "world", "width": 800, "length": 600, "color": "#ffffff" },
    { "name": "Wheel", "kind": "ellipse", "x": 700, "y": 100, "heading": 30 },
    { "name": "Car", "kind": "sketch", "graphic": "car", "x": 200, "y": 300, "pen_down": true,
      "variables": { "speed": 5 },
      "scripts": [
        { "name": "drive", "status": "ticking", "every": 1, "fires_per_tick": 1,
          "tiles": ["forward(speed)", "turn(twice(Wheel.heading) / 6)"] },
        { "name": "twice", "parameters": [{ "name": "n", "type": "number" }], "returns": "number",
          "tiles": ["return n * 2"] } ] },
    { "name": "Car2", "sibling_of": "Car", "x": 300, "variables": { "speed": 3 },
      "scripts": [{ "name": "drive", "status": "paused" }] }
  ],
  "pictures": { "car": { "palette": { "r": "#ff0000" }, "rows": [".r.", "rrr", "r.r"] } }
}"##;

/// A project with a World and then these players.
fn with_players(players: &str) -> String {
    format!(r#"{{"ticktoys": 1, "players": [{{"name": "World"}}, {players}]}}"#)
}

/// The text with the first `old` replaced, which must be there.
#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old} in {text}");
    text.replacen(old, new, 1)
}

#[track_caller]
fn open_with_warnings(text: impl AsRef<[u8]>) -> (Document, Vec<String>) {
    match read_project(text.as_ref()) {
        Ok(Opened { document, warnings, .. }) => (document, warnings.iter().map(say).collect()),
        Err(cause) => panic!("refused: {}", say(&cause)),
    }
}

/// Opens a file that must give no warning.
#[track_caller]
fn open(text: impl AsRef<[u8]>) -> Document {
    let (document, warnings) = open_with_warnings(text);
    assert_eq!(warnings, [""; 0]);
    document
}

/// The value of script text in a world.
#[track_caller]
fn value(world: &World, text: &str) -> String {
    let value = Simulator::new(Document::starting_at(world.clone())).watch(text);
    script_text(&value.unwrap_or_else(|cause| panic!("{text}: {}", say(&cause))))
}

/// Fails with the first line of the digests that differs.
#[track_caller]
fn assert_same(a: &Document, b: &Document) {
    for (a, b) in [(&a.present, &b.present), (&a.start, &b.start)] {
        let (a, b) = (a.digest(), b.digest());
        for (a, b) in a.lines().zip(b.lines()) {
            assert_eq!(a, b);
        }
        assert_eq!(a.len(), b.len());
    }
}

/// Saves and opens a project, which must change neither it nor the bytes of the next save.
#[track_caller]
fn reopened(document: &Document) -> Document {
    let saved = write_project(document);
    let (opened, _) = open_with_warnings(&saved);
    assert_same(&opened, &without_leftovers(document, ""));
    assert_eq!(write_project(&opened), saved);
    opened
}
