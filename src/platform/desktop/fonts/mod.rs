//! The fonts for what Inter lacks: the machine's, and after them a few that are built in.

mod built_in;
mod color;

use std::collections::BTreeMap;

pub(crate) use built_in::BuiltInFonts;
use fontique::{
    Collection, CollectionOptions, FallbackKey, GenericFamily, Language, QueryStatus, SourceCache,
};
use unicode_script::{Script, UnicodeScript};

use crate::present::typeset::{
    FallbackFonts, Font, FontFile, Shaped, Shaping, is_emoji, runs_by, visible_chars,
};

/// Lists the machine's fonts, which may take a moment. Each is read only once it is needed.
pub(crate) fn fallback_fonts() -> Box<dyn FallbackFonts> {
    Box::new(SystemFonts {
        collection: Collection::new(CollectionOptions { shared: false, system_fonts: true }),
        sources: SourceCache::default(),
        language: sys_locale::get_locale().and_then(|tag| Language::parse(&tag).ok()),
        chosen: BTreeMap::new(),
        files: BTreeMap::new(),
        fonts: BTreeMap::new(),
        built_in: BuiltInFonts::default(),
    })
}

/// A file's identity, and a font's index in it.
type FontId = (u64, u32);

struct SystemFonts {
    collection: Collection,
    sources: SourceCache,
    /// It decides between the Chinese, Japanese and Korean forms of a character.
    language: Option<Language>,
    /// By character.
    chosen: BTreeMap<String, Option<FontId>>,
    files: BTreeMap<FontId, FontFile>,
    /// By weight too.
    fonts: BTreeMap<(FontId, u16), Option<Font>>,
    built_in: BuiltInFonts,
}

impl FallbackFonts for SystemFonts {
    fn shape(&mut self, text: &str, shaping: Shaping) -> Shaped {
        let runs = runs_by(text, |character, before| self.font_for(character, before.flatten()));
        let shape_run = |(run, id): (&str, Option<FontId>)| {
            let font = id.and_then(|id| {
                let make = || Font::new(self.files[&id].clone(), shaping.weight, color::glyph);
                self.fonts.entry((id, shaping.weight)).or_insert_with(make).as_mut()
            });
            match font {
                Some(font) => font.shape(run, shaping.is_right_to_left),
                None => self.built_in.shape(run, shaping),
            }
        };
        Shaped::joined(runs.into_iter().map(shape_run).collect(), shaping.is_right_to_left)
    }
}

impl SystemFonts {
    fn font_for(&mut self, character: &str, before: Option<FontId>) -> Option<FontId> {
        let script = visible_chars(character).next()?.script();
        // Punctuation, and the stroke that lengthens an Arabic word, match their neighbour.
        let is_shared = script == Script::Common && !is_emoji(character);
        if is_shared && before.is_some_and(|id| self.files[&id].covers(character)) {
            return before;
        }
        if let Some(&known) = self.chosen.get(character) {
            return known;
        }
        let found = self.search(character, script);
        self.chosen.insert(character.to_owned(), found);
        found
    }

    fn search(&mut self, character: &str, script: Script) -> Option<FontId> {
        use GenericFamily::{Emoji, Math, SansSerif, Serif, SystemUi};
        let (families, script) = match script {
            _ if is_emoji(character) => (&[Emoji, SansSerif][..], Script::Han),
            // Wide punctuation belongs to no script, but comes with Chinese.
            Script::Common => (&[SansSerif, SystemUi, Emoji, Math, Serif][..], Script::Han),
            script => (&[SansSerif][..], script),
        };
        let tag = fontique::Script::parse(script.short_name()).ok()?;
        // A font for one of these languages lacks characters of the others.
        let others = if script == Script::Han { &["zh-SG", "zh-TW", "ja", "ko"][..] } else { &[] };
        let others = others.iter().map(|tag| Language::parse(tag).ok());
        let mut found = None;
        for language in std::iter::once(self.language).chain(others) {
            let mut query = self.collection.query(&mut self.sources);
            query.set_families(families.iter().copied());
            query.set_fallbacks(FallbackKey::new(tag, language.as_ref()));
            query.matches_with(|font| {
                let (bytes, id) = font.blob.clone().into_raw_parts();
                let file = FontFile { bytes, index: font.index };
                if !file.covers(character) {
                    return QueryStatus::Continue;
                }
                found = Some((id, font.index));
                self.files.insert((id, font.index), file);
                QueryStatus::Stop
            });
            if found.is_some() {
                break;
            }
        }
        found
    }
}
