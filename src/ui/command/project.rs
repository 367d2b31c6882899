//! The commands that act on the open project.

use super::Command;
use crate::base::{Message, Name};
use crate::edit::Edit;
use crate::model::ScriptName;
use crate::present::tr;
use crate::simulator::{Journal, Motion};
use crate::ui::app::OpenProject;

impl OpenProject {
    /// Pinned players stay pinned when a command renames them, as an undo can.
    pub(super) fn execute(&mut self, command: Command) -> Result<Option<String>, Message> {
        let world = self.workbench.simulator.world();
        let identify = |name: &Name| world.player_named(name).map(|id| (id, world[id].family));
        let pinned: Vec<_> = self.view.pinned.iter().map(identify).collect();
        let outcome = self.carry_out(command);
        self.workbench.follow_simulator();
        let world = self.workbench.simulator.world();
        for (name, identity) in self.view.pinned.iter_mut().zip(pinned) {
            if let (None, Some((id, family))) = (world.player_named(name), identity)
                && world.members(family).contains(&id)
            {
                *name = world[id].name.clone();
            }
        }
        outcome
    }

    fn carry_out(&mut self, command: Command) -> Result<Option<String>, Message> {
        let workbench = &mut self.workbench;
        match command {
            Command::Run => workbench.clock.motion = Motion::Running,
            Command::Pause => workbench.pause(),
            Command::Wake => workbench.clock.wake(),
            Command::Step => workbench.step(),
            Command::SetSpeed(speed) => workbench.clock.speed = speed,
            Command::SetStory(story) => workbench.set_story(story),
            Command::Input(input) => workbench.send_input(input),
            Command::HoldJoystick(hold) => workbench.simulator.hold_joystick(hold),
            Command::Time(command) => self.travel(command)?,
            Command::ClearConsole => workbench.journal.clear_console(),
            Command::Perform(gesture) => {
                // A mark must not stay on a line that may now hold another tile.
                let world = workbench.simulator.world();
                let is_edited = |name: &ScriptName| {
                    let family = world.player_named(&name.player).map(|id| world[id].family);
                    gesture
                        .edits
                        .iter()
                        .any(|edit| matches!(edit, Edit::Family(id, _) if Some(*id) == family))
                };
                workbench.journal.faults.retain(|name, _| !is_edited(name));
                workbench.simulator.perform(gesture)?;
            }
            Command::Abort(gesture) => workbench.simulator.abort(gesture),
            Command::KeepPainting => self.finish_painting()?,
            Command::Undo if let Some(painting) = &mut self.view.studio.painting => painting.undo(),
            Command::Redo if let Some(painting) = &mut self.view.studio.painting => painting.redo(),
            Command::Undo => {
                workbench.journal.faults.clear();
                return Ok(workbench.simulator.undo().map(|name| tr!("undone", gesture = name)));
            }
            Command::Redo => {
                workbench.journal.faults.clear();
                return Ok(workbench.simulator.redo().map(|name| tr!("redone", gesture = name)));
            }
            Command::Reset => {
                workbench.pause();
                (workbench.journal, workbench.clock.motion) = (Journal::default(), Motion::Idle);
                self.view.stage.forget_input();
                workbench.simulator.reset()?;
            }
            Command::StartFromHere => {
                return workbench
                    .simulator
                    .start_from_here()
                    .map(|()| Some(tr!("started-from-here")));
            }
            Command::Select(name) => {
                if let Some(player) = workbench.simulator.world().player_named(&name) {
                    workbench.simulator.open_pages_around(player);
                    self.view.select(workbench.simulator.world(), player);
                }
            }
            Command::Fire(script) => workbench.fire(&script)?,
            Command::RunAlone { player, lines } => workbench.run_alone(&player, &lines)?,
            Command::RunTyped(text) => workbench.run_typed(&text),
            _ => {}
        }
        Ok(None)
    }
}
