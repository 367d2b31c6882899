//! Runs the tests that are attached to a project, a little at a time and on copies of its start.

use std::collections::VecDeque;

use super::Simulator;
use super::verify::{Exam, coming_ticks};
use crate::base::{Message, message};
use crate::format::{self, Test};
use crate::model::{Document, World};
use crate::present::tr;

pub(crate) struct Checking {
    pub titles: Vec<String>,
    /// For each test that is over, what differs first. Empty if it has passed.
    pub verdicts: Vec<Vec<Message>>,
    start: World,
    waiting: VecDeque<Result<Test, Message>>,
    running: Option<(Exam, Box<Simulator>)>,
}

/// A project's attached tests. One without a title goes by its number.
pub(crate) fn titled_tests(world: &World) -> Vec<(String, Result<Test, Message>)> {
    let title = |((title, test), number): ((String, _), usize)| match title.trim() {
        "" => (tr!("starter-test-untitled", number = number), test),
        _ => (title, test),
    };
    format::attached_tests(world).into_iter().zip(1..).map(title).collect()
}

/// What is amiss in the attached tests, as far as that shows without running them.
pub(crate) fn review_tests(start: &World) -> Vec<Message> {
    let review = |(title, test): (String, Result<Test, _>)| {
        let test = test.ok()?;
        let missed = coming_ticks(start, test.ticks).ok().and_then(|it| test.input.missed_by(&it));
        let cause = Checking::sit(Ok(test), start).err().or(missed)?;
        Some(message!("starter-review-test", title = title, cause = cause))
    };
    titled_tests(start).into_iter().filter_map(review).collect()
}

impl Checking {
    pub(crate) fn of(document: &Document) -> Self {
        let (titles, waiting) = titled_tests(&document.start).into_iter().unzip();
        Self { titles, verdicts: Vec::new(), start: document.start.clone(), waiting, running: None }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.verdicts.len() == self.titles.len()
    }

    /// Goes on until every test is over, or `should_wait` says to hand control back.
    pub(crate) fn advance(&mut self, should_wait: &mut dyn FnMut() -> bool) {
        loop {
            if let Some((exam, simulator)) = &mut self.running {
                let Some(verdict) = exam.advance(simulator, should_wait) else { return };
                self.verdicts.push(verdict);
                self.running = None;
            }
            let Some(test) = self.waiting.pop_front() else { return };
            match Self::sit(test, &self.start) {
                Ok(running) => self.running = Some(running),
                Err(cause) => self.verdicts.push(vec![cause]),
            }
        }
    }

    fn sit(test: Result<Test, Message>, start: &World) -> Result<(Exam, Box<Simulator>), Message> {
        let mut simulator = Box::new(Simulator::new(Document::starting_at(start.clone())));
        Ok((Exam::begin(test?, &mut simulator)?, simulator))
    }
}
