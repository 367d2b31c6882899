//! Immediate lines, which run outside any script: from the console, a tile's `!`, or a tick's
//! input.

use super::code::Code;
use super::machine::{Machine, RunStart, Stop, SuspendedRun};
use super::recorder::Recorder;
use super::scheduler::Runner;
use crate::model::{Block, PlayerId};

pub(super) struct ImmediateRun {
    code: Code,
    me: PlayerId,
    /// The tick that a `do` counts from.
    last_tick: u64,
    pub is_by_hand: bool,
    /// Set while the run has yielded.
    suspended: Option<SuspendedRun>,
}

impl Runner<'_> {
    pub(super) fn immediate_run(
        &self,
        me: PlayerId,
        lines: &Block,
        last_tick: u64,
    ) -> ImmediateRun {
        let code = self.program.compile_lines(self.world, self.world[me].family, lines);
        ImmediateRun { code, me, last_tick, is_by_hand: false, suspended: None }
    }

    /// Returns whether the lines have ended. Their requests take effect then.
    pub(super) fn run_immediate(
        &mut self,
        recorder: &mut Recorder,
        run: &mut ImmediateRun,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        let allowed = self.world.definitions().settings.step_limit;
        let (mut machine, bank) = Machine::new(self, recorder, Some(&run.code));
        machine.is_by_hand = run.is_by_hand;
        let start = RunStart { code: &run.code, me: run.me, steps: allowed };
        let stop = match run.suspended.take() {
            Some(state) => machine.resume(bank, state),
            None => machine.run(bank, start),
        };
        match machine.run_until_yield(bank, stop, should_yield) {
            Stop::Returned => {}
            Stop::Faulted(fault) => machine.recorder.fault(machine.world, &fault),
            Stop::Yielded => {
                run.suspended = Some(machine.suspend(bank));
                return false;
            }
        }
        machine.recorder.report.steps += allowed - machine.budget.left();
        self.apply_requests(recorder, run.last_tick);
        self.world.compact_queues();
        true
    }
}
