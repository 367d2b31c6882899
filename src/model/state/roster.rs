//! An ordered list of players, from which any one is removed without moving the others.

use std::ops::Deref;
use std::sync::OnceLock;

use slotmap::Key;

use crate::model::ids::PlayerId;

/// Players in an order. Each knows its *slot*. Leaving makes that a gap, and the gaps are closed
/// once they outnumber the players, so joining and leaving take amortised logarithmic time.
///
/// It dereferences to a slice, but the first time after a removal that copies all the players. The
/// methods here never do, so they suit what happens on every tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    /// A gap is the null key.
    slots: Vec<PlayerId>,
    gaps: Option<Box<Gaps>>,
}

#[derive(Clone, Debug)]
struct Gaps {
    /// A Fenwick tree that counts the gaps among the first slots. The later slots have none. Its
    /// length is a power of two, so its last node counts them all.
    tree: Vec<u32>,
    /// The slots without the gaps.
    players: OnceLock<Vec<PlayerId>>,
}

impl Roster {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.slots.len() - self.gaps.as_ref().map_or(0, |gaps| gaps.count())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn first(&self) -> Option<&PlayerId> {
        self.nth(0)
    }

    /// The player at an index from 0.
    pub(crate) fn nth(&self, index: usize) -> Option<&PlayerId> {
        match &self.gaps {
            Some(gaps) if index < self.len() => self.slots.get(gaps.slot_of(index)),
            Some(_) => None,
            None => self.slots.get(index),
        }
    }

    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = PlayerId> {
        self.slots.iter().copied().filter(|id| !id.is_null())
    }

    /// The index of the player in a slot.
    pub(super) fn index_of(&self, slot: u32) -> usize {
        slot as usize - self.gaps.as_ref().map_or(0, |gaps| gaps.before(slot as usize))
    }

    /// Returns the player's slot.
    pub(super) fn push(&mut self, id: PlayerId) -> u32 {
        if let Some(players) = self.gaps.as_mut().and_then(|gaps| gaps.players.get_mut()) {
            players.push(id);
        }
        self.slots.push(id);
        self.slots.len() as u32 - 1
    }

    /// Removes the player in a slot. If the gaps are then closed, `moved` is told each new slot.
    pub(super) fn remove(&mut self, slot: u32, moved: impl FnMut(PlayerId, u32)) {
        self.slots[slot as usize] = PlayerId::null();
        let none = || Box::new(Gaps { tree: vec![0], players: OnceLock::new() });
        self.gaps.get_or_insert_with(none).add(slot as usize);
        if self.slots.len() > 2 * self.len() {
            *self = Self::new(self.ids().collect(), moved);
        }
    }

    /// `placed` is told each player's slot.
    pub(super) fn new(players: Vec<PlayerId>, mut placed: impl FnMut(PlayerId, u32)) -> Self {
        for (&id, slot) in players.iter().zip(0..) {
            placed(id, slot);
        }
        Self { slots: players, gaps: None }
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        let gaps = |gaps: &Gaps| size_of_val(&*gaps.tree) + size_of_val(&*self.slots);
        size_of_val(&*self.slots) + self.gaps.as_deref().map_or(0, gaps)
    }
}

impl Gaps {
    #[inline]
    fn count(&self) -> usize {
        self.tree[self.tree.len() - 1] as usize
    }

    fn add(&mut self, slot: usize) {
        self.players.take();
        while self.tree.len() <= slot {
            let count = self.count() as u32;
            self.tree.resize(2 * self.tree.len() - 1, 0);
            self.tree.push(count);
        }
        let mut node = slot;
        while let Some(count) = self.tree.get_mut(node) {
            *count += 1;
            node |= node + 1;
        }
    }

    /// How many gaps come before a slot.
    fn before(&self, slot: usize) -> usize {
        let (mut end, mut count) = (slot.min(self.tree.len()), 0);
        while end > 0 {
            count += self.tree[end - 1] as usize;
            end &= end - 1;
        }
        count
    }

    /// The slot of the player that has `index` players before it.
    fn slot_of(&self, index: usize) -> usize {
        if index >= self.tree.len() - self.count() {
            return index + self.count();
        }
        let (mut slot, mut rest) = (0, index);
        for span in (0..self.tree.len().ilog2()).rev().map(|level| 1 << level) {
            let players = span - self.tree[slot + span - 1] as usize;
            if players <= rest {
                (slot, rest) = (slot + span, rest - players);
            }
        }
        slot
    }
}

impl Deref for Roster {
    type Target = [PlayerId];

    #[inline]
    fn deref(&self) -> &[PlayerId] {
        match &self.gaps {
            Some(gaps) => gaps.players.get_or_init(|| self.ids().collect()),
            None => &self.slots,
        }
    }
}

impl<'a> IntoIterator for &'a Roster {
    type Item = &'a PlayerId;
    type IntoIter = std::slice::Iter<'a, PlayerId>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use slotmap::SlotMap;

    use super::*;
    use crate::base::Random;

    /// A roster, the slot of each of its players, and how often a player was given a new one.
    #[derive(Default)]
    struct Tracked {
        roster: Roster,
        slots: SlotMap<PlayerId, u32>,
        moves: usize,
    }

    impl Tracked {
        fn push(&mut self) -> PlayerId {
            self.slots.insert_with_key(|id| self.roster.push(id))
        }

        fn remove(&mut self, id: PlayerId) {
            self.roster.remove(self.slots.remove(id).unwrap(), |id, slot| {
                self.slots[id] = slot;
                self.moves += 1;
            });
        }
    }

    #[test]
    fn it_agrees_with_a_plain_list() {
        let (mut random, mut tracked, mut plain) =
            (Random::from_seed(1), Tracked::default(), vec![]);
        for round in 0..2_000 {
            // It grows and shrinks by turns.
            if plain.is_empty() || random.below(4) < [3, 1][round / 150 % 2] {
                plain.push(tracked.push());
            } else {
                tracked.remove(plain.remove(random.below(plain.len() as u64) as usize));
            }
            let Tracked { roster, slots, .. } = &tracked;
            assert_eq!((roster.len(), roster.nth(plain.len())), (plain.len(), None));
            assert!(roster.ids().eq(plain.iter().copied()) && **roster == plain);
            for (index, id) in plain.iter().enumerate() {
                assert_eq!((roster.nth(index), roster.index_of(slots[*id])), (Some(id), index));
            }
        }
    }

    #[test]
    fn a_removal_moves_at_most_one_player_on_average() {
        const REMOVALS: usize = 5_000;
        let mut tracked = Tracked::default();
        for _ in 0..1_000 {
            tracked.push();
        }
        for _ in 0..REMOVALS {
            tracked.push();
            tracked.remove(*tracked.roster.nth(500).unwrap());
            assert!(tracked.roster.slots.len() <= 2_000);
        }
        assert!((1..=REMOVALS).contains(&tracked.moves), "{}", tracked.moves);
    }
}
