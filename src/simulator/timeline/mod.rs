//! The record of a run: now and then a whole world, and between those what the person did.
//!
//! A *moment* is the last state that had some tick as its number: after that tick, and after
//! whatever the person did before the next.

mod ghost_paths;
mod replay;
mod segment;

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ghost_paths::GhostPaths;
pub(super) use replay::Replay;
pub(super) use segment::{LogEntry, Segment};

use crate::base::{Name, Point, limits};
use crate::edit::AppliedGesture;
use crate::model::{Input, World};

/// A clone shares its contents, so a job can have one of its own.
#[derive(Clone)]
pub(crate) struct Timeline {
    /// Oldest first, and never empty. After the first there may be a gap; the last ends now.
    pub(super) segments: VecDeque<Arc<Segment>>,
    /// The gestures that an earlier moment is rebased onto, oldest first.
    gestures: Vec<Arc<LoggedGesture>>,
    /// The present has changed in a way that the log cannot hold.
    needs_keyframe: bool,
    pub(super) budget_bytes: u64,
    /// The least work between two keyframes, in steps.
    pub(super) spacing: u64,
}

#[derive(Clone)]
struct LoggedGesture {
    tick: u64,
    /// The serial of the segment that it was made in or at the end of.
    segment: u64,
    gesture: AppliedGesture,
}

impl Timeline {
    /// About 10 ms, so that going to any tick is quick.
    const SPACING: u64 = 100_000;
    /// Copying a player takes as long as a few steps, so keyframes stay a small share of the work.
    const SPACING_PER_PLAYER: u64 = 400;

    pub(super) fn starting_at(world: &World) -> Self {
        Self {
            segments: VecDeque::from([Arc::new(Segment::new(0, world))]),
            gestures: Vec::new(),
            needs_keyframe: false,
            budget_bytes: limits::HISTORY_BYTES,
            spacing: Self::SPACING,
        }
    }

    /// The first tick is always kept.
    pub(crate) fn first_tick(&self) -> u64 {
        self.segments[0].keyframe.tick
    }

    /// The ticks that are kept, besides the first.
    pub(crate) fn reach(&self) -> RangeInclusive<u64> {
        let second = self.segments.get(1);
        let has_gap =
            second.is_some_and(|second| second.keyframe.tick > self.segments[0].last_tick);
        self.segments[usize::from(has_gap)].keyframe.tick..=self.last().last_tick
    }

    /// The nearest tick that is kept.
    pub(crate) fn nearest(&self, tick: u64) -> u64 {
        let (first, reach) = (self.first_tick(), self.reach());
        match tick.min(*reach.end()) {
            tick if reach.contains(&tick) => tick,
            tick if tick.saturating_sub(first) < reach.start() - tick => first,
            _ => *reach.start(),
        }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.segments.iter().map(|segment| segment.bytes()).sum()
    }

    /// The segment that has that moment.
    pub(super) fn segment_at(&self, tick: u64) -> Option<&Arc<Segment>> {
        self.segments.iter().rfind(|it| (it.keyframe.tick..=it.last_tick).contains(&tick))
    }

    /// The segment from which that tick itself can be replayed.
    pub(super) fn segment_before(&self, tick: u64) -> Option<&Arc<Segment>> {
        self.segment_at(tick.checked_sub(1)?).filter(|segment| tick <= segment.last_tick)
    }

    pub(super) fn last(&self) -> &Arc<Segment> {
        &self.segments[self.segments.len() - 1]
    }

    /// The seed that the tick after that moment was given.
    pub(super) fn seed_after(&self, tick: u64) -> Option<u64> {
        self.segment_before(tick + 1)?.log.iter().find_map(|logged| match logged {
            (after, LogEntry::Input(Input::Seed(seed))) if *after == tick => Some(*seed),
            _ => None,
        })
    }

    pub(super) fn gestures_after(&self, tick: u64) -> impl Iterator<Item = &AppliedGesture> {
        self.gestures.iter().filter(move |logged| logged.tick > tick).map(|logged| &logged.gesture)
    }

