use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::*;
use crate::tests::sources::files;
use crate::tiles;

fn schema() -> Json {
    write_schema(|tile| format!("About {}.", tile.name)).parse().unwrap()
}

/// Every value in a JSON tree that has this key.
fn under<'a>(json: &'a Json, key: &str) -> Vec<&'a Json> {
    let items = json.as_array().into_iter().flatten();
    let parts = items.chain(json.as_object().into_iter().flat_map(|it| it.values()));
    json.get(key).into_iter().chain(parts.flat_map(|part| under(part, key))).collect()
}

fn keys_of(schema: &Json) -> impl Iterator<Item = (&String, &Json)> {
    under(schema, "properties").into_iter().flat_map(|it| it.as_object().unwrap())
}

#[test]
fn every_key_that_a_reader_asks_for_is_in_the_schema() {
    const ASKING: [&str; 4] = [".get(\"", ".require(\"", ".optional(\"", ".or_default(\""];
    let mut asked = BTreeSet::new();
    for (path, code) in files("src/format", ".rs") {
        if !path.starts_with("tests/") {
            let starts = ASKING.iter().flat_map(|call| code.split(call).skip(1));
            asked.extend(starts.map(|it| it.split('"').next().unwrap().to_owned()));
        }
    }
    // Only a test in a file of its own has this.
    asked.remove("project");
    assert!(asked.len() > 50, "only {asked:?} were found");

    let schema = schema();
    let known: BTreeSet<_> = keys_of(&schema).map(|(key, _)| key.clone()).collect();
    assert_eq!(Vec::from_iter(asked.difference(&known)), [""; 0]);
}

#[test]
fn every_key_in_the_schema_has_a_type_and_a_description() {
    let mut schema = schema();
    // The tags of values explain themselves.
    schema["$defs"]["value"].take();
    for (key, meaning) in keys_of(&schema) {
        let has = |word| meaning.get(word).is_some();
        assert!(has("description"), "say in format/schema what “{key}” means");
        assert!(has("type") || has("$ref") || has("anyOf"), "“{key}” has no type");
    }
}

#[test]
fn every_reference_in_the_schema_leads_to_a_part_of_it() {
    let schema = schema();
    for reference in under(&schema, "$ref") {
        assert!(schema.pointer(&reference.as_str().unwrap()[1..]).is_some(), "no {reference}");
    }
}

#[test]
fn the_schema_has_the_stored_properties_and_no_others() {
    let keys = &schema()["$defs"]["player"]["properties"];
    for (id, _) in tiles::stored_properties() {
        let name = tiles::get(id).name;
        assert_eq!(keys[name]["description"], format!("About {name}."));
    }
    assert_eq!(keys["pen_down"]["type"], "boolean");
    assert_eq!(keys["trail_style"]["enum"], json!(["lines", "dots", "arrows", "arrowheads"]));
    assert_eq!([keys.get("left"), keys.get("forward")], [None, None]);
}
