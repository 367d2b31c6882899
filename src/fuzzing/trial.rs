//! A short run of a project, which must stay whole and come back from its file.

use super::{integrity, word};
use crate::engine::Report;
use crate::format::{read_document, without_leftovers, write_project};
use crate::model::{Document, Input};
use crate::present::{say, story};
use crate::simulator::Simulator;

pub(super) const TICKS: usize = 4;
/// Whatever the file asks for, so that a timeout means work that no step pays for.
const STEP_LIMIT: u64 = 2_000;

pub(super) struct Trial {
    pub simulator: Simulator,
}

impl Trial {
    pub(super) fn of(mut document: Document) -> Self {
        let Document { present, start, .. } = &mut document;
        present.define(|it| it.settings.step_limit = it.settings.step_limit.min(STEP_LIMIT));
        start.adopt(present.definitions().clone());
        integrity::check(present);
        integrity::check(start);
        Self { simulator: Simulator::new(document) }
    }

    /// Gives nothing if the tick is long enough to hand control back.
    pub(super) fn tick(&mut self, input: impl IntoIterator<Item = Input>) -> Option<Report> {
        input.into_iter().for_each(|it| self.simulator.send(it));
        let report = self.simulator.advance(&mut || true)?;
        integrity::check(self.simulator.world());
        word(&story::mishaps(&report).collect::<Vec<_>>());
        Some(report)
    }

    /// Saves the project, which must open as the same project and save as the same bytes.
    pub(super) fn finish(self) {
        if self.simulator.is_busy() {
            return;
        }
        let document = self.simulator.document();
        let saved = write_project(document);
        let (opened, _) =
            read_document(saved.as_bytes()).unwrap_or_else(|it| panic!("{}\n{saved}", say(&it)));
        assert_same_lines(&write_project(&opened), &saved);
        let document = without_leftovers(document, "");
        assert_same_lines(&opened.present.digest(), &document.present.digest());
        assert_same_lines(&opened.start.digest(), &document.start.digest());
    }
}

#[track_caller]
fn assert_same_lines(after: &str, before: &str) {
    after.lines().zip(before.lines()).for_each(|(after, before)| assert_eq!(after, before));
    assert_eq!(after.len(), before.len());
}
