//! Immediate lines, which run outside any script: from the console, a tile's `!`, or a tick's
//! input.

use super::code::Code;
use super::compile;
use super::machine::{Machine, SuspendedRun};
use super::recorder::Recorder;
use super::scheduler::Runner;
use crate::model::{Block, Budget, PlayerId};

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
        let code =
            compile::lines(self.world, self.world[me].family, lines, self.program.traces_tiles);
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
        let mut runner =
            Runner { world: self.world, registers: self.registers, index: self.index, ..*self };
        let mut machine = Machine::new(&mut runner, recorder, Budget::new(0));
        machine.is_by_hand = run.is_by_hand;
        let outcome = match run.suspended.take() {
            Some(state) => {
                machine.restore(state, Some(&run.code));
                machine.continue_run()
            }
            None => {
                machine.reset(Budget::new(allowed));
                machine.run(&run.code, run.me, drop)
            }
        };
        let Some(outcome) = machine.run_until_yield(outcome, should_yield) else {
            run.suspended = Some(machine.suspend());
            return false;
        };
        let steps = allowed - machine.budget.left();
        recorder.report.steps += steps;
        if let Err(fault) = outcome {
            recorder.fault(self.world, &fault);
        }
        self.apply_requests(recorder, run.last_tick);
        self.world.compact();
        true
    }
}
