//! Lines that run between two ticks: from a `!` button or the console.

use super::Session;
use super::clock::Step;
use super::journal::ConsoleLine;
use super::request::Notification;
use super::running::{Work, for_a_moment};
use crate::base::{Message, Name};
use crate::engine::Report;
use crate::model::{Block, Line, ScriptName, World};
use crate::simulator::timeline::LogEntry;
use crate::syntax::{self, Scope};

pub(super) struct ImmediateLines {
    player: Name,
    lines: Block,
    origin: Origin,
    /// The world to go back to if the lines change a locked player.
    before: Option<Box<World>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Tile,
    /// A script's `!`, which asks for one tick instead of starting the clock.
    Script,
    /// The console shows a fault itself.
    Console,
}

impl Session {
    pub(super) fn run_lines(&mut self, player: Name, lines: Block) -> Result<(), Message> {
        self.run_immediately(player, lines, Origin::Tile)
    }

    /// A `do` of the script, and one tick if the clock is not running.
    pub(super) fn fire(&mut self, script: &ScriptName) -> Result<(), Message> {
        let mut scope =
            Scope::of_player(self.world(), self.world().require_player(&script.player)?);
        let lines = syntax::read_block(&mut scope, &format!("$do(me.{})", script.script.quoted()));
        self.run_immediately(script.player.clone(), lines, Origin::Script)
    }

    /// A line that is only a value is printed.
    pub(super) fn run_typed(&mut self, text: &str) {
        self.run.journal.write(ConsoleLine::Typed(text.to_owned()));
        if let Err(cause) = self.try_typed(text) {
            self.run.journal.write(ConsoleLine::Problem(cause, None));
        }
    }

    fn try_typed(&mut self, text: &str) -> Result<(), Message> {
        let world = self.world();
        let mut scope = Scope::of_player(world, world.root());
        let mut lines = syntax::read_command(&mut scope, text);
        let value = match lines.as_slice() {
            [Line::Command(call)] => scope.answers(call).unwrap_or(false).then(|| call.clone()),
            _ => syntax::read_value(&scope, text).ok(),
        };
        self.check_typed(&lines, value.as_ref())?;
        if let Some(value) = value {
            // Running it would discard the later ticks, and the person only wants to look.
            if self.is_in_the_past() {
                let value = self.simulator.evaluate_briefly(&value, 1)?;
                self.run.journal.write(ConsoleLine::Printed(self.simulator.world().quote(&value)));
                return Ok(());
            }
            let printing = format!("$print({})", syntax::write_value(&scope, &value));
            lines = syntax::read_block(&mut scope, &printing);
        }
        self.run_immediately(world[world.root()].name.clone(), lines, Origin::Console)
    }

    fn run_immediately(
        &mut self,
        player: Name,
        lines: Block,
        origin: Origin,
    ) -> Result<(), Message> {
        self.check_receivers(&player, &lines)?;
        let lines = ImmediateLines { player, lines, origin, before: None };
        self.begin(Work::Lines(lines), &mut for_a_moment());
        Ok(())
    }

    pub(super) fn begin_lines(&mut self, run: &mut ImmediateLines) -> Result<(), Message> {
        let me = self.world().require_player(&run.player)?;
        run.before = self.may_break_locks(&run.lines).then(|| Box::new(self.world().clone()));
        self.simulator.engine.begin_immediate(&mut self.simulator.document.present, me, &run.lines);
        Ok(())
    }

    pub(super) fn end_lines(&mut self, run: ImmediateLines, report: Report) {
        let ImmediateLines { player, lines, origin, before } = run;
        let problem = if let Some(before) = before
            && let Err(refusal) = self.check_locks_held(&before)
        {
            self.simulator.document.present = *before;
            self.invalidate_names();
            self.run.journal.write(ConsoleLine::Problem(refusal.clone(), None));
            Some(refusal)
        } else {
            self.follow_restart(&report);
            self.run.timeline.log(LogEntry::Lines(player, lines), report.steps);
            self.note_play();
            let fault = report.faults.items.first().map(|fault| fault.cause.clone());
            match origin {
                Origin::Script if fault.is_none() => self.clock.owe_step(Step::Whole),
                Origin::Tile | Origin::Console
                    if report.queue_changes.count() > 0 || report.has_waited =>
                {
                    self.clock.wake()
                }
                _ => {}
            }
            self.run.journal.add(report, true);
            fault
        };
        let shown = problem.filter(|_| origin != Origin::Console);
        self.notifications.extend(shown.map(Notification::Problem));
    }
}
