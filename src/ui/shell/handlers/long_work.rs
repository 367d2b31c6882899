//! A job that the person waits for, behind a dialog with its progress and Cancel.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Id, Key, Modal, ProgressBar};

use crate::base::{Job, Message, ShouldYield};
use crate::platform::{Background, Stopwatch};
use crate::present::tr;
use crate::ui::kit::modal::{self, buttons, heading, paragraph};
use crate::ui::kit::tokens::tokens;
use crate::ui::kit::widgets::Emphasis;
use crate::ui::shell::app::App;

/// Between two frames. A job that ends sooner shows no dialog.
const SECONDS_PER_SLICE: f64 = 0.05;

/// What the window does with a job's output.
type Continuation = Box<dyn FnOnce(&mut App)>;

pub(crate) struct LongWork {
    title: String,
    detail: Option<String>,
    pub job: Box<dyn Job<Output = Continuation>>,
}

struct Then<J, F>(J, Option<F>);

impl<J: Job<Output: 'static>, F: FnOnce(&mut App, J::Output) + 'static> Job for Then<J, F> {
    type Output = Continuation;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Continuation> {
        let (output, then) = (std::task::ready!(self.0.advance(should_yield)), self.1.take());
        Poll::Ready(Box::new(|app| then.map_or((), |then| then(app, output))))
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }
}

impl App {
    pub(super) fn begin_job<J: Job + 'static>(
        &mut self,
        title: String,
        detail: Option<String>,
        job: J,
        then: impl FnOnce(&mut Self, J::Output) + 'static,
    ) {
        self.long_work = Some(LongWork { title, detail, job: Box::new(Then(job, Some(then))) });
    }

    /// Does `work` on another thread. If it or `then` fails, that is reported under `failure`.
    pub(in crate::ui) fn in_background<T: Send + 'static>(
        &mut self,
        title: String,
        failure: String,
        work: impl FnOnce() -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(&mut Self, T) -> Result<(), Message> + 'static,
    ) {
        self.begin_job(title, None, Background::start(work), |app, outcome| {
            if let Err(cause) = outcome.flatten().and_then(|output| then(app, output)) {
                app.report(failure, vec![cause]);
            }
        });
    }

    /// Like [`Self::in_background`], for work that reads a file.
    pub(in crate::ui) fn read_in_background<T: Send + 'static>(
        &mut self,
        path: PathBuf,
        failure: String,
        read: impl FnOnce(&Path) -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(&mut Self, PathBuf, T) -> Result<(), Message> + 'static,
    ) {
        let title = opening(&path);
        let work = move || read(&path).map(|contents| (path, contents));
        let then = |app: &mut Self, (path, contents)| then(app, path, contents);
        self.in_background(title, failure, work, then);
    }

    /// Returns whether no long work is left.
    pub(super) fn advance_long_work(&mut self, context: &Context) -> bool {
        let stopwatch = Stopwatch::start();
        while let Some(work) = &mut self.long_work {
            context.request_repaint();
            let Poll::Ready(then) =
                work.job.advance(&mut || stopwatch.seconds() > SECONDS_PER_SLICE)
            else {
                return false;
            };
            self.long_work = None;
            then(self);
        }
        true
    }

    pub(in crate::ui) fn show_long_work(&mut self, context: &Context) {
        let Some(LongWork { title, detail, job }) = &self.long_work else { return };
        let modal = Modal::new(Id::unique("long work")).frame(modal::frame(context));
        let shown = modal.show(context, |ui| {
            modal::begin(ui);
            heading(ui, title);
            if let Some(detail) = detail {
                paragraph(ui, detail);
            }
            ui.add_space(6.0);
            ui.visuals_mut().extreme_bg_color = tokens(ui).hairline;
            match job.progress() {
                Some(done) => {
                    ui.add(ProgressBar::new(done).desired_height(12.0).fill(tokens(ui).accent))
                }
                None => ui.spinner(),
            };
            buttons(ui, [(tr!("cancel"), Emphasis::Outline, ())])
        });
        if shown.inner.is_break() || context.input(|input| input.key_pressed(Key::Escape)) {
            self.long_work = None;
        }
    }
}

/// The title of the dialog that shows while a file is read.
pub(super) fn opening(path: &Path) -> String {
    tr!("opening-file", file = base_name(path))
}

pub(super) fn base_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
