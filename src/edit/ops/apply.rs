//! Applies an edit to one world, and returns its inverse.

use std::sync::Arc;

use super::detached_players::{self, DetachedPlayers};
use super::edit::{Edit, Storing};
use super::properties;
use super::queue_places::QueuePlaces;
use crate::base::{Message, Name, message, number};
use crate::model::{
    Family, FamilyId, Kind, Outcome, Player, PlayerId, PortableValue, ScriptRef, World,
};
use crate::tiles::{self, KnownTile};

impl Edit {
    /// Returns the edits that undo this one, in the order in which to apply them. On failure the
    /// world is unchanged.
    pub(in crate::edit) fn apply(&self, world: &mut World) -> Outcome<Vec<Self>> {
        Ok(vec![match self {
            Self::Family(id, family) => {
                Self::Family(*id, replace_family(world, *id, family.clone()))
            }
            Self::Picture(name, picture) => {
                let old = world.edit_definitions(|definitions| match picture {
                    Some(picture) => definitions.pictures.insert(name.clone(), picture.clone()),
                    None => definitions.pictures.remove(name),
                });
                Self::Picture(name.clone(), old)
            }
            Self::Sound(name, sound) => {
                let old = world.edit_definitions(|definitions| match sound {
                    Some(sound) => definitions.sounds.insert(name.clone(), sound.clone()),
                    None => definitions.sounds.remove(name),
                });
                Self::Sound(name.clone(), old)
            }
            Self::Settings(new) => Self::Settings(world.edit_definitions(|definitions| {
                std::mem::replace(&mut definitions.settings, new.clone())
            })),
            Self::Property { player, tile, value } => {
                return properties::set(world, world.require_player(player)?, *tile, value);
            }
            Self::StoredProperty { player, tile, value, storing } => {
                let id = world.require_player(player)?;
                return properties::store(world, id, *tile, value, *storing);
            }
            Self::Stacking { player, index } => {
                let id = world.require_player(player)?;
                let place = world[id].container().zip(world.element_index(id));
                let (holder, old) = place.ok_or_else(|| replaced(player))?;
                world.put_into(holder, id, Some(*index));
                Self::Stacking { player: player.clone(), index: old }
            }
            Self::Timer(timer) => Self::Timer(std::mem::replace(&mut world.timer, *timer)),
            Self::Cells(player, cells) => {
                let id = world.require_player(player)?;
                let grid =
                    world[id].properties_mut().grid.as_mut().ok_or_else(|| replaced(player))?;
                let cells = Arc::new(cells.resized(grid.size()));
                Self::Cells(player.clone(), std::mem::replace(grid, cells))
            }
            Self::Reschedule(scripts) => {
                scripts.restore(world);
                // No inverse is needed: redoing the change to their family unschedules them again.
                return Ok(Vec::new());
            }
            Self::RestoreRest(player, script, places) => {
                places.restore(world);
                Self::DropRest(player.clone(), *script)
            }
            Self::DropRest(player, script) => {
                let script = ScriptRef { player: world.require_player(player)?, script: *script };
                return Ok(drop_rest(world, script).into_iter().collect());
            }
            Self::Variable { player, variable, value } => {
                let id = world.require_player(player)?;
                let old =
                    world[id].variables.get(variable.index()).ok_or_else(|| replaced(player))?;
                let old = world.export(old);
                world.set_variable(id, *variable, world.import(value)?)?;
                Self::Variable { player: player.clone(), variable: *variable, value: old }
            }
            Self::Script { player, script, timing } => {
                let id = world.require_player(player)?;
                world[id].scripts.get(script.index()).ok_or_else(|| replaced(player))?;
                let script = ScriptRef { player: id, script: *script };
                let dropped = timing.stops_waiting().then(|| drop_rest(world, script)).flatten();
                let edit =
                    |timing| Self::Script { player: player.clone(), script: script.script, timing };
                return Ok(timing
                    .apply(world, script)
                    .into_iter()
                    .map(edit)
                    .chain(dropped)
                    .collect());
            }
            Self::Rename { from, to } => {
                detached_players::check_free(world, to)?;
                world.rename(world.require_player(from)?, to.clone());
                Self::Rename { from: to.clone(), to: from.clone() }
            }
            Self::SwapPicture(swap) => Self::SwapPicture(Box::new(swap.apply(world))),
            Self::Costumes(change) => Self::Costumes(Box::new(change.apply(world))),
            Self::Add(players) => Self::Remove(players.add_to(world)?),
            Self::Remove(names) => Self::Add(Box::new(DetachedPlayers::take_from(world, names)?)),
            Self::LayOut(holder) => return Ok(lay_out(world, world.require_player(holder)?)),
            Self::MoveConnectors => return Ok(move_connectors(world)),
            Self::Reparent(reparent) => Self::UndoReparent(Box::new(reparent.apply(world)?)),
            Self::UndoReparent(placement) => {
                Self::UndoReparent(Box::new(placement.restore(world)?))
            }
            Self::Restore(other) => Self::Restore(restore(world, other)),
            Self::Start(other) => Self::Start(restore(world, other)),
        }])
    }
}

