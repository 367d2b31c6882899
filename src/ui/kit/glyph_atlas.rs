//! Paints the glyphs of `present::typeset` in the window. Each is drawn once, into a shared texture.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Context, Mesh, Plugin, Rect, TextureHandle, TextureOptions, Ui, pos2,
};
use resvg::tiny_skia::Pixmap;

use super::tokens::color32;
use crate::base::{Bounds, Color, Point, Transform};
use crate::present::typeset::{Glyph, PlacedGlyph};

const PAGE_SIDE: u32 = 1_024;
/// Sizes, and places along a line, are rounded to this part of a pixel.
const STEP: f64 = 0.25;

/// The meshes that show the glyphs of a line. Those outside `clip` are left out.
pub(crate) fn meshes(
    context: &Context,
    glyphs: &[PlacedGlyph],
    screen_from_line: Transform,
    pixels_per_point: f32,
    clip: Rect,
) -> Vec<Mesh> {
    let ratio = f64::from(pixels_per_point);
    let pixels_from_line = Transform::new(Point::ZERO, Point::new(ratio, ratio)) * screen_from_line;
    let [min, max] = [clip.min, clip.max].map(|at| Point::new(at.x.into(), at.y.into()));
    let is_seen = |glyph: &&PlacedGlyph| {
        glyph.bounds().mapped(screen_from_line).intersects(Bounds { min, max })
    };
    let handle = context.plugin_or_default::<GlyphAtlas>();
    let (mut atlas, mut meshes) = (handle.lock(), Vec::<Mesh>::new());
    for placed in glyphs.iter().filter(is_seen) {
        let Some((slot, pixels_from_texels)) = atlas.place(context, placed, pixels_from_line)
        else {
            continue;
        };
        let texture = atlas.pages[slot.page].id();
        if meshes.last().is_none_or(|mesh| mesh.texture_id != texture) {
            meshes.push(Mesh::with_texture(texture));
        }
        let color = match placed.glyph.has_own_colors() {
            true => Color32::from_white_alpha(placed.color.alpha),
            false => color32(placed.color),
        };
        let vertex = |texel: Point| {
            let at = pixels_from_texels.apply(texel) * (1.0 / ratio);
            let uv = (texel + slot.page_from_texels) * (1.0 / f64::from(PAGE_SIDE));
            Vertex {
                pos: pos2(at.x as f32, at.y as f32),
                uv: pos2(uv.x as f32, uv.y as f32),
                color,
            }
        };
        if let Some(mesh) = meshes.last_mut() {
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend(slot.texels.corners().map(vertex));
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        }
    }
    meshes
}

/// White can be tinted to any colour. An emoji is not tinted, and a browser may have only its outline.
pub(super) fn ink_for(glyph: &dyn Glyph) -> Color {
    if glyph.has_own_colors() { Color::BLACK } else { Color::WHITE }
}

#[derive(Default)]
struct GlyphAtlas {
    pages: Vec<TextureHandle>,
    /// It holds each glyph, so that its address cannot be reused.
    slots: BTreeMap<Key, (Option<Slot>, Arc<dyn Glyph>)>,
    /// Where the next glyph goes on the last page, and the bottom of that row.
    next: [u32; 2],
    row_bottom: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    address: usize,
    /// This and `shift` count steps.
    size: u32,
    shift: u8,
    is_italic: bool,
}

#[derive(Clone, Copy)]
struct Slot {
    page: usize,
    /// From the glyph's origin, with y down.
    texels: Bounds,
    page_from_texels: Point,
}

impl Plugin for GlyphAtlas {
    fn debug_name(&self) -> &'static str {
        "glyph atlas"
    }

    /// Text that grows or shrinks leaves sizes behind that are no longer used.
    fn on_begin_pass(&mut self, _: &mut Ui) {
        const MOST_PAGES: usize = 8;
        if self.pages.len() > MOST_PAGES {
            *self = Self::default();
        }
    }
}

impl GlyphAtlas {
    /// Finds or draws a glyph. Also returns where its texels go on the screen.
    fn place(
        &mut self,
        context: &Context,
        placed: &PlacedGlyph,
        pixels_from_line: Transform,
    ) -> Option<(Slot, Transform)> {
        /// In pixels. A larger glyph is drawn at one of a few sizes, and stretched.
        const LARGEST_EXACT: f64 = 64.0;
        const LARGEST: f64 = 384.0;
        let Transform { x_axis, y_axis, .. } = pixels_from_line;
        let (wanted, origin) = (placed.size * x_axis.length(), pixels_from_line.apply(placed.at));
        let extent = placed.glyph.bounds().mapped(placed.slant()).size();
        let fitting = (f64::from(PAGE_SIDE - 8) / extent.x.max(extent.y)).floor().min(LARGEST);
        let is_exact = wanted <= LARGEST_EXACT.min(fitting);
        let size = match is_exact {
            true => (wanted / STEP).round() * STEP,
            false => ((wanted / 32.0).ceil() * 32.0).min(fitting),
        };
        if size < 1.0 {
            return None;
        }
        let is_upright = x_axis.x > 0.0 && x_axis.y.abs() < 1e-4 * x_axis.x && y_axis.y < 0.0;
        let (shift, pixels_from_texels) = if is_upright && is_exact {
            let x = (origin.x / STEP).round() * STEP;
            (x - x.floor(), Transform::shift(Point::new(x.floor(), origin.y.round())))
        } else {
            let texel = placed.size / size;
            (0.0, pixels_from_line * Transform::new(placed.at, Point::new(texel, -texel)))
        };
        let key = Key {
            address: Arc::as_ptr(&placed.glyph).addr(),
            size: (size / STEP) as u32,
            shift: (shift / STEP) as u8,
            is_italic: placed.is_italic,
        };
        if let Some((slot, _)) = self.slots.get(&key) {
            return Some(((*slot)?, pixels_from_texels));
        }
        let map = Transform::new(Point::new(shift, 0.0), Point::new(size, -size)) * placed.slant();
        let slot = self.draw(context, &*placed.glyph, map);
        self.slots.insert(key, (slot, placed.glyph.clone()));
        Some((slot?, pixels_from_texels))
    }

