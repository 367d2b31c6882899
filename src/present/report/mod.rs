//! What a run did, as sentences, JSON and CSV.

pub(crate) mod csv;
pub(crate) mod narration;
mod notation;
mod sentences;
pub(crate) mod trace;
pub(crate) mod why;

pub(crate) use notation::Notation;
