//! Calls and returns.

use super::{Machine, NumberBank};
use crate::base::{Name, limits, message};
use crate::engine::code::{
    Call, Code, CodeId, Instruction, NumberRegister, Operand, Origin, Parameter, RegisterCounts,
    Target, ValueRange, ValueRegister,
};
use crate::engine::report::Event;
use crate::model::{Fault, Outcome, PlayerId, ScriptRef, Slot, Value};

/// A frame with this many registers is charged for, in steps and in data.
const LARGE_FRAME: u32 = (limits::WORK_PER_STEP * limits::WORK_PER_STEP) as u32;

/// One call of a script, in progress.
#[derive(Clone, Copy)]
pub(super) struct Frame<'c> {
    pub code: &'c Code,
    /// The instructions after the one in progress.
    pub rest: &'c [Instruction],
    pub me: PlayerId,
    /// Where the frame's registers start in each bank.
    pub first_number: usize,
    pub first_value: usize,
}

/// A frame that waits for a call to return.
#[derive(Clone, Copy)]
pub(super) struct Caller<'c> {
    pub frame: Frame<'c>,
    /// Where it wants the answer, if it uses one.
    pub answer_to: Option<Target>,
}

impl<'c> Frame<'c> {
    #[inline(always)]
    pub(super) fn outermost(code: &'c Code, me: PlayerId) -> Self {
        Self { code, rest: &code.instructions, me, first_number: 0, first_value: 0 }
    }

    /// The index of the next instruction.
    pub(super) fn next(&self) -> usize {
        self.code.instructions.len() - self.rest.len()
    }

    pub(super) fn origin(&self) -> Origin {
        self.code.origins[self.next().saturating_sub(1)]
    }
}

