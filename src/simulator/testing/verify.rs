//! Runs a test file, and compares the trace with what it expects.

use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::comparing::{agree, counts, first_differing_line, side_by_side};
use super::goal::GoalRun;
use crate::base::{Message, Random, limits, message};
use crate::engine::{Recording, Report};
use crate::format::{Expectation, Test, brief, describe_run, one_line};
use crate::keys::expect;
use crate::model::{Document, World};
use crate::present::{narration, trace};
use crate::simulator::core::Simulator;

/// The numbers of a world's next `count` ticks. Fails where the clock does not go that far.
pub(crate) fn coming_ticks(world: &World, count: u64) -> Result<RangeInclusive<u64>, Message> {
    match world.tick.saturating_add(count) {
        last @ ..=limits::LAST_TICK => Ok(world.tick + 1..=last),
        _ => Err(message!("run-past-last-tick", limit = limits::LAST_TICK.to_string())),
    }
}

/// Why a test fails: all that differs on the first tick that does. Empty if it passes.
pub(crate) fn failures(test: &Test, document: Document) -> Vec<Message> {
    let mut simulator = Simulator::new(document);
    let mut run = match TestRun::begin(test.clone(), &mut simulator) {
        Ok(run) => run,
        Err(cause) => return vec![cause],
    };
    loop {
        if let Some(verdict) = run.verdict_of_all_seeds(&mut simulator) {
            return verdict;
        }
        run.before_tick(&mut simulator);
        let report = simulator.tick();
        run.after_tick(&mut simulator, &report);
    }
}

/// A test that is being run, on a simulator that something else drives.
pub(crate) struct TestRun {
    test: Test,
    /// What each seed's run begins from.
    start: Box<World>,
    goal_at_start: Option<GoalRun>,
    last_tick: u64,
    /// Which of the test's seeds is being run.
    seed_index: usize,
    goal: Option<GoalRun>,
    has_compared: bool,
    differences: Vec<Message>,
}

impl TestRun {
    pub(crate) fn begin(test: Test, simulator: &mut Simulator) -> Result<Self, Message> {
        let world = simulator.world();
        let ticks = coming_ticks(world, test.ticks)?;
        if let Some(&tick) = test.expected.keys().find(|tick| !ticks.contains(tick)) {
            return Err(message!("test-never-reached", tick = tick, run = describe_run(&ticks)));
        }
        let goal = test.goal.as_ref().map(|goal| GoalRun::new(goal, world)).transpose()?;
        let run = Self {
            test,
            start: Box::new(world.clone()),
            goal_at_start: goal.clone(),
            last_tick: *ticks.end(),
            seed_index: 0,
            goal,
            has_compared: false,
            differences: Vec::new(),
        };
        run.apply_seed(simulator);
        Ok(run)
    }

