//! Rectangles of pixels, which are read up to 64 at a time.

use crate::base::{Bounds, Point, Transform};
use crate::model::{PlayerId, World};
use crate::scene::placement::field_bounds;

/// A sample is taken this far right of and above its pixel's centre. An edge that passes through
/// the centre then falls the same way however it was rounded, and a shape 3 wide covers 3 pixels.
const NUDGE: f64 = 0.5 + 1e-7;

/// A column and a row, from the bottom left of a playfield.
pub(super) type Pixel = [i64; 2];

pub(super) fn sample_point([column, row]: Pixel) -> Point {
    Point::new(column as f64 + NUDGE, row as f64 + NUDGE)
}

/// From stage space to the pixels of the stage.
#[inline]
pub(super) fn pixels_from_stage(world: &World) -> Transform {
    Transform::shift(field_bounds(world, world.root()).min * -1.0)
}

/// A rectangle of pixels. `right` and `top` are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PixelRect {
    pub left: i64,
    pub bottom: i64,
    pub right: i64,
    pub top: i64,
}

/// A subset of 64 consecutive pixels in a row. The lowest bit is the pixel at `start`.
#[derive(Clone, Copy)]
pub(super) struct PixelRun {
    pub start: Pixel,
    pub bits: u64,
}

impl PixelRect {
    /// Beyond this, floats cannot tell one pixel from the next.
    const FARTHEST: f64 = 1e15;

    /// The pixels whose samples are within a box.
    #[inline]
    pub(super) fn within(Bounds { min, max }: Bounds) -> Self {
        let first_from = |edge: f64| {
            let shifted = (edge - NUDGE).clamp(-Self::FARTHEST, Self::FARTHEST);
            // `ceil` is a call on plain x86-64.
            shifted as i64 + i64::from((shifted as i64 as f64) < shifted)
        };
        let [left, bottom, right, top] = [min.x, min.y, max.x, max.y].map(first_from);
        Self { left, bottom, right, top }
    }

    pub(super) fn of_playfield(world: &World, playfield: PlayerId) -> Self {
        Self::within(Bounds::of_size(field_bounds(world, playfield).size()))
    }

    /// The one pixel that a point is in.
    pub(super) fn at(point: Point) -> Self {
        let corner = Point::new(point.x.floor(), point.y.floor());
        Self::within(Bounds { min: corner, max: corner + Point::new(1.0, 1.0) })
    }

    pub(super) fn bounds(self) -> Bounds {
        let point = |column: i64, row: i64| Point::new(column as f64, row as f64);
        Bounds { min: point(self.left, self.bottom), max: point(self.right, self.top) }
    }

    pub(super) fn is_empty(self) -> bool {
        self.left >= self.right || self.bottom >= self.top
    }

    /// Takes no branch, since in a crowd the answer cannot be predicted.
    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        let Self { left, bottom, right, top } = self.intersection(other);
        (left < right) & (bottom < top)
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.min(other.right),
            top: self.top.min(other.top),
        }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.max(other.right),
            top: self.top.max(other.top),
        }
    }

    pub(super) fn count(self) -> u64 {
        let side = |from: i64, to: i64| (to - from).max(0) as u64;
        side(self.left, self.right).saturating_mul(side(self.bottom, self.top))
    }

    /// Every pixel of the rectangle.
    pub(super) fn runs(self) -> impl Iterator<Item = PixelRun> {
        let columns = if self.is_empty() { 0..0 } else { self.left..self.right };
        columns.step_by(64).flat_map(move |column| {
            let bits = u64::MAX >> (64 - (self.right - column).min(64));
            (self.bottom..self.top).map(move |row| PixelRun { start: [column, row], bits })
        })
    }

    /// Like `runs().any(..)`, whose nested iterators cost more than testing a row of a small picture.
    #[inline(always)]
    pub(super) fn any_run(self, mut is_hit: impl FnMut(PixelRun) -> bool) -> bool {
        let mut column = self.left;
        while column < self.right && self.bottom < self.top {
            let bits = u64::MAX >> (64 - (self.right - column).min(64));
            for row in self.bottom..self.top {
                if is_hit(PixelRun { start: [column, row], bits }) {
                    return true;
                }
            }
            column += 64;
        }
        false
    }

    /// The pixels of a run that are in the rectangle.
    #[inline]
    pub(super) fn clip(self, run: PixelRun) -> PixelRun {
        let [column, row] = run.start;
        let before = |end: i64| ((1u128 << (end - column).clamp(0, 64)) - 1) as u64;
        let is_in_row = (self.bottom..self.top).contains(&row);
        run.only(if is_in_row { before(self.right) & !before(self.left) } else { 0 })
    }
}

impl PixelRun {
    #[inline]
    pub(super) fn only(self, bits: u64) -> Self {
        Self { bits: self.bits & bits, ..self }
    }

    #[inline]
    pub(super) fn pixels(self) -> impl Iterator<Item = Pixel> {
        let rest =
            std::iter::successors(Some(self.bits), |&bits| Some(bits & bits.wrapping_sub(1)));
        let [column, row] = self.start;
        rest.take_while(|&bits| bits != 0)
            .map(move |bits| [column + i64::from(bits.trailing_zeros()), row])
    }

    #[inline]
    pub(super) fn filter(self, keeps: impl Fn(Pixel) -> bool) -> Self {
        self.only(
            self.pixels()
                .filter(|&pixel| keeps(pixel))
                .map(|pixel| 1 << (pixel[0] - self.start[0]))
                .sum(),
        )
    }
}
