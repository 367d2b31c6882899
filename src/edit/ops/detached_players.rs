//! Players outside any world: about to be added, or deleted and waiting for undo.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use slotmap::SecondaryMap;

use super::pointer_snapshot::PointerSnapshot;
use super::queue_places::QueuePlaces;
use super::schedule::{insert_at_indexes, queue_openings, stop_unschedulable};
use super::unschedule::fill_variables;
use crate::base::{Message, Name, message};
use crate::model::{
    ConnectorEnd, Document, Outcome, Player, PlayerId, PortableValue, Status, VariableId, World,
};

/// Some players with their contents. The fields after `at_start` are filled only for deleted
/// players, and put them back exactly.
#[derive(Clone, Debug, Default)]
pub(crate) struct DetachedPlayers {
    /// Each container comes before its contents.
    pub(in crate::edit) records: Vec<DetachedPlayer>,
    /// For copies: the same players, as they are added to the start state.
    at_start: Option<Vec<DetachedPlayer>>,
    /// Each outermost player's index in its container, ascending.
    stacking: Vec<(Name, usize)>,
    erased: Vec<Name>,
    /// Each player's index in player order, ascending.
    order: Vec<(Name, usize)>,
    places: QueuePlaces,
    pointer: PointerSnapshot,
    /// Other players' variables that held one of these.
    references: Vec<(Name, VariableId, PortableValue)>,
    /// The ends of other connectors that were attached to one of these.
    attachments: Vec<(Name, ConnectorEnd, Name)>,
}

#[derive(Clone, Debug)]
pub(in crate::edit) struct DetachedPlayer {
    /// Its variables are blanked, since they may hold ids. `variables` has their values.
    pub player: Player,
    pub variables: Vec<PortableValue>,
    /// `None` if the container is the World.
    pub container: Option<Name>,
}

impl DetachedPlayer {
    pub(in crate::edit) fn of(world: &World, id: PlayerId) -> Self {
        let original = &world[id];
        let mut player = original.sibling(original.name.clone());
        for value in &mut player.variables {
            *value = value.type_of().blank();
        }
        let container = original.container().filter(|&container| container != world.root());
        Self {
            player,
            variables: original.variables.iter().map(|value| world.export(value)).collect(),
            container: container.map(|container| world[container].name.clone()),
        }
    }

    /// The record of a copy for the start state. It has the player's present position, but none of
    /// the run's other effects: a copy of a collected coin is not hidden.
    pub(in crate::edit) fn at_start(
        Document { present, start, .. }: &Document,
        id: PlayerId,
    ) -> Self {
        let (now, player) = (Self::of(present, id), &present[id]);
        let namesake =
            start.player_named(&player.name).filter(|&other| start[other].family == player.family);
        let original = namesake.or_else(|| start.members(player.family).first().copied());
        let Some(original) =
            original.filter(|&other| start[other].item_count() == player.item_count())
        else {
            return now;
        };
        let mut record = Self { container: now.container, ..Self::of(start, original) };
        let copy = &mut record.player;
        (copy.name, copy.position) = (now.player.name, player.position);
        // The parts of a whole must still fit together at their present positions.
        let is_carried =
            player.container().is_some_and(|container| !present[container].kind.is_playfield());
        if is_carried || player.item_count() > 0 {
            (copy.heading, copy.size, copy.scale) = (player.heading, player.size, player.scale);
        }
        record
    }
}

impl DetachedPlayers {
    pub(in crate::edit) fn new(records: Vec<DetachedPlayer>) -> Self {
        Self { records, ..Self::default() }
    }

    pub(in crate::edit) fn of_copies(
        records: Vec<DetachedPlayer>,
        at_start: Vec<DetachedPlayer>,
    ) -> Self {
        Self { at_start: Some(at_start), ..Self::new(records) }
    }

    /// The players to add to the start state, if they differ from those added to the present.
    pub(in crate::edit) fn for_start(&self) -> Option<Self> {
        self.at_start.clone().map(Self::new)
    }

