//! How players look: shapes and their paint, with no text.

pub(crate) mod controls;
mod fill;
pub(crate) mod heat;
mod players;
mod region;
mod sprite;

pub(crate) use fill::{Coat, Gradient, Paint, Skin};
pub(crate) use players::each_coat;
pub(crate) use region::{Region, Rounded};
pub(crate) use sprite::{Stamp, Stamps};
