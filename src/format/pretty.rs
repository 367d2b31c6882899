//! Lays JSON out for people to read, edit and compare.

use std::fmt::Write;

use serde_json::Value as Json;

const WIDTH: usize = 100;
/// Deeper values stay on one line: their margins would outgrow them.
const DEEPEST: usize = 7;
/// Lists that mean something by their lines.
const ALWAYS_BROKEN: [&str; 3] = ["players", "tiles", "rows"];

pub(super) fn lay_out(json: &Json) -> String {
    let mut text = String::new();
    write_broken(&mut text, json, 0);
    text + "\n"
}

/// A value on one line, with a space after each comma and colon.
pub(crate) fn one_line(json: &Json) -> String {
    let mut text = String::new();
    write_flat(&mut text, json);
    text
}

/// What is inside a list or an object, each with its key if it has one.
fn parts(json: &Json) -> impl Iterator<Item = (Option<&str>, &Json)> {
    let items = json.as_array().into_iter().flatten().map(|item| (None, item));
    let entries = json.as_object().into_iter().flatten();
    items.chain(entries.map(|(key, value)| (Some(key.as_str()), value)))
}

fn brackets(json: &Json) -> [char; 2] {
    if json.is_array() { ['[', ']'] } else { ['{', '}'] }
}

fn write_broken(text: &mut String, json: &Json, depth: usize) {
    let [open, close] = brackets(json);
    let margin = "  ".repeat(depth);
    text.push(open);
    for (index, (key, value)) in parts(json).enumerate() {
        text.extend([if index == 0 { "\n" } else { ",\n" }, &margin, "  "]);
        write_key(text, key);
        let is_flat = depth >= DEEPEST
            || parts(value).all(|(key, part)| key.is_none() && part.is_number())
            || room_after(key, value, WIDTH - margin.len()).is_some();
        if is_flat { write_flat(text, value) } else { write_broken(text, value, depth + 1) }
    }
    text.extend(["\n", &margin]);
    text.push(close);
}

fn write_flat(text: &mut String, json: &Json) {
    if !json.is_array() && !json.is_object() {
        // Writing to a string cannot fail.
        return write!(text, "{json}").unwrap_or_default();
    }
    let [open, close] = brackets(json);
    text.push(open);
    for (index, (key, value)) in parts(json).enumerate() {
        *text += if index == 0 { "" } else { ", " };
        write_key(text, key);
        write_flat(text, value);
    }
    text.push(close);
}

fn write_key(text: &mut String, key: Option<&str>) {
    if let Some(key) = key {
        write_flat(text, &key.into());
        *text += ": ";
    }
}

/// About how much of a line is left after a value, if it may stand on one line and fits.
fn room_after(key: Option<&str>, json: &Json, room: usize) -> Option<usize> {
    if json.is_array() && key.is_some_and(|key| ALWAYS_BROKEN.contains(&key)) {
        return None;
    }
    let room = room.checked_sub(key.map_or(0, |key| key.len() + "\"\": ".len()) + ", ".len())?;
    match json {
        Json::String(string) => room.checked_sub(string.len() + "\"\"".len()),
        Json::Array(_) | Json::Object(_) => {
            parts(json).try_fold(room, |room, (key, part)| room_after(key, part, room))
        }
        scalar => room.checked_sub(scalar.to_string().len()),
    }
}
