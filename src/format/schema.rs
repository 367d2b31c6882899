//! The JSON Schema of a project, assembled from [`keys`](super::keys) and the tile table.
//!
//! It describes the plain form of a file, and not the slips that the reader forgives. Like the keys
//! themselves, it is for programmers and is not translated.

use serde_json::{Value as Json, json};

use super::json::pretty;
use crate::base::limits;
use crate::keys::shape::{def, described, either, list_of, object, one_of, plain, whole};
use crate::keys::{
    Key, parameter, picture, player, project, script, script_body, sound, special_player, start,
    starter, state, tag,
};
use crate::model::{Slot, Type};
use crate::tiles::{self, KnownTile, Tile};

/// `help_of` describes a built-in property.
pub(crate) fn write_schema(help_of: impl Fn(&Tile) -> String) -> String {
    let mut picture = object(&[picture::KEYS]);
    picture["oneOf"] =
        json!([picture::PNG, picture::ROWS].map(|key| json!({ "required": [key.name] })));
    let mut start = object(&[start::KEYS]);
    start["allOf"] = json!([def("state")]);
    let definitions = json!({
        "project": object(&[project::KEYS]),
        "picture": picture,
        "sound": object(&[sound::KEYS]),
        "value": value(),
        "name": { "type": "string", "pattern": r"^[^\r\n]+$" },
        "name_or_none": either([def("name"), plain("null")]),
        "color": { "type": "string", "pattern": "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$" },
        "point": { "type": "array", "items": plain("number"), "minItems": 2, "maxItems": 2 },
        "lines": either([list_of(plain("string")), plain("string")]),
        "tick": whole(0..=limits::LAST_TICK),
        "players": { "type": "array", "items": def("player"), "minItems": 1 },
        "player": player_entry(help_of),
        "script": object(&[script::KEYS, script_body::KEYS]),
        "parameter": object(&[parameter::KEYS]),
        "type": one_of(&[Type::WORDS, &[Slot::Any.word()]].concat()),
        "starter": object(&[starter::KEYS]),
        "state": object(&[state::KEYS]),
        "start": start,
    });
    pretty::lay_out(&json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Ticktoys project",
        "description": "An unknown key is allowed, and survives saving. `ticktoys check` warns of \
                        it, and finds what a schema cannot: broken tiles and unknown names.",
        "$ref": "#/$defs/project",
        "$defs": definitions,
    }))
}

fn player_entry(help_of: impl Fn(&Tile) -> String) -> Json {
    let mut entry = object(&[player::KEYS]);
    let keys = &mut entry["properties"];
    for (id, property) in tiles::stored_properties() {
        let tile = tiles::get(id);
        keys[tile.name] = described(property_value(tile, property.holds), &help_of(tile));
    }
    for key in special_player::KEYS {
        keys[key.name] = described((key.shape)(), key.description);
    }
    entry
}

/// A property's type is known, so a colour or a picture has no tag.
fn property_value(tile: &Tile, holds: Type) -> Json {
    match holds {
        Type::Number => plain("number"),
        Type::Boolean => plain("boolean"),
        Type::Text if tile.choices.is_empty() => plain("string"),
        Type::Text => one_of(tile.choices),
        Type::Color => def("color"),
        Type::Picture => def("name_or_none"),
        Type::List if tile.is(KnownTile::Vertices) => list_of(def("point")),
        Type::List if tile.is(KnownTile::Costumes) => list_of(def("name")),
        Type::List => list_of(def("value")),
        Type::Player | Type::Script => def("value"),
    }
}

fn value() -> Json {
    let tagged = |keys: &[Key]| {
        json!({
            "type": "object",
            "required": Json::from_iter(keys.iter().map(|key| key.name)),
            "properties": Json::from_iter(keys.iter().map(|key| (key.name, (key.shape)()))),
            "additionalProperties": false,
        })
    };
    either([
        plain("number"),
        plain("boolean"),
        plain("string"),
        list_of(def("value")),
        tagged(&[tag::COLOR]),
        tagged(&[tag::PLAYER]),
        tagged(&[tag::PICTURE]),
        tagged(&[tag::SCRIPT, tag::OF]),
        tagged(&[Key { shape: || plain("null"), ..tag::SCRIPT }]),
        tagged(&[tag::SHARED]),
    ])
}