    /// A clear texel is left all round, so that stretching takes nothing from a neighbour.
    fn draw(&mut self, context: &Context, glyph: &dyn Glyph, map: Transform) -> Option<Slot> {
        let Bounds { min, max } = glyph.bounds().mapped(map).expanded(1.0);
        let min = Point::new(min.x.floor(), min.y.floor());
        let max = Point::new(max.x.ceil(), max.y.ceil());
        let mut pixmap = Pixmap::new((max.x - min.x) as u32, (max.y - min.y) as u32)?;
        glyph.paint(&mut pixmap, Transform::shift(min * -1.0) * map, ink_for(glyph), None);
        let size = [pixmap.width(), pixmap.height()];
        let corner = self.allocate(context, size);
        let image = ColorImage::from_rgba_premultiplied(size.map(|it| it as usize), pixmap.data());
        self.pages.last_mut()?.set_partial(
            corner.map(|it| it as usize),
            image,
            TextureOptions::LINEAR,
        );
        let page_from_texels = Point::new(corner[0].into(), corner[1].into()) - min;
        Some(Slot { page: self.pages.len() - 1, texels: Bounds { min, max }, page_from_texels })
    }

    /// Finds room on the last page, or on a new one.
    fn allocate(&mut self, context: &Context, [width, height]: [u32; 2]) -> [u32; 2] {
        if self.next[0] + width > PAGE_SIDE {
            self.next = [0, self.row_bottom];
        }
        if self.pages.is_empty() || self.next[1] + height > PAGE_SIDE {
            let blank = ColorImage::filled([PAGE_SIDE as usize; 2], Color32::TRANSPARENT);
            self.pages.push(context.load_texture("glyphs", blank, TextureOptions::LINEAR));
            (self.next, self.row_bottom) = ([0, 0], 0);
        }
        let corner = self.next;
        self.next[0] += width;
        self.row_bottom = self.row_bottom.max(corner[1] + height);
        corner
    }
}

/// Whether a mesh is a line of these words, in the stage's usual letters.
#[cfg(test)]
pub(crate) fn shows(context: &Context, mesh: &Mesh, words: &str) -> bool {
    use crate::present::typeset::{Fonts, FormattedText};
    let wanted = FormattedText::plain(words, Color::BLACK, Fonts::Machine).whole_line().glyphs;
    let handle = context.plugin_or_default::<GlyphAtlas>();
    let atlas = handle.lock();
    let is_at = |placed: &PlacedGlyph, uv: egui::Pos2| {
        let corner = Point::new(uv.x.into(), uv.y.into()) * PAGE_SIDE.into();
        atlas.slots.iter().any(|(key, (slot, _))| {
            key.address == Arc::as_ptr(&placed.glyph).addr()
                && slot.is_some_and(|slot| {
                    atlas.pages[slot.page].id() == mesh.texture_id
                        && slot.texels.corners()[0] + slot.page_from_texels == corner
                })
        })
    };
    let mut quads = wanted.iter().zip(mesh.vertices.chunks(4));
    mesh.vertices.len() == 4 * wanted.len() && quads.all(|(placed, quad)| is_at(placed, quad[0].uv))
}

#[cfg(test)]
mod tests {
    use egui::RawInput;

    use super::*;
    use crate::present::typeset::{Fonts, FormattedText};

    /// Shows a text for a frame. Returns how many glyphs and pages the atlas then has.
    fn show(context: &Context, text: &str, size: f64) -> (usize, usize) {
        let line = FormattedText::plain(text, Color::BLACK, Fonts::Machine).whole_line();
        let map = Transform::new(Point::new(0.0, 500.0), Point::new(size, -size));
        let mut output = context.run_ui(RawInput::default(), |ui| {
            assert!(!meshes(ui, &line.glyphs, map, 1.0, Rect::EVERYTHING).is_empty());
        });
        output.textures_delta.clear();
        let handle = context.plugin::<GlyphAtlas>();
        let atlas = handle.lock();
        (atlas.slots.len(), atlas.pages.len())
    }

    #[test]
    fn a_score_that_keeps_changing_draws_each_digit_only_a_few_times() {
        let context = Context::default();
        let counts = Vec::from_iter((0..300).map(|score| show(&context, &score.to_string(), 18.0)));
        // Ten digits, at four places within a pixel.
        assert!(counts.iter().all(|&(glyphs, pages)| glyphs <= 40 && pages == 1));
    }
}
