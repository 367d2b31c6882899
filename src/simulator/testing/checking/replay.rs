//! Finds the run that gave a pupil a mark, so that it can be watched.

use std::task::{Poll, ready};

use super::attempt::with_step_limit;
use super::{Checking, Failure, Mark, Task};
use crate::base::{Job, Message, ShouldYield};
use crate::format::Test;
use crate::model::World;

pub(crate) struct Replay {
    /// The pupil's work on the teacher's start.
    pub start: World,
    /// It ends on the tick that decided the mark.
    pub run: Test,
    pub mark: Mark,
}

pub(crate) struct ReplaySearch(Checking);

impl ReplaySearch {
    /// For the test of `task` with that index.
    pub(crate) fn new(mut task: Task, test: usize, pupil: &World) -> Self {
        task.tests = Vec::from_iter(task.tests.get(test).cloned());
        Self(Checking::new(&task, pupil, None))
    }
}

impl Job for ReplaySearch {
    /// An error if the test could not even begin.
    type Output = Result<Replay, Message>;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Self::Output> {
        ready!(self.0.advance(should_yield));
        let Checking { tests, submission, marks, marked_from, .. } = &self.0;
        let (mut run, mark) = (tests[0].clone()?, marks[0].clone());
        let start = &submission.as_ref().map_err(Message::clone)?.starts[*marked_from];
        if let Some(failure) = mark.failure() {
            run.seeds = Vec::from_iter(failure.seed);
        }
        run.seeds.truncate(1);
        // Only marking counts the steps of a whole run, so nothing else would stop there.
        if let Mark::Runaway(Failure { tick: Some(last), .. }) = mark {
            (run.ticks, run.goal) = (last - start.tick, None);
            run.expected.retain(|&tick, _| tick <= last);
        }
        Poll::Ready(Ok(Replay { start: with_step_limit(start, None), run, mark }))
    }
}
