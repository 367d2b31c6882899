//! The record of a run: now and then a whole world, and between those what the person did.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::tracks::Tracks;
use crate::base::{Name, limits};
use crate::edit::{AppliedGesture, Edit};
use crate::model::{Block, Input, Line, World};

/// A *moment* is the last state that had some tick as its number: after that tick, and after
/// whatever the person did before the next.
pub(crate) struct Timeline {
    /// Oldest first, and never empty. After the first there may be a gap; the last ends now.
    pub(super) segments: VecDeque<Segment>,
    /// What going back must not take away, oldest first.
    made: Vec<Made>,
    /// The present has changed in a way that cannot be logged.
    is_cut: bool,
    pub(super) budget_bytes: u64,
    /// The least work between two keyframes, in steps.
    pub(super) spacing: u64,
}

/// Some ticks that can be played again from one keyframe.
pub(super) struct Segment {
    /// Rises from each segment to the next.
    pub serial: u64,
    pub keyframe: World,
    pub last_tick: u64,
    /// Each with the tick that it came after.
    pub log: Vec<(u64, LogEntry)>,
    pub tracks: Tracks,
    /// What playing it again takes, in steps.
    work: u64,
    keyframe_bytes: u64,
    log_bytes: u64,
}

#[derive(Clone)]
pub(super) enum LogEntry {
    Edit(Edit),
    /// Run by themselves, as that player.
    Lines(Name, Block),
    /// Of the next tick.
    Input(Input),
}

struct Made {
    tick: u64,
    /// The segment that it was made in or at the end of.
    segment: u64,
    deed: AppliedGesture,
}

impl Timeline {
    /// About 10 ms, so that going to any tick is quick.
    const SPACING: u64 = 100_000;
    /// Copying a player takes as long as a few steps, so keyframes stay a small share of the work.
    const SPACING_PER_PLAYER: u64 = 400;

    pub(super) fn starting_at(world: &World) -> Self {
        let segments = VecDeque::from([Segment::new(0, world)]);
        Self {
            segments,
            made: Vec::new(),
            is_cut: false,
            budget_bytes: limits::HISTORY_BYTES,
            spacing: Self::SPACING,
        }
    }

    /// Its first tick, which is always kept.
    pub(crate) fn first_tick(&self) -> u64 {
        self.segments[0].keyframe.tick
    }

    /// The ticks that can be gone back to, besides the first.
    pub(crate) fn reach(&self) -> RangeInclusive<u64> {
        let has_gap =
            self.segments.get(1).is_some_and(|it| it.keyframe.tick > self.segments[0].last_tick);
        self.segments[usize::from(has_gap)].keyframe.tick..=self.last().last_tick
    }

    /// The tick that can be gone to that is nearest.
    pub(crate) fn nearest(&self, tick: u64) -> u64 {
        let (first, reach) = (self.first_tick(), self.reach());
        match tick.min(*reach.end()) {
            tick if reach.contains(&tick) => tick,
            tick if tick.saturating_sub(first) < reach.start() - tick => first,
            _ => *reach.start(),
        }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.segments.iter().map(|it| it.keyframe_bytes + it.log_bytes + it.tracks.bytes()).sum()
    }

    /// The segment that has a moment.
    pub(super) fn segment_at(&self, tick: u64) -> Option<&Segment> {
        self.segments.iter().rfind(|it| (it.keyframe.tick..=it.last_tick).contains(&tick))
    }

    pub(super) fn deeds_after(&self, tick: u64) -> impl Iterator<Item = &AppliedGesture> {
        self.made.iter().filter(move |it| it.tick > tick).map(|it| &it.deed)
    }

    /// The renamings since a segment began, oldest first: the old name and the new.
    pub(super) fn renamings_since(
        &self,
        segment: u64,
    ) -> impl DoubleEndedIterator<Item = (&Name, &Name)> {
        self.made.iter().filter(move |it| it.segment >= segment).flat_map(|it| it.deed.renamings())
    }

    pub(super) fn cut(&mut self) {
        self.is_cut = true;
    }

    /// Takes a keyframe if one is due, and says whether it did. Call it between ticks, before
    /// anything is logged or read.
    pub(super) fn catch_up(&mut self, world: &World) -> bool {
        let crowd = Self::SPACING_PER_PLAYER * world.all_players().len() as u64;
        let spacing =
            if self.spacing < Self::SPACING { self.spacing } else { self.spacing.max(crowd) };
        if !std::mem::take(&mut self.is_cut) && self.last().work < spacing {
            return false;
        }
        let serial = self.last().serial + 1;
        self.segments.pop_back_if(|last| last.keyframe.tick == last.last_tick);
        // The first is charged in full, since it outlives those that it shares with.
        if let Some(last) = self.segments.iter_mut().skip(1).next_back() {
            last.keyframe_bytes = last.keyframe.bytes_apart_from(Some(world));
        }
        self.segments.push_back(Segment::new(serial, world));
        self.drop_the_oldest();
        true
    }

