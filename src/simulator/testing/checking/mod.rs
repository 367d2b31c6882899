//! Marks a pupil's work. The window and `ticktoys test` both do it here.

mod attempt;
mod rehearsal;
mod replay;
#[cfg(test)]
mod tests;

use std::task::Poll;

use super::goal::condition_in_words;
use super::verify::coming_ticks;
use crate::base::{Job, Message, ShouldYield, message};
use crate::edit::starter::{Submission, in_pupils_names};
use crate::format::{self, Test};
use crate::model::{AttachedTest, World};
use crate::present::tr;
use attempt::Attempt;
pub(crate) use rehearsal::Rehearsal;
pub(crate) use replay::{Replay, ReplaySearch};

/// Some tests, and the start that they run from.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    /// That of the teacher's own file. Without it, the pupil's file is trusted to say what it was.
    pub start: Option<World>,
    pub tests: Vec<AttachedTest>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Passed,
    Failed(Failure),
    Runaway(Failure),
}

/// Why and where a test went wrong.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    /// All that differs on the first tick that does.
    pub causes: Vec<Message>,
    /// `None` if the test could not begin.
    pub tick: Option<u64>,
    /// That of the run which failed, if the test has seeds.
    pub seed: Option<u64>,
}

pub(crate) struct Checking {
    pub titles: Vec<String>,
    /// For each test that is over.
    pub marks: Vec<Mark>,
    tests: Vec<Result<Test, Message>>,
    submission: Result<Submission, Message>,
    max_steps: Option<u64>,
    /// The marks of the present test from each of the starts that have been tried.
    tried: Vec<Mark>,
    /// Which of the starts gave the latest mark.
    marked_from: usize,
    running: Option<Attempt>,
}

/// A project's attached tests. One without a title goes by its goal, or else by its number.
pub(crate) fn titled_tests(world: &World) -> Vec<(String, Result<Test, Message>)> {
    let title = |((title, test), number): ((String, Result<Test, _>), usize)| {
        let title = Some(title)
            .filter(|it| !it.trim().is_empty())
            .or_else(|| condition_in_words(test.as_ref().ok()?.goal.as_ref()?, world))
            .unwrap_or_else(|| tr!("starter-test-untitled", number = number));
        (title, test)
    };
    format::attached_tests(world).into_iter().zip(1..).map(title).collect()
}

/// What is wrong with the attached tests, as far as that shows without running them.
pub(crate) fn review_tests(start: &World) -> Vec<Message> {
    let review = |(title, test): (String, Result<Test, _>)| {
        let test = test.ok()?;
        let missed = coming_ticks(start, test.ticks).ok().and_then(|it| test.input.missed_by(&it));
        let cause = Attempt::new(test, start, None).err().or(missed)?;
        Some(message!("starter-review-test", title = title, cause = cause))
    };
    titled_tests(start).into_iter().filter_map(review).collect()
}

impl Mark {
    /// The first of [`Self::causes`].
    pub(crate) fn cause(&self) -> Option<&Message> {
        self.causes().first()
    }

    /// Empty if the test has passed.
    pub(crate) fn causes(&self) -> &[Message] {
        self.failure().map_or(&[], |failure| &failure.causes)
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Passed => None,
            Self::Failed(failure) | Self::Runaway(failure) => Some(failure),
        }
    }
}

impl Checking {
    /// With the tests that are attached to the project whose start this is.
    pub(crate) fn of(pupil: &World) -> Self {
        let tests = pupil.starter().map(|it| it.tests.clone()).unwrap_or_default();
        Self::new(&Task { start: None, tests }, pupil, None)
    }

    /// `pupil` is the start of the pupil's project. `max_steps` is for one test.
    pub(crate) fn new(task: &Task, pupil: &World, max_steps: Option<u64>) -> Self {
        let given = task.start.as_ref().unwrap_or(pupil).as_handed_out(task.tests.clone());
        let task = in_pupils_names(given, pupil);
        let (titles, tests) = titled_tests(&task).into_iter().unzip();
        let submission = Submission::new(task, pupil.clone());
        let (marks, tried) = Default::default();
        Self { titles, marks, tests, submission, max_steps, tried, marked_from: 0, running: None }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.marks.len() == self.titles.len()
    }

    fn next_attempt(&self) -> Result<Attempt, Message> {
        let test = self.tests[self.marks.len()].clone()?;
        let starts = &self.submission.as_ref().map_err(Message::clone)?.starts;
        Attempt::new(test, &starts[self.tried.len()], self.max_steps)
    }

    fn add_mark(&mut self, mark: Mark) {
        self.marked_from = if mark == Mark::Passed { self.tried.len() } else { 0 };
        if mark == Mark::Passed {
            self.tried.clear();
            return self.marks.push(mark);
        }
        self.tried.push(mark);
        if self.tried.len() == self.submission.as_ref().map_or(1, |it| it.starts.len()) {
            self.marks.extend(self.tried.drain(..).next());
        }
    }

    /// The teacher's hint for the test with that index, if the test has failed.
    pub(crate) fn teachers_hint(&self, index: usize) -> Option<&str> {
        self.marks.get(index)?.failure()?;
        self.tests[index].as_ref().ok()?.hint.as_deref()
    }

    /// What may explain the failures, if there are any. It reads the whole project.
    pub(crate) fn hints(&self) -> Vec<Message> {
        let has_failed = self.marks.iter().any(|mark| *mark != Mark::Passed);
        let submission = self.submission.as_ref().ok().filter(|_| has_failed);
        submission.map_or(Vec::new(), Submission::hints)
    }
}

impl Job for Checking {
    /// The marks can be read while it works.
    type Output = ();

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<()> {
        while !self.is_over() {
            let mark = match self.running.take().map_or_else(|| self.next_attempt(), Ok) {
                Err(cause) => Mark::Failed(Failure { causes: vec![cause], tick: None, seed: None }),
                Ok(mut attempt) => {
                    let Some(mark) = attempt.advance(should_yield) else {
                        self.running = Some(attempt);
                        return Poll::Pending;
                    };
                    mark
                }
            };
            self.add_mark(mark);
        }
        Poll::Ready(())
    }
}
