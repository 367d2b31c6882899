//! A character is what a reader sees as one: a grapheme cluster, such as `é` or a flag, however many
//! code points it is made of.

use std::cmp::Ordering;
use std::ops::Range;

use memchr::memmem;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A fast path: if true, each code point is a character and in NFC. False proves nothing.
pub(crate) fn is_plain(text: &str) -> bool {
    /// The first byte of U+0300, where the combining marks begin.
    const FIRST_MARK: u8 = 0xcc;
    text.bytes().max() < Some(FIRST_MARK) && !text.contains("\r\n")
}

pub(crate) fn each(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// In bytes, where each character starts.
pub(crate) fn starts(text: &str) -> impl Iterator<Item = usize> {
    text.grapheme_indices(true).map(|(at, _)| at)
}

/// In bytes, where the character of that index from 0 starts, or else where the text ends.
pub(crate) fn offset(text: &str, index: usize) -> usize {
    starts(text).nth(index).unwrap_or(text.len())
}

/// As many whole characters as have no more than `code_points` together.
pub(crate) fn truncated(text: &str, code_points: usize) -> &str {
    let Some((limit, next)) = text.char_indices().nth(code_points) else { return text };
    let last = text[..limit + next.len_utf8()].grapheme_indices(true).next_back();
    &text[..last.map_or(0, |(at, _)| at)]
}

pub(crate) fn trim(text: &str) -> &str {
    let mut filled = text.grapheme_indices(true).filter(|(_, character)| !is_blank(character));
    let Some(first) = filled.next() else { return "" };
    let (at, last) = filled.next_back().unwrap_or(first);
    &text[first.0..at + last.len()]
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let blanks = text.grapheme_indices(true).filter(|(_, character)| is_blank(character));
    between(text, blanks.map(|(at, found)| at..at + found.len())).filter(|word| !word.is_empty())
}

fn is_blank(character: &str) -> bool {
    character.chars().all(char::is_whitespace)
}

/// The slices of `text` around `gaps`, which are byte ranges in order.
pub(crate) fn between(
    text: &str,
    gaps: impl Iterator<Item = Range<usize>>,
) -> impl Iterator<Item = &str> {
    gaps.chain(std::iter::once(text.len()..text.len()))
        .scan(0, |start, gap| Some(&text[std::mem::replace(start, gap.end)..gap.start]))
}

/// The bytes of each run of whole characters that equals `piece`, without overlaps.
pub(crate) fn find<'a>(
    text: &'a str,
    piece: &'a str,
) -> Box<dyn Iterator<Item = Range<usize>> + 'a> {
    if piece.is_empty() || (is_plain(text) && is_plain(piece)) {
        return Box::new(text.match_indices(piece).map(|(at, found)| at..at + found.len()));
    }
    let (text, piece) = (Delimited::new(text), Delimited::new(piece));
    let finder = memmem::Finder::new(&piece.bytes).into_owned();
    let mut from = 0;
    Box::new(std::iter::from_fn(move || {
        let start = from + finder.find(&text.bytes[from..])?;
        from = start + piece.bytes.len() - 1;
        Some(text.source_of(start)..text.source_of(from))
    }))
}

/// A text in NFC with a delimiter around each character, so that a search finds only whole ones.
struct Delimited {
    bytes: Vec<u8>,
    /// For each delimiter, its offset in `bytes` and in the text.
    delimiters: Vec<(usize, usize)>,
}

impl Delimited {
    /// UTF-8 has no such byte.
    const DELIMITER: u8 = 0xff;

    fn new(text: &str) -> Self {
        let (mut bytes, mut delimiters) = (Vec::new(), Vec::new());
        for (at, character) in text.grapheme_indices(true).chain([(text.len(), "")]) {
            delimiters.push((bytes.len(), at));
            bytes.push(Self::DELIMITER);
            match character.is_ascii() {
                true => bytes.extend(character.bytes()),
                false => {
                    for code_point in character.nfc() {
                        bytes.extend(code_point.encode_utf8(&mut [0; 4]).bytes());
                    }
                }
            }
        }
        Self { bytes, delimiters }
    }

    fn source_of(&self, delimiter: usize) -> usize {
        self.delimiters[self.delimiters.partition_point(|&(at, _)| at < delimiter)].1
    }
}

/// The order of a dictionary: by letters, then by accents, and then capitals first.
/// Two texts are equal only if their NFC forms are the same.
///
/// Unicode's collation tables would add half a megabyte to the browser version.
pub(crate) fn dictionary_order(a: &str, b: &str) -> Ordering {
    if a.is_ascii() && b.is_ascii() {
        let key = |byte: u8| ranked(byte.to_ascii_lowercase().into());
        return a.bytes().map(key).cmp(b.bytes().map(key)).then_with(|| a.cmp(b));
    }
    (base_letters(a).map(ranked).cmp(base_letters(b).map(ranked)))
        .then_with(|| lowercase(a).map(accents_last).cmp(lowercase(b).map(accents_last)))
        .then_with(|| a.nfd().cmp(b.nfd()))
}

fn lowercase(text: &str) -> impl Iterator<Item = char> {
    text.nfkd().flat_map(char::to_lowercase)
}

fn base_letters(text: &str) -> impl Iterator<Item = char> {
    // These Latin letters have no decomposition in Unicode.
    let spelled_out = |letter| match letter {
        'ß' => [Some('s'), Some('s')],
        'æ' => [Some('a'), Some('e')],
        'œ' => [Some('o'), Some('e')],
        'ð' | 'đ' => [Some('d'), None],
        'ħ' => [Some('h'), None],
        'ı' => [Some('i'), None],
        'ł' => [Some('l'), None],
        'ø' => [Some('o'), None],
        _ => [Some(letter), None],
    };
    lowercase(text).filter(|&letter| !is_combining_mark(letter)).flat_map(spelled_out).flatten()
}

/// Spaces and signs come before digits, and those before letters.
fn ranked(code_point: char) -> (bool, char) {
    (code_point.is_alphanumeric(), code_point)
}

/// A letter without an accent comes before the same letter with one, whatever follows it.
fn accents_last(code_point: char) -> (bool, char) {
    (is_combining_mark(code_point), code_point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_ordered_as_in_a_dictionary() {
        let words = [
            "", " z", "~", "10", "9", "A", "a", "a b", "ab", "Apfel", "apfel", "Äpfel", "äpfel",
            "apple", "cote", "coté", "côte", "Łódź", "Masse", "Maße", "Mast", "Øre", "zebra",
            "яма",
        ];
        for (i, a) in words.iter().enumerate() {
            for (j, b) in words.iter().enumerate() {
                assert_eq!(dictionary_order(a, b), i.cmp(&j), "{a} and {b}");
            }
        }
        assert_eq!(dictionary_order("e\u{301}", "é"), Ordering::Equal);
    }

    #[test]
    fn only_whole_characters_are_found_in_any_form() {
        let starts = |text, piece| find(text, piece).map(|range| range.start).collect::<Vec<_>>();
        assert_eq!(starts("e\u{301}ée", "é"), [0, 3]);
        assert_eq!(starts("e\u{301}ée", "e"), [5]);
        // The flags DE and EE, which are 8 bytes each, have an EE between them too.
        assert_eq!(starts("🇩🇪🇪🇪", "🇪🇪"), [8]);
    }

    #[test]
    fn a_text_is_cut_between_characters() {
        let cuts = [0, 1, 2, 3, 4].map(|count| truncated("a🇩🇪b", count));
        assert_eq!(cuts, ["", "a", "a", "a🇩🇪", "a🇩🇪b"]);
    }
}
