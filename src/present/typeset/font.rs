//! Shapes text in one font, at one weight.

use std::collections::BTreeMap;
use std::sync::Arc;

use harfrust::{Buffer, ShapeOptions, ShapePlan, ShaperFont};
use resvg::tiny_skia::PathBuilder;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::{Glyph, OutlineGlyph, Shaped, visible_chars};
use crate::base::Point;

const WEIGHT_AXIS: Tag = Tag::new(b"wght");

#[derive(Clone)]
pub(crate) struct FontFile {
    pub bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which of the file's fonts.
    pub index: u32,
}

impl FontFile {
    pub(crate) fn built_in(bytes: &'static [u8]) -> Self {
        Self { bytes: Arc::new(bytes), index: 0 }
    }

    pub(crate) fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).ok()
    }

    pub(crate) fn covers(&self, character: &str) -> bool {
        self.tables().is_some_and(|tables| {
            let charmap = tables.charmap();
            visible_chars(character).all(|c| charmap.map(c).is_some_and(|id| id != GlyphId::NOTDEF))
        })
    }
}

/// Finds a glyph that is a picture.
type ColorGlyphs = fn(&FontFile, GlyphId) -> Option<Arc<dyn Glyph>>;

pub(crate) struct Font {
    file: FontFile,
    weight: u16,
    units_per_em: f64,
    instance: harfrust::Font,
    /// Making one takes longer than shaping a word.
    plans: Vec<ShapePlan>,
    glyphs: BTreeMap<u32, Option<Arc<dyn Glyph>>>,
    color_glyphs: ColorGlyphs,
}

impl Font {
    pub(crate) fn new(file: FontFile, weight: u16, color_glyphs: ColorGlyphs) -> Option<Self> {
        let units = file.tables()?.metrics(Size::unscaled(), &[][..]).units_per_em;
        let font = harfrust::Font::new(harfrust::font::Blob::from(file.bytes.clone()), file.index)?;
        let instance =
            font.instance_builder().variations([(WEIGHT_AXIS, f32::from(weight))]).build();
        let (plans, glyphs) = Default::default();
        (units > 0).then(|| Self {
            file,
            weight,
            units_per_em: units.into(),
            instance,
            plans,
            glyphs,
            color_glyphs,
        })
    }

    pub(crate) fn shape(&mut self, text: &str, is_right_to_left: bool) -> Shaped {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(match is_right_to_left {
            true => harfrust::Direction::RightToLeft,
            false => harfrust::Direction::LeftToRight,
        });
        buffer.guess_segment_properties();
        let (direction, script) = (buffer.direction(), buffer.script());
        let fits = |plan: &ShapePlan| plan.direction() == direction && plan.script() == script;
        if !self.plans.iter().any(fits) {
            self.plans.push(ShapePlan::new(&self.instance, direction, script, None, &[]));
        }
        let options = ShapeOptions::new().plan(self.plans.iter().find(|plan| fits(plan)));
        if harfrust::shape(&ShaperFont::new(&self.instance), &mut buffer, options).is_err() {
            return Shaped::default();
        }

        let (mut shaped, em) = (Shaped::default(), self.units_per_em);
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let offset = Point::new(place.x_offset.into(), place.y_offset.into()) * (1.0 / em);
            let at = offset + Point::new(shaped.width, 0.0);
            shaped.glyphs.extend(self.glyph(info.glyph_id).map(|glyph| (glyph, at)));
            shaped.width += f64::from(place.x_advance) / em;
        }
        shaped
    }

    /// `None` for one that paints nothing, such as a space.
    fn glyph(&mut self, number: u32) -> Option<Arc<dyn Glyph>> {
        let (Self { file, weight, color_glyphs, glyphs, .. }, id) = (self, GlyphId::new(number));
        let make =
            || color_glyphs(file, id).or_else(|| Some(Arc::new(outline(file, id, *weight)?)));
        glyphs.entry(number).or_insert_with(make).clone()
    }
}

fn outline(file: &FontFile, id: GlyphId, weight: u16) -> Option<OutlineGlyph> {
    let tables = file.tables()?;
    let location = tables.axes().location([(WEIGHT_AXIS, f32::from(weight))]);
    let scale = 1.0 / f32::from(tables.metrics(Size::unscaled(), &location).units_per_em);
    let mut pen = Pen(PathBuilder::new());
    let settings = DrawSettings::unhinted(Size::unscaled(), &location);
    tables.outline_glyphs().get(id)?.draw(settings, &mut pen).ok()?;
    let path = pen.0.finish()?.transform(resvg::tiny_skia::Transform::from_scale(scale, scale))?;
    let has_weights = tables.axes().get_by_tag(WEIGHT_AXIS).is_some();
    Some(OutlineGlyph::new(path, (!has_weights).then_some(weight)))
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
