//! What the panel and the card ask for, other than gestures.

use std::path::{Path, PathBuf};

use super::card::Showing;
use super::panel::Panel;
use crate::base::{Message, message};
use crate::edit::starter;
use crate::format;
use crate::model::{AttachedTest, Document};
use crate::platform::{self, Over};
use crate::present::{say, tr};
use crate::simulator::MadeTest;
use crate::simulator::checking::{Checking, Task};
use crate::ui::app::{App, OpenProject};
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::capitalized;
use crate::ui::work::SavedState;

#[derive(Clone, Debug)]
pub(crate) enum Errand {
    OpenPanel,
    TryAsPupil,
    AttachTest(PathBuf),
    SaveTo(PathBuf),
    Check,
    StopChecking,
}

impl App {
    /// Gives what to tell the person, if anything.
    pub(in crate::ui) fn run_starter_errand(&mut self, errand: Errand) -> Option<String> {
        let project = self.project.as_mut()?;
        let (workbench, view) = (&mut project.workbench, &mut project.view.starter);
        let (mut failure, mut notice) = (None, None);
        match errand {
            Errand::OpenPanel => {
                workbench.pause();
                notice = workbench.simulator.set_teaching(true).err();
                view.panel = Some(Panel::default());
            }
            Errand::TryAsPupil => {
                notice = workbench.simulator.set_teaching(false).err();
                (view.panel, view.card) = (None, Showing::Instructions);
            }
            Errand::AttachTest(path) => {
                failure = open_test(&path)
                    .and_then(|it| project.attach(it))
                    .err()
                    .map(|it| (tr!("open-failed"), it));
            }
            Errand::SaveTo(path) => match project.save_starter(&path) {
                Ok(()) => {
                    self.preferences.remember(&path);
                    return Some(tr!("starter-saved", file = path.display().to_string()));
                }
                Err(cause) => failure = Some((tr!("save-failed"), cause)),
            },
            Errand::Check => {
                let checking = Checking::of(&workbench.simulator.document().start);
                project.show_checking(checking);
            }
            Errand::StopChecking => {
                (workbench.errands.checking, view.card) = (None, Showing::Instructions);
            }
        }
        if let Some((title, cause)) = failure {
            self.dialog = Some(Dialog::Report { title, lines: vec![cause] });
        }
        notice.map(|cause| capitalized(&say(&cause)))
    }
}

fn open_test(path: &Path) -> Result<AttachedTest, Message> {
    let read = |bytes: &[u8]| Ok((format::read_test_to_attach(bytes)?, Vec::new()));
    Ok(platform::open(path, read)?.0)
}

impl OpenProject {
    fn show_checking(&mut self, checking: Checking) {
        let view = &mut self.view.starter;
        self.workbench.errands.checking = Some(checking);
        view.checked_revision = self.workbench.simulator.history().revision();
        (view.card, view.hints) = (Showing::Verdicts, None);
    }

    /// Like Check my work, with a test file in place of the attached tests.
    pub(in crate::ui) fn check_with_file(&mut self, path: &Path) -> Result<(), Message> {
        let task = Task { start: None, tests: vec![open_test(path)?] };
        self.show_checking(Checking::new(&task, &self.workbench.simulator.document().start, None));
        Ok(())
    }

    pub(in crate::ui) fn attach_run(&mut self, made: &MadeTest) -> Result<(), Message> {
        if made.start != self.workbench.simulator.document().start.tick {
            return Err(message!("starter-test-needs-reset"));
        }
        if made.passes_without_scripts {
            return Err(message!("starter-test-needs-a-result"));
        }
        let test = format::read_test_to_attach(made.text.as_bytes())?;
        self.attach(AttachedTest { title: String::new(), ..test })
    }

    fn attach(&mut self, test: AttachedTest) -> Result<(), Message> {
        let simulator = &mut self.workbench.simulator;
        let mut changed = simulator.world().starter().cloned().unwrap_or_default();
        changed.tests.push(test);
        simulator.perform(starter::set(simulator.world(), Some(changed)))
    }

    /// Pupils begin at the start, wherever the teacher's own run has got to.
    fn save_starter(&mut self, path: &Path) -> Result<(), Message> {
        let simulator = &self.workbench.simulator;
        let mut start = simulator.document().start.clone();
        // A pupil's copy is named after the title.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let starter = starter::taken_back(&start).unwrap_or_default();
        start.define(|it| {
            it.settings.starter = Some(starter.into());
            if it.settings.title.is_empty() {
                it.settings.title = stem;
            }
        });
        let original = Document::starting_at(start).marked_as_original(true);
        platform::save_project_over(path, &original, Over::Anything)
            .map_err(|it| it.in_file(path))?;
        self.file.take_if(|own| platform::are_one_file(own, path));
        if self.file.is_none() {
            self.saved = Some(SavedState::of(self));
        }
        self.view.starter.panel = None;
        Ok(())
    }

    /// It came from a teacher's original, and has no file of its own yet.
    pub(in crate::ui) fn is_original(&self) -> bool {
        let starter = self.workbench.simulator.world().starter();
        self.file.is_none() && starter.is_some_and(|it| it.is_original)
    }
}
