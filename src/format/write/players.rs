//! Writes each player as what sets it apart from the one that it starts from.

use super::object::Object;
use super::variables::{SharedValues, WrittenValue};
use crate::base::Name;
use crate::format::properties::ScratchWorld;
use crate::format::values::are_written_alike;
use crate::keys::{Key, parameter, player, script, script_body, special_player};
use crate::model::{
    ConnectorEnd, Expr, Extras, Kind, Parameter, Player, PlayerExtras, PlayerId, Script,
    ScriptState, Slot, Value, World,
};
use crate::syntax::{self, Scope};

/// `present` is given when `world` is the start, whose players are then written as differences from
/// it.
pub(super) fn write<'a>(
    world: &'a World,
    present: Option<&'a World>,
    shared: Option<&'a SharedValues<'a>>,
) -> impl Iterator<Item = Object<'a>> {
    let mut scratch = ScratchWorld::for_definitions_of(world);
    writers(world, present).map(move |writer| writer.entry(&mut scratch, shared))
}

/// The values of variables that [`write()`] states, each with its world.
pub(super) fn stated_values<'a>(
    world: &'a World,
    present: Option<&'a World>,
) -> impl Iterator<Item = (&'a World, &'a Value)> {
    writers(world, present).flat_map(PlayerWriter::variables).map(move |(_, value)| (world, value))
}

/// Whether the start's entries would say no more than that each player is as in the present.
pub(super) fn repeats_present(start: &World, present: &World) -> bool {
    const NAME_AND_LIKE: usize = 2;
    let mut scratch = ScratchWorld::for_definitions_of(start);
    let is_unchanged = |(writer, &id): (PlayerWriter<'_>, &PlayerId)| {
        start[writer.id].name == present[id].name
            && writer.original.is_some_and(|original| {
                original.key.name == special_player::LIKE.name && original.id == id
            })
            && writer.entry(&mut scratch, None).len() == NAME_AND_LIKE
    };
    start.all_players().len() == present.all_players().len()
        && writers(start, Some(present)).zip(present.all_players()).all(is_unchanged)
}

fn writers<'a>(
    world: &'a World,
    present: Option<&'a World>,
) -> impl Iterator<Item = PlayerWriter<'a>> {
    let writer = move |&id| PlayerWriter { world, id, original: original(world, id, present) };
    world.all_players().iter().map(writer)
}

/// A player that another's entry starts from.
#[derive(Clone, Copy)]
struct Original<'a> {
    /// The key that names it.
    key: Key,
    world: &'a World,
    id: PlayerId,
}

fn original<'a>(
    world: &'a World,
    id: PlayerId,
    present: Option<&'a World>,
) -> Option<Original<'a>> {
    let family = world[id].family;
    let in_present = present.and_then(|present| {
        let namesake = present
            .player_named(&world[id].name)
            .filter(|&namesake| present[namesake].family == family);
        let id = namesake.or(present.members(family).first().copied())?;
        Some(Original { key: special_player::LIKE, world: present, id })
    });
    let first = world.members(family)[0];
    in_present.or((first != id).then_some(Original { key: player::SIBLING_OF, world, id: first }))
}

#[derive(Clone, Copy)]
struct PlayerWriter<'a> {
    world: &'a World,
    id: PlayerId,
    /// `None` for the player that defines the family.
    original: Option<Original<'a>>,
}

