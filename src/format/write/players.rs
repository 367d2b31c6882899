//! Writes each player as what sets it apart from the one that it starts from.

use serde_json::Value as Json;

use super::Entry;
use crate::base::Name;
use crate::format::properties::{self, Bench};
use crate::format::values::{are_written_alike, write_datum};
use crate::model::{
    Expr, Kind, Parameter, Player, PlayerExtras, PlayerId, Script, ScriptState, Slot, World,
};
use crate::syntax::{self, Scope};

/// `present` is given when `world` is the start, whose players are then told as differences from it.
pub(super) fn write(world: &World, present: Option<&World>) -> Vec<Json> {
    let mut bench = Bench::beside(world);
    let entry =
        |&id| Writer { world, id, original: original(world, id, present) }.entry(&mut bench);
    world.all_players().iter().map(entry).collect()
}

/// Whether the start's entries say no more than that each player is as in the present.
pub(super) fn repeat(entries: &[Json], present: &World) -> bool {
    let is_unchanged = |(entry, &id): (&Json, &PlayerId)| {
        let name = present[id].name.as_str();
        *entry == serde_json::json!({ "name": name, "like": name })
    };
    let players = present.all_players();
    entries.len() == players.len() && entries.iter().zip(players).all(is_unchanged)
}

/// A player that another's entry starts from.
#[derive(Clone, Copy)]
struct Original<'a> {
    /// The key that names it.
    key: &'static str,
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
        let namesake =
            present.player_named(&world[id].name).filter(|&it| present[it].family == family);
        let id = namesake.or(present.members(family).first().copied())?;
        Some(Original { key: "like", world: present, id })
    });
    let first = world.members(family)[0];
    in_present.or((first != id).then_some(Original { key: "sibling_of", world, id: first }))
}

struct Writer<'a> {
    world: &'a World,
    id: PlayerId,
    /// `None` for the player that defines the family.
    original: Option<Original<'a>>,
}

impl Writer<'_> {
    fn entry(&self, bench: &mut Bench) -> Json {
        let &Self { world, id, original } = self;
        let player = &world[id];
        let mut entry = Entry::named(&player.name);
        let (base, usual_kind, usual_holder) = match original {
            Some(Original { key, world, id }) => {
                entry.put(key, world[id].name.as_str());
                let base = properties::derive(&world[id], &player.name, player.kind);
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
        entry.put_unless("kind", player.kind.word(), usual_kind.word());
        if id != world.root() {
            entry.put_unless("in", holder_name(world, id).as_str(), usual_holder);
        }
        let extras =
            player.look.extras.as_deref().filter(|_| player.look.extras != base.look.extras);
        let scripts = self.scripts(&base, extras);
        bench.write(base, world, id, &mut entry.0);
        if original.is_none() {
            let scope = Scope::of_player(world, world.root());
            entry.put_list("watching", texts(&scope, &world.family_of(id).watching));
        }
        entry.put_map("variables", self.variables());
        entry.put_list("scripts", scripts);
        entry.0.extend(extras.into_iter().flat_map(|it| it.own.clone()));
        entry.into()
    }

    fn variables(&self) -> impl Iterator<Item = (&str, Json)> {
        let world = self.world;
        world.family_of(self.id).live_variables().filter_map(move |(id, variable)| {
            let value = &world[self.id].variables[id.index()];
            let is_inherited = self.original.is_some_and(|it| {
                are_written_alike(
                    (world, value),
                    (it.world, &it.world[it.id].variables[id.index()]),
                )
            });
            (!is_inherited).then(|| (variable.name.as_str(), write_datum(&world.export(value))))
        })
    }

    fn scripts(&self, base: &Player, extras: Option<&PlayerExtras>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (id, script) in self.world.family_of(self.id).live_scripts() {
            let mut entry = Entry::default();
            put_state(
                &mut entry,
                self.world[self.id].scripts[id.index()],
                base.scripts[id.index()],
            );
            if self.original.is_none() {
                self.put_definition(&mut entry, script);
            }
            let unknown = extras.and_then(|it| it.scripts.get(&script.name));
            entry.0.extend(unknown.cloned().unwrap_or_default());
            if self.original.is_none() || !entry.0.is_empty() {
                entry.0.shift_insert(0, "name".to_owned(), script.name.as_str().into());
                entries.push(entry);
            }
        }
        entries
    }

    fn put_definition(&self, entry: &mut Entry, script: &Script) {
        let mut scope = Scope::of_script(self.world, self.world[self.id].family, script);
        entry.put_list("parameters", script.parameters.iter().map(parameter));
        entry.put_some("returns", script.returns.map(Slot::word));
        entry.put_list("tiles", syntax::write_block(&mut scope, &script.tiles));
        entry.put_list("loose", texts(&scope, &script.loose));
        entry.0.extend(script.extras.clone());
    }
}

/// What was erased directly is written as if on the World, and the state lists it as trash.
fn holder_name(world: &World, id: PlayerId) -> &Name {
    &world[world[id].container().unwrap_or(world.root())].name
}

fn put_state(entry: &mut Entry, state: ScriptState, usual: ScriptState) {
    entry.put_unless("status", state.status.word(), usual.status.word());
    entry.put_unless("every", state.every, usual.every);
    entry.put_unless("fires_per_tick", state.fires_per_tick, usual.fires_per_tick);
}

fn parameter(parameter: &Parameter) -> Entry {
    let mut entry = Entry::named(&parameter.name);
    entry.put_unless("type", parameter.slot.word(), Slot::Any.word());
    entry.0.extend(parameter.extras.clone());
    entry
}

fn texts(scope: &Scope<'_>, values: &[Expr]) -> Vec<String> {
    values.iter().map(|value| syntax::write_value(scope, value)).collect()
}
