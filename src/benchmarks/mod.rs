//! Measurements for `cargo bench`. They are in the library so that they can reach inside it.
#![allow(clippy::expect_used, reason = "a benchmark that cannot run must not give a figure")]

mod history;
mod measuring;
mod plain;
mod runaways;
mod scaling;
mod workloads;

/// Prints a line of a table as soon as it is measured.
type Print<'a> = &'a mut dyn FnMut(&str);

type Benchmark = fn(Print<'_>);

/// Runs the benchmarks whose names begin with `wanted`.
pub fn run(wanted: &str, print: Print<'_>) {
    let all: &[(&str, Benchmark)] = &[
        ("player-memory", scaling::memory),
        ("history-memory", history::memory),
        ("workloads", workloads::run),
        ("scaling", scaling::run),
        ("runaways", runaways::run),
        ("history-recording", history::recording),
        ("history-seeking", history::seeking),
        ("crowd", |print| {
            print(crate::ui::benchmark::crowd(&measuring::swarm_of(100_000)).trim_end())
        }),
        ("frames", |print| print(crate::ui::benchmark::frames().trim_end())),
    ];
    for (name, benchmark) in all.iter().filter(|(name, _)| name.starts_with(wanted)) {
        print(&format!("\n## {name}"));
        benchmark(print);
    }
}
