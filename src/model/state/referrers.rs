//! Finds the variables that refer to a player, so that purging it need not look at all of them.

use std::collections::BTreeSet;

use slotmap::{SecondaryMap, SlotMap};
use smallvec::{SmallVec, smallvec};

use super::Player;
use crate::model::ids::{PlayerId, ScriptRef, VariableId};
use crate::model::values::Value;

/// One player's variable.
pub(super) type Referrer = (PlayerId, VariableId);

/// A cache, which is made at the first purge.
///
/// A variable that has not been written for some purges is indexed by the players that it refers
/// to. Each purge looks at all the others, which is cheaper than indexing them after every write.
#[derive(Debug, Default)]
pub(super) struct Referrers(Option<Box<ReferenceIndex>>);

#[derive(Debug, Default)]
struct ReferenceIndex {
    /// Each player that an indexed variable refers to, with that variable. `None` is never stored:
    /// it only begins a range.
    references: BTreeSet<(PlayerId, Option<Referrer>)>,
    unindexed: Vec<Referrer>,
    /// One for each of a player's variables. Without an entry, all are `Indexed`.
    states: SecondaryMap<PlayerId, SmallVec<[State; 16]>>,
    purges: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Indexed,
    /// Not indexed, and not written since variables were last indexed.
    Quiet,
    Written,
}

impl Referrers {
    /// Call this before a variable changes.
    #[inline]
    pub(super) fn note_write(&mut self, referrer: Referrer, variables: &[Value]) {
        if let Some(index) = &mut self.0
            && let Value::Player(_) | Value::Script(_) | Value::List(_) =
                variables[referrer.1.index()]
        {
            index.note_write(referrer, variables);
        }
    }

    pub(super) fn add_player(&mut self, id: PlayerId, variables: &[Value]) {
        if let Some(index) = &mut self.0 {
            index.add_player(id, variables);
        }
    }

    pub(super) fn remove_player(&mut self, id: PlayerId, variables: &[Value]) {
        let Some(index) = &mut self.0 else { return };
        let states = index.states.remove(id);
        for (at, value) in variables.iter().enumerate() {
            if states.as_ref().is_none_or(|states| states[at] == State::Indexed) {
                index.unindex((id, VariableId::at(at)), value);
            }
        }
    }

    /// Every variable that refers to one of `gone`, and some others, once each and in no order.
    /// `gone` have been removed, and the caller must clear the references to them.
    pub(super) fn take(
        &mut self,
        gone: &[PlayerId],
        players: &SlotMap<PlayerId, Player>,
    ) -> Vec<Referrer> {
        let index = self.0.get_or_insert_with(|| Box::new(ReferenceIndex::of(players)));
        index.unindexed.retain(|&(id, _)| players.contains_key(id));
        index.purges += 1;
        if index.purges.is_multiple_of(ReferenceIndex::PURGES_BETWEEN_INDEXING) {
            index.index_quiet_variables(players);
        }
        let mut found = Vec::new();
        for &id in gone {
            let from_id = index.references.range((id, None)..);
            let own: Vec<_> = from_id.take_while(|(held, _)| *held == id).copied().collect();
            for reference in own {
                index.references.remove(&reference);
                found.extend(reference.1);
            }
        }
        found.sort_unstable();
        found.dedup();
        found.extend(&index.unindexed);
        found
    }
}

/// A clone starts empty, so that a snapshot stays cheap.
impl Clone for Referrers {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl ReferenceIndex {
    const PURGES_BETWEEN_INDEXING: u64 = 8;
    /// Copies that share a long list would otherwise take much memory here.
    const MOST_REFERENCES: usize = 1 << 20;

    fn of(players: &SlotMap<PlayerId, Player>) -> Self {
        let mut index = Self::default();
        for (id, player) in players {
            index.add_player(id, &player.variables);
        }
        index
    }

    fn add_player(&mut self, id: PlayerId, variables: &[Value]) {
        for (at, value) in variables.iter().enumerate() {
            if value.mentions(&|_| true) {
                self.set_state((id, VariableId::at(at)), variables.len(), State::Quiet);
            }
        }
    }

    fn note_write(&mut self, referrer: Referrer, variables: &[Value]) {
        if self.set_state(referrer, variables.len(), State::Written) == State::Indexed {
            self.unindex(referrer, &variables[referrer.1.index()]);
        }
    }

