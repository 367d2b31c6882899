//! Helpers that open a workload and measure time and memory.

use crate::format;
use crate::model::Document;
use crate::platform::Stopwatch;

pub(super) const SWARM: &str = include_str!("../../benches/workloads/W1-1k.json");

/// W1 with another number of siblings.
pub(super) fn swarm_of(count: u32) -> String {
    SWARM.replace("repeat 999:", &format!("repeat {}:", count - 1))
}

pub(super) fn open(json: &str) -> Document {
    format::read_project(json.as_bytes()).expect("the workload opens").document
}

pub(super) fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let stopwatch = Stopwatch::start();
    let result = std::hint::black_box(work());
    let seconds = stopwatch.seconds();
    drop(result);
    seconds
}

/// Like [`seconds`], but on Linux it counts only this thread's CPU time.
#[allow(clippy::disallowed_methods, reason = "the system's figures are in a file")]
pub(super) fn cpu_seconds(work: impl FnOnce()) -> f64 {
    let so_far = || {
        // Yielding makes the kernel update the figure.
        std::thread::yield_now();
        let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        Some(figures.split(' ').next()?.parse::<f64>().ok()? / 1e9)
    };
    let (before, wall_seconds) = (so_far(), seconds(work));
    so_far().zip(before).map_or(wall_seconds, |(after, before)| after - before)
}

/// The median of each measurement. The measurements are interleaved, so that a busy machine slows all alike.
pub(super) fn medians<const N: usize>(mut measure: impl FnMut() -> [f64; N]) -> [f64; N] {
    const ROUNDS: usize = 7;
    let rounds: [_; ROUNDS] = std::array::from_fn(|_| measure());
    std::array::from_fn(|which| {
        let mut samples = rounds.map(|round| round[which]);
        samples.sort_by(f64::total_cmp);
        samples[ROUNDS / 2]
    })
}

/// The resident memory of this process. NaN on any system but Linux.
#[allow(clippy::disallowed_methods, reason = "the system's figures are in a file")]
pub(super) fn resident_bytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kibibytes = line.and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.map_or(f64::NAN, |count| count * 1024.0)
}