impl<'m> Machine<'m> {
    #[inline(always)]
    pub(super) fn code_of(&self, id: CodeId) -> &'m Code {
        self.program.code(id).unwrap_or(self.immediate)
    }

    /// Every call in progress, the outermost first.
    pub(super) fn frames(&self) -> impl Iterator<Item = &Frame<'m>> {
        self.callers.iter().map(|caller| &caller.frame).chain([&self.frame])
    }

    #[inline(always)]
    pub(super) fn prepare_outermost(&mut self) -> Outcome {
        self.budget.spend(1)?;
        if !self.frame.code.parameters.is_empty() {
            return Err(self.wrong_argument_count(self.frame.code, self.frame.me, 0));
        }
        self.make_room(0, self.frame.code)
    }

    /// Calls a script whose unboxed arguments are in place.
    #[inline(always)]
    pub(super) fn call(&mut self, bank: &mut NumberBank, call: &Call) -> Outcome {
        let Call { to: answer_to, of, code: id, first } = *call;
        let (code, me) = (self.code_of(id), self.owner(of));
        self.check_depth()?;
        if code.size.values > 0 {
            self.check_arguments(code, me, first, false)?;
        }
        self.enter(bank, code, me, first, answer_to)
    }

    /// Calls the script in a register. Its arguments are boxed, and nothing is known of them.
    #[inline(never)]
    pub(super) fn call_value(
        &mut self,
        bank: &mut NumberBank,
        answer_to: Option<Target>,
        script: ValueRegister,
        first: RegisterCounts,
        count: u32,
    ) -> Outcome {
        let ScriptRef { player: me, script } = self.register(script).as_script()?;
        let code = self.program.script(self.world[me].family, script);
        if code.is_deleted {
            return Err(message!("fault-no-script").into());
        }
        self.check_depth()?;
        if code.parameters.len() != count as usize {
            return Err(self.wrong_argument_count(code, me, count as usize));
        }
        self.check_arguments(code, me, first, true)?;
        self.enter(bank, code, me, first, answer_to)?;
        let numbers = bank.window(self.frame.first_number);
        let (mut unboxed, mut boxed) = (NumberRegister(0), self.frame.first_value);
        for (at, parameter) in (self.frame.first_value..).zip(&code.parameters) {
            if parameter.is_unboxed {
                (numbers[unboxed], unboxed) = (self.values[at].as_number()?, unboxed.plus(1));
            } else {
                if boxed < at {
                    self.values.swap(boxed, at);
                }
                boxed += 1;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn check_depth(&self) -> Outcome {
        if self.callers.len() < limits::CALL_DEPTH { Ok(()) } else { Err(too_deep()) }
    }

    /// Checks the boxed arguments of a call, and counts their data.
    #[inline(never)]
    fn check_arguments(
        &mut self,
        code: &Code,
        me: PlayerId,
        first: RegisterCounts,
        are_all_boxed: bool,
    ) -> Outcome {
        let boxed = code.parameters.iter().filter(|it| are_all_boxed || !it.is_unboxed);
        let mut bytes = 0;
        for (at, parameter) in (self.at(ValueRegister(first.values))..).zip(boxed) {
            let argument = &self.values[at];
            if !parameter.slot.takes(argument.type_of()) {
                return Err(self.wrong_argument(code, me, parameter, argument));
            }
            bytes += argument.bytes();
        }
        self.reserve(bytes, 0)
    }

    #[inline(always)]
    pub(super) fn make_room(&mut self, first_value: usize, code: &Code) -> Outcome {
        let RegisterCounts { numbers, values } = code.size;
        if (numbers | values) >= LARGE_FRAME || self.values.len() < first_value + values as usize {
            self.grow(first_value, code.size)?;
        }
        Ok(())
    }

    #[cold]
    fn grow(
        &mut self,
        first_value: usize,
        RegisterCounts { numbers, values }: RegisterCounts,
    ) -> Outcome {
        if numbers.max(values) >= LARGE_FRAME {
            self.budget.spend((values / LARGE_FRAME).into())?;
            self.reserve(0, u64::from(numbers.max(values)) * limits::BYTES_PER_VALUE)?;
        }
        self.values.resize(self.values.len().max(first_value + values as usize), Value::NOBODY);
        Ok(())
    }

    #[inline(always)]
    fn enter(
        &mut self,
        bank: &mut NumberBank,
        code: &'m Code,
        me: PlayerId,
        first: RegisterCounts,
        answer_to: Option<Target>,
    ) -> Outcome {
        let first_value = self.at(ValueRegister(first.values));
        self.make_room(first_value, code)?;
        if !self.recorder.skips_entry() {
            self.trace_call(me, code);
        }
        let first_number = self.frame.first_number + first.numbers as usize;
        bank.make_room(first_number);
        self.callers.push(Caller { frame: self.frame, answer_to });
        self.frame = Frame { code, rest: &code.instructions, me, first_number, first_value };
        Ok(())
    }

    #[inline(always)]
    pub(super) fn clear_frame(&mut self) {
        if self.frame.code.size.values > 0 {
            self.clear(ValueRange { start: 0, count: self.frame.code.size.values });
        }
    }

    /// Ends the frame, and goes back to its caller if there is one.
    #[inline(always)]
    fn leave(&mut self) -> Option<Caller<'m>> {
        self.clear_frame();
        let caller = self.callers.pop()?;
        self.frame = caller.frame;
        Some(caller)
    }

    #[inline(always)]
    pub(super) fn return_nothing(&mut self) -> Outcome {
        let (code, me) = (self.frame.code, self.frame.me);
        match self.leave() {
            Some(Caller { answer_to: Some(_), .. }) => Err(self.no_answer(code, me)),
            _ => Ok(()),
        }
    }

    /// Returns whether the run goes on.
    #[inline(always)]
    pub(super) fn return_answer(
        &mut self,
        bank: &mut NumberBank,
        answer: &Operand,
    ) -> Outcome<bool> {
        if let Some(n) = self.if_number(bank.window(self.frame.first_number), answer)
            && let Some(&Caller { answer_to: Some(to), .. }) = self.callers.last()
            && matches!(self.frame.code.returns, None | Some(Slot::NUMBER))
            && !self.program.traces_tiles
        {
            self.leave();
            self.put_number(bank.window(self.frame.first_number), to, n);
            return Ok(true);
        }
        self.return_value(bank, answer)
    }

    #[inline(never)]
    fn return_value(&mut self, bank: &mut NumberBank, answer: &Operand) -> Outcome<bool> {
        let answer = self.take(bank.window(self.frame.first_number), answer);
        if let Some(slot) = self.frame.code.returns.filter(|slot| !slot.takes(answer.type_of())) {
            return Err(self.wrong_answer(slot, &answer));
        }
        if self.program.traces_tiles {
            let (location, event) =
                (self.location(), || Event::Answered(self.world.quote(&answer)));
            self.recorder.tile_detail(self.world, location, event);
        }
        match self.leave() {
            Some(Caller { answer_to: Some(to), .. }) => {
                self.put(bank.window(self.frame.first_number), to, answer)?
            }
            Some(_) => {}
            None => {
                self.answer = self.is_read_only.then_some(answer);
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn trace_call(&mut self, player: PlayerId, code: &Code) {
        if let Some(script) = code.script {
            let called = || Event::Called(self.world.script_name(ScriptRef { player, script }));
            self.recorder.tile_event(self.world, self.location(), called);
        }
    }

    #[cold]
    fn wrong_argument_count(&self, code: &Code, me: PlayerId, given: usize) -> Fault {
        let (name, wanted) = (self.name_of(code, me), code.parameters.len());
        message!("fault-argument-count", name = name, wanted = wanted, given = given).into()
    }

    #[cold]
    fn wrong_argument(
        &self,
        code: &Code,
        me: PlayerId,
        parameter: &Parameter,
        given: &Value,
    ) -> Fault {
        let (name, cause) = (self.name_of(code, me), given.is_not(parameter.slot).cause);
        message!("fault-argument", name = name, parameter = &parameter.name, cause = cause).into()
    }

    #[cold]
    fn wrong_answer(&self, wanted: Slot, answer: &Value) -> Fault {
        let (name, cause) =
            (self.name_of(self.frame.code, self.frame.me), answer.is_not(wanted).cause);
        message!("fault-answer", name = name, cause = cause).into()
    }

    #[cold]
    fn no_answer(&self, code: &Code, me: PlayerId) -> Fault {
        message!("fault-no-answer", name = self.name_of(code, me)).into()
    }

    pub(super) fn name_of(&self, code: &Code, me: PlayerId) -> &Name {
        match code.script {
            Some(script) => &self.world.family_of(me)[script].name,
            None => &self.world[me].name,
        }
    }
}

#[cold]
fn too_deep() -> Fault {
    message!("fault-calls-too-deep", limit = limits::CALL_DEPTH).into()
}
