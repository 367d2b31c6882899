//! Cuts what has been painted to a convex outline. egui itself clips only to upright boxes.

use egui::epaint::{ClippedPrimitive, ClippedShape, Primitive, Vertex};
use egui::layers::{PaintList, ShapeIdx};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape};

/// A clip that has begun.
pub(super) struct ScreenClip {
    /// Convex, and either way round.
    outline: Vec<Pos2>,
    /// The first shape that it applies to.
    first: ShapeIdx,
}

impl ScreenClip {
    pub(super) fn begin(painter: &Painter, outline: Vec<Pos2>) -> Self {
        Self { outline, first: with_shapes(painter, |shapes| shapes.next_idx()) }
    }

    /// Clips all that has been painted since it began.
    pub(super) fn end(self, painter: &Painter) {
        let bounds = Rect::from_points(&self.outline);
        let is_corner = |point: &Pos2| {
            [bounds.min.x, bounds.max.x].contains(&point.x)
                && [bounds.min.y, bounds.max.y].contains(&point.y)
        };
        let is_upright_box = self.outline.iter().all(is_corner);
        let mut taken = Vec::new();
        with_shapes(painter, |shapes| {
            for index in self.first.0..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |clipped| {
                    clipped.clip_rect = clipped.clip_rect.intersect(bounds);
                    if !is_upright_box {
                        let nothing = ClippedShape::new(Rect::NOTHING, Shape::Noop);
                        taken.push(std::mem::replace(clipped, nothing));
                    }
                });
            }
        });
        if taken.is_empty() {
            return;
        }
        for ClippedPrimitive { clip_rect, primitive } in
            painter.ctx().tessellate(taken, painter.pixels_per_point())
        {
            if let Primitive::Mesh(mesh) = primitive {
                let mesh = cut(mesh, &self.outline);
                with_shapes(painter, |shapes| shapes.add(clip_rect, mesh.into()));
            }
        }
    }
}

fn with_shapes<T>(painter: &Painter, work: impl FnOnce(&mut PaintList) -> T) -> T {
    painter.ctx().graphics_mut(|graphics| work(graphics.entry(painter.layer_id())))
}

/// The part of a mesh that is within a convex outline, by the Sutherland-Hodgman algorithm.
fn cut(mut mesh: Mesh, outline: &[Pos2]) -> Mesh {
    let sides = || outline.iter().copied().zip(outline.iter().copied().cycle().skip(1));
    let beside = |(from, to): (Pos2, Pos2), point: Pos2| (to - from).rot90().dot(point - from);
    let inward = sides().map(|side| beside(side, outline[0])).sum::<f32>().signum();
    let depth = |side, vertex: &Vertex| inward * beside(side, vertex.pos);
    let is_inside: Vec<_> =
        mesh.vertices.iter().map(|vertex| sides().all(|side| depth(side, vertex) >= 0.0)).collect();

    let (mut corners, mut kept) = (Vec::new(), Vec::new());
    for triangle in std::mem::take(&mut mesh.indices).as_chunks::<3>().0 {
        if triangle.iter().all(|&index| is_inside[index as usize]) {
            mesh.indices.extend(triangle);
            continue;
        }
        corners.clear();
        corners.extend(triangle.map(|index| mesh.vertices[index as usize]));
        for side in sides() {
            kept.clear();
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (here, there) = (depth(side, from), depth(side, to));
                kept.extend((here >= 0.0).then_some(*from));
                if (here >= 0.0) != (there >= 0.0) {
                    kept.push(between(from, to, here / (here - there)));
                }
            }
            std::mem::swap(&mut corners, &mut kept);
        }
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend(&corners);
        for last in 2..corners.len() as u32 {
            mesh.add_triangle(first, first + last - 1, first + last);
        }
    }
    mesh
}

fn between(from: &Vertex, to: &Vertex, fraction: f32) -> Vertex {
    Vertex {
        pos: from.pos.lerp(to.pos, fraction),
        uv: from.uv.lerp(to.uv, fraction),
        color: Color32::lerp_to_gamma(&from.color, to.color, fraction),
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_square_is_cut_to_the_part_of_a_diamond_that_it_holds() {
        let mut square = Mesh::default();
        let unit = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        square.add_rect_with_uv(unit * 10.0, unit, Color32::WHITE);
        let mut diamond = [pos2(4.0, 0.0), pos2(0.0, 4.0), pos2(-4.0, 0.0), pos2(0.0, -4.0)];
        for _ in 0..2 {
            let mesh = cut(square.clone(), &diamond);
            let mut area = 0.0;
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize]);
                area += (b.pos - a.pos).rot90().dot(c.pos - a.pos).abs() / 2.0;
                assert!([a, b, c].iter().all(|it| (it.uv * 10.0).distance(it.pos) < 1e-4));
            }
            assert!((area - 8.0).abs() < 1e-4, "{area}");
            diamond.reverse();
        }
    }
}
