//! The list value: copy-on-write, with cached totals.

mod splice;
#[cfg(test)]
mod tests;

// Unlike the standard one, it can tell that it is unique without an atomic write.
use triomphe::Arc;

use super::chain::{Link, Spare};
use super::deque::Deque;
use super::{Fault, Outcome, Period, Value};
use crate::base::{limits, message};
use crate::model::ids::PlayerId;
pub(crate) use splice::Splice;

/// A list value, within the limits on its size and depth.
///
/// Clones share their items until one is changed. Its totals are kept as it changes, so that
/// checking a limit never walks the list.
#[derive(Clone, Debug)]
pub(crate) struct List(Arc<Items>);

#[derive(Debug)]
struct Items {
    values: Deque,
    totals: Totals,
    depth: u8,
    /// The period in which it was last paid for as a copy.
    claimed_in: Period,
    link: Link<Deque>,
    /// The indexes of the items that hold references, once [`List::forget`] has looked for them.
    referring: Option<Vec<u32>>,
}

/// Sums over a list's items and all the items inside those.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    items: usize,
    bytes: u64,
    references: usize,
}

impl Totals {
    #[inline]
    fn of(item: &Value) -> Self {
        let inner = if let Value::List(list) = item { list.0.totals } else { Self::default() };
        let is_reference = matches!(item, Value::Player(Some(_)) | Value::Script(Some(_)));
        Self {
            items: inner.items + 1,
            bytes: item.bytes(),
            references: inner.references + usize::from(is_reference),
        }
    }

    fn with(self, items: &[Value]) -> Self {
        items.iter().fold(self, |sum, item| sum.exchange(Self::default(), Self::of(item)))
    }

    #[inline]
    fn exchange(self, old: Self, new: Self) -> Self {
        Self {
            items: self.items + new.items - old.items,
            bytes: self.bytes + new.bytes - old.bytes,
            references: self.references + new.references - old.references,
        }
    }

    #[inline]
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

#[inline]
fn depth_of(value: &Value) -> u8 {
    if let Value::List(list) = value { list.0.depth } else { 0 }
}

fn depth_around(values: &[Value]) -> u8 {
    values.iter().map(depth_of).max().unwrap_or(0) + 1
}

impl List {
    pub(crate) fn new(values: Vec<Value>) -> Outcome<Self> {
        let (totals, depth) = (Totals::default().with(&values), depth_around(&values));
        totals.check(depth.into())?;
        Ok(Self(Arc::new(Items::new(values.into(), totals, depth))))
    }

    #[cold]
    pub(crate) fn too_long() -> Fault {
        message!("fault-list-too-long", limit = limits::LIST_ITEMS).into()
    }

    #[inline(always)]
    pub(crate) fn items(&self) -> &[Value] {
        &self.0.values
    }

    #[inline]
    pub(crate) fn bytes(&self) -> u64 {
        self.0.totals.bytes
    }

    /// How many items [`Self::followed_by`] must be paid for copying, apart from the new ones.
    pub(crate) fn copy_cost(&self, period: Period) -> usize {
        self.0.link.copy_cost(self.items().len(), period)
    }

    /// A new list, of these items and then `more`.
    pub(crate) fn followed_by(&self, more: &[Value], period: Period) -> Outcome<Self> {
        if more.is_empty() {
            return Ok(self.clone());
        }
        let (totals, depth) = (self.0.totals.with(more), self.0.depth.max(depth_around(more)));
        totals.check(depth.into())?;
        let (own, length) = (self.items(), self.items().len() + more.len());
        let (link, spare) = self.0.link.next(own.len(), length);
        let mut values = spare.unwrap_or_else(|| Vec::with_capacity(length).into());
        values.extend_from_slice(&own[values.len()..]);
        values.extend_from_slice(more);
        let mut items = Items::new(values, totals, depth);
        (items.link, items.claimed_in) = (link, period);
        Ok(Self(Arc::new(items)))
    }

    /// Whether a player or a script is anywhere in it.
    pub(crate) fn holds_references(&self) -> bool {
        self.0.totals.references > 0
    }

    /// See [`Value::mentions`].
    pub(super) fn mentions(&self, is_wanted: &impl Fn(PlayerId) -> bool) -> bool {
        match &self.0.referring {
            _ if !self.holds_references() => false,
            Some(indexes) => {
                indexes.iter().any(|&at| self.items()[at as usize].mentions(is_wanted))
            }
            None => self.items().iter().any(|item| item.mentions(is_wanted)),
        }
    }

    /// See [`Value::forget`].
    pub(super) fn forget(&mut self, is_gone: &impl Fn(PlayerId) -> bool) {
        let items = Arc::make_mut(&mut self.0);
        items.link.leave(items.values.len());
        let indexes =
            items.referring.get_or_insert_with(|| (0..items.values.len() as u32).collect());
        indexes.retain(|&at| {
            let item = &mut items.values[at as usize];
            let old = Totals::of(item);
            item.forget(is_gone);
            items.totals = items.totals.exchange(old, Totals::of(item));
            Totals::of(item).references > 0
        });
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
    fn new(values: Deque, totals: Totals, depth: u8) -> Self {
        let claimed_in = Period::default();
        Self { values, totals, depth, claimed_in, link: Link::NONE, referring: None }
    }
}

/// The copy that a change to a shared list makes.
impl Clone for Items {
    fn clone(&self) -> Self {
        Self::new(self.values.to_vec().into(), self.totals, self.depth)
    }
}

impl Drop for Items {
    fn drop(&mut self) {
        if !self.link.is_none() {
            let (length, made_in) = (self.values.len(), self.claimed_in);
            self.link.retire(Spare { buffer: std::mem::take(&mut self.values), length, made_in });
        }
    }
}

impl Default for List {
    fn default() -> Self {
        Self(Arc::new(Items::new(Deque::default(), Totals::default(), 1)))
    }
}
