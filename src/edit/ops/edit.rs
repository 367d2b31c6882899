//! `Edit`: one change to a world, as data.

use std::sync::Arc;

use super::change_costumes::ChangeCostumes;
use super::detached_players::DetachedPlayers;
use super::queue_places::QueuePlaces;
use super::reparent::{Placement, Reparent};
use super::schedule::Timing;
use super::swap_picture::SwapPicture;
use super::unschedule::Unscheduled;
use crate::base::Name;
use crate::model::{
    Family, FamilyId, Grid, Picture, PortableValue, ScriptId, Settings, Sound, Starter, TileId,
    Timer, VariableId, World,
};
use crate::tiles;

/// One change. It names its players, so it applies to the present and the start state alike.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Replaces a family, or appends one. Scripts and variables that only the old one had are kept,
    /// marked as deleted.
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
    SwapPicture(Box<SwapPicture>),
    Costumes(Box<ChangeCostumes>),
    Add(Box<DetachedPlayers>),
    /// Removes those of the players that the world has, with their contents.
    Remove(Vec<Name>),

    /// Lays out a holder's row, which may differ between the present and the start state.
    LayOut(Name),
    /// Puts each connector at its players, which may likewise differ.
    MoveConnectors,
    Reparent(Box<Reparent>),
    // The next eight are inverses. Of these a gesture makes only `Stacking`, to place a new page.
    UndoReparent(Box<Placement>),
    StoredProperty {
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
    Reschedule(Box<Unscheduled>),
    /// Puts back the rest that a change of status dropped.
    RestoreRest(Name, ScriptId, Box<QueuePlaces>),
    DropRest(Name, ScriptId),

    /// Replaces the state with that world's, and keeps the current definitions.
    Restore(Box<World>),
    /// Like `Restore`, for the start state.
    Start(Box<World>),
}

/// When the inverse `Edit::StoredProperty` takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storing {
    Always,
    /// Only if the value is nearly right already. Moving a container back moves its passengers
    /// back, and this corrects their rounding errors, unless they have moved since.
    IfClose,
}

impl Edit {
    /// Gives the project a starter, replaces it, or removes it.
    pub(in crate::edit) fn starter(world: &World, starter: Option<Starter>) -> Self {
        let old = world.definitions().settings.clone();
        Self::Settings(Settings { starter: starter.map(Into::into), ..old })
    }

    /// Whether the edit changes state, which the start has its own copy of, and not definitions.
    pub(in crate::edit) fn changes_state(&self) -> bool {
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

    /// The current value in `world` of the property or variable that this edit sets, if it sets
    /// one.
    pub(in crate::edit) fn replaced_value(&self, world: &World) -> Option<PortableValue> {
        let value = match self {
            Self::Property { player, tile, .. } | Self::StoredProperty { player, tile, .. } => {
                tiles::get(*tile).property()?.value(world, world.player_named(player)?).ok()?
            }
            Self::Variable { player, variable, .. } => {
                world[world.player_named(player)?].variables.get(variable.index())?.clone()
            }
            _ => return None,
        };
        Some(world.export(&value))
    }

    /// Whether every name means the same after this edit as before.
    pub(crate) fn keeps_names(&self) -> bool {
        matches!(
            self,
            Self::Property { .. }
                | Self::Variable { .. }
                | Self::Script { .. }
                | Self::LayOut(_)
                | Self::MoveConnectors
                | Self::Reparent(_)
        )
    }

    /// The names that it gives to players.
    pub(in crate::edit) fn claimed_names(&self) -> Vec<&Name> {
        match self {
            Self::Add(players) => {
                players.records.iter().map(|record| &record.player.name).collect()
            }
            Self::Rename { to, .. } => vec![to],
            _ => Vec::new(),
        }
    }

    /// Whether both edits set the same thing, so that a drag needs only the earlier one's inverse.
    pub(in crate::edit) fn has_same_target(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Family(a, _), Self::Family(b, _)) => a == b,
            (
                Self::Property { player: a, tile: x, .. },
                Self::Property { player: b, tile: y, .. },
            )
            | (
                Self::StoredProperty { player: a, tile: x, .. },
                Self::StoredProperty { player: b, tile: y, .. },
            ) => (a, x) == (b, y),
            (Self::Timer(_), Self::Timer(_)) | (Self::Settings(_), Self::Settings(_)) => true,
            (Self::Cells(a, _), Self::Cells(b, _)) | (Self::LayOut(a), Self::LayOut(b)) => a == b,
            (
                Self::Variable { player: a, variable: x, .. },
                Self::Variable { player: b, variable: y, .. },
            ) => (a, x) == (b, y),
            _ => false,
        }
    }
}
