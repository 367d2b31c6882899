//! A script value in the public API.

use crate::base::Name;
use crate::model::PortableValue;

/// A value of the scripting language. Players, scripts and pictures are given by name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Always finite.
    Number(f64),
    /// `true` or `false`.
    Boolean(bool),
    /// A text.
    Text(String),
    /// Red, green, blue and alpha, in sRGB and not premultiplied.
    Color([u8; 4]),
    /// `None` is `nobody`.
    Player(Option<String>),
    /// The names of the player and of its script; `None` where there is no script.
    Script(Option<(String, String)>),
    /// `None` where there is no picture.
    Picture(Option<String>),
    /// A list.
    List(Vec<Value>),
}

impl Value {
    pub(super) fn of(portable: &PortableValue) -> Self {
        match portable {
            PortableValue::Number(n) => Self::Number(*n),
            PortableValue::Boolean(b) => Self::Boolean(*b),
            PortableValue::Text(text) => Self::Text(text.to_string()),
            PortableValue::Color(color) => Self::Color(color.to_bytes()),
            PortableValue::Player(name) => Self::Player(name.as_ref().map(Name::to_string)),
            PortableValue::Script(name) => Self::Script(
                name.as_ref().map(|name| (name.player.to_string(), name.script.to_string())),
            ),
            PortableValue::Picture(name) => Self::Picture(name.as_ref().map(Name::to_string)),
            PortableValue::List(items) => Self::List(items.iter().map(Self::of).collect()),
        }
    }
}
