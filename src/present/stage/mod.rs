//! Draws the stage, on the screen or into a picture. Sensing never reads what is drawn here.

mod bubble;
mod canvas;
mod changes;
pub(crate) mod chart;
mod clip_masks;
mod draw;
mod ghost;
mod label;
mod measure;
mod raster;
mod reveal;
mod text;
mod watcher;

pub(crate) use canvas::Canvas;
pub(crate) use changes::FrameRasterizer;
pub(crate) use draw::{Displays, draw};
pub(crate) use ghost::Ghost;
pub(crate) use measure::{bytes_that_fit, size_for_words};
pub(crate) use raster::Rasterizer;
pub(crate) use reveal::Reveals;
pub(crate) use text::MARGIN as TEXT_MARGIN;
pub(crate) use watcher::{Reading, Readings};
