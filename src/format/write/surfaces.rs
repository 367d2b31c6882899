//! Writes pen trails, wear and the cells of grids. Each is packed as it is written.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use super::object::Object;
use crate::base::{CHUNK_SIDE, Chunk, ChunkedBitmap, Color};
use crate::format::json::pretty::{Base64, Tree, in_memory};
use crate::format::media::{grids, pictures};
use crate::keys::{cells, trails, wear};
use crate::model::{Grid, Wear};

/// Makes the entries. What several of them share is packed once, and kept while they last.
#[derive(Default)]
pub(super) struct Packer(BTreeMap<Identity, Weak<OnceCell<Vec<u8>>>>);

/// An address cannot be reused while an entry borrows what is there.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Trails(Vec<([u32; 2], *const Chunk)>),
    Wear(*const Wear),
    Cells(*const Grid),
}

impl Packer {
    /// The smallest rectangle of chunks that holds all that was drawn, if anything was.
    pub(super) fn trails<'a>(&mut self, trails: &'a ChunkedBitmap) -> Option<Object<'a>> {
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
        let chunks = trails.chunks().map(|(corner, chunk)| (corner, Arc::as_ptr(chunk)));
        let pack = move |out: &mut dyn Write| pictures::write_png(out, size, texel);
        entry.put_tree(trails::PNG, self.packed(Identity::Trails(chunks.collect()), pack));
        Some(entry)
    }

    /// Opaque where a texel is gone.
    pub(super) fn wear<'a>(&mut self, wear @ Wear { graphic, gone }: &'a Wear) -> Object<'a> {
        let texel = |column, row| if gone.get(column, row) { Color::BLACK } else { Color::CLEAR };
        let mut entry = Object::default();
        entry.put(wear::PICTURE, graphic.as_str());
        let pack = move |out: &mut dyn Write| pictures::write_png(out, gone.size(), texel);
        entry.put_tree(wear::PNG, self.packed(Identity::Wear(wear), pack));
        entry
    }

    /// `None` for a grid that is all 0.
    pub(super) fn cells<'a>(&mut self, grid: &'a Grid) -> Option<Object<'a>> {
        let ([columns, rows], mut entry) = (grid.size(), Object::default());
        entry.put(cells::COLUMNS, columns);
        entry.put(cells::ROWS, rows);
        entry.put_tree(
            cells::ZLIB,
            self.packed(Identity::Cells(grid), |out| grids::pack(out, grid)),
        );
        (!grid.is_blank()).then_some(entry)
    }

    fn packed<F: Fn(&mut dyn Write) -> io::Result<()>>(
        &mut self,
        identity: Identity,
        pack: F,
    ) -> impl Tree + use<F> {
        let known = self.0.entry(identity).or_default();
        let bytes = known.upgrade().unwrap_or_default();
        *known = Rc::downgrade(&bytes);
        Base64::of(move |out| match Rc::strong_count(&bytes) > 1 || bytes.get().is_some() {
            true => out.write_all(bytes.get_or_init(|| in_memory(&pack))),
            false => pack(out),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Mask;
    use crate::format::json::pretty::lay_out;

    #[test]
    fn only_what_is_shared_is_kept_and_that_once() {
        let mut trails = ChunkedBitmap::default();
        trails.paint(0..3, 70, Color::BLACK);
        let mut changed = trails.clone();
        changed.paint(3..4, 70, Color::BLACK);
        let all_trails = [trails.clone(), trails, changed];
        let wear = Wear { graphic: "wall".into(), gone: Mask::from_fn(4, 4, |x, y| x == y) };
        let grid = Grid::of_values(2, vec![1.0, 2.0]).unwrap();

        let (mut packer, mut entries) = (Packer::default(), Vec::new());
        for trails in &all_trails {
            entries.extend(packer.trails(trails));
            entries.push(packer.wear(&wear));
            entries.extend(packer.cells(&grid));
        }
        let texts: Vec<_> = entries.iter().map(|entry| lay_out(entry)).collect();
        let is_kept = |bytes: &&Weak<OnceCell<_>>| bytes.upgrade().unwrap().get().is_some();
        assert_eq!((packer.0.len(), packer.0.values().filter(is_kept).count()), (4, 3));
        assert!(texts[..3] == texts[3..6] && texts[0] != texts[6]);
        assert_eq!(texts[1], lay_out(&Packer::default().wear(&wear)));
    }
}
