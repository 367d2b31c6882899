//! Static checks of a project. Each finding names its script and line.

use super::json::brief;
use crate::base::{Message, message};
use crate::model::{PlayerId, ScriptRef, Slot, World};
use crate::syntax::{self, Finding, Scope};

/// The tiles that will fault if they are reached.
pub(crate) fn broken_tiles(world: &World) -> Vec<Message> {
    broken_tiles_by_player(world).flat_map(|(_, found)| found).collect()
}

/// Only players that have some are given, and of siblings only the first.
pub(super) fn broken_tiles_by_player(
    world: &World,
) -> impl Iterator<Item = (PlayerId, Vec<Message>)> {
    let all = first_members(world).map(|id| (id, broken_tiles_of(world, id)));
    all.filter(|(_, found)| !found.is_empty())
}

fn broken_tiles_of(world: &World, id: PlayerId) -> Vec<Message> {
    let mut found = Vec::new();
    for script in world.scripts_of(id) {
        let findings = syntax::findings(world, world[id].family, world.script(script));
        found.extend(placed(world, script, findings));
    }
    let scope = Scope::of_player(world, world.root());
    found.extend(world.family_of(id).watching.iter().filter_map(|expr| {
        let cause = scope.misfit(expr, Slot::Any)?;
        let tile = brief(&syntax::write_value(&scope, expr));
        Some(message!("review-watcher", player = &world[id].name, tile = tile, cause = cause))
    }));
    found
}

/// Likely mistakes, none of which faults.
pub(crate) fn advice(world: &World) -> Vec<Message> {
    let mut found = Vec::new();
    for script in first_members(world).flat_map(|id| world.scripts_of(id)) {
        let name = brief(&world.script_name(script).to_string());
        let idle = syntax::idle_status(world, script);
        found.extend(idle.map(|cause| message!("review-script", script = name, cause = cause)));
        found.extend(placed(world, script, syntax::advice(world, script)));
    }
    found
}

/// One player for each family, in player order.
fn first_members(world: &World) -> impl Iterator<Item = PlayerId> {
    world.all_players().iter().copied().filter(|&id| world.members(world[id].family)[0] == id)
}

fn placed(world: &World, script: ScriptRef, findings: Vec<Finding>) -> Vec<Message> {
    if findings.is_empty() {
        return Vec::new();
    }
    let definition = world.script(script);
    let mut scope = Scope::of_script(world, world[script.player].family, definition);
    let rows = syntax::write_block(&mut scope, &definition.tiles);
    let name = brief(&world.script_name(script).to_string());
    let place = |Finding { line, cause }| {
        let tile = brief(rows.get(line - 1).map_or("", |row| row.trim()));
        message!("review-tile", script = name.as_str(), line = line, tile = tile, cause = cause)
    };
    findings.into_iter().map(place).collect()
}
