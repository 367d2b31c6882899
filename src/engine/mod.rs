//! Runs a world: the compiler, the machine that runs one script, and the scheduler around it.

mod code;
mod compile;
mod immediate;
mod input;
mod machine;
mod probe;
mod program;
mod recorder;
mod report;
mod requests;
mod scheduler;
mod shortcut;

pub(crate) use probe::{Author, Change, Changes, Member, Probe, Spot, TileView, ValueProbe};
pub(crate) use recorder::{Recording, Story};
pub(crate) use report::{
    Cause, Entry, Event, Failure, FaultReport, Kept, Place, QueueChange, QueueEffect, Report, Turn,
};

use crate::base::Message;
use crate::model::{Block, Budget, Expr, Input, Line, PlayerId, Value, World};
use crate::scene::Index;
use immediate::ImmediateRun;
use input::Intake;
use machine::Machine;
use program::Program;
use recorder::Recorder;
use scheduler::{Runner, Tick};

/// Holds caches and the work in progress, and nothing that decides a result.
#[derive(Default)]
pub(crate) struct Engine {
    program: Option<Program>,
    work: Option<(Work, Recorder)>,
    recording: Recording,
    /// It looks into each tick and lone line, until it is taken away.
    pub probe: Option<Probe>,
    /// Whether the latest tick or lone line was compiled for that.
    traces_tiles: bool,
    registers: Vec<Value>,
    index: Index,
    /// Counts ticks and lone lines. See `List::copy_cost`.
    period: u64,
}

/// How far a tick or lone lines have got.
enum Work {
    Input(Intake),
    Queues(Tick),
    Immediate(ImmediateRun),
}

impl Engine {
    /// Call this after anything but a tick has changed definitions, or added, removed or renamed
    /// players.
    pub(crate) fn forget_program(&mut self) {
        self.program = None;
    }

    /// What reports hold from the next tick on. It never changes what happens.
    pub(crate) fn set_recording(&mut self, recording: Recording) {
        self.recording = recording;
    }

    pub(crate) fn recording(&self) -> Recording {
        self.recording
    }

    /// Whether a tick or lone lines have begun and not ended.
    pub(crate) fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Gives up the tick or the lone lines in progress. Their world is of no further use.
    pub(crate) fn abandon(&mut self) {
        (self.work, self.program) = (None, None);
    }

    /// [`Self::resume`] runs it.
    pub(crate) fn begin_tick(&mut self, world: &mut World, input: Vec<Input>) {
        world.tick += 1;
        let mut recorder = self.begin_period(world);
        recorder.attribute(world, || Author::Clock);
        self.work = Some((Work::Input(Intake::of(input)), recorder));
    }

    /// Of lines that run by themselves between two ticks. [`Self::resume`] runs them.
    pub(crate) fn begin_immediate(&mut self, world: &mut World, me: PlayerId, lines: &Block) {
        let (recorder, last_tick) = (self.begin_period(world), world.tick);
        let run = self.runner(world).immediate_run(me, lines, last_tick);
        self.work = Some((Work::Immediate(run), recorder));
    }

    /// Runs what has begun to its end, unless `should_wait` says to hand control back. That is
    /// asked now and then, also in the middle of a run.
    pub(crate) fn resume(
        &mut self,
        world: &mut World,
        should_wait: &mut dyn FnMut() -> bool,
    ) -> Option<Report> {
        let (mut work, mut recorder) = self.work.take()?;
        let mut runner = self.runner(world);
        if let Work::Input(intake) = &mut work
            && runner.take_input(&mut recorder, intake, should_wait)
        {
            work = Work::Queues(runner.begin_queues());
        }
        let has_ended = match &mut work {
            Work::Input(_) => false,
            Work::Queues(tick) => runner.run_queues(&mut recorder, tick, should_wait),
            Work::Immediate(run) => runner.run_immediate(&mut recorder, run, should_wait),
        };
        if !has_ended {
            self.work = Some((work, recorder));
            return None;
        }
        if let Work::Queues(tick) = &work {
            runner.end_tick(&mut recorder, tick);
        }
        Some(self.end_period(recorder))
    }

    /// Runs lines by themselves, to their end.
    pub(crate) fn run_immediate(
        &mut self,
        world: &mut World,
        me: PlayerId,
        lines: &Block,
    ) -> Report {
        self.begin_immediate(world, me, lines);
        self.resume(world, &mut || false).unwrap_or_default()
    }

    /// A tile's value, worked out between two ticks without changing anything.
    pub(crate) fn evaluate(
        &mut self,
        world: &mut World,
        me: PlayerId,
        expr: &Expr,
        steps: u64,
    ) -> Result<Value, Message> {
        let mut recorder = Recorder::new(world.tick, Recording::default());
        let code =
            compile::lines(world, world[me].family, &vec![Line::Return(Some(expr.clone()))], false);
        self.index.clear();
        // A period of its own, so that looking cannot change what a tick's list changes cost.
        let mut runner = Runner { period: u64::MAX, ..self.runner(world) };
        let mut machine = Machine::new(&mut runner, &mut recorder, Budget::new(steps));
        machine.only_look();
        let mut answer = Value::NOBODY;
        machine.run(&code, me, |it| answer = it).map_err(|stop| stop.fault.cause)?;
        Ok(answer)
    }

    fn begin_period(&mut self, world: &mut World) -> Recorder {
        // What an edit left untidy would cost steps that a saved and opened world would not.
        world.tidy();
        world.forget_touches();
        self.index.clear();
        self.period += 1;
        self.traces_tiles = self.recording.story == Story::Tiles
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
            registers: &mut self.registers,
            index: &mut self.index,
            period: self.period,
        }
    }
}

#[cfg(test)]
mod tests;
