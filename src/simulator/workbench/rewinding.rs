//! Moving through time, with the clock and the journal following.

use super::Workbench;
use crate::engine::Report;
use crate::simulator::Journal;

impl Workbench {
    /// Pauses, and shows the nearest moment that is kept.
    pub(crate) fn seek(&mut self, tick: u64) {
        self.pause();
        let report = self.simulator.seek(tick);
        self.turn_journal(report);
    }

    /// Pauses, and shows a tile of a tick, or its last one. Of a tick that ran none it shows the end.
    pub(crate) fn look_inside(&mut self, tick: u64, index: u64) {
        self.pause();
        match self.simulator.look_inside(tick, index) {
            true => self.turn_journal(None),
            false => self.seek(tick),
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
                self.advance(&mut || false);
                self.look_inside(tick + 1, 0);
            }
        }
    }

    pub(crate) fn previous_tile(&mut self) {
        let tick = self.simulator.world().tick;
        match self.simulator.inside().map(|it| it.index.checked_sub(1)) {
            Some(Some(index)) => self.look_inside(tick, index),
            _ => {
                self.pause();
                match self.simulator.inside().is_none()
                    && self.simulator.look_inside(tick, u64::MAX)
                {
                    true => self.turn_journal(None),
                    false => self.seek(tick.saturating_sub(1)),
                }
            }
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

    /// Call it after an edit, which may have gone on from the past.
    pub(crate) fn follow_simulator(&mut self) {
        if !self.simulator.is_in_the_past() {
            self.waiting_journal = None;
        }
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
