use super::timeline::{Happening, Segment};
use crate::edit;
use crate::engine::{Author, Engine, Probe, Report, ValueProbe};
use crate::model::World;

/// Plays a segment of the timeline again, in a world of its own. Between its steps it is at a moment.
pub(super) struct Replay<'t> {
    pub world: World,
    pub engine: Engine,
    rest: &'t [(u64, Happening)],
}

impl<'t> Replay<'t> {
    pub(super) fn new(segment: &'t Segment, probe: Option<Probe>) -> Self {
        let mut replay =
            Self { world: segment.keyframe.clone(), engine: Engine::default(), rest: &segment.log };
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
        let report = self.tick_alone();
        self.repeat_what_the_person_did();
        report
    }

    /// Runs the next tick, and nothing that came after it.
    pub(super) fn tick_alone(&mut self) -> Report {
        let (due, tick) = (self.take_while(|_| true), self.world.tick + 1);
        let input = due.iter().filter_map(|(_, it)| {
            if let Happening::Input(input) = it { Some(input.clone()) } else { None }
        });
        self.with_probe(|probe, _| probe.begin_period(tick, false));
        self.engine.begin_tick(&mut self.world, &input.collect::<Vec<_>>());
        self.engine.continue_tick(&mut self.world, &mut || false).unwrap_or_default()
    }

    fn repeat_what_the_person_did(&mut self) {
        for (tick, happening) in self.take_while(|it| !matches!(it, Happening::Input(_))) {
            self.with_probe(|probe, _| probe.begin_period(*tick, true));
            match happening {
                Happening::Edit(edit) => edit::repeat(&mut self.world, edit),
                Happening::Lines(player, lines)
                    if let Some(me) = self.world.player_named(player) =>
                {
                    self.engine.run_alone(&mut self.world, me, lines);
                }
                _ => {}
            }
            self.with_probe(|probe, world| probe.look(world, || Author::Person));
        }
    }

    /// The next entries of the log, as long as they belong to this moment and are wanted.
    fn take_while(&mut self, is_wanted: impl Fn(&Happening) -> bool) -> &'t [(u64, Happening)] {
        let count = self
            .rest
            .iter()
            .take_while(|(tick, it)| *tick == self.world.tick && is_wanted(it))
            .count();
        self.rest.split_off(..count).unwrap_or_default()
    }

    fn with_probe(&mut self, work: impl FnOnce(&mut ValueProbe, &World)) {
        if let Some(Probe::Value(probe)) = &mut self.engine.probe {
            work(probe, &self.world);
        }
    }
}
