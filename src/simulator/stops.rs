//! Where a person wants the clock to pause: at a tile, or when a condition becomes true.

use super::{Simulator, moved_lines};
use crate::engine::{Probe, Spot};
use crate::model::{Expr, Value, World};

#[derive(Default)]
pub(crate) struct Stops {
    pub tiles: Vec<TileStop>,
    pub conditions: Vec<Condition>,
    /// Of names, when the tiles were last found in their scripts.
    revision: u64,
}

pub(crate) struct TileStop {
    pub spot: Spot,
    /// By which it is found again when lines come and go above it.
    pub text: String,
}

pub(crate) struct Condition {
    /// Read as the World.
    pub test: Expr,
    held: bool,
}

impl Stops {
    pub(crate) fn toggle_tile(&mut self, world: &World, spot: Spot) {
        if self.tiles.extract_if(.., |it| it.spot == spot).count() == 0 {
            let text = rows(world, spot).into_iter().nth(spot.line as usize - 1);
            self.tiles.extend(text.map(|text| TileStop { spot, text }));
        }
    }

    pub(crate) fn toggle_condition(&mut self, test: Expr) {
        if self.conditions.extract_if(.., |it| it.test == test).count() == 0 {
            self.conditions.push(Condition { test, held: false });
        }
    }

    /// Keeps each stop with its tile. One whose tile was changed in place stays on its line.
    pub(crate) fn follow_edits(&mut self, simulator: &Simulator) {
        if std::mem::replace(&mut self.revision, simulator.names_revision()) == self.revision {
            return;
        }
        self.tiles.retain_mut(|TileStop { spot, text }| {
            let rows = rows(simulator.world(), *spot);
            let same = (1..).zip(&rows).filter(|(_, row)| *row == text).map(|(line, _)| line);
            spot.line = same.min_by_key(|line: &u32| line.abs_diff(spot.line)).unwrap_or(spot.line);
            rows.into_iter().nth(spot.line as usize - 1).map(|row| *text = row).is_some()
        });
    }

    pub(super) fn before_tick(&mut self, simulator: &mut Simulator) {
        self.follow_edits(simulator);
        let spots: Vec<_> = self.tiles.iter().map(|it| it.spot).collect();
        simulator.engine.probe = (!spots.is_empty()).then(|| Probe::breakpoints(spots));
        self.test_conditions(simulator);
    }

    /// How many tiles of the last tick ran before the first at which it is to pause.
    pub(super) fn tile_hit(simulator: &mut Simulator) -> Option<u64> {
        if let Probe::Breakpoints(found) = simulator.engine.probe.take()? {
            found.hit
        } else {
            None
        }
    }

    /// Gives the first that has become true.
    pub(super) fn test_conditions(&mut self, simulator: &mut Simulator) -> Option<Expr> {
        let mut first = None;
        for Condition { test, held } in &mut self.conditions {
            let holds = matches!(simulator.glance(test), Ok(Value::Boolean(true)));
            if !std::mem::replace(held, holds) && holds {
                first.get_or_insert_with(|| test.clone());
            }
        }
        first
    }
}

fn rows(world: &World, spot: Spot) -> Vec<String> {
    moved_lines::rows(world, spot.family, spot.script)
}
