//! Runs the tests on one pupil's file.

use std::path::{Path, PathBuf};

use crate::base::{Job, Message, limits, message};
use crate::platform;
pub(super) use crate::simulator::checking::Mark;
use crate::simulator::checking::{Checking, Task};

/// A pupil's file, and its marks or why it was refused.
pub(super) type Pupil = (PathBuf, Result<MarkSheet, Message>);

pub(super) struct MarkSheet {
    /// One for each test.
    pub marks: Vec<Mark>,
    pub warnings: Vec<Message>,
}

impl MarkSheet {
    pub(super) fn of(file: &Path, tasks: &[Task], max_steps: Option<u64>) -> Result<Self, Message> {
        if platform::plain_file_size(file)? > limits::PUPIL_FILE_BYTES {
            let cause = message!("class-too-large", limit = limits::PUPIL_FILE_BYTES >> 20);
            return Err(platform::in_file(file, cause));
        }
        let opened = platform::open_project(file)?;
        let marks = tasks.iter().flat_map(|task| {
            let mut checking = Checking::new(task, &opened.document.start, max_steps);
            checking.finish();
            checking.marks
        });
        Ok(Self { marks: marks.collect(), warnings: opened.warnings })
    }

    pub(super) fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.cause().is_none()).count()
    }
}
