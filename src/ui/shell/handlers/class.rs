//! Marking a class with the open starter, and going between it, the table and a pupil's work.

use std::path::PathBuf;

use egui::{Rect, Ui};

use super::long_work::opening;
use crate::base::{Message, limits, message};
use crate::model::{Document, World};
use crate::platform::class::{ClassFiles, has_folder_or_zip, is_a_class};
use crate::present::tr;
use crate::simulator::Request;
use crate::simulator::checking::{Replay, ReplaySearch};
use crate::ui::command::{ClassCommand, Command, Destination};
use crate::ui::panels::class::{self, ClassMarks, ReviewBar, Slices};
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;
use crate::ui::shell::recovery::Autosave;

/// It lasts until the teacher closes the marks, or opens something else.
pub(crate) struct Class {
    pub marks: ClassMarks,
    /// That of the starter's history, when its tests were taken.
    revision: u64,
    slices: Slices,
    is_table_shown: bool,
    /// `Some` while the open project is a pupil's.
    review: Option<Review>,
}

struct Review {
    bar: ReviewBar,
    /// The teacher's project, which stays open out of sight.
    starter: Box<OpenProject>,
    /// The window's autosave stays with a starter that is unsaved.
    autosave: Option<Autosave>,
    /// The test has yet to reach its tick.
    is_replaying: bool,
}

impl Class {
    /// Takes the foot of `window` if there is a table to go back to, and returns the rest.
    pub(in crate::ui) fn show_bar(
        &self,
        ui: &mut Ui,
        window: Rect,
        world: &World,
        commands: &mut Vec<Command>,
    ) -> Rect {
        match &self.review {
            Some(review) => review.bar.show(ui, window, &self.marks, commands),
            None if has_tests(world) => class::show_under_starter(ui, window, commands),
            None => window,
        }
    }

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
        let Some(Class { marks, slices, .. }) = &mut self.class else { return };
        slices.run(|should_yield| marks.advance(ui.ctx(), should_yield));
        class::show(ui, marks, commands);
    }

    /// The teacher's project, while a pupil's is in its place.
    pub(super) fn hidden_starter(&self) -> Option<&OpenProject> {
        Some(&self.class.as_ref()?.review.as_ref()?.starter)
    }

    pub(super) fn open_projects(&self) -> impl Iterator<Item = &OpenProject> {
        self.project.iter().chain(self.hidden_starter())
    }

    /// On a starter with tests, a class's work is marked. Other files are brought in.
    pub(in crate::ui) fn take_dropped(&mut self, paths: Vec<PathBuf>) {
        let can_mark = self.welcome.is_none()
            && self.open_projects().any(|project| has_tests(project.session.world()));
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
                self.mark_files(paths);
            }
            ClassCommand::ShowStarter if self.hidden_starter().is_some() => {
                self.leave(Destination::Starter);
            }
            ClassCommand::ShowStarter => {
                self.class.take_if(|class| class.marks.files.count() == 0);
                if let Some(class) = &mut self.class {
                    class.is_table_shown = false;
                }
            }
            ClassCommand::Close => self.class = None,
        }
        Ok(())
    }

    fn mark_files(&mut self, paths: Vec<PathBuf>) {
        let kept = self.class.as_ref().filter(|_| !has_folder_or_zip(&paths));
        let kept = kept.map_or(0, |class| class.marks.files.count());
        let find = move || find_class(&paths, kept);
        self.in_background(tr!("marking-finding"), tr!("open-failed"), find, move |app, files| {
            match &mut app.class {
                Some(class) if kept > 0 => class.marks.add(files),
                Some(class) => class.marks.begin(files),
                None => {}
            }
            Ok(())
        });
    }

    fn show_table(&mut self) -> Result<(), Message> {
        let Some(project) = &mut self.project else { return Ok(()) };
        project.session.request(Request::Pause)?;
        project.view.popover = None;
        // Opening the starter asks for a name, but whoever marks is no pupil.
        project.should_ask_name = false;
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::PupilsName(_)));
        let revision = project.session.history().revision();
        // Once the starter has changed, the same files are marked again.
        let outdated = self.class.take_if(|it| it.review.is_none() && it.revision != revision);
        let class = self.class.get_or_insert_with(|| {
            let mut marks =
                ClassMarks::new(project.title(), project.session.document().start.clone());
            marks.begin(outdated.map(|class| class.marks.files).unwrap_or_default());
            Class { marks, revision, slices: Slices::default(), is_table_shown: true, review: None }
        });
        class.is_table_shown = true;
        Ok(())
    }

    /// Closes the pupil's project, if that is what is open.
    pub(super) fn return_to_starter(&mut self) {
        let Some(mut class) = self.class.take() else { return };
        if let Some(Review { starter, autosave, .. }) = class.review.take() {
            self.show_project(*starter);
            self.autosave = autosave.or(self.autosave.take());
        }
        self.class = Some(Class { is_table_shown: false, ..class });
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
        self.return_to_starter();
        self.autosave_now();
        let (Some(class), Some(starter)) = (self.class.take(), self.project.take()) else {
            return Ok(());
        };
        let autosave = self.autosave.take_if(|_| starter.has_unsaved_work());
        self.show_project(project);
        let (bar, starter) = (ReviewBar { pupil, test, mark }, Box::new(starter));
        let review = Some(Review { bar, starter, autosave, is_replaying: true });
        self.class = Some(Class { review, ..class });
        Ok(())
    }
}

fn has_tests(world: &World) -> bool {
    world.starter().is_some_and(|starter| !starter.tests.is_empty())
}

/// `kept` is how many files stay in the table.
fn find_class(paths: &[PathBuf], kept: usize) -> Result<ClassFiles, Message> {
    let files = ClassFiles::find_first(paths, limits::CLASS_FILES + 1);
    if kept + files.count() > limits::CLASS_FILES {
        return Err(message!("class-too-many-files", limit = limits::CLASS_FILES));
    }
    Ok(files.with_short_paths())
}
