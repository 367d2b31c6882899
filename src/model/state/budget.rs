//! The limit on the steps of one run.

use super::World;
use crate::base::{limits, message};
use crate::model::ids::PlayerId;
use crate::model::values::{Fault, Outcome, Period};

/// The steps that a run has left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    left: u64,
    period: Period,
}

impl Budget {
    pub(crate) fn new(steps: u64) -> Self {
        Self::during(Period::default(), steps)
    }

    pub(crate) fn during(period: Period, steps: u64) -> Self {
        Self { left: steps, period }
    }

    #[inline]
    pub(crate) fn period(self) -> Period {
        self.period
    }

    #[inline]
    pub(crate) fn set_left(&mut self, steps: u64) {
        self.left = steps;
    }

    pub(crate) fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    #[inline]
    pub(crate) fn left(self) -> u64 {
        self.left
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Outcome {
        self.left = self.left.checked_sub(steps).ok_or_else(Self::exhausted)?;
        Ok(())
    }

    /// Charges for processing `amount` items, characters or pixels.
    #[inline]
    pub(crate) fn work(&mut self, amount: usize) -> Outcome {
        self.spend((amount / limits::WORK_PER_STEP) as u64)
    }

    /// Charges for walking up the chain of containers of each of `players`.
    pub(crate) fn charge_for_nesting(&mut self, world: &World, players: &[PlayerId]) -> Outcome {
        self.spend(players.iter().map(|&id| world.ancestors(id).skip(1).count() as u64 / 2).sum())
    }

    #[cold]
    pub(crate) fn exhausted() -> Fault {
        Fault::runaway(message!("fault-out-of-steps"))
    }
}
