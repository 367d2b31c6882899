//! Reading and writing registers, and keeping what they hold within the limit on data.

use std::borrow::Cow;
use std::ops::Range;

use super::Machine;
use super::frames::Frame;
use crate::base::{limits, number};
use crate::engine::code::{
    Comparison, Numbers, Operand, Owner, Place, Receiver, Target, ValueRange, ValueRegister,
    Variable,
};
use crate::model::{Outcome, PlayerId, Slot, Value};
use crate::tiles;

const WINDOW: usize = size_of::<Numbers>() / size_of::<f64>();

/// The number registers of all frames. It is large, so an engine keeps one for all its runs.
pub(in crate::engine) struct NumberBank(Vec<f64>);

impl Default for NumberBank {
    fn default() -> Self {
        Self(vec![0.0; WINDOW + limits::CALL_DEPTH])
    }
}

impl NumberBank {
    /// The registers of the frame that starts at `base`, for which room has been made.
    #[inline(always)]
    #[allow(clippy::expect_used, reason = "the slice has the length of the array")]
    pub(super) fn window(&mut self, base: usize) -> &mut Numbers {
        (&mut self.0[base..base + WINDOW]).try_into().expect("it has the length of a window")
    }

    #[inline(always)]
    pub(super) fn make_room(&mut self, base: usize) {
        if self.0.len() < base + WINDOW {
            self.grow(base);
        }
    }

    #[cold]
    fn grow(&mut self, base: usize) {
        self.0.resize(2 * base + WINDOW, 0.0);
    }

    pub(super) fn first(&self, count: usize) -> &[f64] {
        &self.0[..count]
    }

    pub(super) fn load(&mut self, numbers: &[f64]) {
        self.make_room(numbers.len());
        self.0[..numbers.len()].copy_from_slice(numbers);
    }
}

/// A value that can be copied and overwritten with no reference count and no accounting.
#[derive(Clone, Copy)]
pub(super) enum Scalar {
    Number(f64),
    Boolean(bool),
}

impl Scalar {
    #[inline(always)]
    pub(super) fn of(value: &Value) -> Option<Self> {
        match *value {
            Value::Number(n) => Some(Self::Number(n)),
            Value::Boolean(is) => Some(Self::Boolean(is)),
            _ => None,
        }
    }
}

#[inline]
pub(super) fn take(register: &mut Value) -> Value {
    std::mem::replace(register, Value::NOBODY)
}

#[inline(always)]
fn is_data(value: &Value) -> bool {
    matches!(value, Value::Text(_) | Value::List(_))
}

