//! Detects what a file holds without reading it in full.

use super::json::{encoding, parse};
use crate::keys::{project, standalone_test};

/// Whether there is a project in a file, alone or inside a test. It may be damaged or cut short.
pub(crate) fn holds_project(bytes: &[u8]) -> bool {
    const KEY: &[u8] = project::TICKTOYS.name.as_bytes();
    let text = encoding::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes));
    let text = text.trim_start_matches('\u{feff}').trim_start();
    ["{", "//", "/*"].iter().any(|start| text.starts_with(start))
        && text.as_bytes().windows(KEY.len()).any(|window| window.eq_ignore_ascii_case(KEY))
}

/// Whether a file is meant as a test, even if it is damaged.
pub(crate) fn is_test(bytes: &[u8]) -> bool {
    let is_test = parse(bytes, |node| {
        node.fields().map(|fields| {
            fields.get(standalone_test::PROJECT).is_some()
                && fields.get(project::TICKTOYS).is_none()
        })
    });
    is_test.is_ok_and(|(is_test, _)| is_test)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_project_is_known_in_any_spelling_and_when_it_is_damaged() {
        let utf16: Vec<_> =
            "\u{feff}{\"ticktoys\": 1}".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let projects: [&[u8]; 4] = [
            &utf16,
            b"// Mine\n{\"TickToys\": 1}",
            b"\xef\xbb\xbf {\"ticktoys\": 1, \"players\": [{\"na",
            b"{\"ticktoys\": 1, \"title\": \"Zo\xeb\"}",
        ];
        assert_eq!(projects.map(holds_project), [true; 4]);
        let others: [&[u8]; 4] =
            [b"", b"\x89PNG", b"<!doctype html><title>Ticktoys</title>", b"{\"dark\": true}"];
        assert_eq!(others.map(holds_project), [false; 4]);
    }
}
