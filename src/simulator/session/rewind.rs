//! Showing the past, and branching from it.
//!
//! While the past is shown, the simulator holds the earlier state rebased onto today's scripts and
//! players. Every part of the window therefore reads and edits it as usual.

use super::input::release_all;
use super::journal::Journal;
use super::request::{Notification, SeekTo};
use super::running::for_a_moment;
use super::seeds::NextSeed;
use super::{Mode, Session};
use crate::base::advance_job;
use crate::edit;
use crate::model::World;
use crate::present::stage::Ghost;
use crate::simulator::inspect::{Direction, Found, Seek, TileStep};
use crate::simulator::timeline::Timeline;

pub(super) struct Past {
    /// The present and its journal, which are set aside meanwhile.
    present: World,
    present_journal: Journal,
    /// The moment that is shown, before rebasing. Inside a tick, it is the moment before that tick.
    moment: World,
    /// The project has been edited since, so the stage shows the rebased state.
    is_edited: bool,
    /// Inside a tick, the moment after it. Finding that again would take as long as the tick.
    end_of_tick: Option<Found>,
}

impl Session {
    pub(crate) fn is_in_the_past(&self) -> bool {
        self.past().is_some()
    }

    /// The tile that is shown, when stepping through a tick.
    pub(crate) fn tile_step(&self) -> Option<&TileStep> {
        if let Mode::InsideTick(_, step) = &self.mode { Some(step) } else { None }
    }

    /// The tick that a slow seek is on its way to.
    pub(crate) fn seek_target(&self) -> Option<u64> {
        self.jobs.seek.as_ref().map(|seek| seek.tick)
    }

    /// What the stage shows.
    pub(crate) fn shown_world(&self) -> &World {
        match &self.mode {
            Mode::InsideTick(_, step) => &step.view.world,
            Mode::Rewound(past) if !past.is_edited => &past.moment,
            Mode::Rewound(_) | Mode::Present | Mode::Running(_) => self.world(),
        }
    }

    /// The present, wherever the person is looking.
    pub(super) fn present(&self) -> &World {
        self.past().map_or(self.world(), |past| &past.present)
    }

    fn past(&self) -> Option<&Past> {
        match &self.mode {
            Mode::Rewound(past) | Mode::InsideTick(past, _) => Some(past),
            Mode::Present | Mode::Running(_) => None,
        }
    }

    fn take_past(&mut self) -> Option<Box<Past>> {
        match std::mem::replace(&mut self.mode, Mode::Present) {
            Mode::Rewound(past) | Mode::InsideTick(past, _) => Some(past),
            other => {
                self.mode = other;
                None
            }
        }
    }

    /// The timeline, with any keyframe that is due. Use it to replay or to log.
    pub(super) fn updated_timeline(&mut self) -> &Timeline {
        if matches!(self.mode, Mode::Present)
            && self.run.timeline.take_keyframe_if_due(self.simulator.world())
        {
            self.other_runs.make_room_for(&self.run.timeline);
            self.checkpoints.restart();
        }
        &self.run.timeline
    }

    pub(super) fn seek(&mut self, target: SeekTo) {
        let tick = self.seek_target().unwrap_or(self.world().tick);
        let step = self.tile_step().map(|step| (step.index, step.count));
        if matches!(target, SeekTo::Tile { .. } | SeekTo::PreviousTile | SeekTo::NextTile) {
            self.notifications.push(Notification::SteppingByTile);
        }
        match (target, step) {
            (SeekTo::Tick(tick), _) => self.seek_moment(tick),
            (SeekTo::Tile { tick, index }, _) => self.seek_tile(tick, index, tick),
            (SeekTo::NextTick, None) => self.seek_moment(tick + 1),
            (SeekTo::PreviousTick, _) | (SeekTo::PreviousTile, Some((0, _))) => {
                self.seek_moment(tick.saturating_sub(1));
            }
            (SeekTo::PreviousTile, Some((index, _))) => self.seek_tile(tick, index - 1, tick),
            (SeekTo::PreviousTile, None) => self.seek_nearest_tile(tick, Direction::Earlier),
            (SeekTo::NextTile, Some((index, count))) if index + 1 < count => {
                self.seek_tile(tick, index + 1, tick);
            }
            (SeekTo::NextTile | SeekTo::NextTick, Some(_)) => self.seek_moment(tick),
            (SeekTo::NextTile, None) if self.timeline().reach().contains(&(tick + 1)) => {
                self.seek_nearest_tile(tick + 1, Direction::Later);
            }
            (SeekTo::NextTile, None) => {
                self.pause();
                self.begin_tick(true, &mut for_a_moment());
            }
        }
    }

