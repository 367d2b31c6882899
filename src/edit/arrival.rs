//! Players outside any world: about to be added, or deleted and waiting for undo.

use std::sync::Arc;

use slotmap::SecondaryMap;

use super::retirement::fill_variables;
use super::schedule::{Places, queue_openings};
use crate::base::{Message, Name, message};
use crate::model::{Datum, Player, PlayerId, Status, VariableId, World};

/// A player with everything inside it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arrival {
    /// Each container comes before its contents.
    pub(super) records: Vec<Record>,
    /// The rest is what a deleted player had in its world. The first one's place in its container.
    stacking: Option<usize>,
    was_erased: bool,
    /// Places in player order, rising.
    order: Vec<(Name, usize)>,
    places: Places,
    /// Other players' variables that held one of these.
    mentions: Vec<(Name, VariableId, Datum)>,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    /// Its variables are blank.
    pub player: Player,
    pub variables: Vec<Datum>,
    /// `None` for the World.
    pub container: Option<Name>,
}

impl Record {
    pub(super) fn of(world: &World, id: PlayerId) -> Self {
        let original = &world[id];
        let mut player = original.sibling(original.name.clone());
        player.variables.iter_mut().for_each(|value| *value = value.type_of().blank());
        let container = original.container().filter(|&it| it != world.root());
        Self {
            player,
            variables: original.variables.iter().map(|value| world.export(value)).collect(),
            container: container.map(|it| world[it].name.clone()),
        }
    }
}

impl Arrival {
    pub(super) fn new(records: Vec<Record>) -> Self {
        Self { records, ..Self::default() }
    }

    /// Removes a player and its contents from a world, with all that it takes to put them back.
    pub(super) fn take_from(world: &mut World, name: &Name) -> Result<Self, Message> {
        let id = world.require_player(name)?;
        if id == world.root() {
            return Err(message!("fault-erase-world"));
        }
        let leaving = world.with_contents(id);
        let set: SecondaryMap<PlayerId, ()> = leaving.iter().map(|&id| (id, ())).collect();
        let leaves = |id| set.contains_key(id);
        let name_of = |id: PlayerId| world[id].name.clone();
        let record = |&id: &PlayerId| {
            let mut record = Record::of(world, id);
            record.player.look = Arc::clone(&world[id].look);
            record
        };
        let everyone = || world.all_players().iter().copied();
        let mentions = everyone().filter(|&id| !leaves(id)).flat_map(|id| {
            let holding =
                world[id].variables.iter().enumerate().filter(|(_, it)| it.mentions(&leaves));
            holding.map(move |(index, it)| (id, VariableId::at(index), it))
        });
        let arrival = Self {
            records: leaving.iter().map(record).collect(),
            stacking: world.element_index(id),
            was_erased: world[id].is_erased(),
            order: everyone()
                .zip(0..)
                .filter(|(id, _)| leaves(*id))
                .map(|(id, at)| (name_of(id), at))
                .collect(),
            places: Places::of(world, |it| leaves(it.player)),
            mentions: mentions
                .map(|(id, variable, it)| (name_of(id), variable, world.export(it)))
                .collect(),
        };
        world.erase(id);
        world.forget(&leaving);
        Ok(arrival)
    }

    /// Adds the players to a world, and gives the name of the first.
    pub(super) fn enter(&self, world: &mut World) -> Result<Name, Message> {
        world.check_room_for(self.records.len())?;
        self.records.iter().try_for_each(|record| check_free(world, &record.player.name))?;
        let mut ids = Vec::new();
        for Record { player, container, .. } in &self.records {
            let holder = container.as_ref().and_then(|name| world.player_named(name));
            ids.push(world.add_player(player.clone(), holder.unwrap_or(world.root())));
        }
        let first = *ids.first().ok_or_else(|| message!("fault-nobody"))?;
        if let Some(holder) = world[first].container() {
            world.put_into(holder, first, self.stacking);
        }
        let places: Vec<_> = self
            .order
            .iter()
            .filter_map(|(name, at)| Some((world.player_named(name)?, *at)))
            .collect();
        world.reorder_players(&places);

        let own = self.records.iter().flat_map(|Record { player, variables, .. }| {
            variables
                .iter()
                .enumerate()
                .map(|(index, it)| (&player.name, VariableId::at(index), it))
        });
        fill_variables(world, own.chain(self.mentions.iter().map(|(a, b, c)| (a, *b, c))));
        self.places.restore(world);
        for ticking in world.scripts_among(ids, Status::Ticking) {
            world.set_status(ticking, Status::Ticking);
        }
        queue_openings(world);
        if self.was_erased {
            world.erase(first);
        }
        world.tidy();
        Ok(world[first].name.clone())
    }
}

pub(super) fn check_free(world: &World, name: &Name) -> Result<(), Message> {
    world.player_named(name).map_or(Ok(()), |_| Err(message!("name-taken", name = name)))
}
