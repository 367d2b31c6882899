//! How long marking may go on between two frames.

use crate::base::ShouldYield;
use crate::platform::Stopwatch;

/// In seconds. The longest still lets Cancel answer soon.
const SHORTEST: f64 = 0.04;
const LONGEST: f64 = 0.25;
/// A slice is this many times as long as the window took to paint.
const WORK_PER_FRAME: f64 = 4.0;
/// A long slice hides the painting that goes on beside it, so slices shorten only by degrees.
const SHORTENING: f64 = 0.9;

/// Where frames are slow, as without a graphics card, short slices would leave most time to them.
#[derive(Default)]
pub(crate) struct Slices {
    seconds: f64,
    since_last: Option<Stopwatch>,
}

impl Slices {
    pub(crate) fn run(&mut self, work: impl FnOnce(ShouldYield<'_>)) {
        let seconds = self.next(self.since_last.map_or(0.0, |it| it.seconds()));
        let stopwatch = Stopwatch::start();
        work(&mut || stopwatch.seconds() > seconds);
        self.since_last = Some(Stopwatch::start());
    }

    fn next(&mut self, frame_seconds: f64) -> f64 {
        let wanted = (frame_seconds * WORK_PER_FRAME).max(self.seconds * SHORTENING);
        self.seconds = wanted.clamp(SHORTEST, LONGEST);
        self.seconds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_time_goes_to_marking_however_slowly_the_window_paints() {
        for painting in [0.002, 0.016, 0.05, 0.15] {
            let (mut slices, mut last, mut marking, mut waiting) =
                (Slices::default(), 0.0, 0.0, 0.0);
            for _ in 0..100 {
                // The processor prepares a frame, which is then drawn beside the next slice.
                let wait = 0.004 + f64::max(painting - last, 0.0);
                last = slices.next(wait);
                assert!(last <= 0.25, "Cancel would have to wait for {last} seconds");
                (marking, waiting) = (marking + last, waiting + wait);
            }
            assert!(marking > 4.0 * waiting, "{painting}: {marking} against {waiting}");
        }
    }
}
