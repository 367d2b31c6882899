//! How names, strings and notes are spelled in script text.

use crate::base::{Name, limits};

pub(crate) fn reference(player: &Name) -> String {
    format!("@{}", player.quoted())
}

pub(super) fn local(number: usize) -> String {
    format!("local{number}")
}

pub(crate) fn notes(text: &str) -> impl Iterator<Item = String> {
    let note =
        |line: &str| format!("# {}", line.replace('\t', "  ").replace(char::is_control, " "));
    text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).map(note)
}

/// Converts line ends, and truncates to our limit.
pub(crate) fn text(etoys: &str) -> String {
    etoys.chars().map(|c| if c == '\r' { '\n' } else { c }).take(limits::TEXT_CHARACTERS).collect()
}

pub(super) fn quoted(etoys: &str) -> String {
    serde_json::Value::from(text(etoys)).to_string()
}
