//! A tick or lone lines that hand control back half way.
//!
//! A run is atomic, so nobody may see what it has done so far. While it is in progress it has a
//! world of its own, and the document's present is the world from before it began.

use super::Simulator;
use super::replay::Replay;
use super::timeline::LogEntry;
use crate::base::{Name, limits};
use crate::engine::Report;
use crate::model::{Block, World};

/// What was in progress when it was abandoned.
pub(super) enum Abandoned {
    Tick,
    Lines(Name, Block),
}

/// The steps that a run takes before it may hand control back. Showing the world from before the
/// run means copying every player, which must stay a small share of the work.
pub(super) fn least_long_run(world: &World) -> u64 {
    const STEPS_PER_PLAYER: u64 = 100;
    limits::STEPS_BETWEEN_PAUSES.max(STEPS_PER_PLAYER * world.all_players().len() as u64)
}

impl Simulator {
    /// Goes on with what has begun. `before` is the world from before it began, if that is at hand.
    pub(super) fn resume(
        &mut self,
        before: Option<World>,
        should_wait: &mut dyn FnMut() -> bool,
    ) -> Option<Report> {
        let present = &mut self.document.present;
        // Without a timeline there is no window, and nobody looks in the meantime.
        let Some(timeline) = &self.timeline else {
            return self.engine.resume(present, should_wait);
        };
        if let Some(mut world) = self.in_progress.take() {
            let report = self.engine.resume(&mut world, should_wait);
            match report {
                Some(_) => *present = world,
                None => self.in_progress = Some(world),
            }
            return report;
        }
        let mut pauses = 1..least_long_run(present) / limits::STEPS_BETWEEN_PAUSES;
        let report = self.engine.resume(present, &mut || pauses.next().is_none() && should_wait());
        if report.is_none() {
            let before = before.unwrap_or_else(|| {
                let mut replay = Replay::new(timeline.last(), None);
                replay.run_to(timeline.last().last_tick);
                replay.world
            });
            self.in_progress = Some(std::mem::replace(present, before));
        }
        report
    }

    /// Gives up what is in progress, as if it had not begun. A tick's input waits for the next.
    pub(super) fn abandon(&mut self) -> Option<Abandoned> {
        self.in_progress.take()?;
        self.engine.abandon();
        if let Some(LogEntry::Lines(player, lines)) = self.lone.take() {
            return Some(Abandoned::Lines(player, lines));
        }
        self.input.splice(..0, self.timeline.as_mut()?.take_back_input());
        Some(Abandoned::Tick)
    }
}
