//! Functions of numbers.

use std::cmp::Ordering;

use super::operators::order;
use super::{Category::Math, ReadContext, Reporter, Tile};
use crate::base::{message, number, sin_cos_degrees};
use crate::model::{Outcome, Slot, Value};

const TWO: &[(Slot, &str)] = &[(Slot::NUMBER, "5"), (Slot::NUMBER, "2")];
const TWO_ORDERED: &[(Slot, &str)] = &[(Slot::NumberOrText, "5"), (Slot::NumberOrText, "2")];

/// Every factorial that is finite as an `f64`.
static FACTORIALS: [f64; 171] = {
    let (mut all, mut n) = ([1.0; 171], 1);
    while n < all.len() {
        all[n] = all[n - 1] * n as f64;
        n += 1;
    }
    all
};

/// A function from one number to another.
macro_rules! function {
    ($name:literal, $example:literal, $function:expr) => {
        Math.typed_reporter(
            $name,
            &[(Slot::NUMBER, $example)],
            Slot::NUMBER,
            Reporter::Function($function),
        )
    };
}

pub(super) const TILES: &[Tile] = &[
    function!("abs", "-5", f64::abs),
    function!("sign", "-5", |n| f64::from(number::compare(n, 0.0) as i8)),
    function!("round", "2.5", f64::round),
    function!("floor", "2.5", number::floor),
    function!("ceiling", "2.5", number::ceiling),
    function!("truncate", "2.5", number::truncate),
    Math.reporter("min", TWO_ORDERED, Slot::NumberOrText, |cx, args| {
        choose(cx, args, Ordering::Less)
    }),
    Math.reporter("max", TWO_ORDERED, Slot::NumberOrText, |cx, args| {
        choose(cx, args, Ordering::Greater)
    }),
    Math.reporter("divisible_by", TWO, Slot::BOOLEAN, |_, args| {
        let (a, b) = (args[0].as_number()?, args[1].as_number()?);
        Ok(Value::Boolean(!number::equal(b, 0.0) && number::remainder(a, b) == 0.0))
    }),
    function!("sqrt", "9", |n| snap_into(n, 0.0, f64::MAX).sqrt()),
    Math.reporter("power", TWO, Slot::NUMBER, |_, args| {
        let (base, exponent) = (args[0].as_number()?, args[1].as_number()?);
        // A negative base needs a whole exponent.
        let whole = number::as_whole(exponent).filter(|_| base < 0.0);
        Value::number(libm::pow(base, whole.unwrap_or(exponent)))
    }),
    function!("exp", "1", libm::exp),
    function!("ln", "10", |n| if n > 0.0 { libm::log(n) } else { f64::NAN }),
    function!("log", "100", |n| if n > 0.0 { libm::log10(n) } else { f64::NAN }),
    Math.reporter("factorial", &[(Slot::NUMBER, "5")], Slot::NUMBER, |_, args| {
        match args[0].as_whole()? {
            ..0.0 => Err(message!("fault-no-such-number").into()),
            n => Value::number(FACTORIALS.get(n as usize).copied().unwrap_or(f64::INFINITY)),
        }
    }),
    function!("sin", "30", |n| sin_cos_degrees(n).0),
    function!("cos", "60", |n| sin_cos_degrees(n).1),
    function!("tan", "45", |n| match sin_cos_degrees(n) {
        (_, 0.0) => f64::NAN,
        (sin, cos) => sin / cos,
    }),
    function!("asin", "0.5", |n| libm::asin(snap_into(n, -1.0, 1.0)).to_degrees()),
    function!("acos", "0.5", |n| libm::acos(snap_into(n, -1.0, 1.0)).to_degrees()),
    function!("atan", "1", |n| libm::atan(n).to_degrees()),
    function!("radians", "180", f64::to_radians),
    function!("degrees", "1", f64::to_degrees),
];

/// A number that equals an end of a function's range counts as that end.
fn snap_into(n: f64, low: f64, high: f64) -> f64 {
    match n {
        _ if n < low && number::equal(n, low) => low,
        _ if n > high && number::equal(n, high) => high,
        _ => n,
    }
}

pub(super) fn exactly(a: f64, b: f64) -> Ordering {
    a.partial_cmp(&b).unwrap_or(Ordering::Equal)
}

/// The second argument if it is further in the direction wanted, else the first.
fn choose(cx: &mut ReadContext<'_>, args: &[Value], wanted: Ordering) -> Outcome<Value> {
    if let Some(misfit) = args.iter().find(|arg| !Slot::NumberOrText.takes(arg.type_of())) {
        return Err(misfit.is_not(Slot::NumberOrText));
    }
    cx.budget.work(args[0].work().min(args[1].work()))?;
    Ok(args[usize::from(order(&args[1], &args[0], exactly, cx.budget)? == wanted)].clone())
}
