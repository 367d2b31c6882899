//! Runs a world: the compiler, the machine that runs one script, and the scheduler around it.

mod code;
mod compile;
mod immediate;
mod input;
mod machine;
mod probe;
mod program;
mod queue_cursor;
mod recorder;
mod report;
mod requests;
mod restart;
mod revert;
mod scheduler;

pub(crate) use probe::{
    Author, Member, Probe, ScriptLine, TileView, ValueChange, ValueChanges, ValueProbe,
};
pub(crate) use recorder::{Recording, TraceLevel};
pub(crate) use report::{
    CappedList, Cause, CheckFailure, Event, FaultReport, Place, QueueChange, QueueEffect, Report,
    RunReason, TraceEntry, TracedLine,
};

use crate::base::Message;
use crate::model::{Block, Expr, Input, Line, Period, PlayerId, Value, World};
use crate::scene::Index;
use immediate::ImmediateRun;
use input::PendingInput;
use machine::{Machine, NumberBank, RunStart};
use program::Program;
use recorder::Recorder;
use scheduler::{QueuePhase, Runner};

/// Holds caches and the work in progress, and nothing that decides a result.
#[derive(Default)]
pub(crate) struct Engine {
    program: Option<Program>,
    phase: Option<(Phase, Recorder)>,
    recording: Recording,
    /// Observes every tick and run of immediate lines until it is removed.
    pub probe: Option<Probe>,
    /// Whether the latest period ran on code that traces every tile.
    traces_tiles: bool,
    /// Made when it is first needed.
    numbers: Option<NumberBank>,
    index: Index,
    period: Period,
}

/// The phase of the period in progress.
enum Phase {
    Input(PendingInput),
    Queues(QueuePhase),
    Immediate(ImmediateRun),
}

impl Engine {
    /// Call this after anything but a tick has changed definitions, or added, removed or renamed
    /// players.
    pub(crate) fn invalidate_program(&mut self) {
        self.program = None;
    }

    /// Sets what reports hold from the next tick on. It never changes what happens.
    pub(crate) fn set_recording(&mut self, recording: Recording) {
        self.recording = recording;
    }

    pub(crate) fn recording(&self) -> Recording {
        self.recording
    }

    /// Whether a tick or immediate lines have begun and not ended.
    pub(crate) fn is_busy(&self) -> bool {
        self.phase.is_some()
    }

    /// Begins a tick, which [`Self::resume`] runs.
    pub(crate) fn begin_tick(&mut self, world: &mut World, input: Vec<Input>) {
        world.tick += 1;
        let mut recorder = self.begin_period(world);
        recorder.attribute(world, || Author::Clock);
        self.phase = Some((Phase::Input(PendingInput::of(input)), recorder));
    }

    /// Begins immediate lines between two ticks, which [`Self::resume`] runs.
    pub(crate) fn begin_immediate(&mut self, world: &mut World, me: PlayerId, lines: &Block) {
        let (recorder, last_tick) = (self.begin_period(world), world.tick);
        let run = self.runner(world).immediate_run(me, lines.clone().into(), last_tick);
        self.phase = Some((Phase::Immediate(run), recorder));
    }

    /// Like [`Self::resume_with_start`], for a world that is no project's present. `start_again`
    /// does nothing to it.
    pub(crate) fn resume(
        &mut self,
        world: &mut World,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> Option<Report> {
        self.resume_with_start(world, None, should_yield)
    }

    /// Runs the period in progress to its end, or returns `None` once `should_yield` says so. That
    /// is asked at intervals, even in the middle of a run. `start` is where `start_again` leads.
    pub(crate) fn resume_with_start(
        &mut self,
        world: &mut World,
        start: Option<&World>,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> Option<Report> {
        let (mut phase, mut recorder) = self.phase.take()?;
        while !self.advance(world, &mut phase, &mut recorder, should_yield) {
            // A line of the input comes before the tick's runs.
            let last_tick = world.tick.saturating_sub(1);
            let has_restarted = self.restart_if_asked(world, start, &mut recorder, last_tick);
            if !has_restarted || should_yield() {
                self.phase = Some((phase, recorder));
                return None;
            }
        }
        self.restart_if_asked(world, start, &mut recorder, world.tick);
        Some(self.end_period(recorder))
    }

    /// Returns whether the period has ended.
    fn advance(
        &mut self,
        world: &mut World,
        phase: &mut Phase,
        recorder: &mut Recorder,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        let mut runner = self.runner(world);
        if let Phase::Input(input) = phase
            && runner.take_input(recorder, input, should_yield)
        {
            *phase = Phase::Queues(runner.begin_queues());
        }
        let has_ended = match phase {
            Phase::Input(_) => false,
            Phase::Queues(tick) => runner.run_queues(recorder, tick, should_yield),
            Phase::Immediate(run) => runner.run_immediate(recorder, run, should_yield),
        };
        if has_ended && let Phase::Queues(tick) = phase {
            runner.end_tick(recorder, tick);
        }
        has_ended
    }

    /// Runs immediate lines to their end.
    pub(crate) fn run_immediate(
        &mut self,
        world: &mut World,
        me: PlayerId,
        lines: &Block,
    ) -> Report {
        self.begin_immediate(world, me, lines);
        self.resume(world, &mut || false).unwrap_or_default()
    }

    /// Evaluates a tile between two ticks, without changing anything.
    pub(crate) fn evaluate(
        &mut self,
        world: &mut World,
        me: PlayerId,
        expr: &Expr,
        steps: u64,
    ) -> Result<Value, Message> {
        let mut recorder = Recorder::new(world.tick, Recording::default());
        self.index.clear();
        // A period of its own, so that evaluating cannot change what a tick's changes cost.
        let mut runner = Runner { period: Period::fresh(), ..self.runner(world) };
        let lines = vec![Line::Return(Some(expr.clone()))];
        let code =
            &runner.program.compile_lines(runner.world, runner.world[me].family, lines.into());
        let (mut machine, bank) = Machine::new(&mut runner, &mut recorder, Some(code));
        Ok(machine.evaluate(bank, RunStart { code, me, steps })?)
    }

    fn begin_period(&mut self, world: &mut World) -> Recorder {
        world.settle_rests();
        // Stale entries left by an edit would cost steps that a saved and reopened world would not.
        world.compact_queues();
        world.clear_change_log();
        self.index.clear();
        self.period = Period::fresh();
        self.traces_tiles = self.recording.trace == TraceLevel::Tiles
            || self.probe.as_ref().is_some_and(Probe::needs_every_tile);
        self.program.take_if(|program| program.traces_tiles != self.traces_tiles);
        let mut recorder = Recorder::new(world.tick, self.recording);
        recorder.probe = self.probe.take();
        recorder
    }

    fn end_period(&mut self, mut recorder: Recorder) -> Report {
        self.probe = recorder.probe.take();
        recorder.finish()
    }

    fn runner<'a>(&'a mut self, world: &'a mut World) -> Runner<'a> {
        let traces_tiles = self.traces_tiles;
        let program = self.program.get_or_insert_with(|| Program::compile(world, traces_tiles));
        Runner {
            world,
            program,
            numbers: self.numbers.get_or_insert_default(),
            index: &mut self.index,
            period: self.period,
        }
    }
}

#[cfg(test)]
mod tests;
