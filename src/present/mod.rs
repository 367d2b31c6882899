//! Puts things before a person, in their language. It knows no window and no terminal.

pub(crate) mod aim;
pub(crate) mod colors;
mod constructs;
pub(crate) mod csv;
mod language;
pub(crate) mod layout;
pub(crate) mod offered;
pub(crate) mod palette;
pub(crate) mod reference;
pub(crate) mod stage;
pub(crate) mod story;
pub(crate) mod trace;
pub(crate) mod typed;
pub(crate) mod why;
pub(crate) mod wording;
mod words;
pub(crate) mod worksheet;

pub(crate) use language::{Language, PerLanguage, in_english};
pub(crate) use words::{say, say_key, tr};
