//! Gets back the world from before a run that has to yield.
//!
//! Copying a crowd takes longer than ticking it, so the world is not copied before every run. It
//! is replayed from the latest copy instead, and copies are made often enough to keep that quick.
//! Steps vary too much in length to tell when, so this goes by a stopwatch. No result depends on it.

use crate::model::World;
use crate::simulator::timeline::{Replay, Timeline};

pub(super) struct Checkpoints {
    /// In seconds, from any start.
    stopwatch: Box<dyn Fn() -> f64>,
    /// Without one, the last keyframe serves.
    latest: Option<Checkpoint>,
    /// How long the runs since then took, and so how long replaying them will.
    replay_seconds: f64,
    /// How long the last copy took.
    copy_seconds: f64,
}

struct Checkpoint {
    world: World,
    /// How many entries the last segment's log had then.
    logged: usize,
}

impl Checkpoints {
    /// A replay of this length is not noticed.
    const QUICK_SECONDS: f64 = 0.02;
    /// In a world that is slow to copy, replays get longer so that ticks keep most of the time.
    const WORK_PER_COPY: f64 = 3.0;
    /// A copy shares its lists, grids and trails, which the next change to them has to copy.
    const SECONDS_PER_BYTE: f64 = 0.5e-9;

    pub(super) fn new(stopwatch: Box<dyn Fn() -> f64>) -> Self {
        Self { stopwatch, latest: None, replay_seconds: 0.0, copy_seconds: 0.0 }
    }

    pub(super) fn now(&self) -> f64 {
        (self.stopwatch)()
    }

    pub(super) fn replay_seconds(&self) -> f64 {
        self.replay_seconds
    }

    /// Call this whenever the timeline gets a new last segment.
    pub(super) fn restart(&mut self) {
        (self.latest, self.replay_seconds) = (None, 0.0);
    }

    /// Copies the present if replaying up to it has become slow.
    pub(super) fn before_run(&mut self, present: &World, timeline: &Timeline) {
        let copying = self.copy_seconds + Self::SECONDS_PER_BYTE * present.data_bytes() as f64;
        if self.replay_seconds > Self::QUICK_SECONDS.max(Self::WORK_PER_COPY * copying) {
            let began = self.now();
            self.latest = None;
            self.keep(present.clone(), timeline);
            self.copy_seconds = self.now() - began;
        }
    }

    pub(super) fn after_run(&mut self, seconds: f64) {
        self.replay_seconds += seconds;
    }

    /// `world` is where the timeline ends.
    pub(super) fn keep(&mut self, world: World, timeline: &Timeline) {
        self.latest = Some(Checkpoint { world, logged: timeline.last().log.len() });
        self.replay_seconds = 0.0;
    }

    /// The world where the timeline ends. It uses up the latest copy.
    pub(super) fn recover(&mut self, timeline: &Timeline) -> World {
        let segment = timeline.last();
        let mut replay = match self.latest.take() {
            Some(Checkpoint { world, logged }) => Replay::from_within(segment, world, logged),
            None => Replay::new(segment, None),
        };
        replay.advance_to(segment.last_tick, &mut || false);
        self.replay_seconds = f64::INFINITY;
        replay.world
    }
}
