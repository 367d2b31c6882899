//! Everything that depends on the machine: files and the wall clock.

mod clock;
mod files;

pub(crate) use clock::Stopwatch;
pub(crate) use files::{open_project, save_project};