    /// Removes players and their contents from a world, keeping all that is needed to put them
    /// back. Fails if the world has none of them.
    pub(in crate::edit) fn take_from(world: &mut World, names: &[Name]) -> Result<Self, Message> {
        let outermost = outermost(world, names);
        if outermost.is_empty() {
            world.require_player(names.first().ok_or_else(|| message!("fault-nobody"))?)?;
        } else if outermost.contains(&world.root()) {
            return Err(message!("fault-erase-world"));
        }
        let leaving: Vec<_> = outermost.iter().flat_map(|&id| world.with_contents(id)).collect();
        let set: SecondaryMap<PlayerId, ()> = leaving.iter().map(|&id| (id, ())).collect();
        let leaves = |id| set.contains_key(id);
        let places = QueuePlaces::taking_rests(
            world,
            |script| leaves(script.player),
            |rest| rest.mentions(&leaves),
        );
        let name_of = |id: PlayerId| world[id].name.clone();
        let record = |&id: &PlayerId| {
            let mut record = DetachedPlayer::of(world, id);
            record.player.properties = Arc::clone(&world[id].properties);
            record
        };
        let everyone = || world.all_players().iter().copied();
        let references = everyone().filter(|&id| !leaves(id)).flat_map(|id| {
            let holding =
                world[id].variables.iter().enumerate().filter(|(_, value)| value.mentions(&leaves));
            holding.map(move |(index, value)| (id, VariableId::at(index), value))
        });
        let stacked = |&id: &PlayerId| Some((name_of(id), world.element_index(id)?));
        let mut stacking: Vec<_> = outermost.iter().filter_map(stacked).collect();
        stacking.sort_by_key(|&(_, index)| index);
        let ends = world.ends_named(|name| world.player_named(name).is_some_and(leaves));
        let attachments = ends
            .into_iter()
            .filter(|&(id, _)| !leaves(id))
            .filter_map(|(id, end)| Some((name_of(id), end, name_of(world.attached_to(id, end)?))));
        let detached = Self {
            attachments: attachments.collect(),
            records: leaving.iter().map(record).collect(),
            stacking,
            erased: outermost
                .iter()
                .copied()
                .filter(|&id| world[id].is_erased())
                .map(name_of)
                .collect(),
            order: everyone()
                .zip(0..)
                .filter(|(id, _)| leaves(*id))
                .map(|(id, at)| (name_of(id), at))
                .collect(),
            places,
            pointer: PointerSnapshot::of(world, leaves),
            references: references
                .map(|(id, variable, value)| (name_of(id), variable, world.export(value)))
                .collect(),
            at_start: None,
        };
        for &id in &outermost {
            world.erase(id);
        }
        world.purge(&leaving);
        Ok(detached)
    }

    /// Adds the players to a world, and returns the names of the outermost.
    pub(super) fn add_to(&self, world: &mut World) -> Outcome<Vec<Name>> {
        world.check_room_for(self.records.len())?;
        let values = self.records.iter().flat_map(|record| &record.variables);
        world.check_room_for_data(values.map(PortableValue::bytes).sum())?;
        self.records.iter().try_for_each(|record| check_free(world, &record.player.name))?;
        let mut ids = Vec::new();
        for DetachedPlayer { player, container, .. } in &self.records {
            let holder = container.as_ref().and_then(|name| world.player_named(name));
            let id = world.add_player(player.clone(), holder.unwrap_or(world.root()));
            stop_unschedulable(world, id);
            ids.push(id);
        }
        self.restack(world);
        let places: Vec<_> = self
            .order
            .iter()
            .filter_map(|(name, at)| Some((world.player_named(name)?, *at)))
            .collect();
        world.reorder_players(&places);

        let own = self.records.iter().flat_map(|DetachedPlayer { player, variables, .. }| {
            variables
                .iter()
                .enumerate()
                .map(|(index, value)| (&player.name, VariableId::at(index), value))
        });
        fill_variables(world, own.chain(self.references.iter().map(|(a, b, c)| (a, *b, c))));
        for (connector, end, player) in &self.attachments {
            if let Some(id) =
                world.player_named(connector).filter(|&id| world[id].kind.is_connector())
            {
                world.attach(id, *end, world.player_named(player));
            }
        }
        self.places.restore(world);
        for ticking in world.scripts_among(ids, Status::Ticking) {
            world.set_status(ticking, Status::Ticking);
        }
        queue_openings(world);
        for name in &self.erased {
            if let Some(id) = world.player_named(name) {
                world.erase(id);
            }
        }
        self.pointer.restore(world);
        world.compact_queues();
        let names: BTreeSet<_> = self.records.iter().map(|record| &record.player.name).collect();
        let is_outermost = |record: &&DetachedPlayer| {
            record.container.as_ref().is_none_or(|name| !names.contains(name))
        };
        Ok(self
            .records
            .iter()
            .filter(is_outermost)
            .map(|record| record.player.name.clone())
            .collect())
    }

    /// Moves players that have just been added from the front to where they were.
    fn restack(&self, world: &mut World) {
        // Each container is done by itself, so the order of the keys decides nothing.
        let mut by_container = BTreeMap::<_, Vec<_>>::new();
        for (name, index) in &self.stacking {
            if let Some(id) = world.player_named(name)
                && let Some(container) = world[id].container()
            {
                by_container.entry(container).or_default().push((*index, id));
            }
        }
        for (container, placed) in by_container {
            let moving: BTreeSet<_> = placed.iter().map(|&(_, id)| id).collect();
            let others = world.contents(container).filter(|id| !moving.contains(id));
            let contents = insert_at_indexes(others, placed.into_iter());
            world.restack(container, contents);
        }
    }
}

/// The players with these names, except those that are inside another of them.
pub(in crate::edit) fn outermost(world: &World, names: &[Name]) -> Vec<PlayerId> {
    let mut found: Vec<_> = names.iter().filter_map(|name| world.player_named(name)).collect();
    let set: SecondaryMap<PlayerId, ()> = found.iter().map(|&id| (id, ())).collect();
    found.retain(|&id| !world.ancestors(id).any(|outer| set.contains_key(outer)));
    found
}

pub(in crate::edit) fn check_free(world: &World, name: &Name) -> Result<(), Message> {
    world.player_named(name).map_or(Ok(()), |_| Err(message!("name-taken", name = name)))
}