/// Dropping a value is a call, which the callers make only where the type changes.
#[inline(never)]
fn replace(register: &mut Value, value: Value) {
    *register = value;
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn at(&self, register: ValueRegister) -> usize {
        self.frame.first_value + register.0 as usize
    }

    #[inline(always)]
    pub(super) fn range(&self, ValueRange { start, count }: ValueRange) -> Range<usize> {
        let start = self.at(ValueRegister(start));
        start..start + count as usize
    }

    #[inline(always)]
    pub(super) fn register(&self, register: ValueRegister) -> &Value {
        &self.values[self.at(register)]
    }

    #[inline(always)]
    pub(super) fn register_mut(&mut self, register: ValueRegister) -> &mut Value {
        let at = self.at(register);
        &mut self.values[at]
    }

    #[inline(always)]
    pub(super) fn owner(&self, owner: Owner) -> PlayerId {
        owner.0.unwrap_or(self.frame.me)
    }

    #[inline(always)]
    pub(super) fn player(&self, receiver: Receiver) -> Outcome<PlayerId> {
        match receiver {
            Receiver::Known(owner) => Ok(self.owner(owner)),
            Receiver::Computed(register) => self.register(register).as_player(),
        }
    }

    #[inline(always)]
    pub(super) fn variable(&self, Variable { owner, id }: Variable) -> &Value {
        &self.world[self.owner(owner)].variables[id.index()]
    }

    #[inline(always)]
    pub(super) fn peek(&self, place: &Place) -> &Value {
        match *place {
            Place::Register { register, .. } => self.register(register),
            Place::Constant(index) => &self.frame.code.constants[index as usize],
            Place::Variable(variable) => self.variable(variable),
        }
    }

    #[inline]
    pub(super) fn value(&self, numbers: &Numbers, operand: &Operand) -> Cow<'_, Value> {
        match operand {
            Operand::Number(register) => Cow::Owned(Value::Number(numbers[*register])),
            Operand::Literal(n) => Cow::Owned(Value::Number(*n)),
            Operand::Boxed(place) => Cow::Borrowed(self.peek(place)),
        }
    }

    #[inline(always)]
    pub(super) fn if_number(&self, numbers: &Numbers, operand: &Operand) -> Option<f64> {
        match operand {
            Operand::Number(register) => Some(numbers[*register]),
            Operand::Literal(n) => Some(*n),
            Operand::Boxed(place) => match self.peek(place) {
                Value::Number(n) => Some(*n),
                _ => None,
            },
        }
    }

    #[inline(always)]
    pub(super) fn boolean(&self, operand: &Operand) -> Outcome<bool> {
        match operand {
            Operand::Boxed(place) => self.peek(place).as_boolean(),
            Operand::Number(_) | Operand::Literal(_) => {
                Err(Slot::BOOLEAN.refuses(Slot::NUMBER).into())
            }
        }
    }

    #[inline]
    pub(super) fn take(&mut self, numbers: &Numbers, operand: &Operand) -> Value {
        match operand {
            Operand::Boxed(Place::Register { register, is_temporary: true }) => {
                take(self.register_mut(*register))
            }
            Operand::Boxed(place) => self.peek(place).clone(),
            Operand::Number(register) => Value::Number(numbers[*register]),
            Operand::Literal(n) => Value::Number(*n),
        }
    }

    /// Empties a temporary that has been read in place.
    #[inline(always)]
    pub(super) fn release(&mut self, place: &Place) {
        if let Place::Register { register, is_temporary: true } = place {
            self.clear(ValueRange { start: register.0, count: 1 });
        }
    }

    /// Drops any texts and lists.
    #[inline(always)]
    pub(super) fn clear(&mut self, range: ValueRange) {
        let range = self.range(range);
        for value in self.values[range].iter_mut().filter(|value| is_data(value)) {
            replace(value, Value::NOBODY);
        }
    }

    /// Whether a comparison holds, if both its sides are numbers.
    #[inline(never)]
    pub(super) fn compare_numbers(&self, numbers: &Numbers, it: &Comparison) -> Option<bool> {
        let (a, b) = (self.if_number(numbers, &it.left)?, self.if_number(numbers, &it.right)?);
        Some(it.holds[if number::equal(a, b) { 1 } else { 2 * usize::from(a > b) }])
    }

    #[inline(never)]
    pub(super) fn compare(
        &mut self,
        numbers: &Numbers,
        Comparison { left, operator, right, .. }: &Comparison,
    ) -> Outcome<bool> {
        let mut budget = self.budget;
        let holds = tiles::compare(
            &self.value(numbers, left),
            *operator,
            &self.value(numbers, right),
            &mut budget,
        );
        self.budget = budget;
        for operand in [left, right] {
            if let Operand::Boxed(place) = operand {
                self.release(place);
            }
        }
        holds
    }

    #[inline(always)]
    pub(super) fn put_number(&mut self, numbers: &mut Numbers, to: Target, n: f64) {
        match to {
            Target::Number(to) => numbers[to] = n,
            Target::Temporary(to) | Target::Local(to) => match self.register_mut(to) {
                Value::Number(old) => *old = n,
                other => replace(other, Value::Number(n)),
            },
        }
    }

    #[inline(always)]
    fn put_boolean(&mut self, to: ValueRegister, is: bool) {
        match self.register_mut(to) {
            Value::Boolean(old) => *old = is,
            other => replace(other, Value::Boolean(is)),
        }
    }

    #[inline]
    pub(super) fn put(&mut self, numbers: &mut Numbers, to: Target, value: Value) -> Outcome {
        match to {
            Target::Number(to) => numbers[to] = value.as_number()?,
            Target::Temporary(to) => {
                if is_data(&value) {
                    self.reserve(0, value.bytes())?;
                }
                *self.register_mut(to) = value;
            }
            Target::Local(to) => {
                if is_data(&value) {
                    self.reserve(value.bytes().saturating_sub(self.register(to).bytes()), 0)?;
                }
                *self.register_mut(to) = value;
            }
        }
        Ok(())
    }

    /// Copies a value that needs no accounting. Returns whether it is one.
    #[inline(always)]
    pub(super) fn try_put(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        value: Option<Scalar>,
    ) -> bool {
        match (value, to) {
            (Some(Scalar::Number(n)), _) => self.put_number(numbers, to, n),
            (Some(Scalar::Boolean(is)), Target::Temporary(to) | Target::Local(to)) => {
                self.put_boolean(to, is)
            }
            _ => return false,
        }
        true
    }

    #[inline(always)]
    pub(super) fn scalar(&self, numbers: &Numbers, operand: &Operand) -> Option<Scalar> {
        match operand {
            Operand::Number(register) => Some(Scalar::Number(numbers[*register])),
            Operand::Literal(n) => Some(Scalar::Number(*n)),
            Operand::Boxed(place) => Scalar::of(self.peek(place)),
        }
    }

    #[inline(never)]
    pub(super) fn try_move(&mut self, numbers: &mut Numbers, to: Target, from: &Operand) -> bool {
        self.try_put(numbers, to, self.scalar(numbers, from))
    }

    #[inline(never)]
    pub(super) fn move_value(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        from: &Operand,
    ) -> Outcome {
        let value = self.take(numbers, from);
        self.put(numbers, to, value)
    }

    /// Fails if this many more bytes, in named values and in temporaries, would pass the data
    /// limit.
    ///
    /// Dropping a value refunds nothing. When the allowance runs out, the data is counted again.
    #[inline(always)]
    pub(super) fn reserve(&mut self, named: u64, temporary: u64) -> Outcome {
        match self.data_allowance.checked_sub(named + temporary) {
            Some(left) => self.data_allowance = left,
            None => self.recount(named, temporary)?,
        }
        Ok(())
    }

    #[cold]
    fn recount(&mut self, more_named: u64, more_temporary: u64) -> Outcome {
        let in_use = self.at(ValueRegister(self.frame.code.size.values)).min(self.values.len());
        self.budget.work(in_use)?;
        let in_use = &self.values[..in_use];
        let bytes = |values: &[Value]| values.iter().map(Value::bytes).sum::<u64>();
        let names_of = |frame: &Frame<'_>| {
            let start = frame.first_value;
            in_use.get(start..start + frame.origin().named as usize).map_or(0, bytes)
        };
        let locals: u64 = self.frames().map(names_of).sum();
        let named = self.world.data_bytes() + locals + more_named;
        // Most temporaries share their data with named values, so they have a limit of their own.
        let numbers = self.frame.first_number as u64 * limits::BYTES_PER_VALUE;
        let temporary = bytes(in_use).saturating_sub(locals) + numbers + more_temporary;
        if (more_named > 0 && named > limits::DATA_BYTES) || temporary > 2 * limits::DATA_BYTES {
            return Err(Value::too_much_data());
        }
        let left = |limit: u64, used| limit.saturating_sub(used);
        self.data_allowance =
            left(limits::DATA_BYTES, named).min(left(2 * limits::DATA_BYTES, temporary));
        Ok(())
    }
}
