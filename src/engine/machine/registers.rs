//! Reading and writing registers, and keeping what they hold within the limit on data.

use super::Machine;
use super::frames::Frame;
use crate::base::limits;
use crate::engine::code::{Operand, Register, RegisterRange};
use crate::model::{Budget, Outcome, PlayerId, Value};

#[inline]
pub(super) fn take(register: &mut Value) -> Value {
    std::mem::replace(register, Value::NOBODY)
}

#[inline]
fn is_data(value: &Value) -> bool {
    matches!(value, Value::Text(_) | Value::List(_))
}

#[inline(always)]
pub(super) fn set_number(value: &mut Value, n: f64) {
    /// Dropping a value is a jump on its type, which would otherwise be made for numbers too.
    #[inline(never)]
    fn replace(value: &mut Value, n: f64) {
        *value = Value::Number(n);
    }
    if let Value::Number(old) = value { *old = n } else { replace(value, n) }
}

/// Drops any texts and lists.
#[inline(always)]
pub(super) fn release(registers: &mut [Value]) {
    for value in registers.iter_mut().filter(|value| is_data(value)) {
        *value = Value::NOBODY;
    }
}

/// An operand's value. `me` stands in for [`Operand::Me`].
#[inline(always)]
fn peek<'v>(
    registers: &'v [Value],
    frame: &Frame<'v>,
    operand: Operand,
    me: &'v Value,
) -> &'v Value {
    match operand {
        Operand::Keep(register) | Operand::Take(register) => &registers[frame.at(register)],
        Operand::Constant(index) => &frame.code.constants[index as usize],
        Operand::Me => me,
    }
}

impl Machine<'_, '_> {
    #[inline(always)]
    pub(super) fn number(&self, frame: &Frame<'_>, operand: Operand) -> Outcome<f64> {
        peek(self.registers, frame, operand, &const { Value::NOBODY }).as_number()
    }

    /// Reads a number in place, which is faster than moving a `Value`.
    #[inline(always)]
    pub(super) fn if_number(&self, frame: &Frame<'_>, operand: Operand) -> Option<f64> {
        match peek(self.registers, frame, operand, &const { Value::NOBODY }) {
            Value::Number(n) => Some(*n),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn boolean(&self, frame: &Frame<'_>, operand: Operand) -> Outcome<bool> {
        peek(self.registers, frame, operand, &const { Value::NOBODY }).as_boolean()
    }

    #[inline(always)]
    pub(super) fn player(&self, frame: &Frame<'_>, operand: Operand) -> Outcome<PlayerId> {
        match operand {
            Operand::Me => Ok(frame.me),
            _ => peek(self.registers, frame, operand, &const { Value::NOBODY }).as_player(),
        }
    }

    #[inline]
    pub(super) fn take(&mut self, frame: &Frame<'_>, operand: Operand) -> Value {
        match operand {
            Operand::Take(register) => take(&mut self.registers[frame.at(register)]),
            _ => peek(self.registers, frame, operand, &Value::Player(Some(frame.me))).clone(),
        }
    }

    /// Passes two operands to `work` by reference, and then releases those that are temporaries.
    #[inline(always)]
    pub(super) fn with_two<T>(
        &mut self,
        frame: &Frame<'_>,
        first: Operand,
        second: Operand,
        work: impl FnOnce(&Value, &Value, &mut Budget) -> Outcome<T>,
    ) -> Outcome<T> {
        let me = std::mem::ManuallyDrop::new(Value::Player(Some(frame.me)));
        let a = peek(self.registers, frame, first, &me);
        let b = peek(self.registers, frame, second, &me);
        let holds_data = is_data(a) || is_data(b);
        let outcome = work(a, b, &mut self.budget);
        if holds_data {
            for operand in [first, second] {
                if let Operand::Take(start) = operand {
                    self.clear(frame, RegisterRange { start, count: 1 });
                }
            }
        }
        outcome
    }

    #[inline(always)]
    pub(super) fn put_number(&mut self, frame: &Frame<'_>, to: Register, n: f64) {
        set_number(&mut self.registers[frame.at(to)], n);
    }

    #[inline(always)]
    pub(super) fn put_boolean(&mut self, frame: &Frame<'_>, to: Register, is: bool) {
        match &mut self.registers[frame.at(to)] {
            Value::Boolean(old) => *old = is,
            other => *other = Value::Boolean(is),
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, frame: &Frame<'_>, to: Register, value: Value) -> Outcome {
        if let Value::Number(n) = value {
            self.put_number(frame, to, n);
            return Ok(());
        }
        if is_data(&value) {
            self.reserve(frame, 0, value.bytes())?;
        }
        self.registers[frame.at(to)] = value;
        Ok(())
    }

    #[inline]
    pub(super) fn set_local(&mut self, frame: &Frame<'_>, to: Register, from: Operand) -> Outcome {
        let value = self.take(frame, from);
        if is_data(&value) {
            let growth = value.bytes().saturating_sub(self.registers[frame.at(to)].bytes());
            self.reserve(frame, growth, 0)?;
        }
        self.registers[frame.at(to)] = value;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, frame: &Frame<'_>, range: RegisterRange) {
        release(&mut self.registers[frame.range(range)]);
    }

    /// Fails if this many more bytes, in named values and in temporaries, would pass the data
    /// limit.
    ///
    /// Dropping a value refunds nothing. When the allowance runs out, the data is counted again.
    #[inline]
    pub(super) fn reserve(&mut self, frame: &Frame<'_>, named: u64, temporary: u64) -> Outcome {
        match self.data_allowance.checked_sub(named + temporary) {
            Some(left) => self.data_allowance = left,
            None => self.recount(frame, named, temporary)?,
        }
        Ok(())
    }

    #[cold]
    fn recount(&mut self, frame: &Frame<'_>, more_named: u64, more_temporary: u64) -> Outcome {
        let in_use = &self.registers[..frame.at(frame.code.registers)];
        self.budget.work(in_use.len())?;
        let bytes = |values: &[Value]| values.iter().map(Value::bytes).sum::<u64>();
        let names_of = |frame: &Frame<'_>| {
            in_use.get(frame.base..frame.at(frame.origin().named)).map_or(0, bytes)
        };
        let locals: u64 = self.callers.iter().chain([frame]).map(names_of).sum();
        let named = self.world.data_bytes() + locals + more_named;
        // Most temporaries share their data with named values, so they have a limit of their own.
        let temporary = bytes(in_use).saturating_sub(locals) + more_temporary;
        if (more_named > 0 && named > limits::DATA_BYTES) || temporary > 2 * limits::DATA_BYTES {
            return Err(Value::too_much_data());
        }
        let left = |limit: u64, used| limit.saturating_sub(used);
        self.data_allowance =
            left(limits::DATA_BYTES, named).min(left(2 * limits::DATA_BYTES, temporary));
        Ok(())
    }
}
