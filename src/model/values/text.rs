//! The text value, and the cost of working with it.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use unicode_normalization::UnicodeNormalization;

use super::chain::{Link, Spare};
use super::{Outcome, Period};
use crate::base::{characters, limits, message};

/// In bytes. No language has a longer character.
const LONG_CHARACTER: usize = 256;

/// A text value, within the limit on its length. Cheap to clone.
///
/// `==` and `Ord` go by its bytes; the language goes by [`Self::equals`] and [`Self::order`].
#[derive(Clone)]
pub(crate) struct Text(Arc<TextData>);

struct TextData {
    buffer: Buffer,
    code_points: usize,
    /// See [`characters::is_plain`].
    is_plain: bool,
    made_in: Period,
    link: Link<Buffer>,
}

#[derive(Default)]
struct Buffer {
    string: String,
    /// In bytes, where each character starts. It is made when a character is first looked for,
    /// unless each is one byte.
    starts: OnceLock<Vec<u32>>,
}

impl Text {
    pub(crate) fn new(string: impl Into<String>) -> Outcome<Self> {
        let mut string = string.into();
        string.shrink_to_fit();
        let code_points = within_limit(string.chars().count())?;
        Ok(Self::alone(characters::is_plain(&string), string, code_points))
    }

    fn alone(is_plain: bool, string: String, code_points: usize) -> Self {
        let (buffer, made_in) = (Buffer { string, starts: OnceLock::new() }, Period::default());
        Self(Arc::new(TextData { buffer, code_points, is_plain, made_in, link: Link::NONE }))
    }

    /// How many bytes [`Self::followed_by`] must be paid for copying, apart from the new ones.
    pub(crate) fn copy_cost(&self, period: Period) -> usize {
        self.0.link.copy_cost(self.len(), period)
    }

    /// A new text, of this one and then `more`.
    pub(crate) fn followed_by(&self, more: &str, made_in: Period) -> Outcome<Self> {
        if more.is_empty() {
            return Ok(self.clone());
        }
        let code_points = within_limit(self.code_points() + more.chars().count())?;
        let joins_a_line_break = self.ends_with('\r') && more.starts_with('\n');
        let is_plain = self.0.is_plain && characters::is_plain(more) && !joins_a_line_break;
        let length = self.len() + more.len();
        let (link, spare) = self.0.link.next(self.len(), length);
        let mut buffer = spare.unwrap_or_else(|| Buffer {
            string: String::with_capacity(length),
            ..Buffer::default()
        });
        buffer.append([&self[buffer.string.len()..], more]);
        Ok(Self(Arc::new(TextData { buffer, code_points, is_plain, made_in, link })))
    }

    pub(crate) fn code_points(&self) -> usize {
        self.0.code_points
    }

    /// How many characters a reader sees in it.
    pub(crate) fn characters(&self) -> usize {
        if self.0.is_plain { self.code_points() } else { self.0.buffer.starts().len() }
    }

    /// The work of finding its characters, in items. That is done once for a text, and is paid for
    /// by making it, unless appending must start again each time.
    pub(crate) fn counting_work(&self) -> usize {
        let starts_again = !self.0.is_plain && self.0.buffer.ends_with_long_character();
        if starts_again { self.code_points() } else { 0 }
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

    /// The characters from `start` up to `end`, counted from 0. Both are within the text.
    pub(crate) fn between(&self, start: usize, end: usize) -> &str {
        if self.0.is_plain && self.is_ascii() {
            return &self[start..end];
        }
        let offset =
            |index| self.0.buffer.starts().get(index).map_or(self.len(), |&at: &u32| at as usize);
        &self[offset(start)..offset(end)]
    }

    /// The character at an index from 0, which is within the text.
    pub(crate) fn character(&self, index: usize) -> Outcome<Self> {
        static ASCII: LazyLock<[Text; 128]> = LazyLock::new(|| {
            std::array::from_fn(|byte| Text::alone(true, char::from(byte as u8).into(), 1))
        });
        match self.between(index, index + 1) {
            one if let &[byte] = one.as_bytes() => Ok(ASCII[usize::from(byte)].clone()),
            other => Self::new(other),
        }
    }

    /// Whether their NFC forms are the same.
    pub(crate) fn equals(&self, other: &Self) -> bool {
        self == other || (!(self.0.is_plain && other.0.is_plain) && self.nfc().eq(other.nfc()))
    }

    pub(crate) fn order(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { characters::dictionary_order(self, other) }
    }
}

/// The limit is on code points, since one character can have any number of them.
fn within_limit(code_points: usize) -> Outcome<usize> {
    match code_points <= limits::TEXT_CHARACTERS {
        true => Ok(code_points),
        false => Err(message!("fault-text-too-long", limit = limits::TEXT_CHARACTERS).into()),
    }
}

impl Buffer {
    fn starts(&self) -> &[u32] {
        self.starts.get_or_init(|| characters::starts(&self.string).map(|at| at as u32).collect())
    }

    fn ends_with_long_character(&self) -> bool {
        self.starts().last().is_some_and(|&at| self.string.len() - at as usize > LONG_CHARACTER)
    }

    fn append(&mut self, parts: [&str; 2]) {
        if self.starts.get().is_some() && self.ends_with_long_character() {
            self.starts.take();
        }
        self.string.extend(parts);
        // What is appended can be part of the last character, but of no earlier one.
        if let Some(starts) = self.starts.get_mut() {
            let last = starts.pop().unwrap_or(0);
            let found = characters::starts(&self.string[last as usize..]);
            starts.extend(found.map(|at| last + at as u32));
        }
    }
}

impl Drop for TextData {
    fn drop(&mut self) {
        if !self.link.is_none() {
            let (length, made_in) = (self.buffer.string.len(), self.made_in);
            self.link.retire(Spare { buffer: std::mem::take(&mut self.buffer), length, made_in });
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::alone(true, String::new(), 0)
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0.buffer.string
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for Text {}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl std::fmt::Debug for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn a_text_that_grew_has_the_characters_of_one_that_was_made_whole() {
        const PIECES: &[&str] =
            &["a", "é", "\u{301}", "\r", "\n", "🇩", "🇪", "👩", "\u{200d}", "я", "ᄀ", "ᅡ"];
        let (mut random, period) = (Random::from_seed(1), Period::fresh());
        let (mut grown, mut whole) = (Text::default(), String::new());
        for turn in 0..600 {
            // The first pieces keep it plain for a while.
            let piece = PIECES[random.below(if turn < 100 { 2 } else { 12 }) as usize];
            grown = grown.followed_by(piece, period).unwrap();
            whole += piece;
            let found = (0..grown.characters()).map(|at| grown.between(at, at + 1));
            assert!(found.eq(characters::each(&whole)), "{whole:?}");
        }
        assert!(grown.copy_cost(period) <= 4);
        assert_eq!(grown.copy_cost(Period::fresh()), whole.len());
    }
}
