//! Writes pen trails, wear and the cells of grids. Each is packed as it is written.

use super::object::Object;
use crate::base::{CHUNK_SIDE, ChunkedBitmap, Color};
use crate::format::json::pretty::Base64;
use crate::format::media::{grids, pictures};
use crate::keys::{cells, trails, wear};
use crate::model::{Grid, Wear};

/// The smallest rectangle of chunks that holds all that was drawn, if anything was.
pub(super) fn trails(trails: &ChunkedBitmap) -> Option<Object<'_>> {
    let span = |axis: usize| {
        let starts = || trails.chunks().map(move |(corner, _)| corner[axis]);
        Some((starts().min()?, starts().max()? + CHUNK_SIDE))
    };
    let ((left, right), (bottom, top)) = (span(0)?, span(1)?);
    let texel = move |column, row| trails.get(left + column, top - 1 - row);
    let size = [right - left, top - bottom];
    let mut entry = Object::default();
    entry.put(trails::LEFT, left);
    entry.put(trails::BOTTOM, bottom);
    entry.put_tree(trails::PNG, Base64::of(move |out| pictures::write_png(out, size, texel)));
    Some(entry)
}

/// Opaque where a texel is gone.
pub(super) fn wear(Wear { graphic, gone }: &Wear) -> Object<'_> {
    let texel = |column, row| if gone.get(column, row) { Color::BLACK } else { Color::CLEAR };
    let mut entry = Object::default();
    entry.put(wear::PICTURE, graphic.as_str());
    entry.put_tree(wear::PNG, Base64::of(move |out| pictures::write_png(out, gone.size(), texel)));
    entry
}

/// `None` for a grid that is all 0.
pub(super) fn cells(grid: &Grid) -> Option<Object<'_>> {
    let ([columns, rows], mut entry) = (grid.size(), Object::default());
    entry.put(cells::COLUMNS, columns);
    entry.put(cells::ROWS, rows);
    entry.put_tree(cells::ZLIB, Base64::of(|out| grids::pack(out, grid)));
    (!grid.is_blank()).then_some(entry)
}
