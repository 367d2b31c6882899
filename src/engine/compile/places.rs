//! Assignments to locals, variables and properties.

use super::numbers::Number;
use super::{Compiler, Local};
use crate::base::Name;
use crate::engine::code::{Op, Operand, Receiver, Target, TraceOp, TraceTarget, Variable};
use crate::model::{Assignment, Expr, Slot};
use crate::syntax::Meaning;
use crate::tiles::Setter;

impl Compiler<'_> {
    pub(super) fn declare(&mut self, name: &Name, value: &Expr) {
        let register = self.local_register(self.is_number(value));
        self.trace_new_local(name, register);
        self.origin.named = self.used.values;
        self.value_into(register, value);
        self.trace(|| TraceOp::After);
        self.bind_local(name, Slot::Any, register);
    }

    pub(super) fn trace_new_local(&mut self, name: &Name, register: Target) {
        let value = register.operand();
        self.trace(|| {
            TraceOp::Before(TraceTarget::Local { value, name: name.clone(), is_new: true })
        });
    }

    pub(super) fn assign(&mut self, target: &Expr, how: Assignment, value: &Expr) {
        if let Some(cause) = self.scope.unsettable(target) {
            if let Expr::Member { of, .. } = target {
                self.receiver(of);
            }
            return self.fail(cause);
        }
        match (target, self.scope.meaning(target)) {
            (Expr::Name(name, _), Some(Meaning::Local(index))) => {
                self.assign_local(name, self.locals[index], how, value);
            }
            (Expr::Member { .. }, _) => self.assign_member(target, how, value),
            _ => self.set_item(target, how, value),
        }
    }

    fn assign_local(
        &mut self,
        name: &Name,
        Local { id, register }: Local,
        how: Assignment,
        value: &Expr,
    ) {
        let traced =
            || TraceTarget::Local { value: register.operand(), name: name.clone(), is_new: false };
        self.trace(|| TraceOp::Before(traced()));
        match how.operator() {
            Some(operator) => self.combine(register, register.operand(), operator, value),
            None => {
                if matches!(register, Target::Number(_)) && !self.is_number(value) {
                    self.misjudged.push(id);
                }
                self.value_into(register, value);
            }
        }
        self.trace(|| TraceOp::After);
    }

    fn assign_member(&mut self, member: &Expr, how: Assignment, value: &Expr) {
        let Expr::Member { of, name, binding } = member else { return };
        let of = self.receiver(of);
        let traced = TraceTarget::Player { of, variable: Some(name.clone()) };
        if let Some(variable) = self.variable(member) {
            return self.assign_variable(member, variable, (how, value), traced);
        }
        let value = self.new_value(of, member, how, value);
        let write = match self.scope.meaning(member) {
            Some(Meaning::Builtin(tile)) if let Some(property) = tile.property() => {
                match property.setter {
                    Some(Setter::Number(act)) => Op::ActOnNumber { of, argument: value, act },
                    _ => Op::SetProperty { of, property, value },
                }
            }
            _ => Op::SetOpen { of, member: Box::new(self.open_member(name, *binding)), value },
        };
        self.emit_traced(traced, write);
    }

    fn assign_variable(
        &mut self,
        member: &Expr,
        variable: Variable,
        (how, value): (Assignment, &Expr),
        traced: TraceTarget,
    ) {
        let mirror = self.mirror(member);
        let to = mirror.unwrap_or_else(|| self.number_register());
        let is_number = self.is_number(member);
        let write = match (how, value) {
            (Assignment::Decrease, Expr::Number(n)) if is_number => {
                Op::IncreaseByConstant { to, variable, by: -n }
            }
            (Assignment::Increase, _) if is_number && !self.may_call(value) => {
                match self.number(value) {
                    Number::Register(by) => Op::Increase { to, variable, by },
                    Number::Constant(by) => Op::IncreaseByConstant { to, variable, by },
                }
            }
            (Assignment::Set, _) if is_number && self.is_number(value) => {
                self.value_into(Target::Number(to), value);
                Op::SetNumberVariable { from: to, variable }
            }
            _ => {
                let value = self.new_value(Receiver::Known(variable.owner), member, how, value);
                self.emit_traced(traced, Op::SetVariable { variable, value });
                if let Some(to) = mirror {
                    self.emit(Op::GetNumberVariable { to, variable });
                }
                return;
            }
        };
        self.emit_traced(traced, write);
    }

    /// Compiles what an assignment is to set a member to.
    fn new_value(&mut self, of: Receiver, member: &Expr, how: Assignment, value: &Expr) -> Operand {
        let Some(operator) = how.operator() else { return self.borrowed(value) };
        let (old, new) = (self.temporary_for(member), Target::Number(self.number_register()));
        self.read_member(old, of, member);
        self.combine(new, old.operand(), operator, value);
        new.operand()
    }

    pub(super) fn emit_traced(&mut self, traced: TraceTarget, change: Op) {
        self.trace(|| TraceOp::Before(traced));
        self.emit(change);
        self.trace(|| TraceOp::After);
    }
}
