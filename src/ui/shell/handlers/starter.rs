//! The commands of a starter's panel and card.

use std::path::Path;

use crate::base::{Message, message};
use crate::edit::starter;
use crate::format::{self, TestSetting};
use crate::model::{AttachedTest, Document, PupilName, Starter};
use crate::platform::{self, Overwrite};
use crate::present::tr;
use crate::simulator::checking::{Rehearsal, Task};
use crate::simulator::{RecordedTest, Request};
use crate::ui::command::{Command, Purpose, StarterCommand, file_name};
use crate::ui::kit::widgets::NameField;
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;
use crate::ui::shell::dialogs::starter::NameQuestion;
use crate::ui::shell::work::SavedState;

impl App {
    pub(in crate::ui) fn run_starter_command(
        &mut self,
        command: StarterCommand,
    ) -> Result<(), Message> {
        let Some(project) = &mut self.project else { return Ok(()) };
        let (session, view) = (&mut project.session, &mut project.view.starter);
        match command {
            StarterCommand::OpenPanel => {
                view.open_panel();
                // Lifting the locks is an edit, after which the results would be called outdated.
                if !session.is_teaching() {
                    view.show_instructions();
                }
                session.request(Request::Pause)?;
                session.request(Request::SetTeaching(true))?;
            }
            StarterCommand::TryAsPupil => {
                view.try_as_pupil();
                session.request(Request::SetTeaching(false))?;
            }
            StarterCommand::AttachTest(path) => {
                self.read_in_background(
                    path,
                    tr!("open-failed"),
                    read_attached_test,
                    |app, _, test| app.with_project(|project| project.attach(test)),
                );
            }
            StarterCommand::PlayRunInGoal(index) => project.play_run_in_goal(index)?,
            StarterCommand::AskPupilsName => {
                let name = session.world().pupil().unwrap_or_default();
                self.dialog = Some(Dialog::PupilsName(NameQuestion::new(name)));
            }
            StarterCommand::NamePupil(name) => project.name_pupil(&name)?,
            // A browser downloads the file without asking what to call it.
            StarterCommand::Save(name) if self.library.is_some() => {
                self.dialog = Some(Dialog::StarterName(NameField::focused(name)));
            }
            StarterCommand::Save(name) | StarterCommand::SaveNamed(name) => {
                let name = file_name(&name, ".json");
                let rehearsal = Rehearsal::of(&session.document().start);
                self.begin_job(tr!("starter-rehearsing"), None, rehearsal, |app, warnings| {
                    let save = Command::ChooseFile(Purpose::Starter { name });
                    if warnings.is_empty() {
                        app.commands.push_back(save);
                    } else {
                        app.dialog = Some(Dialog::StarterWarnings(warnings, Box::new(save)));
                    }
                });
            }
            StarterCommand::SaveTo(path) => {
                let (original, saved) = (project.as_original(&path), SavedState::of(project));
                let write = move || match platform::save_project_over(
                    &path,
                    &original,
                    Overwrite::Anything,
                ) {
                    Ok(_) => Ok(path),
                    Err(failure) => Err(failure.in_file(&path)),
                };
                self.in_background(tr!("saving"), tr!("save-failed"), write, |app, path| {
                    app.note_saved_starter(&path, saved);
                    Ok(())
                });
            }
            StarterCommand::Check => project.check_work(None)?,
            StarterCommand::StopChecking => {
                view.show_instructions();
                session.request(Request::StopChecking)?;
            }
        }
        Ok(())
    }

    fn note_saved_starter(&mut self, path: &Path, saved: SavedState) {
        self.preferences.remember(path);
        let notice = tr!("starter-saved", file = path.display().to_string());
        self.commands.push_back(Command::Notice(notice));
        if let Some(project) = &mut self.project {
            project.file.take_if(|own| platform::is_same_file(own, path));
            project.starter_file = Some(path.to_owned());
            // With a library it was only a download, which may never arrive.
            if project.file.is_none() && self.library.is_none() {
                project.saved = Some(saved);
            }
            project.view.starter.close_panel();
        }
    }
}

pub(crate) fn read_attached_test(path: &Path) -> Result<AttachedTest, Message> {
    let read = |bytes: &[u8]| Ok((format::read_test_to_attach(bytes)?, Vec::new()));
    Ok(platform::open(path, read)?.0)
}

impl OpenProject {
    /// Starts checking the work with the tests of `task`, or else with the attached tests.
    pub(in crate::ui) fn check_work(&mut self, task: Option<Box<Task>>) -> Result<(), Message> {
        self.view.starter.show_marks(self.session.history().revision());
        self.session.request(Request::CheckWork(task))
    }

    pub(in crate::ui) fn attach_run(&mut self, recorded: &RecordedTest) -> Result<(), Message> {
        if recorded.start != self.session.document().start.tick {
            return Err(message!("starter-test-needs-reset"));
        }
        if recorded.passes_without_scripts {
            return Err(message!("starter-test-needs-a-result"));
        }
        let test = format::read_test_to_attach(recorded.text.as_bytes())?;
        self.attach(AttachedTest { title: String::new(), ..test })
    }

    /// The goal is made long enough to play all of it.
    fn play_run_in_goal(&mut self, index: usize) -> Result<(), Message> {
        let session = &mut self.session;
        let input = session.input_for_goal()?;
        let played = session.world().tick.saturating_sub(session.document().start.tick);
        let mut changed = session.world().starter().cloned().unwrap_or_default();
        let Some(test) = changed.tests.get_mut(index) else { return Ok(()) };
        TestSetting::Ticks(format::read_stored_test(test)?.ticks.max(played)).apply_to(test);
        TestSetting::Input(input).apply_to(test);
        session.perform(starter::set(session.world(), Some(changed)))
    }

    fn name_pupil(&mut self, typed: &str) -> Result<(), Message> {
        let is_untouched = self.is_original() && !self.has_unsaved_work();
        self.session.name_pupil(PupilName::new(typed))?;
        // A name alone is no work to be asked about on leaving.
        if is_untouched {
            self.saved = Some(SavedState::of(self));
        }
        Ok(())
    }

    fn attach(&mut self, test: AttachedTest) -> Result<(), Message> {
        let session = &mut self.session;
        let mut changed = session.world().starter().cloned().unwrap_or_default();
        changed.tests.push(test);
        session.perform(starter::set(session.world(), Some(changed)))
    }

    /// The starter file to hand out. It begins at the start, however far the teacher's run has got.
    fn as_original(&self, path: &Path) -> Document {
        let mut start = self.session.document().start.clone();
        // A pupil's copy is named after the title.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let starter =
            Starter { pupil: None, ..starter::without_handout(&start).unwrap_or_default() };
        start.edit_definitions(|it| {
            it.settings.starter = Some(starter.into());
            if it.settings.title.is_empty() {
                it.settings.title = stem;
            }
        });
        Document::starting_at(start).marked_as_original(true)
    }

    /// Whether the project came from a teacher's original, and has no file of its own yet.
    pub(in crate::ui) fn is_original(&self) -> bool {
        let starter = self.session.world().starter();
        self.file.is_none() && starter.is_some_and(|starter| starter.is_original)
    }
}
