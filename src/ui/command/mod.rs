//! Everything that the window can ask for, and the one place where it is done.

mod import;
mod project;
mod saving;
mod sharing;
mod sounds;
mod time;

pub(crate) use saving::Saves;
pub(crate) use sharing::Share;
pub(crate) use time::Time;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, ViewportCommand};

use super::app::{App, OpenProject};
use super::dialogs::Dialog;
use super::file_purpose::{Export, Purpose};
use super::recovery::Recovered;
use super::stage;
use super::starter::Errand;
use super::time::test_picker::TestPicker;
use super::tour::Tour;
use super::welcome::Welcome;
use super::widgets::capitalized;
use crate::base::{Message, Name, Point};
use crate::edit::{Edit, Gesture, GestureId};
use crate::engine::Story;
use crate::format::{self, Opened};
use crate::model::{Block, Input, ScriptName, World};
use crate::platform;
use crate::present::{say, tr};
use crate::simulator::examples::EXAMPLES;
use crate::simulator::{Session, Speed};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Run,
    Pause,
    /// Starts the clock, unless the person paused it.
    Wake,
    Step,
    SetSpeed(Speed),
    SetStory(Story),
    Input(Input),
    HoldJoystick(Option<(Name, Point)>),
    Time(Time),
    ChooseTestValues,
    CheckWithTest(PathBuf),
    Share(Share),
    Starter(Errand),
    Write(PathBuf, Export),
    ClearConsole,
    Mute(bool),
    /// `None` is the system's.
    Speak(Option<crate::present::Language>),
    PreviewSound(Name),

    Perform(Gesture),
    Abort(GestureId),
    KeepPainting,
    Undo,
    Redo,
    Reset,
    StartFromHere,
    Select(Name),
    /// A script's `!`.
    Fire(ScriptName),
    RunAlone {
        player: Name,
        lines: Block,
    },
    RunTyped(String),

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
    ChooseFile(Purpose),
    /// Brings a file into the project, whatever it holds. A project is opened instead.
    Import(PathBuf),
    ImportBackground {
        path: PathBuf,
        playfield: Name,
    },
    /// Asks first if there is unsaved work.
    Leave(Destination),
    GoTo(Destination),
    ShowWelcome(bool),
    ShowHelp,
    /// Shows only the stage, or the editor again.
    Present(bool),
    /// Asks which players of that project to bring.
    ChoosePlayers(PathBuf),
    Bring {
        from: Arc<World>,
        players: Vec<Name>,
    },
    Notice(String),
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

/// What a command does when a tick or lone lines are in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WhileRunning {
    /// It is done at once, and leaves them be.
    GoesAhead,
    /// They make way for it. If it waited, the next edit would be made from a project without it.
    Interrupts,
    /// A step of a drag. Those come on every frame, so no long tick would end if each interrupted.
    WaitsUnlessInterrupted,
    /// It runs something too.
    WaitsForTheEnd,
}

impl Command {
    /// Whether something that the person made would be lost with it.
    fn holds_work(&self) -> bool {
        matches!(self, Self::Perform(gesture) if !gesture.is_play)
    }

    fn while_running(&self) -> WhileRunning {
        match self {
            Self::Perform(gesture)
                if gesture.id.is_some() && gesture.edits.iter().all(Edit::keeps_names) =>
            {
                WhileRunning::WaitsUnlessInterrupted
            }
            Self::HoldJoystick(_) => WhileRunning::WaitsUnlessInterrupted,
            Self::Perform(_)
            | Self::Abort(_)
            | Self::KeepPainting
            | Self::Undo
            | Self::Redo
            | Self::Reset
            | Self::StartFromHere
            | Self::Select(_)
            | Self::CheckWithTest(_)
            | Self::Share(_)
            | Self::Starter(_)
            | Self::Bring { .. }
            | Self::Import(_)
            | Self::ImportBackground { .. }
            | Self::Save { .. }
            | Self::SaveTo { .. }
            | Self::Overwrite { .. }
            | Self::Leave(_)
            | Self::GoTo(_) => WhileRunning::Interrupts,
            Self::Fire(_) | Self::RunAlone { .. } | Self::RunTyped(_) | Self::Time(_) => {
                WhileRunning::WaitsForTheEnd
            }
            _ => WhileRunning::GoesAhead,
        }
    }

