//! Lays JSON out for people to read, edit and compare.

mod tree;

use std::io::{self, Write};

use serde_json::Value as Json;

use super::base64;
use crate::keys::{picture, project, script_body};
use tree::Parts;
pub(in crate::format) use tree::{Base64, Form, LazyList, Tree, are_equal};

const WIDTH: usize = 100;
/// Deeper values stay on one line: their margins would outgrow them.
const DEEPEST: usize = 7;
/// Lists that are always written one item to a line.
const ALWAYS_BROKEN: [&str; 3] =
    [project::PLAYERS.name, script_body::TILES.name, picture::ROWS.name];

pub(in crate::format) fn lay_out(tree: &dyn Tree) -> String {
    text_of(|out| write_broken(out, tree, 0).and_then(|()| out.write_all(b"\n")))
}

/// A value on one line, with a space after each comma and colon.
pub(crate) fn one_line(json: &Json) -> String {
    text_of(|out| write_flat(out, json))
}

pub(in crate::format) fn in_memory(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    write(&mut bytes).unwrap_or_default();
    bytes
}

fn text_of(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    // JSON is always UTF-8.
    String::from_utf8(in_memory(write)).unwrap_or_default()
}

fn write_broken(out: &mut dyn Write, tree: &dyn Tree, depth: usize) -> io::Result<()> {
    let (parts, [open, close]) = match tree.form() {
        Form::List(parts) => (parts, *b"[]"),
        Form::Object(parts) => (parts, *b"{}"),
        _ => return write_flat(out, tree),
    };
    let margin = "  ".repeat(depth);
    // What is left of the line, if more may follow on it.
    let mut room = None;
    out.write_all(&[open])?;
    for (index, (key, value)) in parts.enumerate() {
        let (value, shares_lines) = (&*value, key.is_none() && value.shares_lines());
        room = room.filter(|_| shares_lines).and_then(|room| room_after(key, value, room));
        if room.is_some() {
            out.write_all(b", ")?;
            write_flat(out, value)?;
            continue;
        }
        write!(out, "{}\n{margin}  ", if index == 0 { "" } else { "," })?;
        write_key(out, key)?;
        let left = room_after(key, value, WIDTH - margin.len());
        if depth >= DEEPEST || left.is_some() || stays_flat(value) {
            write_flat(out, value)?;
        } else {
            write_broken(out, value, depth + 1)?;
        }
        room = left.filter(|_| shares_lines);
    }
    write!(out, "\n{margin}")?;
    out.write_all(&[close])
}

/// Whether it is empty or a list of numbers, which stay on one line however long that is.
fn stays_flat(tree: &dyn Tree) -> bool {
    let is_number =
        |part: &dyn Tree| matches!(part.form(), Form::Literal(Json::Number(_) | Json::Null));
    match tree.form() {
        Form::List(mut parts) => parts.all(|(_, part)| is_number(&*part)),
        Form::Object(mut parts) => parts.next().is_none(),
        _ => true,
    }
}

fn write_flat(out: &mut dyn Write, tree: &dyn Tree) -> io::Result<()> {
    match tree.form() {
        Form::Literal(literal) => Ok(serde_json::to_writer(out, &literal)?),
        Form::Text(text) => Ok(serde_json::to_writer(out, &text)?),
        Form::Base64(write) => {
            out.write_all(b"\"")?;
            base64::encode_into(out, write)?;
            out.write_all(b"\"")
        }
        Form::List(parts) => write_flat_parts(out, parts, *b"[]"),
        Form::Object(parts) => write_flat_parts(out, parts, *b"{}"),
    }
}

fn write_flat_parts(out: &mut dyn Write, parts: Parts<'_>, brackets: [u8; 2]) -> io::Result<()> {
    out.write_all(&brackets[..1])?;
    for (index, (key, value)) in parts.enumerate() {
        if index > 0 {
            out.write_all(b", ")?;
        }
        write_key(out, key)?;
        write_flat(out, &*value)?;
    }
    out.write_all(&brackets[1..])
}

fn write_key(out: &mut dyn Write, key: Option<&str>) -> io::Result<()> {
    let Some(key) = key else { return Ok(()) };
    serde_json::to_writer(&mut *out, key)?;
    out.write_all(b": ")
}

/// About how much of a line is left after a value, if it may stand on one line and fits.
fn room_after(key: Option<&str>, tree: &dyn Tree, room: usize) -> Option<usize> {
    let room = room.checked_sub(key.map_or(0, |key| key.len() + "\"\": ".len()) + ", ".len())?;
    match tree.form() {
        Form::Literal(literal) => room.checked_sub(literal.to_string().len()),
        Form::Text(text) => room.checked_sub(text.len() + "\"\"".len()),
        Form::Base64(_) => None,
        Form::List(_) if key.is_some_and(|key| ALWAYS_BROKEN.contains(&key)) => None,
        Form::List(mut parts) | Form::Object(mut parts) => {
            parts.try_fold(room, |room, (key, part)| room_after(key, &*part, room))
        }
    }
}
