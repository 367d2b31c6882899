//! Suspending a long run, so that the window stays responsive.
//!
//! Scripts cannot observe it: nothing else runs or changes the world until the run has ended.

use super::frames::Frame;
use super::tracing::Snapshot;
use super::{LocatedFault, Machine};
use crate::base::limits;
use crate::engine::code::{Code, Register};
use crate::model::{Budget, PlayerId, ScriptId, ScriptRef, Value};

/// The state of a run that has yielded, detached from its machine.
pub(in crate::engine) struct SuspendedRun {
    /// The outermost first.
    frames: Vec<SuspendedFrame>,
    registers: Vec<Value>,
    snapshots: Vec<Snapshot>,
    budget: Budget,
    data_allowance: u64,
}

/// A [`Frame`] that does not borrow its code.
struct SuspendedFrame {
    me: PlayerId,
    /// `None` for immediate lines.
    script: Option<ScriptId>,
    base: usize,
    next: usize,
    answer_to: Option<Register>,
}

impl<'c> Machine<'_, 'c> {
    #[inline]
    pub(super) fn plan_yield(&mut self) {
        self.yields_below = self.budget.left().saturating_sub(limits::STEPS_BETWEEN_YIELDS);
    }

    /// Continues a run past its yield points to its end. Returns `None` if `should_yield` stopped
    /// it.
    #[inline(always)]
    pub(in crate::engine) fn run_until_yield(
        &mut self,
        mut outcome: Result<(), Box<LocatedFault>>,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> Option<Result<(), Box<LocatedFault>>> {
        while self.yielded_frame.is_some() {
            std::hint::cold_path();
            if should_yield() {
                return None;
            }
            outcome = self.continue_run();
        }
        Some(outcome)
    }

    /// Continues a run that has yielded, to its end or its next yield point.
    pub(in crate::engine) fn continue_run(&mut self) -> Result<(), Box<LocatedFault>> {
        let Some(mut frame) = self.yielded_frame.take() else { return Ok(()) };
        self.plan_yield();
        self.execute(&mut frame).map(drop).map_err(|fault| self.unwind(&frame, fault))
    }

    pub(in crate::engine) fn suspend(self) -> SuspendedRun {
        let detach = |Frame { code, me, base, next, answer_to }| SuspendedFrame {
            me,
            script: code.script,
            base,
            next,
            answer_to,
        };
        SuspendedRun {
            frames: self.callers.into_iter().chain(self.yielded_frame).map(detach).collect(),
            registers: std::mem::take(self.registers),
            snapshots: self.snapshots,
            budget: self.budget,
            data_allowance: self.data_allowance,
        }
    }

    /// Loads a suspended run. `immediate` is its code, if it is a run of immediate lines.
    pub(in crate::engine) fn restore(&mut self, run: SuspendedRun, immediate: Option<&'c Code>) {
        let frame = |SuspendedFrame { me, script, base, next, answer_to }| {
            let code = script.map_or(immediate, |script| {
                self.program.code(self.program.index(self.world, ScriptRef { player: me, script }))
            })?;
            Some(Frame { code, me, base, next, answer_to })
        };
        self.callers = run.frames.into_iter().filter_map(frame).collect();
        self.yielded_frame = self.callers.pop();
        (*self.registers, self.snapshots) = (run.registers, run.snapshots);
        (self.budget, self.data_allowance) = (run.budget, run.data_allowance);
    }
}
