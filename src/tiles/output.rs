//! Tiles that add to the trace.

use super::Category::Control;
use super::operators::equals;
use super::tile::DONE;
use super::{Tile, TileEvent};
use crate::model::Slot;

pub(super) const TILES: &[Tile] = &[
    Control.command("print", &[(Slot::Any, "\"hello\"")], |cx, args| {
        let line = cx.budget.truncated_text(cx.world, &args[0])?;
        cx.effects.events.push(TileEvent::Printed(line));
        DONE
    }),
    Control.command("check", &[(Slot::Any, "1"), (Slot::Any, "1")], |cx, args| {
        let (actual, expected) = (&args[0], &args[1]);
        cx.budget.work(actual.work().min(expected.work()))?;
        cx.effects.events.push(match equals(actual, expected, cx.budget)? {
            true => TileEvent::CheckPassed,
            false => TileEvent::CheckFailed { actual: actual.clone(), expected: expected.clone() },
        });
        DONE
    }),
];