    /// The renamings since a segment began, oldest first: the old name and the new.
    pub(super) fn renamings_since(
        &self,
        segment: u64,
    ) -> impl DoubleEndedIterator<Item = (&Name, &Name)> {
        let later = self.gestures.iter().filter(move |logged| logged.segment >= segment);
        later.flat_map(|logged| logged.gesture.renamings())
    }

    /// Today's name of the player who had that name when the segment began.
    pub(super) fn name_today(&self, name: &Name, segment: u64) -> Name {
        let rename = |name, (old, new)| if name == old { new } else { name };
        self.renamings_since(segment).fold(name, rename).clone()
    }

    /// Where the first few players went after that tick.
    pub(super) fn paths_from(&self, tick: u64) -> Vec<Vec<Point>> {
        GhostPaths::join(self.segments.iter().map(|segment| &segment.paths), tick)
    }

    /// The keyframe is taken late, so that a drag's many edits share one.
    pub(super) fn require_keyframe(&mut self) {
        self.needs_keyframe = true;
    }

    /// Returns whether it took one.
    pub(super) fn take_keyframe_if_due(&mut self, world: &World) -> bool {
        let crowd = Self::SPACING_PER_PLAYER * world.all_players().len() as u64;
        // What comes before a segment's first tick is replayed in one go, so it is kept short.
        let has_ticks = self.last().keyframe.tick < self.last().last_tick;
        let is_spread = has_ticks && self.spacing >= Self::SPACING;
        let spacing = if is_spread { self.spacing.max(crowd) } else { self.spacing };
        if !std::mem::take(&mut self.needs_keyframe) && self.last().work < spacing {
            return false;
        }
        let serial = self.last().serial + 1;
        self.segments.pop_back_if(|last| last.keyframe.tick == last.last_tick);
        // The first keyframe counts in full, since it outlives those that it shares memory with.
        if let Some(last) = self.segments.iter_mut().skip(1).next_back() {
            Arc::make_mut(last).keyframe_bytes = last.keyframe.unshared_bytes(Some(world));
        }
        self.segments.push_back(Arc::new(Segment::new(serial, world)));
        self.drop_the_oldest();
        true
    }

    fn drop_the_oldest(&mut self) {
        // A sixteenth is left for the last segment to grow into.
        while self.bytes() > self.budget_bytes - self.budget_bytes / 16 && self.segments.len() > 2 {
            let first = self.first_tick();
            if self.segments[0].last_tick > first {
                Arc::make_mut(&mut self.segments[0]).truncate(first);
            } else {
                self.segments.remove(1);
            }
        }
    }

    /// `steps` is what running the entry took.
    pub(super) fn log(&mut self, entry: LogEntry, steps: u64) {
        self.last_mut().log(entry, steps);
    }

    pub(super) fn add_tick(&mut self, world: &World, steps: u64) {
        self.last_mut().add_tick(world, steps);
    }

    pub(super) fn add_gesture(&mut self, gesture: AppliedGesture) {
        let (tick, segment) = (self.last().last_tick, self.last().serial);
        let unmerged = gesture.for_rebase().and_then(|gesture| {
            match self.gestures.last_mut().filter(|last| last.tick == tick) {
                Some(last) => Arc::make_mut(last).gesture.absorb(gesture),
                None => Some(gesture),
            }
        });
        self.gestures
            .extend(unmerged.map(|gesture| LoggedGesture { tick, segment, gesture }.into()));
    }

    /// Forgets everything after a moment, which is about to be the present.
    pub(super) fn truncate(&mut self, tick: u64) {
        while self.segments.pop_back_if(|segment| segment.keyframe.tick > tick).is_some() {}
        self.last_mut().truncate(tick);
        let segment = self.last().serial;
        for logged in self.gestures.iter_mut().filter(|logged| logged.tick > tick) {
            let logged = Arc::make_mut(logged);
            (logged.tick, logged.segment) = (tick, segment);
        }
        self.require_keyframe();
    }

    fn last_mut(&mut self) -> &mut Segment {
        let last = self.segments.len() - 1;
        Arc::make_mut(&mut self.segments[last])
    }
}
