//! A long run rests now and then, so that the window can answer. No script can tell: nothing else
//! runs or changes the world until the run has ended.

use super::frames::Frame;
use super::tracing::Observed;
use super::{Machine, Stop};
use crate::base::limits;
use crate::engine::code::{Code, Register};
use crate::model::{Budget, PlayerId, ScriptId, ScriptRef, Value};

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
    me: PlayerId,
    /// `None` for lines that run by themselves.
    script: Option<ScriptId>,
    base: usize,
    next: usize,
    answer_to: Option<Register>,
}

impl<'c> Machine<'_, 'c> {
    #[inline]
    pub(super) fn plan_rest(&mut self) {
        self.rests_below = self.budget.left().saturating_sub(limits::STEPS_BETWEEN_PAUSES);
    }

    /// Takes a run past its rests to its end. Gives nothing if `should_wait` said to leave it resting.
    #[inline(always)]
    pub(in crate::engine) fn pass_rests(
        &mut self,
        mut outcome: Result<(), Box<Stop>>,
        should_wait: &mut dyn FnMut() -> bool,
    ) -> Option<Result<(), Box<Stop>>> {
        while self.resting.is_some() {
            std::hint::cold_path();
            if should_wait() {
                return None;
            }
            outcome = self.go_on();
        }
        Some(outcome)
    }

    /// Goes on with a resting run, to its end or its next rest.
    pub(in crate::engine) fn go_on(&mut self) -> Result<(), Box<Stop>> {
        let Some(mut frame) = self.resting.take() else { return Ok(()) };
        self.plan_rest();
        self.execute(&mut frame).map(drop).map_err(|fault| self.stop(&frame, fault))
    }

    pub(in crate::engine) fn shelve(self) -> Shelved {
        let shelved = |Frame { code, me, base, next, answer_to }| ShelvedFrame {
            me,
            script: code.script,
            base,
            next,
            answer_to,
        };
        Shelved {
            frames: self.callers.into_iter().chain(self.resting).map(shelved).collect(),
            registers: std::mem::take(self.registers),
            observed: self.observed,
            budget: self.budget,
            data_allowance: self.data_allowance,
        }
    }

    /// `immediate` is the code that the run began with, if that is no script's.
    pub(in crate::engine) fn take_up(&mut self, run: Shelved, immediate: Option<&'c Code>) {
        let frame = |ShelvedFrame { me, script, base, next, answer_to }| {
            let code = script.map_or(immediate, |script| {
                self.program.code(self.program.index(self.world, ScriptRef { player: me, script }))
            })?;
            Some(Frame { code, me, base, next, answer_to })
        };
        self.callers = run.frames.into_iter().filter_map(frame).collect();
        self.resting = self.callers.pop();
        (*self.registers, self.observed) = (run.registers, run.observed);
        (self.budget, self.data_allowance) = (run.budget, run.data_allowance);
    }
}
