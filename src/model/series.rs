//! What plots remember. It is no part of the world: looking changes nothing.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::{Expr, FamilyId};
use crate::base::limits;

/// For each family of plots, one series for each thing that it watches.
pub(crate) type Plots = BTreeMap<FamilyId, Vec<Series>>;

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub of: Expr,
    pub now: Samples,
    /// Of the run before the last Reset or rewind. It is not saved.
    pub earlier: Option<Samples>,
}

/// A value after each of some ticks in a row.
#[derive(Clone, Debug)]
pub(crate) struct Samples {
    first_tick: u64,
    /// Not a number where the value was none.
    values: VecDeque<f64>,
}

impl Series {
    /// One with no points up to `tick`.
    pub(crate) fn empty(of: &Expr, tick: u64) -> Self {
        Self { of: of.clone(), now: Samples::none_before(tick + 1), earlier: None }
    }
}

impl Samples {
    pub(crate) fn none_before(first_tick: u64) -> Self {
        Self { first_tick, values: VecDeque::new() }
    }

    pub(crate) fn ticks(&self) -> Range<u64> {
        self.first_tick..self.first_tick + self.values.len() as u64
    }

    pub(crate) fn at(&self, tick: u64) -> Option<f64> {
        let index = usize::try_from(tick.checked_sub(self.first_tick)?).ok()?;
        self.values.get(index).copied().filter(|it| !it.is_nan())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.values.len() >= limits::PLOTTED_TICKS
    }

    /// Forgets what it had for that tick and later ones, and everything if there would be a gap.
    pub(crate) fn record(&mut self, tick: u64, value: Option<f64>) {
        if !(self.first_tick..=self.ticks().end).contains(&tick) {
            self.first_tick = tick;
        }
        self.values.truncate((tick - self.first_tick) as usize);
        if self.is_full() {
            self.values.pop_front();
            self.first_tick += 1;
        }
        self.values.push_back(value.unwrap_or(f64::NAN));
    }

    /// Adds a value for the tick before its first, if that is the one given and there is room.
    pub(crate) fn record_earlier(&mut self, tick: u64, value: Option<f64>) {
        if tick + 1 == self.first_tick && !self.is_full() {
            self.values.push_front(value.unwrap_or(f64::NAN));
            self.first_tick = tick;
        }
    }
}
