//! The storage of a list.

use std::ops::{Deref, DerefMut};

use super::Value;

/// Values that are quick to add or remove near either end. Unlike a `VecDeque`, it is one slice.
#[derive(Debug, Default)]
pub(super) struct Deque {
    slots: Vec<Value>,
    /// The slots before this one are unused.
    start: usize,
}

impl Deque {
    /// How many of `count` values lie between a position and the nearer end.
    pub(super) fn shifted_by_change_at(index: usize, count: usize) -> usize {
        index.min(count - index)
    }

    #[inline]
    pub(super) fn push(&mut self, value: Value) {
        self.slots.push(value);
    }

    pub(super) fn extend_from_slice(&mut self, values: &[Value]) {
        self.slots.extend_from_slice(values);
    }

    pub(super) fn insert(&mut self, index: usize, value: Value) {
        if 2 * index >= self.len() {
            return self.slots.insert(self.start + index, value);
        }
        if self.start == 0 {
            self.start = self.len() / 2 + 1;
            self.slots.splice(..0, std::iter::repeat_n(Value::NOBODY, self.start));
        }
        self.start -= 1;
        self[0] = value;
        self[..=index].rotate_left(1);
    }

    pub(super) fn remove(&mut self, index: usize) {
        if 2 * index >= self.len() {
            return drop(self.slots.remove(self.start + index));
        }
        self[..=index].rotate_right(1);
        self[0] = Value::NOBODY;
        self.start += 1;
        if self.start > 2 * self.len() {
            self.slots.drain(..std::mem::take(&mut self.start));
        }
    }
}

impl From<Vec<Value>> for Deque {
    fn from(slots: Vec<Value>) -> Self {
        Self { slots, start: 0 }
    }
}

impl Deref for Deque {
    type Target = [Value];

    #[inline(always)]
    fn deref(&self) -> &[Value] {
        &self.slots[self.start..]
    }
}

impl DerefMut for Deque {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Value] {
        &mut self.slots[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn it_holds_what_a_vector_would() {
        let (mut random, mut deque, mut model) = (Random::from_seed(1), Deque::default(), vec![]);
        for turn in 0..3_000 {
            let index = random.below(model.len() as u64 + 1) as usize;
            // It grows and shrinks by turns.
            if index < model.len() && random.below(4) < 1 + 2 * (turn / 300 % 2) {
                deque.remove(index);
                model.remove(index);
            } else {
                deque.insert(index, Value::Number(turn as f64));
                model.insert(index, turn as f64);
            }
            assert!(deque.iter().map(|value| value.as_number().unwrap()).eq(model.iter().copied()));
        }
    }
}
