//! A polygon's corners.

use std::ops::Deref;
use std::sync::Arc;

use crate::base::{Bounds, Point};

/// A polygon's corners, from its rotation centre, before any turning or stretching. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Vertices(Option<Arc<(Vec<Point>, Bounds)>>);

impl Vertices {
    const PIXEL: Point = Point::new(1.0, 1.0);

    pub(crate) fn new(points: Vec<Point>) -> Self {
        Self(Bounds::enclosing(&points).map(|tight| {
            let pixel = Bounds::centered(tight.center(), Self::PIXEL);
            Arc::new((points, Bounds::around([tight.min, tight.max, pixel.min, pixel.max])))
        }))
    }

    pub(super) fn triangle() -> Self {
        Self::new(vec![Point::new(-20.0, -20.0), Point::new(0.0, 20.0), Point::new(20.0, -20.0)])
    }

    /// At least a pixel each way, so that a straight line has a size to be stretched from.
    pub(crate) fn bounds(&self) -> Bounds {
        self.0.as_ref().map_or(Bounds::centered(Point::ZERO, Self::PIXEL), |shape| shape.1)
    }
}

impl Deref for Vertices {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        self.0.as_ref().map_or(&[], |shape| &shape.0)
    }
}
