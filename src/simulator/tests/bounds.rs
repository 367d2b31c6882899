//! What a project can make the window keep, or wait for.

use super::*;
use crate::base::Job;
use crate::engine::Recording;
use crate::model::{Samples, Status};
use crate::simulator::inspect::{Found, Seek};

fn ticking(tiles: &str) -> Session {
    Session::new(document(&format!(
        r#"{{"name": "Car", "variables": {{"n": 0, "t": "ab"}},
            "scripts": [{{"name": "work", "status": "ticking", "tiles": [{tiles}]}}]}}"#
    )))
}

#[test]
fn the_console_and_the_trace_keep_only_the_latest_of_many_ticks() {
    let mut session = ticking(r#""repeat 100:", "  n += 1", "  print(n)", "  check(1, 2)""#);
    session.steps(60);
    let journal = session.journal();
    let (console, pages, checks_failed) =
        (&journal.console, &journal.trace, &journal.checks_failed);
    assert_eq!((console.len(), *checks_failed), (1_000, 6_000));
    assert_eq!(console[899], (60, ConsoleLine::Printed("6000".into())));
    assert!(pages.iter().map(|it| it.report.trace.items.len()).sum::<usize>() <= 3_000);
    assert_eq!(pages.back().unwrap().report.tick, 60);
}

#[test]
fn long_printed_lines_are_cut_in_the_console_and_soon_leave_the_trace() {
    let mut session = ticking(r#""print(t)""#);
    session.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    session.steps(20);
    let cut = ConsoleLine::Printed("ab".repeat(limits::CONSOLE_CHARACTERS / 2) + "…");
    assert!(session.journal().console.iter().map(|(_, line)| line).eq([&cut; 20]));
    // Each is of half a MiB, and the trace keeps less than 3 MiB.
    assert_eq!(session.journal().trace.len(), 5);
}

#[test]
fn a_plot_forgets_its_oldest_tick() {
    let (mut samples, limit) = (Samples::none_before(1), limits::PLOTTED_TICKS as u64);
    for tick in 1..=limit {
        samples.record(tick, Some(0.0));
    }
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
fn save_answers_in_the_middle_of_an_endless_run() {
    let mut session = ticking(r#""n += 1", "while n > 1:", "  x += 1""#);
    let world = session.world_mut();
    world.edit_definitions(|definitions| definitions.settings.step_limit = u64::MAX);
    session.steps(1);
    session.request(Request::Run).unwrap();
    for _ in 0..3 {
        session.update(1.0, &mut || true);
    }
    assert!(session.is_mid_run());
    let mut saved = Simulator::new(session.snapshot());
    assert_eq!((saved.world().tick, saved.watch("Car.n")), (1, Ok(PortableValue::Number(1.0))));
    assert_eq!(saved.world().scripts_with(Status::Ticking).len(), 1);
}

#[test]
fn going_back_to_a_slow_tick_does_not_run_it_again() {
    // Each comparison of 524,288 characters takes 8,192 steps.
    let mut session =
        ticking(r#""n += 1", "if n == 2:", "  repeat 250:", "    let same = t == t""#);
    session.run_line("repeat 18:\n  Car.t = join(Car.t, Car.t)");
    session.steps(4);
    for (tick, is_replayed) in [(3, true), (2, false)] {
        let found = Seek::to_moment(session.timeline(), Recording::default(), tick).finish();
        assert!(matches!(found, Found::Moment(_, report) if report.is_some() == is_replayed));
        session.go_to(tick);
        assert_eq!(session.number("Car.n"), tick as f64);
    }
}
