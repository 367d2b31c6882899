//! Moving through time, with the clock and the journal following.

use std::task::Poll;

use super::{Session, for_a_moment};
use crate::engine::Report;
use crate::simulator::Journal;

impl Session {
    /// Pauses, and shows the nearest moment that is kept.
    pub(crate) fn seek(&mut self, tick: u64) {
        self.pause();
        let report = self.simulator.seek(tick);
        self.turn_journal(report);
    }

    /// Pauses, and shows a tile of a tick, or its last one. Of a tick that ran none it shows the end.
    pub(crate) fn look_inside(&mut self, tick: u64, index: u64) {
        self.peek(tick, index, tick);
    }

    fn peek(&mut self, tick: u64, index: u64, otherwise: u64) {
        self.pause();
        self.simulator.begin_peek(tick, index, otherwise);
        self.go_on_peeking(&mut for_a_moment());
    }

    pub(super) fn go_on_peeking(&mut self, is_time_to_paint: &mut dyn FnMut() -> bool) {
        if let Poll::Ready(report) = self.simulator.peek(is_time_to_paint) {
            self.turn_journal(report);
        }
    }

    /// Shows the next tile to have run, and after a tick's last its end. In the present that takes
    /// one more tick.
    pub(crate) fn next_tile(&mut self) {
        let tick = self.simulator.world().tick;
        match self.simulator.inside().map(|it| (it.index + 1, it.count)) {
            Some((next, count)) if next < count => self.look_inside(tick, next),
            Some(_) => self.seek(tick),
            None if self.simulator.is_in_the_past() && self.is_kept(tick + 1) => {
                self.look_inside(tick + 1, 0)
            }
            None => {
                self.pause();
                self.steps_into_the_tick = true;
                self.advance(&mut for_a_moment());
            }
        }
    }

    pub(crate) fn previous_tile(&mut self) {
        let tick = self.simulator.world().tick;
        match self.simulator.inside().map(|it| it.index.checked_sub(1)) {
            Some(Some(index)) => self.look_inside(tick, index),
            Some(None) => self.seek(tick.saturating_sub(1)),
            None => self.peek(tick, u64::MAX, tick.saturating_sub(1)),
        }
    }

    fn is_kept(&self, tick: u64) -> bool {
        self.simulator.timeline().is_some_and(|it| it.reach().contains(&tick))
    }

    /// Makes the moment that is shown the present.
    pub(super) fn go_on(&mut self) {
        if self.simulator.inside().is_some() {
            let report = self.simulator.seek(self.simulator.world().tick);
            self.turn_journal(report);
        }
        self.simulator.go_on();
        self.follow_simulator();
    }

    /// In the past, the journal has what it had up to then, and at least `report`.
    fn turn_journal(&mut self, report: Option<Report>) {
        let whole =
            self.waiting_journal.take().unwrap_or_else(|| std::mem::take(&mut self.journal));
        if !self.simulator.is_in_the_past() {
            return self.journal = whole;
        }
        let ended = self.simulator.world().tick - u64::from(self.simulator.inside().is_some());
        self.journal = Journal::up_to(&whole, ended, report);
        self.waiting_journal = Some(whole);
    }
}
