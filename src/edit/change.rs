use std::sync::Arc;

use super::arrival::{self, Arrival};
use crate::base::{Message, Name, message};
use crate::model::{
    Datum, Family, FamilyId, Picture, PlayerId, ScriptId, ScriptRef, ScriptState, Settings, Status,
    TileId, VariableId, World,
};
use crate::tiles;

/// One change. It names players, so it fits the present and the start state alike.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Replaces a family, or adds the next one. What only the old one had stays, as deleted.
    Family(FamilyId, Family),
    Picture(Name, Option<Arc<Picture>>),
    Settings(Settings),

    Property {
        player: Name,
        tile: TileId,
        value: Datum,
    },
    Variable {
        player: Name,
        variable: VariableId,
        value: Datum,
    },
    /// `place` is where a ticking script goes in the ticker queue, if not where it is or would be.
    Script {
        player: Name,
        script: ScriptId,
        state: ScriptState,
        place: Option<usize>,
    },
    Rename {
        from: Name,
        to: Name,
    },
    Add(Box<Arrival>),
    /// With its contents.
    Remove(Name),

    /// Takes that world's state, and keeps today's definitions.
    Restore(Box<World>),
    /// Like `Restore`, for the start state.
    Start(Box<World>),
}

impl Edit {
    /// Gives the edits that undo it, in the order in which to apply them. On failure nothing changed.
    pub(super) fn apply(&self, world: &mut World) -> Result<Vec<Self>, Message> {
        Ok(vec![match self {
            Self::Family(id, family) => {
                Self::Family(*id, replace_family(world, *id, family.clone()))
            }
            Self::Picture(name, picture) => {
                world.check_room_for_data(picture.as_ref().map_or(0, |it| it.bytes()))?;
                let old = world.define(|definitions| match picture {
                    Some(picture) => definitions.pictures.insert(name.clone(), picture.clone()),
                    None => definitions.pictures.remove(name),
                });
                Self::Picture(name.clone(), old)
            }
            Self::Settings(new) => {
                Self::Settings(world.define(|it| std::mem::replace(&mut it.settings, new.clone())))
            }
            Self::Property { player, tile, value } => {
                return set_property(world, world.require_player(player)?, *tile, value);
            }
            Self::Variable { player, variable, value } => {
                let id = world.require_player(player)?;
                let old =
                    world[id].variables.get(variable.index()).ok_or_else(|| replaced(player))?;
                let old = world.export(old);
                world.set_variable(id, *variable, world.import(value)?)?;
                Self::Variable { player: player.clone(), variable: *variable, value: old }
            }
            Self::Script { player, script, state, place } => {
                let id = world.require_player(player)?;
                world[id].scripts.get(script.index()).ok_or_else(|| replaced(player))?;
                set_script(world, ScriptRef { player: id, script: *script }, state, *place)
            }
            Self::Rename { from, to } => {
                arrival::check_free(world, to)?;
                world.rename(world.require_player(from)?, to.clone());
                Self::Rename { from: to.clone(), to: from.clone() }
            }
            Self::Add(arrival) => Self::Remove(arrival.enter(world)?),
            Self::Remove(name) => Self::Add(Box::new(Arrival::take_from(world, name)?)),
            Self::Restore(other) => Self::Restore(restore(world, other)),
            Self::Start(other) => Self::Start(restore(world, other)),
        }])
    }

    /// Whether it changes a player's state, which the start state has its own copy of.
    pub(super) fn is_of_state(&self) -> bool {
        !matches!(
            self,
            Self::Family(..)
                | Self::Picture(..)
                | Self::Settings(_)
                | Self::Restore(_)
                | Self::Start(_)
        )
    }

    /// Whether it leaves what every name means as it was.
    pub(crate) fn keeps_names(&self) -> bool {
        matches!(self, Self::Property { .. } | Self::Variable { .. } | Self::Script { .. })
    }

    /// Whether both set the same thing, so that undoing the earlier one makes the later one moot.
    pub(super) fn sets_the_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Family(a, _), Self::Family(b, _)) => a == b,
            (
                Self::Property { player: a, tile: x, .. },
                Self::Property { player: b, tile: y, .. },
            ) => (a, x) == (b, y),
            (
                Self::Variable { player: a, variable: x, .. },
                Self::Variable { player: b, variable: y, .. },
            ) => (a, x) == (b, y),
            _ => false,
        }
    }
}

/// A copy that a script made has taken the name since.
fn replaced(player: &Name) -> Message {
    message!("fault-unknown-player", name = player)
}

fn replace_family(world: &mut World, id: FamilyId, mut family: Family) -> Family {
    world.define(|definitions| {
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
    restored.adopt(world.definitions().clone());
    Box::new(std::mem::replace(world, restored))
}

fn set_property(
    world: &mut World,
    id: PlayerId,
    tile: TileId,
    value: &Datum,
) -> Result<Vec<Edit>, Message> {
    let property = tiles::get(tile).property().ok_or_else(|| message!("fault-cannot-set"))?;
    let stored = |world: &World| -> Vec<_> {
        let read = |(tile, it): (TileId, &tiles::Property)| {
            Some((tile, world.export(&it.value(world, id).ok()?)))
        };
        tiles::stored_properties().filter_map(read).collect()
    };
    let (value, old) = (world.import(value)?, world.export(&property.value(world, id)?));
    let before = stored(world);
    tiles::by_hand(world, id, |acting| property.set(acting, &value))?;
    // Undoing the stored properties that changed is exact, where setting `left` back is not.
    let changed = before.into_iter().zip(stored(world)).filter(|(old, new)| old != new);
    let mut inverse: Vec<_> = changed.map(|(old, _)| old).collect();
    if inverse.is_empty() {
        inverse.push((tile, old));
    }
    let player = &world[id].name;
    Ok(inverse
        .into_iter()
        .map(|(tile, value)| Edit::Property { player: player.clone(), tile, value })
        .collect())
}

fn set_script(
    world: &mut World,
    script: ScriptRef,
    new: &ScriptState,
    place: Option<usize>,
) -> Edit {
    let old = *world.state(script);
    let inverse = Edit::Script {
        player: world[script.player].name.clone(),
        script: script.script,
        state: old,
        place: world.tickers().position(|other| other == script),
    };
    world.set_status(script, new.status);
    world.tidy_queues();
    let state = world.state_mut(script);
    (state.every, state.fires_per_tick) = (new.every, new.fires_per_tick);
    state.rest = if state.is_queued() { new.rest.min(new.every - 1) } else { 0 };
    place.into_iter().for_each(|place| world.move_ticker(script, place));
    if old.status == Status::Opening && world.tick == 0 {
        world.queues.retain_fire_once(|other| other != script);
    }
    arrival::queue_openings(world);
    inverse
}
