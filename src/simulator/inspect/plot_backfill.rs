//! Gives a plot that was added during a run its earlier points, one segment at a time.

use std::task::Poll;

use crate::base::{Job, ShouldYield};
use crate::model::{Expr, Plots, Series};
use crate::simulator::core::plots::{sample, series_count};
use crate::simulator::timeline::{Replay, Timeline};

pub(crate) struct PlotBackfill {
    replay: Replay,
    last_tick: u64,
    series_count: usize,
    points: EarlierPoints,
}

#[derive(Default)]
pub(crate) struct EarlierPoints {
    columns: Vec<Expr>,
    /// Each moment's tick, and its value for each column.
    rows: Vec<(u64, Vec<Option<f64>>)>,
}

impl PlotBackfill {
    /// For the latest segment that some series lacks, if there is one.
    pub(crate) fn new(timeline: &Timeline, plots: &Plots) -> Option<Self> {
        let first = *timeline.reach().start();
        let is_late = |series: &&Series| !series.now.is_full() && series.now.ticks().start > first;
        let late = plots.values().flatten().filter(is_late);
        let last_tick = late.clone().map(|series| series.now.ticks().start - 1).max()?;
        let columns = late.map(|series| series.of.clone()).collect();
        Some(Self {
            replay: Replay::new(timeline.segment_at(last_tick)?, None),
            last_tick,
            series_count: series_count(plots),
            points: EarlierPoints { columns, rows: Vec::new() },
        })
    }
}

impl Job for PlotBackfill {
    type Output = EarlierPoints;

    fn advance(&mut self, should_yield: ShouldYield<'_>) -> Poll<EarlierPoints> {
        loop {
            let Replay { engine, world, .. } = &mut self.replay;
            if !engine.is_busy() {
                let columns = self.points.columns.iter();
                let row = columns.map(|expr| sample(engine, world, expr, self.series_count));
                let row = row.collect();
                self.points.rows.push((world.tick, row));
                if world.tick == self.last_tick {
                    return Poll::Ready(std::mem::take(&mut self.points));
                }
            }
            if self.replay.advance(should_yield).is_none() || should_yield() {
                return Poll::Pending;
            }
        }
    }
}

impl EarlierPoints {
    pub(crate) fn add_to(&self, plots: &mut Plots) {
        for series in plots.values_mut().flatten() {
            if let Some(column) = self.columns.iter().position(|expr| *expr == series.of) {
                for (tick, row) in self.rows.iter().rev() {
                    series.now.record_earlier(*tick, row[column]);
                }
            }
        }
    }
}
