//! What there is to save, whatever the simulator is in the middle of.

use super::Simulator;
use super::replay::Replay;
use super::timeline::Happening;
use crate::model::{Document, Plots, World};

/// Quick to take. Making it a document may take as long as a seek, and can be left to a thread.
#[derive(Clone)]
pub(crate) struct SavePoint {
    start: World,
    world: World,
    plots: Plots,
    /// What leads from `world` to the present: a log, and the tick to play it to.
    since: Option<(Vec<(u64, Happening)>, u64)>,
}

impl Simulator {
    /// Of the present after the last tick or lone lines that have ended.
    pub(crate) fn save_point(&self) -> SavePoint {
        let (start, plots) = (self.document.start.clone(), self.document.plots.clone());
        match self.timeline.as_ref().filter(|_| self.is_busy()).map(|it| it.last()) {
            Some(segment) => SavePoint {
                start,
                plots,
                world: segment.keyframe.clone(),
                since: Some((segment.log.clone(), segment.last_tick)),
            },
            None => SavePoint { start, plots, world: self.latest().clone(), since: None },
        }
    }
}

impl SavePoint {
    pub(crate) fn into_document(self) -> Document {
        let Self { start, world, plots, since } = self;
        let Some((log, tick)) = since else { return Document { present: world, start, plots } };
        let mut replay = Replay::of_log(world, log.into(), None);
        replay.run_to(tick);
        Document { present: replay.world, start, plots }
    }
}
