//! Puts things before a person, in their language. It knows no window and no terminal.

pub(crate) mod story;
pub(crate) mod trace;
mod words;

pub(crate) use words::{say, say_key, tr};
