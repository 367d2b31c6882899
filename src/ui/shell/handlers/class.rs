//! Marking a class with the open starter, and going between the table and a pupil's work.

use std::path::PathBuf;

use egui::Ui;

use super::long_work::opening;
use crate::base::{Message, limits, message};
use crate::model::Document;
use crate::platform::Stopwatch;
use crate::platform::class::{ClassFiles, is_a_class};
use crate::present::tr;
use crate::simulator::Request;
use crate::simulator::checking::{Replay, ReplaySearch};
use crate::ui::command::{ClassCommand, Command, Destination};
use crate::ui::panels::class::{self, ClassMarks, ReviewBar};
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;

/// Between two frames.
const SECONDS_PER_SLICE: f64 = 0.04;

/// It lasts until the teacher goes back to the starter, or opens something else.
pub(crate) struct Class {
    pub marks: ClassMarks,
    pub is_table_shown: bool,
    /// `Some` while the open project is a pupil's.
    pub review: Option<Review>,
}

pub(crate) struct Review {
    pub bar: ReviewBar,
    /// The teacher's project. It was left like any other, so it is saved if the teacher wanted that.
    starter: Box<OpenProject>,
    /// The test has yet to reach its tick.
    is_replaying: bool,
}

impl Class {
    /// Call when a test has ended. Returns whether the bar tells its result already.
    pub(super) fn end_replay(&mut self) -> bool {
        self.review.as_mut().is_some_and(|review| std::mem::take(&mut review.is_replaying))
    }
}

impl App {
    pub(in crate::ui) fn is_class_shown(&self) -> bool {
        self.class.as_ref().is_some_and(|class| class.is_table_shown)
    }

    pub(in crate::ui) fn show_class(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(Class { marks, .. }) = &mut self.class else { return };
        let stopwatch = Stopwatch::start();
        marks.advance(ui.ctx(), &mut || stopwatch.seconds() > SECONDS_PER_SLICE);
        class::show(ui, marks, commands);
    }

    /// On a starter with tests, a class's work is marked. Other files are brought in.
    pub(in crate::ui) fn take_dropped(&mut self, paths: Vec<PathBuf>) {
        let has_tests = self
            .project
            .iter()
            .any(|it| it.session.world().starter().is_some_and(|it| !it.tests.is_empty()));
        let can_mark = self.welcome.is_none() && (has_tests || self.class.is_some());
        if !paths.is_empty() && can_mark && (self.is_class_shown() || is_a_class(&paths)) {
            self.commands.push_back(Command::Class(ClassCommand::Mark(paths)));
        } else {
            self.commands.extend(paths.into_iter().map(Command::Import));
        }
    }

    pub(super) fn run_class_command(&mut self, command: ClassCommand) -> Result<(), Message> {
        match command {
            ClassCommand::ShowTable => self.show_table()?,
            ClassCommand::Mark(paths) => {
                self.show_table()?;
                let find = move || find_class(&paths);
                self.in_background(
                    tr!("marking-finding"),
                    tr!("open-failed"),
                    find,
                    |app, files| {
                        if let Some(class) = &mut app.class {
                            class.marks.begin(files);
                        }
                        Ok(())
                    },
                );
            }
            ClassCommand::Close if self.class.iter().any(|class| class.review.is_some()) => {
                self.leave(Destination::Starter);
            }
            ClassCommand::Close => self.class = None,
        }
        Ok(())
    }

    fn show_table(&mut self) -> Result<(), Message> {
        let Some(project) = &mut self.project else { return Ok(()) };
        project.session.request(Request::Pause)?;
        project.view.popover = None;
        // Opening the starter asks for a name, but whoever marks is no pupil.
        project.should_ask_name = false;
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::PupilsName(_)));
        let class = self.class.get_or_insert_with(|| Class {
            marks: ClassMarks::new(project.title(), project.session.document().start.clone()),
            is_table_shown: true,
            review: None,
        });
        class.is_table_shown = true;
        Ok(())
    }

    pub(super) fn return_to_starter(&mut self) {
        if let Some(Class { review: Some(review), .. }) = self.class.take() {
            self.show_project(*review.starter);
        }
    }

    /// The file is read and tested again, since the table keeps no project.
    pub(super) fn open_pupil(&mut self, row: usize, test: usize) {
        let Some(Class { marks, .. }) = &self.class else { return };
        let (Some(file), Some(row)) =
            (marks.files.pupils.get(row).cloned(), marks.table.rows.get(row))
        else {
            return;
        };
        let (task, title) = (marks.task.clone(), opening(&file.path));
        let pupil = row.pupil().unwrap_or(&row.file).to_owned();
        let test_title = marks.table.tests[test].clone();
        self.in_background(
            title.clone(),
            tr!("open-failed"),
            move || file.open(),
            move |app, opened| {
                let search = ReplaySearch::new(task, test, &opened.document.start);
                app.begin_job(title, None, search, |app, replay| {
                    if let Err(cause) =
                        replay.and_then(|replay| app.show_pupil(pupil, test_title, replay))
                    {
                        app.report(tr!("open-failed"), vec![cause]);
                    }
                });
                Ok(())
            },
        );
    }

    /// The project has no file, so Save cannot write over the pupil's.
    fn show_pupil(&mut self, pupil: String, test: String, replay: Replay) -> Result<(), Message> {
        let Replay { mut start, run, mark } = replay;
        start.edit_definitions(|it| {
            (it.settings.title, it.settings.starter) = (pupil.clone(), None)
        });
        let mut project = OpenProject::new(Document::starting_at(start), None);
        project.view.stage.hide_halo();
        project.session.request(Request::RunTest(Box::new(run)))?;
        let Some(Class { marks, review, .. }) = self.class.take() else { return Ok(()) };
        let starter = review.map(|it| it.starter).or_else(|| self.project.take().map(Box::new));
        self.show_project(project);
        let bar = ReviewBar { pupil, test, mark };
        let review = starter.map(|starter| Review { bar, starter, is_replaying: true });
        self.class = Some(Class { marks, is_table_shown: false, review });
        Ok(())
    }
}

fn find_class(paths: &[PathBuf]) -> Result<ClassFiles, Message> {
    let files = ClassFiles::find(paths);
    if files.pupils.len() + files.others.len() > limits::CLASS_FILES {
        return Err(message!("class-too-many-files", limit = limits::CLASS_FILES));
    }
    Ok(files.with_short_paths())
}
