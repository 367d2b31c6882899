//! A project and the engine that ticks it.

pub(super) mod plots;
pub(super) mod watchers;

use crate::base::{Message, Random, ShouldYield, limits};
use crate::engine::{Engine, Recording, Report};
use crate::model::{Document, Input, PortableValue, World};
use crate::syntax::{self, Scope};

pub(crate) struct Simulator {
    pub(super) document: Document,
    pub(super) engine: Engine,
    /// For the next tick.
    pub(super) input: Vec<Input>,
    /// Where `start_again` leads instead of the start, during a test that has a seed of its own.
    pub(super) start_of_test: Option<Box<World>>,
    keeps_plots: bool,
}

impl Simulator {
    pub(crate) fn new(document: Document) -> Self {
        Self {
            document,
            engine: Engine::default(),
            input: Vec::new(),
            start_of_test: None,
            keeps_plots: false,
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.document.present
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn set_recording(&mut self, recording: Recording) {
        self.engine.set_recording(recording);
    }

    /// Replaces the project's seed, and restarts the random numbers from it.
    pub(crate) fn reseed(&mut self, seed: u64) {
        let Document { present, start, .. } = &mut self.document;
        present.edit_definitions(|definitions| definitions.settings.seed = seed);
        start.set_definitions(present.definitions().clone());
        (present.random, start.random) = (Random::from_seed(seed), Random::from_seed(seed));
    }

    /// Goes back to the start state, and forgets the input that was waiting.
    pub(crate) fn reset(&mut self) {
        self.go_back_to(self.document.start.clone());
    }

    /// Like [`Self::reset`], to any earlier state with today's definitions.
    pub(super) fn go_back_to(&mut self, earlier: World) {
        self.document.present = earlier;
        self.input.clear();
        self.engine.invalidate_program();
        self.restart_plots();
    }

    /// Adds to the next tick's input.
    pub(crate) fn send(&mut self, input: Input) {
        self.input.push(input);
    }

    /// Runs a whole tick.
    pub(crate) fn tick(&mut self) -> Report {
        self.advance(&mut || false).unwrap_or_default()
    }

    /// Continues the tick in progress, or else begins one. Returns its report once it has ended.
    pub(crate) fn advance(&mut self, should_yield: ShouldYield<'_>) -> Option<Report> {
        if !self.is_mid_tick() {
            if self.is_at_last_tick() {
                return Some(Report { tick: limits::LAST_TICK, ..Report::default() });
            }
            // The world may have been changed since the last tick.
            self.sample_plots();
            self.engine.begin_tick(&mut self.document.present, std::mem::take(&mut self.input));
        }
        let report = self.resume(should_yield)?;
        self.sample_plots();
        Some(report)
    }

    /// Continues the tick or the immediate lines that have begun.
    pub(super) fn resume(&mut self, should_yield: ShouldYield<'_>) -> Option<Report> {
        let start = self.start_of_test.as_deref().unwrap_or(&self.document.start);
        self.engine.resume_with_start(&mut self.document.present, Some(start), should_yield)
    }

    /// Where `start_again` leads.
    pub(super) fn start(&self) -> &World {
        self.start_of_test.as_deref().unwrap_or(&self.document.start)
    }

    pub(crate) fn is_mid_tick(&self) -> bool {
        self.engine.is_busy()
    }

    /// The clock stops here, because a later tick could not be saved.
    pub(super) fn is_at_last_tick(&self) -> bool {
        self.world().tick >= limits::LAST_TICK
    }

    /// Whether the next tick could run or move anything.
    pub(crate) fn has_work(&self) -> bool {
        let world = self.world();
        let reacts_to_pointer = || {
            world.devices.drag.is_some()
                || world.devices.working.is_some()
                || (world.possible_mouse_listeners())
                    .any(|id| !world[id].is_erased() && world.listens_to_mouse(id))
        };
        let has_work = world.tickers().next().is_some()
            || world.has_due_runs()
            || self.input.iter().any(|input| !matches!(input, Input::Pointer(_) | Input::Hold(_)))
            || ((world.devices.button_is_down || !self.input.is_empty()) && reacts_to_pointer());
        has_work && !self.is_at_last_tick()
    }

    /// The value of script text, read as the World. Nothing changes.
    pub(crate) fn watch(&mut self, text: &str) -> Result<PortableValue, Message> {
        let world = &mut self.document.present;
        let expr = syntax::read_value(&Scope::of_player(world, world.root()), text)?;
        let steps = world.definitions().settings.step_limit.max(limits::DEFAULT_STEPS);
        let value = self.engine.evaluate(world, world.root(), &expr, steps)?;
        Ok(world.export(&value))
    }
}
