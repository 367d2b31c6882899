//! Builds the JSON Schema of a key's value.

use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::Key;

pub(crate) fn object(groups: &[&[Key]]) -> Json {
    let keys = groups.concat();
    let required: Vec<_> = keys.iter().filter(|key| key.is_required).map(|key| key.name).collect();
    let properties = keys.iter().map(|key| (key.name, described((key.shape)(), key.description)));
    json!({ "type": "object", "required": required, "properties": Json::from_iter(properties) })
}

pub(crate) fn described(mut shape: Json, description: &str) -> Json {
    shape["description"] = description.into();
    shape
}

/// A reference to one of the `$defs`.
pub(crate) fn def(name: &str) -> Json {
    json!({ "$ref": format!("#/$defs/{name}") })
}

pub(crate) fn plain(json_type: &str) -> Json {
    json!({ "type": json_type })
}

pub(crate) fn whole(range: RangeInclusive<u64>) -> Json {
    json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
}

pub(crate) fn one_of(words: &[&str]) -> Json {
    json!({ "type": "string", "enum": words })
}

pub(crate) fn either(choices: impl IntoIterator<Item = Json>) -> Json {
    json!({ "anyOf": Json::from_iter(choices) })
}

pub(crate) fn list_of(item: Json) -> Json {
    json!({ "type": "array", "items": item })
}

/// An object whose keys are the user's own.
pub(crate) fn by_name(value: Json) -> Json {
    json!({ "type": "object", "additionalProperties": value })
}

pub(crate) fn base64() -> Json {
    json!({ "type": "string", "contentEncoding": "base64" })
}
