use std::borrow::Cow;

use super::timeline::{LogEntry, Segment};
use crate::base::limits;
use crate::edit;
use crate::engine::{Author, Engine, Probe, Report, ValueProbe};
use crate::model::World;

type Log<'t> = Cow<'t, [(u64, LogEntry)]>;

/// Plays a segment of the timeline again, in a world of its own. Between its steps it is at a moment.
pub(super) struct Replay<'t> {
    pub world: World,
    pub engine: Engine,
    log: Log<'t>,
    /// How much of the log has been played.
    played: usize,
    /// Of the tick that has ended, until what the person did after it has been repeated.
    ended: Option<Report>,
}

impl<'t> Replay<'t> {
    pub(super) fn new(segment: &'t Segment, probe: Option<Probe>) -> Self {
        Self::of_log(segment.keyframe.clone(), Cow::Borrowed(&segment.log), probe)
    }

    /// It can be kept while the timeline changes.
    pub(super) fn of_copy(segment: &Segment, probe: Option<Probe>) -> Self {
        Self::of_log(segment.keyframe.clone(), Cow::Owned(segment.log.clone()), probe)
    }

    pub(super) fn of_log(world: World, log: Log<'t>, probe: Option<Probe>) -> Self {
        let mut replay = Self { world, engine: Engine::default(), log, played: 0, ended: None };
        replay.engine.probe = probe;
        // Slow lines are followed by a keyframe, so none come before a segment's first tick.
        replay.repeat_what_the_person_did(&mut || false);
        replay
    }

    pub(super) fn run_to(&mut self, tick: u64) {
        self.advance_to(tick, &mut || false);
    }

    /// Says whether it got to that moment before `should_wait` said to hand control back.
    pub(super) fn advance_to(&mut self, tick: u64, should_wait: &mut dyn FnMut() -> bool) -> bool {
        let mut steps = 0;
        while self.engine.is_busy() || self.world.tick < tick {
            if steps >= limits::STEPS_BETWEEN_PAUSES {
                steps = 0;
                if should_wait() {
                    return false;
                }
            }
            let Some(report) = self.advance(should_wait) else { return false };
            steps += report.steps;
        }
        true
    }

    /// Like `advance_to`, but it leaves out what came after that tick. `prepare` is called just
    /// before the tick begins.
    pub(super) fn advance_through(
        &mut self,
        tick: u64,
        prepare: impl FnOnce(&mut Engine),
        should_wait: &mut dyn FnMut() -> bool,
    ) -> bool {
        if self.world.tick < tick {
            if !self.advance_to(tick - 1, should_wait) {
                return false;
            }
            prepare(&mut self.engine);
        }
        self.advance_tick_alone(should_wait).is_some()
    }

    /// Goes on to the next moment.
    pub(super) fn step(&mut self) -> Report {
        self.advance(&mut || false).unwrap_or_default()
    }

    /// Like `step`, but gives nothing if `should_wait` said to hand control back before the end.
    pub(super) fn advance(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Option<Report> {
        if self.ended.is_none() {
            self.ended = Some(self.advance_tick_alone(should_wait)?);
        }
        if self.repeat_what_the_person_did(should_wait) { self.ended.take() } else { None }
    }

    /// Like `advance`, but it leaves out what came after the tick.
    fn advance_tick_alone(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Option<Report> {
        if !self.engine.is_busy() {
            self.begin_tick();
        }
        self.engine.resume(&mut self.world, should_wait)
    }

    fn begin_tick(&mut self) {
        let mut input = Vec::new();
        while let Some(happening) = next_of(&self.log, self.played, &self.world) {
            self.played += 1;
            if let LogEntry::Input(it) = happening {
                input.push(it.clone());
            }
        }
        with_probe(&mut self.engine, |probe| probe.begin_period(self.world.tick + 1, false));
        self.engine.begin_tick(&mut self.world, input);
    }

    /// Says whether all of it has been.
    fn repeat_what_the_person_did(&mut self, should_wait: &mut dyn FnMut() -> bool) -> bool {
        let Self { world, engine, log, played, .. } = self;
        while let Some(happening) =
            next_of(log, *played, world).filter(|it| !matches!(it, LogEntry::Input(_)))
        {
            if !engine.is_busy() {
                with_probe(engine, |probe| probe.begin_period(world.tick, true));
                match happening {
                    LogEntry::Edit(edit) => edit::repeat(world, edit),
                    LogEntry::Lines(player, lines) if let Some(me) = world.player_named(player) => {
                        engine.begin_immediate(world, me, lines);
                    }
                    _ => {}
                }
            }
            if engine.is_busy() && engine.resume(world, should_wait).is_none() {
                return false;
            }
            with_probe(engine, |probe| probe.observe(world, || Author::Person));
            *played += 1;
        }
        true
    }
}

/// The next entry of a log, if it belongs to the world's moment.
fn next_of<'l>(log: &'l [(u64, LogEntry)], played: usize, world: &World) -> Option<&'l LogEntry> {
    log.get(played).filter(|(tick, _)| *tick == world.tick).map(|(_, it)| it)
}

fn with_probe(engine: &mut Engine, work: impl FnOnce(&mut ValueProbe)) {
    if let Some(Probe::Value(probe)) = &mut engine.probe {
        work(probe);
    }
}
