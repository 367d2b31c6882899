//! Looking at the past, and going on from there.
//!
//! While the past is shown, the document's present is what one would go on from: the state of then
//! with the work of today. So every part of the window reads and edits it as usual.

use super::Simulator;
use super::peeking::Inside;
use super::replay::Replay;
use super::timeline::{Segment, Timeline};
use super::tracks::Tracks;
use crate::edit;
use crate::engine::Report;
use crate::model::{Input, World};
use crate::present::stage::Ghost;

pub(super) struct Past {
    /// The true present, which waits meanwhile.
    pub latest: World,
    /// The moment that is shown; inside a tick, the one before it.
    pub tick: u64,
    /// Until the person changes something here.
    as_it_was: Option<World>,
    inside: Option<Inside>,
}

impl Simulator {
    /// From now on every moment can be gone back to.
    pub(crate) fn keep_timeline(&mut self) {
        self.timeline = Some(Timeline::starting_at(self.world()));
    }

    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    pub(crate) fn is_in_the_past(&self) -> bool {
        self.past.is_some()
    }

    pub(crate) fn inside(&self) -> Option<&Inside> {
        self.past.as_ref()?.inside.as_ref()
    }

    /// The present, wherever the person is looking.
    pub(crate) fn latest(&self) -> &World {
        self.past.as_ref().map_or(self.world(), |past| &past.latest)
    }

    /// What the stage should show.
    pub(crate) fn shown_world(&self) -> &World {
        let was = self.past.as_ref().and_then(|past| past.as_it_was.as_ref());
        self.inside().map(|it| &it.view.world).or(was).unwrap_or(self.world())
    }

    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub(crate) fn clear_ghost(&mut self) {
        self.ghost = None;
        self.document.plots.values_mut().flatten().for_each(|series| series.earlier = None);
    }

    pub(crate) fn return_to_the_present(&mut self) {
        self.peek = None;
        if let Some(past) = self.past.take() {
            self.document.present = past.latest;
            self.names_changed();
        }
        self.catch_up();
    }

    /// Shows the nearest moment that is kept, between two ticks. Gives the report of its tick,
    /// unless that was slow.
    pub(crate) fn seek(&mut self, tick: u64) -> Option<Report> {
        self.return_to_the_present();
        let timeline = self.timeline.as_ref()?;
        let tick = Some(timeline.nearest(tick)).filter(|&tick| tick != self.world().tick)?;
        let home = timeline.segment_at(tick)?;
        // A slow tick is followed by a keyframe, and its story is not worth the wait.
        let is_skipped = home.keyframe.tick == tick
            && (tick.checked_sub(1).and_then(|it| timeline.segment_at(it)))
                .is_some_and(Segment::is_slow);
        let mut played = self.segment_before(tick).filter(|_| !is_skipped).map(|segment| {
            let mut replay = Replay::new(segment, None);
            replay.run_to(tick - 1);
            replay.engine.set_recording(self.engine.recording());
            (replay.step(), replay.world)
        });
        let report = played.as_mut().map(|(report, _)| std::mem::take(report));
        let then = played
            .filter(|_| home.keyframe.tick < tick)
            .map_or_else(|| Replay::new(home, None).world, |it| it.1);
        self.show(tick, then, None);
        report
    }

    /// The one from which a tick can be played again, if that tick is kept.
    pub(super) fn segment_before(&self, tick: u64) -> Option<&Segment> {
        let segment = self.timeline.as_ref()?.segment_at(tick.checked_sub(1)?)?;
        (tick <= segment.last_tick).then_some(segment)
    }

    pub(super) fn show(&mut self, tick: u64, then: World, inside: Option<Inside>) {
        let deeds = self.timeline.iter().flat_map(|it| it.deeds_after(tick));
        let today = edit::rebase(&then, &self.document.start, deeds);
        let latest = std::mem::replace(&mut self.document.present, today);
        self.past =
            Some(Past { latest, tick, as_it_was: inside.is_none().then_some(then), inside });
        self.names_changed();
    }

    /// Does something to the present, and then shows the same moment of the past with it.
    pub(super) fn at_the_present<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let shown = self.past.as_ref().map(|past| past.tick);
        self.return_to_the_present();
        let (before, result) = (self.world().tick, work(self));
        if let Some(tick) = shown.filter(|_| self.world().tick == before) {
            self.seek(tick);
            self.past.iter_mut().for_each(|past| past.as_it_was = None);
        }
        result
    }

    pub(super) fn end_the_tick_looked_into(&mut self) {
        if self.inside().is_some() {
            self.seek(self.world().tick);
        }
    }

    /// Makes the moment that is shown the present. A tick that is being looked into ends first.
    pub(super) fn go_on(&mut self) {
        self.peek = None;
        self.end_the_tick_looked_into();
        if let Some((Past { latest, tick, .. }, timeline)) =
            self.past.take().zip(self.timeline.as_mut())
        {
            let paths = Tracks::paths_from(timeline.segments.iter().map(|it| &it.tracks), tick);
            self.ghost = Some(Ghost::new(&latest, paths));
            timeline.end_at(tick);
            self.leave_plots_behind();
            // What was held down then is not now, and what is has yet to be told.
            self.input = releases(self.world());
        }
        self.catch_up();
    }

    pub(super) fn catch_up(&mut self) {
        if let Some(timeline) =
            self.timeline.as_mut().filter(|_| self.past.is_none() && !self.engine.is_busy())
            && timeline.catch_up(&self.document.present)
        {
            self.runs.make_room_for(timeline);
        }
    }
}

/// The input that lets go of everything.
pub(super) fn releases(world: &World) -> Vec<Input> {
    let keys = world.devices.keys_down.iter().cloned().map(Input::KeyUp);
    let button = world.devices.button_is_down.then_some(Input::ButtonUp);
    keys.chain(button).chain(world.devices.drag.map(|_| Input::Hold(None))).collect()
}
