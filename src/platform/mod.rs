//! Everything that depends on the machine: files and the wall clock.

mod clock;
mod files;

pub(crate) use clock::Stopwatch;
pub(crate) use files::{explain, in_file, open, open_project, save_project, test_files};
