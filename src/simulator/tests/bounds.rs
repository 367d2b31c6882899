//! What a project can make the window keep, or wait for.

use super::*;
use crate::model::Samples;
use crate::model::Status;

fn ticking(tiles: &str) -> Session {
    Session::new(document(&format!(
        r#"{{"name": "Car", "variables": {{"n": 0, "t": "ab"}},
            "scripts": [{{"name": "work", "status": "ticking", "tiles": [{tiles}]}}]}}"#
    )))
}

#[test]
fn the_console_and_the_trace_keep_only_the_latest_of_many_ticks() {
    let mut bench = ticking(r#""repeat 100:", "  n += 1", "  print(n)", "  check(1, 2)""#);
    bench.steps(60);
    let Journal { console, pages, checks_failed, .. } = &bench.journal;
    assert_eq!((console.len(), *checks_failed), (1_000, 6_000));
    assert_eq!(console[899], (60, ConsoleLine::Printed("6000".into())));
    assert!(pages.iter().map(|it| it.report.story.items.len()).sum::<usize>() <= 3_000);
    assert_eq!(pages.back().unwrap().report.tick, 60);
}

#[test]
fn long_printed_lines_are_cut_in_the_console_and_soon_leave_the_trace() {
    let mut bench = ticking(r#""print(t)""#);
    bench.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    bench.steps(20);
    let cut = ConsoleLine::Printed("ab".repeat(limits::CONSOLE_CHARACTERS / 2) + "…");
    assert!(bench.journal.console.iter().map(|(_, line)| line).eq([&cut; 20]));
    // Each is of half a MiB, and the trace keeps less than 3 MiB.
    assert_eq!(bench.journal.pages.len(), 5);
}

#[test]
fn a_plot_forgets_its_oldest_tick() {
    let (mut samples, limit) = (Samples::none_before(1), limits::PLOTTED_TICKS as u64);
    (1..=limit).for_each(|tick| samples.record(tick, Some(0.0)));
    assert_eq!(samples.ticks(), 1..limit + 1);
    samples.record(limit + 1, Some(0.0));
    assert_eq!(samples.ticks(), 2..limit + 2);
}

#[test]
fn watchers_share_their_steps() {
    // Finding no `a` in 800,000 characters takes 50,000 steps.
    let values = |watchers: usize| {
        let watcher = |n| {
            format!(
                r#"{{"name": "W{n}", "kind": "watcher", "watching": ["position(Car.t, \"a\")"]}}"#
            )
        };
        let mut simulator = Simulator::new(document(&format!(
            r#"{{"name": "Car", "variables": {{"t": "{}"}}}}, {}"#,
            "b".repeat(800_000),
            Vec::from_iter((0..watchers).map(watcher)).join(", ")
        )));
        Vec::from_iter(simulator.readings().into_values().flatten().map(|it| it.value))
    };
    assert_eq!(values(19), ["0"; 19]);
    assert_eq!(values(20), ["?"; 20]);
}

#[test]
fn pause_and_save_answer_in_the_middle_of_an_endless_run() {
    let mut bench = ticking(r#""n += 1", "while n > 1:", "  x += 1""#);
    let world = &mut bench.simulator.document.present;
    world.define(|definitions| definitions.settings.step_limit = u64::MAX);
    bench.steps(1);
    bench.clock.motion = Motion::Running;
    (0..3).for_each(|_| _ = bench.keep_time(1.0, &mut || true));
    bench.pause();
    assert!(bench.simulator.is_busy() && !bench.clock.is_running());
    let mut saved = Simulator::new(bench.simulator.snapshot());
    assert_eq!((saved.world().tick, saved.watch("Car.n")), (1, Ok(PortableValue::Number(1.0))));
    assert_eq!(saved.world().scripts_with(Status::Ticking).len(), 1);
}

#[test]
fn going_back_to_a_slow_tick_does_not_run_it_again() {
    // Each comparison of 524,288 characters takes 8,192 steps.
    let mut bench = ticking(r#""n += 1", "if n == 2:", "  repeat 250:", "    let same = t == t""#);
    bench.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    bench.steps(4);
    for (tick, is_retold) in [(3, true), (2, false)] {
        assert_eq!(bench.simulator.seek(tick).is_some(), is_retold);
        assert_eq!(bench.number("Car.n"), tick as f64);
    }
}
