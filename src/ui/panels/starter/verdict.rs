//! Words the failure of a test as the tiles read, where the command line has script text.

use crate::base::{Argument, Message, message};
use crate::model::World;
use crate::present::value_text::live_number;
use crate::present::{say, say_key};
use crate::syntax::{self, Scope};
use crate::ui::kit::widgets::capitalized;
use crate::ui::panels::time::value_label;

pub(super) fn in_plain_words(world: &World, failure: &Message) -> String {
    capitalized(&say(&reworded(world, failure)))
}

pub(crate) fn reworded(world: &World, failure: &Message) -> Message {
    let reword = |(name, argument): &(&'static str, Argument)| match argument {
        Argument::Message(part) => (*name, reworded_part(world, part)),
        Argument::Text(text) if *name == "what" && failure.key().starts_with("test-") => {
            (*name, compared_label(world, text).into())
        }
        other => (*name, other.clone()),
    };
    let in_parts = || Message::new(failure.key(), failure.arguments().iter().map(reword).collect());
    as_difference(world, failure).unwrap_or_else(in_parts)
}

fn reworded_part(world: &World, part: &Message) -> Argument {
    match (part.key(), part.arguments()) {
        ("story-script", [(_, Argument::Text(player)), (_, Argument::Text(script))]) => {
            format!("{player} {script}").into()
        }
        ("story-faulted", [(_, cause)]) => cause.clone(),
        _ => reworded(world, part).into(),
    }
}

/// Words a failure that compares two values on some tick. `None` for any other failure.
fn as_difference(world: &World, failure: &Message) -> Option<Message> {
    let [(_, tick), (_, Argument::Message(cause))] = failure.arguments() else { return None };
    let [("what", what), ("expected", expected), ("actual", actual)] = cause.arguments() else {
        return None;
    };
    let what = match what {
        Argument::Text(text) => compared_label(world, text).into(),
        Argument::Message(part) => reworded_part(world, part),
        other => other.clone(),
    };
    let [expected, actual] = match [expected, actual].map(rounded) {
        [Some(expected), Some(actual)] if expected != actual => [expected.into(), actual.into()],
        _ => [expected.clone(), actual.clone()],
    };
    Some(message!(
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
