//! What rewinding costs.

use super::Print;
use super::measuring::{SWARM, medians, open, resident_bytes, seconds};
use crate::simulator::Simulator;
use crate::simulator::examples::EXAMPLES;

const MEBIBYTE: f64 = (1 << 20) as f64;

fn recorded(json: &str) -> Simulator {
    let mut simulator = Simulator::new(open(json));
    simulator.keep_timeline();
    simulator
}

fn run(simulator: &mut Simulator, ticks: u64) {
    (0..ticks).for_each(|_| _ = simulator.tick());
}

pub(super) fn recording(print: Print<'_>) {
    let [without, with] = medians(|| {
        [Simulator::new(open(SWARM)), recorded(SWARM)].map(|mut it| seconds(|| run(&mut it, 3_000)))
    });
    print(&format!("recording adds {:.1}% to a tick of W1-1k", 100.0 * (with / without - 1.0)));
}

pub(super) fn seeking(print: Print<'_>) {
    const SEEKS: u64 = 53;
    print("after ten minutes of      players  slowest seek ms  history MiB");
    for (name, json) in EXAMPLES.iter().map(|it| (it.id, it.json)).chain([("W1-1k", SWARM)]) {
        let mut simulator = recorded(json);
        let ticks = (600.0 * simulator.world().definitions().settings.ticks_per_second) as u64;
        run(&mut simulator, ticks);
        let players = simulator.world().all_players().len();
        let kept = simulator.timeline().map_or(0, |it| it.bytes()) as f64 / MEBIBYTE;
        let seeks = (0..SEEKS).map(|it| seconds(|| simulator.seek(it * ticks / SEEKS)));
        let slowest = 1000.0 * seeks.fold(0.0, f64::max);
        print(&format!("{name:24} {players:8} {slowest:16.1} {kept:12.1}"));
    }
}

/// Runs until the oldest ticks are dropped, and then as long again.
pub(super) fn memory(print: Print<'_>) {
    let mut simulator = recorded(SWARM);
    let reach = |it: &Simulator| it.timeline().expect("it is recorded").reach();
    let (before, mut most) = (resident_bytes(), 0.0_f64);
    while 2 * reach(&simulator).start() <= *reach(&simulator).end() {
        run(&mut simulator, 1_000);
        most = most.max(resident_bytes() - before);
    }
    let (first, last) = reach(&simulator).into_inner();
    print(&format!(
        "W1-1k grew the process by at most {:.0} MiB, and keeps ticks 0 and {first} to {last}",
        most / MEBIBYTE
    ));
}
