//! A file, and the project that is opened from it, stay in proportion to the project that ran.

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
