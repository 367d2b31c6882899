//! Functions that read a project and return a [`Gesture`](super::Gesture), for the history to apply.

pub(crate) mod books;
pub(crate) mod containers;
pub(crate) mod copy_script;
mod copying;
pub(crate) mod costumes;
pub(crate) mod facing;
pub(crate) mod fitting;
pub(crate) mod import_players;
pub(crate) mod links;
pub(crate) mod media;
pub(crate) mod names;
pub(crate) mod players;
pub(crate) mod plots;
mod rename_in_starter;
pub(crate) mod scripts;
pub(crate) mod siblings;
pub(crate) mod sounds;
