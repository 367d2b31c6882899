//! The names of keys. A key that types a character is named by it, in lower case.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::base::{Message, excerpt, message, nearest_name};

/// The keys that are named by a word.
pub(crate) const WORDS: &[&str] = &[
    "space",
    "left",
    "right",
    "up",
    "down",
    "enter",
    "backspace",
    "delete",
    "insert",
    "home",
    "end",
    "pageup",
    "pagedown",
];

/// Punctuation may be spelled out.
const SPELLED: &[(&str, &str)] = &[
    ("backslash", "\\"),
    ("backtick", "`"),
    ("closebracket", "]"),
    ("closecurlybracket", "}"),
    ("colon", ":"),
    ("comma", ","),
    ("equals", "="),
    ("exclamationmark", "!"),
    ("minus", "-"),
    ("openbracket", "["),
    ("opencurlybracket", "{"),
    ("period", "."),
    ("pipe", "|"),
    ("plus", "+"),
    ("questionmark", "?"),
    ("quote", "'"),
    ("semicolon", ";"),
    ("slash", "/"),
];

/// A key's name as scripts see it, however it was written.
pub(crate) fn name(written: &str) -> Cow<'_, str> {
    let name = match if written == " " { "space" } else { written.trim() } {
        name if name.bytes().all(|byte| byte.is_ascii_lowercase()) => Cow::Borrowed(name),
        name => name.to_lowercase().nfc().collect(),
    };
    SPELLED.iter().find(|(word, _)| *word == name).map_or(name, |&(_, sign)| sign.into())
}

/// A warning if no key has exactly this name.
pub(crate) fn unknown(given: &str) -> Option<Message> {
    let usual = name(given);
    let meant = match usual.chars().count() == 1 || WORDS.contains(&&*usual) {
        true if usual == given => return None,
        true => Some(&*usual),
        false => {
            let bare = usual.trim_start_matches("arrow").trim_end_matches("arrow").trim();
            let exact = WORDS.iter().copied().find(|&word| word == bare);
            exact.or_else(|| nearest_name(bare, WORDS.iter().copied()))
        }
    };
    Some(message!("advice-unknown-key", name = excerpt(given)).suggesting(meant))
}
