//! What a saved file looks like, and worlds that only edits can reach.

use std::sync::Arc;

use super::*;
use crate::base::{Bitmap, Color};
use crate::model::{ScriptId, Value};

#[test]
fn defaults_are_left_out_and_each_tile_has_a_line() {
    let expected = r##"{
  "ticktoys": 1,
  "title": "Drive a car",
  "players": [
    {"name": "World"},
    {"name": "Wheel", "kind": "ellipse", "x": 700, "y": 100, "heading": 30},
    {
      "name": "Car",
      "kind": "sketch",
      "graphic": "car",
      "x": 200,
      "y": 300,
      "pen_down": true,
      "variables": {"speed": 5},
      "scripts": [
        {
          "name": "drive",
          "status": "ticking",
          "tiles": [
            "forward(speed)",
            "turn(twice(Wheel.heading) / 6)"
          ]
        },
        {
          "name": "twice",
          "parameters": [{"name": "n", "type": "number"}],
          "returns": "number",
          "tiles": [
            "return n * 2"
          ]
        }
      ]
    },
    {
      "name": "Car2",
      "sibling_of": "Car",
      "x": 300,
      "variables": {"speed": 3},
      "scripts": [{"name": "drive", "status": "paused"}]
    }
  ],
  "pictures": {
    "car": {
      "palette": {"r": "#ff0000"},
      "rows": [
        ".r.",
        "rrr",
        "r.r"
      ]
    }
  }
}
"##;
    assert_eq!(write_project(&open(CAR)), expected);
}

#[test]
fn numbers_keep_every_bit() {
    let numbers =
        "[-0.0, 0.1, 5e-324, 9007199254740994, 123456789012345680, 1.7976931348623157e308]";
    let players = format!(r#"{{"name": "A", "x": -0.0, "variables": {{"v": {numbers}}}}}"#);
    let text = edited(&with_players(&players), "{", r#"{"seed": 18446744073709551615, "#);
    let world = reopened(&open(text)).present;
    assert_eq!(world.definitions().settings.seed, u64::MAX);
    assert!(world[world.player_named("A").unwrap()].position.x.is_sign_negative());
}

#[test]
fn a_sibling_can_be_smaller_at_a_greater_scale() {
    let document = open(with_players(
        r#"{"name": "A", "kind": "playfield", "width": 4000},
           {"name": "B", "sibling_of": "A", "scale_factor": 2, "width": 100}"#,
    ));
    assert_eq!(value(&reopened(&document).present, "[B.width, B.length]"), "[100, 80]");
}

#[test]
fn what_was_deleted_is_not_saved() {
    let players = r#"{"name": "A", "variables": {"old": 1, "job": {"script": "s", "of": "A"}},
        "scripts": [{"name": "s", "status": "opening"}, {"name": "t", "tiles": ["old = 2"]}]}"#;
    let mut world = open(with_players(players)).present;
    let family = world[world.player_named("A").unwrap()].family;
    world.edit_definitions(|definitions| {
        let family = definitions.family_mut(family);
        family.variables[0].is_deleted = true;
        family.script_mut(ScriptId::at(0)).is_deleted = true;
    });
    let saved = write_project(&reopened(&Document::starting_at(world)));
    assert!(saved.contains(r#""variables": {"job": {"script": null}}"#), "{saved}");
    assert!(!saved.contains(r#""s""#), "{saved}");
}

#[test]
fn a_painted_picture_keeps_every_texel() {
    let texel = |column, row| Color::from_bytes([column as u8, 9, 200, row as u8 * 50]);
    let picture = Arc::new(picture_from_bitmap(Bitmap::from_fn(3, 5, texel)));
    let mut world = open(CAR).present;
    world
        .edit_definitions(|definitions| definitions.pictures.insert("new".into(), picture.clone()));
    let root = world.root();
    world[root].properties_mut().graphic = Some("new".into());
    let world = reopened(&Document::starting_at(world)).present;
    assert_eq!(world.require_picture("new").unwrap(), &picture);
}

#[test]
fn a_crowd_that_is_over_the_limit_on_data_still_opens() {
    let siblings = (1..2_000).map(|n| format!(r#", {{"name": "A{n}", "sibling_of": "A"}}"#));
    let players =
        format!(r#"{{"name": "A", "variables": {{"v": []}}}}{}"#, siblings.collect::<String>());
    let mut world = open(with_players(&players)).present;
    let list = Value::list(vec![Value::Number(1.0); 10_000]).unwrap();
    for index in 1..world.all_players().len() {
        let id = world.all_players()[index];
        world[id].variables[0] = list.clone();
    }
    let world = open(write_project(&Document::starting_at(world))).present;
    assert_eq!(world.data_bytes(), 2_000 * 10_001 * 16);
    assert_eq!(value(&world, "size(A1999.v)"), "10000");
}
