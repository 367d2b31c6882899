//! One open project. The window, the command line and the tests all drive this.

pub(crate) mod checking;
mod clock;
mod comparing;
mod editing;
pub(crate) mod examples;
mod filming;
mod in_progress;
mod journal;
mod live_input;
mod looking;
mod moved_lines;
mod pages;
mod peeking;
mod plotting;
mod pupil;
mod replay;
mod runs;
mod stops;
mod test_maker;
#[cfg(test)]
mod tests;
mod timeline;
mod tracks;
mod travel;
pub(crate) mod verify;
mod why;
mod workbench;

pub(crate) use clock::{Motion, Speed};
pub(crate) use filming::{Film, Filming};
pub(crate) use journal::{ConsoleLine, Journal};
pub(crate) use moved_lines::place_today;
pub(crate) use runs::RunId;
pub(crate) use test_maker::MadeTest;
pub(crate) use why::Finding;
pub(crate) use workbench::{Notification, Progress, Revision, Session};

use crate::base::{Message, Random, limits};
use crate::edit::History;
use crate::engine::{Engine, Recording, Report};
use crate::model::{Document, Input, PortableValue, World};
use crate::present::stage::Ghost;
use crate::syntax::{self, Scope};
use peeking::Peek;
use plotting::Backfill;
use runs::Runs;
use timeline::{LogEntry, Timeline};
use travel::Past;

pub(crate) struct Simulator {
    document: Document,
    engine: Engine,
    history: History,
    names_revision: u64,
    /// For the next tick.
    input: Vec<Input>,
    /// The lone lines in progress, which are logged when they end.
    lone: Option<LogEntry>,
    /// The world of a tick or lone lines that have handed control back.
    in_progress: Option<World>,
    was_last_tick_long: bool,
    runs: Runs,
    backfill: Option<Backfill>,
    keeps_plots: bool,
    timeline: Option<Timeline>,
    past: Option<Past>,
    peek: Option<Peek>,
    ghost: Option<Ghost>,
    is_teaching: bool,
}

impl Simulator {
    pub(crate) fn new(document: Document) -> Self {
        Self {
            document,
            engine: Engine::default(),
            history: History::default(),
            names_revision: 0,
            input: Vec::new(),
            lone: None,
            in_progress: None,
            was_last_tick_long: false,
            runs: Runs::default(),
            backfill: None,
            keeps_plots: false,
            timeline: None,
            past: None,
            peek: None,
            ghost: None,
            is_teaching: false,
        }
    }

    pub(crate) fn world(&self) -> &World {
        &self.document.present
    }

    /// What gestures are made for.
    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    /// What there is to save: the present, wherever the person is looking.
    pub(crate) fn snapshot(&self) -> Document {
        let Document { start, plots, .. } = &self.document;
        Document { present: self.latest().clone(), start: start.clone(), plots: plots.clone() }
    }

    pub(crate) fn set_recording(&mut self, recording: Recording) {
        self.engine.set_recording(recording);
    }

    /// Replaces the project's seed, and starts chance afresh from it.
    pub(crate) fn reseed(&mut self, seed: u64) {
        let Document { present, start, .. } = &mut self.document;
        present.define(|definitions| definitions.settings.seed = seed);
        start.adopt(present.definitions().clone());
        (present.random, start.random) = (Random::from_seed(seed), Random::from_seed(seed));
    }

    /// Starts chance afresh, and leaves the project's seed as it is.
    fn restart_chance(&mut self, seed: u64) {
        self.change_unlogged(|world| world.random = Random::from_seed(seed));
    }

    /// Adds to the next tick's input.
    pub(crate) fn send(&mut self, input: Input) {
        self.input.push(input);
    }

    /// Runs a whole tick.
    pub(crate) fn tick(&mut self) -> Report {
        self.advance(&mut || false).unwrap_or_default()
    }

    /// Goes on with the tick or the lone lines in progress, or else begins a tick. Gives nothing if
    /// `should_wait` said to hand control back before the end.
    pub(crate) fn advance(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Option<Report> {
        let mut before = None;
        if !self.engine.is_busy() {
            self.go_on();
            if self.is_at_last_tick() {
                return Some(Report { tick: limits::LAST_TICK, ..Report::default() });
            }
            // The person may have changed something since the last tick.
            self.extend_plots();
            let input = std::mem::take(&mut self.input);
            input.iter().for_each(|input| self.log(0, || LogEntry::Input(input.clone())));
            before = self.was_last_tick_long.then(|| self.world().clone());
            self.engine.begin_tick(&mut self.document.present, input);
        }
        let report = self.resume(before, should_wait)?;
        if let Some(lines) = self.lone.take() {
            self.log(report.steps, || lines);
            return Some(report);
        }
        if let Some(timeline) = &mut self.timeline {
            let world = &self.document.present;
            timeline.add_tick(world, report.steps);
            self.history.note_paused(world, &report.paused_by_faults);
            self.was_last_tick_long = report.steps >= in_progress::least_long_run(world);
        }
        self.extend_plots();
        Some(report)
    }

    fn log(&mut self, steps: u64, happening: impl FnOnce() -> LogEntry) {
        if let Some(timeline) = &mut self.timeline {
            timeline.log(self.document.present.tick, happening(), steps);
        }
    }

    /// The clock stops here: a later tick could not be saved.
    fn is_at_last_tick(&self) -> bool {
        self.world().tick >= limits::LAST_TICK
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
