//! When the window's ticks fall due. It is told the time, and never changes what a tick does.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ClockState {
    /// Not started. Setting a script ticking, or pressing a button, starts it.
    #[default]
    Idle,
    Running,
    /// The person paused it, and only they start it again.
    Paused,
}

/// A stop on the speed slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(usize);

#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    pub state: ClockState,
    pub speed: Speed,
    /// In seconds. `None` while nothing is running.
    last_due: Option<f64>,
    /// Step has asked for a tick. Steps do not add up, or a held key would outrun slow ticks.
    owed_step: Option<Step>,
}

/// A single tick that has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Whole,
    /// Its first tile is to be shown.
    Inside,
}

impl Speed {
    /// Ticks a second below the project's own rate, and multiples of it from there up.
    const SLOW: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 15.0];
    const FAST: [f64; 6] = [1.0, 2.0, 4.0, 10.0, 30.0, f64::INFINITY];
    pub(crate) const LAST_STOP: usize = Self::SLOW.len() + Self::FAST.len() - 1;

    pub(crate) fn at_stop(stop: usize) -> Self {
        Self(stop.min(Self::LAST_STOP))
    }

    pub(crate) fn stop(self) -> usize {
        self.0
    }

    /// Infinite when flat out.
    pub(crate) fn ticks_per_second(self, usual: f64) -> f64 {
        match self.0.checked_sub(Self::SLOW.len()) {
            Some(fast) => usual * Self::FAST[fast],
            None => Self::SLOW[self.0].min(usual),
        }
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(Self::SLOW.len())
    }
}

impl Clock {
    /// When the clock is further behind than this, the rest of the wall time is dropped.
    const CATCH_UP_SECONDS: f64 = 0.1;

    pub(crate) fn is_running(&self) -> bool {
        self.state == ClockState::Running
    }

    pub(super) fn pause(&mut self) {
        (self.state, self.owed_step) = (ClockState::Paused, None);
    }

    /// Asks for one tick, unless ticks are running anyway.
    pub(super) fn owe_step(&mut self, step: Step) {
        self.owed_step = (!self.is_running()).then_some(step);
    }

    pub(super) fn take_step(&mut self) -> Option<Step> {
        self.owed_step.take()
    }

    /// Starts, unless the person paused it.
    pub(super) fn wake(&mut self) {
        if self.state == ClockState::Idle {
            self.state = ClockState::Running;
        }
    }

    /// Whether a tick is due. If so, it counts as taken.
    pub(super) fn take_tick(&mut self, now: f64, usual_rate: f64) -> bool {
        let due = self.next_due(usual_rate).unwrap_or(now);
        if due <= now {
            self.last_due = Some(due.max(now - Self::CATCH_UP_SECONDS));
        }
        due <= now
    }

    pub(super) fn next_due(&self, usual_rate: f64) -> Option<f64> {
        self.last_due.map(|last| last + 1.0 / self.speed.ticks_per_second(usual_rate))
    }

    /// Time spent with nothing to run is not caught up with.
    pub(super) fn rest(&mut self, now: f64, usual_rate: f64) {
        if self.next_due(usual_rate).is_some_and(|due| due <= now) {
            self.last_due = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(clock: &mut Clock, times: impl Iterator<Item = f64>) -> usize {
        times
            .map(|now| std::iter::from_fn(|| clock.take_tick(now, 30.0).then_some(())).count())
            .sum()
    }

    #[test]
    fn the_rate_does_not_depend_on_the_frame_rate() {
        for frames in [20, 60, 144] {
            let times = (0..=frames * 10).map(|frame| f64::from(frame) / f64::from(frames) * 1.001);
            assert_eq!(ticks(&mut Clock::default(), times), 301, "{frames} frames a second");
        }
    }

    #[test]
    fn a_long_stall_costs_wall_time_and_only_a_few_ticks_catch_up() {
        assert!((3..=5).contains(&ticks(&mut Clock::default(), [0.0, 60.0].into_iter())));
    }

    #[test]
    fn the_slider_goes_from_one_tick_a_second_to_flat_out() {
        assert_eq!(Speed::at_stop(0).ticks_per_second(30.0), 1.0);
        assert_eq!(Speed::default().ticks_per_second(30.0), 30.0);
        assert_eq!(Speed::at_stop(Speed::LAST_STOP).ticks_per_second(30.0), f64::INFINITY);
    }
}
