//! What can be known of a tile without running it.

use super::Compiler;
use crate::engine::code::{Owner, Target, Variable};
use crate::model::{Expr, Operator, Slot};
use crate::syntax::Meaning;
use crate::tiles::{Behaviour, Reporter};

impl Compiler<'_> {
    /// Whether the tile gives a number, if it gives anything.
    pub(super) fn is_number(&self, expr: &Expr) -> bool {
        match self.local(expr) {
            Some(register) => matches!(register, Target::Number(_)),
            None => self.scope.gives(expr) == Slot::NUMBER,
        }
    }

    /// Whether the tile gives a number, and can neither fault nor change anything.
    pub(super) fn is_safe_number(&self, expr: &Expr) -> bool {
        /// Adding this to the largest number leaves it as it is.
        const CANNOT_OVERFLOW: f64 = 1e15;
        match expr {
            Expr::Number(_) => true,
            Expr::Binary { left, operator: Operator::Add | Operator::Subtract, right } => {
                matches!(**right, Expr::Number(n) if n.abs() <= CANNOT_OVERFLOW)
                    && self.is_safe_number(left)
            }
            _ => {
                (self.local(expr).is_some() || self.variable(expr).is_some())
                    && self.is_number(expr)
            }
        }
    }

    /// Whether the tile may call a script, or wait. Nothing else in a slot can change a variable.
    pub(super) fn may_call(&self, expr: &Expr) -> bool {
        let calls = |callee| match self.scope.meaning(callee) {
            Some(Meaning::Builtin(tile)) => {
                matches!(tile.behaviour, Behaviour::Calls(_)) || tile.behaviour.waits()
            }
            _ => true,
        };
        matches!(expr, Expr::Call { callee, .. } if calls(callee))
            || expr.parts().into_iter().any(|part| self.may_call(part))
    }

    pub(super) fn local(&self, expr: &Expr) -> Option<Target> {
        match (expr, self.scope.meaning(expr)?) {
            (Expr::Name(..), Meaning::Local(index)) => Some(self.locals[index].register),
            _ => None,
        }
    }

    pub(super) fn owner(&self, expr: &Expr) -> Option<Owner> {
        match expr {
            Expr::Me => Some(Owner(None)),
            _ if let Some(Meaning::Player(id)) = self.scope.meaning(expr) => Some(Owner(Some(id))),
            _ => None,
        }
    }

    pub(super) fn variable(&self, expr: &Expr) -> Option<Variable> {
        match (expr, self.scope.meaning(expr)?) {
            (Expr::Member { of, .. }, Meaning::Variable(_, id)) => {
                Some(Variable { owner: self.owner(of)?, id })
            }
            _ => None,
        }
    }

    /// The entry point and the arguments, if the tile is a sound call of a built-in reporter whose
    /// receiver need not be evaluated.
    pub(super) fn reporter_call<'e>(&self, expr: &'e Expr) -> Option<(Reporter, &'e [Expr])> {
        let Expr::Call { callee, arguments } = expr else { return None };
        let Expr::Member { of, .. } = &**callee else { return None };
        let tile = self.scope.called_builtin(callee)?;
        let Behaviour::Reporter(reporter) = tile.behaviour else { return None };
        (self.owner(of).is_some()
            && tile.takes(arguments.len())
            && self.scope.problem(expr).is_none())
        .then_some((reporter, arguments))
    }
}
