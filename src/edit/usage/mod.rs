//! Finds what refers to a player, a name, a picture or a sound.

mod media;
pub(crate) mod pictures;
mod references;
mod tiles;

pub(crate) use media::{MediaUse, media_uses};
pub(super) use references::scripts_naming;
pub(crate) use references::{MediaKind, User};
pub(super) use tiles::is_used_by_scripts;
pub(crate) use tiles::{Use, UseTarget, is_steering_wheel, reads_pointer, uses};
