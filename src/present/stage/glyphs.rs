//! Glyph outlines and widths, for drawing with no window.

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_width::UnicodeWidthChar;

/// A `static`, since a `const` would be copied into the program once for each use.
pub(crate) static FONT_FILE: &[u8] = ttf_inter::REGULAR;

/// The window's typeface. A character that it lacks is shown as a box.
pub(crate) struct Typeface {
    font: FontRef<'static>,
    weight: Location,
}

impl Typeface {
    /// From the middle of a line down to its baseline, in font sizes.
    pub(crate) const DROP: f32 = 0.36;

    /// Semibold, as on the stage.
    pub(super) fn new() -> Option<Self> {
        Self::of_weight(600.0)
    }

    pub(crate) fn of_weight(weight: f32) -> Option<Self> {
        let font = FontRef::new(FONT_FILE).ok()?;
        Some(Self { weight: font.axes().location([("wght", weight)]), font })
    }

    /// Each glyph of a text with its width, in font sizes.
    fn glyphs(&self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let (charmap, metrics) =
            (self.font.charmap(), self.font.glyph_metrics(Size::unscaled(), &self.weight));
        let em = self.units_per_em();
        text.chars().map(move |character| {
            let glyph = charmap
                .map(if character.is_control() { ' ' } else { character })
                .unwrap_or(GlyphId::NOTDEF);
            (glyph, metrics.advance_width(glyph).unwrap_or(0.0) / em)
        })
    }

    fn units_per_em(&self) -> f32 {
        self.font.metrics(Size::unscaled(), &self.weight).units_per_em.into()
    }

    pub(super) fn width(&self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, width)| width).sum()
    }

    /// Like `width`, for a viewer that takes missing glyphs from another typeface.
    pub(crate) fn width_with_fallback(&self, text: &str) -> f32 {
        let guess = |character: char| character.width().unwrap_or(1) as f32 * 0.55;
        let glyphs = text.chars().zip(self.glyphs(text));
        glyphs
            .map(|(c, (glyph, width))| if glyph == GlyphId::NOTDEF { guess(c) } else { width })
            .sum()
    }

    /// The outline of a text at a font size of 1, with y up from the middle of the line's left end.
    pub(super) fn outline(&self, text: &str) -> Option<Path> {
        let (outlines, em) = (self.font.outline_glyphs(), self.units_per_em());
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for (glyph, width) in self.glyphs(text) {
            if let Some(outline) = outlines.get(glyph) {
                outline
                    .draw(DrawSettings::unhinted(Size::unscaled(), &self.weight), &mut pen)
                    .ok()?;
            }
            pen.left += width * em;
        }
        let scaled = Transform::from_row(1.0 / em, 0.0, 0.0, 1.0 / em, 0.0, -Self::DROP);
        pen.path.finish()?.transform(scaled)
    }
}

struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + cx, cy, self.left + x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + cx0, cy0, self.left + cx1, cy1, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