/// Returns the inverse. A player that cannot be moved stays.
fn lay_out(world: &mut World, holder: PlayerId) -> Vec<Edit> {
    if world[holder].kind != Kind::Holder {
        return Vec::new();
    }
    let mut inverses = Vec::new();
    for (id, place) in tiles::places_in_row(world, holder) {
        let old = world[id].position;
        for (tile, old, new) in [(KnownTile::X, old.x, place.x), (KnownTile::Y, old.y, place.y)] {
            if !number::equal(old, new) {
                inverses.extend(properties::set(world, id, tile.id(), &PortableValue::Number(new)));
            }
        }
    }
    inverses.into_iter().rev().flatten().collect()
}

/// Returns the inverse.
fn move_connectors(world: &mut World) -> Vec<Edit> {
    use KnownTile::{Heading, Length, X, Y};
    let mut inverse = Vec::new();
    tiles::move_connectors_with(world, |world, connector| {
        for id in tiles::carried_players(world, connector).into_iter().chain([connector]) {
            let Player { name, position, heading, size, .. } = &world[id];
            let pose = [(X, position.x), (Y, position.y), (Heading, *heading), (Length, size.y)];
            inverse.extend(pose.map(|(tile, n)| Edit::StoredProperty {
                player: name.clone(),
                tile: tile.id(),
                value: PortableValue::Number(n),
                storing: Storing::Always,
            }));
        }
    });
    inverse.reverse();
    inverse
}

/// Returns the inverse, if the script had a rest.
fn drop_rest(world: &mut World, script: ScriptRef) -> Option<Edit> {
    world[script.player].scripts.get(script.script.index())?.waiting()?;
    let places = QueuePlaces::taking_rests(world, |_| false, |rest| rest.owner() == Some(script));
    Some(Edit::RestoreRest(world[script.player].name.clone(), script.script, places.into()))
}

/// The error for an edit whose player is gone, and whose name a script's copy has taken since.
fn replaced(player: &Name) -> Message {
    message!("fault-unknown-player", name = player)
}

fn replace_family(world: &mut World, id: FamilyId, mut family: Family) -> Family {
    world.edit_definitions(|definitions| {
        while definitions.families().len() <= id.index() {
            definitions.add_family(Family::default());
        }
        let old = definitions.family_mut(id);
        for mut variable in old.variables.iter().skip(family.variables.len()).cloned() {
            variable.is_deleted = true;
            family.variables.push(variable);
        }
        for mut script in old.scripts.iter().skip(family.scripts.len()).cloned() {
            Arc::make_mut(&mut script).is_deleted = true;
            family.scripts.push(script);
        }
        std::mem::replace(old, family)
    })
}

fn restore(world: &mut World, other: &World) -> Box<World> {
    let mut restored = other.clone();
    restored.set_definitions(world.definitions().clone());
    Box::new(std::mem::replace(world, restored))
}
