//! Putting another project in the place of the open one, and opening tests.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::starter::read_attached_test;
use crate::base::{Message, Name, excerpt};
use crate::format::{self, Opened, Test};
use crate::platform::{self, browse};
use crate::present::tr;
use crate::simulator::Request;
use crate::simulator::checking::Task;
use crate::simulator::examples::EXAMPLES;
use crate::ui::command::{Command, Destination};
use crate::ui::panels::stage;
use crate::ui::panels::tour::Tour;
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;

impl App {
    /// Like `leave`, but nobody is asked to save for a file that is no project.
    pub(super) fn leave_for_file(&mut self, path: PathBuf) {
        if !self.has_work_to_lose() {
            return self.leave(Destination::File(path));
        }
        let then = |app: &mut Self, path, ()| {
            app.leave(Destination::File(path));
            Ok(())
        };
        self.read_in_background(path, tr!("open-failed"), browse::check_is_project, then);
    }

    pub(super) fn go_to(&mut self, context: &Context, destination: Destination) {
        match destination {
            _ if self.project.as_ref().is_some_and(|project| project.saves.is_busy()) => {
                self.dialog = Some(Dialog::Saving(destination));
            }
            Destination::Pupil { row, test } => self.open_pupil(row, test),
            Destination::Starter => self.return_to_starter(),
            _ if self.hidden_starter().is_some_and(OpenProject::has_unsaved_work) => {
                self.return_to_starter();
                self.leave(destination);
            }
            Destination::Quit => {
                self.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            Destination::InLibrary { project, version } => self.open_from_library(project, version),
            Destination::Recovered(work) => self.show_recovered(*work),
            Destination::Blank | Destination::Tour => {
                self.show_project(OpenProject::new(stage::blank_project(), None));
                self.tour = matches!(destination, Destination::Tour).then(Tour::default);
            }
            Destination::Example(index) => {
                match EXAMPLES[index].open() {
                    Ok(opened) => {
                        let mut project = OpenProject::new(opened.document, None);
                        // An example is played first, and a halo would cover what its stage says.
                        project.view.stage.hide_halo();
                        self.show_project(project);
                    }
                    Err(cause) => self.report(tr!("open-failed"), vec![cause]),
                }
            }
            Destination::File(path) if platform::is_test(&path) => {
                let then = |app: &mut Self, path: PathBuf, (opened, test): (Opened, Test)| {
                    app.show_project(OpenProject::new(opened.document, None));
                    app.run_test(&path, test)
                };
                self.read_in_background(path, tr!("open-failed"), platform::open_test, then);
            }
            Destination::File(path) => {
                let then = |app: &mut Self, path, opened| {
                    app.show_file(path, opened);
                    Ok(())
                };
                self.read_in_background(path, tr!("open-failed"), platform::open_project, then);
            }
        }
    }

    /// Runs a test on the open project, from its start. A pupil's copy of a starter is marked.
    pub(super) fn check_with_test(&mut self, path: PathBuf) {
        let starter = self.project.as_ref().and_then(|project| project.session.rules());
        if starter.is_some_and(|starter| starter.handout.is_some()) {
            self.read_in_background(
                path,
                tr!("open-failed"),
                read_attached_test,
                |app, _, test| {
                    let task = Box::new(Task { start: None, tests: vec![test] });
                    app.with_project(|project| project.check_work(Some(task)))
                },
            );
        } else {
            let read = |path: &Path| platform::open(path, format::read_test_alone);
            self.read_in_background(path, tr!("open-failed"), read, |app, path, (test, _)| {
                app.with_project(|project| project.session.request(Request::Reset))?;
                app.run_test(&path, test)
            });
        }
    }

    fn run_test(&mut self, path: &Path, test: Test) -> Result<(), Message> {
        let outcome = self.with_project(|it| it.session.request(Request::RunTest(Box::new(test))));
        outcome.map_err(|cause| platform::in_file(path, cause))
    }

    pub(in crate::ui) fn show_file(&mut self, path: PathBuf, opened: Opened) {
        let Opened { document, warnings, unfinished, is_imported, fingerprint } = opened;
        self.preferences.remember(&path);
        // The next save of its project would replace whatever was saved in a previous version.
        let is_previous = platform::is_previous_version(&path);
        let is_original = document.present.starter().is_some_and(|it| it.is_original);
        let file = (!is_imported && !is_previous && !is_original).then_some(path);
        let mut project = OpenProject::new(document, file);
        (project.on_disk, project.should_ask_name) = (fingerprint, is_original);
        if is_imported {
            project.view.stage.hide_halo();
        }
        self.show_project(project);
        self.link_opened_file();
        self.dialog = None;
        let title = if is_imported { tr!("etoys-report") } else { tr!("open-warnings") };
        self.warn_on_opening(title, warnings, &unfinished);
        self.commands.extend(is_previous.then(|| Command::Notice(tr!("previous-opened"))));
        self.commands.extend(is_imported.then(|| Command::Notice(tr!("etoys-imported"))));
    }

    /// Work is often saved with a slot still empty, so broken tiles alone get only a notice.
    pub(super) fn warn_on_opening(
        &mut self,
        title: String,
        warnings: Vec<Message>,
        unfinished: &[Name],
    ) {
        if unfinished.is_empty() {
            return self.report(title, warnings);
        }
        let names: Vec<_> = unfinished.iter().map(Name::as_str).collect();
        let notice = tr!("open-broken-tiles", players = excerpt(&names.join(", ")));
        self.commands.push_back(Command::Notice(notice));
    }

    /// Plays the project of a shared page.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(in crate::ui) fn show_shared(
        &mut self,
        context: &Context,
        document: crate::model::Document,
    ) {
        let mut project = OpenProject::new(document, None);
        project.view.stage.hide_halo();
        project.view.stage.is_shared_page = true;
        self.show_project(project);
        self.commands.extend([Command::Present(true), Request::Run.into()]);
        self.execute_commands(context);
    }

    pub(in crate::ui) fn show_project(&mut self, mut project: OpenProject) {
        if let Some(draw) = self.desktop.fresh_seed {
            project.session.draw_seeds_from(draw);
        }
        if let Some(previous) = &self.project {
            project.view.drawer.leave_like(&previous.view.drawer);
        }
        self.system_dialogs.clear();
        self.class = None;
        if let Some(autosave) = &mut self.autosave {
            autosave.restart(None);
        }
        (self.project, self.welcome, self.tour, self.notice) = (Some(project), None, None, None);
        // Files that were dropped while it was opening are the only commands meant for it.
        self.commands.retain(|it| matches!(it, Command::Import(_)));
    }
}
