//! The workloads as tiles, beside plain Rust and any other block engines that are installed.

use std::path::Path;
use std::process::Command;

use serde_json::{Value as Json, json};

use super::measuring::{medians, open, seconds};
use super::{Print, plain};
use crate::simulator::Simulator;

pub(super) const TOUCHING: &str = include_str!("../../benches/workloads/W4.json");

struct Workload {
    name: &'static str,
    project: String,
    /// Timed ticks. They follow one tick of setup.
    ticks: u32,
    /// Script runs, turns of the loop or calls, or else 1 for the whole tick.
    units_per_tick: u32,
    plain: fn() -> f64,
    plain_answer: f64,
}

fn all() -> Vec<Workload> {
    let workload = |name,
                    project: &str,
                    ticks,
                    units_per_tick,
                    plain: fn() -> f64,
                    plain_answer| {
        Workload { name, project: project.to_owned(), ticks, units_per_tick, plain, plain_answer }
    };
    macro_rules! from_file {
        ($name:literal, $($rest:expr),+) => {
            workload($name, include_str!(concat!("../../benches/workloads/", $name, ".json")), $($rest),+)
        };
    }
    vec![
        from_file!("W1-1k", 1_000, 1_000, || plain::swarm(1_000, 1_000), -58_646.732),
        from_file!("W1-10k", 200, 10_000, || plain::swarm(10_000, 200), -577_518.942),
        from_file!("W2", 1, 1_000_000, plain::arithmetic, 6_926.0),
        from_file!("W3", 1, 242_785, plain::recursion, 121_393.0),
        from_file!("W4", 100, 300, || plain::sensing(false), 23_492.0),
        workload("W5", &color_sensing(), 100, 300, || plain::sensing(true), 9_219.0),
        from_file!("E1", 1, 1, plain::sieve, 9_592.0),
        from_file!("E2", 1, 1, plain::mandelbrot, 191_197.0),
        from_file!("E3", 1, 1, plain::orbit, 415.2448),
        from_file!("sorting", 1, 1, plain::sorting, 63_411.0),
        from_file!("life", 1, 1, plain::life, 90.0),
        from_file!("divisors", 1, 1, plain::divisors, 139_848.0),
        from_file!("letters", 1, 1, plain::letters, 6_664.0),
    ]
}

/// W4's bugs, looking for the blue stripes of a background.
fn color_sensing() -> String {
    let text = TOUCHING
        .replace("overlaps_any(Bug)", "color_sees(#ff0000, #0000ff)")
        .replace("23492", "9219");
    let mut project: Json = text.parse().expect("it is JSON");
    let row = ("b".repeat(10) + &"w".repeat(50)).repeat(8);
    project["pictures"]["stripes"] =
        json!({"palette": {"b": "#0000ff", "w": "#ffffff"}, "rows": vec![row; 360]});
    project["players"][0]["graphic"] = "stripes".into();
    project.to_string()
}

pub(super) fn run(print: Print<'_>) {
    let peers = std::env::var_os("TICKTOYS_PEERS");
    let peers = peers.as_deref().map(Path::new);
    print("ns a unit      tiles      plain  times plain    TurboWarp      Scratch");
    for workload in all() {
        let document = open(&workload.project);
        let [tiles, plain] = medians(|| {
            let mut simulator = Simulator::new(document.clone());
            simulator.tick();
            let tiles = seconds(|| {
                let last = (0..workload.ticks).fold(None, |_, _| Some(simulator.tick()));
                assert!(
                    last.is_some_and(|report| report.is_well() && report.checks_passed > 0),
                    "{}",
                    workload.name
                );
            });
            let plain =
                seconds(|| assert!(((workload.plain)() - workload.plain_answer).abs() < 0.002));
            [tiles, plain]
                .map(|seconds| 1e9 * seconds / f64::from(workload.ticks * workload.units_per_tick))
        });
        let [turbo_warp, scratch] = ["package", "node_modules/@scratch/scratch-vm"].map(|engine| {
            let time = peers.and_then(|folder| time_peer(folder, engine, workload.name));
            time.map_or("-".to_owned(), |time| format!("{time:.1}"))
        });
        print(&format!(
            "{:9} {tiles:10.1} {plain:10.1} {:12.1} {turbo_warp:>12} {scratch:>12}",
            workload.name,
            tiles / plain
        ));
    }
}

/// Nanoseconds per unit in the other engine's sequencer alone, if it ran and got the right answer.
fn time_peer(folder: &Path, engine: &str, workload: &str) -> Option<f64> {
    let harness = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers.mjs");
    let arguments = [harness, engine, "--runs", "3", "--only", workload];
    let output = Command::new("node").args(arguments).current_dir(folder).output().ok()?;
    let result: Json = serde_json::from_slice(&output.stdout).ok()?;
    result["sequencerNs"].as_f64().filter(|_| result["ok"] == true)
}
