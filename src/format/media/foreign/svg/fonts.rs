//! The fonts for a drawing's words. Whichever is missing is replaced by the built-in Inter.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use resvg::usvg::fontdb::{self, Database, Family, ID};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::MetadataProvider;

use crate::base::{Message, excerpt, message};

/// Inter is loaded first, and a face's key is its index.
const BUILT_IN: FontKey = FontKey(0);

/// For one drawing.
pub(crate) struct Fonts {
    add_installed: fn(&mut Database),
    loaded: OnceLock<(Database, Vec<ID>)>,
    /// For each character that its own font lacks, the face that has it.
    fallbacks: Mutex<BTreeMap<char, Option<FontKey>>>,
}

impl Fonts {
    /// `add_installed` is called only if the drawing has words.
    pub(crate) fn new(add_installed: fn(&mut Database)) -> Self {
        Self { add_installed, loaded: OnceLock::new(), fallbacks: Mutex::default() }
    }

    /// Names characters that no font has.
    pub(super) fn warning(&self) -> Option<Message> {
        let fallbacks = self.fallbacks.lock().ok()?;
        let missing: String =
            fallbacks.iter().filter(|(_, face)| face.is_none()).map(|(&it, _)| it).collect();
        (!missing.is_empty()).then(|| message!("import-svg-letters", letters = excerpt(&missing)))
    }

    fn loaded(&self) -> &(Database, Vec<ID>) {
        self.loaded.get_or_init(|| {
            let mut database = Database::new();
            database.load_font_source(fontdb::Source::Binary(Arc::new(ttf_inter::REGULAR)));
            (self.add_installed)(&mut database);
            let ids = database.faces().map(|face| face.id).collect();
            (database, ids)
        })
    }

    fn find(&self, family: &FontFamily, font: &Font) -> Option<FontKey> {
        use Family::{Cursive, Fantasy, Monospace, Name, Serif};
        let families: &[Family<'_>] = match family {
            FontFamily::SansSerif => return Some(BUILT_IN),
            FontFamily::Named(name) if name == "Inter" => return Some(BUILT_IN),
            FontFamily::Named(name) if name == "Arial" => &[Name(name), Name("Liberation Sans")],
            FontFamily::Named(name) => &[Name(name)],
            FontFamily::Serif => &[Name("Liberation Serif"), Serif, Name("DejaVu Serif")],
            FontFamily::Monospace => &[Monospace, Name("DejaVu Sans Mono")],
            FontFamily::Cursive => &[Cursive],
            FontFamily::Fantasy => &[Fantasy],
        };
        let (database, ids) = self.loaded();
        let found = database.query(&fontdb::Query {
            families,
            weight: fontdb::Weight(font.weight()),
            stretch: font.stretch().into(),
            style: font.style().into(),
        })?;
        ids.iter().position(|&id| id == found).map(|index| FontKey(index as u64))
    }

    /// The plainest face that has it.
    fn face_with(&self, character: char) -> Option<FontKey> {
        let (database, _) = self.loaded();
        let mut faces: Vec<_> = (0..).zip(database.faces()).collect();
        faces.sort_by_key(|(_, face)| {
            (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400))
        });
        let glyph = |data: &[u8], index| {
            skrifa::FontRef::from_index(data, index).ok()?.charmap().map(character)
        };
        let has_it = |id| database.with_face_data(id, glyph).flatten().is_some();
        faces.into_iter().find(|(_, face)| has_it(face.id)).map(|(index, _)| FontKey(index))
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        font.families().iter().find_map(|family| self.find(family, font)).or(Some(BUILT_IN))
    }

    fn select_fallback(&self, character: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        *self.fallbacks.lock().ok()?.entry(character).or_insert_with(|| self.face_with(character))
    }

    fn load(&self, FontKey(index): FontKey) -> Option<FontData> {
        let (database, ids) = self.loaded();
        let id = *ids.get(usize::try_from(index).ok()?)?;
        database.with_face_data(id, |data, index| FontData::new(data.to_vec(), index))
    }
}
