//! Finds an earlier moment, or one tile of an earlier tick, by replaying the timeline.

use std::sync::Arc;
use std::task::Poll;

use crate::base::{Job, ShouldYield};
use crate::engine::{Probe, Recording, Report, TileView};
use crate::model::World;
use crate::simulator::timeline::{Replay, Timeline};

/// One tile of a tick that has been run.
pub(crate) struct TileStep {
    /// How many tiles ran before it, and how many ran in all.
    pub index: u64,
    pub count: u64,
    pub view: Box<TileView>,
}

pub(crate) enum Found {
    Present,
    /// With the report of its tick, unless replaying that would have been slow.
    Moment(World, Option<Box<Report>>),
    /// With the moments before and after its tick.
    Tile {
        before: World,
        step: TileStep,
        after: Box<Found>,
    },
}

pub(crate) struct Seek {
    timeline: Timeline,
    recording: Recording,
    pub tick: u64,
    /// `None` if a moment is wanted.
    tile: Option<TileTarget>,
    /// The moment before the tick, and the tile, while the moment after it is still sought.
    found_tile: Option<(World, TileStep)>,
    /// `None` if the tick is not to be replayed.
    replay: Option<Replay>,
}

struct TileTarget {
    index: u64,
    /// The moment to find instead if the tick ran no tile.
    fallback: u64,
    /// Where to look next if the tick ran no tile because a script was waiting.
    across_waits: Option<Direction>,
    /// Once the replay has got that far.
    moment_before: Option<World>,
}

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Earlier,
    Later,
}

impl Direction {
    fn after(self, tick: u64) -> Option<u64> {
        match self {
            Self::Earlier => tick.checked_sub(1),
            Self::Later => tick.checked_add(1),
        }
    }
}

impl Seek {
    /// To the nearest moment that is kept. `recording` says what its report is to hold.
    pub(crate) fn to_moment(timeline: &Timeline, recording: Recording, tick: u64) -> Self {
        let tick = timeline.nearest(tick);
        // A slow tick is followed by a keyframe, and its report is not worth the wait.
        let has_keyframe = timeline.segment_at(tick).is_some_and(|it| it.keyframe.tick == tick);
        let segment = timeline.segment_before(tick).filter(|it| !(has_keyframe && it.is_slow()));
        let is_past = tick != timeline.last().last_tick;
        let replay = segment.filter(|_| is_past).map(|segment| Replay::new(segment, None));
        Self { timeline: timeline.clone(), recording, tick, tile: None, found_tile: None, replay }
    }

    /// To a tile of a tick, counted from 0, or to its last tile. If the tick ran none, to the
    /// moment `fallback`.
    pub(crate) fn to_tile(
        timeline: &Timeline,
        recording: Recording,
        tick: u64,
        index: u64,
        fallback: u64,
    ) -> Self {
        let Some(segment) = timeline.segment_before(tick) else {
            return Self::to_moment(timeline, recording, fallback);
        };
        let tile = Some(TileTarget { index, fallback, across_waits: None, moment_before: None });
        let replay = Some(Replay::new(segment, None));
        Self { timeline: timeline.clone(), recording, tick, tile, found_tile: None, replay }
    }

    /// To the first tile of `tick` going later, or its last going earlier. Ticks in which scripts
    /// only waited are passed over.
    pub(crate) fn to_nearest_tile(
        timeline: &Timeline,
        recording: Recording,
        tick: u64,
        direction: Direction,
    ) -> Self {
        let (index, fallback) = match direction {
            Direction::Earlier => (u64::MAX, tick.saturating_sub(1)),
            Direction::Later => (0, tick),
        };
        let mut seek = Self::to_tile(timeline, recording, tick, index, fallback);
        if let Some(target) = &mut seek.tile {
            target.across_waits = Some(direction);
        }
        seek
    }

    pub(crate) fn is_for_a_tile(&self) -> bool {
        self.tile.is_some() || self.found_tile.is_some()
    }

    fn find_moment(&mut self, should_yield: ShouldYield<'_>) -> Option<Found> {
        let tick = self.tick;
        let home =
            self.timeline.segment_at(tick).filter(|_| tick != self.timeline.last().last_tick);
        let Some(home) = home.map(Arc::clone) else { return Some(Found::Present) };
        let mut report = None;
        if let Some(replay) = &mut self.replay {
            replay.advance_to_start_of(tick, should_yield).then_some(())?;
            replay.engine.set_recording(self.recording);
            report = Some(Box::new(replay.advance(should_yield)?));
        }
        // A keyframe of that tick has changes that the log before it lacks.
        let replayed = self.replay.take().filter(|_| home.keyframe.tick < tick);
        Some(Found::Moment(replayed.unwrap_or_else(|| Replay::new(&home, None)).world, report))
    }
}

impl Job for Seek {
    type Output = Found;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Found> {
        while let (Some(target), Some(replay)) = (&mut self.tile, &mut self.replay) {
            if !replay.advance_to_start_of(self.tick, should_yield) {
                return Poll::Pending;
            }
            if target.moment_before.is_none() {
                target.moment_before = Some(replay.world.clone());
                replay.engine.probe = Some(Probe::tile(target.index));
                replay.engine.set_recording(self.recording);
            }
            if !replay.advance_tick(should_yield) {
                return Poll::Pending;
            }
            let (timeline, recording, fallback) = (&self.timeline, self.recording, target.fallback);
            *self = match (replay.engine.probe.take(), target.moment_before.take()) {
                (Some(Probe::Tile(probe)), Some(before)) if probe.count > 0 => {
                    let (index, count) = (probe.index, probe.count);
                    match probe.view {
                        Some(view) => {
                            self.found_tile = Some((before, TileStep { index, count, view }));
                            self.tile = None;
                            break;
                        }
                        None => Self::to_tile(timeline, recording, self.tick, count - 1, fallback),
                    }
                }
                (_, Some(before))
                    if before.has_rests()
                        && let Some(direction) = target.across_waits
                        && let Some(tick) = direction.after(self.tick)
                        && timeline.reach().contains(&tick) =>
                {
                    *self = Self::to_nearest_tile(timeline, recording, tick, direction);
                    if should_yield() {
                        return Poll::Pending;
                    }
                    continue;
                }
                _ => Self::to_moment(timeline, recording, fallback),
            };
        }
        let Some(moment) = self.find_moment(should_yield) else { return Poll::Pending };
        Poll::Ready(match self.found_tile.take() {
            Some((before, step)) => Found::Tile { before, step, after: Box::new(moment) },
            None => moment,
        })
    }
}
