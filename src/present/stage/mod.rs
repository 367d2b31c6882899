//! Draws the stage, on the screen or into a picture. Sensing never reads what is drawn here.

mod bubble;
mod canvas;
mod changes;
pub(crate) mod chart;
mod clip_masks;
mod draw;
mod ghost;
mod glyphs;
mod measure;
mod raster;
mod reveal;
mod text;
mod watcher;

pub(crate) use canvas::{Canvas, TextLine};
pub(crate) use changes::FrameRasterizer;
pub(crate) use draw::{Displays, draw};
pub(crate) use ghost::Ghost;
pub(crate) use glyphs::FONT_FILE;
pub(super) use glyphs::Typeface;
pub(crate) use measure::{TextMeasurer, size_for_words};
pub(crate) use raster::Rasterizer;
pub(crate) use reveal::Reveals;
pub(crate) use watcher::{Reading, Readings};
