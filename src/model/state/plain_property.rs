//! A property that is only a field: setting it has no other effect.

use super::{Kind, Player};
use crate::base::{Color, Keyword, keyword_enum, limits, message, number};
use crate::model::definitions::Definitions;
use crate::model::values::{Outcome, Type, Value};

keyword_enum! {
    /// A group of tiles in the viewer.
    Category {
        Basic = "basic",
        Motion = "motion",
        Looks = "looks",
        Pen = "pen",
        Sensing = "sensing",
        Control = "control",
        Math = "math",
        Lists = "lists",
        Sound = "sound",
        Variables = "variables",
    }
}

/// What the tile table needs to make a row for a field of [`Properties`](super::Properties).
pub(crate) struct PlainProperty {
    pub name: &'static str,
    pub category: Category,
    pub is_offered_to: fn(Kind) -> bool,
    pub holds: Type,
    pub choices: &'static [&'static str],
    pub get: fn(&Player) -> Outcome<Value>,
    pub store: fn(&mut Player, &Value, &Definitions) -> Outcome,
}

/// A type that a plain property can have.
pub(super) trait PlainValue: Sized {
    const HOLDS: Type;
    const CHOICES: &'static [&'static str] = &[];

    fn to_value(self) -> Outcome<Value>;
    fn from_value(value: &Value) -> Outcome<Self>;
}

macro_rules! plain_values {
    ($($type:ty: $variant:ident, $accessor:ident;)+) => {$(
        impl PlainValue for $type {
            const HOLDS: Type = Type::$variant;

            fn to_value(self) -> Outcome<Value> {
                Ok(Value::$variant(self))
            }

            fn from_value(value: &Value) -> Outcome<Self> {
                value.$accessor()
            }
        }
    )+};
}

plain_values! {
    bool: Boolean, as_boolean;
    f64: Number, as_number;
    Color: Color, as_color;
}

/// Scripts see a keyword as text.
impl<K: Keyword> PlainValue for K {
    const HOLDS: Type = Type::Text;
    const CHOICES: &'static [&'static str] = K::WORDS;

    fn to_value(self) -> Outcome<Value> {
        Value::text(self.word())
    }

    fn from_value(value: &Value) -> Outcome<Self> {
        Ok(K::parse(value.as_text()?)?)
    }
}

/// Adding zero turns -0, which would be stored only over another number, into 0.
pub(super) fn between(n: f64, low: f64, high: f64) -> f64 {
    n.clamp(low, high) + 0.0
}

pub(super) fn whole_between(n: f64, low: f64, high: f64) -> f64 {
    between(number::truncate(n), low, high)
}

pub(super) fn pen_width(size: f64) -> Outcome<f64> {
    match size <= limits::SIDE.into() {
        true => Ok(size.max(0.0) + 0.0),
        false => Err(message!("fault-pen-too-big", limit = limits::SIDE).into()),
    }
}
