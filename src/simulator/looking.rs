//! What watchers and plots show. None of it changes the world.

use super::Simulator;
use crate::base::{Bitmap, Message};
use crate::edit::Piece;
use crate::engine::Engine;
use crate::model::{Expr, Value, World};
use crate::present::layout::sentence;
use crate::present::stage::{Displays, Rasterizer, Reading, Readings, Reveals};
use crate::present::typed::live_text;
use crate::syntax::Scope;

impl Simulator {
    /// A tile's value, read as the World, for something that shows it on every frame.
    pub(crate) fn glance(&mut self, expr: &Expr) -> Result<Value, Message> {
        glance(&mut self.engine, &mut self.document.present, expr)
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

    /// The stage as it is between two ticks.
    pub(crate) fn picture(&mut self, rasterizer: &mut Rasterizer) -> Bitmap {
        let readings = &self.readings();
        rasterizer.picture(
            self.world(),
            Displays { readings, plots: &self.plots, reveals: &Reveals::default(), ghost: None },
        )
    }
}

pub(super) fn glance(
    engine: &mut Engine,
    world: &mut World,
    expr: &Expr,
) -> Result<Value, Message> {
    const STEPS: u64 = 100_000;
    engine.evaluate(world, world.root(), expr, STEPS)
}
