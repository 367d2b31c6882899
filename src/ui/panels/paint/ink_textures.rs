//! Drawing the painting in progress.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Mesh, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions,
    pos2,
};

use crate::base::{Bounds, CHUNK_SIDE, Chunk, ChunkedBitmap, Point, Transform};
use crate::ui::kit::tokens::color32;
use crate::ui::panels::stage::screen_point;

/// A painting's ink on the GPU, with a texture for each chunk, so that a stroke uploads only
/// the chunks that it changed.
#[derive(Default)]
pub(super) struct InkTextures {
    chunks: BTreeMap<[u32; 2], (Arc<Chunk>, TextureHandle)>,
}

/// Zoomed in, each texel is a sharp square.
const OPTIONS: TextureOptions =
    TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
const SIDE: usize = CHUNK_SIDE as usize;

impl InkTextures {
    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        ink: &ChunkedBitmap,
        screen_from_canvas: Transform,
    ) {
        let mut cached = std::mem::take(&mut self.chunks);
        for (corner, chunk) in ink.chunks() {
            let image = || ColorImage::new([SIDE; 2], chunk.iter().copied().map(color32).collect());
            let texture = match cached.remove(&corner) {
                Some((old, texture)) if Arc::ptr_eq(&old, chunk) || old == *chunk => texture,
                Some((_, mut texture)) => {
                    texture.set(image(), OPTIONS);
                    texture
                }
                None => painter.ctx().load_texture("painting", image(), OPTIONS),
            };
            let min = Point::new(corner[0].into(), corner[1].into());
            let max = min + Point::new(1.0, 1.0) * CHUNK_SIDE.into();
            let corners = on_screen(Bounds { min, max }, screen_from_canvas);
            if Rect::from_points(&corners).intersects(painter.clip_rect()) {
                // A chunk has its bottom row first.
                let places = [pos2(0.0, 1.0), pos2(1.0, 1.0), pos2(1.0, 0.0), Pos2::ZERO];
                let vertex = |(pos, uv)| Vertex { pos, uv, color: Color32::WHITE };
                painter.add(Mesh {
                    indices: vec![0, 1, 2, 0, 2, 3],
                    vertices: corners.into_iter().zip(places).map(vertex).collect(),
                    texture_id: texture.id(),
                });
            }
            self.chunks.insert(corner, (chunk.clone(), texture));
        }
    }
}

/// The screen positions of the corners of `bounds`, clockwise from the top left.
pub(super) fn on_screen(bounds: Bounds, screen_from_inner: Transform) -> [Pos2; 4] {
    bounds.corners().map(|corner| screen_point(screen_from_inner.apply(corner)))
}
