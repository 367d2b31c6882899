//! A seeded random number generator whose state can be saved.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The project's generator. The mapping to ranges is ours, so no library update changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Pcg32);

const STREAM: u64 = 0x7469_636b_746f_7973 >> 1;

impl Random {
    pub(crate) fn from_seed(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    pub(crate) fn from_state(state: u64) -> Self {
        Self(Pcg32::from_state(state, STREAM))
    }

    pub(crate) fn state(&self) -> u64 {
        self.0.state()
    }

    fn bits(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// A whole number from 0 to `count - 1`, each equally likely. `count` is at least 1.
    pub(crate) fn below(&mut self, count: u64) -> u64 {
        let uneven = count.wrapping_neg() % count;
        loop {
            let bits = self.bits();
            if bits >= uneven {
                return bits % count;
            }
        }
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
