//! The commands that move through time or ask about it, and those for tests.

use std::path::Path;

use super::Command;
use crate::base::{Message, Name};
use crate::engine::{Member, Spot};
use crate::format::{self, Test};
use crate::model::Expr;
use crate::platform;
use crate::present::{say, tr};
use crate::simulator::{ConsoleLine, MadeTest, Notification};
use crate::ui::app::{App, OpenProject};
use crate::ui::dialogs::Dialog;
use crate::ui::drawer::Tab;
use crate::ui::file_purpose::{Export, Purpose};
use crate::ui::time::words_of;
use crate::ui::widgets::capitalized;

#[derive(Clone, Debug)]
pub(crate) enum Time {
    /// To the nearest tick that is kept.
    Seek(u64),
    BackOneTick,
    ForwardOneTick,
    LookInside {
        tick: u64,
        index: u64,
    },
    NextTile,
    PreviousTile,
    ToggleTile(Spot),
    ToggleCondition(Expr),
    ClearGhost,
    AskWhy(Name, Member),
    /// With the values that it is to compare.
    MakeTest(Vec<String>),
}

impl OpenProject {
    pub(super) fn travel(&mut self, command: Time) -> Result<(), Message> {
        let workbench = &mut self.workbench;
        let (tick, is_inside) =
            (workbench.simulator.world().tick, workbench.simulator.inside().is_some());
        if matches!(command, Time::LookInside { .. } | Time::NextTile | Time::PreviousTile) {
            self.view.drawer.open(Tab::Inside);
        }
        match command {
            Time::Seek(tick) => workbench.seek(tick),
            Time::BackOneTick => workbench.seek(tick.saturating_sub(1)),
            Time::ForwardOneTick => workbench.seek(tick + u64::from(!is_inside)),
            Time::LookInside { tick, index } => workbench.look_inside(tick, index),
            Time::NextTile => workbench.next_tile(),
            Time::PreviousTile => workbench.previous_tile(),
            Time::ToggleTile(spot) => {
                workbench.stops.toggle_tile(workbench.simulator.world(), spot)
            }
            Time::ToggleCondition(test) => workbench.stops.toggle_condition(test),
            Time::ClearGhost => workbench.simulator.clear_ghost(),
            Time::AskWhy(player, member) => workbench.ask_why(player, member),
            Time::MakeTest(values) => workbench.make_test(values)?,
        }
        Ok(())
    }
}

impl App {
    /// Tells what the workbench has come up with since the last frame.
    pub(in crate::ui) fn take_bulletins(&mut self) {
        let Some(project) = &mut self.project else { return };
        for bulletin in std::mem::take(&mut project.workbench.errands.bulletins) {
            let notice = match bulletin {
                Notification::AtTile => {
                    project.view.drawer.open(Tab::Inside);
                    Some(tr!("stops-hit-tile"))
                }
                Notification::BecameTrue(test) => Some(tr!(
                    "stops-became-true",
                    test = words_of(project.workbench.simulator.world(), &test)
                )),
                Notification::Fault(cause) => Some(capitalized(&say(&cause))),
                Notification::Made(made) if project.view.starter.is_panel_open() => {
                    let refusal = project.attach_run(&made).err().map(|it| capitalized(&say(&it)));
                    refusal.or_else(|| (!made.is_as_played).then(|| tr!("test-not-as-played")))
                }
                Notification::Made(MadeTest { text, is_as_played, .. }) => {
                    let export = Export::new(&project.title(), ".test.json", text);
                    self.commands.push_back(Command::ChooseFile(Purpose::Export(export)));
                    (!is_as_played).then(|| tr!("test-not-as-played"))
                }
                Notification::Verdict(lines) if lines.is_empty() => {
                    Some(tr!("test-verdict-passed"))
                }
                Notification::Verdict(lines) => {
                    lines.iter().for_each(|it| {
                        project.workbench.journal.write(ConsoleLine::Problem(it.clone(), None))
                    });
                    self.dialog = Some(Dialog::Report { title: tr!("test-verdict-failed"), lines });
                    None
                }
            };
            self.commands.extend(notice.map(Command::Notice));
        }
    }

    /// Runs a test on the open project, from its start. A pupil's copy of a starter is marked with it.
    pub(super) fn check_with_test(&mut self, path: &Path) -> Result<(), Message> {
        let is_handed_out = |it: &&mut OpenProject| {
            it.workbench.simulator.rules().is_some_and(|starter| starter.handout.is_some())
        };
        if let Some(project) = self.project.as_mut().filter(is_handed_out) {
            return project.check_with_file(path);
        }
        let (test, _) = platform::open(path, format::read_test_alone)?;
        self.project.iter_mut().try_for_each(|it| it.execute(Command::Reset).map(drop))?;
        self.examine(path, test)
    }

    /// Opens a test's own project, and runs the test on that.
    pub(super) fn open_test(&mut self, path: &Path) -> Result<(), Message> {
        let (opened, test) = platform::open_test(path)?;
        self.show_project(OpenProject::new(opened.document, None));
        self.examine(path, test)
    }

    fn examine(&mut self, path: &Path, test: Test) -> Result<(), Message> {
        let Some(project) = &mut self.project else { return Ok(()) };
        project.workbench.begin_exam(test).map_err(|cause| platform::in_file(path, cause))
    }
}
