//! How well typed words match the wording of a tile.

use unicode_normalization::UnicodeNormalization;

pub(super) struct Query(String);

/// All the words by which something can be found.
pub(super) struct Wording<'a> {
    /// Its name in script text.
    pub name: &'a str,
    pub shown: &'a str,
    /// Phrases with commas between them.
    pub synonyms: &'a str,
    pub help: &'a str,
}

/// A shorter word, such as "to" or "by", says too little by itself.
const TELLING: usize = 3;

impl Query {
    pub(super) fn new(text: &str) -> Self {
        Self(normalized(text.trim().trim_end_matches('?')))
    }

    /// Lower is likelier. `None` unless every word of the query is found.
    pub(super) fn rank(&self, wording: &Wording<'_>) -> Option<usize> {
        let words = normalized(&format!("{} {}", wording.shown, wording.name));
        let synonyms = normalized(wording.synonyms);
        let all = format!("{words} {}", synonyms.replace(',', " "));
        let has_all = |has: &dyn Fn(&str) -> bool| self.0.split_whitespace().all(has);
        let begins = |text: &str, wanted: &str| text.split(' ').any(|it| it.starts_with(wanted));
        // As in Scratch's "move 10 steps".
        let is_example = |wanted: &str| wanted != self.0 && wanted.parse::<i32>().is_ok();
        [
            normalized(wording.name) == self.0,
            !self.0.is_empty() && synonyms.split(',').any(|phrase| phrase.trim() == self.0),
            has_all(&|wanted| words.split_whitespace().any(|word| word == wanted)),
            has_all(&|wanted| begins(&words, wanted)),
            has_all(&|wanted| begins(&all, wanted) || is_example(wanted)),
            has_all(&|wanted| words.contains(wanted)),
            has_all(&|wanted| wanted.len() >= TELLING && normalized(wording.help).contains(wanted)),
        ]
        .iter()
        .position(|matches| *matches)
    }

    /// Whether a word of the query begins one of these words.
    pub(super) fn names_any_of(&self, words: &str) -> bool {
        let words = normalized(words);
        let mut telling = self.0.split_whitespace().filter(|wanted| wanted.len() >= TELLING);
        telling.any(|wanted| words.split([' ', ',']).any(|word| word.starts_with(wanted)))
    }
}

/// Drops capitals and accents, which a child who is searching may leave out.
fn normalized(text: &str) -> String {
    // The stroke through ≠ is a combining mark too, but lies beyond this range.
    let is_accent = |c: &char| ('\u{300}'..='\u{333}').contains(c);
    text.to_lowercase().replace('ß', "ss").nfd().filter(|c| !is_accent(c)).nfc().collect()
}