    /// Lists one of a player's `count` variables as not indexed. Returns its earlier state.
    #[inline]
    fn set_state(
        &mut self,
        referrer @ (id, variable): Referrer,
        count: usize,
        new: State,
    ) -> State {
        if !self.states.contains_key(id) {
            self.states.insert(id, smallvec![State::Indexed; count]);
        }
        let old = std::mem::replace(&mut self.states[id][variable.index()], new);
        if old == State::Indexed {
            self.unindexed.push(referrer);
        }
        old
    }

    fn unindex(&mut self, referrer: Referrer, value: &Value) {
        each_reference(value, |id| _ = self.references.remove(&(id, Some(referrer))));
    }

    fn index_quiet_variables(&mut self, players: &SlotMap<PlayerId, Player>) {
        let Self { references, unindexed, states, .. } = self;
        unindexed.retain(|&referrer @ (id, variable)| {
            let state = &mut states[id][variable.index()];
            if *state == State::Written || references.len() >= Self::MOST_REFERENCES {
                *state = State::Quiet;
                return true;
            }
            *state = State::Indexed;
            let value = &players[id].variables[variable.index()];
            each_reference(value, |id| _ = references.insert((id, Some(referrer))));
            false
        });
    }
}

fn each_reference(value: &Value, mut visit: impl FnMut(PlayerId)) {
    if value.mentions(&|_| true) {
        value.each_item(&mut |item| {
            if let Value::Player(Some(player)) | Value::Script(Some(ScriptRef { player, .. })) =
                item
            {
                visit(*player);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::model::{Kind, Type, Variable, World};
    use crate::tests::sample;

    const FRIEND: VariableId = VariableId::at(0);
    const KNOWN: VariableId = VariableId::at(1);

    /// Siblings with a player variable and a list. Each one's friend is the one before it.
    fn chain(length: usize) -> World {
        let mut world = sample::empty();
        let first = sample::add(&mut world, "Bug", Kind::Rectangle, "World", &[]);
        let family = world[first].family;
        let variables = [("friend", Type::Player), ("known", Type::List)]
            .map(|(name, holds)| Variable { name: name.into(), holds, is_deleted: false });
        world.edit_definitions(|it| it.family_mut(family).variables.extend(variables));
        (1..length).fold(first, |last, _| {
            let next = copy(&mut world, last);
            world.set_variable(next, FRIEND, Value::Player(Some(last))).unwrap();
            next
        });
        world
    }

    fn copy(world: &mut World, id: PlayerId) -> PlayerId {
        let name = world.take_copy_name(&"Bug".into());
        world.add_player(world[id].sibling(name), world.root())
    }

    fn purge(world: &mut World, id: PlayerId) {
        world.erase(id);
        world.purge(&[id]);
    }

    #[test]
    fn no_reference_outlives_its_player_and_the_index_is_exact() {
        let (mut random, mut world, mut most) = (Random::from_seed(1), chain(40), 0);
        for _ in 0..2_000 {
            let [a, b, c] = [(); 3].map(|()| {
                let others = &world.all_players()[1..];
                others[random.below(others.len() as u64) as usize]
            });
            match random.below(4) {
                0 => world.set_variable(a, FRIEND, Value::Player(Some(b))).unwrap(),
                1 => {
                    let list = Value::list([Value::players([b, c, b]).unwrap()]).unwrap();
                    world.set_variable(a, KNOWN, list).unwrap();
                }
                _ => {
                    copy(&mut world, a);
                    purge(&mut world, b);
                }
            }
            let Some(index) = &world.referrers.0 else { continue };
            let mut expected = BTreeSet::new();
            for (&id, variable) in
                world.order.iter().skip(1).flat_map(|id| [(id, FRIEND), (id, KNOWN)])
            {
                each_reference(&world[id].variables[variable.index()], |other| {
                    assert!(world.contains_player(other));
                    if !index.unindexed.contains(&(id, variable)) {
                        expected.insert((other, Some((id, variable))));
                    }
                });
            }
            assert_eq!(index.references, expected);
            most = most.max(expected.len());
        }
        assert!(most > 20, "{most}");
    }

    #[test]
    fn a_purge_does_not_look_at_the_variables_of_idle_players() {
        let mut world = chain(1_000);
        let [busy, original] = [1, 2].map(|index| world.all_players()[index]);
        for _ in 0..ReferenceIndex::PURGES_BETWEEN_INDEXING {
            let copy = copy(&mut world, original);
            world.set_variable(busy, FRIEND, Value::Player(Some(copy))).unwrap();
            purge(&mut world, copy);
        }
        let [gone, next] = [500, 501].map(|index| world.all_players()[index]);
        assert_eq!(world.referrers.take(&[gone], &world.players), [(next, FRIEND), (busy, FRIEND)]);
    }
}
