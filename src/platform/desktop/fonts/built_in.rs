//! The last resort, for a machine that has no font for a script.

use std::collections::BTreeMap;
use std::sync::Arc;

use resvg::tiny_skia::{PathBuilder, Rect};
use unicode_normalization::char::is_combining_mark;

use crate::base::{Point, characters};
use crate::present::typeset::{
    FallbackFonts, Font, FontFile, Glyph, OutlineGlyph, Shaped, Shaping, is_emoji, runs_by,
    visible_chars,
};

/// DejaVu Sans shapes Arabic and Hebrew, and Noto Emoji has the older emoji in one colour. Unifont
/// has nearly every other letter, but coarse and unshaped.
pub(crate) struct BuiltInFonts {
    files: [FontFile; 2],
    /// By the index of the file, and the weight.
    fonts: BTreeMap<(usize, u16), Option<Font>>,
    unifont: BTreeMap<(char, u16), Option<Arc<dyn Glyph>>>,
}

impl Default for BuiltInFonts {
    fn default() -> Self {
        let files = [dejavu::sans::regular(), epaint_default_fonts::NOTO_EMOJI_REGULAR];
        Self {
            files: files.map(FontFile::built_in),
            fonts: BTreeMap::new(),
            unifont: BTreeMap::new(),
        }
    }
}

impl FallbackFonts for BuiltInFonts {
    fn shape(&mut self, text: &str, Shaping { weight, is_right_to_left }: Shaping) -> Shaped {
        // Noto Emoji is older than skin tones.
        let text = text.replace(|c| matches!(c, '\u{1f3fb}'..='\u{1f3ff}'), "");
        let runs = runs_by(&text, |character, _| {
            let order = if is_emoji(character) { [1, 0] } else { [0, 1] };
            order.into_iter().find(|&index| self.files[index].covers(character))
        });
        let mut pieces = Vec::new();
        for (run, index) in runs {
            let Some(index) = index else {
                pieces.extend(characters::each(run).map(|it| self.in_unifont(it, weight)));
                continue;
            };
            let make = || Font::new(self.files[index].clone(), weight, |_, _| None);
            let font = self.fonts.entry((index, weight)).or_insert_with(make).as_mut();
            pieces.extend(font.map(|font| font.shape(run, is_right_to_left)));
        }
        Shaped::joined(pieces, is_right_to_left)
    }
}

/// Unifont's glyphs are this many dots high, of which two are under the baseline.
const DOTS: usize = 16;

impl BuiltInFonts {
    fn in_unifont(&mut self, character: &str, weight: u16) -> Shaped {
        let mut shaped = Shaped::default();
        for c in visible_chars(character) {
            let unknown = || unifont::get_glyph(char::REPLACEMENT_CHARACTER);
            let Some(dots) = unifont::get_glyph(c).or_else(unknown) else { continue };
            let width = dots.get_width() as f64 / DOTS as f64;
            // A mark lies over the letter before it.
            if !is_combining_mark(c) || shaped.width == 0.0 {
                shaped.width += width;
            }
            let glyph = self.unifont.entry((c, weight)).or_insert_with(|| outline(dots, weight));
            shaped
                .glyphs
                .extend(glyph.clone().map(|it| (it, Point::new(shaped.width - width, 0.0))));
        }
        shaped
    }
}

fn outline(dots: &unifont::Glyph, weight: u16) -> Option<Arc<dyn Glyph>> {
    let (mut path, dot) = (PathBuilder::new(), 1.0 / DOTS as f32);
    let places = (0..DOTS).flat_map(|row| (0..dots.get_width()).map(move |column| (column, row)));
    for (column, row) in places.filter(|&(column, row)| dots.get_pixel(column, row)) {
        path.push_rect(Rect::from_xywh(column as f32 * dot, (13.0 - row as f32) * dot, dot, dot)?);
    }
    Some(Arc::new(OutlineGlyph::new(path.finish()?, Some(weight))))
}
