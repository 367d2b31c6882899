//! Comparing a project with itself at another time, and trying many seeds.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::format::{read_document, write_project};
use crate::model::Document;
use crate::tests::integrity;

/// A snapshot of a whole project, for comparing.
pub(crate) struct Moment {
    present: String,
    start: String,
    file: String,
}

impl Moment {
    pub(crate) fn of(document: &Document) -> Self {
        let Document { present, start, .. } = document;
        integrity::check(present);
        integrity::check(start);
        Self { present: present.digest(), start: start.digest(), file: write_project(document) }
    }

    /// Like [`Self::of`], and also checks that saving and opening change nothing.
    pub(crate) fn of_round_tripped(document: &Document) -> Self {
        let moment = Self::of(document);
        let (reopened, _) = read_document(moment.file.as_bytes()).unwrap();
        moment.assert_is(&reopened, "saving and opening");
        moment
    }

    pub(crate) fn assert_is(&self, document: &Document, after: &str) {
        let now = Self::of(document);
        for (part, expected, found) in [
            ("present", &self.present, &now.present),
            ("start", &self.start, &now.start),
            ("file", &self.file, &now.file),
        ] {
            assert_same_text(expected, found, &format!("after {after}, the {part}"));
        }
    }
}

/// Fails with the first line that differs.
pub(crate) fn assert_same_text(expected: &str, found: &str, what: &str) {
    let difference = || expected.lines().zip(found.lines()).find(|(a, b)| a != b);
    assert!(expected == found, "{what} differs: {:#?}", difference());
}

/// Tries `usual` seeds, or those that `TICKTOYS_SEEDS=0..500` gives, and names those that fail.
pub(crate) fn for_seeds(usual: u64, test: impl Fn(u64)) {
    let seeds = std::env::var("TICKTOYS_SEEDS").map_or(0..usual, |range| {
        let (first, end) = range.split_once("..").unwrap();
        first.parse().unwrap()..end.parse().unwrap()
    });
    let fails = |&seed: &u64| {
        let outcome = catch_unwind(AssertUnwindSafe(|| test(seed)));
        outcome.inspect_err(|_| eprintln!("that was seed {seed}")).is_err()
    };
    assert_eq!(seeds.filter(fails).take(8).collect::<Vec<_>>(), [0; 0], "these seeds fail");
}