    /// That of the run in progress.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.test.seeds.get(self.seed_index).copied()
    }

    fn apply_seed(&self, simulator: &mut Simulator) {
        simulator.start_of_test = None;
        if let Some(random) = self.seed().map(Random::from_seed) {
            simulator.document.present.random = random.clone();
            simulator.start_of_test.insert(simulator.document.start.clone().into()).random = random;
        }
    }

    /// The world to go back to, if there is another seed to run.
    pub(crate) fn next_start(&self) -> Option<&World> {
        (self.seed_index + 1 < self.test.seeds.len()).then_some(&self.start)
    }

    /// The simulator must be back at [`Self::next_start`].
    pub(crate) fn begin_next_seed(&mut self, simulator: &mut Simulator) {
        self.seed_index += 1;
        self.goal.clone_from(&self.goal_at_start);
        self.apply_seed(simulator);
    }

    pub(crate) fn test(&self) -> &Test {
        &self.test
    }

    /// Only the test's own input counts.
    pub(crate) fn before_tick(&self, simulator: &mut Simulator) {
        let tick = simulator.world().tick + 1;
        simulator.set_recording(Recording {
            lists: !self.expected(tick).is_empty(),
            ..simulator.engine.recording()
        });
        simulator.input = self.test.input.at(tick).collect();
    }

    pub(crate) fn after_tick(&mut self, simulator: &mut Simulator, report: &Report) {
        let expected = self.expected(report.tick);
        let differ = |it| difference(it, report, simulator, self.test.tolerance);
        let differences = unexpected_problems(report, expected)
            .into_iter()
            .chain(expected.iter().filter_map(differ));
        let mut differences: Vec<_> = differences
            .map(|cause| message!("at-tick", tick = report.tick, cause = cause))
            .collect();
        self.has_compared |= !expected.is_empty() || report.checks_passed > 0;
        if let Some(goal) = &mut self.goal {
            self.has_compared = true;
            differences.extend(goal.after_tick(simulator, report.tick == self.last_tick));
        }
        self.differences = differences.into_iter().map(|it| self.naming_the_try(it)).collect();
    }

    /// Chance is to blame only if an earlier seed has passed.
    pub(crate) fn naming_the_try(&self, cause: Message) -> Message {
        let Some(seed) = self.seed().filter(|_| self.seed_index > 0) else { return cause };
        let (number, seed) = (self.seed_index + 1, seed.to_string());
        message!("test-on-later-try", cause = cause, number = number, seed = seed)
    }

    /// All that differs, once the run with the present seed is over.
    pub(crate) fn verdict(&mut self, simulator: &Simulator) -> Option<Vec<Message>> {
        let tick = simulator.world().tick;
        let is_met_early = self.goal.as_ref().is_some_and(GoalRun::is_met)
            && self.test.expected.keys().next_back().is_none_or(|&last| last <= tick);
        match std::mem::take(&mut self.differences) {
            differences if !differences.is_empty() => Some(differences),
            _ if tick < self.last_tick && !is_met_early => None,
            _ => Some(Vec::from_iter(
                (!self.has_compared).then(|| message!("test-compares-nothing")),
            )),
        }
    }

    /// What [`failures`] returns, once the test is over. It takes the simulator back for each seed.
    pub(crate) fn verdict_of_all_seeds(
        &mut self,
        simulator: &mut Simulator,
    ) -> Option<Vec<Message>> {
        let differences = self.verdict(simulator)?;
        let Some(start) = self.next_start().filter(|_| differences.is_empty()) else {
            return Some(differences);
        };
        simulator.go_back_to(start.clone());
        self.begin_next_seed(simulator);
        None
    }

    fn expected(&self, tick: u64) -> &[Expectation] {
        self.test.expected.get(&tick).map_or(&[], Vec::as_slice)
    }
}

/// The first faults and failed checks, unless just those are expected.
fn unexpected_problems(report: &Report, expected: &[Expectation]) -> Vec<Message> {
    const SHOWN: usize = 5;
    let expects_faults = expected.iter().any(
        |it| matches!(it, Expectation::Faults(scripts) if *scripts == faulted_scripts(report)),
    );
    let expects_failures = expected.iter().any(
        |it| matches!(it, Expectation::ChecksFailed(count) if *count == report.failures.count()),
    );
    let faults = narration::faults(report).filter(|_| !expects_faults).take(SHOWN);
    faults
        .chain(narration::failed_checks(report).filter(|_| !expects_failures).take(SHOWN))
        .collect()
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
        Expectation::Ran(runs) => (
            expect::RAN.name,
            runs[..].into(),
            report.each_run().map(ToString::to_string).collect(),
        ),
        Expectation::Log(lines) => {
            let printed: Vec<_> = report.log.items.iter().map(|it| &*it.text).collect();
            if lines.len().max(printed.len()) > 1 {
                return first_differing_line(lines, &printed);
            }
            (expect::LOG.name, lines[..].into(), printed.into())
        }
        Expectation::Requests(requests) => (
            expect::REQUESTS.name,
            requests[..].into(),
            report.requests.iter().map(trace::request).collect(),
        ),
        Expectation::Sounds(sounds) => {
            (expect::SOUNDS.name, sounds[..].into(), report.sounds.items[..].into())
        }
        Expectation::Faults(runs) => {
            (expect::FAULTS.name, runs[..].into(), faulted_scripts(report).into())
        }
        Expectation::ChecksPassed(count) => {
            return counts("checks.passed", *count, report.checks_passed);
        }
        Expectation::ChecksFailed(count) => {
            return counts("checks.failed", *count, report.failures.count());
        }
        Expectation::Value(text, portable) => {
            let expected = trace::value(portable.as_ref());
            match simulator.watch(text) {
                Err(cause) if portable.is_some() => {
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
