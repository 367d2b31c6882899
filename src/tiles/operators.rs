//! What the operators and `[…]` do.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::Budget;
use crate::base::{message, number};
use crate::model::{Fault, Operator, Outcome, Slot, Text, Value};

/// What both of an operator's slots take.
pub(crate) fn operand_slot(operator: Operator) -> Slot {
    match operator {
        _ if operator.is_logic() => Slot::BOOLEAN,
        Operator::Equal | Operator::NotEqual => Slot::Any,
        _ if operator.is_comparison() => Slot::Ordered,
        _ => Slot::NUMBER,
    }
}

pub(crate) fn result_slot(operator: Operator) -> Slot {
    if operator.is_logic() || operator.is_comparison() { Slot::BOOLEAN } else { Slot::NUMBER }
}

#[inline(always)]
pub(crate) fn arithmetic(a: f64, operator: Operator, b: f64) -> Outcome<f64> {
    Value::finite(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        _ if b == 0.0 => return Err(divided_by_zero()),
        Operator::Divide => a / b,
        Operator::FloorDivide => number::floor_divide(a, b),
        _ => number::remainder(a, b),
    })
}

#[cold]
fn divided_by_zero() -> Fault {
    message!("fault-divide-by-zero").into()
}

pub(crate) fn compare(
    a: &Value,
    operator: Operator,
    b: &Value,
    budget: &mut Budget,
) -> Outcome<bool> {
    budget.work(a.work().min(b.work()))?;
    Ok(match operator {
        Operator::Equal => equals(a, b, budget)?,
        Operator::NotEqual => !equals(a, b, budget)?,
        _ => agrees(order(a, b, number::compare, budget)?, operator),
    })
}

/// [`Value::equals`]. This charges for the Unicode work, and the caller for traversing the values.
pub(super) fn equals(a: &Value, b: &Value, budget: &mut Budget) -> Outcome<bool> {
    budget.work(a.unicode_work(b, Text::equality_work))?;
    Ok(a.equals(b))
}

/// [`Value::order`], charged like [`equals`].
pub(super) fn order(
    a: &Value,
    b: &Value,
    numbers: fn(f64, f64) -> Ordering,
    budget: &mut Budget,
) -> Outcome<Ordering> {
    budget.work(a.unicode_work(b, Text::ordering_work))?;
    a.order(b, numbers)
}

/// Whether a comparison holds for two values that are in this order.
#[inline(always)]
pub(crate) fn agrees(order: Ordering, comparison: Operator) -> bool {
    match comparison {
        Operator::Equal => order.is_eq(),
        Operator::NotEqual => order.is_ne(),
        Operator::Less => order.is_lt(),
        Operator::LessOrEqual => order.is_le(),
        Operator::Greater => order.is_gt(),
        _ => order.is_ge(),
    }
}

/// An item of a list is only borrowed.
pub(crate) fn item_of<'v>(
    sequence: &'v Value,
    index: &Value,
    budget: &mut Budget,
) -> Outcome<Cow<'v, Value>> {
    match sequence {
        Value::List(list) => Ok(Cow::Borrowed(&list.items()[index.as_index(list.items().len())?])),
        Value::Text(text) => {
            budget.work(text.counting_work())?;
            let character = text.character(index.as_index(text.characters())?)?;
            // A character can have any number of code points, but the work above may cover them.
            budget.work(character.code_points().saturating_sub(text.counting_work()))?;
            Ok(Cow::Owned(Value::Text(character)))
        }
        other => Err(other.is_not(Slot::TextOrList)),
    }
}
