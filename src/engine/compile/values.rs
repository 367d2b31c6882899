//! Tiles that give a value.

use super::Compiler;
use crate::base::Name;
use crate::engine::code::{
    Op, OpenMember, Operand, Place, Receiver, SlotSource, Target, TraceOp, ValueRange,
    ValueRegister,
};
use crate::model::{Binding, Expr, NameKind, Slot, Value};
use crate::syntax::Meaning;
use crate::tiles::{self, Getter};

impl Compiler<'_> {
    /// Compiles a value tile. It allocates a register only if it needs one.
    pub(super) fn operand(&mut self, expr: &Expr) -> Operand {
        if let Some(operand) = self.direct_operand(expr) {
            self.trace_slot(expr, || SlotSource::Operand(operand));
            return operand;
        }
        let to = self.temporary_for(expr);
        self.value_into(to, expr);
        to.operand()
    }

    /// Like [`Self::operand`], but a variable is read in place. No script may run before its use.
    pub(super) fn borrowed(&mut self, expr: &Expr) -> Operand {
        let variable = self.variable(expr).filter(|_| self.mirror(expr).is_none());
        let Some(variable) = variable else { return self.operand(expr) };
        let operand = Operand::Boxed(Place::Variable(variable));
        self.trace_slot(expr, || SlotSource::Operand(operand));
        operand
    }

    /// The operands of one op, in order.
    pub(super) fn operands(&mut self, exprs: &[&Expr]) -> Vec<Operand> {
        let last_call = exprs.iter().rposition(|expr| self.may_call(expr)).unwrap_or(0);
        let compile = |(index, expr): (usize, &&Expr)| match index < last_call {
            true => self.operand(expr),
            false => self.borrowed(expr),
        };
        exprs.iter().enumerate().map(compile).collect()
    }

    pub(super) fn temporary_for(&mut self, expr: &Expr) -> Target {
        match self.is_number(expr) {
            true => Target::Number(self.number_register()),
            false => Target::Temporary(self.value_register()),
        }
    }

    pub(super) fn boxed(&mut self, operand: Operand) -> Place {
        match operand {
            Operand::Boxed(place) => place,
            Operand::Number(_) | Operand::Literal(_) => {
                let register = self.value_register();
                self.copy(Target::Temporary(register), operand);
                Place::temporary(register)
            }
        }
    }

    pub(super) fn receiver(&mut self, expr: &Expr) -> Receiver {
        match (self.owner(expr), self.local(expr)) {
            (Some(owner), _) => Receiver::Known(owner),
            (_, Some(local @ Target::Local(register))) => {
                self.trace_slot(expr, || SlotSource::Operand(local.operand()));
                Receiver::Computed(register)
            }
            _ => Receiver::Computed(self.value_in_new_register(expr)),
        }
    }

    /// Literals are not traced.
    pub(super) fn trace_slot(&mut self, expr: &Expr, source: impl FnOnce() -> SlotSource) {
        if self.context.traces_tiles
            && (!expr.parts().is_empty() || matches!(expr, Expr::Name(_, NameKind::Local)))
        {
            self.trace(|| TraceOp::SlotValue(source(), expr.clone()));
        }
    }

    /// The operand for a literal, a local, a mirror or a named player, which need no op.
    fn direct_operand(&mut self, expr: &Expr) -> Option<Operand> {
        let constant = match expr {
            Expr::Number(n) => return Some(Operand::Literal(*n)),
            Expr::Text(text) => Value::text(text.as_str()).unwrap_or_else(|too_long| {
                self.fail(too_long.cause);
                Value::NOBODY
            }),
            Expr::List(items) => {
                Value::list(items.iter().map(literal).collect::<Option<Vec<_>>>()?).ok()?
            }
            _ if let Some(local) = self.local(expr) => return Some(local.operand()),
            _ if let Some(mirror) = self.mirror(expr) => return Some(Operand::Number(mirror)),
            _ if let Some(Meaning::Player(id)) = self.scope.meaning(expr) => {
                Value::Player(Some(id))
            }
            _ => literal(expr)?,
        };
        Some(Operand::Boxed(self.constant(constant)))
    }

    pub(super) fn value_in_new_register(&mut self, expr: &Expr) -> ValueRegister {
        let to = self.value_register();
        self.value_into(Target::Temporary(to), expr);
        to
    }

    pub(super) fn consecutive_values(&mut self, exprs: &[Expr]) -> ValueRange {
        let start = self.used.values;
        for expr in exprs {
            self.value_in_new_register(expr);
        }
        self.values_from(start)
    }

    pub(super) fn value_into(&mut self, to: Target, expr: &Expr) {
        let used = self.used;
        // The trace shows a value of the wrong type before the fault. Tracing must not change which
        // registers there are, so this one is allocated either way.
        let unchecked = (matches!(to, Target::Number(_)) && !self.is_number(expr))
            .then(|| Target::Temporary(self.value_register()))
            .filter(|_| self.context.traces_tiles);
        let first = unchecked.unwrap_or(to);
        let is_condition = matches!(expr, Expr::Not(_) | Expr::Binary { .. })
            && self.scope.gives(expr) == Slot::BOOLEAN;
        if is_condition {
            self.condition_into(first, expr);
        } else {
            self.compute(first, expr);
            self.trace_slot(expr, || SlotSource::Operand(first.operand()));
        }
        if let Some(unchecked) = unchecked {
            self.copy(to, unchecked.operand());
        }
        self.used = used;
    }

    fn compute(&mut self, to: Target, expr: &Expr) {
        if let Some(from) = self.direct_operand(expr) {
            return self.copy(to, from);
        }
        let op = match (expr, self.scope.meaning(expr)) {
            (Expr::Call { .. }, _) => return self.call(expr, Some(to)),
            (Expr::Negate(of), _) => return self.negation(to, of),
            (Expr::Binary { left, operator, right }, _) => {
                return self.arithmetic(to, left, *operator, right);
            }
            (Expr::Member { of, .. }, _) => {
                let of = self.receiver(of);
                return self.read_member(to, of, expr);
            }
            (Expr::Name(name, _), Some(Meaning::AbsentPlayer)) => Op::FindPlayer {
                to,
                name: name.clone(),
                likely: self.scope.nearest_but_players(name).map(Name::new),
            },
            (Expr::List(items), _) => Op::MakeList { to, items: self.consecutive_values(items) },
            (Expr::Index { .. }, _) => Op::GetItem { to, path: Box::new(self.item_path(expr)) },
            _ if let Some(player) = self.owner(expr) => Op::GetPlayer { to, player },
            _ => self.failure(expr),
        };
        self.emit(op);
    }

    fn failure(&self, expr: &Expr) -> Op {
        Op::Fail(self.scope.problem(expr).unwrap_or_else(|| self.scope.unknown(expr)))
    }

    /// Reads `member`, whose receiver has been compiled.
    pub(super) fn read_member(&mut self, to: Target, of: Receiver, member: &Expr) {
        if let Some(variable) = self.variable(member) {
            return self.copy(to, Operand::Boxed(Place::Variable(variable)));
        }
        let op = match (member, self.scope.meaning(member), of) {
            (_, Some(Meaning::Script(_, script)), Receiver::Known(of)) => {
                Op::GetScript { to, of, script }
            }
            (Expr::Member { name, binding, .. }, Some(Meaning::Open), _) => {
                Op::GetOpen { to, of, member: Box::new(self.open_member(name, *binding)) }
            }
            (_, Some(Meaning::Builtin(tile)), _) if let Some(property) = tile.property() => {
                match property.getter {
                    Getter::Number(get) => Op::GetNumberProperty { to, of, get },
                    _ => Op::GetProperty { to, of, property },
                }
            }
            _ => self.failure(member),
        };
        self.emit(op);
    }

    pub(super) fn open_member(&self, name: &Name, binding: Binding) -> OpenMember {
        let definitions = self.scope.world.definitions();
        OpenMember {
            name: name.clone(),
            own: definitions.families().map(|(id, _)| definitions.own(id, name)).collect(),
            builtin: tiles::named(name).filter(|_| binding == Binding::Open).map(tiles::get),
        }
    }
}

fn literal(expr: &Expr) -> Option<Value> {
    match expr {
        Expr::Number(n) => Some(Value::Number(*n)),
        Expr::Boolean(b) => Some(Value::Boolean(*b)),
        Expr::Color(color) => Some(Value::Color(*color)),
        Expr::Nobody => Some(Value::NOBODY),
        Expr::Text(text) => Value::text(text.as_str()).ok(),
        _ => None,
    }
}
