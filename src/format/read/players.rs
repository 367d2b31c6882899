//! Builds a world from a list of players: their properties, statuses, containers and values.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::families;
use super::player_list::{ListedPlayer, Origin, PlayerList};
use super::variables::VariableReader;
use crate::base::{Message, Name, limits, message, nearest_name};
use crate::format::json::{Fields, Memo, Node, unknown_key};
use crate::format::properties::ScratchWorld;
use crate::format::{Read, properties};
use crate::keys::{Key, player, script, script_body, special_player};
use crate::model::{
    Definitions, Extras, Family, Kind, Own, Player, PlayerExtras, PlayerId, ScriptState, Status,
    Value, Vertices, World,
};
use crate::tiles;

/// The keys that any player may have.
static KEYS: LazyLock<Vec<&str>> =
    LazyLock::new(|| player::KEYS.iter().map(|key| key.name).chain(properties::keys()).collect());

/// `present` is given when the list is that of the start. No script is queued yet.
pub(super) fn populate<'a>(
    listing: &PlayerList<'a>,
    definitions: &Arc<Definitions>,
    present: Option<&World>,
    variables: &VariableReader<'a>,
) -> Read<World> {
    // A sibling takes a line of the file, but as much memory as its family has names.
    for entry in &listing.entries {
        let Family { variables, scripts, .. } = &definitions[entry.family];
        let bytes = variables.len() * size_of::<Value>() + scripts.len() * size_of::<ScriptState>();
        entry.fields.node.reserve(bytes as u64)?;
    }
    let first = &listing.entries[0];
    let root = Player::new(first.name.clone(), Kind::World, first.family, definitions);
    let world = World::new(definitions.clone(), root);
    let mut builder = WorldBuilder {
        listing,
        present,
        variables,
        scratch: ScratchWorld::for_definitions_of(&world),
        vertices: Memo::default(),
        world,
    };
    for (place, entry) in listing.entries.iter().enumerate() {
        let (player, root) = (builder.player(entry, place == 0)?, builder.world.root());
        match place {
            0 => builder.world[root] = player,
            _ => drop(builder.world.add_player(player, root)),
        }
    }
    builder.fill_containers()?;
    variables.begin_world();
    (0..listing.entries.len()).try_for_each(|place| builder.set_variables(place))?;
    Ok(builder.world)
}

struct WorldBuilder<'r, 'a> {
    listing: &'r PlayerList<'a>,
    present: Option<&'r World>,
    variables: &'r VariableReader<'a>,
    scratch: ScratchWorld,
    vertices: Memo<'a, Vertices>,
    /// Its player order is that of the list.
    world: World,
}

