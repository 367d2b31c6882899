//! The rectangles of a layout.

use std::ops::Range;

/// A rectangle in points, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn center(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub(crate) fn square([x, y]: [f32; 2], side: f32) -> Self {
        Self { x: x - side / 2.0, y: y - side / 2.0, width: side, height: side }
    }

    /// Inset by `margin` on each side.
    pub(crate) fn shrunk(self, margin: f32) -> Self {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self { x: self.x + margin, y: self.y + margin, width, height }
    }

    /// Zero for a point inside the area.
    pub(crate) fn distance_to(self, [x, y]: [f32; 2]) -> f32 {
        let across = (self.x - x).max(x - self.right()).max(0.0);
        let down = (self.y - y).max(y - self.bottom()).max(0.0);
        (across * across + down * down).sqrt()
    }

    pub(crate) fn contains(self, point: [f32; 2]) -> bool {
        self.distance_to(point) == 0.0
    }

    /// Whether it reaches in between two heights.
    pub(crate) fn overlaps_band(self, band: &Range<f32>) -> bool {
        self.y < band.end && self.bottom() > band.start
    }

    /// The area once a gap of that height has opened at `y`: moved down, taller, or unchanged.
    pub(crate) fn around_gap(self, y: f32, height: f32) -> Self {
        if self.y >= y {
            Self { y: self.y + height, ..self }
        } else if self.bottom() > y {
            Self { height: self.height + height, ..self }
        } else {
            self
        }
    }
}
