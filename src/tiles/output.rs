//! Tiles that add to the trace.

use super::Category::Control;
use super::operators::equals;
use super::tile::DONE;
use super::{News, Tile};
use crate::model::Slot;

pub(super) const TILES: &[Tile] = &[
    Control.command("print", &[(Slot::Any, "\"hello\"")], |it, args| {
        let line = it.budget.start_as_text(it.world, &args[0])?;
        it.effects.news.push(News::Printed(line));
        DONE
    }),
    Control.command("check", &[(Slot::Any, "1"), (Slot::Any, "1")], |it, args| {
        let (actual, expected) = (&args[0], &args[1]);
        it.budget.work(actual.work().min(expected.work()))?;
        it.effects.news.push(match equals(actual, expected, it.budget)? {
            true => News::CheckPassed,
            false => News::CheckFailed { actual: actual.clone(), expected: expected.clone() },
        });
        DONE
    }),
];
