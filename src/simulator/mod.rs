//! Running a project. Each module uses only those above it:
//!
//! - `core`: [`Simulator`], which ticks a project. The command line and the API need no more.
//! - `timeline`: the record of a run, and replaying it.
//! - `inspect`: jobs that look into the past, such as seeking and asking why.
//! - `testing`: running, marking and recording tests.
//! - `session`: [`Session`], a project that a person is working on in the window.

mod core;
pub(crate) mod examples;
mod inspect;
mod session;
mod testing;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use self::core::Simulator;
pub(crate) use inspect::{Finding, Gif, GifRecorder, place_today};
#[cfg(test)]
pub(crate) use session::RunId;
pub(crate) use session::{
    Awaited, ClockState, ConsoleLine, Notification, Outlook, Request, Revision, RunPosition,
    SeekTo, Session, Speed,
};
pub(crate) use testing::{RecordedTest, checking, class, verify};
