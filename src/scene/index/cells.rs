//! Numbered items in square cells. The grid wraps round, so it has no edge.

use crate::base::{Bounds, Point};

const NONE: u32 = u32::MAX;

pub(super) struct Cells {
    cells_per_unit: f64,
    /// A power of two: the columns, and the rows.
    across: usize,
    /// The first item of each cell, and then the first of those that are everywhere.
    firsts: Vec<u32>,
    links: Vec<Link>,
}

/// An item's place in the list of its cell.
#[derive(Clone, Copy)]
struct Link {
    cell: u32,
    previous: u32,
    next: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Home {
    Nowhere,
    At(Point),
    /// Every search finds it.
    Everywhere,
}

impl Cells {
    /// With at least one cell for each item, unless a few are quicker to go through than to sort.
    pub(super) fn new(side: f64, items: usize) -> Self {
        let across = if items <= 12 { 1 } else { (items.isqrt() + 1).next_power_of_two() };
        let firsts = vec![NONE; across * across + 1];
        Self { cells_per_unit: 1.0 / side, across, firsts, links: Vec::with_capacity(items) }
    }

    /// Whether it was made for far fewer items than it has.
    pub(super) fn is_crowded(&self) -> bool {
        self.links.len() > 24 + 2 * self.firsts.len()
    }

    /// Moves an item, or adds the next one.
    #[inline]
    pub(super) fn put(&mut self, item: usize, home: Home) {
        let cell = match home {
            Home::Nowhere => NONE,
            Home::At(point) => self.cell(self.line(point.x), self.line(point.y)) as u32,
            Home::Everywhere => self.firsts.len() as u32 - 1,
        };
        match self.links.get(item) {
            Some(link) if link.cell == cell => return,
            Some(&link) => self.unlink(link),
            None => self.links.push(Link { cell, previous: NONE, next: NONE }),
        }
        let first = self.firsts.get_mut(cell as usize);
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
            None => self.firsts.get_mut(cell as usize).into_iter().for_each(|it| *it = next),
        }
    }

    /// Visits, once each and in no order, the items in a box and some others. Gives the number of
    /// cells and items that it went through.
    #[inline]
    pub(super) fn search(
        &self,
        Bounds { min, max }: Bounds,
        mut visit: impl FnMut(usize),
    ) -> usize {
        let lines = |from: f64, to: f64| {
            let first = self.line(from);
            first..=self.line(to).min(first + self.across as i64 - 1)
        };
        let mut work = 0;
        let mut go_through = |cell: usize| {
            let mut item = self.firsts[cell];
            while let Some(link) = self.links.get(item as usize) {
                visit(item as usize);
                (item, work) = (link.next, work + 1);
            }
            work += 1;
        };
        let columns = lines(min.x, max.x);
        for row in lines(min.y, max.y) {
            columns.clone().for_each(|column| go_through(self.cell(column, row)));
        }
        go_through(self.firsts.len() - 1);
        work
    }

    /// The column or row of a coordinate. All that matters is that it never falls as that rises.
    #[inline]
    fn line(&self, coordinate: f64) -> i64 {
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
