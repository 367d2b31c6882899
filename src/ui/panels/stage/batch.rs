//! Many sprites in one mesh, so that a crowd is one draw call.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, TextureId, Vec2, vec2};

use crate::base::{Point, Transform};

/// The mesh that is being filled. Its buffers are reused from frame to frame.
#[derive(Default)]
pub(super) struct Batch {
    mesh: Mesh,
    /// Large meshes shared with egui, which can be reused once egui has dropped them.
    shared: Vec<Arc<Mesh>>,
}

/// A parallelogram on the screen.
#[derive(Clone, Copy)]
pub(super) struct Quad {
    pub center: Pos2,
    /// From the centre to the middle of the right side, and to that of the top.
    pub right: Vec2,
    pub up: Vec2,
}

impl Quad {
    /// `None` if the quad is too large or too far away for `f32` coordinates.
    #[inline]
    pub(super) fn of(screen_from_unit: Transform) -> Option<Self> {
        const FARTHEST: f32 = 1e5;
        let narrow = |point: Point| vec2(point.x as f32, point.y as f32);
        let (right, up) =
            (narrow(screen_from_unit.x_axis) * 0.5, narrow(screen_from_unit.y_axis) * 0.5);
        let center = narrow(screen_from_unit.origin) + right + up;
        let reach = center.abs() + right.abs() + up.abs();
        (reach.x + reach.y < FARTHEST).then_some(Self { center: center.to_pos2(), right, up })
    }

    #[inline]
    pub(super) fn intersects(self, rect: Rect) -> bool {
        rect.expand2(self.right.abs() + self.up.abs()).contains(self.center)
    }

    #[inline]
    pub(super) fn scaled(self, by: Vec2) -> Self {
        Self { right: self.right * by.x, up: self.up * by.y, ..self }
    }

    /// Clockwise from the top left.
    #[inline]
    fn vertices(self, uv: Rect, color: Color32) -> [Vertex; 4] {
        let (top, bottom) = (self.center + self.up, self.center - self.up);
        [
            Vertex { pos: top - self.right, uv: uv.left_top(), color },
            Vertex { pos: top + self.right, uv: uv.right_top(), color },
            Vertex { pos: bottom + self.right, uv: uv.right_bottom(), color },
            Vertex { pos: bottom - self.right, uv: uv.left_bottom(), color },
        ]
    }
}

impl Batch {
    /// Flushes the mesh, and starts a new one with `texture`.
    pub(super) fn begin(&mut self, painter: &Painter, texture: TextureId) {
        self.flush(painter);
        if self.mesh.vertices.capacity() == 0
            && let Some(index) = self.shared.iter().position(|mesh| Arc::strong_count(mesh) == 1)
        {
            self.mesh = Arc::unwrap_or_clone(self.shared.swap_remove(index));
            self.empty();
        }
        self.mesh.texture_id = texture;
    }

    #[inline]
    pub(super) fn add(&mut self, quad: Quad, uv: Rect, color: Color32) {
        let first = self.mesh.vertices.len() as u32;
        self.mesh.vertices.extend_from_slice(&quad.vertices(uv, color));
        let indices = [first, first + 1, first + 2, first, first + 2, first + 3];
        self.mesh.indices.extend_from_slice(&indices);
    }

    /// Fills `inner` with one texel, and fades from there to nothing at `outer`.
    pub(super) fn add_feathered(&mut self, [inner, outer]: [Quad; 2], texel: Pos2, color: Color32) {
        let (first, uv) = (self.mesh.vertices.len() as u32, Rect::from_pos(texel));
        self.add(inner, uv, color);
        self.mesh.vertices.extend(outer.vertices(uv, Color32::TRANSPARENT));
        for [from, to] in [[0, 1], [1, 2], [2, 3], [3, 0]] {
            self.mesh
                .indices
                .extend([from, to, to + 4, from, to + 4, from + 4].map(|index| first + index));
        }
    }

    pub(super) fn flush(&mut self, painter: &Painter) {
        /// Below this, a copy costs less than keeping track of the memory.
        const FEWEST_SHARED_VERTICES: usize = 20_000;
        if self.mesh.vertices.len() >= FEWEST_SHARED_VERTICES {
            let mesh = Arc::new(std::mem::take(&mut self.mesh));
            painter.add(Shape::Mesh(mesh.clone()));
            self.shared.push(mesh);
        } else if !self.mesh.is_empty() {
            painter.add(self.mesh.clone());
            self.empty();
        }
    }

    /// Frees the meshes that egui has dropped and that were not reused.
    pub(super) fn evict_unused(&mut self) {
        self.shared.retain(|mesh| Arc::strong_count(mesh) > 1);
    }

    fn empty(&mut self) {
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
    }
}
