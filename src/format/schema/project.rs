//! The top of a project, its pictures and sounds, and the language's values.

use serde_json::{Value as Json, json};

use super::{base64, by_name, either, list_of, object, part, plain, whole};
use crate::base::limits;
use crate::format::{VERSION, pictures, read, sounds};

pub(super) fn parts() -> Vec<(&'static str, Json)> {
    let color = "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$";
    let point = json!({ "type": "array", "items": plain("number"), "minItems": 2, "maxItems": 2 });
    vec![
        ("project", project()),
        ("picture", picture()),
        ("sound", object(sounds::KEYS, &["wav"], [("wav", base64(), "A WAV file.")])),
        ("value", value()),
        ("name", json!({ "type": "string", "pattern": r"^[^\r\n]+$" })),
        ("name_or_none", either([part("name"), plain("null")])),
        ("color", json!({ "type": "string", "pattern": color })),
        ("point", point),
        ("lines", either([list_of(plain("string")), plain("string")])),
        ("tick", whole(0..=limits::LAST_TICK)),
    ]
}

fn project() -> Json {
    let meanings = [
        ("ticktoys", json!({ "type": "integer", "const": VERSION }), "The version of the format."),
        ("title", plain("string"), "What the project is called."),
        (
            "ticks_per_second",
            json!({ "type": "number", "exclusiveMinimum": 0 }),
            "The speed of the clock.",
        ),
        ("seed", whole(0..=u64::MAX), "Where chance starts."),
        ("step_limit", whole(1..=u64::MAX), "The steps that one run of a script may take."),
        ("players", part("players"), "In player order. The first is the World."),
        ("shared_values", list_of(part("value")), "Values that variables refer to by index."),
        ("pictures", by_name(part("picture")), "The project's pictures, by name."),
        ("sounds", by_name(part("sound")), "The project's own sounds, by name."),
        ("starter", part("starter"), "What a teacher has set for a pupil."),
        ("state", part("state"), "What a saved run needs to go on exactly where it was."),
        ("start", part("start"), "What Reset goes back to, where that is not the present."),
    ];
    object(read::KEYS, &["ticktoys", "players"], meanings)
}

fn picture() -> Json {
    let mut palette = by_name(part("color"));
    palette["propertyNames"] = json!({ "minLength": 1, "maxLength": 1 });
    let meanings = [
        ("png", base64(), "A PNG file."),
        ("palette", palette, "The color of each character in `rows`. Any other is clear."),
        ("rows", part("lines"), "One character a texel, top row first."),
        ("center", part("point"), "The rotation centre, in texels from the top left."),
        ("painted", plain("boolean"), "From the paint tool, and dropped once nothing uses it."),
    ];
    let mut picture = object(pictures::KEYS, &[], meanings);
    picture["oneOf"] = json!([{ "required": ["png"] }, { "required": ["rows"] }]);
    picture
}

fn value() -> Json {
    let tagged = |properties: Json| {
        let keys: Vec<_> = properties.as_object().into_iter().flat_map(|it| it.keys()).collect();
        json!({
            "type": "object",
            "required": keys,
            "properties": properties,
            "additionalProperties": false,
        })
    };
    either([
        plain("number"),
        plain("boolean"),
        plain("string"),
        list_of(part("value")),
        tagged(json!({ "color": part("color") })),
        tagged(json!({ "player": part("name_or_none") })),
        tagged(json!({ "picture": part("name_or_none") })),
        tagged(json!({ "script": part("name"), "of": part("name") })),
        tagged(json!({ "script": plain("null") })),
        tagged(json!({ "shared": whole(0..=u32::MAX.into()) })),
    ])
}
