//! Where a person wants the clock to pause: at a tile, or when a condition becomes true.

use super::moved_lines;
use crate::engine::{Probe, ScriptLine};
use crate::model::{Expr, Value, World};
use crate::simulator::core::Simulator;

#[derive(Default)]
pub(crate) struct Breakpoints {
    pub tiles: Vec<TileBreakpoint>,
    pub conditions: Vec<Condition>,
}

pub(crate) struct TileBreakpoint {
    pub spot: ScriptLine,
    /// The text of its line, by which it is found again when lines above it come and go.
    pub text: String,
}

pub(crate) struct Condition {
    /// Read as the World.
    pub test: Expr,
    was_true: bool,
}

impl Breakpoints {
    pub(in crate::simulator) fn toggle_tile(&mut self, world: &World, spot: ScriptLine) {
        if self.tiles.extract_if(.., |tile| tile.spot == spot).count() == 0 {
            let text = rows(world, spot).into_iter().nth(spot.line as usize - 1);
            self.tiles.extend(text.map(|text| TileBreakpoint { spot, text }));
        }
    }

    pub(in crate::simulator) fn toggle_condition(&mut self, test: Expr) {
        if self.conditions.extract_if(.., |condition| condition.test == test).count() == 0 {
            self.conditions.push(Condition { test, was_true: false });
        }
    }

    /// Keeps each breakpoint with its tile. One whose tile was changed in place stays on its line.
    pub(in crate::simulator) fn follow_edits(&mut self, world: &World) {
        self.tiles.retain_mut(|TileBreakpoint { spot, text }| {
            let rows = rows(world, *spot);
            let same = (1..).zip(&rows).filter(|(_, row)| *row == text).map(|(line, _)| line);
            spot.line = same.min_by_key(|line: &u32| line.abs_diff(spot.line)).unwrap_or(spot.line);
            rows.into_iter().nth(spot.line as usize - 1).map(|row| *text = row).is_some()
        });
    }

    pub(in crate::simulator) fn before_tick(&mut self, simulator: &mut Simulator) {
        let lines: Vec<_> = self.tiles.iter().map(|tile| tile.spot).collect();
        simulator.engine.probe = (!lines.is_empty()).then(|| Probe::breakpoints(lines));
        self.test_conditions(simulator);
    }

    /// If the last tick reached a breakpoint, how many tiles ran before the first one.
    pub(in crate::simulator) fn take_hit(simulator: &mut Simulator) -> Option<u64> {
        let Probe::Breakpoints(probe) = simulator.engine.probe.take()? else { return None };
        probe.hit
    }

    /// Returns the first condition that has become true.
    pub(in crate::simulator) fn test_conditions(
        &mut self,
        simulator: &mut Simulator,
    ) -> Option<Expr> {
        let (mut first, count) = (None, self.conditions.len());
        for Condition { test, was_true } in &mut self.conditions {
            let is_true =
                matches!(simulator.evaluate_briefly(test, count), Ok(Value::Boolean(true)));
            if !std::mem::replace(was_true, is_true) && is_true {
                first.get_or_insert_with(|| test.clone());
            }
        }
        first
    }
}

fn rows(world: &World, spot: ScriptLine) -> Vec<String> {
    moved_lines::rows(world, spot.family, spot.script)
}
