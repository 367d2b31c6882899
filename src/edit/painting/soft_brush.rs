//! A brush whose paint fades toward its edge. Points are on the canvas.

use super::canvas::Canvas;
use crate::base::{Bounds, ChunkedBitmap, Color, Point};

/// The share of the radius in which the paint is solid, so that sensing finds its exact colour.
const CORE: f64 = 0.25;

pub(super) struct SoftStroke {
    color: Color,
    /// In texels.
    radius: Point,
    /// The stroke alone. Each texel keeps its strongest paint, so a slow stroke is no darker.
    paint: ChunkedBitmap,
}

impl SoftStroke {
    /// `width` and `texel` are in stage pixels.
    pub(super) fn new(color: Color, width: f64, texel: Point) -> Self {
        let radius = |side: f64| (width / side / 2.0).max(1.0);
        let radius = Point::new(radius(texel.x), radius(texel.y));
        Self { color, radius, paint: ChunkedBitmap::default() }
    }

    /// `before` is the ink from before the stroke.
    pub(super) fn line(&mut self, canvas: &mut Canvas, before: &ChunkedBitmap, ends: [Point; 2]) {
        let [from, to] = ends;
        let Bounds { min, max } = Bounds::around([from, from, to, to]);
        let patch = canvas.patch(Bounds { min: min - self.radius, max: max + self.radius });
        let radius = self.radius;
        let in_radii = |point: Point| Point::new(point.x / radius.x, point.y / radius.y);
        let (step, dot) = (in_radii(to - from), |a: Point, b: Point| a.x * b.x + a.y * b.y);
        let length_squared = dot(step, step).max(f64::MIN_POSITIVE);
        for (x, y) in patch.rows.flat_map(|y| patch.columns.clone().map(move |x| (x, y))) {
            let offset = in_radii(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - from);
            let aside = offset - step * (dot(offset, step) / length_squared).clamp(0.0, 1.0);
            let alpha = alpha_at(dot(aside, aside).sqrt());
            if alpha > 0 && alpha > self.paint.get(x, y).alpha {
                let color = Color { alpha, ..self.color };
                self.paint.replace(x..x + 1, y, color);
                canvas.ink.replace(x..x + 1, y, color.over(before.get(x, y)));
            }
        }
    }
}

/// A smoothstep from the core to the edge. `distance` is in radii.
fn alpha_at(distance: f64) -> u8 {
    let depth = ((1.0 - distance) / (1.0 - CORE)).clamp(0.0, 1.0);
    Color::channel(100.0 * depth * depth * (3.0 - 2.0 * depth))
}
