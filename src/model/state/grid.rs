//! The numbers of a grid player.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};

use crate::base::limits;

/// A column and a row, from 0 at the bottom left.
pub(crate) type Cell = [usize; 2];

/// A rectangle of numbers. It has at least one cell, and no number beyond [`limits::CELL_VALUE`].
#[derive(Clone, PartialEq)]
pub(crate) struct Grid {
    columns: usize,
    /// Bottom row first.
    values: Vec<f64>,
}

impl Grid {
    pub(crate) const USUAL_SIZE: [usize; 2] = [20, 20];

    pub(crate) fn blank([columns, rows]: [usize; 2]) -> Self {
        Self { columns, values: vec![0.0; columns * rows] }
    }

    /// `values` holds whole rows. `None` if a cell cannot hold one of them.
    pub(crate) fn of_values(columns: usize, values: Vec<f64>) -> Option<Self> {
        values.iter().copied().all(Self::can_hold).then_some(Self { columns, values })
    }

    pub(crate) fn can_hold(value: f64) -> bool {
        value.abs() <= limits::CELL_VALUE
    }

    /// What a grid of some size counts against the limit on data.
    pub(crate) fn bytes_for([columns, rows]: [usize; 2]) -> u64 {
        (columns * rows * size_of::<f64>()) as u64
    }

    /// Its columns and its rows.
    pub(crate) fn size(&self) -> [usize; 2] {
        [self.columns, self.values.len() / self.columns]
    }

    pub(crate) fn values(&self) -> &[f64] {
        &self.values
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.values.iter().all(|&value| value == 0.0)
    }

    pub(crate) fn total(&self) -> f64 {
        self.values.iter().sum()
    }

    #[inline]
    pub(crate) fn get(&self, [column, row]: Cell) -> f64 {
        self.values[row * self.columns + column]
    }

    pub(crate) fn set(&mut self, [column, row]: Cell, value: f64) {
        self.values[row * self.columns + column] = clamp_and_flush(value);
    }

    pub(crate) fn fill(&mut self, value: f64) {
        self.values.fill(clamp_and_flush(value));
    }

    /// Each cell loses a share, from 0 to 1.
    pub(crate) fn decay(&mut self, share: f64) {
        for value in &mut self.values {
            *value = clamp_and_flush(*value * (1.0 - share));
        }
    }

    /// Cells that still fit keep their positions and values.
    pub(crate) fn resized(&self, size: [usize; 2]) -> Self {
        let (mut resized, kept) = (Self::blank(size), size[0].min(self.columns));
        for (new, old) in resized.values.chunks_mut(size[0]).zip(self.values.chunks(self.columns)) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        resized
    }

    /// The cells around one, clockwise from above, each with the step that leads to it.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = ([isize; 2], f64)> {
        const STEPS: [[isize; 2]; 8] =
            [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
        let size = self.size();
        STEPS.into_iter().filter_map(move |step| {
            let along = |axis: usize| {
                cell[axis].checked_add_signed(step[axis]).filter(|&index| index < size[axis])
            };
            Some((step, self.get([along(0)?, along(1)?])))
        })
    }

    /// Each cell gives an eighth of a share to each neighbour. It keeps the eighths that have no
    /// neighbour to go to, so nothing is lost over the edge.
    ///
    /// The inner loops run along slices of one length, and the edges are zeros rather than
    /// branches, so the compiler vectorises them. That changes no sum's order, and so no bit.
    pub(crate) fn diffused(&self, share: f64) -> Self {
        let ([columns, rows], eighth) = (self.size(), share / 8.0);
        // How many of an index and its two neighbours are in range.
        let span = |at: usize, count| f64::from(1 + u8::from(at > 0) + u8::from(at + 1 < count));
        let widths: Vec<_> = (0..columns).map(|column| span(column, columns)).collect();
        let (nothing, mut stacks) = (vec![0.0; columns], vec![0.0; columns + 2]);
        let row_at = |row: usize| match row < rows {
            true => &self.values[row * columns..][..columns],
            false => &nothing[..columns],
        };
        let mut diffused = Self::blank([columns, rows]);
        for (row, new) in diffused.values.chunks_exact_mut(columns).enumerate() {
            let (below, own, above) = (row_at(row.wrapping_sub(1)), row_at(row), row_at(row + 1));
            for (at, stack) in stacks[1..][..columns].iter_mut().enumerate() {
                *stack = below[at] + above[at] + own[at];
            }
            let (left, right) = (&stacks[..columns], &stacks[2..][..columns]);
            let (widths, height) = (&widths[..columns], span(row, rows));
            for at in 0..columns {
                let kept = 1.0 - eighth * (widths[at] * height - 1.0);
                let around = (left[at] + right[at]) + (below[at] + above[at]);
                new[at] = clamp_and_flush(own[at] * kept + around * eighth);
            }
        }
        diffused
    }
}

/// Clamps a value, and flushes tiny ones to zero: decay would otherwise end in subnormal numbers,
/// which processors are very slow with.
#[inline]
fn clamp_and_flush(value: f64) -> f64 {
    const FAINTEST: f64 = 1e-200;
    let value = value.clamp(-limits::CELL_VALUE, limits::CELL_VALUE);
    if value.abs() < FAINTEST { 0.0 } else { value }
}

/// Shows a hash of the cells: `World::digest` needs any changed bit to show.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hasher = DefaultHasher::new();
        for value in &self.values {
            hasher.write_u64(value.to_bits());
        }
        write!(f, "Grid({:?}, {:x})", self.size(), hasher.finish())
    }
}
