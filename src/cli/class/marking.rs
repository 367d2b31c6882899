//! Runs the tests on one pupil's file, within limits that the file cannot raise.

use std::path::Path;

use crate::base::{Message, limits, message};
use crate::engine::Report;
use crate::format::{Expectation, Test};
use crate::model::Document;
use crate::platform;
use crate::present::story;
use crate::simulator::Simulator;
use crate::simulator::verify::Exam;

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
        let is_late = test.is_attached || names_a_tick_by(test, saved.present.tick);
        let mut world = if is_late { saved.start.clone() } else { saved.present.clone() };
        let in_one_run = max_steps.unwrap_or(limits::PUPIL_STEPS);
        world.define(|it| it.settings.step_limit = it.settings.step_limit.min(in_one_run));
        Self::sit(test, Simulator::new(Document::starting_at(world)), steps)
            .unwrap_or_else(Self::Failed)
    }

    /// Counting steps rather than seconds gives a pupil the same mark on every machine.
    fn sit(test: &Test, mut simulator: Simulator, allowed: u64) -> Result<Self, Message> {
        let mut exam = Exam::begin(test.clone(), &mut simulator)?;
        let mut steps = 0;
        loop {
            if let Some(verdict) = exam.verdict(&simulator) {
                return Ok(verdict.into_iter().next().map_or(Self::Passed, Self::Failed));
            }
            exam.before_tick(&mut simulator);
            let report = simulator.tick();
            steps += report.steps;
            let too_many =
                || (steps > allowed).then(|| message!("class-too-many-steps", limit = allowed));
            if let Some(cause) = unexpected_runaway(test, &report).or_else(too_many) {
                return Ok(Self::Runaway(message!("at-tick", tick = report.tick, cause = cause)));
            }
            exam.after_tick(&mut simulator, &report);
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

fn unexpected_runaway(test: &Test, report: &Report) -> Option<Message> {
    let position = report.faults.items.iter().position(|fault| fault.is_runaway)?;
    let mut expected = test.expected.get(&report.tick).into_iter().flatten();
    let expects_faults =
        expected.any(|it| matches!(it, Expectation::Faults(runs) if !runs.is_empty()));
    story::faults(report).nth(position).filter(|_| !expects_faults)
}
