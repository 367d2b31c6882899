//! What a person does to a project, and how it is undone.
//!
//! The functions in [`players`], [`scripts`] and their like only look at the project, and give a
//! [`Gesture`]. [`History`] carries one out and keeps its inverse.

mod arrival;
pub(crate) mod books;
mod change;
pub(crate) mod containers;
mod copying;
mod enclosure;
mod fragment;
mod grip;
mod history;
pub(crate) mod import_players;
pub(crate) mod names;
pub(crate) mod painting;
mod path;
pub(crate) mod pictures;
pub(crate) mod players;
pub(crate) mod plots;
mod properties;
mod rebase;
mod refit;
mod retirement;
mod schedule;
pub(crate) mod script_draft;
pub(crate) mod scripts;
pub(crate) mod siblings;
pub(crate) mod sounds;
pub(crate) mod starter;
mod steps;
#[cfg(test)]
pub(crate) mod tests;
mod transcript;
mod uses;

pub(crate) use change::Edit;
pub(crate) use fragment::{Fragment, is_literal, literal_for, literal_of, portable_value_of};
pub(crate) use history::{Gesture, GestureId, History};
pub(crate) use path::{Host, LinePath, Source, Target, ValuePath};
pub(crate) use rebase::{AppliedGesture, is_timeless, rebase, repeat};
pub(crate) use uses::{Subject, Use, is_steering_wheel, reads_pointer, uses};

use crate::base::Message;

/// A gesture, or why it cannot be done.
pub(crate) type Attempt = Result<Gesture, Message>;
