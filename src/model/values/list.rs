//! The list value: copy-on-write, with cached totals.

use std::sync::Arc;

use super::{Fault, Outcome, Value};
use crate::base::{limits, message};

/// A list value, within the limits on its size and depth.
///
/// Clones share their items until one is changed. Its totals are kept as it changes, so that
/// checking a limit never walks the list.
#[derive(Clone, Debug)]
pub(crate) struct List(Arc<Items>);

#[derive(Clone, Debug)]
struct Items {
    values: Vec<Value>,
    totals: Totals,
    depth: u8,
    /// See [`List::copy_cost`].
    claimed_in: u64,
}

/// Sums over a list's items and all the items inside those.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    items: usize,
    bytes: u64,
    references: usize,
}

impl Totals {
    fn of(item: &Value) -> Self {
        let inner = if let Value::List(list) = item { list.0.totals } else { Self::default() };
        let is_reference = matches!(item, Value::Player(Some(_)) | Value::Script(Some(_)));
        Self {
            items: inner.items + 1,
            bytes: item.bytes(),
            references: inner.references + usize::from(is_reference),
        }
    }

    fn exchange(self, old: Self, new: Self) -> Self {
        Self {
            items: self.items + new.items - old.items,
            bytes: self.bytes + new.bytes - old.bytes,
            references: self.references + new.references - old.references,
        }
    }

    fn check(self, depth: usize) -> Outcome {
        if self.items > limits::LIST_ITEMS {
            Err(List::too_long())
        } else if depth > limits::LIST_DEPTH.into() {
            Err(message!("fault-list-too-deep", limit = u32::from(limits::LIST_DEPTH)).into())
        } else if self.bytes > limits::DATA_BYTES {
            Err(Value::too_much_data())
        } else {
            Ok(())
        }
    }
}

fn depth_of(value: &Value) -> u8 {
    if let Value::List(list) = value { list.0.depth } else { 0 }
}

impl List {
    pub(crate) fn new(values: Vec<Value>) -> Outcome<Self> {
        let items = Items::new(values);
        items.totals.check(items.depth.into())?;
        Ok(Self(Arc::new(items)))
    }

    pub(crate) fn too_long() -> Fault {
        message!("fault-list-too-long", limit = limits::LIST_ITEMS).into()
    }

    pub(crate) fn items(&self) -> &[Value] {
        &self.0.values
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.0.totals.bytes
    }

    /// Whether a player or a script is anywhere in it.
    pub(crate) fn holds_references(&self) -> bool {
        self.0.totals.references > 0
    }

    /// The list with `change` applied to each item, which keeps its size and depth.
    pub(super) fn map_references(&self, change: impl Fn(&Value) -> Value) -> Self {
        Self(Arc::new(Items::new(self.items().iter().map(change).collect())))
    }

    /// The list at the end of `path`, whose indexes count from 0 and lead through lists.
    fn inner(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |list, &index| match &list.items()[index] {
            Value::List(inner) => inner,
            _ => list,
        })
    }

    /// How many items must be paid for as copied before the list at `path` is changed.
    ///
    /// Whether a list from an earlier `period` is shared depends on history, such as whether the
    /// project was saved and opened in between. So its first change in a period always counts as a
    /// copy. After that, only what happened within the period can have shared it.
    pub(crate) fn copy_cost(&self, path: &[usize], period: u64) -> usize {
        let mut is_ours = true;
        let cost = |length| {
            let list = self.inner(&path[..length]);
            is_ours &= list.0.claimed_in == period && Arc::strong_count(&list.0) == 1;
            if is_ours { 0 } else { list.items().len() }
        };
        (0..=path.len()).map(cost).sum()
    }

    /// In the list at `path`, takes out the item at `index` if `removes`, and puts in `added`.
    /// Indexes count from 0 and are in range. Over a limit, nothing changes.
    pub(crate) fn splice(
        &mut self,
        path: &[usize],
        index: usize,
        removes: bool,
        added: Option<Value>,
        period: u64,
    ) -> Outcome {
        let removed = removes.then(|| &self.inner(path).items()[index]);
        let [old, new] =
            [removed, added.as_ref()].map(|item| item.map(Totals::of).unwrap_or_default());
        let depth = path.len() + 1 + usize::from(added.as_ref().map_or(0, depth_of));
        self.0.totals.exchange(old, new).check(depth)?;
        self.change(path, period, (old, new), |values| {
            let depths = [removes.then(|| &values[index]), added.as_ref()];
            let depths = depths.map(|item| item.map_or(0, depth_of));
            match added {
                Some(added) if removes => values[index] = added,
                Some(added) => values.insert(index, added),
                None => drop(values.remove(index)),
            }
            depths
        });
        Ok(())
    }

    /// `change` returns the depths of the removed item and of the added item.
    fn change(
        &mut self,
        path: &[usize],
        period: u64,
        (old, new): (Totals, Totals),
        change: impl FnOnce(&mut Vec<Value>) -> [u8; 2],
    ) {
        let items = Arc::make_mut(&mut self.0);
        items.claimed_in = period;
        items.totals = items.totals.exchange(old, new);
        let [before, after] = match path.split_first() {
            None => change(&mut items.values),
            Some((&index, rest)) => {
                let Value::List(inner) = &mut items.values[index] else { return };
                let before = inner.0.depth;
                inner.change(rest, period, (old, new), change);
                [before, inner.0.depth]
            }
        };
        if after >= before {
            items.depth = items.depth.max(after + 1);
        } else if before + 1 == items.depth
            && !items.values.iter().any(|value| depth_of(value) == before)
        {
            items.depth = Items::depth(&items.values);
        }
    }

    /// How many items a change at `path` may have to look at to keep depths right.
    pub(crate) fn rescan_cost(&self, path: &[usize], index: usize, added: Option<&Value>) -> usize {
        let items = self.inner(path).items();
        let removed = items.get(index).map_or(0, depth_of);
        if removed <= added.map_or(0, depth_of) {
            return 0;
        }
        // The scan stops at the first other item that is as deep.
        let as_deep = |&other: &usize| other != index && depth_of(&items[other]) >= removed;
        (0..items.len()).find(as_deep).unwrap_or_else(|| {
            (0..=path.len()).map(|length| self.inner(&path[..length]).items().len()).sum()
        })
    }
}

