//! Marks a class's files one after another, a slice on each frame. Only one project is open at a time.

use std::sync::Arc;
use std::task::{Poll, ready};

use egui::{ColorImage, Context, TextureHandle, TextureOptions};

use crate::base::{Job, Message, ShouldYield};
use crate::format::foreign::shrunk;
use crate::model::{Document, World};
use crate::platform::Background;
use crate::platform::class::{ClassFiles, PupilFile};
use crate::present::stage::Rasterizer;
use crate::simulator::Simulator;
use crate::simulator::checking::{Task, titled_tests};
use crate::simulator::class::{MarkSheet, MarkTable, Marking, Row};
use crate::ui::kit::bitmaps;

/// The longer side of a thumbnail, in texels.
const THUMBNAIL_SIDE: u32 = 128;

pub(crate) struct ClassMarks {
    /// The starter's.
    pub title: String,
    pub task: Task,
    pub files: ClassFiles,
    /// It has a row for each of the first files.
    pub table: MarkTable,
    /// One for each row. A file that was refused has none.
    pub thumbnails: Vec<Option<TextureHandle>>,
    pub is_cancelled: bool,
    next: Option<Step>,
}

/// How far the next file has got.
enum Step {
    Opening(Background<Result<(World, ColorImage), Message>>),
    Marking(Box<Marking>, TextureHandle),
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
            thumbnails: Vec::new(),
            is_cancelled: false,
            next: None,
        }
    }

    pub(crate) fn begin(&mut self, files: ClassFiles) {
        (self.files, self.is_cancelled, self.next) = (files, false, None);
        self.table.rows.clear();
        self.thumbnails.clear();
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.table.rows.len() == self.files.pupils.len()
    }

    pub(crate) fn advance(&mut self, context: &Context, should_yield: ShouldYield<'_>) {
        while !self.is_complete() && !self.is_cancelled {
            context.request_repaint();
            let file = self.files.pupils[self.table.rows.len()].clone();
            let Poll::Ready(outcome) = self.mark(context, &file, should_yield) else { return };
            let (sheet, thumbnail) = match outcome {
                Ok((sheet, thumbnail)) => (Ok(sheet), Some(thumbnail)),
                Err(cause) => (Err(cause), None),
            };
            self.table.rows.push(Row { file: file.path.display().to_string(), sheet });
            self.thumbnails.push(thumbnail);
            self.next = None;
            if should_yield() {
                return;
            }
        }
    }

    fn mark(
        &mut self,
        context: &Context,
        file: &PupilFile,
        should_yield: ShouldYield<'_>,
    ) -> Poll<Result<(MarkSheet, TextureHandle), Message>> {
        loop {
            match self.next.get_or_insert_with(|| open(file.clone())) {
                Step::Opening(job) => {
                    let (start, image) = ready!(job.advance(should_yield)).flatten()?;
                    let thumbnail = context.load_texture("stage", image, TextureOptions::LINEAR);
                    let marking = Marking::new(Arc::new([self.task.clone()]), start, None);
                    self.next = Some(Step::Marking(Box::new(marking), thumbnail));
                }
                Step::Marking(job, thumbnail) => {
                    return job.advance(should_yield).map(|sheet| Ok((sheet, thumbnail.clone())));
                }
            }
        }
    }
}

fn open(file: PupilFile) -> Step {
    Step::Opening(Background::start(move || {
        let document = file.open()?.document;
        Ok((document.start.clone(), thumbnail(document)))
    }))
}

/// The stage as the pupil saved it.
fn thumbnail(document: Document) -> ColorImage {
    let stage = Simulator::new(document).picture(&mut Rasterizer::new());
    bitmaps::color_image(&shrunk(&stage, THUMBNAIL_SIDE))
}
