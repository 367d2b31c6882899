//! A short run of a project, which checks its invariants and that it can be saved and reopened.

use super::{assert_worded, integrity};
use crate::engine::Report;
use crate::format::{read_document, without_leftovers, write_project};
use crate::model::{Document, Input};
use crate::present::{narration, say};
use crate::simulator::Simulator;

pub(super) const TICKS: usize = 4;
/// Caps the file's own limit, so that a timeout reveals work that is not charged as steps.
const STEP_LIMIT: u64 = 2_000;

pub(super) struct CheckedRun {
    pub simulator: Simulator,
}

impl CheckedRun {
    pub(super) fn of(mut document: Document) -> Self {
        let Document { present, start, .. } = &mut document;
        present.edit_definitions(|definitions| {
            let limit = &mut definitions.settings.step_limit;
            *limit = STEP_LIMIT.min(*limit);
        });
        start.set_definitions(present.definitions().clone());
        integrity::check(present);
        integrity::check(start);
        Self { simulator: Simulator::new(document) }
    }

    /// Returns `None` if the tick is long enough to yield.
    pub(super) fn tick(&mut self, input: impl IntoIterator<Item = Input>) -> Option<Report> {
        for event in input {
            self.simulator.send(event);
        }
        let report = self.simulator.advance(&mut || true)?;
        integrity::check(self.simulator.world());
        assert_worded(&narration::faults_and_failures(&report).collect::<Vec<_>>());
        Some(report)
    }

    /// Saves the project, which must open as the same project and save as the same bytes.
    pub(super) fn finish(self) {
        if self.simulator.is_mid_tick() {
            return;
        }
        let document = self.simulator.document();
        let saved = write_project(document);
        let (opened, _) = read_document(saved.as_bytes())
            .unwrap_or_else(|cause| panic!("{}\n{saved}", say(&cause)));
        assert_same_lines(&write_project(&opened), &saved);
        let document = without_leftovers(document, "");
        assert_same_lines(&opened.present.digest(), &document.present.digest());
        assert_same_lines(&opened.start.digest(), &document.start.digest());
    }
}

#[track_caller]
fn assert_same_lines(after: &str, before: &str) {
    for (after, before) in after.lines().zip(before.lines()) {
        assert_eq!(after, before);
    }
    assert_eq!(after.len(), before.len());
}
