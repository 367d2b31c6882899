//! Samples the values of plots, tick by tick.

use super::Simulator;
use super::watchers::evaluate_briefly;
use crate::engine::Engine;
use crate::model::{Expr, Kind, Plots, Series, Value, World};

impl Simulator {
    pub(crate) fn plots(&self) -> &Plots {
        &self.document.plots
    }

    /// From now on each tick adds to the plots. A run that nobody sees or saves is quicker without.
    pub(crate) fn keep_plots(&mut self) {
        self.keeps_plots = true;
        self.update_series();
    }

    /// Gives each value that a plot watches a series, and drops the other series.
    pub(in crate::simulator) fn update_series(&mut self) {
        let mut old_plots = std::mem::take(&mut self.document.plots);
        let world = &self.document.present;
        let is_plot =
            |id| world.members(id).first().is_some_and(|&it| world[it].kind == Kind::Plot);
        for (id, family) in world.definitions().families().filter(|(id, _)| is_plot(*id)) {
            let mut old = old_plots.remove(&id).unwrap_or_default();
            // If there are as many values as before, a new one is an old one after a rename.
            let is_renamed = old.len() == family.watching.len();
            let is_outdated = |series: &Series| is_renamed && !family.watching.contains(&series.of);
            let series = |of: &Expr| {
                let same = old.iter().position(|series| series.of == *of);
                match same.or_else(|| old.iter().position(is_outdated)) {
                    Some(index) => Series { of: of.clone(), ..old.remove(index) },
                    None => Series::empty(of, world.tick),
                }
            };
            self.document.plots.insert(id, family.watching.iter().map(series).collect());
        }
    }

    pub(in crate::simulator) fn sample_plots(&mut self) {
        if self.keeps_plots {
            sample_all(&mut self.document.plots, &mut self.engine, &mut self.document.present);
        }
    }

    /// The points so far become the pale line, and new points follow from the present.
    pub(in crate::simulator) fn restart_plots(&mut self) {
        for series in self.document.plots.values_mut().flatten() {
            if series.now.ticks().count() > 1 {
                series.earlier = Some(series.now.clone());
            }
        }
        self.sample_plots();
    }
}

pub(in crate::simulator) fn sample_all(plots: &mut Plots, engine: &mut Engine, world: &mut World) {
    let count = series_count(plots);
    for series in plots.values_mut().flatten() {
        series.now.record(world.tick, sample(engine, world, &series.of, count));
    }
}

pub(in crate::simulator) fn series_count(plots: &Plots) -> usize {
    plots.values().map(Vec::len).sum()
}

/// `count` is the number of series, which share a limit on steps.
pub(in crate::simulator) fn sample(
    engine: &mut Engine,
    world: &mut World,
    expr: &Expr,
    count: usize,
) -> Option<f64> {
    match evaluate_briefly(engine, world, expr, count).ok()? {
        Value::Number(n) => Some(n),
        Value::Boolean(is_true) => Some(is_true.into()),
        _ => None,
    }
}
