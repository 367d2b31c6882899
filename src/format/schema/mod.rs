//! The JSON Schema of a project.
//!
//! An object's keys are its reader's own list, and this module only says what each means. It
//! describes the plain form of a file, and not the slips that the readers forgive. Like the keys
//! themselves, it is for programmers and is not translated.

mod players;
mod project;
mod starter;
mod state;

use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::pretty;
use crate::model::Extras;
use crate::tiles::Tile;

/// A key, the schema of its value, and its description.
type Meaning<'a> = (&'a str, Json, &'a str);

/// `help_of` describes a built-in property.
pub(crate) fn write_schema(help_of: impl Fn(&Tile) -> String) -> String {
    let parts = [project::parts(), players::parts(help_of), starter::parts(), state::parts()];
    pretty::lay_out(&json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Ticktoys project",
        "description": "An unknown key is allowed, and survives saving. `ticktoys check` warns of \
                        it, and finds what a schema cannot: broken tiles and unknown names.",
        "$ref": "#/$defs/project",
        "$defs": Json::from_iter(parts.into_iter().flatten()),
    }))
}

/// A key with no meaning may hold anything, and a test names it.
fn object<'a>(
    keys: &[&str],
    required: &[&str],
    meanings: impl IntoIterator<Item = Meaning<'a>>,
) -> Json {
    let mut properties: Extras = keys.iter().map(|&key| (key.to_owned(), json!({}))).collect();
    for (key, mut schema, description) in meanings {
        schema["description"] = description.into();
        properties.entry(key).and_modify(|it| *it = schema);
    }
    json!({ "type": "object", "required": required, "properties": properties })
}

/// One of the `$defs`.
fn part(name: &str) -> Json {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn plain(json_type: &str) -> Json {
    json!({ "type": json_type })
}

fn whole(range: RangeInclusive<u64>) -> Json {
    json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
}

fn one_of(words: &[&str]) -> Json {
    json!({ "type": "string", "enum": words })
}

fn either(choices: impl IntoIterator<Item = Json>) -> Json {
    json!({ "anyOf": Json::from_iter(choices) })
}

fn list_of(item: Json) -> Json {
    json!({ "type": "array", "items": item })
}

/// An object whose keys are the user's own.
fn by_name(value: Json) -> Json {
    json!({ "type": "object", "additionalProperties": value })
}

fn base64() -> Json {
    json!({ "type": "string", "contentEncoding": "base64" })
}
