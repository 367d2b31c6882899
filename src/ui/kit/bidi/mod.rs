//! Arabic and Hebrew in egui, which lays all text out from left to right.
//!
//! egui is given a blank of about the right width for each such letter, so it wraps, truncates and
//! edits in the order of reading. As a frame ends, each row that has any is put in the order in
//! which it is seen, and its blanks are replaced by shaped glyphs.

mod field;
mod row;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::epaint::TextShape;
use egui::epaint::text::FontPriority;
use egui::{
    Color32, ColorImage, Context, FullOutput, GlyphBitmap, GlyphRasterizer, Plugin,
    RasterizedGlyph, Rect, Shape, Vec2,
};
pub(crate) use field::show_field;
use row::VisualRow;

use super::glyph_atlas;
use crate::base::{Color, Point, Transform};
use crate::present::typeset::{Fonts, FormattedText, has_right_to_left, is_right_to_left};

pub(super) fn install(context: &Context) {
    let blanks = GlyphRasterizer::new("right to left", |request| {
        request.cluster.starts_with(is_right_to_left).then(|| RasterizedGlyph {
            bitmap: GlyphBitmap {
                image: ColorImage::filled([1, 1], Color32::TRANSPARENT),
                offset_px: Vec2::ZERO,
                is_color: false,
            },
            advance_px: usual_width(request.cluster) as f32 * request.font_size_px,
        })
    });
    context.add_glyph_rasterizer(GlyphRasterizer { priority: FontPriority::Highest, ..blanks });
    context.add_plugin(Reordering);
}

/// An Arabic letter is narrow inside a word and wide at its end, so this is its mean in a short one.
fn usual_width(letter: &str) -> f64 {
    const LETTERS: usize = 3;
    let word = letter.repeat(LETTERS);
    FormattedText::plain(&word, Color::BLACK, Fonts::Machine).whole_width() / LETTERS as f64
}

struct Reordering;

impl Plugin for Reordering {
    fn debug_name(&self) -> &'static str {
        "right-to-left text"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            reorder(context, &mut clipped.shape, output.pixels_per_point, clipped.clip_rect);
        }
        // New glyphs have missed this frame's changes to textures.
        output.textures_delta.append(context.tex_manager().write().take_delta());
    }
}

fn reorder(context: &Context, shape: &mut Shape, pixels_per_point: f32, clip: Rect) {
    match shape {
        Shape::Vec(shapes) => {
            shapes.iter_mut().for_each(|shape| reorder(context, shape, pixels_per_point, clip));
        }
        Shape::Text(text) if has_right_to_left(text.galley.text()) => {
            let (mut galley, mut meshes) = ((*text.galley).clone(), Vec::new());
            for (placed, visual) in
                galley.rows.iter_mut().zip(VisualRow::all(&text.galley, ink(text)))
            {
                let Some(visual) = visual else { continue };
                visual.move_vertices(Arc::make_mut(&mut placed.row));
                galley.mesh_bounds |= placed.visuals.mesh_bounds.translate(placed.pos.to_vec2());
                let baseline = placed.pos.to_vec2() + Vec2::Y * visual.baseline;
                let [origin, baseline] =
                    [text.pos.to_vec2(), baseline].map(|at| Point::new(at.x.into(), at.y.into()));
                let along = Vec2::angled(text.angle);
                let (cos, sin) = (f64::from(along.x), f64::from(along.y));
                let turned = Transform {
                    x_axis: Point::new(cos, sin),
                    y_axis: Point::new(-sin, cos),
                    origin,
                };
                let map = turned * Transform::new(baseline, Point::new(1.0, -1.0));
                meshes.extend(glyph_atlas::meshes(
                    context,
                    &visual.glyphs,
                    map,
                    pixels_per_point,
                    clip,
                ));
            }
            let rest = Shape::Text(TextShape { galley: galley.into(), ..text.clone() });
            *shape =
                Shape::Vec([rest].into_iter().chain(meshes.into_iter().map(Shape::mesh)).collect());
        }
        _ => {}
    }
}

/// The colour that egui would give a vertex of the text.
fn ink(text: &TextShape) -> impl Fn(Color32) -> Color32 {
    |own| {
        let own = if own == Color32::PLACEHOLDER { text.fallback_color } else { own };
        text.override_text_color.unwrap_or(own).gamma_multiply(text.opacity_factor)
    }
}
