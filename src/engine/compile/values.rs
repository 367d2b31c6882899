//! Tiles that give a value.

use super::Compiler;
use crate::base::Name;
use crate::engine::code::{Op, OpenMember, Operand, Register, RegisterRange, TraceOp};
use crate::model::{Binding, Expr, NameKind, Operator, Value};
use crate::syntax::Meaning;
use crate::tiles;

impl Compiler<'_> {
    /// Compiles a value tile. It allocates a register only if it needs one.
    pub(super) fn value(&mut self, expr: &Expr) -> Operand {
        let direct = self.direct_operand(expr).inspect(|&operand| self.trace_value(operand, expr));
        direct.unwrap_or_else(|| Operand::Take(self.value_in_new_register(expr)))
    }

    /// Literals are not traced.
    fn trace_value(&mut self, operand: Operand, expr: &Expr) {
        if !expr.parts().is_empty() || matches!(expr, Expr::Name(_, NameKind::Local)) {
            self.trace(|| TraceOp::SlotValue(operand, expr.clone()));
        }
    }

    /// The operand for a literal, a local or a known player, which need no op.
    fn direct_operand(&mut self, expr: &Expr) -> Option<Operand> {
        let constant = match expr {
            Expr::Me => return Some(Operand::Me),
            Expr::Number(n) => Value::Number(*n),
            Expr::Boolean(b) => Value::Boolean(*b),
            Expr::Color(color) => Value::Color(*color),
            Expr::Nobody => Value::NOBODY,
            Expr::Text(text) => Value::text(text.as_str()).unwrap_or_else(|too_long| {
                self.fail(too_long.cause);
                Value::NOBODY
            }),
            _ => match self.scope.meaning(expr)? {
                Meaning::Local(index) => return Some(Operand::Keep(self.locals[index])),
                Meaning::Player(id) => Value::Player(Some(id)),
                _ => return None,
            },
        };
        Some(self.constant(constant))
    }

    pub(super) fn value_in_new_register(&mut self, expr: &Expr) -> Register {
        let to = self.register();
        self.value_into(to, expr);
        to
    }

    pub(super) fn consecutive_values<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> RegisterRange {
        let start = self.free;
        for expr in exprs {
            self.value_in_new_register(expr);
        }
        self.registers_from(start)
    }

    pub(super) fn value_into(&mut self, to: Register, expr: &Expr) {
        let free = self.free;
        match expr {
            Expr::Call { .. } => self.call(expr, Some(to)),
            Expr::Binary { left, operator, right } if operator.is_logic() => {
                self.logic(to, left, *operator == Operator::Or, right);
            }
            _ => {
                let op = self.computation(to, expr);
                self.emit(op);
            }
        }
        self.trace_value(Operand::Keep(to), expr);
        self.free = free;
    }

    /// Compiles a tile's parts, and returns the op that computes its value from them.
    fn computation(&mut self, to: Register, expr: &Expr) -> Op {
        if let Some(from) = self.direct_operand(expr) {
            return Op::Move { to, from };
        }
        match (expr, self.scope.meaning(expr)) {
            (Expr::Name(name, _), Some(Meaning::AbsentPlayer)) => Op::FindPlayer {
                to,
                name: name.clone(),
                likely: self.scope.nearest_but_players(name).map(Name::new),
            },
            (Expr::Member { of, name, binding }, Some(meaning)) => {
                let of = self.value(of);
                self.member(to, of, name, *binding, meaning).unwrap_or_else(|| self.failure(expr))
            }
            (Expr::List(items), _) => Op::MakeList { to, items: self.consecutive_values(items) },
            (Expr::Index { of, index }, _) => {
                Op::Index { to, of: self.value(of), index: self.value(index) }
            }
            (Expr::Not(of), _) => Op::Not { to, of: self.value(of) },
            (Expr::Negate(of), _) => Op::Negate { to, of: self.value(of) },
            (Expr::Binary { left, operator, right }, _) => {
                let (operator, left, right) = (*operator, self.value(left), self.value(right));
                match operator.is_comparison() {
                    true => Op::Compare { to, operator, left, right },
                    false => Op::Arithmetic { to, operator, left, right },
                }
            }
            _ => self.failure(expr),
        }
    }

    fn failure(&self, expr: &Expr) -> Op {
        Op::Fail(self.scope.problem(expr).unwrap_or_else(|| self.scope.unknown(expr)))
    }

    /// The op that reads a member, or `None` if the member has no value.
    pub(super) fn member(
        &self,
        to: Register,
        of: Operand,
        name: &Name,
        binding: Binding,
        meaning: Meaning,
    ) -> Option<Op> {
        Some(match meaning {
            Meaning::Variable(_, variable) => Op::GetVariable { to, of, variable },
            Meaning::Script(_, script) => Op::GetScript { to, of, script },
            Meaning::Open => {
                Op::GetOpen { to, of, member: Box::new(self.open_member(name, binding)) }
            }
            Meaning::Builtin(tile) => Op::GetProperty { to, of, property: tile.property()? },
            _ => return None,
        })
    }

    pub(super) fn open_member(&self, name: &Name, binding: Binding) -> OpenMember {
        let definitions = self.scope.world.definitions();
        OpenMember {
            name: name.clone(),
            own: definitions.families().map(|(id, _)| definitions.own(id, name)).collect(),
            builtin: tiles::named(name).filter(|_| binding == Binding::Open).map(tiles::get),
        }
    }

    fn logic(&mut self, to: Register, left: &Expr, short_circuits_on: bool, right: &Expr) {
        let decided = [left, right].map(|side| {
            self.value_into(to, side);
            self.emit(Op::JumpIf { condition: Operand::Keep(to), is: short_circuits_on, to: 0 })
        });
        for jump in decided {
            self.patch_jump(jump);
        }
    }
}
