//! The range of one axis of a plot, and its marks.

use crate::base::number;

const LARGEST: f64 = 1e300;

/// A range, and the distance between its grid lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Axis {
    pub low: f64,
    pub high: f64,
    step: f64,
}

impl Axis {
    /// An axis with round ends that covers `low` to `high` in about `count` steps.
    pub(super) fn spanning(low: f64, high: f64, count: f64) -> Self {
        let (low, high) = (low.clamp(-LARGEST, LARGEST), high.clamp(-LARGEST, LARGEST));
        let margin = if is_flat(low, high) { low.abs().max(10.0) / 10.0 } else { 0.0 };
        let (low, high) = (low - margin, high + margin);
        let rough = (high - low) / count.clamp(1.0, 10.0);
        let power = libm::pow(10.0, libm::log10(rough).floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|factor| factor * power >= rough * 0.8)
            .unwrap_or(10.0)
            * power;
        Self {
            low: number::floor(low / step) * step,
            high: number::ceiling(high / step) * step,
            step,
        }
    }

    /// An axis from exactly `low` to `high`. `None` unless `high` is the larger.
    pub(super) fn fixed(low: f64, high: f64, count: f64) -> Option<Self> {
        let (low, high) = (low.clamp(-LARGEST, LARGEST), high.clamp(-LARGEST, LARGEST));
        (!is_flat(low, high)).then(|| Self { low, high, ..Self::spanning(low, high, count) })
    }

    pub(super) fn grid_values(self) -> impl Iterator<Item = f64> {
        // An end that is a multiple of the step may be off by a rounding error.
        const NEARLY: f64 = 1e-4;
        let first = (self.low / self.step - NEARLY).ceil() as i64;
        let last = (self.high / self.step + NEARLY).floor() as i64;
        (first..=last).map(move |index| index as f64 * self.step)
    }

    /// How far along the axis a value is: from 0 to 1 if it is in range.
    pub(super) fn share(self, value: f64) -> f64 {
        const FAR: f64 = 1e9;
        ((value - self.low) / (self.high - self.low)).clamp(-FAR, FAR)
    }
}

fn is_flat(low: f64, high: f64) -> bool {
    high - low <= 1e-9 * low.abs().max(1e-200)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_marks_around_its_values_whatever_they_are() {
        assert_eq!(Axis::spanning(3.0, 97.0, 5.0), Axis { low: 0.0, high: 100.0, step: 20.0 });
        for (low, high) in
            [(0.0, 0.0), (5.0, 5.0), (f64::MIN, f64::MAX), (1e15, 1e15 + 1.0), (0.0, 5e-324)]
        {
            let axis = Axis::spanning(low, high, 4.0);
            assert!((2..12).contains(&axis.grid_values().count()), "{axis:?}");
            assert!(axis.share(low) <= axis.share(high), "{axis:?}");
        }
    }

    #[test]
    fn a_fixed_axis_keeps_its_ends_and_is_marked_between_them() {
        let axis = Axis::fixed(3.0, 97.0, 5.0).unwrap();
        assert_eq!(axis.grid_values().collect::<Vec<_>>(), [20.0, 40.0, 60.0, 80.0]);
        assert_eq!([3.0, 97.0, 191.0].map(|value| axis.share(value)), [0.0, 1.0, 2.0]);
        assert_eq!([Axis::fixed(0.0, 0.0, 5.0), Axis::fixed(9.0, 2.0, 5.0)], [None, None]);
    }
}