impl<'a> WorldBuilder<'_, 'a> {
    /// The player that an entry starts from, and that player's world.
    fn original(&self, entry: &ListedPlayer<'_>) -> Option<(&World, PlayerId)> {
        let (world, place) = match entry.origin {
            Origin::Own => return None,
            Origin::Sibling(place) => (&self.world, place),
            Origin::Like(place) => (self.present?, place),
        };
        Some((world, world.all_players()[place]))
    }

    fn player(&mut self, entry: &ListedPlayer<'a>, is_world: bool) -> Read<Player> {
        let (fields, kind) = (&entry.fields, read_kind(&entry.fields, is_world)?);
        let base = match self.original(entry) {
            Some((world, id)) => {
                let original = &world[id];
                refuse_shared(fields, &[player::WATCHING])?;
                self.scratch.derive(original, &entry.name, kind.unwrap_or(original.kind))
            }
            None => {
                let kind = kind.unwrap_or(Kind::Rectangle);
                Player::new(entry.name.clone(), kind, entry.family, self.world.definitions())
            }
        };
        let mut player = self.scratch.read(base, fields, &mut self.vertices)?;
        fields.node.reserve(player.properties.grid_bytes())?;
        self.read_attachments(fields, &mut player)?;
        let mut extras = PlayerExtras { own: read_extras(entry, is_world)?, ..Default::default() };
        self.read_scripts(entry, &mut player, &mut extras)?;
        if extras != PlayerExtras::default() {
            player.properties_mut().extras = Some(Arc::new(extras));
        }
        Ok(player)
    }

    /// An end that cannot be attached is left free, with a warning.
    fn read_attachments(&self, fields: &Fields<'_>, player: &mut Player) -> Read {
        if player.is_attached() && !player.kind.is_connector() {
            player.properties_mut().attached = [None, None];
        }
        for (end, key) in [player::START_PLAYER, player::END_PLAYER].into_iter().enumerate() {
            let Some(node) = fields.get(key) else { continue };
            let mut name = node.non_null().map(Node::name).transpose()?;
            if name.take_if(|_| !player.kind.is_connector()).is_some() {
                node.warn(message!("fault-not-a-connector", name = &player.name));
            } else if let Some(name) = name.take_if(|name| self.listing.index_of(name).is_none()) {
                node.warn(
                    self.listing.suggest(&name, message!("fault-unknown-player", name = &name)),
                );
            }
            player.properties_mut().attached[end] = name;
        }
        Ok(())
    }

    fn read_scripts(
        &self,
        entry: &ListedPlayer<'_>,
        player: &mut Player,
        extras: &mut PlayerExtras,
    ) -> Read {
        let mut taken = BTreeSet::new();
        for node in entry.fields.or_default(player::SCRIPTS, Node::items)? {
            let fields = node.fields()?;
            let name = families::new_name(fields.require(script::NAME)?, &mut taken)?;
            let id = match self.world.definitions().own(entry.family, &name) {
                Some(Own::Script(id)) => Ok(id),
                _ => Err(node.error(self.not_shared(entry, &name))),
            };
            let Some(id) = self.listing.warn_if_start(node, id)? else { continue };
            let state = &mut player.scripts[id.index()];
            *state = read_script_state(&fields, *state)?;
            let script = &self.world.definitions()[entry.family][id];
            if !script.parameters.is_empty() && state.status != Status::Normal {
                node.warn(message!("file-status-with-parameters", name = &name));
                state.status = Status::Normal;
            }
            if entry.origin != Origin::Own {
                refuse_shared(&fields, script_body::KEYS)?;
                let unknown = fields.extras(script::KEYS)?;
                extras.scripts.extend((!unknown.is_empty()).then_some((name, unknown)));
            }
        }
        Ok(())
    }

    fn not_shared(&self, entry: &ListedPlayer<'_>, name: &Name) -> Message {
        let known = self.world.definitions()[entry.family].own_names().map(|(own, _)| own.as_str());
        message!("file-not-shared", name = name).suggesting(nearest_name(name, known))
    }

    fn fill_containers(&mut self) -> Read {
        let entries = &self.listing.entries;
        if let Some(node) = entries[0].fields.get(player::IN) {
            return Err(node.error(message!("file-world-inside")));
        }
        let mut holders = vec![0];
        for entry in &entries[1..] {
            holders.push(self.holder_index(entry, &holders)?);
        }
        for (place, entry) in entries.iter().enumerate() {
            check_depth(entry, place, &holders)?;
            if holders[place] != 0 {
                let [holder, id] =
                    [holders[place], place].map(|index| self.world.all_players()[index]);
                self.world.put_into(holder, id, None);
            }
        }
        self.world.compact_queues();
        Ok(())
    }

    /// The index of an entry's container. `holders` has that of each earlier entry.
    fn holder_index(&self, entry: &ListedPlayer<'_>, holders: &[usize]) -> Read<usize> {
        let place = if let Some(node) = entry.fields.get(player::IN) {
            let name = node.name()?;
            let unknown =
                || self.listing.suggest(&name, message!("fault-unknown-player", name = &name));
            let place = self.listing.index_of(&name).ok_or_else(|| node.error(unknown()));
            self.listing.warn_if_start(node, place)?
        } else if let Origin::Sibling(original) = entry.origin {
            Some(holders[original])
        } else {
            let inherited = |(world, id): (&World, PlayerId)| {
                self.listing.index_of(&world[world[id].container().unwrap_or(world.root())].name)
            };
            self.original(entry).and_then(inherited)
        };
        Ok(place.unwrap_or(0))
    }

    fn set_variables(&mut self, place: usize) -> Read {
        let (entry, id) = (&self.listing.entries[place], self.world.all_players()[place]);
        let mut variables = match self.original(entry) {
            Some((world, original)) => {
                let inherit =
                    |value| self.variables.carry_over(entry.fields.node, value, world, &self.world);
                world[original].variables.iter().map(inherit).collect::<Read<_>>()?
            }
            None => self.world[id].variables.clone(),
        };
        for (name, node) in entry.fields.or_default(player::VARIABLES, Node::named)? {
            if let Some((index, value)) =
                self.listing.warn_if_start(node, self.variable(entry, &name, node))?
            {
                variables[index] = value;
            }
        }
        // Not through `set_variable`: a project over the limit on data must still open.
        self.world[id].variables = variables;
        Ok(())
    }

    /// A variable's index, and its value.
    fn variable(
        &self,
        entry: &ListedPlayer<'_>,
        name: &Name,
        node: Node<'_>,
    ) -> Read<(usize, Value)> {
        let Some(Own::Variable(id)) = self.world.definitions().own(entry.family, name) else {
            return Err(node.error(self.not_shared(entry, name)));
        };
        let value = self.variables.read(node, &self.world)?;
        let holds = self.world.definitions()[entry.family][id].holds;
        if value.type_of() != holds {
            let [holds, given] = [holds, value.type_of()].map(|held| held.described());
            let cause = message!("fault-variable-type", name = name, holds = holds, given = given);
            return Err(node.error(cause));
        }
        Ok((id.index(), value))
    }
}

