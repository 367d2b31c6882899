//! Reading and changing the items of lists.

use super::Compiler;
use crate::engine::code::{
    ItemPath, ListEdit, ListStorage, Op, Place, SlotSource, Target, TraceTarget,
};
use crate::model::{Assignment, Expr};
use crate::syntax::Meaning;
use crate::tiles::ListChange;

impl Compiler<'_> {
    /// Compiles the parts of `board[row][column]`, so that one op can follow them without copying
    /// the lists on the way.
    pub(super) fn item_path(&mut self, expr: &Expr) -> ItemPath {
        let Expr::Index { of, index } = expr else {
            let root = self.borrowed(expr);
            return ItemPath { root: self.boxed(root), indexes: Vec::new() };
        };
        let mut path = if self.may_call(index) {
            let root = self.operand(of);
            ItemPath { root: self.boxed(root), indexes: Vec::new() }
        } else {
            self.item_path(of)
        };
        if !path.indexes.is_empty() {
            // A missing row is the fault to report, whatever is wrong with the column.
            if self.context.traces_tiles || !self.is_safe_number(index) {
                self.emit(Op::CheckItem(Box::new(path.clone())));
            }
            self.trace_slot(of, || SlotSource::Item(path.clone()));
        }
        path.indexes.push(self.borrowed(index));
        path
    }

    pub(super) fn set_item(&mut self, target: &Expr, how: Assignment, value: &Expr) {
        let Some(operator) = how.operator() else {
            return self.change_list(target, None, std::slice::from_ref(value));
        };
        let (root, indexes) = split_indexes(target);
        let Some((storage, traced)) = self.list_storage(root) else { return };
        let indexes: Vec<_> = indexes.into_iter().map(|index| self.operand(index)).collect();
        let root = match &storage {
            ListStorage::Local(register) => Place::local(*register),
            ListStorage::Variable(variable) => Place::Variable(*variable),
            ListStorage::Open(of, member) => {
                let (list, member) = (self.value_register(), Box::new(member.clone()));
                self.emit(Op::GetOpen { to: Target::Temporary(list), of: *of, member });
                Place::temporary(list)
            }
        };
        let new = Target::Number(self.number_register());
        let old =
            if self.is_safe_number(value) { new } else { Target::Temporary(self.value_register()) };
        self.emit(Op::GetItem {
            to: old,
            path: Box::new(ItemPath { root, indexes: indexes.clone() }),
        });
        self.combine(new, old.operand(), operator, value);
        let edit = ListEdit { storage, change: None, indexes, item: Some(new.operand()) };
        self.emit_traced(traced, Op::ChangeList(Box::new(edit)));
    }

    /// `place` is the list to change or, with no `change`, the item to replace.
    pub(super) fn change_list(&mut self, place: &Expr, change: Option<ListChange>, rest: &[Expr]) {
        let (root, mut parts) = split_indexes(place);
        let Some((storage, traced)) = self.list_storage(root) else { return };
        parts.extend(rest);
        let mut indexes = self.operands(&parts);
        let item = indexes.pop_if(|_| change != Some(ListChange::Remove));
        let edit = ListEdit { storage, change, indexes, item };
        self.emit_traced(traced, Op::ChangeList(Box::new(edit)));
    }

    /// Compiles the receiver of the variable that holds a list, or else a fault.
    fn list_storage(&mut self, root: &Expr) -> Option<(ListStorage, TraceTarget)> {
        if let Some(cause) = self.scope.unchangeable(root) {
            self.fail(cause);
            return None;
        }
        match (root, self.scope.meaning(root)?) {
            (Expr::Name(name, _), Meaning::Local(index)) => {
                let value = self.locals[index].register.operand();
                // A number is boxed only for the fault that it is no list.
                let Place::Register { register, .. } = self.boxed(value) else {
                    return None;
                };
                let traced = TraceTarget::Local { value, name: name.clone(), is_new: false };
                Some((ListStorage::Local(register), traced))
            }
            (Expr::Member { of, name, binding }, _) => {
                let of = self.receiver(of);
                let storage = match self.variable(root) {
                    Some(variable) => ListStorage::Variable(variable),
                    None => ListStorage::Open(of, self.open_member(name, *binding)),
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
