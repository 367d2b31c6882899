//! Runs all the tests on one pupil's project.

use std::sync::Arc;
use std::task::{Poll, ready};

use crate::base::{Job, ShouldYield};
use crate::model::World;
use crate::simulator::testing::checking::{Checking, Mark, Task};

/// It holds nothing of the project, so a whole class of them is small.
#[derive(Default)]
pub(crate) struct MarkSheet {
    /// The name that the pupil gave.
    pub pupil: Option<String>,
    /// One for each test.
    pub marks: Vec<Mark>,
}

impl MarkSheet {
    pub(crate) fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.cause().is_none()).count()
    }
}

pub(crate) struct Marking {
    tasks: Arc<[Task]>,
    tasks_done: usize,
    start: World,
    max_steps: Option<u64>,
    running: Option<Checking>,
    sheet: MarkSheet,
}

impl Marking {
    /// `start` is that of the pupil's project. `max_steps` is for one test.
    pub(crate) fn new(tasks: Arc<[Task]>, start: World, max_steps: Option<u64>) -> Self {
        let sheet = MarkSheet { pupil: start.pupil().map(str::to_owned), marks: Vec::new() };
        Self { tasks, tasks_done: 0, start, max_steps, running: None, sheet }
    }
}

impl Job for Marking {
    type Output = MarkSheet;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<MarkSheet> {
        while let Some(task) = self.tasks.get(self.tasks_done) {
            let begin = || Checking::new(task, &self.start, self.max_steps);
            ready!(self.running.get_or_insert_with(begin).advance(should_yield));
            self.sheet.marks.extend(self.running.take().into_iter().flat_map(|done| done.marks));
            self.tasks_done += 1;
        }
        Poll::Ready(std::mem::take(&mut self.sheet))
    }
}
