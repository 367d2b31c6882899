//! Assignments, and changes to lists.

use super::Compiler;
use crate::base::message;
use crate::engine::code::{ListEdit, ListHome, Op, Operand, Register, Subject, Trace};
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
                let subject = || Subject::Local { register, name: name.clone(), is_new: false };
                self.trace(|| Trace::Before(subject()));
                match how.operator() {
                    None => self.set_local(register, value),
                    Some(operator) => {
                        self.combine(register, Operand::Kept(register), operator, value)
                    }
                }
                self.trace(|| Trace::After);
            }
            (Expr::Member { of, name, binding }, Some(meaning)) => {
                let of = self.value(of);
                let value = match how.operator() {
                    None => self.value(value),
                    Some(operator) => {
                        let old = self.register();
                        let read = self.member(old, of.kept(), name, *binding, meaning.clone());
                        self.emit(read.unwrap_or(Op::Fail(message!("fault-cannot-set"))));
                        self.combine(old, Operand::Used(old), operator, value);
                        Operand::Used(old)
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
                self.observed(Subject::Player { of, variable: Some(name.clone()) }, write);
            }
            _ => self.set_item(target, how, value),
        }
    }

    pub(super) fn set_local(&mut self, to: Register, value: &Expr) {
        match value {
            // A number is no data to count, so it can go straight to its place.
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

    fn observed(&mut self, subject: Subject, change: Op) {
        self.trace(|| Trace::Before(subject));
        self.emit(change);
        self.trace(|| Trace::After);
    }

    fn set_item(&mut self, target: &Expr, how: Assignment, value: &Expr) {
        let Some(operator) = how.operator() else {
            return self.change_list(target, None, std::slice::from_ref(value));
        };
        let (root, indexes) = unwind(target);
        let Some((home, subject)) = self.list_home(root) else { return };
        let path = self.values_in_a_row(indexes);
        let item = self.register();
        self.emit(match &home {
            ListHome::Local(register) => Op::Move { to: item, from: Operand::Kept(*register) },
            ListHome::Variable(of, variable) => {
                Op::GetVariable { to: item, of: *of, variable: *variable }
            }
            ListHome::Open(of, member) => {
                Op::GetOpen { to: item, of: *of, member: Box::new(member.clone()) }
            }
        });
        for index in (path.start..item).map(Operand::Kept) {
            self.emit(Op::Index { to: item, of: Operand::Used(item), index });
        }
        self.combine(item, Operand::Used(item), operator, value);
        let edit = ListEdit { home, change: None, arguments: self.row_from(path.start) };
        self.observed(subject, Op::ChangeList(Box::new(edit)));
    }

    /// `place` is the list to change or, with no `change`, the item to replace.
    pub(super) fn change_list(&mut self, place: &Expr, change: Option<ListChange>, rest: &[Expr]) {
        let (root, indexes) = unwind(place);
        let Some((home, subject)) = self.list_home(root) else { return };
        let arguments = self.values_in_a_row(indexes.into_iter().chain(rest));
        self.observed(subject, Op::ChangeList(Box::new(ListEdit { home, change, arguments })));
    }

    /// Compiles the receiver of the variable that holds a list, or else a fault.
    fn list_home(&mut self, root: &Expr) -> Option<(ListHome, Subject)> {
        if let Some(cause) = self.scope.unchangeable(root) {
            self.fail(cause);
            return None;
        }
        match (root, self.scope.meaning(root)?) {
            (Expr::Name(name, _), Meaning::Local(index)) => {
                let (register, name) = (self.locals[index], name.clone());
                Some((ListHome::Local(register), Subject::Local { register, name, is_new: false }))
            }
            (Expr::Member { of, name, binding }, meaning) => {
                let of = self.value(of).kept();
                let home = match meaning {
                    Meaning::Variable(_, variable) => ListHome::Variable(of, variable),
                    _ => ListHome::Open(of, self.open_member(name, *binding)),
                };
                Some((home, Subject::Player { of, variable: Some(name.clone()) }))
            }
            _ => None,
        }
    }
}

/// `board` and its indexes 2 and 3, for `board[2][3]`.
fn unwind(mut place: &Expr) -> (&Expr, Vec<&Expr>) {
    let mut indexes = Vec::new();
    while let Expr::Index { of, index } = place {
        indexes.insert(0, &**index);
        place = of;
    }
    (place, indexes)
}
