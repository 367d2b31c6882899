//! Each catalogue is whole, and each translated example passes the tests of the English one.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::catalogue::{Catalogue, replace_words, without_number};
use super::{EXAMPLES, Example};
use crate::format::{read_test_alone, review};
use crate::present::Language;
use crate::simulator::verify;
use crate::syntax::{Words, with_words_replaced};
use crate::tests::sources::files;
use crate::tiles;

fn translated_languages() -> impl Iterator<Item = Language> {
    Language::all().filter(|&it| it != Language::ENGLISH)
}

/// The names, without their numbers, and the texts of the English project.
fn words_of(project: &Json) -> [BTreeSet<String>; 2] {
    let [mut names, mut texts] = [BTreeSet::new(), BTreeSet::new()];
    replace_words(&mut project.clone(), &mut |words| {
        match words {
            Words::Name(name) => names.insert(without_number(name).to_owned()),
            Words::Text(text) => texts.insert(text.to_owned()),
        };
        None
    });
    [names, texts]
}

fn has_a_word(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

#[test]
fn a_catalogue_has_every_name_and_text_of_its_example_and_no_other() {
    let mut found = Vec::new();
    for Example { id, json, catalogue, .. } in EXAMPLES {
        let project: Json = serde_json::from_str(json).unwrap();
        let [names, texts] = words_of(&project);
        // `forever` is read as a name until its colon.
        let name_may_stay =
            |name: &str| ["World", "forever"].contains(&name) || tiles::named(name).is_some();
        let text_may_stay = |text: &str| {
            project["pictures"].get(text).is_some()
                || tiles::all().any(|(_, tile)| tile.choices.contains(&text))
        };
        for language in translated_languages() {
            let catalogue = Catalogue::read(catalogue, language).unwrap();
            let missing = (names.iter())
                .filter(|it| !catalogue.names.contains_key(*it) && !name_may_stay(it))
                .chain(
                    texts
                        .iter()
                        .filter(|it| !catalogue.texts.contains_key(*it) && !text_may_stay(it)),
                )
                .filter(|it| has_a_word(it));
            let stale = (catalogue.names.keys().filter(|it| !names.contains(*it)))
                .chain(catalogue.texts.keys().filter(|it| !texts.contains(*it)));
            let code = language.code();
            found.extend(missing.map(|it| format!("{id}, {code}: {it:?} is missing")));
            found.extend(stale.map(|it| format!("{id}, {code}: {it:?} is not in the example")));

            // Two names that became one could change what a script means.
            let mut taken = BTreeSet::new();
            let new_names = names.iter().map(|it| catalogue.names.get(it).unwrap_or(it));
            let twice = new_names.filter(|it| !taken.insert(*it));
            found.extend(twice.map(|it| format!("{id}, {code}: {it:?} names two things")));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

/// Translates a test file, whose expected texts are put together by scripts.
struct TestTranslator {
    catalogue: Catalogue,
    /// The words that can be typed, from texts such as `"take get"` and the names of players.
    typed_words: Vec<(String, String)>,
    /// All that a script can make a text of, longest first.
    pieces: Vec<(String, String)>,
}

impl TestTranslator {
    fn new(catalogue: Catalogue) -> Self {
        let pair = |(en, new): (&str, &str)| (en.to_owned(), new.to_owned());
        let players = catalogue.names.iter().filter(|(en, _)| en.starts_with(char::is_uppercase));
        let typed_words: Vec<_> = (catalogue.texts.iter())
            .filter(|(en, _)| en.chars().all(|it| it.is_ascii_lowercase() || it == ' '))
            .flat_map(|(en, new)| en.split_whitespace().zip(new.split_whitespace()).map(pair))
            .chain(players.clone().map(|(en, new)| (en.to_lowercase(), new.to_lowercase())))
            .collect();
        let long_words = typed_words.iter().filter(|(en, _)| en.len() > 2);
        let mut pieces: Vec<_> = (catalogue.texts.iter().chain(players))
            .map(|(en, new)| (en.clone(), new.clone()))
            .chain(long_words.clone().cloned())
            .chain(long_words.map(|(en, new)| (en.to_uppercase(), new.to_uppercase())))
            .collect();
        pieces.sort_by_key(|(en, _)| std::cmp::Reverse(en.len()));
        Self { catalogue, typed_words, pieces }
    }

    fn script(&self, text: &str) -> String {
        let line = |line| with_words_replaced(line, &mut |it| self.catalogue.translation(it));
        text.lines().map(line).collect::<Vec<_>>().join("\n")
    }

    fn typed(&self, line: &str) -> String {
        let word = |word| {
            let found = self.typed_words.iter().find(|(en, _)| en.eq_ignore_ascii_case(word));
            found.map_or(word, |(_, new)| new)
        };
        line.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    fn expected(&self, mut rest: &str) -> String {
        let mut result = String::new();
        while !rest.is_empty() {
            let first = &rest[..rest.ceil_char_boundary(1)];
            let piece = self.pieces.iter().find(|(en, _)| rest.starts_with(en));
            let (en, new) = piece.map_or((first, first), |(en, new)| (en, new));
            result += new;
            rest = &rest[en.len()..];
        }
        result
    }

    fn translate(&self, key: &str, json: &Json) -> Json {
        match (key, json) {
            (_, Json::Array(items)) => items.iter().map(|it| self.translate(key, it)).collect(),
            ("values", Json::Object(values)) => (values.iter())
                .map(|(text, value)| (self.script(text), self.translate("log", value)))
                .collect(),
            (_, Json::Object(fields)) => {
                fields.iter().map(|(key, value)| (key, self.translate(key, value))).collect()
            }
            ("run" | "ran" | "faults" | "player", Json::String(text)) => self.script(text).into(),
            ("requests", Json::String(text)) => match text.rsplit_once(' ') {
                Some((verb, script)) => format!("{verb} {}", self.script(script)).into(),
                None => json.clone(),
            },
            ("line", Json::String(line)) => self.typed(line).into(),
            ("log", Json::String(text)) => self.expected(text).into(),
            _ => json.clone(),
        }
    }
}

#[test]
fn a_translated_example_has_no_broken_tiles_and_passes_its_tests() {
    let (tests, mut found) = (files("projects", ".test.json"), Vec::new());
    for example @ Example { id, catalogue, .. } in EXAMPLES {
        let is_its_own =
            |path: &str| path.strip_prefix(id).is_some_and(|it| it.starts_with(['.', '-']));
        let advice_in_english = review::advice(&example.open().unwrap().document.present).len();
        for language in translated_languages() {
            let opened = {
                let _speaking = language.set_scoped();
                example.open().unwrap()
            };
            let code = language.code();
            assert_eq!(opened.warnings, [], "{id}, {code}");
            assert_eq!(
                review::advice(&opened.document.present).len(),
                advice_in_english,
                "{id}, {code}"
            );
            let translator = TestTranslator::new(Catalogue::read(catalogue, language).unwrap());
            for (path, text) in tests.iter().filter(|(path, _)| is_its_own(path)) {
                let text =
                    translator.translate("", &serde_json::from_str(text).unwrap()).to_string();
                let (test, _) = read_test_alone(text.as_bytes()).unwrap();
                let failures = verify::failures(&test, opened.document.clone());
                found.extend(
                    failures
                        .iter()
                        .map(|it| format!("{path}, {code}: {}", crate::present::say(it))),
                );
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
