//! One open project. The window, the command line and the tests all drive this.

mod clock;
mod editing;
pub(crate) mod examples;
mod journal;
mod looking;
pub(crate) mod verify;
mod workbench;

pub(crate) use clock::{Motion, Speed};
pub(crate) use journal::{ConsoleLine, Journal};
pub(crate) use workbench::Workbench;

use crate::base::{Message, Random, limits};
use crate::edit::History;
use crate::engine::{Engine, Recording, Report};
use crate::model::{Datum, Document, Input, World};
use crate::present::stage::Plots;
use crate::syntax::{self, Scope};

pub(crate) struct Simulator {
    document: Document,
    engine: Engine,
    history: History,
    names_revision: u64,
    /// For the next tick.
    input: Vec<Input>,
    plots: Plots,
    keeps_plots: bool,
}

impl Simulator {
    pub(crate) fn new(document: Document) -> Self {
        Self {
            document,
            engine: Engine::default(),
            history: History::default(),
            names_revision: 0,
            input: Vec::new(),
            plots: Plots::new(),
            keeps_plots: false,
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.document.present
    }

    /// What there is to save. Ask between ticks.
    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn set_recording(&mut self, recording: Recording) {
        self.engine.set_recording(recording);
    }

    /// Replaces the project's seed, and starts chance afresh from it.
    pub(crate) fn reseed(&mut self, seed: u64) {
        let Document { present, start } = &mut self.document;
        present.define(|definitions| definitions.settings.seed = seed);
        start.adopt(present.definitions().clone());
        (present.random, start.random) = (Random::from_seed(seed), Random::from_seed(seed));
    }

    /// Adds to the next tick's input.
    pub(crate) fn send(&mut self, input: Input) {
        self.input.push(input);
    }

    /// Runs a whole tick.
    pub(crate) fn tick(&mut self) -> Report {
        self.advance(&mut || false).unwrap_or_default()
    }

    /// Begins a tick, or goes on with one that was left. Gives nothing if `should_wait` said to
    /// hand control back before the end.
    pub(crate) fn advance(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Option<Report> {
        if !self.engine.is_mid_tick() {
            if self.is_at_last_tick() {
                return Some(Report { tick: limits::LAST_TICK, ..Report::default() });
            }
            if self.keeps_plots {
                // The first tick, a Reset and an edit all change where a line starts from.
                self.extend_plots();
            }
            self.engine.begin_tick(&mut self.document.present, &std::mem::take(&mut self.input));
        }
        let report = self.engine.continue_tick(&mut self.document.present, should_wait)?;
        if self.keeps_plots {
            self.extend_plots();
        }
        Some(report)
    }

    /// The clock stops here: a later tick could not be saved.
    fn is_at_last_tick(&self) -> bool {
        self.world().tick >= limits::LAST_TICK
    }

    /// The value of script text, read as the World. Nothing changes.
    pub(crate) fn watch(&mut self, text: &str) -> Result<Datum, Message> {
        let world = &mut self.document.present;
        let expr = syntax::read_value(&Scope::of_player(world, world.root()), text)?;
        let steps = world.definitions().settings.step_limit.max(limits::DEFAULT_STEPS);
        let value = self.engine.evaluate(world, world.root(), &expr, steps)?;
        Ok(world.export(&value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{read_project, write_project};

    #[test]
    fn the_clock_stops_at_the_last_tick_and_the_project_still_opens() {
        let json = format!(
            r#"{{"ticktoys": 1, "state": {{"tick": {}}}, "players": [{{"name": "World",
                "variables": {{"n": 0}},
                "scripts": [{{"name": "count", "status": "ticking", "tiles": ["n += 1"]}}]}}]}}"#,
            limits::LAST_TICK - 2
        );
        let mut simulator = Simulator::new(read_project(json.as_bytes()).unwrap().document);
        assert!(simulator.has_work());
        (0..4).for_each(|_| _ = simulator.tick());
        assert_eq!(simulator.watch("n"), Ok(Datum::Number(2.0)));
        assert!(!simulator.has_work());
        let reopened = read_project(write_project(simulator.document()).as_bytes()).unwrap();
        assert_eq!(reopened.document.present.tick, limits::LAST_TICK);
    }
}
