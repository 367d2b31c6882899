//! The shapes that text is made of. Lengths are in font sizes, with y up from the baseline.

use std::any::Any;
use std::sync::Arc;

use resvg::tiny_skia::{self as skia, FillRule, Mask, Path, Pixmap, Shader};

use crate::base::{Bounds, Color, Point, Transform};

/// A letter, an emoji, or a whole word that a browser has shaped.
pub(crate) trait Glyph: Any + Send + Sync {
    /// Contains all that is painted.
    fn bounds(&self) -> Bounds;
    /// Whether it ignores the colour of its text, apart from the opacity.
    fn has_own_colors(&self) -> bool;
    fn paint(
        &self,
        pixmap: &mut Pixmap,
        texels_from_glyph: Transform,
        color: Color,
        clip: Option<&Mask>,
    );
}

/// A piece of text, as glyphs from left to right.
#[derive(Default)]
pub(crate) struct Shaped {
    pub width: f64,
    pub glyphs: Vec<(Arc<dyn Glyph>, Point)>,
}

impl Shaped {
    /// Joins pieces that are given in the order of reading.
    pub(crate) fn joined(mut pieces: Vec<Self>, is_right_to_left: bool) -> Self {
        if is_right_to_left {
            pieces.reverse();
        }
        let mut all = Self::default();
        for Self { width, glyphs } in pieces {
            let shift = Point::new(all.width, 0.0);
            all.glyphs.extend(glyphs.into_iter().map(|(glyph, at)| (glyph, at + shift)));
            all.width += width;
        }
        all
    }
}

/// A glyph in its line.
pub(crate) struct PlacedGlyph {
    pub glyph: Arc<dyn Glyph>,
    pub at: Point,
    pub size: f64,
    pub is_italic: bool,
    pub color: Color,
}

impl PlacedGlyph {
    /// Leans an italic glyph. Inter's own italic is no more than this, and most scripts have none.
    pub(crate) fn slant(&self) -> Transform {
        let lean = if self.is_italic { 0.2 } else { 0.0 };
        Transform { y_axis: Point::new(lean, 1.0), ..Transform::IDENTITY }
    }

    fn line_from_glyph(&self) -> Transform {
        Transform::new(self.at, Point::new(self.size, self.size)) * self.slant()
    }

    /// In its line.
    pub(crate) fn bounds(&self) -> Bounds {
        self.glyph.bounds().mapped(self.line_from_glyph())
    }

    pub(crate) fn paint(
        &self,
        pixmap: &mut Pixmap,
        texels_from_line: Transform,
        clip: Option<&Mask>,
    ) {
        let whole = Bounds::of_size(Point::new(pixmap.width().into(), pixmap.height().into()));
        if self.bounds().mapped(texels_from_line).intersects(whole) {
            self.glyph.paint(pixmap, texels_from_line * self.line_from_glyph(), self.color, clip);
        }
    }
}

pub(crate) struct OutlineGlyph {
    outline: Path,
    /// Painted along the outline, to make a font of one weight heavier.
    rim: Option<Path>,
}

impl OutlineGlyph {
    /// `weight` is on the usual scale, for an outline that is regular. `None` leaves it as it is.
    pub(crate) fn new(outline: Path, weight: Option<u16>) -> Self {
        const STROKE_AT_900: f32 = 0.055;
        const PRECISION: f32 = 100.0;
        let rim = weight.filter(|&weight| weight > 500).and_then(|weight| {
            let width = f32::from(weight - 500) / 400.0 * STROKE_AT_900;
            outline
                .stroke(&skia::Stroke { width, miter_limit: 2.0, ..Default::default() }, PRECISION)
        });
        Self { outline, rim }
    }
}

impl Glyph for OutlineGlyph {
    fn bounds(&self) -> Bounds {
        let rect = self.rim.as_ref().unwrap_or(&self.outline).bounds();
        let [min, max] = [(rect.left(), rect.top()), (rect.right(), rect.bottom())]
            .map(|(x, y)| Point::new(x.into(), y.into()));
        Bounds { min, max }
    }

    fn has_own_colors(&self) -> bool {
        false
    }

    fn paint(
        &self,
        pixmap: &mut Pixmap,
        texels_from_glyph: Transform,
        color: Color,
        clip: Option<&Mask>,
    ) {
        let paint =
            skia::Paint { shader: Shader::SolidColor(skia_color(color)), ..Default::default() };
        for path in std::iter::once(&self.outline).chain(&self.rim) {
            pixmap.fill_path(path, &paint, FillRule::Winding, affine(texels_from_glyph), clip);
        }
    }
}

pub(crate) fn skia_color(color: Color) -> skia::Color {
    skia::Color::from_rgba8(color.red, color.green, color.blue, color.alpha)
}

pub(crate) fn affine(Transform { x_axis, y_axis, origin }: Transform) -> skia::Transform {
    let [a, b, c, d, e, f] =
        [x_axis.x, x_axis.y, y_axis.x, y_axis.y, origin.x, origin.y].map(|n| n as f32);
    skia::Transform::from_row(a, b, c, d, e, f)
}
