//! Players outside any world: about to be added, or deleted and waiting for undo.

use std::sync::Arc;

use slotmap::SecondaryMap;

use crate::base::{Message, Name, message};
use crate::model::{Datum, Player, PlayerId, ScriptId, ScriptRef, Status, VariableId, World};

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
    /// Places in the ticker queue, rising, and how long each script was resting.
    tickers: Vec<(Name, ScriptId, usize, u32)>,
    /// With the number of ticks from now.
    waiting: Vec<(Name, ScriptId, u64)>,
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
            tickers: (world.tickers().zip(0..).filter(|(it, _)| leaves(it.player)))
                .map(|(it, at)| (name_of(it.player), it.script, at, world.state(it).rest))
                .collect(),
            waiting: (world.waiting_runs().filter(|(_, it)| leaves(it.player)))
                .map(|(tick, it)| (name_of(it.player), it.script, tick - world.tick))
                .collect(),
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
        for (name, variable, datum) in own.chain(self.mentions.iter().map(|(a, b, c)| (a, *b, c))) {
            // A value that names something which this world lacks stays blank.
            if let (Some(id), Ok(value)) = (world.player_named(name), world.import(datum))
                && variable.index() < world[id].variables.len()
            {
                world.set_variable(id, variable, value).ok();
            }
        }
        self.join_queues(world, ids);
        if self.was_erased {
            world.erase(first);
        }
        world.tidy();
        Ok(world[first].name.clone())
    }

    fn join_queues(&self, world: &mut World, ids: Vec<PlayerId>) {
        let script = |world: &World, name: &Name, script| {
            Some(ScriptRef { player: world.player_named(name)?, script })
        };
        for ticking in world.scripts_among(ids, Status::Ticking) {
            world.set_status(ticking, Status::Ticking);
        }
        for (name, id, place, rest) in &self.tickers {
            if let Some(script) = script(world, name, *id) {
                world.move_ticker(script, *place);
                world.state_mut(script).rest = *rest;
            }
        }
        for (name, id, after) in &self.waiting {
            if let Some(script) = script(world, name, *id) {
                world.queues.fire_once_at(world.tick + after, script);
            }
        }
        queue_openings(world);
    }
}

pub(super) fn check_free(world: &World, name: &Name) -> Result<(), Message> {
    world.player_named(name).map_or(Ok(()), |_| Err(message!("name-taken", name = name)))
}

/// Before the first tick, the fire-once queue starts with the `opening` scripts, as it would if
/// the project were opened now.
pub(super) fn queue_openings(world: &mut World) {
    if world.tick == 0 {
        let mut others = world.queues.take_fire_once(1);
        others.retain(|&script| world.state(script).status != Status::Opening);
        for script in world.scripts_with(Status::Opening).into_iter().chain(others) {
            world.queues.fire_once_at(1, script);
        }
    }
}
