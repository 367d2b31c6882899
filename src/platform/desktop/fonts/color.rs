//! Glyphs that are pictures, as most emoji are.

use std::sync::Arc;

use resvg::tiny_skia::{FilterQuality, IntSize, Mask, Pixmap, PixmapPaint};
use skrifa::bitmap::BitmapData;
use skrifa::instance::Size;
use skrifa::{GlyphId, MetadataProvider};
use vello_cpu::{RenderContext, Resources, peniko};

use crate::base::{Bounds, Color, Point, Transform};
use crate::present::typeset::{FontFile, Glyph, affine};

/// Texels to a font size. Fonts of bitmaps have about as many.
const SIZE: f64 = 128.0;
/// Room for any emoji, in font sizes.
const ROOM: Bounds = Bounds { min: Point::new(-0.125, -0.375), max: Point::new(1.5, 1.125) };

/// The picture at its full size, and then halved again and again.
struct ColorGlyph(Vec<Pixmap>);

/// `None` if the glyph is only an outline.
pub(super) fn glyph(file: &FontFile, id: GlyphId) -> Option<Arc<dyn Glyph>> {
    const HALVINGS: usize = 4;
    let tables = file.tables()?;
    let bitmap = tables.bitmap_strikes().glyph_for_size(Size::new(SIZE as f32), id);
    let has_colors = bitmap.is_some_and(|bitmap| !matches!(bitmap.data, BitmapData::Mask(_)));
    if !has_colors && tables.color_glyphs().get(id).is_none() {
        return None;
    }
    let levels = std::iter::successors(rendered(file, id), |larger| {
        let mut half = Pixmap::new(larger.width() / 2, larger.height() / 2)?;
        draw(larger, &mut half, Transform::new(Point::ZERO, Point::new(0.5, 0.5)), 1.0, None);
        Some(half)
    });
    Some(Arc::new(ColorGlyph(levels.take(1 + HALVINGS).collect())))
}

fn rendered(file: &FontFile, id: GlyphId) -> Option<Pixmap> {
    let [width, height] = [ROOM.size().x, ROOM.size().y].map(|side| (side * SIZE) as u16);
    let font = peniko::FontData::new(peniko::Blob::new(file.bytes.clone()), file.index);
    let (x, y) = ((-ROOM.min.x * SIZE) as f32, (ROOM.max.y * SIZE) as f32);
    let (mut context, mut resources) = (RenderContext::new(width, height), Resources::new());
    let run = context.glyph_run(&mut resources, &font).font_size(SIZE as f32).hint(false);
    run.fill_glyphs(std::iter::once(vello_cpu::Glyph { id: id.to_u32(), x, y })).ok()?;
    context.flush();
    let mut texels = vello_cpu::Pixmap::new(width, height);
    context.render(&mut texels, &mut resources);
    let size = IntSize::from_wh(width.into(), height.into())?;
    Pixmap::from_vec(texels.data_as_u8_slice().to_vec(), size)
}

fn draw(source: &Pixmap, target: &mut Pixmap, map: Transform, opacity: f32, clip: Option<&Mask>) {
    let paint = PixmapPaint { opacity, quality: FilterQuality::Bilinear, ..Default::default() };
    target.draw_pixmap(0, 0, source.as_ref(), &paint, affine(map), clip);
}

impl Glyph for ColorGlyph {
    fn bounds(&self) -> Bounds {
        ROOM
    }

    fn has_own_colors(&self) -> bool {
        true
    }

    fn paint(
        &self,
        pixmap: &mut Pixmap,
        texels_from_glyph: Transform,
        color: Color,
        clip: Option<&Mask>,
    ) {
        let wanted = texels_from_glyph.x_axis.length() * ROOM.size().x;
        let smallest_sharp = self.0.iter().rfind(|level| f64::from(level.width()) >= wanted);
        let Some(level) = smallest_sharp.or(self.0.first()) else { return };
        let texel = ROOM.size().x / f64::from(level.width());
        let corner = Point::new(ROOM.min.x, ROOM.max.y);
        let map = texels_from_glyph * Transform::new(corner, Point::new(texel, -texel));
        draw(level, pixmap, map, f32::from(color.alpha) / 255.0, clip);
    }
}
