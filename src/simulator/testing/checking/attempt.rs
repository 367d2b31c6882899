//! One run of one test on a pupil's work, within limits that the pupil's file cannot raise.

use super::{Failure, Mark};
use crate::base::{Message, ShouldYield, limits, message};
use crate::engine::Report;
use crate::format::{Expectation, Test};
use crate::model::{Document, World};
use crate::present::narration;
use crate::simulator::core::Simulator;
use crate::simulator::testing::verify::TestRun;

pub(super) struct Attempt {
    run: TestRun,
    simulator: Box<Simulator>,
    /// Counting steps rather than seconds gives a pupil the same mark on every machine.
    steps: u64,
    allowed_steps: u64,
}

impl Attempt {
    pub(super) fn new(test: Test, start: &World, max_steps: Option<u64>) -> Result<Self, Message> {
        let ticks = test.ticks.saturating_mul(test.seeds.len().max(1) as u64);
        let for_ticks = ticks.saturating_mul(limits::PUPIL_STEPS_PER_TICK);
        let allowed_steps = max_steps.unwrap_or(limits::PUPIL_STEPS.saturating_add(for_ticks));
        let world = with_step_limit(start, max_steps);
        let mut simulator = Box::new(Simulator::new(Document::starting_at(world)));
        let run = TestRun::begin(test, &mut simulator)?;
        Ok(Self { run, simulator, steps: 0, allowed_steps })
    }

    /// Returns the mark once the test is over.
    pub(super) fn advance(&mut self, should_yield: ShouldYield<'_>) -> Option<Mark> {
        loop {
            if !self.simulator.is_mid_tick() {
                match self.run.verdict_of_all_seeds(&mut self.simulator) {
                    Some(differences) if differences.is_empty() => return Some(Mark::Passed),
                    Some(differences) => return Some(Mark::Failed(self.failure(differences))),
                    None => self.run.before_tick(&mut self.simulator),
                }
            }
            let report = self.simulator.advance(should_yield)?;
            self.steps += report.steps;
            let too_many = (self.steps > self.allowed_steps)
                .then(|| message!("class-too-many-steps", limit = self.allowed_steps));
            if let Some(cause) = unexpected_runaway(self.run.test(), &report).or(too_many) {
                let cause = message!("at-tick", tick = report.tick, cause = cause);
                return Some(Mark::Runaway(self.failure(vec![self.run.naming_the_try(cause)])));
            }
            self.run.after_tick(&mut self.simulator, &report);
            if should_yield() {
                return None;
            }
        }
    }

    fn failure(&self, causes: Vec<Message>) -> Failure {
        Failure { causes, tick: Some(self.simulator.world().tick), seed: self.run.seed() }
    }
}

pub(super) fn with_step_limit(start: &World, max_steps: Option<u64>) -> World {
    let (mut world, most) = (start.clone(), max_steps.unwrap_or(limits::PUPIL_STEPS));
    world.edit_definitions(|it| it.settings.step_limit = it.settings.step_limit.min(most));
    world
}

fn unexpected_runaway(test: &Test, report: &Report) -> Option<Message> {
    let position = report.faults.items.iter().position(|fault| fault.is_runaway)?;
    let mut expected = test.expected.get(&report.tick).into_iter().flatten();
    let expects_faults =
        expected.any(|it| matches!(it, Expectation::Faults(runs) if !runs.is_empty()));
    narration::faults(report).nth(position).filter(|_| !expects_faults)
}