    fn must_wait(&self, workbench: &Session) -> bool {
        match self.while_running() {
            WhileRunning::GoesAhead => false,
            WhileRunning::Interrupts | WhileRunning::WaitsUnlessInterrupted => {
                workbench.simulator.is_busy()
            }
            WhileRunning::WaitsForTheEnd => workbench.has_run_in_progress(),
        }
    }
}

impl App {
    /// Those that must wait stay in the queue, in order.
    pub(super) fn execute_commands(&mut self, context: &Context) {
        if self.commands.is_empty() {
            return;
        }
        context.request_repaint();
        let mut is_time_to_paint = self.paint_timer();
        if let Some(OpenProject { workbench, .. }) = &mut self.project {
            workbench.finish_running(&mut is_time_to_paint);
            if self.commands.iter().any(|it| it.while_running() == WhileRunning::Interrupts) {
                workbench.make_way_for_edits();
            }
        }
        while let Some(command) = self.take_ready_command() {
            let notice = self
                .execute(context, command)
                .unwrap_or_else(|cause| Some(capitalized(&say(&cause))));
            self.notice = notice.map(|text| (text, context.time())).or(self.notice.take());
        }
        self.explain_waiting(context.time());
    }

    fn take_ready_command(&mut self) -> Option<Command> {
        let workbench = self.project.as_ref().map(|it| &it.workbench);
        let is_ready = |command: &Command| workbench.is_none_or(|it| !command.must_wait(it));
        let index = self.commands.iter().position(is_ready)?;
        let command = self.commands.remove(index)?;
        if matches!(command, Command::Reset) {
            // Those that wait were meant for the run that ends here.
            self.commands.drain(..index);
        }
        Some(command)
    }

    /// A command that shows nothing for long would seem to be lost.
    fn explain_waiting(&mut self, now: f64) {
        const SECONDS_UNEXPLAINED: f64 = 0.7;
        let words = || tr!("waiting-for-script");
        if self.commands.is_empty() {
            if self.waiting_since.take().is_some() {
                self.notice.take_if(|(text, _)| *text == words());
            }
        } else if now - *self.waiting_since.get_or_insert(now) > SECONDS_UNEXPLAINED {
            self.notice.get_or_insert_with(|| (words(), now));
        }
    }

    /// Gives what to tell the person, if anything.
    fn execute(&mut self, context: &Context, command: Command) -> Result<Option<String>, Message> {
        match command {
            Command::Notice(text) => return Ok(Some(text)),
            Command::ShowWelcome(is_shown) => self.welcome = is_shown.then(Welcome::default),
            Command::Mute(is_muted) => self.preferences.is_muted = is_muted,
            Command::Speak(language) => self.speak(context, language),
            Command::PreviewSound(name) => return Ok(self.preview_sound(name)),
            Command::ShowHelp => self.dialog = Some(Dialog::Help),
            Command::ChooseFile(purpose) => self.ask_for_file(context, purpose),
            Command::Present(is_presenting) => {
                self.project.iter_mut().for_each(|it| it.view.stage.set_presenting(is_presenting));
                self.project.iter_mut().for_each(|it| it.view.popover = None);
                context.memory_mut(|memory| memory.request_focus(stage::Stage::id()));
            }
            Command::ChooseTestValues
                if let Some(OpenProject { workbench, view, .. }) = &self.project =>
            {
                let world = workbench.simulator.world();
                self.dialog =
                    Some(Dialog::TestValues(TestPicker::new(world, view.selected_in(world))));
            }
            Command::CheckWithTest(path) => {
                let refusal = self.check_with_test(&path).err();
                self.report(tr!("open-failed"), refusal.into_iter().collect());
            }
            Command::Share(what) => self.share(what)?,
            Command::Write(path, export) => match platform::save(&path, &export.contents) {
                Ok(()) => return Ok(Some(say(&platform::saved_notice(&path)))),
                Err(cause) => self.report(tr!("save-failed"), vec![cause]),
            },
            Command::Starter(errand) => return Ok(self.run_starter_errand(errand)),
            Command::ChoosePlayers(path) => self.choose_players(&path),
            Command::Bring { from, players } => return self.bring(&from, &players).map(Some),
            Command::Import(path) => self.import(&path, None),
            Command::ImportBackground { path, playfield } => self.import(&path, Some(&playfield)),
            Command::Leave(destination) => self.leave(destination),
            Command::GoTo(destination)
                if self.project.as_ref().is_some_and(|it| it.saves.is_busy()) =>
            {
                self.dialog = Some(Dialog::Saving(destination));
            }
            Command::GoTo(destination) => self.go_to(context, destination),
            Command::Save { then } => self.save(context, then),
            Command::SaveAs { then } => self.save_as(context, then),
            Command::SaveTo { path, then } => self.save_to(path, false, then),
            Command::Overwrite { path, then } => self.save_to(path, true, then),
            command => {
                return self.project.as_mut().map_or(Ok(None), |project| project.execute(command));
            }
        }
        Ok(None)
    }

