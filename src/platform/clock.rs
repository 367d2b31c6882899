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
