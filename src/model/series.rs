//! The recorded points of plots. They are no part of the world, so plotting cannot change a run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::ast::Expr;
use super::ids::FamilyId;
use crate::base::limits;

/// For each family of plots, one series for each thing that it watches.
pub(crate) type Plots = BTreeMap<FamilyId, Vec<Series>>;

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub of: Expr,
    pub now: Samples,
    /// The samples from before the last Reset or rewind. They are not saved.
    pub earlier: Option<Samples>,
}

/// One value for each of a range of ticks.
#[derive(Clone, Debug)]
pub(crate) struct Samples {
    first_tick: u64,
    /// NaN where there was no value.
    values: VecDeque<f64>,
}

impl Series {
    /// A series with no points up to `tick`.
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
        self.values.get(index).copied().filter(|value| !value.is_nan())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.values.len() >= limits::PLOTTED_TICKS
    }

    /// Records a value, replacing those for `tick` and later. If that would leave a gap, the
    /// earlier ones go too.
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

    /// Prepends a value, if `tick` is the one just before the first and there is room.
    pub(crate) fn record_earlier(&mut self, tick: u64, value: Option<f64>) {
        if tick + 1 == self.first_tick && !self.is_full() {
            self.values.push_front(value.unwrap_or(f64::NAN));
            self.first_tick = tick;
        }
    }
}
