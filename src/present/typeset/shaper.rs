//! Chooses between Inter and the fallback fonts, and keeps the words that have been shaped.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::OnceLock;

use unicode_width::UnicodeWidthStr;

use super::{Font, FontFile, Shaped};
use crate::base::characters;

/// A `static`, since a `const` would be copied into the program once for each use.
pub(crate) static FONT_FILE: &[u8] = ttf_inter::REGULAR;

/// Zero width joiner. At an end of a piece of text, it stands for a letter that the piece joins.
pub(super) const JOINER: char = '\u{200d}';

/// All that shaping depends on, apart from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shaping {
    /// 400 is regular.
    pub weight: u16,
    pub is_right_to_left: bool,
}

/// The machine's fonts.
pub(crate) trait FallbackFonts {
    /// `text` is at most a word, in one direction, of characters that Inter lacks.
    fn shape(&mut self, text: &str, shaping: Shaping) -> Shaped;
}

type MakeFallback = fn() -> Box<dyn FallbackFonts>;

static FALLBACK: OnceLock<MakeFallback> = OnceLock::new();

/// `make` is called when a thread first draws a character that Inter lacks.
pub(crate) fn install_fallback(make: MakeFallback) {
    FALLBACK.get_or_init(|| make);
}

#[cfg(test)]
pub(crate) fn set_fallback_of_thread(fallback: Box<dyn FallbackFonts>) {
    MACHINE.set(Shaper::new(Some(fallback)));
}

/// Which fonts stand in for Inter.
#[derive(Clone, Copy)]
pub(crate) enum Fonts {
    /// For drawing.
    Machine,
    /// None: widths are estimated, and so are the same on every machine.
    Portable,
}

thread_local! {
    static MACHINE: RefCell<Shaper> = RefCell::new(Shaper::new(None));
    static PORTABLE: RefCell<Shaper> = RefCell::new(Shaper::new(Some(Box::new(Estimate))));
}

impl Fonts {
    pub(super) fn shape(self, word: &str, shaping: Shaping) -> Rc<Shaped> {
        let shaper = match self {
            Self::Machine => &MACHINE,
            Self::Portable => &PORTABLE,
        };
        shaper.with_borrow_mut(|shaper| shaper.word(word, shaping))
    }
}

struct Estimate;

impl FallbackFonts for Estimate {
    fn shape(&mut self, text: &str, _: Shaping) -> Shaped {
        let width = |character: &str| match is_emoji(character) {
            true => 1.25,
            false => character.width() as f64 * 0.55,
        };
        Shaped { width: characters::each(text).map(width).sum(), glyphs: Vec::new() }
    }
}

struct Shaper {
    inter_file: FontFile,
    /// By weight.
    inter: BTreeMap<u16, Option<Font>>,
    fallback: Option<Box<dyn FallbackFonts>>,
    words: BTreeMap<Shaping, HashMap<Box<str>, Rc<Shaped>>>,
    bytes_of_words: usize,
}

impl Shaper {
    fn new(fallback: Option<Box<dyn FallbackFonts>>) -> Self {
        let (inter, words) = Default::default();
        Self {
            inter_file: FontFile::built_in(FONT_FILE),
            inter,
            fallback,
            words,
            bytes_of_words: 0,
        }
    }

    fn word(&mut self, word: &str, shaping: Shaping) -> Rc<Shaped> {
        /// A score that changes on every tick would otherwise fill the memory.
        const MOST_BYTES: usize = 300_000;
        if let Some(known) = self.words.get(&shaping).and_then(|words| words.get(word)) {
            return known.clone();
        }
        if self.bytes_of_words > MOST_BYTES {
            (self.words, self.bytes_of_words) = Default::default();
        }
        let shaped = Rc::new(self.shape(&word.replace(char::is_control, " "), shaping));
        self.bytes_of_words += word.len();
        self.words.entry(shaping).or_default().insert(word.into(), shaped.clone());
        shaped
    }

    fn shape(&mut self, word: &str, shaping: Shaping) -> Shaped {
        let Self { inter_file, inter, fallback, .. } = self;
        let is_in_inter = |character: &str, _| {
            character.is_ascii() || (!is_emoji(character) && inter_file.covers(character))
        };
        let shape_run = |(run, is_in_inter)| match is_in_inter {
            true => {
                let make = || Font::new(inter_file.clone(), shaping.weight, |_, _| None);
                let font = inter.entry(shaping.weight).or_insert_with(make).as_mut();
                font.map(|font| font.shape(run, shaping.is_right_to_left)).unwrap_or_default()
            }
            false => {
                let make = || FALLBACK.get().map_or_else(|| Box::new(Estimate) as _, |make| make());
                fallback.get_or_insert_with(make).shape(run, shaping)
            }
        };
        let pieces = runs_by(word, is_in_inter).into_iter().map(shape_run).collect();
        Shaped::joined(pieces, shaping.is_right_to_left)
    }
}

/// Splits a text into runs of characters with the same key. `key` is also given that of the
/// character before. What is invisible stays with its neighbour.
pub(crate) fn runs_by<K: Copy + PartialEq>(
    text: &str,
    mut key: impl FnMut(&str, Option<K>) -> K,
) -> Vec<(&str, K)> {
    let (mut runs, mut start, mut at, mut current) = (Vec::new(), 0, 0, None);
    for character in characters::each(text) {
        if visible_chars(character).next().is_some() {
            let next = key(character, current);
            if let Some(ended) = current.replace(next).filter(|&ended| ended != next) {
                runs.push((&text[start..at], ended));
                start = at;
            }
        }
        at += character.len();
    }
    runs.extend(current.map(|key| (&text[start..], key)));
    runs
}

/// The code points that need a glyph. The others only steer shaping, direction or line breaks.
pub(crate) fn visible_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| {
        !matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
    })
}

/// Whether a character is meant to be a picture: it asks to be, or is a symbol that is wide.
pub(crate) fn is_emoji(character: &str) -> bool {
    let is_symbol = |c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    character.contains('\u{fe0f}') || (character.starts_with(is_symbol) && character.width() > 1)
}
