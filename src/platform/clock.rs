//! Wall time.
#![allow(clippy::disallowed_types, reason = "this is the one place that knows wall time")]

use web_time::Instant;

/// Measures wall time, which no result of a run may depend on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }
}

/// A seed that no run can foresee, and that is short enough to type.
#[cfg(feature = "gui")]
pub(crate) fn fresh_seed() -> u64 {
    let now = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
    crate::base::Random::from_seed(now.as_nanos() as u64).below(1_000_000)
}

#[cfg(feature = "gui")]
pub(super) fn unix_milliseconds() -> u64 {
    let now = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
    now.as_millis() as u64
}
