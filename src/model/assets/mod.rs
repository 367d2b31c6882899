//! Pictures and sounds.

mod cue;
mod picture;
mod sound;

pub(crate) use cue::{Cue, Cues, Playback, StopTarget};
pub(crate) use picture::{PAINTED_KEY, Picture, Wear};
pub(crate) use sound::{Clip, Sound, StockSound};
