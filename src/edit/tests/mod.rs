//! Undo, tried on seeded sequences of gestures and on the cases that chance seldom finds.

mod live;
pub(crate) mod moment;
mod sequences;

use crate::format::read_project;
use crate::simulator::Simulator;

/// It has containers, copies, trash, resting tickers and waiting runs, and differs from its start.
pub(crate) fn running_project() -> Simulator {
    let opened = read_project(include_bytes!("project.json")).unwrap();
    assert_eq!(opened.warnings, []);
    let mut simulator = Simulator::new(opened.document);
    (0..4).for_each(|_| assert_eq!(simulator.tick().faults.count(), 0));
    simulator
}
