//! Makes `answer_is` out of a comparison with `answer`. A typed line is a text, so `answer == 60`
//! would never be true.

use super::draft::Draft;
use super::path::ValuePath;
use crate::model::{Binding, Expr, Operator, Slot};
use crate::syntax::Scope;
use crate::tiles::KnownTile;

impl Draft<'_> {
    /// Turns the tile at `path` into `answer_is`, if it is an `==` or a `!=` with `answer` on one
    /// side. Returns whether it did.
    pub(crate) fn forgive_answer(&mut self, path: &ValuePath) -> bool {
        let scope = path.scope(self.world, self.family, &self.script);
        let Some(tile) = path.value_mut(&mut self.script) else { return false };
        let Expr::Binary { operator: operator @ (Operator::Equal | Operator::NotEqual), .. } =
            *tile
        else {
            return false;
        };
        let test = match tile.parts()[..] {
            [left, right] if is_answer(left) => answer_is(&scope, right),
            [left, right] if is_answer(right) => answer_is(&scope, left),
            _ => None,
        };
        let Some(test) = test else { return false };
        *tile = if operator == Operator::Equal { test } else { Expr::Not(Box::new(test)) };
        true
    }
}

fn is_answer(tile: &Expr) -> bool {
    matches!(tile, Expr::Member { binding: Binding::Builtin(id), .. } if *id == KnownTile::Answer.id())
}

/// `None` if the tile does not take that value, or a starter does not offer it.
fn answer_is(scope: &Scope<'_>, right: &Expr) -> Option<Expr> {
    let is_offered = scope.world.starter().is_none_or(|it| it.offers(KnownTile::AnswerIs.word()));
    (is_offered && scope.refusal(right, Slot::NumberOrText).is_none())
        .then(|| Expr::call(KnownTile::AnswerIs.of(Expr::Me), vec![right.clone()]))
}
