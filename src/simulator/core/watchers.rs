//! Evaluates what watchers show, without changing the world.

use super::Simulator;
use crate::base::{Bitmap, FrameUpdate, Message, limits};
use crate::edit::Fragment;
use crate::engine::Engine;
use crate::model::{Document, Expr, Plots, Value, World};
use crate::present::layout::sentence;
use crate::present::stage::{Displays, FrameRasterizer, Rasterizer, Reading, Readings, Reveals};
use crate::present::value_text::live_text;
use crate::syntax::Scope;

impl Simulator {
    /// A tile's value, read as the World, within few enough steps to do it for `count` tiles on
    /// every frame.
    pub(in crate::simulator) fn evaluate_briefly(
        &mut self,
        expr: &Expr,
        count: usize,
    ) -> Result<Value, Message> {
        evaluate_briefly(&mut self.engine, &mut self.document.present, expr, count)
    }

    /// What each watcher and plot shows now.
    pub(crate) fn readings(&mut self) -> Readings {
        readings(&mut self.engine, &mut self.document.present)
    }

    pub(crate) fn picture(&mut self, rasterizer: &mut Rasterizer) -> Bitmap {
        let Document { present, plots, .. } = &mut self.document;
        with_displays(&mut self.engine, present, plots, |world, it| rasterizer.picture(world, it))
    }

    pub(crate) fn frame_update(&mut self, frames: &mut FrameRasterizer) -> FrameUpdate {
        frame_update(&mut self.engine, &mut self.document.present, &self.document.plots, frames)
    }
}

pub(in crate::simulator) fn frame_update(
    engine: &mut Engine,
    world: &mut World,
    plots: &Plots,
    frames: &mut FrameRasterizer,
) -> FrameUpdate {
    with_displays(engine, world, plots, |world, displays| frames.update(world, displays))
}

fn with_displays<T>(
    engine: &mut Engine,
    world: &mut World,
    plots: &Plots,
    draw: impl FnOnce(&World, Displays<'_>) -> T,
) -> T {
    let readings = &readings(engine, world);
    draw(world, Displays { readings, plots, reveals: &Reveals::default(), ghost: None })
}

fn readings(engine: &mut Engine, world: &mut World) -> Readings {
    let definitions = world.definitions().clone();
    let mut shown: Vec<_> = definitions.families().collect();
    shown.retain(|(id, it)| !it.watching.is_empty() && !world.members(*id).is_empty());
    let count = shown.iter().map(|(_, family)| family.watching.len()).sum();
    let mut readings = Readings::new();
    for (id, family) in shown {
        readings.insert(
            id,
            family.watching.iter().map(|it| reading(engine, world, it, count)).collect(),
        );
    }
    readings
}

fn reading(engine: &mut Engine, world: &mut World, expr: &Expr, count: usize) -> Reading {
    let value = evaluate_briefly(engine, world, expr, count);
    Reading {
        words: sentence(
            Scope::of_player(world, world.root()),
            world.root(),
            &Fragment::Value(expr.clone()),
        ),
        value: value.map_or_else(|_| "?".to_owned(), |value| live_text(world, &value)),
    }
}

/// Evaluates one of `count` expressions, which share a limit on steps so that together they cannot
/// freeze the window.
pub(super) fn evaluate_briefly(
    engine: &mut Engine,
    world: &mut World,
    expr: &Expr,
    count: usize,
) -> Result<Value, Message> {
    let steps = limits::WATCH_STEPS.min(limits::ALL_WATCHES_STEPS / count.max(1) as u64);
    engine.evaluate(world, world.root(), expr, steps)
}
