//! Assignments, and changes to lists.

use super::Compiler;
use crate::base::message;
use crate::engine::code::{ListEdit, ListStorage, Op, Operand, Register, TraceOp, TraceTarget};
use crate::model::{Assignment, Expr, Operator};
use crate::syntax::Meaning;
use crate::tiles::ListChange;

impl Compiler<'_> {
    pub(super) fn assign(&mut self, target: &Expr, how: Assignment, value: &Expr) {
        if let Some(cause) = self.scope.unsettable(target) {
            if let Expr::Member { of, .. } = target {
                self.value(of);
            }
            return self.fail(cause);
        }
        match (target, self.scope.meaning(target)) {
            (Expr::Name(name, _), Some(Meaning::Local(index))) => {
                let register = self.locals[index];
                let traced = || TraceTarget::Local { register, name: name.clone(), is_new: false };
                self.trace(|| TraceOp::Before(traced()));
                match how.operator() {
                    None => self.set_local(register, value),
                    Some(operator) => {
                        self.combine(register, Operand::Keep(register), operator, value)
                    }
                }
                self.trace(|| TraceOp::After);
            }
            (Expr::Member { of, name, binding }, Some(meaning)) => {
                let of = self.value(of);
                let value = match how.operator() {
                    None => self.value(value),
                    Some(operator) => {
                        let old = self.register();
                        let read = self.member(old, of.keeping(), name, *binding, meaning.clone());
                        self.emit(read.unwrap_or(Op::Fail(message!("fault-cannot-set"))));
                        self.combine(old, Operand::Take(old), operator, value);
                        Operand::Take(old)
                    }
                };
                let write = match meaning {
                    Meaning::Variable(_, variable) => Op::SetVariable { of, variable, value },
                    Meaning::Builtin(tile) if let Some(property) = tile.property() => {
                        Op::SetProperty { of, property, value }
                    }
                    _ => Op::SetOpen {
                        of,
                        member: Box::new(self.open_member(name, *binding)),
                        value,
                    },
                };
                self.emit_traced(TraceTarget::Player { of, variable: Some(name.clone()) }, write);
            }
            _ => self.set_item(target, how, value),
        }
    }

    pub(super) fn set_local(&mut self, to: Register, value: &Expr) {
        match value {
            // A number does not count against the data limit, so it needs no `SetLocal`.
            Expr::Binary { operator, .. } if !operator.is_logic() => self.value_into(to, value),
            _ => {
                let from = self.value(value);
                self.emit(Op::SetLocal { to, from });
            }
        }
    }

    fn combine(&mut self, to: Register, left: Operand, operator: Operator, right: &Expr) {
        let free = self.free;
        let right = self.value(right);
        self.emit(Op::Arithmetic { to, operator, left, right });
        self.free = free;
    }

    fn emit_traced(&mut self, traced: TraceTarget, change: Op) {
        self.trace(|| TraceOp::Before(traced));
        self.emit(change);
        self.trace(|| TraceOp::After);
    }

    fn set_item(&mut self, target: &Expr, how: Assignment, value: &Expr) {
        let Some(operator) = how.operator() else {
            return self.change_list(target, None, std::slice::from_ref(value));
        };
        let (root, indexes) = split_indexes(target);
        let Some((storage, traced)) = self.list_storage(root) else { return };
        let path = self.consecutive_values(indexes);
        let item = self.register();
        self.emit(match &storage {
            ListStorage::Local(register) => Op::Move { to: item, from: Operand::Keep(*register) },
            ListStorage::Variable(of, variable) => {
                Op::GetVariable { to: item, of: *of, variable: *variable }
            }
            ListStorage::Open(of, member) => {
                Op::GetOpen { to: item, of: *of, member: Box::new(member.clone()) }
            }
        });
        for index in (path.start..item).map(Operand::Keep) {
            self.emit(Op::Index { to: item, of: Operand::Take(item), index });
        }
        self.combine(item, Operand::Take(item), operator, value);
        let edit = ListEdit { storage, change: None, arguments: self.registers_from(path.start) };
        self.emit_traced(traced, Op::ChangeList(Box::new(edit)));
    }

    /// `place` is the list to change or, with no `change`, the item to replace.
    pub(super) fn change_list(&mut self, place: &Expr, change: Option<ListChange>, rest: &[Expr]) {
        let (root, indexes) = split_indexes(place);
        let Some((storage, traced)) = self.list_storage(root) else { return };
        let arguments = self.consecutive_values(indexes.into_iter().chain(rest));
        self.emit_traced(traced, Op::ChangeList(Box::new(ListEdit { storage, change, arguments })));
    }

    /// Compiles the receiver of the variable that holds a list, or else a fault.
    fn list_storage(&mut self, root: &Expr) -> Option<(ListStorage, TraceTarget)> {
        if let Some(cause) = self.scope.unchangeable(root) {
            self.fail(cause);
            return None;
        }
        match (root, self.scope.meaning(root)?) {
            (Expr::Name(name, _), Meaning::Local(index)) => {
                let (register, name) = (self.locals[index], name.clone());
                Some((
                    ListStorage::Local(register),
                    TraceTarget::Local { register, name, is_new: false },
                ))
            }
            (Expr::Member { of, name, binding }, meaning) => {
                let of = self.value(of).keeping();
                let storage = match meaning {
                    Meaning::Variable(_, variable) => ListStorage::Variable(of, variable),
                    _ => ListStorage::Open(of, self.open_member(name, *binding)),
                };
                Some((storage, TraceTarget::Player { of, variable: Some(name.clone()) }))
            }
            _ => None,
        }
    }
}

/// `board` and its indexes 2 and 3, for `board[2][3]`.
fn split_indexes(mut place: &Expr) -> (&Expr, Vec<&Expr>) {
    let mut indexes = Vec::new();
    while let Expr::Index { of, index } = place {
        indexes.insert(0, &**index);
        place = of;
    }
    (place, indexes)
}
