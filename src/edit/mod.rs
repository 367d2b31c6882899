//! What a person does to a project, and how it is undone.
//!
//! Each folder uses only those before it:
//!
//! - [`script`]: taking tiles out of a script and putting them in.
//! - [`usage`]: finding what refers to a player, a name, a picture or a sound.
//! - [`ops`]: an [`Edit`], which changes one world and returns its inverse.
//! - [`history`]: a [`Gesture`], which is a list of edits, and the [`History`] that applies it.
//! - [`gestures`]: a function for each thing that a person can do, which builds a gesture.
//! - [`painting`]: the paint tools, whose result is one gesture.
//! - [`starter`]: the gestures that a pupil may make, and the start that their work is tested from.

mod gestures;
mod history;
mod ops;
pub(crate) mod painting;
mod script;
pub(crate) mod starter;
#[cfg(test)]
pub(crate) mod tests;
mod usage;

pub(crate) use gestures::facing::Facing;
pub(crate) use gestures::{
    books, containers, copy_script, costumes, fitting, import_players, links, media, names,
    players, plots, scripts, siblings, sounds,
};
pub(crate) use history::{
    AppliedGesture, Attempt, Gesture, GestureId, History, rebase, replay, survives_rewind,
};
pub(crate) use ops::Edit;
pub(crate) use script::{
    Fragment, LinePath, SlotOwner, Target, TileSource, ValuePath, draft as script_draft,
    is_literal, literal_for, literal_of, portable_value_of,
};
pub(crate) use usage::{
    MediaKind, MediaUse, Use, UseTarget, User, is_steering_wheel, media_uses, pictures,
    reads_pointer, uses,
};
