//! Keeps the samples of plots: tick by tick, and for a new plot back through the timeline.

use super::Simulator;
use super::looking::glance;
use super::replay::Replay;
use crate::engine::Engine;
use crate::model::{Expr, Kind, Plots, Series, Value, World};

/// Samples one segment of the past, for plots that began late.
pub(super) struct Backfill {
    replay: Replay<'static>,
    last_tick: u64,
    watched: Vec<Expr>,
    /// For each moment so far, the value of each that is watched.
    rows: Vec<(u64, Vec<Option<f64>>)>,
}

impl Simulator {
    pub(crate) fn plots(&self) -> &Plots {
        &self.document.plots
    }

    /// From now on each tick adds to the plots. A run that nobody sees or saves is quicker without.
    pub(crate) fn keep_plots(&mut self) {
        self.keeps_plots = true;
        self.match_plots();
    }

    /// Gives each thing that a plot watches a series, and drops the others.
    pub(super) fn match_plots(&mut self) {
        self.backfill = None;
        let mut old_plots = std::mem::take(&mut self.document.plots);
        let world = self.past.as_ref().map_or(&self.document.present, |past| &past.latest);
        let is_of_plots =
            |id| world.members(id).first().is_some_and(|&it| world[it].kind == Kind::Plot);
        for (id, family) in
            world.definitions().families().filter(|(id, _)| self.keeps_plots && is_of_plots(*id))
        {
            let mut old = old_plots.remove(&id).unwrap_or_default();
            // Where there are as many as before, one that is new has only had a name in it changed.
            let is_renamed = old.len() == family.watching.len();
            let is_outdated = |it: &Series| is_renamed && !family.watching.contains(&it.of);
            let series = |of: &Expr| match (old.iter().position(|it| it.of == *of))
                .or_else(|| old.iter().position(is_outdated))
            {
                Some(index) => Series { of: of.clone(), ..old.remove(index) },
                None => Series::empty(of, world.tick),
            };
            self.document.plots.insert(id, family.watching.iter().map(series).collect());
        }
    }

    /// Gives each plot its values for the present.
    pub(super) fn extend_plots(&mut self) {
        if self.keeps_plots {
            extend(&mut self.document.plots, &mut self.engine, &mut self.document.present);
        }
    }

    /// The run so far becomes the pale line, and the present is where the next one starts.
    pub(super) fn leave_plots_behind(&mut self) {
        self.backfill = None;
        for series in
            self.document.plots.values_mut().flatten().filter(|it| it.now.ticks().count() > 1)
        {
            series.earlier = Some(series.now.clone());
        }
        self.extend_plots();
    }

    /// Gives plots that began late one more segment of their past, or as much of it as `should_wait`
    /// allows. Says whether there was any. Ask between ticks.
    pub(crate) fn extend_plots_backward(&mut self, should_wait: &mut dyn FnMut() -> bool) -> bool {
        self.catch_up();
        let Some(mut backfill) = self.backfill.take().or_else(|| self.begin_backfill()) else {
            return false;
        };
        if !backfill.play(plotted_count(&self.document.plots), should_wait) {
            self.backfill = Some(backfill);
            return true;
        }
        for series in self.document.plots.values_mut().flatten() {
            if let Some(column) = backfill.watched.iter().position(|it| *it == series.of) {
                for (tick, row) in backfill.rows.iter().rev() {
                    series.now.record_earlier(*tick, row[column]);
                }
            }
        }
        true
    }

    fn begin_backfill(&self) -> Option<Backfill> {
        let timeline = self.timeline.as_ref()?;
        let is_late =
            |it: &&Series| !it.now.is_full() && it.now.ticks().start > *timeline.reach().start();
        let late = self.document.plots.values().flatten().filter(is_late);
        let last_tick = late.clone().map(|it| it.now.ticks().start - 1).max()?;
        Some(Backfill {
            replay: Replay::of_copy(timeline.segment_at(last_tick)?, None),
            last_tick,
            watched: late.map(|it| it.of.clone()).collect(),
            rows: Vec::new(),
        })
    }
}

impl Backfill {
    /// Says whether it has got to its last tick.
    fn play(&mut self, among: usize, should_wait: &mut dyn FnMut() -> bool) -> bool {
        loop {
            let Replay { engine, world, .. } = &mut self.replay;
            if !engine.is_busy() {
                let row = self.watched.iter().map(|it| sample(engine, world, it, among)).collect();
                self.rows.push((world.tick, row));
                if world.tick == self.last_tick {
                    return true;
                }
            }
            if self.replay.advance(should_wait).is_none() || should_wait() {
                return false;
            }
        }
    }
}

pub(super) fn extend(plots: &mut Plots, engine: &mut Engine, world: &mut World) {
    let among = plotted_count(plots);
    for series in plots.values_mut().flatten() {
        series.now.record(world.tick, sample(engine, world, &series.of, among));
    }
}

fn plotted_count(plots: &Plots) -> usize {
    plots.values().map(Vec::len).sum()
}

fn sample(engine: &mut Engine, world: &mut World, expr: &Expr, among: usize) -> Option<f64> {
    match glance(engine, world, expr, among).ok()? {
        Value::Number(n) => Some(n),
        Value::Boolean(is_true) => Some(is_true.into()),
        _ => None,
    }
}
