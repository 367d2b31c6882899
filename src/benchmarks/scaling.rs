//! What each player costs in a crowd of 10,000 and in one of 100,000.

use super::Print;
use super::measuring::{medians, open, resident_bytes, seconds, swarm_of};
use super::workloads::TOUCHING;
use crate::format;
use crate::model::Input;
use crate::simulator::Simulator;

const OPERATIONS: [&str; 8] =
    ["W1", "W4", "copying", "erasing", "starting", "stopping", "saving", "opening"];

/// W1 with `count` bugs, after the tick that creates and starts them.
fn swarm(count: u32) -> Simulator {
    started(&swarm_of(count))
}

/// W4 with its patch of 300 bugs repeated in a grid, so that the density stays the same.
fn touching(count: u32) -> Simulator {
    let across = (count / 300).isqrt();
    let text = TOUCHING
        .replace("repeat 299:", &format!("repeat {}:", count - 1))
        .replace("% 200 - 100", &format!("% 200 + k // 300 % {across} * 200"))
        .replace("% 100 - 50", &format!("% 100 + k // 300 // {across} * 100"));
    started(&text)
}

fn started(json: &str) -> Simulator {
    let mut simulator = Simulator::new(open(json));
    assert!(simulator.tick().is_well());
    simulator
}

fn time_tick(simulator: &mut Simulator, line: Option<&str>) -> f64 {
    if let Some(line) = line {
        simulator.send(Input::Run(line.to_owned()));
    }
    seconds(|| assert!(simulator.tick().is_well()))
}

/// Nanoseconds per player, for each of [`OPERATIONS`].
fn costs(count: u32) -> [f64; OPERATIONS.len()] {
    let mean_tick = |simulator: &mut Simulator, ticks: u32| {
        (0..ticks).map(|_| time_tick(simulator, None)).sum::<f64>() / f64::from(ticks)
    };
    let (mut swarm, mut file) = (swarm(count), String::new());
    let (moving, sensing) = (mean_tick(&mut swarm, 10), mean_tick(&mut touching(count), 2));
    let saving = seconds(|| file = format::write_project(swarm.document()));
    let opening = seconds(|| open(&file));
    let stopping = time_tick(&mut swarm, Some("stop_all(Bug.step)"));
    let starting = time_tick(&mut swarm, Some("start_all(Bug.step)"));
    time_tick(&mut swarm, Some("stop_all(Bug.step)"));
    let erasing = time_tick(&mut swarm, Some("for bug in Bug.siblings:\n  bug.erase()"));
    let copying = time_tick(&mut swarm, Some(&format!("repeat {count}:\n  Bug.copy()")));
    [moving, sensing, copying, erasing, starting, stopping, saving, opening]
        .map(|seconds| 1e9 * seconds / f64::from(count))
}

pub(super) fn run(print: Print<'_>) {
    let both: [f64; 2 * OPERATIONS.len()] = medians(|| {
        let both = [costs(10_000), costs(100_000)];
        std::array::from_fn(|index| both.as_flattened()[index])
    });
    print("ns a player   10,000  100,000  growth");
    for (work, (few, many)) in OPERATIONS.iter().zip(both.iter().zip(&both[OPERATIONS.len()..])) {
        print(&format!("{work:11} {few:8.0} {many:8.0} {:7.2}", many / few));
    }
}

pub(super) fn memory(print: Print<'_>) {
    let (before, mut crowd) = (resident_bytes(), swarm(100_000));
    crowd.tick();
    print(&format!(
        "each of 100,000 moving siblings takes {:.0} bytes",
        (resident_bytes() - before) / 1e5
    ));
    // Freed memory would be reused, and the next benchmark would then measure too little.
    std::mem::forget(crowd);
}
