//! The shapes that paint can fill.

use crate::base::{Bounds, Point};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Region {
    Interior(RoundedRect),
    /// A border: what is within `width` of the edge, on the inside.
    Border {
        of: RoundedRect,
        width: f64,
    },
    /// Filled by the even-odd rule.
    Polygon(Vec<Point>),
    /// With round ends and corners.
    Line {
        path: Vec<Point>,
        width: f64,
    },
}

/// A box whose corners are quarters of an ellipse. With the largest radii it is that ellipse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundedRect {
    pub bounds: Bounds,
    pub radii: Point,
}

impl Region {
    pub(crate) fn bounds(&self) -> Option<Bounds> {
        match self {
            Self::Interior(shape) | Self::Border { of: shape, .. } => Some(shape.bounds),
            Self::Polygon(corners) => Bounds::enclosing(corners),
            Self::Line { path, width } => Some(Bounds::enclosing(path)?.expanded(width / 2.0)),
        }
    }

    #[inline]
    pub(crate) fn contains(&self, point: Point) -> bool {
        match self {
            Self::Interior(shape) => shape.contains(point),
            Self::Border { of, width } => of.contains(point) && !of.inset(*width).contains(point),
            Self::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                edges.filter(|(from, to)| passes_right_of(**from, **to, point)).count() % 2 == 1
            }
            Self::Line { path, width } => {
                path.array_windows().any(|&[from, to]| is_near(from, to, point, width / 2.0))
            }
        }
    }

    /// The cost of `contains`, relative to that for a box.
    pub(in crate::scene) fn cost(&self) -> u64 {
        match self {
            Self::Polygon(points) | Self::Line { path: points, .. } => 1 + points.len() as u64 / 2,
            _ => 1,
        }
    }
}

fn passes_right_of(from: Point, to: Point, point: Point) -> bool {
    (from.y > point.y) != (to.y > point.y)
        && from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x) > point.x
}

fn is_near(from: Point, to: Point, point: Point, radius: f64) -> bool {
    let dot = |a: Point, b: Point| a.x * b.x + a.y * b.y;
    let (step, offset) = (to - from, point - from);
    let along = if step == Point::ZERO { 0.0 } else { dot(offset, step) / dot(step, step) };
    let away = offset - step * along.clamp(0.0, 1.0);
    dot(away, away) <= radius * radius
}

impl RoundedRect {
    pub(crate) fn new(bounds: Bounds, radius: f64) -> Self {
        let radius = radius.min(bounds.size().x / 2.0).min(bounds.size().y / 2.0);
        Self { bounds, radii: Point::new(radius, radius) }
    }

    pub(crate) fn ellipse(bounds: Bounds) -> Self {
        Self { bounds, radii: bounds.size() * 0.5 }
    }

    pub(crate) fn disc(center: Point, radius: f64) -> Self {
        Self::ellipse(Bounds::centered(center, Point::new(radius, radius) * 2.0))
    }

    /// Smaller on every side, down to nothing.
    pub(crate) fn inset(self, by: f64) -> Self {
        let by = by.min(self.bounds.size().x / 2.0).min(self.bounds.size().y / 2.0);
        let radii = Point::new((self.radii.x - by).max(0.0), (self.radii.y - by).max(0.0));
        Self { bounds: self.bounds.expanded(-by), radii }
    }

    pub(crate) fn has_corners(self) -> bool {
        self.radii.x <= 0.0 || self.radii.y <= 0.0
    }

    #[inline]
    pub(in crate::scene) fn contains(self, point: Point) -> bool {
        let Self { bounds: Bounds { min, max }, radii } = self;
        let into_corner = |at: f64, low: f64, high: f64, radius: f64| {
            (radius - (at - low).min(high - at)).max(0.0) / radius
        };
        self.bounds.contains(point)
            && (self.has_corners() || {
                let x = into_corner(point.x, min.x, max.x, radii.x);
                let y = into_corner(point.y, min.y, max.y, radii.y);
                x * x + y * y <= 1.0
            })
    }

    /// The edge as a clockwise polygon, with `steps` segments for each round corner.
    pub(crate) fn outline(self, steps: u32) -> Vec<Point> {
        if self.has_corners() {
            return self.bounds.corners().into();
        }
        let centers =
            Bounds { min: self.bounds.min + self.radii, max: self.bounds.max - self.radii };
        let arc = |(quarter, center): (u32, Point)| {
            (0..=steps).map(move |step| {
                let turned = f64::from(quarter) + f64::from(step) / f64::from(steps);
                let way = Point::toward(90.0 * (turned - 1.0));
                center + Point::new(way.x * self.radii.x, way.y * self.radii.y)
            })
        };
        let mut points: Vec<_> = (0..).zip(centers.corners()).flat_map(arc).collect();
        // Where a side has no straight part, two arcs meet in one point.
        let is_same = |a: Point, b: Point| (a - b).length() < 1e-6;
        points.dedup_by(|a, b| is_same(*a, *b));
        let first = points[0];
        points.pop_if(|last| is_same(*last, first));
        points
    }
}
