//! Carries out `start_again`, which replaces the world and so cannot be done by a runner.

use super::Engine;
use super::probe::Author;
use super::recorder::Recorder;
use super::report::Event;
use crate::model::{Cue, StopTarget, World};

impl Engine {
    /// Returns whether a tile has asked for it, or for `revert_page`. The start's own ticks count on
    /// from `last_tick`.
    pub(super) fn restart_if_asked(
        &mut self,
        world: &mut World,
        start: Option<&World>,
        recorder: &mut Recorder,
        last_tick: u64,
    ) -> bool {
        if !recorder.needs_the_start() {
            return false;
        }
        let (restart, reverts) = (recorder.restart.take(), std::mem::take(&mut recorder.reverts));
        let Some(start) = start else { return true };
        let Some(place) = restart else {
            self.revert_pages(world, start, recorder, &reverts, last_tick);
            return true;
        };
        world.start_again(start, last_tick);
        world.clear_change_log();
        self.index.clear();
        self.invalidate_program();

        let report = &mut recorder.report;
        report.has_started_again = true;
        report.steps += world.all_players().len() as u64;
        report.paused_by_faults.clear();
        report.cues.push(Cue::Stop(StopTarget::Everything));
        recorder.scheduler_event(|| Event::StartedAgain(place.clone()));
        // It takes effect after the last tile.
        recorder.attribute(world, || Author::Tile(place, u64::MAX));
        true
    }
}
