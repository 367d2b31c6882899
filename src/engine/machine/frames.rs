//! Calls and returns.

use std::ops::Range;

use super::Machine;
use crate::base::{Name, limits, message};
use crate::engine::code::{Code, Label, Operand, Origin, Register, RegisterRange};
use crate::engine::report::Event;
use crate::model::{Outcome, PlayerId, ScriptRef, Value};

/// One call of a script, in progress.
#[derive(Clone, Copy)]
pub(super) struct Frame<'c> {
    pub code: &'c Code,
    pub me: PlayerId,
    /// Where the frame's registers start among the machine's.
    pub base: usize,
    /// The op after the one in progress.
    pub next: usize,
    /// The caller's register for the answer, if the caller uses it.
    pub answer_to: Option<Register>,
}

impl Frame<'_> {
    #[inline]
    pub(super) fn at(&self, register: Register) -> usize {
        self.base + register as usize
    }

    #[inline]
    pub(super) fn range(&self, range: RegisterRange) -> Range<usize> {
        self.at(range.start)..self.at(range.start + range.count)
    }

    #[inline]
    pub(super) fn jump(&mut self, to: Label) {
        self.next = to as usize;
    }

    pub(super) fn origin(&self) -> Origin {
        self.code.origins[self.next.saturating_sub(1)]
    }
}

impl<'c> Machine<'_, 'c> {
    #[inline]
    pub(super) fn call(
        &mut self,
        frame: &mut Frame<'c>,
        script: ScriptRef,
        arguments: RegisterRange,
        answer_to: Option<Register>,
    ) -> Outcome {
        let code = self.program.code(self.program.index(self.world, script));
        let code = code.ok_or_else(|| message!("fault-no-script"))?;
        if self.callers.len() >= limits::CALL_DEPTH {
            return Err(message!("fault-calls-too-deep", limit = limits::CALL_DEPTH).into());
        }
        let callee =
            Frame { code, me: script.player, base: frame.at(arguments.start), next: 0, answer_to };
        self.prepare(frame, &callee, arguments.count as usize)?;
        if self.recorder.is_tracing() {
            let called = || Event::Called(self.world.script_name(script));
            self.recorder.tile_event(self.world, self.location(frame), called);
        }
        self.callers.push(std::mem::replace(frame, callee));
        Ok(())
    }

    /// Checks the arguments that are in a new frame's first registers, and makes room for the rest.
    #[inline(always)]
    pub(super) fn prepare(
        &mut self,
        caller: &Frame<'_>,
        callee: &Frame<'_>,
        given: usize,
    ) -> Outcome {
        let Code { parameters, registers, .. } = callee.code;
        if parameters.len() != given {
            let (name, wanted) = (self.name_of(callee), parameters.len());
            return Err(message!(
                "fault-argument-count",
                name = &name,
                wanted = wanted,
                given = given
            )
            .into());
        }
        let mut named_bytes = 0;
        for (index, (parameter, slot)) in parameters.iter().enumerate() {
            let argument = &self.registers[callee.base + index];
            if !slot.takes(argument.type_of()) {
                let (name, cause) = (self.name_of(callee), argument.is_not(*slot).cause);
                return Err(message!(
                    "fault-argument",
                    name = &name,
                    parameter = parameter,
                    cause = cause
                )
                .into());
            }
            named_bytes += argument.bytes();
        }
        self.budget.work(*registers as usize / limits::WORK_PER_STEP)?;
        let needed = callee.at(*registers);
        if self.registers.len() < needed {
            self.registers.resize(needed, Value::NOBODY);
        }
        self.reserve(caller, named_bytes, u64::from(*registers) * limits::BYTES_PER_VALUE)
    }

    /// Ends a frame, and returns its answer.
    #[inline]
    pub(super) fn finish(
        &mut self,
        frame: &Frame<'_>,
        answer: Option<Operand>,
    ) -> Outcome<Option<Value>> {
        let answer = answer.map(|answer| self.take(frame, answer));
        if let Some(answer) = &answer {
            if let Some(slot) = frame.code.returns.filter(|slot| !slot.takes(answer.type_of())) {
                let (name, cause) = (self.name_of(frame), answer.is_not(slot).cause);
                return Err(message!("fault-answer", name = &name, cause = cause).into());
            }
            if self.program.traces_tiles {
                let event = || Event::Answered(self.world.quote(answer));
                self.recorder.tile_detail(self.world, self.location(frame), event);
            }
        }
        self.clear(frame, RegisterRange { start: 0, count: frame.code.registers });
        Ok(answer)
    }

    #[inline]
    pub(super) fn resume(
        &mut self,
        frame: &mut Frame<'c>,
        caller: Frame<'c>,
        answer: Option<Value>,
    ) -> Outcome {
        let callee = std::mem::replace(frame, caller);
        match (callee.answer_to, answer) {
            (None, _) => Ok(()),
            (Some(to), Some(answer)) => self.put(frame, to, answer),
            (Some(_), None) => {
                Err(message!("fault-no-answer", name = &self.name_of(&callee)).into())
            }
        }
    }

    #[cold]
    fn name_of(&self, frame: &Frame<'_>) -> Name {
        match frame.code.script {
            Some(script) => self.world.family_of(frame.me)[script].name.clone(),
            None => self.world[frame.me].name.clone(),
        }
    }
}
