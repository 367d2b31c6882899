//! Making lists, reading and changing their items, and going through them.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::Machine;
use super::registers::{self, Scalar};
use crate::base::{message, number};
use crate::engine::code::{
    ItemPath, ListEdit, ListStorage, NumberRegister, Numbers, Operand, Place, Target, ValueRange,
    ValueRegister,
};
use crate::model::{Budget, List, Outcome, Own, PlayerId, Slot, Splice, Value, VariableId};
use crate::tiles::{self, ListChange, MakeRange, NumberRange};

/// Where a list that is being changed is kept.
#[derive(Clone, Copy)]
enum ListLocation {
    Register(ValueRegister),
    Variable(PlayerId, VariableId),
}

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn make_list(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        items: ValueRange,
    ) -> Outcome {
        let range = self.range(items);
        let list = List::new(self.values[range].iter_mut().map(registers::take).collect())?;
        self.put(numbers, to, Value::List(list))
    }

    /// An index from 0, or one that no list has if the operand is not exactly a position.
    #[inline(always)]
    fn exact_index(&self, numbers: &Numbers, index: &Operand) -> usize {
        match self.if_number(numbers, index) {
            Some(position) => number::exact_index(position),
            None => usize::MAX,
        }
    }

    /// The item, in the usual case: one or two lists are on the way, and nothing has to be released.
    #[inline(always)]
    fn list_item(&self, numbers: &Numbers, path: &ItemPath) -> Option<&Value> {
        if let Place::Register { is_temporary: true, .. } = path.root {
            return None;
        }
        let root = self.peek(&path.root);
        match &path.indexes[..] {
            [only] => self.exact_item(numbers, root, only),
            [row, column] => self.exact_item(numbers, self.exact_item(numbers, root, row)?, column),
            _ => None,
        }
    }

    #[inline(always)]
    fn exact_item<'v>(
        &self,
        numbers: &Numbers,
        list: &'v Value,
        index: &Operand,
    ) -> Option<&'v Value> {
        let Value::List(list) = list else { return None };
        list.items().get(self.exact_index(numbers, index))
    }

    #[inline(never)]
    pub(super) fn try_get_item(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        path: &ItemPath,
    ) -> bool {
        let Some(item) = self.list_item(numbers, path) else { return false };
        self.try_put(numbers, to, Scalar::of(item))
    }

    #[inline(never)]
    pub(super) fn check_item(&self, numbers: &Numbers, path: &ItemPath) -> Outcome {
        match self.list_item(numbers, path) {
            Some(_) => Ok(()),
            None => self.item(numbers, path, &mut Budget::unlimited()).map(drop),
        }
    }

    #[inline(never)]
    pub(super) fn item(
        &self,
        numbers: &Numbers,
        path: &ItemPath,
        budget: &mut Budget,
    ) -> Outcome<Cow<'_, Value>> {
        path.indexes.iter().try_fold(Cow::Borrowed(self.peek(&path.root)), |sequence, index| {
            let index = self.value(numbers, index);
            match sequence {
                Cow::Borrowed(sequence) => tiles::item_of(sequence, &index, budget),
                Cow::Owned(sequence) => {
                    Ok(Cow::Owned(tiles::item_of(&sequence, &index, budget)?.into_owned()))
                }
            }
        })
    }

    #[inline(never)]
    pub(super) fn get_item(
        &mut self,
        numbers: &mut Numbers,
        to: Target,
        path: &ItemPath,
    ) -> Outcome {
        let mut budget = self.budget;
        let item = match self.list_item(numbers, path) {
            Some(item) => Ok(item.clone()),
            None => self.item(numbers, path, &mut budget).map(Cow::into_owned),
        };
        self.budget = budget;
        self.release(&path.root);
        self.put(numbers, to, item?)
    }

    /// Replaces a number by a number or a boolean by a boolean, if that takes no copy. It then costs
    /// nothing and changes no total.
    #[inline(never)]
    pub(super) fn try_overwrite_item(&mut self, numbers: &Numbers, edit: &ListEdit) -> Option<()> {
        let (None, Some(item)) = (edit.change, &edit.item) else { return None };
        let (first, second) = match &edit.indexes[..] {
            [only] => (self.exact_index(numbers, only), None),
            [row, column] => {
                (self.exact_index(numbers, row), Some(self.exact_index(numbers, column)))
            }
            _ => return None,
        };
        let (new, period) = (self.scalar(numbers, item)?, self.budget.period());
        let outermost = match edit.storage {
            ListStorage::Local(register) => self.register_mut(register),
            ListStorage::Variable(variable) if !self.is_read_only => {
                self.world.variable_mut(self.owner(variable.owner), variable.id)
            }
            _ => return None,
        };
        let Value::List(list) = outermost else { return None };
        match (list.claimed_item(first, second, period)?, new) {
            (Value::Number(old), Scalar::Number(new)) => *old = new,
            (Value::Boolean(old), Scalar::Boolean(new)) => *old = new,
            _ => return None,
        }
        Some(())
    }

    #[inline(never)]
    pub(super) fn change_list(&mut self, numbers: &Numbers, edit: &ListEdit) -> Outcome {
        let location = self.location_of_list(&edit.storage)?;
        let added = edit.item.as_ref().map(|item| self.take(numbers, item));
        let (index, outer_indexes) = match edit.indexes.split_last() {
            Some((last, outer)) if edit.change != Some(ListChange::Append) => (Some(last), outer),
            _ => (None, &edit.indexes[..]),
        };
        let outermost = match location {
            ListLocation::Register(register) => self.register(register),
            ListLocation::Variable(player, id) => &self.world[player].variables[id.index()],
        };
        let outermost = outermost.as_list()?;
        let (mut list, mut path) = (outermost, SmallVec::<[usize; 4]>::new());
        for step in outer_indexes {
            let step = self.index_among(numbers, step, list.items().len())?;
            list = list.items()[step].as_list()?;
            path.push(step);
        }
        let count = list.items().len();
        let removes = matches!(edit.change, None | Some(ListChange::Remove));
        let index = match index {
            Some(index) => self.index_among(numbers, index, count + usize::from(!removes))?,
            None => count,
        };
        let old_bytes = if removes { list.items()[index].bytes() } else { 0 };
        let new_bytes = added.as_ref().map_or(0, Value::bytes);
        let (splice, period) =
            (Splice { path: &path, index, removes, added }, self.budget.period());
        self.budget.work(outermost.cost_of(&splice, period))?;
        self.reserve(new_bytes.saturating_sub(old_bytes), 0)?;

        let value = match location {
            ListLocation::Register(register) => self.register_mut(register),
            ListLocation::Variable(player, variable) => {
                self.world.check_room_for_data(new_bytes.saturating_sub(old_bytes))?;
                self.world.variable_mut(player, variable)
            }
        };
        let Value::List(list) = value else { return Err(value.is_not(Slot::LIST)) };
        list.splice(splice, period)?;
        match location {
            ListLocation::Register(_) => Ok(()),
            ListLocation::Variable(..) => self.world.exchange_data(old_bytes, new_bytes),
        }
    }

    #[inline]
    fn index_among(&self, numbers: &Numbers, index: &Operand, count: usize) -> Outcome<usize> {
        match self.exact_index(numbers, index) {
            exact if exact < count => Ok(exact),
            _ => self.value(numbers, index).as_index(count),
        }
    }

    #[inline]
    fn location_of_list(&self, storage: &ListStorage) -> Outcome<ListLocation> {
        let (player, variable) = match storage {
            ListStorage::Local(register) => return Ok(ListLocation::Register(*register)),
            ListStorage::Variable(variable) => (self.owner(variable.owner), variable.id),
            ListStorage::Open(of, member) => {
                let player = self.player(*of)?;
                match self.own(player, member) {
                    Some(Own::Variable(variable)) => (player, variable),
                    None if member.builtin.is_none() => {
                        return Err(self.unknown_member(player, member));
                    }
                    _ => return Err(message!("fault-list-needs-name").into()),
                }
            }
        };
        self.check_may_change().and(Ok(ListLocation::Variable(player, variable)))
    }

    /// Puts a list's next item into `to`. Returns whether there was one.
    #[inline(never)]
    pub(super) fn next_item(
        &mut self,
        numbers: &mut Numbers,
        turns: NumberRegister,
        list: ValueRegister,
        to: Target,
    ) -> Outcome<bool> {
        numbers[turns] += 1.0;
        match (self.register(list).as_list()?.items().get(number::exact_index(numbers[turns])), to)
        {
            (None, _) => return Ok(false),
            (Some(&Value::Number(n)), _) => self.put_number(numbers, to, n),
            (Some(item), Target::Number(_)) => return Err(item.is_not(Slot::NUMBER)),
            // The list has been counted against the limit on data.
            (Some(item), Target::Temporary(to) | Target::Local(to)) => {
                *self.register_mut(to) = item.clone();
            }
        }
        Ok(true)
    }

    #[inline(never)]
    pub(super) fn start_range(
        &mut self,
        numbers: &mut Numbers,
        state: NumberRegister,
        [first, last]: [&Operand; 2],
        range: MakeRange,
    ) -> Outcome {
        let mut budget = self.budget;
        let NumberRange { first, count } =
            range(&self.value(numbers, first), &self.value(numbers, last), &mut budget)?;
        self.budget = budget;
        (numbers[state], numbers[state.plus(1)], numbers[state.plus(2)]) =
            (first, count as f64, 0.0);
        Ok(())
    }
}
