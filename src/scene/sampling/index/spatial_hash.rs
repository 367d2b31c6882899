//! A spatial hash: numbered items in the square cells of a grid that wraps round.

use crate::base::{Bounds, Point};

const NONE: u32 = u32::MAX;

pub(super) struct SpatialHash {
    cells_per_unit: f64,
    /// The number of columns and of rows, a power of two.
    across: usize,
    /// The head of each cell's linked list, and last that of the items that are `Everywhere`.
    heads: Vec<u32>,
    links: Vec<Link>,
}

/// An item's links in the list of its cell.
#[derive(Clone, Copy)]
struct Link {
    cell: u32,
    previous: u32,
    next: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Location {
    Nowhere,
    At(Point),
    /// Too large or too far away for a cell, so every search visits it.
    Everywhere,
}

impl SpatialHash {
    /// Has at least one cell for each item, except that a few items are quicker to scan in one
    /// cell.
    pub(super) fn new(side: f64, items: usize) -> Self {
        let across = if items <= 12 { 1 } else { (items.isqrt() + 1).next_power_of_two() };
        let heads = vec![NONE; across * across + 1];
        Self { cells_per_unit: 1.0 / side, across, heads, links: Vec::with_capacity(items) }
    }

    /// Whether there are far more items than the hash was sized for.
    pub(super) fn is_overfull(&self) -> bool {
        self.links.len() > 24 + 2 * self.heads.len()
    }

    /// Moves an item, or adds the next one.
    #[inline]
    pub(super) fn put(&mut self, item: usize, location: Location) {
        let cell = match location {
            Location::Nowhere => NONE,
            Location::At(point) => {
                self.cell(self.cell_coordinate(point.x), self.cell_coordinate(point.y)) as u32
            }
            Location::Everywhere => self.heads.len() as u32 - 1,
        };
        match self.links.get(item) {
            Some(link) if link.cell == cell => return,
            Some(&link) => self.unlink(link),
            None => self.links.push(Link { cell, previous: NONE, next: NONE }),
        }
        let first = self.heads.get_mut(cell as usize);
        let next = first.map_or(NONE, |first| std::mem::replace(first, item as u32));
        if let Some(link) = self.links.get_mut(next as usize) {
            link.previous = item as u32;
        }
        self.links[item] = Link { cell, previous: NONE, next };
    }

    fn unlink(&mut self, Link { cell, previous, next }: Link) {
        if let Some(link) = self.links.get_mut(next as usize) {
            link.previous = previous;
        }
        match self.links.get_mut(previous as usize) {
            Some(link) => link.next = next,
            None if let Some(first) = self.heads.get_mut(cell as usize) => *first = next,
            None => {}
        }
    }

    /// Fills `found` with the items in a box, and perhaps others, once each and in no order. Returns
    /// the number of cells and items examined.
    #[inline]
    pub(super) fn search(&self, Bounds { min, max }: Bounds, found: &mut Vec<u32>) -> usize {
        let lines = |from: f64, to: f64| {
            let first = self.cell_coordinate(from);
            first..(self.cell_coordinate(to) + 1).min(first + self.across as i64)
        };
        // Where each list ends cannot be predicted, so they are all followed in one loop, which
        // pushes every link and takes back those that are none.
        let push = |found: &mut Vec<u32>, item| {
            let length = found.len() + usize::from(item != NONE);
            found.push(item);
            found.truncate(length);
        };
        found.clear();
        push(found, self.heads[self.heads.len() - 1]);
        let (columns, mut cells) = (lines(min.x, max.x), 1);
        for row in lines(min.y, max.y) {
            for column in columns.clone() {
                push(found, self.heads[self.cell(column, row)]);
                cells += 1;
            }
        }
        let mut items = 0;
        while let Some(&item) = found.get(items) {
            push(found, self.links[item as usize].next);
            items += 1;
        }
        cells + items
    }

    /// The column or row of a coordinate. The mapping only has to be monotonic.
    #[inline]
    fn cell_coordinate(&self, coordinate: f64) -> i64 {
        // A cast rounds toward zero, which would make the middle cell twice as wide.
        const FAR_LEFT: f64 = (1 << 24) as f64;
        i64::from((coordinate * self.cells_per_unit + FAR_LEFT) as i32)
    }

    #[inline]
    fn cell(&self, column: i64, row: i64) -> usize {
        let last = self.across - 1;
        (row as usize & last) * self.across + (column as usize & last)
    }
}
