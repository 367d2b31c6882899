//! Immediate lines, which run outside any script: from the console, a tile's `!`, or a tick's
//! input.

use std::sync::Arc;

use super::code::Code;
use super::machine::{Machine, RunStart, Stop, SuspendedRun};
use super::recorder::Recorder;
use super::scheduler::Runner;
use crate::model::{Block, CallSource, PlayerId, Rest};

pub(super) struct ImmediateRun {
    code: Code,
    me: PlayerId,
    /// The tick that a `do` or a wait counts from.
    last_tick: u64,
    pub is_by_hand: bool,
    position: Position,
}

#[derive(Default)]
enum Position {
    #[default]
    Start,
    AfterWaiting(Rest),
    Yielded(SuspendedRun),
}

impl Runner<'_> {
    pub(super) fn immediate_run(
        &self,
        me: PlayerId,
        lines: Arc<Block>,
        last_tick: u64,
    ) -> ImmediateRun {
        let code = self.program.compile_lines(self.world, self.world[me].family, lines);
        ImmediateRun { code, me, last_tick, is_by_hand: false, position: Position::Start }
    }

    /// `None` if the rest is a script's.
    pub(super) fn rest_of_lines(&self, rest: Rest) -> Option<ImmediateRun> {
        let CallSource::Lines(lines) = &rest.calls[0].source else { return None };
        let run = self.immediate_run(rest.calls[0].player, lines.clone(), self.world.tick);
        Some(ImmediateRun { position: Position::AfterWaiting(rest), ..run })
    }

    /// Returns whether the lines have ended. Their requests take effect then.
    pub(super) fn run_immediate(
        &mut self,
        recorder: &mut Recorder,
        run: &mut ImmediateRun,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        let has_ended = self.run_lines(recorder, run, should_yield);
        if has_ended {
            self.apply_requests(recorder, run.last_tick);
            self.world.compact_queues();
            crate::tiles::move_connectors(self.world);
        }
        has_ended
    }

    /// Returns whether the lines have ended.
    pub(super) fn run_lines(
        &mut self,
        recorder: &mut Recorder,
        run: &mut ImmediateRun,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        let steps = self.world.definitions().settings.step_limit;
        let (mut machine, bank) = Machine::new(self, recorder, Some(&run.code));
        (machine.is_by_hand, machine.last_tick) = (run.is_by_hand, run.last_tick);
        let stop = match std::mem::take(&mut run.position) {
            Position::Start => machine.run(bank, RunStart { code: &run.code, me: run.me, steps }),
            Position::AfterWaiting(rest) => {
                let Some(rest) = machine.place(rest) else { return true };
                machine.recorder.begin_lines(rest.line());
                machine.go_on(bank, rest, steps)
            }
            Position::Yielded(state) => machine.resume(bank, state),
        };
        match machine.run_until_yield(bank, stop, should_yield) {
            Stop::Returned => {}
            Stop::Faulted(fault) => machine.recorder.fault(machine.world, &fault),
            Stop::Yielded => {
                run.position = Position::Yielded(machine.suspend(bank));
                return false;
            }
        }
        machine.recorder.report.steps += steps - machine.budget.left();
        true
    }
}
