//! Names of players, variables, scripts and pictures: quoting, numbering and suggestions.

use std::borrow::{Borrow, Cow};
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::message::{Argument, Message, message};

/// The name of a player, variable, script or picture, in NFC. Cheap to clone.
// A thin pointer, unlike `Arc<str>`, so that a value that holds one stays at 16 bytes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(Arc<String>);

const KEYWORDS: &[&str] = &[
    "if", "elif", "else", "repeat", "while", "for", "in", "break", "continue", "let", "return",
    "and", "or", "not", "true", "false", "me", "nobody",
];

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        Self(Arc::new(if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }))
    }

    /// Validates a name from the user, which must fit on one line of script text.
    pub(crate) fn checked(text: &str) -> Result<Self, Message> {
        if text.is_empty() {
            Err(message!("name-empty"))
        } else if text.contains(['\n', '\r']) {
            Err(message!("name-line-break"))
        } else {
            Ok(Self::new(text))
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The name less any digits at its end.
    pub(crate) fn stem(&self) -> &str {
        self.trim_end_matches(|c: char| c.is_ascii_digit())
    }

    /// The name as script text writes it: in backticks, unless it is a plain word.
    pub(crate) fn quoted(&self) -> Cow<'_, str> {
        let mut characters = self.chars();
        let is_word = characters.next().is_some_and(starts_name) && characters.all(continues_name);
        if is_word && !is_keyword(self) {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(format!("`{}`", self.replace('`', "``")))
        }
    }

    /// This name if it is free, else its stem with the first free number from 2.
    pub(crate) fn or_numbered(&self, is_taken: impl Fn(&str) -> bool) -> Self {
        let (mut name, mut number) = (self.clone(), 1);
        while is_taken(&name) {
            number += 1;
            name = Self::new(&format!("{}{number}", self.stem()));
        }
        name
    }
}

/// Finds free names for a crowd in linear time, by never trying a number twice.
#[derive(Default)]
pub(crate) struct Numbering(BTreeMap<String, u64>);

impl Numbering {
    /// The stem of `name`, with the next free number from 2.
    pub(crate) fn next(&mut self, name: &Name, is_taken: impl Fn(&str) -> bool) -> Name {
        let number = self.0.entry(name.stem().to_owned()).or_insert(1);
        loop {
            *number += 1;
            let numbered = Name::new(&format!("{}{number}", name.stem()));
            if !is_taken(&numbered) {
                return numbered;
            }
        }
    }
}

pub(crate) fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

pub(crate) fn starts_name(character: char) -> bool {
    character == '_' || unicode_ident::is_xid_start(character)
}

pub(crate) fn continues_name(character: char) -> bool {
    unicode_ident::is_xid_continue(character)
}

/// The known name that `wrong` is most likely a typo of. The first wins among equals.
pub(crate) fn nearest_name<'a>(
    wrong: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 64;
    if wrong.len() > LONGEST {
        return None;
    }
    let lower = wrong.to_lowercase();
    let length = lower.chars().count();
    let allowed = length.div_ceil(3).min(length.saturating_sub(1));
    known
        .into_iter()
        .filter(|name| name.len() <= LONGEST && *name != wrong)
        .filter(|name| name.chars().count().abs_diff(length) <= allowed)
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<&Name> for Argument {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_words_go_without_backticks() {
        for (name, text) in [
            ("Größe", "Größe"),
            ("車_2", "車_2"),
            ("Red car", "`Red car`"),
            ("2nd", "`2nd`"),
            ("if", "`if`"),
            ("a`b", "`a``b`"),
        ] {
            assert_eq!(Name::new(name).quoted(), text);
        }
    }

    #[test]
    fn names_compare_in_nfc() {
        assert_eq!(Name::new("e\u{301}"), Name::new("\u{e9}"));
    }

    #[test]
    fn a_typo_gets_a_suggestion_and_an_unrelated_word_does_not() {
        let known = ["forward", "turn", "x"];
        assert_eq!(nearest_name("Fowrard", known), Some("forward"));
        assert_eq!(nearest_name("X", known), Some("x"));
        assert_eq!(nearest_name("n", known), None);
        assert_eq!(nearest_name("banana", known), None);
    }
}
