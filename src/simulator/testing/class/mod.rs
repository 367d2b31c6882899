//! Marks a class's work. The window and `ticktoys test --on` both do it here.

mod marking;
mod table;

pub(crate) use marking::{MarkSheet, Marking};
pub(crate) use table::{MarkTable, Row};
