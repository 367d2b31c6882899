//! Random numbers.

use super::{ActionContext, Category::Math, Tile};
use crate::base::{message, number};
use crate::model::{Outcome, Slot, Value};

pub(super) const TILES: &[Tile] = &[
    Math.command("random", &[(Slot::NUMBER, "10")], |cx, args| {
        let limit = number::truncate(args[0].as_number()?);
        let drawn = match limit.abs() {
            0.0 => 0.0,
            count if count < u64::MAX as f64 => (cx.world.random.below(count as u64) + 1) as f64,
            count => (cx.world.random.fraction() * count).floor().max(1.0),
        };
        Ok(Some(Value::Number(if limit < 0.0 { -drawn } else { drawn })))
    })
    .giving(Slot::NUMBER),
    Math.command("random_whole", &[(Slot::NUMBER, "2"), (Slot::NUMBER, "12")], random_whole)
        .giving(Slot::NUMBER),
    Math.command("random_between", &[(Slot::NUMBER, "0"), (Slot::NUMBER, "1")], |cx, args| {
        let (a, b) = (args[0].as_number()?, args[1].as_number()?);
        Ok(Some(Value::Number(between(a, b, cx.world.random.fraction()))))
    })
    .giving(Slot::NUMBER),
];

fn random_whole(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Option<Value>> {
    let (a, b) = (args[0].as_number()?, args[1].as_number()?);
    let (low, high) = (number::ceiling(a.min(b)), number::floor(a.max(b)));
    let drawn = match high - low + 1.0 {
        ..1.0 => return Err(message!("fault-no-whole-number", from = a, to = b).into()),
        count if count < u64::MAX as f64 => low + cx.world.random.below(count as u64) as f64,
        _ => between(low, high, cx.world.random.fraction()).floor(),
    };
    Ok(Some(Value::Number(drawn.min(high) + 0.0)))
}

/// That share of the way from `a` to `b`. It cannot overflow.
pub(super) fn between(a: f64, b: f64, share: f64) -> f64 {
    (a * (1.0 - share) + b * share).clamp(a.min(b), a.max(b))
}
