//! Numbers as people type them, and values as tiles and watchers show them.

use unicode_normalization::UnicodeNormalization;

use super::tr;
use crate::base::{limits, number};
use crate::model::{Value, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TypedNumber {
    Is(f64),
    /// `1,000` is a thousand to some people and one to others.
    Either {
        grouped: f64,
        decimal: f64,
    },
    NotANumber,
}

pub(crate) fn typed_number(text: &str) -> TypedNumber {
    // NFKC would also turn 2² into 22, so only full-width forms go through it.
    let plain = |it: char| match it {
        '−' | '–' => '-',
        '\u{ff01}'..='\u{ff5e}' => std::iter::once(it).nfkc().next().unwrap_or(it),
        _ => it,
    };
    let text: String = text.trim().chars().map(plain).collect();
    let whole_part = text.trim_start_matches(['-', '+']).split('.').next().unwrap_or_default();
    let groups: Vec<_> = whole_part.split(',').collect();
    let is_grouped = groups.len() > 1
        && (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let grouped = number::parse(&text.replace(',', "")).filter(|_| is_grouped);
    match (grouped, number::parse(&text.replace(',', "."))) {
        (Some(grouped), Some(decimal)) => TypedNumber::Either { grouped, decimal },
        (Some(n), None) | (None, Some(n)) => TypedNumber::Is(n),
        (None, None) => TypedNumber::NotANumber,
    }
}

/// With a true minus sign.
pub(crate) fn tile_number(n: f64) -> String {
    number::exact(n + 0.0).replacen('-', "−", usize::from(n < 0.0))
}

/// A value as the viewer and watchers show it.
pub(crate) fn live_text(world: &World, value: &Value) -> String {
    match value {
        Value::Number(n) => live_number(*n),
        Value::Boolean(true) => tr!("value-yes"),
        Value::Boolean(false) => tr!("value-no"),
        Value::Text(text) => text[..text.floor_char_boundary(limits::QUOTED_CHARACTERS)].to_owned(),
        Value::Player(Some(id)) => world[*id].name.to_string(),
        Value::Player(None) => tr!("value-nobody"),
        Value::Picture(Some(name)) => name.to_string(),
        Value::Picture(None) | Value::Script(None) => tr!("value-none"),
        _ => world.quote(value),
    }
}

/// Short enough to read while it changes.
pub(crate) fn live_number(n: f64) -> String {
    let decimals = match n.abs() {
        ..1e-9 | 1e3..1e7 => 0,
        ..0.01 | 1e7.. => return format!("{n:.1e}").replace('-', "−"),
        ..10.0 => 2,
        _ => 1,
    };
    tile_number(format!("{n:.decimals$}").parse().unwrap_or(n))
}

#[cfg(test)]
mod tests {
    use super::TypedNumber::{Either, Is, NotANumber};
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (text, expected) in [
            ("1,5", Is(1.5)),
            ("１２３", Is(123.0)),
            ("−3", Is(-3.0)),
            ("0,125", Is(0.125)),
            ("1,000", Either { grouped: 1000.0, decimal: 1.0 }),
            ("1,000,000", Is(1e6)),
            ("1,000.5", Is(1000.5)),
            ("abc", NotANumber),
            ("2²", NotANumber),
            ("1,2,3", NotANumber),
            ("", NotANumber),
        ] {
            assert_eq!(typed_number(text), expected, "{text}");
        }
    }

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
