//! The line that a person typed, and whether it is the right answer.

use unicode_normalization::UnicodeNormalization;

use super::{Category::Sensing, ReadContext, Tile};
use crate::base::{TypedNumber, number, typed_number};
use crate::model::{Outcome, Slot, Text, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Sensing
        .property("answer", Type::Text, |cx, _| Ok(Value::Text(cx.world.devices.answer.clone()))),
    Sensing.reporter("answer_is", &[(Slot::NumberOrText, "10")], Slot::BOOLEAN, answer_is),
];

fn answer_is(cx: &mut ReadContext<'_>, args: &[Value]) -> Outcome<Value> {
    let mut fold = |text: &Text| {
        cx.budget.work(4 * text.code_points() + text.normalizing_work()).map(|()| folded(text))
    };
    let typed = fold(&cx.world.devices.answer)?;
    Ok(Value::Boolean(match &args[0] {
        Value::Number(right) => match typed_number(&typed) {
            TypedNumber::Is(n) => number::equal(n, *right),
            TypedNumber::Either { grouped, decimal } => {
                number::equal(grouped, *right) || number::equal(decimal, *right)
            }
            TypedNumber::NotANumber => false,
        },
        Value::Text(right) => {
            let right = fold(right)?;
            let is_decimal = |text: &str| typed_number(text) != TypedNumber::NotANumber;
            typed == right
                || (is_decimal(&right) && typed.replace(',', ".") == right.replace(',', "."))
        }
        other => return Err(other.is_not(Slot::NumberOrText)),
    }))
}

/// Without spaces, and in one case. Going through capitals makes ß equal to ss.
fn folded(text: &str) -> String {
    let filled = text.chars().filter(|character| !character.is_whitespace());
    filled.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
}
