//! Pictures and sounds.

mod cue;
mod note;
mod picture;
mod sound;

pub(crate) use cue::{Cue, Cues, Playback, Preview, StopTarget};
pub(crate) use note::Note;
pub(crate) use picture::{PAINTED_KEY, Picture, Wear};
pub(crate) use sound::{Audio, Clip, Compressed, Sound, StockSound};
