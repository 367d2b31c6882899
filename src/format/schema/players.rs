//! Players and their scripts.

use serde_json::{Value as Json, json};

use super::{by_name, list_of, object, one_of, part, plain, whole};
use crate::base::limits;
use crate::format::read::{families, players};
use crate::model::{Kind, Slot, Status, Type};
use crate::tiles::{self, Tile};

pub(super) fn parts(help_of: impl Fn(&Tile) -> String) -> Vec<(&'static str, Json)> {
    let parameter = [
        ("name", part("name"), "What the script's tiles call it."),
        ("type", part("type"), "What it takes; `any` if left out."),
    ];
    vec![
        ("players", json!({ "type": "array", "items": part("player"), "minItems": 1 })),
        ("player", player(help_of)),
        ("script", script()),
        ("parameter", object(families::PARAMETER_KEYS, &["name"], parameter)),
        ("type", one_of(&[Type::WORDS, &[Slot::Any.word()]].concat())),
    ]
}

fn player(help_of: impl Fn(&Tile) -> String) -> Json {
    let own = [
        ("name", part("name"), "No other player may have it."),
        ("kind", one_of(Kind::WORDS), "`rectangle` if left out. The first player is the `world`."),
        (
            "sibling_of",
            part("name"),
            "An earlier player, whose scripts and variables it shares. It states only what differs.",
        ),
        ("in", part("name"), "Its container; the World if left out."),
        ("variables", by_name(part("value")), "Names with their values, which fix their types."),
        ("scripts", list_of(part("script")), "In script order."),
        ("watching", part("lines"), "A watcher's or a plot's expressions, read as the World."),
        ("timer", plain("number"), "For the World only: sets the timer, in seconds."),
        ("like", part("name"), "In `start` only: the player of the present that it differs from."),
    ];
    let stored: Vec<_> = tiles::stored_properties()
        .map(|(id, property)| (tiles::get(id), property.holds, help_of(tiles::get(id))))
        .collect();
    let built_in =
        stored.iter().map(|(tile, holds, help)| (tile.name, held(tile, *holds), &**help));
    let keys = [players::KEYS.as_slice(), players::RARE_KEYS].concat();
    object(&keys, &["name"], built_in.chain(own))
}

/// A property's type is known, so a colour or a picture has no tag.
fn held(tile: &Tile, holds: Type) -> Json {
    match holds {
        Type::Number => plain("number"),
        Type::Boolean => plain("boolean"),
        Type::Text if tile.choices.is_empty() => plain("string"),
        Type::Text => one_of(tile.choices),
        Type::Color => part("color"),
        Type::Picture => part("name_or_none"),
        Type::List if tile.name == "vertices" => list_of(part("point")),
        Type::List => list_of(part("value")),
        Type::Player | Type::Script => part("value"),
    }
}

fn script() -> Json {
    let rate = || whole(1..=limits::RATE.into());
    let meanings = [
        ("name", part("name"), "No other script or variable of the player may have it."),
        ("status", one_of(Status::WORDS), "When it runs; `normal` if left out."),
        ("every", rate(), "While it is ticking, it runs on one tick in this many."),
        ("fires_per_tick", rate(), "While it is ticking, it runs this many times back to back."),
        ("parameters", list_of(part("parameter")), "A script that has any can only be called."),
        ("returns", part("type"), "The type of its answer."),
        ("tiles", part("lines"), "Script text, one tile a line."),
        ("loose", part("lines"), "Value tiles that lie beside the script."),
    ];
    object(&[families::OWN_KEYS, families::SHARED_KEYS].concat(), &["name"], meanings)
}
