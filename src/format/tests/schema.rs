//! The JSON Schema is complete and consistent.

use serde_json::{Value as Json, json};

use super::*;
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
fn every_key_in_the_schema_has_a_type_and_a_description() {
    let mut schema = schema();
    // The tags of values explain themselves.
    schema["$defs"]["value"].take();
    for (key, meaning) in keys_of(&schema) {
        let has = |word| meaning.get(word).is_some();
        assert!(has("description"), "“{key}” has no description");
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
