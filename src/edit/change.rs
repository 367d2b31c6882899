use std::sync::Arc;

use super::arrival::{self, Arrival};
use super::enclosure::{Enclosure, Whereabouts};
use super::properties::{self, Storing};
use super::refit::Refit;
use super::retirement::Retired;
use super::schedule::Timing;
use crate::base::{Message, Name, message};
use crate::model::{
    Family, FamilyId, Grid, Outcome, Picture, PortableValue, ScriptId, ScriptRef, Settings, Sound,
    TileId, Timer, VariableId, World,
};
use crate::tiles;

/// One change. It names players, so it fits the present and the start state alike.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Replaces a family, or adds the next one. What only the old one had stays, as deleted.
    Family(FamilyId, Family),
    Picture(Name, Option<Arc<Picture>>),
    Sound(Name, Option<Arc<Sound>>),
    Settings(Settings),

    Property {
        player: Name,
        tile: TileId,
        value: PortableValue,
    },
    Variable {
        player: Name,
        variable: VariableId,
        value: PortableValue,
    },
    Script {
        player: Name,
        script: ScriptId,
        timing: Timing,
    },
    Rename {
        from: Name,
        to: Name,
    },
    Refit(Box<Refit>),
    Add(Box<Arrival>),
    /// Those of the players that the world has, with their contents.
    Remove(Vec<Name>),

    Enclose(Box<Enclosure>),
    // These six are inverses. A gesture makes only `Stacking`, to place a new page.
    Return(Box<Whereabouts>),
    Stored {
        player: Name,
        tile: TileId,
        value: PortableValue,
        storing: Storing,
    },
    Stacking {
        player: Name,
        index: usize,
    },
    Timer(Timer),
    /// The numbers that a grid had before it was resized.
    Cells(Name, Arc<Grid>),
    Reinstate(Box<Retired>),

    /// Takes that world's state, and keeps today's definitions.
    Restore(Box<World>),
    /// Like `Restore`, for the start state.
    Start(Box<World>),
}

impl Edit {
    /// Gives the edits that undo it, in the order in which to apply them. On failure nothing changed.
    pub(super) fn apply(&self, world: &mut World) -> Outcome<Vec<Self>> {
        Ok(vec![match self {
            Self::Family(id, family) => {
                Self::Family(*id, replace_family(world, *id, family.clone()))
            }
            Self::Picture(name, picture) => {
                let old = world.define(|definitions| match picture {
                    Some(picture) => definitions.pictures.insert(name.clone(), picture.clone()),
                    None => definitions.pictures.remove(name),
                });
                Self::Picture(name.clone(), old)
            }
            Self::Sound(name, sound) => {
                let old = world.define(|definitions| match sound {
                    Some(sound) => definitions.sounds.insert(name.clone(), sound.clone()),
                    None => definitions.sounds.remove(name),
                });
                Self::Sound(name.clone(), old)
            }
            Self::Settings(new) => {
                Self::Settings(world.define(|it| std::mem::replace(&mut it.settings, new.clone())))
            }
            Self::Property { player, tile, value } => {
                return properties::set(world, world.require_player(player)?, *tile, value);
            }
            Self::Stored { player, tile, value, storing } => {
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
            Self::Reinstate(retired) => {
                retired.put_back(world);
                // Redoing the change of their family retires them again.
                return Ok(Vec::new());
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
                let inverse = timing.apply(world, ScriptRef { player: id, script: *script });
                let edit =
                    |timing| Self::Script { player: player.clone(), script: *script, timing };
                return Ok(inverse.into_iter().map(edit).collect());
            }
            Self::Rename { from, to } => {
                arrival::check_free(world, to)?;
                world.rename(world.require_player(from)?, to.clone());
                Self::Rename { from: to.clone(), to: from.clone() }
            }
            Self::Refit(refit) => Self::Refit(Box::new(refit.apply(world))),
            Self::Add(arrival) => Self::Remove(arrival.enter(world)?),
            Self::Remove(names) => Self::Add(Box::new(Arrival::take_from(world, names)?)),
            Self::Enclose(enclosure) => Self::Return(Box::new(enclosure.apply(world)?)),
            Self::Return(whereabouts) => Self::Return(Box::new(whereabouts.restore(world)?)),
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
                | Self::Sound(..)
                | Self::Settings(_)
                | Self::Restore(_)
                | Self::Start(_)
        )
    }

    /// What a world has for the property or variable that it sets, if it sets one.
    pub(super) fn replaced_value(&self, world: &World) -> Option<PortableValue> {
        let value = match self {
            Self::Property { player, tile, .. } | Self::Stored { player, tile, .. } => {
                tiles::get(*tile).property()?.value(world, world.player_named(player)?).ok()?
            }
            Self::Variable { player, variable, .. } => {
                world[world.player_named(player)?].variables.get(variable.index())?.clone()
            }
            _ => return None,
        };
        Some(world.export(&value))
    }

    /// Whether it leaves what every name means as it was.
    pub(crate) fn keeps_names(&self) -> bool {
        matches!(
            self,
            Self::Property { .. } | Self::Variable { .. } | Self::Script { .. } | Self::Enclose(_)
        )
    }

    /// The names that it gives to players.
    pub(super) fn claimed_names(&self) -> Vec<&Name> {
        match self {
            Self::Add(arrival) => arrival.records.iter().map(|it| &it.player.name).collect(),
            Self::Rename { to, .. } => vec![to],
            _ => Vec::new(),
        }
    }

    /// Whether both set the same thing, so that undoing the earlier one makes the later one moot.
    pub(super) fn sets_the_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Family(a, _), Self::Family(b, _)) => a == b,
            (
                Self::Property { player: a, tile: x, .. },
                Self::Property { player: b, tile: y, .. },
            )
            | (Self::Stored { player: a, tile: x, .. }, Self::Stored { player: b, tile: y, .. }) => {
                (a, x) == (b, y)
            }
            (Self::Timer(_), Self::Timer(_)) | (Self::Settings(_), Self::Settings(_)) => true,
            (Self::Cells(a, _), Self::Cells(b, _)) => a == b,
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
