//! A long run rests now and then, so that the window can answer. No script can tell: nothing else
//! runs or changes the world until the run has ended.

use super::frames::Frame;
use super::tracing::Observed;
use super::{Machine, Stop};
use crate::base::limits;
use crate::engine::code::Register;
use crate::model::{Budget, ScriptRef, Value};

/// A resting run, with no machine.
pub(in crate::engine) struct Shelved {
    /// The outermost first.
    frames: Vec<ShelvedFrame>,
    registers: Vec<Value>,
    observed: Vec<Observed>,
    budget: Budget,
    data_allowance: u64,
}

/// A [`Frame`] that does not borrow its code.
struct ShelvedFrame {
    script: ScriptRef,
    base: usize,
    next: usize,
    answer_to: Option<Register>,
}

impl Machine<'_, '_> {
    #[inline]
    pub(super) fn plan_rest(&mut self) {
        self.rests_below = self.budget.left().saturating_sub(limits::STEPS_BETWEEN_PAUSES);
    }

    #[inline]
    pub(in crate::engine) fn is_resting(&self) -> bool {
        self.resting.is_some()
    }

    /// Goes on with a resting run, to its end or its next rest.
    pub(in crate::engine) fn go_on(&mut self) -> Result<(), Box<Stop>> {
        let Some(mut frame) = self.resting.take() else { return Ok(()) };
        self.plan_rest();
        self.execute(&mut frame).map(drop).map_err(|fault| self.stop(&frame, fault))
    }

    /// Only the run of a script rests, so every frame has one.
    pub(in crate::engine) fn shelve(self) -> Shelved {
        let shelved = |Frame { code, me, base, next, answer_to }| {
            let script = ScriptRef { player: me, script: code.script? };
            Some(ShelvedFrame { script, base, next, answer_to })
        };
        Shelved {
            frames: self.callers.into_iter().chain(self.resting).filter_map(shelved).collect(),
            registers: std::mem::take(self.registers),
            observed: self.observed,
            budget: self.budget,
            data_allowance: self.data_allowance,
        }
    }

    pub(in crate::engine) fn take_up(&mut self, run: Shelved) {
        let frame = |ShelvedFrame { script, base, next, answer_to }| {
            let code = self.program.code(self.program.index(self.world, script))?;
            Some(Frame { code, me: script.player, base, next, answer_to })
        };
        self.callers = run.frames.into_iter().filter_map(frame).collect();
        self.resting = self.callers.pop();
        (*self.registers, self.observed) = (run.registers, run.observed);
        (self.budget, self.data_allowance) = (run.budget, run.data_allowance);
    }
}