impl<'a> PlayerWriter<'a> {
    fn entry(self, scratch: &mut ScratchWorld, shared: Option<&'a SharedValues<'a>>) -> Object<'a> {
        let Self { world, id, original } = self;
        let player = &world[id];
        let mut entry = Object::starting_with(player::NAME, player.name.as_str());
        let (base, usual_kind, usual_holder) = match original {
            Some(Original { key, world, id }) => {
                entry.put(key, world[id].name.as_str());
                let base = scratch.derive(&world[id], &player.name, player.kind);
                (base, world[id].kind, holder_name(world, id))
            }
            None => {
                let base = Player::new(
                    player.name.clone(),
                    player.kind,
                    player.family,
                    world.definitions(),
                );
                let kind = if id == world.root() { Kind::World } else { Kind::Rectangle };
                (base, kind, &world[world.root()].name)
            }
        };
        entry.put_unless(player::KIND, player.kind.word(), usual_kind.word());
        if id != world.root() {
            entry.put_unless(player::IN, holder_name(world, id).as_str(), usual_holder);
        }
        let extras = player
            .properties
            .extras
            .as_deref()
            .filter(|_| player.properties.extras != base.properties.extras);
        let scripts = self.scripts(&base, extras);
        let mut properties = Extras::new();
        scratch.write(base, world, id, &mut properties);
        entry.append(properties.into());
        self.put_attachments(&mut entry);
        if original.is_none() {
            let scope = Scope::of_player(world, world.root());
            entry.put_list(player::WATCHING, texts(&scope, &world.family_of(id).watching));
        }
        let variables =
            self.variables().map(|(name, value)| (name, WrittenValue::new(shared, world, value)));
        entry.put_map(player::VARIABLES, variables);
        entry.put_objects(player::SCRIPTS, scripts);
        entry.put_extras(extras.into_iter().flat_map(|extras| &extras.own));
        entry
    }

    fn put_attachments(self, entry: &mut Object<'a>) {
        let keys = [player::START_PLAYER, player::END_PLAYER];
        for (end, key) in ConnectorEnd::BOTH.into_iter().zip(keys) {
            let name_in =
                |world: &'a World, id| Some(world[world.attached_to(id, end)?].name.as_str());
            let name = name_in(self.world, self.id);
            let usual = self.original.and_then(|original| name_in(original.world, original.id));
            if self.world[self.id].kind.is_connector() && name != usual {
                entry.put(key, serde_json::Value::from(name));
            }
        }
    }

    /// The variables that differ from the original's.
    fn variables(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let world = self.world;
        world.family_of(self.id).live_variables().filter_map(move |(id, variable)| {
            let value = &world[self.id].variables[id.index()];
            let is_inherited = self.original.is_some_and(|original| {
                are_written_alike(
                    (world, value),
                    (original.world, &original.world[original.id].variables[id.index()]),
                )
            });
            (!is_inherited).then_some((variable.name.as_str(), value))
        })
    }

    fn scripts(self, base: &Player, extras: Option<&'a PlayerExtras>) -> Vec<Object<'a>> {
        let mut entries = Vec::new();
        for (id, script) in self.world.family_of(self.id).live_scripts() {
            let mut entry = Object::starting_with(script::NAME, script.name.as_str());
            put_state(
                &mut entry,
                self.world[self.id].scripts[id.index()],
                base.scripts[id.index()],
            );
            if self.original.is_none() {
                self.put_definition(&mut entry, script);
            }
            let unknown = extras.and_then(|extras| extras.scripts.get(&script.name));
            entry.put_extras(unknown.into_iter().flatten());
            if self.original.is_none() || entry.len() > 1 {
                entries.push(entry);
            }
        }
        entries
    }

    fn put_definition(self, entry: &mut Object<'a>, script: &'a Script) {
        let mut scope = Scope::of_script(self.world, self.world[self.id].family, script);
        entry.put_objects(
            script_body::PARAMETERS,
            script.parameters.iter().map(parameter).collect(),
        );
        entry.put_some(script_body::RETURNS, script.returns.map(Slot::word));
        entry.put_list(script_body::TILES, syntax::write_block(&mut scope, &script.tiles));
        entry.put_list(script_body::LOOSE, texts(&scope, &script.loose));
        entry.put_extras(&script.extras);
    }
}

/// What was erased directly is written as if on the World, and the state lists it as trash.
fn holder_name(world: &World, id: PlayerId) -> &Name {
    &world[world[id].container().unwrap_or(world.root())].name
}

fn put_state(entry: &mut Object<'_>, state: ScriptState, usual: ScriptState) {
    entry.put_unless(script::STATUS, state.status.word(), usual.status.word());
    entry.put_unless(script::EVERY, state.every, usual.every);
    entry.put_unless(script::FIRES_PER_TICK, state.fires_per_tick, usual.fires_per_tick);
}

fn parameter(parameter: &Parameter) -> Object<'_> {
    let mut entry = Object::starting_with(parameter::NAME, parameter.name.as_str());
    entry.put_unless(parameter::TYPE, parameter.slot.word(), Slot::Any.word());
    entry.put_extras(&parameter.extras);
    entry
}

fn texts(scope: &Scope<'_>, values: &[Expr]) -> Vec<String> {
    values.iter().map(|value| syntax::write_value(scope, value)).collect()
}
