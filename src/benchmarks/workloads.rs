//! The five workloads as tiles, beside plain Rust and any other block engines that are installed.

use std::path::Path;
use std::process::Command;

use serde_json::{Value as Json, json};

use super::measuring::{SWARM, medians, open, seconds};
use super::{Print, plain};
use crate::simulator::Simulator;

pub(super) const TOUCHING: &str = include_str!("../../benches/workloads/W4.json");

struct Workload {
    name: &'static str,
    project: String,
    /// Timed ticks. They follow one tick of setup.
    ticks: u32,
    /// Script runs, turns of the loop, or calls.
    units_per_tick: u32,
    plain: fn() -> f64,
    plain_answer: f64,
}

fn all() -> [Workload; 6] {
    let workload = |name, project: &str, ticks, units_per_tick, plain, plain_answer| Workload {
        name,
        project: project.to_owned(),
        ticks,
        units_per_tick,
        plain,
        plain_answer,
    };
    [
        workload(
            "W1-1k",
            SWARM,
            1_000,
            1_000,
            (|| plain::swarm(1_000, 1_000)) as fn() -> f64,
            -58_646.732,
        ),
        workload(
            "W1-10k",
            include_str!("../../benches/workloads/W1-10k.json"),
            200,
            10_000,
            || plain::swarm(10_000, 200),
            -577_518.942,
        ),
        workload(
            "W2",
            include_str!("../../benches/workloads/W2.json"),
            1,
            1_000_000,
            plain::arithmetic,
            6_926.0,
        ),
        workload(
            "W3",
            include_str!("../../benches/workloads/W3.json"),
            1,
            242_785,
            plain::recursion,
            121_393.0,
        ),
        workload("W4", TOUCHING, 100, 300, || plain::sensing(false), 23_492.0),
        workload("W5", &color_sensing(), 100, 300, || plain::sensing(true), 9_219.0),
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
    print("ns a unit    tiles    plain  times plain  TurboWarp    Scratch");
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
            "{:9} {tiles:8.1} {plain:8.1} {:12.1} {turbo_warp:>10} {scratch:>10}",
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
