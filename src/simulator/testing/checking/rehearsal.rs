//! Runs a starter's tests before it is handed out.

use std::task::{Poll, ready};

use super::{Checking, Mark};
use crate::base::{Job, Message, ShouldYield, message};
use crate::model::{When, World};

/// Finds the tests that a pupil would pass without doing anything, or could never pass.
pub(crate) struct Rehearsal(Checking);

impl Rehearsal {
    pub(crate) fn of(start: &World) -> Self {
        Self(Checking::of(start))
    }
}

impl Job for Rehearsal {
    /// A warning for each such test.
    type Output = Vec<Message>;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Vec<Message>> {
        ready!(self.0.advance(should_yield));
        let Checking { titles, marks, tests, .. } = &self.0;
        let all_pass = marks.iter().all(|mark| *mark == Mark::Passed);
        let warning = |index: usize| {
            let title = titles[index].as_str();
            let goal = tests[index].as_ref().ok().and_then(|test| test.goal.as_ref());
            match marks[index].failure() {
                // Doing nothing usually keeps to an "always", which is there to limit the answer.
                None if !all_pass && goal.is_some_and(|goal| goal.when == When::Always) => None,
                None => Some(message!("starter-passes-already", title = title)),
                Some(failure) => {
                    let cause = failure.causes.first().filter(|_| failure.tick.is_none())?.clone();
                    Some(message!("starter-cannot-pass", title = title, cause = cause))
                }
            }
        };
        Poll::Ready((0..marks.len()).filter_map(warning).collect())
    }
}
