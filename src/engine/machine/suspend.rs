//! Suspending a long run, so that the window stays responsive.
//!
//! Scripts cannot observe it: nothing else runs or changes the world until the run has ended.

use super::frames::{Caller, Frame};
use super::tracing::Snapshot;
use super::{Machine, NumberBank, Stop};
use crate::engine::code::{CodeId, Target};
use crate::model::{Budget, PlayerId, Value};
use crate::tiles::Pause;

/// A [`Frame`] that does not borrow its code.
#[derive(Clone, Copy)]
struct SuspendedFrame {
    code: CodeId,
    next: usize,
    me: PlayerId,
    first_number: usize,
    first_value: usize,
}

/// A run that has yielded, as plain data.
#[derive(Clone)]
pub(in crate::engine) struct SuspendedRun {
    frame: SuspendedFrame,
    callers: Vec<(SuspendedFrame, Option<Target>)>,
    numbers: Vec<f64>,
    values: Vec<Value>,
    snapshots: Vec<Snapshot>,
    budget: Budget,
    data_allowance: u64,
    pause: Option<Pause>,
}

impl Machine<'_> {
    /// Continues a run past its yield points, until it ends or `should_yield` says to stop.
    #[inline(always)]
    pub(in crate::engine) fn run_until_yield(
        &mut self,
        bank: &mut NumberBank,
        mut stop: Stop,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> Stop {
        while matches!(stop, Stop::Yielded) && !should_yield() {
            std::hint::cold_path();
            stop = self.execute(bank);
        }
        stop
    }

    pub(in crate::engine) fn suspend(self, bank: &NumberBank) -> SuspendedRun {
        let Self { frame, callers, values, snapshots, budget, data_allowance, pause, .. } = self;
        let detach = |frame @ Frame { code, me, first_number, first_value, .. }: Frame<'_>| {
            SuspendedFrame { code: code.id, next: frame.next(), me, first_number, first_value }
        };
        SuspendedRun {
            frame: detach(frame),
            callers: callers.iter().map(|it| (detach(it.frame), it.answer_to)).collect(),
            numbers: bank.first(frame.first_number + frame.code.size.numbers as usize).to_vec(),
            values,
            snapshots,
            budget,
            data_allowance,
            pause,
        }
    }

    /// Continues a suspended run, to its end or its next yield point.
    pub(in crate::engine) fn resume(&mut self, bank: &mut NumberBank, run: SuspendedRun) -> Stop {
        let attach = |SuspendedFrame { code, next, me, first_number, first_value }| {
            let code = self.code_of(code);
            Frame { code, rest: &code.instructions[next..], me, first_number, first_value }
        };
        let callers = run.callers.into_iter();
        let callers = callers.map(|(frame, answer_to)| Caller { frame: attach(frame), answer_to });
        (self.frame, self.callers) = (attach(run.frame), callers.collect());
        bank.load(&run.numbers);
        (self.values, self.snapshots) = (run.values, run.snapshots);
        (self.budget, self.data_allowance, self.pause) =
            (run.budget, run.data_allowance, run.pause);
        self.execute(bank)
    }
}
