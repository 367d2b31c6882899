//! Carries out commands. Nothing else in the window changes a project.

mod class;
mod help;
mod import;
mod library;
mod long_work;
mod notifications;
mod opening;
mod project;
mod saving;
mod several_files;
mod sharing;
mod sounds;
mod starter;

pub(crate) use class::Class;
use egui::Context;
use import::ImportAs;
pub(crate) use library::MyProjects;
pub(crate) use long_work::LongWork;
pub(crate) use saving::Saves;

use super::app::{App, OpenProject};
use super::dialogs::Dialog;
use crate::base::Message;
use crate::present::{Language, say, tr};
use crate::ui::command::{Command, Destination};
use crate::ui::kit::widgets::capitalized;
use crate::ui::panels::stage::Stage;
use crate::ui::panels::time::test_picker::TestPicker;
use crate::ui::panels::welcome::Welcome;

impl App {
    /// Commands are done in order, so those after a piece of long work wait for it.
    pub(crate) fn execute_commands(&mut self, context: &Context) {
        while self.advance_long_work(context)
            && let Some(command) = self.commands.pop_front()
        {
            context.request_repaint();
            if let Err(cause) = self.execute(context, command) {
                self.notify(context, capitalized(&say(&cause)));
            }
            self.take_notifications(context);
        }
    }

    fn execute(&mut self, context: &Context, command: Command) -> Result<(), Message> {
        match command {
            Command::Session(request) => self.with_project(|it| it.session.request(request))?,
            Command::Undo => {
                if let Some(name) = self.with_project(OpenProject::undo)? {
                    self.notify(context, tr!("undone", gesture = name));
                }
            }
            Command::Redo => {
                if let Some(name) = self.with_project(OpenProject::redo)? {
                    self.notify(context, tr!("redone", gesture = name));
                }
            }
            Command::Select(name) => self.with_project(|project| project.select(name))?,
            Command::KeepPainting => self.with_project(OpenProject::finish_painting)?,
            Command::PreviewSound(preview) => self.preview_sound(context, preview)?,
            Command::OpenRecorder => self.open_recorder()?,
            Command::KeepRecording(name, clip) => self.keep_recording(context, &name, clip)?,
            Command::ChooseTestValues => {
                self.dialog = self.project.as_ref().map(|OpenProject { session, view, .. }| {
                    let world = session.world();
                    Dialog::TestValues(TestPicker::new(world, view.selected_in(world)))
                });
            }
            Command::CheckWithTest(path) => self.check_with_test(path),
            Command::Share(what) => self.share(what)?,
            Command::Starter(command) => self.run_starter_command(command)?,
            Command::Class(command) => self.run_class_command(command)?,
            Command::Present(is_presenting) => {
                if let Some(OpenProject { view, .. }) = &mut self.project {
                    view.stage.set_presenting(is_presenting);
                    view.popover = None;
                }
                context.memory_mut(|memory| memory.request_focus(Stage::id()));
            }
            Command::Save { then } => self.save(context, then),
            Command::SaveAs { then } => self.save_as(context, then),
            Command::SaveTo { path, then } => self.save_to(path, false, then),
            Command::Overwrite { path, then } => self.save_to(path, true, then),
            Command::Write(path, export) => self.write_export(path, export),
            Command::ChooseFile(purpose) => self.ask_for_file(context, purpose),
            Command::Import(path) => self.import_with_following(path),
            Command::ImportBackground { path, playfield } => {
                self.import(path, ImportAs::Background(playfield))
            }
            Command::ImportCostume { path, player } => self.import(path, ImportAs::Costume(player)),
            Command::ChoosePlayers(path) => self.choose_players(path),
            Command::ImportPlayers { from, players } => self.import_players(&from, &players)?,
            Command::Leave(Destination::File(path)) => self.leave_for_file(path),
            Command::Leave(destination) => self.leave(destination),
            Command::GoTo(destination) => self.go_to(context, destination),
            Command::Library(command) => self.run_library_command(command),
            Command::OfferRecovery => self.offer_recovery(),
            Command::ShowWelcome(is_shown) => {
                self.welcome = is_shown.then(Welcome::default);
                self.refresh_library();
            }
            Command::ShowHelp => self.show_help(),
            Command::AddHelpCard(index) => self.add_help_card(context, index)?,
            Command::Mute(is_muted) => self.preferences.is_muted = is_muted,
            Command::SetLanguage(language) => self.set_language(context, language),
            Command::Notice(text) => self.notify(context, text),
        }
        Ok(())
    }

    fn set_language(&mut self, context: &Context, language: Option<Language>) {
        self.preferences.language = language;
        language.unwrap_or(self.desktop.language).set_current();
        self.notice = None;
        context.request_repaint();
    }

    /// Does nothing if no project is open.
    pub(crate) fn with_project<T: Default>(
        &mut self,
        work: impl FnOnce(&mut OpenProject) -> Result<T, Message>,
    ) -> Result<T, Message> {
        self.project.as_mut().map_or_else(|| Ok(T::default()), work)
    }

    pub(crate) fn notify(&mut self, context: &Context, text: String) {
        self.notice = Some((text, context.time()));
    }

    /// Shows a dialog of problems, if there are any. Those of several files are shown together.
    pub(crate) fn report(&mut self, title: String, problems: Vec<Message>) {
        match &mut self.dialog {
            _ if problems.is_empty() => {}
            Some(Dialog::Report { lines, .. }) => lines.extend(problems),
            other => *other = Some(Dialog::Report { title, lines: problems }),
        }
    }
}
