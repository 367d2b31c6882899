//! Changing a list in place, and what that costs.

use triomphe::Arc;

use super::{Deque, Items, Link, List, Totals, depth_around, depth_of};
use crate::base::limits;
use crate::model::values::{Outcome, Period, Value};

/// A change to one item of a list. Indexes count from 0, and are in range.
pub(crate) struct Splice<'p> {
    /// The indexes that lead from the outermost list to the one that changes.
    pub path: &'p [usize],
    pub index: usize,
    /// Whether the item at `index` is taken out.
    pub removes: bool,
    pub added: Option<Value>,
}

impl List {
    /// An item, or an item of that item, if the lists on the way are paid for and unshared.
    ///
    /// The caller may only change a number or a boolean, since the totals must stay right.
    #[inline(always)]
    pub(crate) fn claimed_item(
        &mut self,
        first: usize,
        second: Option<usize>,
        period: Period,
    ) -> Option<&mut Value> {
        match (self.claimed(period)?.values.get_mut(first)?, second) {
            (item, None) => Some(item),
            (Value::List(inner), Some(index)) => inner.claimed(period)?.values.get_mut(index),
            _ => None,
        }
    }

    #[inline(always)]
    fn claimed(&mut self, period: Period) -> Option<&mut Items> {
        Arc::get_mut(&mut self.0).filter(|items| items.claimed_in == period && items.link.is_none())
    }

    /// The work of a change, in items.
    #[inline]
    pub(crate) fn cost_of(&self, splice: &Splice<'_>, period: Period) -> usize {
        let is_ours = |list: &Self| list.0.claimed_in == period && list.0.is_unique();
        if self.is_appended_to_by(splice) {
            return if is_ours(self) { 0 } else { self.copy_cost(period) };
        }
        // A copy of one list shares the lists inside it.
        let mut is_copied = false;
        let copy = |length| {
            let list = self.inner(&splice.path[..length]);
            is_copied |= !is_ours(list);
            if is_copied { list.items().len() } else { 0 }
        };
        let copied: usize = (0..=splice.path.len()).map(copy).sum();
        let shifted = match splice.removes && splice.added.is_some() {
            true => 0,
            false => {
                Deque::shifted_by_change_at(splice.index, self.inner(splice.path).items().len())
            }
        };
        // Shifting items is a plain copy of memory, far quicker than touching each.
        copied + shifted / limits::WORK_PER_STEP + self.rescan_cost(splice)
    }

    /// Over a limit, nothing changes.
    #[inline]
    pub(crate) fn splice(&mut self, mut splice: Splice<'_>, period: Period) -> Outcome {
        if self.is_appended_to_by(&splice)
            && let Some(item) = splice.added.take()
        {
            return self.append(item, period);
        }
        let Splice { path, index, removes, added } = splice;
        let removed = removes.then(|| &self.inner(path).items()[index]);
        let [old, new] =
            [removed, added.as_ref()].map(|item| item.map(Totals::of).unwrap_or_default());
        let depths = [removed, added.as_ref()].map(|item| item.map_or(0, depth_of));
        self.0.totals.exchange(old, new).check(path.len() + 1 + usize::from(depths[1]))?;
        self.change(path, period, (old, new), depths, |values| match added {
            Some(added) if removes => values[index] = added,
            Some(added) => values.insert(index, added),
            None => values.remove(index),
        });
        Ok(())
    }

    #[inline]
    fn is_appended_to_by(&self, splice: &Splice<'_>) -> bool {
        splice.path.is_empty() && splice.index == self.items().len()
    }

    #[inline]
    fn append(&mut self, item: Value, period: Period) -> Outcome {
        let Some(items) = Arc::get_mut(&mut self.0) else {
            *self = self.followed_by(&[item], period)?;
            return Ok(());
        };
        let (added, length) = (Totals::of(&item), items.values.len());
        let totals = items.totals.exchange(Totals::default(), added);
        let depth = items.depth.max(depth_of(&item) + 1);
        totals.check(depth.into())?;
        items.link.grow(length, length + 1);
        if items.claimed_in != period && items.link.is_none() {
            // It was charged as a copy, so what follows must cost what it would after one.
            items.link = Link::first(length + 1);
        }
        if let Some(referring) = items.referring.as_mut().filter(|_| added.references > 0) {
            referring.push(length as u32);
        }
        (items.totals, items.depth, items.claimed_in) = (totals, depth, period);
        items.values.push(item);
        Ok(())
    }

    /// `depths` are those of the removed item and of the added item.
    fn change(
        &mut self,
        path: &[usize],
        period: Period,
        (old, new): (Totals, Totals),
        depths: [u8; 2],
        change: impl FnOnce(&mut Deque),
    ) {
        let items = Arc::make_mut(&mut self.0);
        items.link.leave(items.values.len());
        (items.claimed_in, items.referring) = (period, None);
        items.totals = items.totals.exchange(old, new);
        let [before, after] = match path.split_first() {
            None => {
                change(&mut items.values);
                depths
            }
            Some((&index, rest)) => {
                let Value::List(inner) = &mut items.values[index] else { return };
                let before = inner.0.depth;
                inner.change(rest, period, (old, new), depths, change);
                [before, inner.0.depth]
            }
        };
        if after >= before {
            items.depth = items.depth.max(after + 1);
        } else if before + 1 == items.depth
            && !items.values.iter().any(|value| depth_of(value) == before)
        {
            items.depth = depth_around(&items.values);
        }
    }

    /// The list at the end of `path`.
    #[inline]
    pub(super) fn inner(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |list, &index| match &list.items()[index] {
            Value::List(inner) => inner,
            _ => list,
        })
    }

    /// How many items a change may have to look at to keep depths right.
    fn rescan_cost(&self, Splice { path, index, removes, added }: &Splice<'_>) -> usize {
        let items = self.inner(path).items();
        let removed = items.get(*index).filter(|_| *removes).map_or(0, depth_of);
        if removed <= added.as_ref().map_or(0, depth_of) {
            return 0;
        }
        // The scan stops at the first other item that is as deep.
        let as_deep = |other: &usize| other != index && depth_of(&items[*other]) >= removed;
        (0..items.len()).find(as_deep).unwrap_or_else(|| {
            (0..=path.len()).map(|length| self.inner(&path[..length]).items().len()).sum()
        })
    }
}
