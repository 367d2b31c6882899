use std::fmt::{self, Write};

use super::{Outcome, ScriptName, Text, Type, Value, World};
use crate::base::{Color, Name, limits, message, number};

/// A value that belongs to no world: it refers to players and scripts by name.
///
/// Files, traces and edits hold these, so no slotmap key outlives the world that issued it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PortableValue {
    Number(f64),
    Boolean(bool),
    Text(Text),
    Color(Color),
    Player(Option<Name>),
    Script(Option<ScriptName>),
    Picture(Option<Name>),
    List(Vec<PortableValue>),
}

impl PortableValue {
    pub(crate) fn type_of(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Boolean(_) => Type::Boolean,
            Self::Text(_) => Type::Text,
            Self::Color(_) => Type::Color,
            Self::Player(_) => Type::Player,
            Self::Script(_) => Type::Script,
            Self::Picture(_) => Type::Picture,
            Self::List(_) => Type::List,
        }
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> u64 {
        size_of::<Self>() as u64
            + match self {
                Self::Text(text) => text.bytes(),
                Self::List(items) => items.iter().map(Self::bytes).sum(),
                _ => 0,
            }
    }

    /// Calls `rename` on the name of each player that it mentions.
    pub(crate) fn rename_players(&mut self, rename: &impl Fn(&mut Name)) {
        match self {
            Self::Player(Some(player)) | Self::Script(Some(ScriptName { player, .. })) => {
                rename(player);
            }
            Self::List(items) => items.iter_mut().for_each(|item| item.rename_players(rename)),
            _ => {}
        }
    }
}

impl World {
    pub(crate) fn export(&self, value: &Value) -> PortableValue {
        match value {
            Value::Number(n) => PortableValue::Number(*n),
            Value::Boolean(b) => PortableValue::Boolean(*b),
            Value::Color(color) => PortableValue::Color(*color),
            Value::Player(id) => PortableValue::Player(id.map(|id| self[id].name.clone())),
            Value::Script(script) => PortableValue::Script(
                script.filter(|&it| !self.script(it).is_deleted).map(|it| self.script_name(it)),
            ),
            Value::Text(text) => PortableValue::Text(text.clone()),
            Value::Picture(name) => PortableValue::Picture(name.clone()),
            Value::List(list) => {
                PortableValue::List(list.items().iter().map(|it| self.export(it)).collect())
            }
        }
    }

    /// Fails where the datum names something that this world lacks, or is over a limit.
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
            PortableValue::List(items) => {
                Value::list(items.iter().map(|it| self.import(it)).collect::<Outcome<Vec<_>>>()?)?
            }
        })
    }

    /// Appends the value as `print` and `join` show it. Fails if that outgrows any text.
    pub(crate) fn write_as_text(&self, value: &Value, text: &mut String) -> Outcome {
        let mut out = Bounded { text, limit: limits::TEXT_CHARACTERS * 4 };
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
        let mut out = Bounded { text: &mut text, limit: limits::QUOTED_CHARACTERS };
        if self.write_quoted(value, &mut out).is_err() {
            text.push('…');
        }
        text
    }

    fn write_quoted(&self, value: &Value, out: &mut Bounded<'_>) -> fmt::Result {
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

/// Takes as much as fits in `limit` bytes, and then fails.
struct Bounded<'a> {
    text: &'a mut String,
    limit: usize,
}

impl Bounded<'_> {
    fn write_json(&mut self, text: &str) -> fmt::Result {
        let enough = &text[..text.ceil_char_boundary(self.limit)];
        write!(self, "{}", serde_json::Value::from(enough))
    }
}

impl Write for Bounded<'_> {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fits = more.floor_char_boundary(self.limit.saturating_sub(self.text.len()));
        self.text.push_str(&more[..fits]);
        if fits == more.len() { Ok(()) } else { Err(fmt::Error) }
    }
}
