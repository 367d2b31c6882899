//! Tests of projects: running one, marking a pupil's work with several, and recording a new one.

pub(crate) mod checking;
pub(crate) mod class;
mod comparing;
mod goal;
mod recorder;
pub(crate) mod verify;

pub(crate) use recorder::RecordedTest;
pub(super) use recorder::{TestRecorder, played_input};
