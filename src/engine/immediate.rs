//! Lines that run by themselves: from the console, a tile's `!`, or a tick's input.

use super::code::Code;
use super::compile;
use super::machine::{Machine, Shelved};
use super::recorder::Recorder;
use super::scheduler::Runner;
use crate::model::{Block, Budget, PlayerId};

pub(super) struct ImmediateRun {
    code: Code,
    me: PlayerId,
    /// The tick that a `do` counts from.
    last_tick: u64,
    pub is_by_hand: bool,
    /// Once it has begun, and has handed control back.
    shelved: Option<Shelved>,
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
        ImmediateRun { code, me, last_tick, is_by_hand: false, shelved: None }
    }

    /// Says whether the lines have ended. Their requests take effect then.
    pub(super) fn run_immediate(
        &mut self,
        recorder: &mut Recorder,
        run: &mut ImmediateRun,
        should_wait: &mut dyn FnMut() -> bool,
    ) -> bool {
        let allowed = self.world.definitions().settings.step_limit;
        let mut runner =
            Runner { world: self.world, registers: self.registers, index: self.index, ..*self };
        let mut machine = Machine::new(&mut runner, recorder, Budget::new(0));
        machine.is_by_hand = run.is_by_hand;
        let outcome = match run.shelved.take() {
            Some(rest) => {
                machine.take_up(rest, Some(&run.code));
                machine.go_on()
            }
            None => {
                machine.refill(Budget::new(allowed));
                machine.run(&run.code, run.me, drop)
            }
        };
        let Some(outcome) = machine.pass_rests(outcome, should_wait) else {
            run.shelved = Some(machine.shelve());
            return false;
        };
        let steps = allowed - machine.budget.left();
        recorder.report.steps += steps;
        if let Err(stop) = outcome {
            recorder.fault(self.world, &stop);
        }
        self.apply_requests(recorder, run.last_tick);
        self.world.tidy();
        true
    }
}
