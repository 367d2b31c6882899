//! The part of a painting that can be moved, flipped and scaled. Points are on the canvas.

use std::sync::Arc;

use super::canvas::{Canvas, Patch};
use super::cutout::{self, Flips};
use crate::base::{Bitmap, Bounds, ChunkedBitmap, Color, Point, limits};

/// A picture that floats over the rest of the ink.
#[derive(Clone)]
pub(super) struct Selection {
    /// The ink without it.
    pub under: ChunkedBitmap,
    /// As it was before any scaling, so that shrinking and enlarging it again loses nothing.
    source: Arc<Bitmap>,
    pub shown: Arc<Bitmap>,
    /// Its bottom left, in whole texels. It may be outside the canvas.
    corner: Point,
}

/// A corner of the selection, or the middle of a side. Each number is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handle {
    pub x: i8,
    pub y: i8,
}

impl Handle {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let all = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Self { x, y }));
        all.filter(|handle| (handle.x, handle.y) != (0, 0))
    }

    pub(crate) fn is_corner(self) -> bool {
        self.x != 0 && self.y != 0
    }

    pub(crate) fn place_on(self, bounds: Bounds) -> Point {
        bounds.center() + self.times(bounds.size() * 0.5)
    }

    fn times(self, point: Point) -> Point {
        Point::new(point.x * f64::from(self.x), point.y * f64::from(self.y))
    }
}

impl Selection {
    /// Takes the ink inside `patch`, if there is any. The canvas looks the same afterwards.
    pub(super) fn lift(canvas: &Canvas, patch: &Patch) -> Option<Self> {
        let patch = canvas.inked_within(patch)?;
        let (source, mut under) = (Arc::new(canvas.crop(&patch)), canvas.ink.clone());
        for row in patch.rows.clone() {
            under.replace(patch.columns.clone(), row, Color::CLEAR);
        }
        let corner = Point::new(patch.columns.start.into(), patch.rows.start.into());
        Some(Self { under, shown: source.clone(), source, corner })
    }

    /// A new picture of `size` texels over the canvas, at its origin.
    pub(super) fn over(canvas: &Canvas, source: Arc<Bitmap>, size: Point) -> Self {
        let shown = cutout::resized(&source, whole_sides(size));
        Self { under: canvas.ink.clone(), source, shown, corner: Point::ZERO }
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds { min: self.corner, max: self.corner + cutout::size_of(&self.shown) }
    }

    /// Its middle stays on a canvas of size `within`, so that it cannot be lost off an edge.
    pub(super) fn center_on(&mut self, center: Point, within: Point) {
        let corner = |center: f64, side: f64, most: f64| {
            (center.max(0.0).min(most) - side / 2.0 + 0.5).floor()
        };
        let size = self.bounds().size();
        self.corner =
            Point::new(corner(center.x, size.x, within.x), corner(center.y, size.y, within.y));
    }

    pub(super) fn flip(&mut self, flips: Flips) {
        let is_unscaled = Arc::ptr_eq(&self.source, &self.shown);
        self.source = cutout::flipped(&self.source, flips);
        self.shown =
            if is_unscaled { self.source.clone() } else { cutout::flipped(&self.shown, flips) };
    }

    /// Follows a handle that has been pulled from its place on `start`, while the opposite one
    /// stays. A corner keeps the proportions.
    pub(super) fn scale(&mut self, start: Bounds, handle: Handle, pull: Point, within: Point) {
        let (old, growth) = (start.size(), handle.times(pull));
        let size = if handle.is_corner() {
            let along = (growth.x * old.x + growth.y * old.y) / (old.x * old.x + old.y * old.y);
            old * (1.0 + along).max(0.0)
        } else {
            old + growth
        };
        let sides = whole_sides(size);
        if sides != [self.shown.width(), self.shown.height()] {
            self.shown = cutout::resized(&self.source, sides);
        }
        let growth = cutout::size_of(&self.shown) - old;
        self.center_on(start.center() + handle.times(growth * 0.5), within);
    }

    /// Makes the canvas show it over the rest.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        canvas.ink = self.under.clone();
        let (left, width) = (self.corner.x as i64, i64::from(self.shown.width()));
        let (first, end) = (left.max(0), (left + width).min(canvas.width.into()));
        let rows = self.shown.texels().chunks(width as usize).rev();
        for (y, texels) in (self.corner.y as i64..).zip(rows) {
            if first < end && (0..canvas.height.into()).contains(&y) {
                let texels = &texels[(first - left) as usize..(end - left) as usize];
                canvas.ink.paint_row(first as u32, y as u32, texels);
            }
        }
    }

    /// The memory that it shares neither with `ink` nor with a `later` selection.
    pub(super) fn unshared_bytes(&self, ink: &ChunkedBitmap, later: Option<&Self>) -> u64 {
        let is_shared = |own| {
            later.is_some_and(|it| Arc::ptr_eq(own, &it.source) || Arc::ptr_eq(own, &it.shown))
        };
        let own = [&self.source, &self.shown].into_iter().filter(|own| !is_shared(own));
        let under = self.under.unshared_bytes(Some(later.map_or(ink, |later| &later.under)));
        under + own.map(|own| size_of_val(own.texels()) as u64).sum::<u64>()
    }
}

/// The nearest size that a picture can have, in the same proportions if it is too large.
fn whole_sides(size: Point) -> [u32; 2] {
    let size = size * (f64::from(limits::SIDE) / size.x.max(size.y).max(1.0)).min(1.0);
    [size.x, size.y].map(|side| (side.round() as u32).clamp(1, limits::SIDE))
}
