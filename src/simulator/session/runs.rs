//! The record of the current run, and of those that undoing or redoing a Reset brings back.

use std::collections::VecDeque;

use super::Session;
use super::journal::Journal;
use super::revision::PlayId;
use super::seeds::NextSeed;
use crate::model::{Document, Plots};
use crate::present::stage::Ghost;
use crate::simulator::timeline::Timeline;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RunId(u64);

/// One run of the project, from its opening or from a Reset.
pub(super) struct Run {
    pub id: RunId,
    pub timeline: Timeline,
    pub journal: Journal,
    pub ghost: Option<Ghost>,
    pub latest_play: Option<PlayId>,
    pub next_seed: NextSeed,
}

impl Run {
    pub(super) fn first(document: &Document) -> Self {
        Self {
            id: RunId::default(),
            timeline: Timeline::starting_at(&document.present),
            journal: Journal::default(),
            ghost: None,
            latest_play: None,
            next_seed: NextSeed::of(document),
        }
    }
}

#[derive(Default)]
pub(super) struct OtherRuns {
    /// Oldest first.
    runs: VecDeque<OtherRun>,
    newest_id: RunId,
}

struct OtherRun {
    run: Run,
    /// The serial of the Reset whose undoing or redoing leads to this run.
    reset: u64,
    timeline_bytes: u64,
    plots: Plots,
}

impl OtherRuns {
    const MOST: usize = 10;

    /// All runs share one budget, and the current one comes first.
    pub(super) fn make_room_for(&mut self, current: &Timeline) {
        let room = current.budget_bytes.saturating_sub(current.bytes());
        while self.runs.len() > Self::MOST
            || self.runs.iter().map(|other| other.timeline_bytes).sum::<u64>() > room
        {
            self.runs.pop_front();
        }
    }
}

impl Session {
    /// After a Reset, or its undoing or redoing, has replaced the present.
    pub(super) fn switch_run(&mut self, reset: u64) {
        let (plots, others) = (self.simulator.plots().clone(), &mut self.other_runs);
        let index = others.runs.iter().position(|other| other.reset == reset);
        let next = match index.and_then(|index| others.runs.remove(index)) {
            Some(OtherRun { mut run, plots, .. }) => {
                self.simulator.document.plots = plots;
                self.simulator.update_series();
                run.timeline.require_keyframe();
                run
            }
            None => {
                self.simulator.restart_plots();
                others.newest_id.0 += 1;
                Run { id: others.newest_id, ..Run::first(self.simulator.document()) }
            }
        };
        let run = std::mem::replace(&mut self.run, next);
        others.runs.push_back(OtherRun { timeline_bytes: run.timeline.bytes(), run, reset, plots });
        others.make_room_for(&self.run.timeline);
        self.checkpoints.restart();
        // They were meant for the run that has been left.
        self.waiting.clear();
    }
}
