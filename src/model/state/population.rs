//! Adding, erasing and purging players.

use std::mem::replace;

use super::player::Links;
use super::{Player, Roster, World};
use crate::base::{Name, limits, message};
use crate::model::ids::PlayerId;
use crate::model::values::{Fault, Outcome, Value};

impl World {
    /// Fails if `count` more players would be too many.
    pub(crate) fn check_room_for(&self, count: usize) -> Outcome {
        if self.order.len() + count > limits::PLAYERS {
            return Err(Fault::runaway(message!(
                "fault-too-many-players",
                limit = limits::PLAYERS
            )));
        }
        Ok(())
    }

    /// Adds a player, last in player order and in front of what `holder` holds. None of its scripts
    /// is queued yet. The caller has checked that its name is free and that it is within the
    /// limits.
    pub(crate) fn add_player(&mut self, player: Player, holder: PlayerId) -> PlayerId {
        let id = self.register(player);
        self.put_last(holder, id);
        self[id].links.is_erased = self[holder].is_erased();
        id
    }

    pub(super) fn register(&mut self, mut player: Player) -> PlayerId {
        player.links = Links::default();
        player.fit(&self.definitions()[player.family]);
        self.data_bytes += player.bytes(&self.definitions()[player.family]);
        let (name, family) = (player.name.clone(), player.family);
        let id = self.players.insert(player);
        self.by_name.insert(name, id);
        let player = &mut self.players[id];
        player.links.order_slot = self.order.push(id);
        player.links.family_slot = self.members[family.index()].push(id);
        self.referrers.add_player(id, &player.variables);
        if player.kind.is_connector() {
            self.connectors.insert(id);
        }
        if player.scripts.iter().any(|state| state.status.waits_for_mouse()) {
            self.mouse_listeners.insert(id);
        }
        id
    }

    /// Moves players to the given indexes in player order. The indexes ascend, and none is the
    /// World's.
    pub(crate) fn reorder_players(&mut self, places: &[(PlayerId, usize)]) {
        let moved: slotmap::SecondaryMap<PlayerId, ()> =
            places.iter().map(|&(id, _)| (id, ())).collect();
        let mut others = self.order.ids().filter(|&id| !moved.contains_key(id));
        let mut order = Vec::new();
        for &(id, place) in places {
            let gap = place.max(1).saturating_sub(order.len());
            order.extend(others.by_ref().take(gap).chain([id]));
        }
        order.extend(others);
        self.members.fill(Roster::default());
        self.order = Roster::new(order, |id, slot| {
            let Player { links, family, .. } = &mut self.players[id];
            (links.order_slot, links.family_slot) = (slot, self.members[family.index()].push(id));
        });
    }

    /// The caller has checked that `name` is free.
    pub(crate) fn rename(&mut self, id: PlayerId, name: Name) {
        let old = replace(&mut self[id].name, name.clone());
        self.by_name.remove(&old);
        self.by_name.insert(name, id);
        for (connector, end) in self.ends_named(|name| *name == old) {
            self.attach(connector, end, Some(id));
        }
    }

    /// The name for the next copy of a player. Its number is never given out again.
    pub(crate) fn take_copy_name(&mut self, original: &Name) -> Name {
        let stem = original.stem();
        let mut number = self.copy_numbers.get(stem).copied().unwrap_or(2);
        loop {
            let name = Name::new(&format!("{stem}{number}"));
            number = number.wrapping_add(1);
            if self.player_named(&name).is_none() {
                self.copy_numbers.insert(stem.to_owned(), number);
                return name;
            }
        }
    }

    /// Takes a player other than the World off the stage, with its contents.
    pub(crate) fn erase(&mut self, id: PlayerId) {
        if !self[id].is_erased() {
            self.take_out(id);
            self.set_erased(id, true);
            self.trash.push(id);
        }
    }

    pub(super) fn set_erased(&mut self, id: PlayerId, is_erased: bool) {
        if self[id].is_erased() == is_erased {
            return;
        }
        for id in self.with_contents(id) {
            self[id].links.is_erased = is_erased;
            if is_erased {
                self.leave_queues(id);
            }
        }
    }

    pub(crate) fn has_trash(&self) -> bool {
        !self.trash.is_empty()
    }

    /// Purges each erased player unless it `is_named`, or is inside one that is.
    pub(crate) fn empty_trash(&mut self, is_named: impl Fn(&Self, &Name) -> bool) {
        let mut pending = std::mem::take(&mut self.trash);
        pending.retain(|&id| self[id].is_erased() && self[id].container().is_none());
        // Sorted only to remove duplicates: the order has no effect.
        pending.sort_unstable();
        pending.dedup();
        let mut gone = Vec::new();
        while let Some(id) = pending.pop() {
            if is_named(self, &self[id].name) {
                self.take_out(id);
                self.trash.push(id);
            } else {
                pending.extend(self.contents(id));
                gone.push(id);
            }
        }
        self.purge(&gone);
    }

    /// Removes erased players for good, and replaces references to them with nobody. `gone` must
    /// include all their contents.
    pub(crate) fn purge(&mut self, gone: &[PlayerId]) {
        for &id in gone {
            self.take_out(id);
        }
        self.compact_queues();
        if gone.is_empty() {
            return;
        }
        for &id in gone {
            self.unregister(id);
        }
        let players = &mut self.players;
        self.trash.retain(|&id| players.contains_key(id));
        self.devices.hovered.take_if(|id| !players.contains_key(*id));
        self.devices.working.take_if(|id| !players.contains_key(*id));
        self.devices.drag.take_if(|drag| !players.contains_key(drag.player));

        for (id, variable) in self.referrers.take(gone, players) {
            let mut value = replace(&mut players[id].variables[variable.index()], Value::NOBODY);
            value.forget(&|other| !players.contains_key(other));
            players[id].variables[variable.index()] = value;
        }
        self.forget_purged_in_rests();
        for (connector, end) in self.ends_named(|name| self.player_named(name).is_none()) {
            self.attach(connector, end, None);
        }
    }

    fn unregister(&mut self, id: PlayerId) {
        let players = &mut self.players;
        let Some(player) = players.remove(id) else { return };
        let Links { order_slot, family_slot, .. } = player.links;
        self.order.remove(order_slot, |id, slot| players[id].links.order_slot = slot);
        let members = &mut self.members[player.family.index()];
        members.remove(family_slot, |id, slot| players[id].links.family_slot = slot);
        self.by_name.remove(&player.name);
        self.mouse_listeners.remove(&id);
        if player.kind.is_connector() {
            self.connectors.remove(&id);
        }
        self.referrers.remove_player(id, &player.variables);
        let bytes = player.bytes(&self.definitions[player.family]);
        self.data_bytes = self.data_bytes.saturating_sub(bytes);
    }
}
