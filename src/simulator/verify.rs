//! Runs a test file, and compares the trace with what it expects.

use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::Simulator;
use crate::base::{Message, limits, message};
use crate::engine::{Recording, Report};
use crate::format::{Expectation, Test, brief, describe_run, one_line};
use crate::model::{Document, World};
use crate::present::{story, trace};

/// The numbers of a world's next `count` ticks. Fails where the clock does not go that far.
pub(crate) fn coming_ticks(world: &World, count: u64) -> Result<RangeInclusive<u64>, Message> {
    match world.tick.saturating_add(count) {
        last @ ..=limits::LAST_TICK => Ok(world.tick + 1..=last),
        _ => Err(message!("run-past-last-tick", limit = limits::LAST_TICK.to_string())),
    }
}

/// Why a test fails: all that differs on the first tick that does. Empty if it passes.
pub(crate) fn failures(test: &Test, document: Document) -> Vec<Message> {
    let ticks = match coming_ticks(&document.present, test.ticks) {
        Ok(ticks) => ticks,
        Err(cause) => return vec![cause],
    };
    if let Some(&tick) = test.expected.keys().find(|tick| !ticks.contains(tick)) {
        return vec![message!("test-never-reached", tick = tick, run = describe_run(&ticks))];
    }
    let mut simulator = Simulator::new(document);
    if let Some(seed) = test.seed {
        simulator.reseed(seed);
    }
    let mut has_compared = false;
    for tick in ticks {
        let expected = test.expected.get(&tick).map_or(&[][..], Vec::as_slice);
        simulator.set_recording(Recording { lists: !expected.is_empty(), ..Recording::default() });
        test.input.at(tick).for_each(|input| simulator.send(input));
        let report = simulator.tick();
        has_compared |= !expected.is_empty() || report.checks_passed > 0;

        let mut differences = surprises(&report, expected);
        let differ = |it| difference(it, &report, &mut simulator, test.tolerance);
        differences.extend(expected.iter().filter_map(differ));
        if !differences.is_empty() {
            let at_tick = |cause: Message| message!("at-tick", tick = tick, cause = cause);
            return differences.into_iter().map(at_tick).collect();
        }
    }
    if has_compared { Vec::new() } else { vec![message!("test-compares-nothing")] }
}

/// The first faults and failed checks, unless just those are expected.
fn surprises(report: &Report, expected: &[Expectation]) -> Vec<Message> {
    const SHOWN: usize = 5;
    let expects_faults = expected.iter().any(
        |it| matches!(it, Expectation::Faults(scripts) if *scripts == faulted_scripts(report)),
    );
    let expects_failures = expected.iter().any(
        |it| matches!(it, Expectation::ChecksFailed(count) if *count == report.failures.count()),
    );
    let faults = story::faults(report).filter(|_| !expects_faults).take(SHOWN);
    faults.chain(story::failed_checks(report).filter(|_| !expects_failures).take(SHOWN)).collect()
}

fn faulted_scripts(report: &Report) -> Vec<String> {
    report.faults.items.iter().map(|it| trace::script_or_input(it.run.as_ref())).collect()
}

fn difference(
    expectation: &Expectation,
    report: &Report,
    simulator: &mut Simulator,
    tolerance: f64,
) -> Option<Message> {
    let (what, expected, actual): (&str, Json, Json) = match expectation {
        Expectation::Ran(runs) => {
            ("ran", runs[..].into(), report.each_run().map(ToString::to_string).collect())
        }
        Expectation::Log(lines) => {
            ("log", lines[..].into(), report.log.items.iter().map(|it| &*it.text).collect())
        }
        Expectation::Requests(requests) => {
            ("requests", requests[..].into(), report.requests.iter().map(trace::request).collect())
        }
        Expectation::Sounds(sounds) => {
            ("sounds", sounds[..].into(), report.sounds.items[..].into())
        }
        Expectation::Faults(runs) => ("faults", runs[..].into(), faulted_scripts(report).into()),
        Expectation::ChecksPassed(count) => {
            return counts("checks.passed", *count, report.checks_passed);
        }
        Expectation::ChecksFailed(count) => {
            return counts("checks.failed", *count, report.failures.count());
        }
        Expectation::Value(text, datum) => {
            let expected = trace::value(datum.as_ref());
            match simulator.watch(text) {
                Err(cause) if datum.is_some() => {
                    let (what, expected) = (brief(text), brief(&one_line(&expected)));
                    return Some(message!(
                        "test-no-value",
                        what = what,
                        expected = expected,
                        cause = cause
                    ));
                }
                actual => (text, expected, trace::value(actual.as_ref().ok())),
            }
        }
    };
    (!agree(&expected, &actual, tolerance))
        .then(|| side_by_side(what, &expected, &actual, tolerance))
}

/// Counts are exact, whatever the tolerance.
fn counts(what: &str, expected: u64, actual: u64) -> Option<Message> {
    (expected != actual).then(|| side_by_side(what, &expected.into(), &actual.into(), 0.0))
}

fn agree(expected: &Json, actual: &Json, tolerance: f64) -> bool {
    match (expected, actual, expected.as_f64().zip(actual.as_f64())) {
        (_, _, Some((a, b))) => (a - b).abs() <= tolerance,
        (Json::Array(a), Json::Array(b), _) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b, tolerance))
        }
        _ => expected == actual,
    }
}

/// Long lists are shown from where they begin to differ.
fn side_by_side(what: &str, expected: &Json, actual: &Json, tolerance: f64) -> Message {
    const SHOWN_AGREEING: usize = 8;
    let show = |json: &Json| brief(&one_line(json));
    if let (Json::Array(a), Json::Array(b)) = (expected, actual)
        && let same = a.iter().zip(b).take_while(|(a, b)| agree(a, b, tolerance)).count()
        && same > SHOWN_AGREEING
    {
        let [expected, actual] = [a, b].map(|items| show(&items[same..].into()));
        let what = message!("test-from-item", what = brief(what), item = same + 1);
        return message!("test-differs", what = what, expected = expected, actual = actual);
    }
    message!("test-differs", what = brief(what), expected = show(expected), actual = show(actual))
}
