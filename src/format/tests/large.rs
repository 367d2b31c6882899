//! A file, and the project that is opened from it, stay in proportion to the project that ran.

use std::sync::Arc;

use serde_json::json;

use super::*;
use crate::model::{Input, Value};

/// After some lines have run, in a World with a list `l`. The other player has a long name.
fn after(lines: &str) -> Document {
    let project = json!({"ticktoys": 1, "players": [
        {"name": "World", "variables": {"l": []}},
        {"name": "Schmetterlingsraupe", "variables": {"m": []}, "scripts": [{"name": "crawl"}]},
        {"name": "B"},
    ]});
    let mut simulator = Simulator::new(open(project.to_string()));
    simulator.send(Input::Run(lines.to_owned()));
    assert!(simulator.tick().is_well(), "{lines}");
    simulator.document().clone()
}

fn items(world: &World) -> &[Value] {
    world[world.root()].variables[0].as_list().unwrap().items()
}

fn address(list: &Value) -> *const Value {
    list.as_list().unwrap().items().as_ptr()
}

#[test]
fn an_item_takes_less_than_twice_as_much_in_the_file_as_in_memory() {
    const ITEMS: usize = 1 << 16;
    for item in [
        "B",
        "#12345678",
        "Schmetterlingsraupe",
        "Schmetterlingsraupe.crawl",
        r#""a text that is much longer than a number""#,
        "range(1, 10)",
    ] {
        let saved = write_project(&after(&format!("l = [{item}]\nrepeat 16:\n  l = concat(l, l)")));
        assert!(saved.len() < 2 * size_of::<Value>() * ITEMS, "{item}: {}", saved.len() / ITEMS);
    }
}

#[test]
fn a_list_that_was_shared_is_shared_again_in_both_worlds() {
    let mut document = after("let row = [B, range(1, 500)]\nrepeat 200:\n  append(l, row)");
    document.start = document.present.clone();
    let mut simulator = Simulator::new(document);
    simulator.send(Input::Run("append(l, 0)".into()));
    simulator.tick();
    let opened = reopened(simulator.document());
    for world in [&opened.present, &opened.start] {
        assert!(items(world)[..200].iter().all(|row| address(row) == address(&items(world)[0])));
    }
}

#[test]
fn the_start_shares_a_list_of_players_with_the_present() {
    let mut simulator = Simulator::new(Document::starting_at(after("l = [B, B]").present));
    simulator.tick();
    let Document { present, start, .. } = reopened(simulator.document());
    assert_eq!(items(&present).as_ptr(), items(&start).as_ptr());
}

#[test]
fn a_little_repetition_is_written_out() {
    let saved = write_project(&after("let row = [1, 2]\nl = [row, row]"));
    assert!(saved.contains(r#""l": [[1, 2], [1, 2]]"#), "{saved}");
}

#[test]
fn a_wrong_reference_to_a_shared_value_is_refused() {
    for (shared, expected) in [
        ("[]", "players[1].variables.v: this needs a"),
        ("[5]", "players[1].variables.v.shared: this needs a whole number from 0 to 0"),
        (r#"[5, {"shared": 0}]"#, "shared_values[1]: this needs a"),
        (r#"[5, [{"shared": 1}]]"#, "shared_values[1]: lists"),
    ] {
        let text = with_players(r#"{"name": "A", "variables": {"v": {"shared": 1}}}"#);
        let text = edited(&text, "{", &format!(r#"{{"shared_values": {shared}, "#));
        let refusal = say(&read_project(text.as_bytes()).unwrap_err());
        assert!(refusal.contains(expected), "{refusal}");
    }
}

/// Two copies each of a worn sketch, a drawn-on playfield, a grid, a blank grid and a reshaped polygon.
fn copies() -> Document {
    let project = json!({"ticktoys": 1, "players": [
        {"name": "World"},
        {"name": "Wall", "kind": "sketch", "graphic": "wall"},
        {"name": "Field", "kind": "playfield"},
        {"name": "Pen", "in": "Field", "x": 9, "y": 9, "pen_down": true},
        {"name": "Heat", "kind": "grid"},
        {"name": "Cold", "kind": "grid"},
        {"name": "Shape", "kind": "polygon"},
    ], "pictures": {"wall": {"palette": {"r": "#ff0000"}, "rows": ["rr", "rr"]}}});
    let mut simulator = Simulator::new(open(project.to_string()));
    simulator.send(Input::Run(
        "Wall.wear_away(Shape)\nPen.forward(5)\nHeat.set_cell(1, 1, 7)\n\
         for it in [Wall, Field, Heat, Cold, Shape]:\n  it.copy()\n  it.copy()\n\
         Shape.vertices = [[0, 0], [1, 5], [5, 1]]"
            .into(),
    ));
    assert!(simulator.tick().is_well());
    simulator.document().clone()
}

#[test]
fn what_copies_shared_is_shared_again() {
    let world = reopened(&copies()).present;
    let pair = |stem| [2, 3].map(|n| &world[world.player_named(&format!("{stem}{n}")).unwrap()]);
    let addresses = [
        pair("Wall").map(|it| Arc::as_ptr(it.wear.as_ref().unwrap()).addr()),
        pair("Field").map(|it| Arc::as_ptr(it.trails.chunks().next().unwrap().1).addr()),
        pair("Heat").map(|it| Arc::as_ptr(it.properties.grid.as_ref().unwrap()).addr()),
        pair("Cold").map(|it| Arc::as_ptr(it.properties.grid.as_ref().unwrap()).addr()),
        pair("Shape").map(|it| it.properties.vertices.as_ptr().addr()),
    ];
    assert_eq!(addresses.map(|[second, third]| second == third), [true; 5]);
}

#[test]
fn each_copy_of_a_damaged_entry_gets_its_warning() {
    let saved = write_project(&copies()).replace(r#""zlib": ""#, r#""zlib": "AAAA"#);
    assert_eq!(open_with_warnings(saved).1.len(), 3);
}
