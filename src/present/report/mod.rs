//! What a run did, as sentences, JSON and CSV.

pub(crate) mod csv;
pub(crate) mod narration;
pub(crate) mod trace;
pub(crate) mod why;
