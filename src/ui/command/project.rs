//! The commands that act on the open project.

use super::Command;
use crate::base::{Message, Name};
use crate::present::tr;
use crate::simulator::Motion;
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
            Command::Perform(gesture) => workbench.perform(gesture)?,
            Command::Abort(gesture) => workbench.simulator.abort(gesture)?,
            Command::KeepPainting => self.finish_painting()?,
            Command::Undo if let Some(painting) = &mut self.view.studio.painting => painting.undo(),
            Command::Redo if let Some(painting) = &mut self.view.studio.painting => painting.redo(),
            Command::Undo => return Ok(workbench.undo()?.map(|it| tr!("undone", gesture = it))),
            Command::Redo => return Ok(workbench.redo()?.map(|it| tr!("redone", gesture = it))),
            Command::Reset => {
                self.view.stage.forget_input();
                workbench.reset()?;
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
            Command::RunAlone { player, lines } => workbench.run_immediate(&player, &lines)?,
            Command::RunTyped(text) => workbench.run_typed(&text),
            _ => {}
        }
        Ok(None)
    }
}
