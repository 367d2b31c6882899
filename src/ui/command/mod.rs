//! Everything that the window can ask for, and the one place where it is done.

mod import;
mod long_work;
mod notifications;
mod opening;
mod project;
mod saving;
mod sharing;
mod sounds;

pub(crate) use long_work::LongWork;
pub(crate) use saving::Saves;
pub(crate) use sharing::Share;

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::app::{App, OpenProject};
use super::dialogs::Dialog;
use super::file_purpose::{Export, Purpose};
use super::recovery::Recovered;
use super::stage::Stage;
use super::starter::StarterCommand;
use super::time::test_picker::TestPicker;
use super::welcome::Welcome;
use super::widgets::capitalized;
use crate::base::{Message, Name};
use crate::model::World;
use crate::present::{Language, say, tr};
use crate::simulator::Request;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// For the open project's session.
    Session(Request),
    /// In the painting, if one is open.
    Undo,
    Redo,
    Select(Name),
    KeepPainting,
    PreviewSound(Name),
    ChooseTestValues,
    CheckWithTest(PathBuf),
    Share(Share),
    Starter(StarterCommand),
    /// Shows only the stage, or the editor again.
    Present(bool),

    /// To the project's file if it has one, and else as `SaveAs`. Each goes on to `then`.
    Save {
        then: Option<Destination>,
    },
    SaveAs {
        then: Option<Destination>,
    },
    SaveTo {
        path: PathBuf,
        then: Option<Destination>,
    },
    /// Even if the file has changed on the disk.
    Overwrite {
        path: PathBuf,
        then: Option<Destination>,
    },
    Write(PathBuf, Export),
    ChooseFile(Purpose),
    /// Brings a file into the project, whatever it holds. A project is opened instead.
    Import(PathBuf),
    ImportBackground {
        path: PathBuf,
        playfield: Name,
    },
    /// Asks which players of that project to import.
    ChoosePlayers(PathBuf),
    ImportPlayers {
        from: Arc<World>,
        players: Vec<Name>,
    },
    /// Asks first if there is unsaved work.
    Leave(Destination),
    GoTo(Destination),

    ShowWelcome(bool),
    ShowHelp,
    Mute(bool),
    /// `None` is the system's.
    SetLanguage(Option<Language>),
    Notice(String),
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Session(request)
    }
}

/// What takes the place of the open project.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    Blank,
    Tour,
    Example(usize),
    File(PathBuf),
    Recovered(Box<Recovered>),
    Quit,
}

impl App {
    /// Commands are done in order, so those after a piece of long work wait for it.
    pub(super) fn execute_commands(&mut self, context: &Context) {
        while self.advance_long_work(context)
            && let Some(command) = self.commands.pop_front()
        {
            context.request_repaint();
            let pinned = self.project.as_ref().map(OpenProject::identify_pinned);
            if let Err(cause) = self.execute(context, command) {
                self.notify(context, capitalized(&say(&cause)));
            }
            if let (Some(project), Some(pinned)) = (&mut self.project, pinned) {
                project.rename_pinned(pinned);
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
            Command::PreviewSound(name) => self.preview_sound(context, name)?,
            Command::ChooseTestValues => {
                self.dialog = self.project.as_ref().map(|OpenProject { session, view, .. }| {
                    let world = session.world();
                    Dialog::TestValues(TestPicker::new(world, view.selected_in(world)))
                });
            }
            Command::CheckWithTest(path) => self.check_with_test(path),
            Command::Share(what) => self.share(what)?,
            Command::Starter(command) => self.run_starter_command(command)?,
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
            Command::Import(path) => self.import(path, None),
            Command::ImportBackground { path, playfield } => self.import(path, Some(playfield)),
            Command::ChoosePlayers(path) => self.choose_players(path),
            Command::ImportPlayers { from, players } => self.import_players(&from, &players)?,
            Command::Leave(destination) => self.leave(destination),
            Command::GoTo(destination) => self.go_to(context, destination),
            Command::ShowWelcome(is_shown) => self.welcome = is_shown.then(Welcome::default),
            Command::ShowHelp => self.dialog = Some(Dialog::Help),
            Command::Mute(is_muted) => self.preferences.is_muted = is_muted,
            Command::SetLanguage(language) => self.speak(context, language),
            Command::Notice(text) => self.notify(context, text),
        }
        Ok(())
    }

    /// Does nothing if no project is open.
    pub(super) fn with_project<T: Default>(
        &mut self,
        work: impl FnOnce(&mut OpenProject) -> Result<T, Message>,
    ) -> Result<T, Message> {
        self.project.as_mut().map_or_else(|| Ok(T::default()), work)
    }

    pub(super) fn notify(&mut self, context: &Context, text: String) {
        self.notice = Some((text, context.time()));
    }

    /// Shows a dialog of problems, if there are any. Those of several files are shown together.
    pub(super) fn report(&mut self, title: String, problems: Vec<Message>) {
        match &mut self.dialog {
            _ if problems.is_empty() => {}
            Some(Dialog::Report { lines, .. }) => lines.extend(problems),
            other => *other = Some(Dialog::Report { title, lines: problems }),
        }
    }
}
