//! Finds what refers to a player, a name or a picture.

pub(crate) mod pictures;
mod tiles;

pub(super) use tiles::is_used_by_scripts;
pub(crate) use tiles::{Use, UseTarget, is_steering_wheel, reads_pointer, uses};