    pub(super) fn seek_moment(&mut self, tick: u64) {
        // A drag of the timeline asks on every frame, and must not restart a slow seek.
        if self.jobs.seek.as_ref().is_none_or(|seek| seek.tick != tick || seek.is_for_a_tile()) {
            let recording = self.simulator.engine.recording();
            let seek = Seek::to_moment(self.updated_timeline(), recording, tick);
            self.begin_seek(seek);
        }
    }

    pub(super) fn seek_tile(&mut self, tick: u64, index: u64, fallback: u64) {
        let recording = self.simulator.engine.recording();
        let seek = Seek::to_tile(self.updated_timeline(), recording, tick, index, fallback);
        self.begin_seek(seek);
    }

    fn seek_nearest_tile(&mut self, tick: u64, direction: Direction) {
        let recording = self.simulator.engine.recording();
        let seek = Seek::to_nearest_tile(self.updated_timeline(), recording, tick, direction);
        self.begin_seek(seek);
    }

    fn begin_seek(&mut self, seek: Seek) {
        self.pause();
        self.jobs.seek = Some(seek);
        if let Some(found) = advance_job(&mut self.jobs.seek, &mut for_a_moment()) {
            self.show(found);
        }
    }

    pub(super) fn show(&mut self, found: Found) {
        self.return_to_the_present();
        match found {
            Found::Present => {}
            Found::Moment(moment, report) => {
                let journal = Journal::up_to(&self.run.journal, moment.tick, report.map(|it| *it));
                self.mode = Mode::Rewound(self.enter_past(None, moment, journal));
            }
            Found::Tile { before: moment, step, after } => {
                let journal = Journal::up_to(&self.run.journal, moment.tick, None);
                let mut state = step.view.world.clone();
                state.compact_queues();
                let mut past = self.enter_past(Some(&state), moment, journal);
                past.end_of_tick = Some(*after);
                self.mode = Mode::InsideTick(past, step);
            }
        }
    }

    /// Sets the present aside, and rebases `state`, or else the moment itself, to take its place.
    fn enter_past(&mut self, state: Option<&World>, moment: World, journal: Journal) -> Box<Past> {
        self.updated_timeline();
        let gestures = self.run.timeline.gestures_after(moment.tick);
        let rebased = edit::rebase(state.unwrap_or(&moment), &self.document().start, gestures);
        self.invalidate_names();
        Box::new(Past {
            present: std::mem::replace(&mut self.simulator.document.present, rebased),
            present_journal: std::mem::replace(&mut self.run.journal, journal),
            moment,
            is_edited: false,
            end_of_tick: None,
        })
    }

    /// Returns the moment and the journal that were shown, if that was the past.
    pub(super) fn return_to_the_present(&mut self) -> Option<(World, Journal)> {
        let past = self.take_past()?;
        self.simulator.document.present = past.present;
        self.invalidate_names();
        Some((past.moment, std::mem::replace(&mut self.run.journal, past.present_journal)))
    }

    /// Changes the present, and then shows the same moment of the past with that change.
    pub(super) fn in_the_present<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (shown, run_id) = (self.return_to_the_present(), self.run.id);
        let result = change(self);
        if let Some((moment, journal)) = shown.filter(|_| self.run.id == run_id) {
            let mut past = self.enter_past(None, moment, journal);
            past.is_edited = true;
            self.mode = Mode::Rewound(past);
        }
        result
    }

    /// If one tile of a tick is shown, goes to the end of that tick.
    pub(super) fn leave_tile(&mut self) {
        if let Mode::InsideTick(past, _) = &mut self.mode
            && let Some(end) = past.end_of_tick.take()
        {
            self.show(end);
        }
    }

    /// Makes the moment that is shown the present. The later ticks stay only as a ghost.
    pub(super) fn branch_here(&mut self) {
        self.jobs.seek = None;
        self.leave_tile();
        if let Some(past) = self.take_past() {
            let tick = past.moment.tick;
            self.run.ghost = Some(Ghost::new(&past.present, self.run.timeline.paths_from(tick)));
            let seed = self.run.timeline.seed_after(tick);
            self.run.next_seed = seed.map_or(NextSeed::of(self.document()), NextSeed::Again);
            self.run.timeline.truncate(tick);
            self.jobs.plot_backfill = None;
            self.simulator.restart_plots();
            // The keys that were down at that moment are not down now.
            self.simulator.input = release_all(self.world());
        }
        self.updated_timeline();
    }

    pub(super) fn clear_ghost(&mut self) {
        self.run.ghost = None;
        for series in self.simulator.document.plots.values_mut().flatten() {
            series.earlier = None;
        }
    }
}