impl Value {
    /// Calls `visit` on the value or, for a list, on all that is in it at any depth except lists.
    pub(crate) fn each_item(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::List(list) => {
                for item in list.items() {
                    item.each_item(visit);
                }
            }
            item => visit(item),
        }
    }
}

impl Items {
    fn new(values: Vec<Value>) -> Self {
        let add = |sum: Totals, item| sum.exchange(Totals::default(), Totals::of(item));
        let totals = values.iter().fold(Totals::default(), add);
        Self { totals, depth: Self::depth(&values), values, claimed_in: 0 }
    }

    fn depth(values: &[Value]) -> u8 {
        values.iter().map(depth_of).max().unwrap_or(0) + 1
    }
}

impl Default for List {
    fn default() -> Self {
        Self(Arc::new(Items::new(Vec::new())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    fn list(values: Vec<Value>) -> Value {
        Value::List(List::new(values).unwrap())
    }

    fn rebuilt(value: &Value) -> Value {
        match value {
            Value::List(inner) => list(inner.items().iter().map(rebuilt).collect()),
            other => other.clone(),
        }
    }

    #[test]
    fn kept_totals_match_counted_ones_after_any_changes() {
        let mut random = Random::from_seed(1);
        let mut root = List::default();
        for _ in 0..2_000 {
            let mut path = Vec::new();
            let mut length = root.items().len();
            while length > 0 && random.below(2) == 0 {
                let index = random.below(length as u64) as usize;
                let Value::List(inner) = &root.inner(&path).items()[index] else { break };
                length = inner.items().len();
                path.push(index);
            }
            let index = random.below(length as u64 + 1) as usize;
            let removes = index < length && random.below(2) == 0;
            let added = match random.below(4) {
                0 if removes => None,
                1 => Some(list(vec![list(vec![Value::text("abc").unwrap()])])),
                2 => Some(list(Vec::new())),
                _ => Some(Value::Number(1.0)),
            };
            root.splice(&path, index, removes, added, 1).unwrap();
            let Value::List(counted) = rebuilt(&Value::List(root.clone())) else { panic!() };
            let facts = |list: &List| (list.0.depth, list.0.totals.items, list.bytes());
            assert_eq!(facts(&root), facts(&counted));
        }
    }

    #[test]
    fn the_cost_of_a_change_does_not_depend_on_sharing_from_before() {
        let mut alone = List::new(vec![Value::Number(0.0); 100]).unwrap();
        let mut shared = List::new(vec![Value::Number(0.0); 100]).unwrap();
        let _kept = shared.clone();
        for list in [&mut alone, &mut shared] {
            assert_eq!(list.copy_cost(&[], 7), 100);
            list.splice(&[], 0, true, None, 7).unwrap();
            assert_eq!(list.copy_cost(&[], 7), 0);
            let _alias = list.clone();
            assert_eq!(list.copy_cost(&[], 7), 99);
        }
    }
}
