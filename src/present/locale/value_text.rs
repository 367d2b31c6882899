//! Formats values as tiles and watchers show them.

use super::fluent::tr;
use crate::base::{Message, characters, limits, message, number};
use crate::model::{Value, World};

/// A number in full, with a typographic minus sign.
pub(crate) fn tile_number(n: f64) -> String {
    number::exact(n + 0.0).replacen('-', "−", usize::from(n < 0.0))
}

/// A value as the viewer and watchers show it.
pub(crate) fn live_text(world: &World, value: &Value) -> String {
    match value {
        Value::Number(n) => live_number(*n),
        Value::Boolean(true) => tr!("value-yes"),
        Value::Boolean(false) => tr!("value-no"),
        Value::Text(text) => characters::truncated(text, limits::QUOTED_CHARACTERS).to_owned(),
        Value::Player(Some(id)) => world[*id].name.to_string(),
        Value::Player(None) => tr!("value-nobody"),
        Value::Picture(Some(name)) => name.to_string(),
        Value::Picture(None) | Value::Script(None) => tr!("value-none"),
        _ => world.quote(value),
    }
}

/// A number rounded so that it can be read while it changes.
pub(crate) fn live_number(n: f64) -> String {
    let decimals = match n.abs() {
        ..1e-9 | 1e3..1e7 => 0,
        ..0.01 | 1e7.. => return format!("{n:.1e}").replace('-', "−"),
        ..10.0 => 2,
        _ => 1,
    };
    tile_number(format!("{n:.decimals$}").parse().unwrap_or(n))
}

/// So many of a world's ticks, in seconds.
pub(crate) fn duration(world: &World, ticks: u64) -> Message {
    match live_number(ticks as f64 / world.definitions().settings.ticks_per_second) {
        one if one == "1" => message!("goal-one-second"),
        seconds => message!("goal-seconds", seconds = seconds),
    }
}

/// A title with the name of the pupil whose work it is, unless it has that name already.
pub(crate) fn signed(title: &str, world: &World) -> String {
    match world.pupil().map(|pupil| format!(" - {pupil}")) {
        Some(ending) if !title.ends_with(&ending) => format!("{title}{ending}"),
        _ => title.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn live_numbers_are_short() {
        for (n, text) in [
            (-191.04, "−191"),
            (2.345_67, "2.35"),
            (-1e-14, "0"),
            (0.004, "4.0e−3"),
            (1234.5678, "1235"),
        ] {
            assert_eq!(live_number(n), text);
        }
    }
}
