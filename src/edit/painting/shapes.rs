//! Lines, rectangles and ellipses with hard edges. Points are on the canvas.

use super::canvas::Canvas;
use crate::base::{Bounds, Color, Point};

/// The tip of a brush: a whole number of texels each way, and round as the stage shows it.
#[derive(Clone, Copy)]
pub(super) struct Nib {
    radius: Point,
}

impl Nib {
    const FINEST: Self = Self { radius: Point::new(0.5, 0.5) };

    /// `width` and `texel` are in stage pixels.
    pub(super) fn new(width: f64, texel: Point) -> Self {
        let radius = |side: f64| (width / side).round().max(1.0) / 2.0;
        Self { radius: Point::new(radius(texel.x), radius(texel.y)) }
    }

    pub(super) fn line(self, canvas: &mut Canvas, from: Point, to: Point, color: Color) {
        self.sweep(canvas, self.snapped(from), self.snapped(to), color);
    }

    pub(super) fn rectangle(self, canvas: &mut Canvas, from: Point, to: Point, color: Color) {
        let corners = self.bounds(from, to).corners();
        for (index, &start) in corners.iter().enumerate() {
            let end = corners[(index + 1) % corners.len()];
            paint_block(canvas, Bounds::around([start, start, end, end]), self.radius, color);
        }
    }

    pub(super) fn ellipse(self, canvas: &mut Canvas, from: Point, to: Point, color: Color) {
        // Enough for the largest canvas to show no corners.
        const SIDES: u16 = 180;
        let bounds = self.bounds(from, to);
        let (center, reach) = (bounds.center(), bounds.size() * 0.5);
        let corner = |index: u16| {
            let way = Point::toward(360.0 * f64::from(index) / f64::from(SIDES));
            center + Point::new(way.x * reach.x, way.y * reach.y)
        };
        for index in 0..SIDES {
            self.sweep(canvas, corner(index), corner(index + 1), color);
        }
    }

    fn bounds(self, from: Point, to: Point) -> Bounds {
        Bounds::around([from, from, to, to].map(|corner| self.snapped(corner)))
    }

    /// The nearest point at which the nib's edges lie between texels, so that every dot is the
    /// same.
    fn snapped(self, point: Point) -> Point {
        let snap = |n: f64, radius: f64| (n - radius + 0.5).floor() + radius;
        Point::new(snap(point.x, self.radius.x), snap(point.y, self.radius.y))
    }

    /// Paints all that the nib passes over, however far apart the two points are.
    fn sweep(self, canvas: &mut Canvas, from: Point, to: Point, color: Color) {
        // Without this margin, rounding could break the finest line where it passes midway between
        // two texels.
        let radius = self.radius + Point::new(1e-6, 1e-6);
        let heights = [from.y.min(to.y) - radius.y, from.y.max(to.y) + radius.y];
        // Measured in radii, the shape is two unit discs and their two common tangents.
        let [from, to] = [from, to].map(|end| Point::new(end.x / radius.x, end.y / radius.y));
        let step = to - from;
        let aside = Point::new(-step.y, step.x) * (1.0 / step.length());
        canvas.paint_rows(heights, color, |y| {
            let y = y / radius.y;
            let disc = |center: Point| {
                let half = half_chord(y - center.y)?;
                Some([center.x - half, center.x + half])
            };
            let edge = |start: Point| {
                let along = (y - start.y) / step.y;
                (0.0..=1.0).contains(&along).then_some([start.x + step.x * along; 2])
            };
            let parts = [disc(from), disc(to), edge(from + aside), edge(from - aside)];
            let ends = parts.into_iter().flatten().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
            ends.map(|ends| ends.map(|x| x * radius.x))
        });
    }
}

pub(super) fn filled_rectangle(canvas: &mut Canvas, from: Point, to: Point, color: Color) {
    paint_block(canvas, Nib::FINEST.bounds(from, to), Nib::FINEST.radius, color);
}

pub(super) fn filled_ellipse(canvas: &mut Canvas, from: Point, to: Point, color: Color) {
    let bounds = Nib::FINEST.bounds(from, to);
    let (center, reach) = (bounds.center(), bounds.size() * 0.5 + Nib::FINEST.radius);
    canvas.paint_rows([center.y - reach.y, center.y + reach.y], color, |y| {
        let half = half_chord((y - center.y) / reach.y)? * reach.x;
        Some([center.x - half, center.x + half])
    });
}

fn paint_block(canvas: &mut Canvas, bounds: Bounds, margin: Point, color: Color) {
    let (min, max) = (bounds.min - margin, bounds.max + margin);
    canvas.paint_rows([min.y, max.y], color, |_| Some([min.x, max.x]));
}

/// Half the width of the unit disc, at a height above its centre.
fn half_chord(height: f64) -> Option<f64> {
    (height.abs() <= 1.0).then(|| (1.0 - height * height).sqrt())
}
