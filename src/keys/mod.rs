//! Every key of the file formats, declared once for the reader, the writer and the schema.
//!
//! Each `keys!` block becomes a module with one constant for each key, and `KEYS`, which lists them.
//! A key's doc comment is its description in the schema. A player's built-in properties are keys
//! too, but those are declared in the tile table.

mod players;
mod run_state;
pub(crate) mod shape;
mod teaching;
mod top_level;

use serde_json::Value as Json;

use crate::model::Extras;
pub(crate) use players::*;
pub(crate) use run_state::*;
pub(crate) use teaching::*;
pub(crate) use top_level::*;

/// The value of a project's `ticktoys` key.
pub(crate) const VERSION: u64 = 1;

/// A key of a JSON object whose keys the format fixes.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub is_required: bool,
    /// The JSON Schema of its value.
    pub shape: fn() -> Json,
    pub description: &'static str,
}

impl Key {
    /// Whether a file means this key by `written`. Any letter case will do.
    pub(crate) fn is(self, written: &str) -> bool {
        self.name.eq_ignore_ascii_case(written)
    }

    pub(crate) fn find_in(self, object: &Extras) -> Option<&Json> {
        object.iter().find_map(|(written, value)| self.is(written).then_some(value))
    }
}

impl AsRef<str> for Key {
    fn as_ref(&self) -> &str {
        self.name
    }
}

macro_rules! keys {
    (@is_required required) => { true };
    (@is_required optional) => { false };
    ($($(#[$meta:meta])* mod $group:ident {
        $($(#[doc = $doc:literal])+ $presence:ident $key:ident = $name:tt: $shape:expr;)+
    })+) => {$(
        $(#[$meta])*
        pub(crate) mod $group {
            use super::*;

            $(pub(crate) const $key: Key = Key {
                name: $name,
                is_required: keys!(@is_required $presence),
                shape: || $shape,
                description: concat!($($doc),+).trim_ascii(),
            };)+
            #[allow(dead_code, reason = "a few groups are only used key by key")]
            pub(crate) const KEYS: &[Key] = &[$($key),+];
        }
    )+};
}

use keys;