fn read_kind(fields: &Fields<'_>, is_world: bool) -> Read<Option<Kind>> {
    let Some(node) = fields.get(player::KIND) else { return Ok(is_world.then_some(Kind::World)) };
    match (node.word(Kind::WORDS, Kind::from_word)?, is_world) {
        (Kind::World, false) => Err(node.error(message!("file-second-world"))),
        (kind, true) if kind != Kind::World => {
            node.warn(message!("file-first-is-world"));
            Ok(Some(Kind::World))
        }
        (kind, _) => Ok(Some(kind)),
    }
}

fn read_script_state(fields: &Fields<'_>, usual: ScriptState) -> Read<ScriptState> {
    let rate = |node: Node<'_>| node.whole(1..=limits::RATE.into()).map(|n| n as u32);
    let status =
        fields.optional(script::STATUS, |node| node.word(Status::WORDS, Status::from_word))?;
    Ok(ScriptState::new(
        status.unwrap_or(usual.status),
        fields.optional(script::EVERY, rate)?.unwrap_or(usual.every),
        fields.optional(script::FIRES_PER_TICK, rate)?.unwrap_or(usual.fires_per_tick),
    ))
}

fn read_extras(entry: &ListedPlayer<'_>, is_world: bool) -> Read<Extras> {
    let mut extras = Extras::new();
    for (key, node) in entry.fields.unknown(&KEYS) {
        let lower = key.to_ascii_lowercase();
        match entry.origin {
            Origin::Like(_) if lower == special_player::LIKE.name => continue,
            _ if is_world && lower == special_player::TIMER.name => continue,
            _ if tiles::named(&lower).is_some_and(|id| tiles::get(id).property().is_some()) => {
                node.warn(message!("file-derived-key", key = key));
            }
            _ => node.warn(unknown_key(key, &KEYS)),
        }
        extras.insert(key.to_owned(), node.verbatim()?);
    }
    Ok(extras)
}

fn refuse_shared(fields: &Fields<'_>, keys: &[Key]) -> Read {
    match keys.iter().find_map(|&key| Some((key, fields.get(key)?))) {
        Some((key, node)) => Err(node.error(message!("file-shared-key", key = key.name))),
        None => Ok(()),
    }
}

/// Refuses containers that are inside each other, or too deep.
fn check_depth(entry: &ListedPlayer<'_>, place: usize, holders: &[usize]) -> Read {
    let next = |&inner: &usize| Some(holders[inner]).filter(|&outer| outer != 0);
    let around = || std::iter::successors(Some(place), next).skip(1);
    if around().nth(limits::CONTAINER_DEPTH).is_none() {
        return Ok(());
    }
    let cause = match around().nth(holders.len()) {
        Some(_) => message!("file-containers-circle", name = &entry.name),
        None => message!("fault-containers-too-deep", limit = limits::CONTAINER_DEPTH),
    };
    Err(entry.fields.get(player::IN).unwrap_or(entry.fields.node).error(cause))
}
