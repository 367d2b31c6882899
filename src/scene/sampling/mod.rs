//! Samples the stage pixel by pixel, in software, so that every machine senses the same.

mod index;
mod layer;
mod pixels;
mod sampler;
mod stamp;
mod wear;

pub(crate) use index::Index;
pub(crate) use sampler::{Footprint, color_at, frontmost, frontmost_mouse_listener, is_under};
pub(crate) use stamp::stamp;
pub(crate) use wear::{set_wear, wear_away};
