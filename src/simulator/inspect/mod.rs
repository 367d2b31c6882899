//! Looking into a run. None of it changes the project.

mod breakpoints;
mod gif;
mod moved_lines;
mod plot_backfill;
mod seek;
mod why;

pub(super) use breakpoints::Breakpoints;
pub(crate) use gif::{Gif, GifRecorder};
pub(crate) use moved_lines::place_today;
pub(super) use plot_backfill::PlotBackfill;
pub(super) use seek::{Direction, Found, Seek, TileStep};
pub(crate) use why::Finding;
pub(super) use why::WhySearch;