    fn drop_the_oldest(&mut self) {
        // The last segment has yet to grow.
        while self.bytes() > self.budget_bytes - self.budget_bytes / 16 && self.segments.len() > 2 {
            match self.first_tick() {
                first if self.segments[0].last_tick > first => self.segments[0].end_at(first),
                _ => drop(self.segments.remove(1)),
            }
        }
    }

    /// `steps` is what it took.
    pub(super) fn log(&mut self, tick: u64, happening: LogEntry, steps: u64) {
        const LEAST_WORK: u64 = 50;
        let last = self.last_mut();
        last.log_bytes += happening.bytes();
        // Counting its bytes as work keeps any one segment small.
        last.work += steps + LEAST_WORK + happening.bytes() / 16;
        last.log.push((tick, happening));
    }

    /// Removes the input that was logged for a tick that has not ended.
    pub(super) fn take_back_input(&mut self) -> Vec<Input> {
        let last = self.last_mut();
        let input = last.log.iter().filter_map(|(tick, happening)| match happening {
            LogEntry::Input(input) if *tick == last.last_tick => Some(input.clone()),
            _ => None,
        });
        let input = input.collect();
        last.end_at(last.last_tick);
        input
    }

    pub(super) fn add_deed(&mut self, tick: u64, deed: AppliedGesture) {
        let segment = self.last().serial;
        let unmerged = deed.lasting().and_then(|deed| {
            match self.made.last_mut().filter(|it| it.tick == tick) {
                Some(last) => last.deed.absorb(deed),
                None => Some(deed),
            }
        });
        self.made.extend(unmerged.map(|deed| Made { tick, segment, deed }));
    }

    pub(super) fn add_tick(&mut self, world: &World, steps: u64) {
        const STEPS_OF_AN_EMPTY_TICK: u64 = 30;
        let last = self.last_mut();
        last.last_tick = world.tick;
        last.work += steps + STEPS_OF_AN_EMPTY_TICK + world.all_players().len() as u64 / 2;
        last.tracks.follow(world);
    }

    /// Forgets all after a moment, which is about to be the present.
    pub(super) fn end_at(&mut self, tick: u64) {
        while self.segments.pop_back_if(|it| it.keyframe.tick > tick).is_some() {}
        self.last_mut().end_at(tick);
        let segment = self.last().serial;
        for made in self.made.iter_mut().filter(|it| it.tick > tick) {
            (made.tick, made.segment) = (tick, segment);
        }
        self.cut();
    }

    pub(super) fn last(&self) -> &Segment {
        &self.segments[self.segments.len() - 1]
    }

    fn last_mut(&mut self) -> &mut Segment {
        let last = self.segments.len() - 1;
        &mut self.segments[last]
    }
}

impl Segment {
    fn new(serial: u64, world: &World) -> Self {
        let keyframe = world.clone();
        Self {
            serial,
            last_tick: world.tick,
            log: Vec::new(),
            tracks: Tracks::of(world),
            work: 0,
            keyframe_bytes: keyframe.bytes_apart_from(None),
            log_bytes: 0,
            keyframe,
        }
    }

    /// Whether playing it again would hold the window for long.
    pub(super) fn is_slow(&self) -> bool {
        self.work > limits::RETOLD_STEPS
    }

    fn end_at(&mut self, tick: u64) {
        self.last_tick = tick;
        self.log.retain(|(after, it)| {
            *after < tick || (*after == tick && !matches!(it, LogEntry::Input(_)))
        });
        self.log.shrink_to_fit();
        self.log_bytes = self.log.iter().map(|(_, it)| it.bytes()).sum();
        self.tracks.end_at(tick);
    }
}

impl LogEntry {
    fn bytes(&self) -> u64 {
        let held = match self {
            Self::Edit(Edit::Property { value, .. } | Edit::Variable { value, .. }) => {
                value.bytes()
            }
            Self::Lines(_, lines) => Line::bytes_of(lines),
            Self::Input(Input::Run(text) | Input::ByHand(text)) => text.len() as u64,
            Self::Input(Input::Line(text) | Input::KeyDown(text) | Input::KeyUp(text)) => {
                text.bytes() + 64
            }
            Self::Edit(_) | Self::Input(_) => 0,
        };
        // A growing list may have as much room again.
        2 * size_of::<(u64, Self)>() as u64 + held
    }
}
