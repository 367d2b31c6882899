use std::borrow::Cow;
use std::ops::Range;

use super::timeline::{Happening, Segment};
use crate::edit;
use crate::engine::{Author, Engine, Probe, Report, ValueProbe};
use crate::model::World;

type Log<'t> = Cow<'t, [(u64, Happening)]>;

/// Plays a segment of the timeline again, in a world of its own. Between its steps it is at a moment.
pub(super) struct Replay<'t> {
    pub world: World,
    pub engine: Engine,
    log: Log<'t>,
    /// How much of the log has been played.
    played: usize,
}

impl<'t> Replay<'t> {
    pub(super) fn new(segment: &'t Segment, probe: Option<Probe>) -> Self {
        Self::of_log(segment.keyframe.clone(), Cow::Borrowed(&segment.log), probe)
    }

    pub(super) fn of_log(world: World, log: Log<'t>, probe: Option<Probe>) -> Self {
        let mut replay = Self { world, engine: Engine::default(), log, played: 0 };
        replay.engine.probe = probe;
        replay.repeat_what_the_person_did();
        replay
    }

    /// At a moment that the segment has.
    pub(super) fn at(segment: &'t Segment, tick: u64) -> Self {
        let mut replay = Self::new(segment, None);
        replay.run_to(tick);
        replay
    }

    pub(super) fn run_to(&mut self, tick: u64) {
        while self.world.tick < tick {
            self.step();
        }
    }

    /// Goes on to the next moment.
    pub(super) fn step(&mut self) -> Report {
        self.advance(&mut || false).unwrap_or_default()
    }

    /// Like `step`, but gives nothing if `should_wait` said to hand control back before the end.
    pub(super) fn advance(&mut self, should_wait: &mut dyn FnMut() -> bool) -> Option<Report> {
        if !self.engine.is_mid_tick() {
            self.begin_tick();
        }
        let report = self.engine.continue_tick(&mut self.world, should_wait)?;
        self.repeat_what_the_person_did();
        Some(report)
    }

    /// Runs the next tick, and nothing that came after it.
    pub(super) fn tick_alone(&mut self) -> Report {
        self.begin_tick();
        self.engine.continue_tick(&mut self.world, &mut || false).unwrap_or_default()
    }

    fn begin_tick(&mut self) {
        let (due, tick) = (self.take_while(|_| true), self.world.tick + 1);
        let input = self.log[due].iter().filter_map(|(_, it)| {
            if let Happening::Input(input) = it { Some(input.clone()) } else { None }
        });
        with_probe(&mut self.engine, |probe| probe.begin_period(tick, false));
        self.engine.begin_tick(&mut self.world, &input.collect::<Vec<_>>());
    }

    fn repeat_what_the_person_did(&mut self) {
        let due = self.take_while(|it| !matches!(it, Happening::Input(_)));
        for (tick, happening) in &self.log[due] {
            with_probe(&mut self.engine, |probe| probe.begin_period(*tick, true));
            match happening {
                Happening::Edit(edit) => edit::repeat(&mut self.world, edit),
                Happening::Lines(player, lines)
                    if let Some(me) = self.world.player_named(player) =>
                {
                    self.engine.run_alone(&mut self.world, me, lines);
                }
                _ => {}
            }
            with_probe(&mut self.engine, |probe| probe.look(&self.world, || Author::Person));
        }
    }

    /// The next entries of the log, as long as they belong to this moment and are wanted.
    fn take_while(&mut self, is_wanted: impl Fn(&Happening) -> bool) -> Range<usize> {
        let first = self.played;
        let rest = self.log[first..].iter();
        self.played +=
            rest.take_while(|(tick, it)| *tick == self.world.tick && is_wanted(it)).count();
        first..self.played
    }
}

fn with_probe(engine: &mut Engine, work: impl FnOnce(&mut ValueProbe)) {
    if let Some(Probe::Value(probe)) = &mut engine.probe {
        work(probe);
    }
}
