//! Translates the JSON of an example with its catalogue from `assets/examples`.
//!
//! A name or a text is replaced wherever it stands, so references and comparisons still match.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use crate::present::Language;
use crate::syntax::{self, Words};

/// One example's names and texts in one language, by their English.
pub(super) struct Catalogue {
    pub names: BTreeMap<String, String>,
    pub texts: BTreeMap<String, String>,
}

impl Catalogue {
    pub(super) fn read(json: &str, language: Language) -> Option<Self> {
        type Entries = BTreeMap<String, BTreeMap<String, String>>;
        let mut sections: BTreeMap<String, Entries> = serde_json::from_str(json).ok()?;
        let mut section = |key| {
            let entries = sections.remove(key)?.into_iter();
            let translated =
                entries.filter_map(|(en, mut it)| Some((en, it.remove(language.code())?)));
            Some(translated.collect())
        };
        Some(Self { names: section("names")?, texts: section("texts")? })
    }

    /// Siblings share an entry: `Ant` also translates `Ant2`.
    pub(super) fn translation(&self, words: Words<'_>) -> Option<String> {
        match words {
            Words::Name(name) => {
                let stem = without_number(name);
                Some(format!("{}{}", self.names.get(stem)?, &name[stem.len()..]))
            }
            Words::Text(text) => self.texts.get(text).cloned(),
        }
    }
}

pub(super) fn without_number(name: &str) -> &str {
    name.trim_end_matches(|character: char| character.is_ascii_digit())
}

/// Offers `replace` each name and text in a project. A picture's name is a text, as it is in tiles.
pub(super) fn replace_words(
    project: &mut Json,
    replace: &mut impl FnMut(Words<'_>) -> Option<String>,
) {
    replace_under("", project, replace);
}

fn replace_under(
    key: &str,
    json: &mut Json,
    replace: &mut impl FnMut(Words<'_>) -> Option<String>,
) {
    match json {
        Json::String(old) => {
            let new = match key {
                "name" | "in" | "sibling_of" | "player" | "stacking" => replace(Words::Name(old)),
                "title" | "characters" | "variables" | "graphic" | "costumes" | "picture" => {
                    replace(Words::Text(old))
                }
                "tiles" | "watching" => Some(syntax::with_words_replaced(old, replace)),
                _ => None,
            };
            if let Some(new) = new {
                *old = new;
            }
        }
        Json::Array(items) => items.iter_mut().for_each(|item| replace_under(key, item, replace)),
        Json::Object(fields) => {
            for (field, mut value) in std::mem::take(fields) {
                // A variable's value may be an object too, such as `{"player": "Hut"}`.
                let is_value = ["player", "picture", "color"].contains(&&*field);
                let (new, inner_key) = match key {
                    "variables" | "stacking" if !is_value => (replace(Words::Name(&field)), key),
                    "pictures" => (replace(Words::Text(&field)), key),
                    _ => (None, &*field),
                };
                if key != "pictures" {
                    replace_under(inner_key, &mut value, replace);
                }
                fields.insert(new.unwrap_or(field), value);
            }
        }
        _ => {}
    }
}
