//! What watchers and plots show. None of it changes the world.

use super::Simulator;
use crate::base::{Bitmap, Message};
use crate::edit::Piece;
use crate::model::{Expr, Kind, Value};
use crate::present::layout::sentence;
use crate::present::stage::{Displays, Plots, Rasterizer, Reading, Readings, Reveals};
use crate::present::typed::live_text;
use crate::syntax::Scope;

impl Simulator {
    /// A tile's value, read as the World, for something that shows it on every frame.
    pub(crate) fn glance(&mut self, expr: &Expr) -> Result<Value, Message> {
        const STEPS: u64 = 100_000;
        let world = &mut self.document.present;
        self.engine.evaluate(world, world.root(), expr, STEPS)
    }

    /// What each watcher and plot shows now. Ask between ticks.
    pub(crate) fn readings(&mut self) -> Readings {
        let definitions = self.world().definitions().clone();
        let mut readings = Readings::new();
        for (id, family) in definitions.families() {
            if !family.watching.is_empty() && !self.world().members(id).is_empty() {
                readings.insert(id, family.watching.iter().map(|it| self.reading(it)).collect());
            }
        }
        readings
    }

    fn reading(&mut self, expr: &Expr) -> Reading {
        let (value, world) = (self.glance(expr), self.world());
        Reading {
            words: sentence(
                Scope::of_player(world, world.root()),
                world.root(),
                &Piece::Value(expr.clone()),
            ),
            value: value.map_or_else(|_| "?".to_owned(), |value| live_text(world, &value)),
        }
    }

    pub(crate) fn plots(&self) -> &Plots {
        &self.plots
    }

    /// From now on each tick adds to the plots. A run that nobody sees is quicker without.
    pub(crate) fn keep_plots(&mut self) {
        self.keeps_plots = true;
    }

    /// Gives each plot its values for the last tick.
    pub(super) fn extend_plots(&mut self) {
        let (definitions, tick) = (self.world().definitions().clone(), self.world().tick);
        for (id, family) in definitions.families().filter(|(_, it)| !it.watching.is_empty()) {
            if self.world().members(id).iter().any(|&it| self.world()[it].kind == Kind::Plot) {
                let values: Vec<_> =
                    family.watching.iter().map(|it| self.plotted_value(it)).collect();
                let series = self.plots.entry(id).or_default();
                series.resize_with(values.len(), Default::default);
                series
                    .iter_mut()
                    .zip(values)
                    .for_each(|(series, value)| series.record(tick, value));
            }
        }
    }

    fn plotted_value(&mut self, expr: &Expr) -> Option<f64> {
        match self.glance(expr).ok()? {
            Value::Number(n) => Some(n),
            Value::Boolean(is_true) => Some(is_true.into()),
            _ => None,
        }
    }

    /// The stage as it is between two ticks.
    pub(crate) fn picture(&mut self, rasterizer: &mut Rasterizer) -> Bitmap {
        let readings = &self.readings();
        rasterizer.picture(
            self.world(),
            Displays { readings, plots: &self.plots, reveals: &Reveals::default() },
        )
    }
}
