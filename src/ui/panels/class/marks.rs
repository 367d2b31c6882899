//! Marks a class's files one after another, a slice on each frame. Only one project is open at a time.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::task::{Poll, ready};

use egui::Context;

use super::thumbnails::Thumbnails;
use crate::base::{Job, Message, ShouldYield};
use crate::model::World;
use crate::platform::Background;
use crate::platform::class::{ClassFiles, PupilFile};
use crate::simulator::checking::{Task, titled_tests};
use crate::simulator::class::{MarkSheet, MarkTable, Marking, Row};

pub(crate) struct ClassMarks {
    /// The starter's.
    pub title: String,
    pub task: Task,
    pub files: ClassFiles,
    /// It has a row for each of the first files.
    pub table: MarkTable,
    pub thumbnails: Thumbnails,
    pub is_cancelled: bool,
    next: Option<Step>,
}

/// How far the next file has got.
enum Step {
    Opening(Background<Result<World, Message>>),
    Marking(Box<Marking>),
}

impl ClassMarks {
    /// With the tests that are attached to the starter whose start this is, and no files yet.
    pub(crate) fn new(title: String, start: World) -> Self {
        let tests = titled_tests(&start).into_iter().map(|(title, _)| title).collect();
        let attached = start.starter().map(|it| it.tests.clone()).unwrap_or_default();
        Self {
            title,
            task: Task { start: Some(start), tests: attached },
            files: ClassFiles::default(),
            table: MarkTable { tests, rows: Vec::new() },
            thumbnails: Thumbnails::default(),
            is_cancelled: false,
            next: None,
        }
    }

    pub(crate) fn begin(&mut self, files: ClassFiles) {
        (self.files, self.is_cancelled, self.next) = (files, false, None);
        self.table.rows.clear();
        self.thumbnails = Thumbnails::default();
    }

    /// For work that is handed in late. A file takes the place of an earlier one of its name.
    pub(crate) fn add(&mut self, late: ClassFiles) {
        let names: BTreeSet<_> = late.pupils.iter().map(|file| &file.path).collect();
        let mut stays = self.files.pupils.iter().map(|file| !names.contains(&file.path));
        self.table.rows.retain(|_| stays.next() == Some(true));
        self.files.pupils.retain(|file| !names.contains(&file.path));
        self.files.pupils.extend(late.pupils);
        (self.thumbnails, self.is_cancelled, self.next) = (Thumbnails::default(), false, None);
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.table.rows.len() == self.files.pupils.len()
    }

    pub(crate) fn advance(&mut self, context: &Context, should_yield: ShouldYield<'_>) {
        self.thumbnails.advance(context, &self.files.pupils, should_yield);
        while !self.is_complete() && !self.is_cancelled {
            context.request_repaint();
            let file = self.files.pupils[self.table.rows.len()].clone();
            let Poll::Ready(sheet) = self.mark(&file, should_yield) else { return };
            self.table.rows.push(Row { file: file.path.display().to_string(), sheet });
            self.next = None;
            if should_yield() {
                return;
            }
        }
    }

    fn mark(
        &mut self,
        file: &PupilFile,
        should_yield: ShouldYield<'_>,
    ) -> Poll<Result<MarkSheet, Message>> {
        loop {
            match self.next.get_or_insert_with(|| open(file.clone())) {
                Step::Opening(job) => {
                    let start = ready!(job.advance(should_yield)).flatten()?;
                    let marking = Marking::new(Arc::new([self.task.clone()]), start, None);
                    self.next = Some(Step::Marking(Box::new(marking)));
                }
                Step::Marking(job) => return job.advance(should_yield).map(Ok),
            }
        }
    }
}

fn open(file: PupilFile) -> Step {
    Step::Opening(Background::start(move || Ok(file.open()?.document.start)))
}
