//! The records of the runs that Reset has ended, which undoing it brings back.

use std::collections::VecDeque;

use super::Simulator;
use super::timeline::Timeline;
use crate::model::Plots;
use crate::present::stage::Ghost;

/// One run of the project, from its opening or from a Reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RunId(u64);

#[derive(Default)]
pub(super) struct Runs {
    current: RunId,
    newest: RunId,
    /// Oldest first.
    others: VecDeque<OtherRun>,
}

struct OtherRun {
    id: RunId,
    /// The serial of the Reset whose undoing or redoing leads to this run.
    reset: u64,
    timeline: Timeline,
    /// Of its timeline.
    bytes: u64,
    plots: Plots,
    ghost: Option<Ghost>,
}

impl Runs {
    const MOST_OTHERS: usize = 10;

    fn new_id(&mut self) -> RunId {
        self.newest.0 += 1;
        self.newest
    }

    pub(super) fn is_kept(&self, id: RunId) -> bool {
        self.others.iter().any(|it| it.id == id)
    }

    /// All runs share one budget, and the current one comes first.
    pub(super) fn make_room_for(&mut self, current: &Timeline) {
        let room = current.budget_bytes.saturating_sub(current.bytes());
        while self.others.len() > Self::MOST_OTHERS
            || self.others.iter().map(|it| it.bytes).sum::<u64>() > room
        {
            self.others.pop_front();
        }
    }
}

impl Simulator {
    pub(crate) fn run_id(&self) -> RunId {
        self.runs.current
    }

    /// After a Reset, or its undoing or redoing, has put another state in the place of the present.
    pub(super) fn switch_run(&mut self, reset: u64) {
        let Some(timeline) = self.timeline.take() else { return };
        let (bytes, plots, ghost) =
            (timeline.bytes(), self.document.plots.clone(), self.ghost.take());
        let left = OtherRun { id: self.runs.current, reset, timeline, bytes, plots, ghost };
        let index = self.runs.others.iter().position(|it| it.reset == reset);
        let timeline = match index.and_then(|index| self.runs.others.remove(index)) {
            Some(mut run) => {
                (self.runs.current, self.document.plots, self.ghost) =
                    (run.id, run.plots, run.ghost);
                self.match_plots();
                run.timeline.cut();
                run.timeline
            }
            None => {
                self.runs.current = self.runs.new_id();
                self.leave_plots_behind();
                Timeline::starting_at(self.world())
            }
        };
        self.runs.others.push_back(left);
        self.runs.make_room_for(&timeline);
        self.timeline = Some(timeline);
    }
}
