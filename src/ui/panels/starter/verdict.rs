//! Words the failure of a test for a pupil.

use crate::base::{Argument, Message};
use crate::model::World;
use crate::present::value_text::live_number;
use crate::present::{say, say_key, tr};
use crate::syntax::{self, Scope};
use crate::ui::kit::widgets::capitalized;
use crate::ui::panels::time::value_label;

pub(super) fn in_plain_words(world: &World, failure: &Message) -> String {
    as_difference(world, failure).unwrap_or_else(|| capitalized(&say(failure)))
}

/// Words a failure that compares two values on some tick. `None` for any other failure.
fn as_difference(world: &World, failure: &Message) -> Option<String> {
    let [(_, tick), (_, Argument::Message(cause))] = failure.arguments() else { return None };
    let [("what", what), ("expected", expected), ("actual", actual)] = cause.arguments() else {
        return None;
    };
    let what = match what {
        Argument::Text(text) => compared_label(world, text).into(),
        other => other.clone(),
    };
    let [expected, actual] = match [expected, actual].map(rounded) {
        [Some(expected), Some(actual)] if expected != actual => [expected.into(), actual.into()],
        _ => [expected.clone(), actual.clone()],
    };
    Some(tr!(
        "starter-differs",
        tick = tick.clone(),
        what = what,
        expected = expected,
        actual = actual
    ))
}

/// Words the thing compared. `text` is a key of the trace, or else script text.
fn compared_label(world: &World, text: &str) -> String {
    let of_trace = say_key(&format!("starter-differs-in-{text}"), &[]);
    let value = || syntax::read_value(&Scope::of_player(world, world.root()), text).ok();
    let words = of_trace.or_else(|| Some(value_label(world, &value()?)));
    words.filter(|it| !it.is_empty()).unwrap_or_else(|| text.to_owned())
}

fn rounded(value: &Argument) -> Option<String> {
    if let Argument::Text(text) = value { text.parse().ok().map(live_number) } else { None }
}