    fn go_to(&mut self, context: &Context, destination: Destination) {
        let opened = match &destination {
            Destination::Quit => {
                self.may_close = true;
                return context.send_viewport_cmd(ViewportCommand::Close);
            }
            Destination::Recovered(work) => return self.show_recovered((**work).clone()),
            Destination::Blank | Destination::Tour => {
                Ok(Opened::new(stage::blank_project(), Vec::new()))
            }
            Destination::Example(index) => format::read_project(EXAMPLES[*index].json.as_bytes()),
            Destination::File(path) if platform::is_test(path) => match self.open_test(path) {
                Ok(()) => return,
                Err(cause) => Err(cause),
            },
            Destination::File(path) => platform::open_project(path),
        };
        match (opened, destination) {
            (Err(cause), _) => {
                self.dialog = Some(Dialog::Report { title: tr!("open-failed"), lines: vec![cause] })
            }
            (Ok(opened), Destination::File(path)) => self.show_file(path, opened),
            (Ok(opened), destination) => {
                let mut project = OpenProject::new(opened.document, None);
                if matches!(destination, Destination::Example(_)) {
                    // An example is played first, and a halo would cover what its stage says.
                    project.view.stage.put_halo_away();
                }
                self.show_project(project);
                self.tour = matches!(destination, Destination::Tour).then(Tour::default);
            }
        }
    }

    pub(super) fn show_file(&mut self, path: PathBuf, opened: Opened) {
        let Opened { document, warnings, is_imported, fingerprint } = opened;
        self.preferences.remember(&path);
        // The next save of its project would replace whatever was saved in a previous version.
        let is_previous = platform::is_previous_version(&path);
        let is_original = document.present.starter().is_some_and(|it| it.is_original);
        let file = (!is_imported && !is_previous && !is_original).then_some(path);
        let mut project = OpenProject::new(document, file);
        project.on_disk = fingerprint;
        if is_imported {
            project.view.stage.put_halo_away();
        }
        self.show_project(project);
        self.commands.extend(is_previous.then(|| Command::Notice(tr!("previous-opened"))));
        self.commands.extend(is_imported.then(|| Command::Notice(tr!("etoys-imported"))));
        let title = if is_imported { tr!("etoys-report") } else { tr!("open-warnings") };
        self.dialog = (!warnings.is_empty()).then_some(Dialog::Report { title, lines: warnings });
    }

    /// Plays the project of a shared page.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(super) fn show_shared(&mut self, context: &Context, document: crate::model::Document) {
        let mut project = OpenProject::new(document, None);
        project.view.stage.put_halo_away();
        project.view.stage.is_shared_page = true;
        self.show_project(project);
        self.commands.extend([Command::Present(true), Command::Run]);
        self.execute_commands(context);
    }

    pub(super) fn show_project(&mut self, project: OpenProject) {
        self.system_dialogs.clear();
        self.autosave.iter_mut().for_each(|it| it.start_afresh(None));
        (self.project, self.welcome, self.tour, self.notice) = (Some(project), None, None, None);
        // They were meant for the project that has gone, but for files dropped with the new one.
        self.commands.retain(|it| matches!(it, Command::Import(_)));
    }
}
