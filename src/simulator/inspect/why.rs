//! Finds what last changed a value or a status, by replaying the timeline, latest segment first.

use std::sync::Arc;
use std::task::Poll;

use super::moved_lines::place_today;
use crate::base::{Job, Name, ShouldYield};
use crate::engine::{
    Author, Cause, Member, Probe, QueueChange, ValueChange, ValueChanges, ValueProbe,
};
use crate::model::World;
use crate::simulator::timeline::{Replay, Segment, Timeline};

pub(crate) struct WhySearch {
    timeline: Timeline,
    /// The world that was asked about.
    today: World,
    player: Name,
    member: Member,
    /// If the question was asked inside a tick, how many of its tiles had run.
    tiles_run: Option<u64>,
    /// The value has not changed since this tick.
    unchanged_since: u64,
    /// The oldest segment that has been searched.
    searched: Option<Arc<Segment>>,
    searching: Option<(Arc<Segment>, Replay)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// It has not changed since that tick, and the search goes on.
    Searching(u64),
    Changed(ValueChanges),
    /// As far back as the timeline reaches.
    SameSince(u64),
}

impl WhySearch {
    pub(crate) fn new(
        timeline: Timeline,
        today: World,
        tiles_run: Option<u64>,
        player: Name,
        member: Member,
    ) -> Self {
        let (unchanged_since, searched, searching) = (today.tick, None, None);
        Self { timeline, today, player, member, tiles_run, unchanged_since, searched, searching }
    }

    pub(crate) fn finding_so_far(&self) -> Finding {
        Finding::Searching(self.unchanged_since)
    }

    fn begin_next_segment(&self) -> Option<(Arc<Segment>, Replay)> {
        let tick = self.today.tick;
        let is_next = |segment: &&Arc<Segment>| match &self.searched {
            Some(searched) => segment.serial < searched.serial,
            None => segment.keyframe.tick + u64::from(self.tiles_run.is_some()) <= tick,
        };
        let segment = self.timeline.segments.iter().rfind(is_next);
        let segment = segment.filter(|segment| segment.last_tick >= self.unchanged_since)?;
        let mut probe = ValueProbe::new(&segment.keyframe, self.name_in(segment), self.member);
        probe.end = self.tiles_run.map(|tiles| (tick, tiles));
        Some((Arc::clone(segment), Replay::new(segment, Some(Probe::Value(probe)))))
    }

    /// The player's name when that segment began.
    fn name_in(&self, segment: &Segment) -> Name {
        let undo = |name, (old, new)| if name == new { old } else { name };
        self.timeline.renamings_since(segment.serial).rev().fold(&self.player, undo).clone()
    }

    /// The latest changes in a segment that has been replayed to its end.
    fn changes_in(&self, segment: &Segment, replay: Replay) -> Option<ValueChanges> {
        let Probe::Value(mut probe) = replay.engine.probe? else { return None };
        // Any difference from the next keyframe is an edit that the log could not hold.
        if let Some(next) = &self.searched {
            probe.begin_period(self.unchanged_since, true);
            probe.player = self.name_in(next);
            probe.observe(&next.keyframe, || Author::Person);
        }
        let mut changes = probe.finish()?;
        for change in &mut changes.latest {
            self.follow_edits(change, segment, &replay.world);
        }
        Some(changes)
    }

    /// The past is replayed with the scripts of its time, but the answer leads to today's.
    fn follow_edits(&self, change: &mut ValueChange, segment: &Segment, then: &World) {
        let (Author::Tile(place, _)
        | Author::Queue(QueueChange {
            cause: Cause::Request(_, place) | Cause::Erased(place),
            ..
        })) = &mut change.author
        else {
            return;
        };
        // A copy that has been erased since can no longer tell whose script it ran.
        if place.script.as_ref().is_some_and(|script| then.require_script(script).is_ok()) {
            match place_today(place, then, &self.today) {
                Some(moved) => *place = moved,
                None => change.is_tile_removed = true,
            }
        }
        if let Some(script) = &mut place.script {
            script.player = self.timeline.name_today(&script.player, segment.serial);
        }
    }
}

impl Job for WhySearch {
    type Output = Finding;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<Finding> {
        while let Some((segment, mut replay)) =
            self.searching.take().or_else(|| self.begin_next_segment())
        {
            let has_ended = if self.tiles_run.is_some() && self.searched.is_none() {
                replay.advance_to_start_of(self.today.tick, should_yield)
                    && replay.advance_tick(should_yield)
            } else {
                replay.advance_to(self.unchanged_since, should_yield)
            };
            if !has_ended {
                self.searching = Some((segment, replay));
                return Poll::Pending;
            }
            if let Some(changes) = self.changes_in(&segment, replay) {
                return Poll::Ready(Finding::Changed(changes));
            }
            self.unchanged_since = segment.keyframe.tick;
            self.searched = Some(segment);
            if should_yield() {
                return Poll::Pending;
            }
        }
        Poll::Ready(Finding::SameSince(self.unchanged_since))
    }
}
