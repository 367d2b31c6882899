//! Plane geometry with y up, and headings in degrees clockwise from up.

use std::ops::{Add, Mul, Sub};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub(crate) const ZERO: Self = Self::new(0.0, 0.0);

    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// One unit in the direction of a heading.
    #[inline(always)]
    pub(crate) fn toward(heading_degrees: f64) -> Self {
        let (x, y) = sin_cos_degrees(heading_degrees);
        Self { x, y }
    }

    pub(crate) fn length(self) -> f64 {
        libm::hypot(self.x, self.y)
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle, from its bottom left to its top right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub(crate) fn around([first, rest @ ..]: [Point; 4]) -> Self {
        rest.into_iter().fold(Self { min: first, max: first }, |Self { min, max }, point| Self {
            min: Point::new(min.x.min(point.x), min.y.min(point.y)),
            max: Point::new(max.x.max(point.x), max.y.max(point.y)),
        })
    }

    pub(crate) fn of_size(size: Point) -> Self {
        Self { min: Point::ZERO, max: size }
    }

    pub(crate) fn centered(center: Point, size: Point) -> Self {
        Self { min: center - size * 0.5, max: center + size * 0.5 }
    }

    /// `None` where there are no points.
    pub(crate) fn enclosing(points: &[Point]) -> Option<Self> {
        let first = Self { min: *points.first()?, max: points[0] };
        Some(
            points
                .iter()
                .fold(first, |bounds, &point| Self::around([bounds.min, bounds.max, point, point])),
        )
    }

    pub(crate) fn nearest_to(self, point: Point) -> Point {
        let Self { min, max } = self;
        Point::new(point.x.min(max.x).max(min.x), point.y.min(max.y).max(min.y))
    }

    /// Grown on every side; a negative margin shrinks it.
    pub(crate) fn expanded(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The bounding box of the transformed corners.
    pub(crate) fn mapped(self, map: Transform) -> Self {
        Self::around(self.corners().map(|corner| map.apply(corner)))
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [Point::new(min.x, max.y), max, Point::new(max.x, min.y), min]
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn center(self) -> Point {
        self.min + self.size() * 0.5
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }
}

/// An affine map. Variables are named `outer_from_inner`, so that chains read right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    pub x_axis: Point,
    pub y_axis: Point,
    pub origin: Point,
}

impl Transform {
    pub(crate) const IDENTITY: Self = Self::new(Point::ZERO, Point::new(1.0, 1.0));

    /// Scales each axis, then moves.
    pub(crate) const fn new(origin: Point, scale: Point) -> Self {
        Self { x_axis: Point::new(scale.x, 0.0), y_axis: Point::new(0.0, scale.y), origin }
    }

    pub(crate) const fn shift(origin: Point) -> Self {
        Self { origin, ..Self::IDENTITY }
    }

    /// Scales each axis, turns clockwise, then moves.
    #[inline]
    pub(crate) fn turned(origin: Point, degrees: f64, scale: Point) -> Self {
        let (sin, cos) = sin_cos_degrees(degrees);
        let (x_axis, y_axis) = (Point::new(cos, -sin) * scale.x, Point::new(sin, cos) * scale.y);
        Self { x_axis, y_axis, origin }
    }

    pub(crate) fn apply(self, point: Point) -> Point {
        self.origin + self.direction(point)
    }

    pub(crate) fn direction(self, vector: Point) -> Point {
        self.x_axis * vector.x + self.y_axis * vector.y
    }

    /// `None` if the transform is singular.
    pub(crate) fn inverse(self) -> Option<Self> {
        let (x, y) = (self.x_axis, self.y_axis);
        let determinant = x.x * y.y - x.y * y.x;
        let x_axis = Point::new(y.y / determinant, -x.y / determinant);
        let y_axis = Point::new(-y.x / determinant, x.x / determinant);
        let origin = (x_axis * self.origin.x + y_axis * self.origin.y) * -1.0;
        origin.is_finite().then_some(Self { x_axis, y_axis, origin })
    }
}

impl Mul for Transform {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self {
            x_axis: self.direction(inner.x_axis),
            y_axis: self.direction(inner.y_axis),
            origin: self.apply(inner.origin),
        }
    }
}

/// The same direction, in (-180, 180].
#[inline(always)]
pub(crate) fn normalize_heading(degrees: f64) -> f64 {
    let within_a_turn = if degrees.abs() < 360.0 { degrees } else { libm::fmod(degrees, 360.0) };
    if within_a_turn > 180.0 {
        within_a_turn - 360.0
    } else if within_a_turn <= -180.0 {
        within_a_turn + 360.0
    } else {
        // Adding zero turns -0 into 0.
        within_a_turn + 0.0
    }
}

/// Sine and cosine, exact at multiples of 90 degrees and the same on every machine.
#[inline(always)]
pub(crate) fn sin_cos_degrees(degrees: f64) -> (f64, f64) {
    // Most headings are whole degrees.
    static FROM_MINUS_180: LazyLock<[(f64, f64); 361]> =
        LazyLock::new(|| std::array::from_fn(|index| compute_sin_cos(index as f64 - 180.0)));
    let index = super::number::to_u32_if_whole(degrees + 180.0);
    match FROM_MINUS_180.get(index as usize) {
        Some(&known) if f64::from(index) - 180.0 == degrees => known,
        _ => compute_sin_cos(degrees),
    }
}

#[inline(never)]
fn compute_sin_cos(degrees: f64) -> (f64, f64) {
    let degrees = normalize_heading(degrees);
    let quarters = ((degrees + 225.0) / 90.0) as i32 - 2;
    let (sin, cos) = libm::sincos((degrees - f64::from(quarters) * 90.0).to_radians());
    match quarters {
        0 => (sin, cos),
        1 => (cos, 0.0 - sin),
        -1 => (-cos, sin),
        _ => (0.0 - sin, -cos),
    }
}

/// The heading of a vector; 0 for no vector at all.
pub(crate) fn bearing_degrees(vector: Point) -> f64 {
    if vector == Point::ZERO {
        0.0
    } else {
        normalize_heading(libm::atan2(vector.x, vector.y).to_degrees())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quarter_turns_are_exact() {
        for (heading, x, y) in [(0, 0, 1), (90, 1, 0), (180, 0, -1), (-90, -1, 0), (810, 1, 0)] {
            assert_eq!(Point::toward(heading.into()), Point::new(x.into(), y.into()));
        }
    }

    #[test]
    fn a_bearing_undoes_a_heading() {
        for heading in (-179..=180).map(f64::from) {
            assert!((bearing_degrees(Point::toward(heading)) - heading).abs() < 1e-12, "{heading}");
        }
    }

    #[test]
    fn an_inverse_maps_back() {
        let map = Transform::turned(Point::new(3.0, -4.0), 30.0, Point::new(2.0, -5.0));
        let back = map.inverse().unwrap().apply(map.apply(Point::new(7.0, 1.0)));
        assert!((back - Point::new(7.0, 1.0)).length() < 1e-12);
        assert_eq!(Transform::new(Point::ZERO, Point::new(0.0, 1.0)).inverse(), None);
    }
}
