use std::ops::Deref;
use std::sync::Arc;

use super::Outcome;
use crate::base::{limits, message};

/// A text value, within the limit on its length. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Text(Arc<Counted>);

#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Counted {
    string: Box<str>,
    characters: usize,
}

impl Text {
    pub(crate) fn new(string: impl Into<Box<str>>) -> Outcome<Self> {
        let string = string.into();
        let characters = string.chars().count();
        if characters > limits::TEXT_CHARACTERS {
            return Err(message!("fault-text-too-long", limit = limits::TEXT_CHARACTERS).into());
        }
        Ok(Self(Arc::new(Counted { string, characters })))
    }

    /// How many code points it has.
    pub(crate) fn characters(&self) -> usize {
        self.0.characters
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.characters() as u64 * limits::BYTES_PER_CHARACTER
    }

    /// The length of the characters that both start with.
    pub(crate) fn bytes_in_common(&self, other: &str) -> usize {
        self.floor_char_boundary(
            self.as_bytes().iter().zip(other.bytes()).take_while(|(a, b)| *a == b).count(),
        )
    }

    /// Whether finding a character takes no search.
    pub(crate) fn is_indexable(&self) -> bool {
        self.characters() == self.len()
    }

    /// The characters from `start` up to `end`, counted from 0. Both are within the text.
    pub(crate) fn between(&self, start: usize, end: usize) -> &str {
        if self.is_indexable() {
            return &self[start..end];
        }
        let offset = |text: &str, n| text.char_indices().nth(n).map_or(text.len(), |(at, _)| at);
        let rest = &self[offset(self, start)..];
        &rest[..offset(rest, end - start)]
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.string
    }
}
