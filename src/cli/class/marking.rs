//! Runs the tests on one pupil's file, within limits that the file cannot raise.

use std::path::Path;

use crate::base::{Message, limits, message};
use crate::format::{Expectation, Test};
use crate::model::Document;
use crate::platform;
use crate::present::story;
use crate::simulator::{Simulator, verify};

pub(super) struct Sheet {
    /// One for each test.
    pub marks: Vec<Mark>,
    pub warnings: Vec<Message>,
}

pub(super) enum Mark {
    Passed,
    Failed(Message),
    Runaway(Message),
}

impl Sheet {
    pub(super) fn of(file: &Path, tests: &[Test], max_steps: Option<u64>) -> Result<Self, Message> {
        if platform::plain_file_size(file)? > limits::PUPIL_FILE_BYTES {
            let cause = message!("class-too-large", limit = limits::PUPIL_FILE_BYTES >> 20);
            return Err(platform::in_file(file, cause));
        }
        let opened = platform::open_project(file)?;
        let marks = tests.iter().map(|test| Mark::of(test, &opened.document, max_steps)).collect();
        Ok(Self { marks, warnings: opened.warnings })
    }

    pub(super) fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.cause().is_none()).count()
    }
}

impl Mark {
    fn of(test: &Test, saved: &Document, max_steps: Option<u64>) -> Self {
        let for_ticks = test.ticks.saturating_mul(limits::PUPIL_STEPS_PER_TICK);
        let steps = max_steps.unwrap_or(limits::PUPIL_STEPS.saturating_add(for_ticks));
        let is_late = names_a_tick_by(test, saved.present.tick);
        let mut world = if is_late { saved.start.clone() } else { saved.present.clone() };
        let in_one_run = max_steps.unwrap_or(limits::PUPIL_STEPS);
        world.define(|it| it.settings.step_limit = it.settings.step_limit.min(in_one_run));
        let document = Document::starting_at(world);
        match runaway(test, document.clone(), steps) {
            Some(cause) => Self::Runaway(cause),
            None => verify::failures(test, document)
                .into_iter()
                .next()
                .map_or(Self::Passed, Self::Failed),
        }
    }

    pub(super) fn cause(&self) -> Option<&Message> {
        match self {
            Self::Passed => None,
            Self::Failed(cause) | Self::Runaway(cause) => Some(cause),
        }
    }
}

fn names_a_tick_by(test: &Test, tick: u64) -> bool {
    test.expected.range(..=tick).next().is_some()
        || test.input.missed_by(&(tick + 1..=limits::LAST_TICK)).is_some()
}

/// Rehearses the test, to find whether it ends within so many steps. Counting steps rather than
/// seconds gives a pupil the same mark on every machine.
fn runaway(test: &Test, document: Document, allowed: u64) -> Option<Message> {
    let ticks = verify::coming_ticks(&document.present, test.ticks).ok()?;
    let mut simulator = Simulator::new(document);
    test.seed.into_iter().for_each(|seed| simulator.reseed(seed));
    let mut steps = 0;
    for tick in ticks {
        test.input.at(tick).for_each(|input| simulator.send(input));
        let report = simulator.tick();
        let at_tick = |cause: Message| message!("at-tick", tick = tick, cause = cause);
        let expected = test.expected.get(&tick).map_or(&[][..], Vec::as_slice);
        let expects_faults =
            expected.iter().any(|it| matches!(it, Expectation::Faults(runs) if !runs.is_empty()));
        if report.faults.count() > 0 && !expects_faults {
            // The test fails here at the latest.
            let position = report.faults.items.iter().position(|fault| fault.is_runaway)?;
            return story::faults(&report).nth(position).map(at_tick);
        }
        steps += report.steps;
        if steps > allowed {
            return Some(at_tick(message!("class-too-many-steps", limit = allowed)));
        }
    }
    None
}
