//! Replays a segment of the timeline, in a world of its own.

use std::sync::Arc;

use super::segment::{LogEntry, Segment, work_of_tick};
use crate::base::{ShouldYield, limits};
use crate::edit;
use crate::engine::{Author, Engine, Probe, Report, ValueProbe};
use crate::model::World;

/// Unless its engine is busy, it is at a moment.
pub(crate) struct Replay {
    pub world: World,
    pub engine: Engine,
    segment: Arc<Segment>,
    /// How many entries of the log have been replayed.
    replayed: usize,
    /// Of the tick that has ended, while the log entries after it are being replayed.
    report: Option<Report>,
    /// The start state that was logged last.
    start: Option<Arc<World>>,
}

impl Replay {
    pub(crate) fn new(segment: &Arc<Segment>, probe: Option<Probe>) -> Self {
        let mut replay = Self::at(segment, segment.keyframe.clone(), 0);
        replay.engine.probe = probe;
        // Slow lines are followed by a keyframe, so none come before a segment's first tick.
        replay.replay_log(&mut || false);
        replay
    }

    /// From the `world` that there was when the segment's log had `logged` entries.
    pub(crate) fn from_within(segment: &Arc<Segment>, world: World, logged: usize) -> Self {
        let mut replay = Self::at(segment, world, logged);
        replay.replay_log(&mut || false);
        replay
    }

    fn at(segment: &Arc<Segment>, world: World, replayed: usize) -> Self {
        let segment = Arc::clone(segment);
        Self { world, engine: Engine::default(), segment, replayed, report: None, start: None }
    }

    /// Returns whether it has reached that moment.
    pub(crate) fn advance_to(&mut self, tick: u64, should_yield: ShouldYield<'_>) -> bool {
        let mut steps = 0;
        while self.engine.is_busy() || self.world.tick < tick {
            if steps >= limits::STEPS_BETWEEN_YIELDS {
                steps = 0;
                if should_yield() {
                    return false;
                }
            }
            let Some(report) = self.advance(should_yield) else { return false };
            steps += work_of_tick(&self.world, report.steps);
        }
        true
    }

    /// Advances to the moment before that tick, unless the tick has begun already.
    pub(crate) fn advance_to_start_of(&mut self, tick: u64, should_yield: ShouldYield<'_>) -> bool {
        self.world.tick == tick || self.advance_to(tick - 1, should_yield)
    }

    /// Advances to the next moment. Returns the tick's report once it is there.
    pub(crate) fn advance(&mut self, should_yield: ShouldYield<'_>) -> Option<Report> {
        let is_there = self.advance_tick(should_yield) && self.replay_log(should_yield);
        self.report.take_if(|_| is_there)
    }

    /// The part of [`Self::advance`] that comes before what the person did after the tick. Returns
    /// whether the tick has ended.
    pub(crate) fn advance_tick(&mut self, should_yield: ShouldYield<'_>) -> bool {
        if self.report.is_some() {
            return true;
        }
        if !self.engine.is_busy() {
            let mut input = Vec::new();
            while let Some(entry) = next_entry(&self.segment, self.replayed, &self.world) {
                self.replayed += 1;
                if let LogEntry::Input(event) = entry {
                    input.push(event.clone());
                }
            }
            with_probe(&mut self.engine, |probe| probe.begin_period(self.world.tick + 1, false));
            self.engine.begin_tick(&mut self.world, input);
        }
        self.report =
            self.engine.resume_with_start(&mut self.world, self.start.as_deref(), should_yield);
        self.report.is_some()
    }

    /// Replays the edits and immediate lines of this moment. Returns whether all are done.
    fn replay_log(&mut self, should_yield: ShouldYield<'_>) -> bool {
        let Self { world, engine, segment, replayed, start, .. } = self;
        while let Some(entry) = next_entry(segment, *replayed, world)
            && !matches!(entry, LogEntry::Input(_))
        {
            if !engine.is_busy() {
                with_probe(engine, |probe| probe.begin_period(world.tick, true));
                match entry {
                    LogEntry::Start(logged) => *start = Some(Arc::clone(logged)),
                    LogEntry::Edit(edit) => edit::replay(world, edit),
                    LogEntry::Lines(player, lines) if let Some(me) = world.player_named(player) => {
                        engine.begin_immediate(world, me, lines);
                    }
                    _ => {}
                }
            }
            if engine.is_busy()
                && engine.resume_with_start(world, start.as_deref(), should_yield).is_none()
            {
                return false;
            }
            with_probe(engine, |probe| probe.observe(world, || Author::Person));
            *replayed += 1;
        }
        true
    }
}

/// The next entry of the log, if it belongs to the world's moment.
fn next_entry<'a>(segment: &'a Segment, replayed: usize, world: &World) -> Option<&'a LogEntry> {
    segment.log.get(replayed).filter(|(tick, _)| *tick == world.tick).map(|(_, entry)| entry)
}

fn with_probe(engine: &mut Engine, work: impl FnOnce(&mut ValueProbe)) {
    if let Some(Probe::Value(probe)) = &mut engine.probe {
        work(probe);
    }
}
