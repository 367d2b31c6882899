//! Converts a world's values to portable values and to text, and back.

use std::fmt::{self, Write};

use super::World;
use crate::base::{limits, message, number};
use crate::model::values::{Outcome, PortableValue, Value};

impl World {
    pub(crate) fn export(&self, value: &Value) -> PortableValue {
        match value {
            Value::Number(n) => PortableValue::Number(*n),
            Value::Boolean(b) => PortableValue::Boolean(*b),
            Value::Color(color) => PortableValue::Color(*color),
            Value::Player(id) => PortableValue::Player(id.map(|id| self[id].name.clone())),
            Value::Script(script) => PortableValue::Script(
                script
                    .filter(|&script| !self.script(script).is_deleted)
                    .map(|script| self.script_name(script)),
            ),
            Value::Text(text) => PortableValue::Text(text.clone()),
            Value::Picture(name) => PortableValue::Picture(name.clone()),
            Value::List(list) => {
                PortableValue::List(list.items().iter().map(|item| self.export(item)).collect())
            }
        }
    }

    /// Fails if the value names something that this world lacks, or is over a limit.
    pub(crate) fn import(&self, portable: &PortableValue) -> Outcome<Value> {
        Ok(match portable {
            PortableValue::Number(n) => Value::number(*n)?,
            PortableValue::Boolean(b) => Value::Boolean(*b),
            PortableValue::Color(color) => Value::Color(*color),
            PortableValue::Player(name) => {
                Value::Player(name.as_ref().map(|name| self.require_player(name)).transpose()?)
            }
            PortableValue::Script(name) => {
                Value::Script(name.as_ref().map(|name| self.require_script(name)).transpose()?)
            }
            PortableValue::Text(text) => Value::Text(text.clone()),
            PortableValue::Picture(None) => Value::Picture(None),
            PortableValue::Picture(Some(name)) => {
                self.require_picture(name)?;
                Value::Picture(Some(name.clone()))
            }
            PortableValue::List(items) => Value::list(
                items.iter().map(|item| self.import(item)).collect::<Outcome<Vec<_>>>()?,
            )?,
        })
    }

    /// Appends the value as `print` and `join` show it. Fails if that outgrows any text.
    pub(crate) fn write_as_text(&self, value: &Value, text: &mut String) -> Outcome {
        let mut out = BoundedWriter { text, limit: limits::TEXT_CHARACTERS * 4 };
        match value {
            Value::Text(text) => out.write_str(text),
            Value::Player(Some(id)) => out.write_str(&self[*id].name),
            _ => self.write_quoted(value, &mut out),
        }
        .map_err(|_| message!("fault-text-too-long", limit = limits::TEXT_CHARACTERS).into())
    }

    /// The value as script text would give it, cut short if it is long.
    pub(crate) fn quote(&self, value: &Value) -> String {
        let mut text = String::new();
        let mut out = BoundedWriter { text: &mut text, limit: limits::QUOTED_CHARACTERS };
        if self.write_quoted(value, &mut out).is_err() {
            text.push('…');
        }
        text
    }

    fn write_quoted(&self, value: &Value, out: &mut BoundedWriter<'_>) -> fmt::Result {
        match value {
            Value::Number(n) => out.write_str(&number::shown(*n)),
            Value::Boolean(b) => write!(out, "{b}"),
            Value::Color(color) => write!(out, "{color}"),
            Value::Text(text) => out.write_json(text),
            Value::Player(Some(id)) => out.write_str(&self[*id].name.quoted()),
            Value::Script(Some(script)) => {
                let name = self.script_name(*script);
                write!(out, "{}.{}", name.player.quoted(), name.script.quoted())
            }
            Value::Player(None) | Value::Script(None) => out.write_str("nobody"),
            Value::Picture(name) => {
                out.write_str("picture(")?;
                out.write_json(name.as_deref().unwrap_or_default())?;
                out.write_char(')')
            }
            Value::List(list) => {
                out.write_char('[')?;
                for (index, item) in list.items().iter().enumerate() {
                    out.write_str(if index == 0 { "" } else { ", " })?;
                    self.write_quoted(item, out)?;
                }
                out.write_char(']')
            }
        }
    }
}

/// A writer that accepts up to `limit` bytes, and then fails.
struct BoundedWriter<'a> {
    text: &'a mut String,
    limit: usize,
}

impl BoundedWriter<'_> {
    fn write_json(&mut self, text: &str) -> fmt::Result {
        let enough = &text[..text.ceil_char_boundary(self.limit)];
        write!(self, "{}", serde_json::Value::from(enough))
    }
}

impl Write for BoundedWriter<'_> {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fits = more.floor_char_boundary(self.limit.saturating_sub(self.text.len()));
        self.text.push_str(&more[..fits]);
        if fits == more.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
