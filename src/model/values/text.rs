//! The text value, and the cost of working with it.

use std::cmp::Ordering;
use std::ops::Deref;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::Outcome;
use crate::base::{characters, limits, message};

/// A text value, within the limit on its length. Cheap to clone.
///
/// `==` and `Ord` go by its bytes; the language goes by [`Self::equals`] and [`Self::order`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Text(Arc<TextData>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct TextData {
    string: Box<str>,
    code_points: usize,
    /// See [`characters::is_plain`].
    is_plain: bool,
}

impl Text {
    /// The limit is on code points, since one character can have any number of them.
    pub(crate) fn new(string: impl Into<Box<str>>) -> Outcome<Self> {
        let string = string.into();
        let code_points = string.chars().count();
        if code_points > limits::TEXT_CHARACTERS {
            return Err(message!("fault-text-too-long", limit = limits::TEXT_CHARACTERS).into());
        }
        let is_plain = characters::is_plain(&string);
        Ok(Self(Arc::new(TextData { string, code_points, is_plain })))
    }

    pub(crate) fn code_points(&self) -> usize {
        self.0.code_points
    }

    /// How many characters a reader sees in it.
    pub(crate) fn characters(&self) -> usize {
        if self.0.is_plain { self.code_points() } else { characters::each(self).count() }
    }

    /// The work of [`Self::characters`], in items.
    pub(crate) fn counting_work(&self) -> usize {
        if self.0.is_plain { 0 } else { self.code_points() }
    }

    /// The work of normalizing it, in items, as a search may have to.
    pub(crate) fn normalizing_work(&self) -> usize {
        if self.is_ascii() { 0 } else { 4 * self.code_points() }
    }

    /// The work of [`Self::equals`] beyond comparing bytes, in items.
    pub(crate) fn equality_work(&self, other: &Self) -> usize {
        match self.0.is_plain && other.0.is_plain {
            true => 0,
            // Even the first character may be all of a text.
            false => self.normalizing_work() + other.normalizing_work(),
        }
    }

    /// The work of [`Self::order`] beyond comparing bytes, in items.
    pub(crate) fn ordering_work(&self, other: &Self) -> usize {
        let shorter = self.code_points().min(other.code_points());
        let folding = if self.is_ascii() && other.is_ascii() { shorter / 2 } else { 4 * shorter };
        folding + self.equality_work(other)
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.code_points() as u64 * limits::BYTES_PER_CHARACTER
    }

    /// The length in bytes of the longest common prefix, in whole code points.
    pub(crate) fn bytes_in_common(&self, other: &str) -> usize {
        self.floor_char_boundary(
            self.as_bytes().iter().zip(other.bytes()).take_while(|(a, b)| *a == b).count(),
        )
    }

    fn is_ascii(&self) -> bool {
        self.code_points() == self.len()
    }

    /// Whether finding a character takes no search.
    pub(crate) fn is_indexable(&self) -> bool {
        self.0.is_plain && self.is_ascii()
    }

    /// The characters from `start` up to `end`, counted from 0. Both are within the text.
    pub(crate) fn between(&self, start: usize, end: usize) -> &str {
        if self.is_indexable() {
            return &self[start..end];
        }
        let offset = |text: &str, index| match self.0.is_plain {
            true => text.char_indices().nth(index).map_or(text.len(), |(at, _)| at),
            false => characters::offset(text, index),
        };
        let rest = &self[offset(self, start)..];
        &rest[..offset(rest, end - start)]
    }

    /// Whether their NFC forms are the same.
    pub(crate) fn equals(&self, other: &Self) -> bool {
        self == other || (!(self.0.is_plain && other.0.is_plain) && self.nfc().eq(other.nfc()))
    }

    pub(crate) fn order(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { characters::dictionary_order(self, other) }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self(Arc::new(TextData { string: Box::default(), code_points: 0, is_plain: true }))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.string
    }
}
