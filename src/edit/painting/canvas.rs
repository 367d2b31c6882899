//! The bitmap that is being painted.

use std::ops::Range;

use crate::base::{Bitmap, Bounds, CHUNK_SIDE, ChunkedBitmap, Color, Point};

/// Ink within a rectangle of texels, whose rows count from the bottom.
#[derive(Clone)]
pub(super) struct Canvas {
    pub width: u32,
    pub height: u32,
    pub ink: ChunkedBitmap,
}

/// A rectangle of texels on a canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
}

impl Canvas {
    pub(super) fn blank(width: u32, height: u32) -> Self {
        Self { width, height, ink: ChunkedBitmap::default() }
    }

    /// Draws a picture with its bottom left at `corner`, each of its texels enlarged to `block`.
    pub(super) fn draw_bitmap(&mut self, bitmap: &Bitmap, corner: [u32; 2], block: [u32; 2]) {
        for (row, texels) in (0..).zip(bitmap.texels().chunks(bitmap.width() as usize).rev()) {
            let mut left = corner[0];
            for run in texels.chunk_by(|a, b| a == b) {
                let right = left + run.len() as u32 * block[0];
                let color = if run[0].alpha == 0 { Color::CLEAR } else { run[0] };
                for y in row * block[1]..(row + 1) * block[1] {
                    self.ink.replace(left..right, corner[1] + y, color);
                }
                left = right;
            }
        }
    }

    pub(super) fn texel_at(&self, point: Point) -> Option<[u32; 2]> {
        let within = |n: f64, side: u32| (0.0..f64::from(side)).contains(&n).then_some(n as u32);
        Some([within(point.x, self.width)?, within(point.y, self.height)?])
    }

    /// Paints the texels whose centres are between two heights, and between the ends that `span`
    /// gives for their height.
    pub(super) fn paint_rows(
        &mut self,
        [bottom, top]: [f64; 2],
        color: Color,
        span: impl Fn(f64) -> Option<[f64; 2]>,
    ) {
        for row in between(bottom, top, self.height) {
            if let Some([left, right]) = span(f64::from(row) + 0.5) {
                self.ink.replace(between(left, right, self.width), row, color);
            }
        }
    }

    pub(super) fn whole(&self) -> Patch {
        Patch { columns: 0..self.width, rows: 0..self.height }
    }

    /// The texels whose centres are within `bounds`.
    pub(super) fn patch(&self, Bounds { min, max }: Bounds) -> Patch {
        Patch {
            columns: between(min.x, max.x, self.width),
            rows: between(min.y, max.y, self.height),
        }
    }

    /// The smallest patch that holds all the ink, if there is any.
    pub(super) fn inked(&self) -> Option<Patch> {
        self.inked_within(&self.whole())
    }

    pub(super) fn inked_within(&self, Patch { columns, rows }: &Patch) -> Option<Patch> {
        let lines = self.ink.chunks().flat_map(|([left, bottom], chunk)| {
            let lines = (bottom..).zip(chunk.chunks(CHUNK_SIDE as usize));
            lines.filter(|(y, _)| rows.contains(y)).filter_map(move |(y, texels)| {
                let shared = columns.start.max(left)..columns.end.min(left + CHUNK_SIDE);
                let has_ink = |x: &u32| texels[(x - left) as usize].alpha > 0;
                let (first, last) = (shared.clone().find(has_ink)?, shared.rev().find(has_ink)?);
                Some(Patch { columns: first..last + 1, rows: y..y + 1 })
            })
        });
        let both = |a: Range<u32>, b: Range<u32>| a.start.min(b.start)..a.end.max(b.end);
        lines.reduce(|a, b| Patch {
            columns: both(a.columns, b.columns),
            rows: both(a.rows, b.rows),
        })
    }

    /// A patch's texels, bottom row first.
    pub(super) fn texels(&self, Patch { columns, rows }: &Patch) -> Vec<Color> {
        let mut texels = vec![Color::CLEAR; columns.len() * rows.len()];
        for ([left, bottom], chunk) in self.ink.chunks() {
            let shared = columns.start.max(left)..columns.end.min(left + CHUNK_SIDE);
            for (y, line) in (bottom..).zip(chunk.chunks(CHUNK_SIDE as usize)) {
                if rows.contains(&y) && !shared.is_empty() {
                    let start = (y - rows.start) as usize * columns.len()
                        + (shared.start - columns.start) as usize;
                    texels[start..][..shared.len()]
                        .copy_from_slice(&line[(shared.start - left) as usize..][..shared.len()]);
                }
            }
        }
        texels
    }

    pub(super) fn crop(&self, patch: &Patch) -> Bitmap {
        let (width, height) = (patch.columns.len() as u32, patch.rows.len() as u32);
        let texels = self.texels(patch);
        Bitmap::from_fn(width, height, |x, y| texels[((height - 1 - y) * width + x) as usize])
    }
}

/// The texels of a side whose centres are from `low` to `high`.
fn between(low: f64, high: f64, side: u32) -> Range<u32> {
    (low - 0.5).ceil() as u32..(((high - 0.5).floor() + 1.0) as u32).min(side)
}

impl Patch {
    pub(super) fn size(&self) -> Point {
        Point::new(self.columns.len() as f64, self.rows.len() as f64)
    }

    pub(super) fn top_left(&self) -> Point {
        Point::new(self.columns.start.into(), self.rows.end.into())
    }
}
