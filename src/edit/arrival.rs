//! Players outside any world: about to be added, or deleted and waiting for undo.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use slotmap::SecondaryMap;

use super::grip::Grip;
use super::retirement::fill_variables;
use super::schedule::{Places, merged, queue_openings, stop_unschedulable};
use crate::base::{Message, Name, message};
use crate::model::{Document, Outcome, Player, PlayerId, PortableValue, Status, VariableId, World};

/// Some players, with everything inside them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arrival {
    /// Each container comes before its contents.
    pub(super) records: Vec<Record>,
    /// For copies: the same players, as the start state is to have them.
    at_start: Option<Vec<Record>>,
    /// The rest is what deleted players had in their world. The outermost ones' places in their
    /// containers, rising.
    stacking: Vec<(Name, usize)>,
    erased: Vec<Name>,
    /// Places in player order, rising.
    order: Vec<(Name, usize)>,
    places: Places,
    grip: Grip,
    /// Other players' variables that held one of these.
    mentions: Vec<(Name, VariableId, PortableValue)>,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    /// Its variables are blank.
    pub player: Player,
    pub variables: Vec<PortableValue>,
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

    /// For a copy that enters the start state. It stands where the player does now, and has none
    /// of what the run has done to that player: a copy of a collected coin is not hidden.
    pub(super) fn at_start(Document { present, start, .. }: &Document, id: PlayerId) -> Self {
        let (now, player) = (Self::of(present, id), &present[id]);
        let namesake =
            start.player_named(&player.name).filter(|&it| start[it].family == player.family);
        let original = namesake.or_else(|| start.members(player.family).first().copied());
        let Some(original) = original.filter(|&it| start[it].item_count() == player.item_count())
        else {
            return now;
        };
        let mut record = Self { container: now.container, ..Self::of(start, original) };
        let copy = &mut record.player;
        (copy.name, copy.position) = (now.player.name, player.position);
        // The parts of a whole must still fit together at their present positions.
        let is_carried = player.container().is_some_and(|it| !present[it].kind.is_playfield());
        if is_carried || player.item_count() > 0 {
            (copy.heading, copy.size, copy.scale) = (player.heading, player.size, player.scale);
        }
        record
    }
}

impl Arrival {
    pub(super) fn new(records: Vec<Record>) -> Self {
        Self { records, ..Self::default() }
    }

    pub(super) fn of_copies(records: Vec<Record>, at_start: Vec<Record>) -> Self {
        Self { at_start: Some(at_start), ..Self::new(records) }
    }

    /// What enters the start state, if that differs from what enters the present.
    pub(super) fn for_start(&self) -> Option<Self> {
        self.at_start.clone().map(Self::new)
    }

    /// Removes players and their contents from a world, with all that it takes to put them back.
    /// Fails if it has none of them.
    pub(super) fn take_from(world: &mut World, names: &[Name]) -> Result<Self, Message> {
        let outermost = outermost(world, names);
        if outermost.is_empty() {
            world.require_player(names.first().ok_or_else(|| message!("fault-nobody"))?)?;
        } else if outermost.contains(&world.root()) {
            return Err(message!("fault-erase-world"));
        }
        let leaving: Vec<_> = outermost.iter().flat_map(|&id| world.with_contents(id)).collect();
        let set: SecondaryMap<PlayerId, ()> = leaving.iter().map(|&id| (id, ())).collect();
        let leaves = |id| set.contains_key(id);
        let name_of = |id: PlayerId| world[id].name.clone();
        let record = |&id: &PlayerId| {
            let mut record = Record::of(world, id);
            record.player.properties = Arc::clone(&world[id].properties);
            record
        };
        let everyone = || world.all_players().iter().copied();
        let mentions = everyone().filter(|&id| !leaves(id)).flat_map(|id| {
            let holding =
                world[id].variables.iter().enumerate().filter(|(_, it)| it.mentions(&leaves));
            holding.map(move |(index, it)| (id, VariableId::at(index), it))
        });
        let stacked = |&id: &PlayerId| Some((name_of(id), world.element_index(id)?));
        let mut stacking: Vec<_> = outermost.iter().filter_map(stacked).collect();
        stacking.sort_by_key(|&(_, index)| index);
        let arrival = Self {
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
            places: Places::of(world, |it| leaves(it.player)),
            grip: Grip::of(world, leaves),
            mentions: mentions
                .map(|(id, variable, it)| (name_of(id), variable, world.export(it)))
                .collect(),
            at_start: None,
        };
        outermost.iter().for_each(|&id| world.erase(id));
        world.forget(&leaving);
        Ok(arrival)
    }

    /// Adds the players to a world, and gives the names of the outermost.
    pub(super) fn enter(&self, world: &mut World) -> Outcome<Vec<Name>> {
        world.check_room_for(self.records.len())?;
        let values = self.records.iter().flat_map(|it| &it.variables);
        world.check_room_for_data(values.map(PortableValue::bytes).sum())?;
        self.records.iter().try_for_each(|record| check_free(world, &record.player.name))?;
        let mut ids = Vec::new();
        for Record { player, container, .. } in &self.records {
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
        for name in &self.erased {
            world.player_named(name).into_iter().for_each(|id| world.erase(id));
        }
        self.grip.restore(world);
        world.tidy();
        let names: BTreeSet<_> = self.records.iter().map(|it| &it.player.name).collect();
        let is_outermost =
            |it: &&Record| it.container.as_ref().is_none_or(|it| !names.contains(it));
        Ok(self.records.iter().filter(is_outermost).map(|it| it.player.name.clone()).collect())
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
            let contents = merged(others, placed.into_iter());
            world.restack(container, contents);
        }
    }
}

/// The players that have these names, but for those that are inside another of them.
pub(super) fn outermost(world: &World, names: &[Name]) -> Vec<PlayerId> {
    let mut found: Vec<_> = names.iter().filter_map(|name| world.player_named(name)).collect();
    let set: SecondaryMap<PlayerId, ()> = found.iter().map(|&id| (id, ())).collect();
    found.retain(|&id| !world.ancestors(id).any(|outer| set.contains_key(outer)));
    found
}

pub(super) fn check_free(world: &World, name: &Name) -> Result<(), Message> {
    world.player_named(name).map_or(Ok(()), |_| Err(message!("name-taken", name = name)))
}
