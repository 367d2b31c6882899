//! Compares what a test expects with what came, and shows where the two begin to differ.

use serde_json::Value as Json;

use crate::base::{Message, message};
use crate::format::{brief, one_line};

/// Counts are exact, whatever the tolerance.
pub(super) fn counts(what: &str, expected: u64, actual: u64) -> Option<Message> {
    (expected != actual).then(|| side_by_side(what, &expected.into(), &actual.into(), 0.0))
}

pub(super) fn agree(expected: &Json, actual: &Json, tolerance: f64) -> bool {
    match (expected, actual, expected.as_f64().zip(actual.as_f64())) {
        (_, _, Some((a, b))) => (a - b).abs() <= tolerance,
        (Json::Array(a), Json::Array(b), _) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b, tolerance))
        }
        _ => expected == actual,
    }
}

pub(super) fn first_differing_line(expected: &[String], actual: &[&str]) -> Option<Message> {
    let pair = |at: usize| [expected.get(at).map(String::as_str), actual.get(at).copied()];
    let at = (0..expected.len().max(actual.len())).find(|&at| pair(at)[0] != pair(at)[1])?;
    let what = message!("test-log-line", line = at + 1);
    let show = |line: &str| brief(&one_line(&line.into()));
    let none = message!("test-no-line");
    Some(match pair(at) {
        [Some(a), Some(b)] => {
            let [expected, actual] = around_difference(&a.into(), &b.into());
            message!("test-differs", what = what, expected = expected, actual = actual)
        }
        [Some(a), None] => message!("test-differs", what = what, expected = show(a), actual = none),
        [None, b] => message!("test-differs", what = what, expected = none, actual = show(b?)),
    })
}

/// Long lists are shown from where they begin to differ.
pub(super) fn side_by_side(what: &str, expected: &Json, actual: &Json, tolerance: f64) -> Message {
    const SHOWN_AGREEING: usize = 8;
    if let (Json::Array(a), Json::Array(b)) = (expected, actual)
        && let same = a.iter().zip(b).take_while(|(a, b)| agree(a, b, tolerance)).count()
        && same > SHOWN_AGREEING
    {
        let [expected, actual] = around_difference(&a[same..].into(), &b[same..].into());
        let what = message!("test-from-item", what = brief(what), item = same + 1);
        return message!("test-differs", what = what, expected = expected, actual = actual);
    }
    let [expected, actual] = around_difference(expected, actual);
    message!("test-differs", what = brief(what), expected = expected, actual = actual)
}

/// Both values, cut so that the first character in which they differ is still there.
fn around_difference(expected: &Json, actual: &Json) -> [String; 2] {
    const LEAD: usize = 30;
    let texts = [expected, actual].map(one_line);
    let same = texts[0].chars().zip(texts[1].chars()).take_while(|(a, b)| a == b).count();
    let is_cut = texts.iter().any(|text| brief(text) != *text);
    texts.map(|text| match same.saturating_sub(LEAD) {
        skipped @ 1.. if is_cut => {
            format!("…{}", brief(&text.chars().skip(skipped).collect::<String>()))
        }
        _ => brief(&text),
    })
}
