//! Undo, tried on seeded sequences of gestures and on the cases that chance seldom finds.

mod costumes;
mod live;
pub(crate) mod moment;
mod sequences;
mod waiting;

use crate::format::read_project;
use crate::simulator::Session;

/// A project that differs from its start, with containers, copies, trash, slow tickers and waiting
/// runs.
pub(crate) fn running_project() -> Session {
    let opened = read_project(include_bytes!("project.json")).unwrap();
    assert_eq!(opened.warnings, []);
    let mut session = Session::new(opened.document);
    session.steps(4);
    assert!(session.journal().faults.is_empty());
    session
}
