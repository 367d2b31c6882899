//! Expresses an edit as the tile that would do the same.

use super::edit::Edit;
use super::schedule::Timing;
use crate::base::Name;
use crate::edit::script::literal_of;
use crate::model::{Assignment, Binding, Expr, Line, NameKind, Status, World};
use crate::tiles::{self, KnownTile};

impl Edit {
    /// A line for the World to run. Only edits that set a value, or start or stop a script, have
    /// one.
    pub(crate) fn as_line(&self, world: &World) -> Option<Line> {
        let member = |player: &Name, name: &str, binding| {
            Expr::member(Expr::Name(player.clone(), NameKind::Player), name.into(), binding)
        };
        let assignment =
            |target, value| Line::Assign { target, how: Assignment::Set, value: literal_of(value) };
        let family_of = |player: &Name| Some(world.family_of(world.player_named(player)?));
        Some(match self {
            Self::Property { player, tile, value } => {
                assignment(member(player, tiles::get(*tile).name, Binding::Builtin(*tile)), value)
            }
            Self::Variable { player, variable, value } => assignment(
                member(
                    player,
                    &family_of(player)?.variables.get(variable.index())?.name,
                    Binding::Own,
                ),
                value,
            ),
            Self::Script { player, script, timing: Timing::Status(status) } => {
                let request = match status {
                    Status::Ticking => KnownTile::StartScript,
                    Status::Paused => KnownTile::PauseScript,
                    Status::Normal => KnownTile::StopScript,
                    _ => return None,
                };
                let script = member(
                    player,
                    &family_of(player)?.scripts.get(script.index())?.name,
                    Binding::Own,
                );
                Line::Command(Expr::call(request.of(Expr::Me), vec![script]))
            }
            _ => return None,
        })
    }
}
