//! Finds what last changed a value or a status, by playing the past again, latest part first.

use super::replay::Replay;
use super::timeline::{Segment, Timeline};
use super::{Simulator, place_today};
use crate::base::Name;
use crate::engine::{Author, Cause, Change, Changes, Member, Probe, QueueChange, ValueProbe};
use crate::model::World;

pub(crate) struct Inquiry {
    pub player: Name,
    pub member: Member,
    /// The tick of the moment that was asked about, and inside a tick how many tiles had run.
    asked_at: (u64, Option<u64>),
    /// The oldest segment that has been searched.
    searched: Option<u64>,
    search: Option<Search>,
    pub state: Finding,
}

/// Of one segment.
struct Search {
    serial: u64,
    first_tick: u64,
    replay: Replay<'static>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Finding {
    /// It has not changed since that tick, and the search goes on.
    Searching(u64),
    Changed(Changes),
    /// As far back as the timeline reaches.
    SameSince(u64),
}

impl Simulator {
    /// About the moment that is shown.
    pub(crate) fn inquire(&self, player: Name, member: Member) -> Inquiry {
        let tick = self.world().tick;
        let asked_at = (tick, self.inside().map(|it| it.index));
        let state = Finding::Searching(tick);
        Inquiry { player, member, asked_at, searched: None, search: None, state }
    }

    /// Searches one more segment, or as much of it as `should_wait` allows. Ask between ticks.
    pub(crate) fn pursue(&mut self, inquiry: &mut Inquiry, should_wait: &mut dyn FnMut() -> bool) {
        self.catch_up();
        let Finding::Searching(since) = inquiry.state else { return };
        inquiry.state = self
            .timeline
            .as_ref()
            .and_then(|it| inquiry.search(it, self.world(), since, should_wait))
            .unwrap_or(Finding::SameSince(since));
    }
}

impl Inquiry {
    fn search(
        &mut self,
        timeline: &Timeline,
        today: &World,
        since: u64,
        should_wait: &mut dyn FnMut() -> bool,
    ) -> Option<Finding> {
        let mut search = self.search.take().or_else(|| self.begin_search(timeline, since))?;
        let has_ended = match self.asked_at {
            (tick, Some(_)) if self.searched.is_none() => {
                search.replay.advance_through(tick, |_| {}, should_wait)
            }
            _ => search.replay.advance_to(since, should_wait),
        };
        if !has_ended {
            self.search = Some(search);
            return Some(Finding::Searching(since));
        }
        let Probe::Value(mut probe) = search.replay.engine.probe? else { return None };
        // Whatever cut the timeline there was done by hand.
        if let Some(later) = timeline.segments.iter().find(|it| Some(it.serial) == self.searched) {
            probe.begin_period(since, true);
            probe.player = self.name_in(timeline, later);
            probe.observe(&later.keyframe, || Author::Person);
        }
        self.searched = Some(search.serial);
        let Some(mut changes) = probe.finish() else {
            return Some(Finding::Searching(search.first_tick));
        };
        let renamings: Vec<_> = timeline.renamings_since(search.serial).collect();
        for change in &mut changes.latest {
            follow_edits(change, &search.replay.world, today, &renamings);
        }
        Some(Finding::Changed(changes))
    }

    fn begin_search(&self, timeline: &Timeline, since: u64) -> Option<Search> {
        let (tick, tiles) = self.asked_at;
        let is_next = |it: &&Segment| match self.searched {
            Some(serial) => it.serial < serial,
            None => it.keyframe.tick + u64::from(tiles.is_some()) <= tick,
        };
        let segment = timeline.segments.iter().rfind(is_next).filter(|it| it.last_tick >= since)?;
        let mut probe =
            ValueProbe::new(&segment.keyframe, self.name_in(timeline, segment), self.member);
        probe.end = tiles.map(|tiles| (tick, tiles));
        Some(Search {
            serial: segment.serial,
            first_tick: segment.keyframe.tick,
            replay: Replay::of_copy(segment, Some(Probe::Value(probe))),
        })
    }

    fn name_in(&self, timeline: &Timeline, segment: &Segment) -> Name {
        let undo = |name, (old, new)| if name == new { old } else { name };
        timeline.renamings_since(segment.serial).rev().fold(&self.player, undo).clone()
    }
}

/// The past was played with the scripts of its time, but the answer leads to those of today.
fn follow_edits(change: &mut Change, then: &World, today: &World, renamings: &[(&Name, &Name)]) {
    let (Author::Tile(place, _)
    | Author::Queue(QueueChange {
        cause: Cause::Request(_, place) | Cause::Erased(place), ..
    })) = &mut change.author
    else {
        return;
    };
    // A copy that has been erased since can no longer tell whose script it ran.
    if place.script.as_ref().is_some_and(|it| then.require_script(it).is_ok()) {
        match place_today(place, then, today) {
            Some(moved) => *place = moved,
            None => change.is_tile_removed = true,
        }
    }
    if let Some(script) = &mut place.script {
        let rename = |name, &(old, new)| if name == old { new } else { name };
        script.player = renamings.iter().fold(&script.player, rename).clone();
    }
}
