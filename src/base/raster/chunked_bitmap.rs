//! A sparse, copy-on-write bitmap, for pen trails and painting.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::color::Color;

pub(crate) const CHUNK_SIDE: u32 = 64;

/// A square of a [`ChunkedBitmap`], bottom row first.
pub(crate) type Chunk = [Color; (CHUNK_SIDE * CHUNK_SIDE) as usize];

/// A mostly clear bitmap whose rows count from the bottom.
///
/// Clones share their chunks until they are drawn on, so keeping an earlier state is cheap and a
/// viewer can tell by pointer which chunks changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ChunkedBitmap {
    chunks: BTreeMap<[u32; 2], Arc<Chunk>>,
}

impl ChunkedBitmap {
    pub(crate) fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    pub(crate) fn bytes(&self) -> u64 {
        (self.chunks.len() * size_of::<Chunk>()) as u64
    }

    /// Each chunk that has been drawn on, with its bottom left pixel.
    pub(crate) fn chunks(&self) -> impl Iterator<Item = ([u32; 2], &Arc<Chunk>)> {
        self.chunks.iter().map(|(corner, chunk)| (*corner, chunk))
    }

    /// The size of the chunks that are not shared with `other`.
    pub(crate) fn unshared_bytes(&self, other: Option<&Self>) -> u64 {
        let is_shared = |corner, chunk| {
            other
                .and_then(|other| other.chunks.get(corner))
                .is_some_and(|theirs| Arc::ptr_eq(theirs, chunk))
        };
        let own = self.chunks.iter().filter(|(corner, chunk)| !is_shared(*corner, chunk));
        (own.count() * size_of::<Chunk>()) as u64
    }

    pub(crate) fn get(&self, x: u32, y: u32) -> Color {
        let (corner, index) = locate(x, y);
        self.chunks.get(&corner).map_or(Color::CLEAR, |chunk| chunk[index])
    }

    /// Paints pixels side by side over what is there.
    pub(crate) fn paint_row(&mut self, mut x: u32, y: u32, mut colors: &[Color]) {
        while !colors.is_empty() {
            let (corner, index) = locate(x, y);
            let (here, rest) =
                colors.split_at(colors.len().min((corner[0] + CHUNK_SIDE - x) as usize));
            if here.iter().any(|color| color.alpha > 0) {
                let chunk =
                    self.chunks.entry(corner).or_insert_with(|| Arc::new([Color::CLEAR; _]));
                let pairs = Arc::make_mut(chunk)[index..].iter_mut().zip(here);
                for (pixel, color) in pairs.filter(|(_, color)| color.alpha > 0) {
                    *pixel = color.over(*pixel);
                }
            }
            (x, colors) = (x + here.len() as u32, rest);
        }
    }

    /// Overwrites part of one row, without blending.
    pub(crate) fn replace(&mut self, mut columns: Range<u32>, y: u32, color: Color) {
        while !columns.is_empty() {
            let (corner, index) = locate(columns.start, y);
            let end = columns.end.min(corner[0] + CHUNK_SIDE);
            if color != Color::CLEAR || self.chunks.contains_key(&corner) {
                let chunk =
                    self.chunks.entry(corner).or_insert_with(|| Arc::new([Color::CLEAR; _]));
                Arc::make_mut(chunk)[index..][..(end - columns.start) as usize].fill(color);
            }
            columns.start = end;
        }
    }

    /// Paints part of one row over what is there.
    pub(crate) fn paint(&mut self, columns: Range<u32>, y: u32, color: Color) {
        if color.alpha > 0 {
            self.change(columns, y, |pixel| color.over(pixel));
        }
    }

    /// Paints the pixels in part of one row that are still clear.
    pub(crate) fn paint_where_clear(&mut self, columns: Range<u32>, y: u32, color: Color) {
        if color.alpha > 0 {
            self.change(columns, y, |pixel| if pixel.alpha == 0 { color } else { pixel });
        }
    }

    fn change(&mut self, mut columns: Range<u32>, y: u32, changed: impl Fn(Color) -> Color) {
        while !columns.is_empty() {
            let (corner, index) = locate(columns.start, y);
            let end = columns.end.min(corner[0] + CHUNK_SIDE);
            let chunk = self.chunks.entry(corner).or_insert_with(|| Arc::new([Color::CLEAR; _]));
            for pixel in &mut Arc::make_mut(chunk)[index..][..(end - columns.start) as usize] {
                *pixel = changed(*pixel);
            }
            columns.start = end;
        }
    }
}

fn locate(x: u32, y: u32) -> ([u32; 2], usize) {
    let (column, row) = (x % CHUNK_SIDE, y % CHUNK_SIDE);
    ([x - column, y - row], (row * CHUNK_SIDE + column) as usize)
}
