//! Links to pages. A link is an ordinary `mouse_up` script that holds just `go_to_page`.

use super::{names, scripts};
use crate::base::{Name, message};
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::edit::ops::schedule::Timing;
use crate::model::{Expr, Line, NameKind, PlayerId, Script, ScriptRef, Status, World};
use crate::tiles::KnownTile;

/// A player's link, and the name of the page that it leads to.
pub(crate) fn link_of(world: &World, player: PlayerId) -> Option<(ScriptRef, &Name)> {
    world.scripts_among([player], Status::MouseUp).into_iter().find_map(|script| {
        let [Line::Command(call)] = &world.script(script).tiles[..] else { return None };
        match call.possible_builtin_call()? {
            (tile, [Expr::Name(page, _)]) if tile.is(KnownTile::GoToPage) => Some((script, page)),
            _ => None,
        }
    })
}

/// Makes a click on a player lead to a page. Its siblings keep their own links. A new script is
/// named after `stem`.
pub(crate) fn set(world: &World, player: PlayerId, page: PlayerId, stem: &str) -> Gesture {
    let old = link_of(world, player).map(|(script, _)| script);
    let on_click = world.scripts_among([player], Status::MouseUp);
    let empty = on_click.into_iter().find(|&script| world.script(script).tiles.is_empty());
    let reused = old.or(empty).filter(|&script| !is_used_by_siblings(world, script));
    let family = world[player].family;
    let (id, script) = match reused {
        Some(script) => (script.script, world.script(script).clone()),
        None => {
            let (id, draft) = scripts::fresh(world, family, stem);
            (id, draft.script)
        }
    };
    let page_tile = Expr::Name(world[page].name.clone(), NameKind::Player);
    let tiles = vec![Line::Command(Expr::call(KnownTile::GoToPage.of(Expr::Me), vec![page_tile]))];
    let name = message!("gesture-link", name = &world[player].name, page = &world[page].name);
    let mut gesture = scripts::store(world, name, vec![(family, id, Script { tiles, ..script })]);
    if reused.is_none() {
        gesture.edits.extend(old.map(|old| set_status(world, old, Status::Normal)));
        gesture.edits.push(set_status(world, ScriptRef { player, script: id }, Status::MouseUp));
    }
    gesture
}

pub(crate) fn remove(world: &World, link: ScriptRef) -> Gesture {
    let edits = match is_used_by_siblings(world, link) {
        true => vec![set_status(world, link, Status::Normal)],
        false => {
            names::delete_own(world, world[link.player].family, &world.script(link).name).edits
        }
    };
    Gesture::new(message!("gesture-unlink", name = &world[link.player].name), edits)
}

fn is_used_by_siblings(world: &World, script: ScriptRef) -> bool {
    let mut others = world.siblings(script.player).filter(|&id| id != script.player);
    others.any(|player| world.state(ScriptRef { player, ..script }).status != Status::Normal)
}

fn set_status(world: &World, ScriptRef { player, script }: ScriptRef, status: Status) -> Edit {
    Edit::Script { player: world[player].name.clone(), script, timing: Timing::Status(status) }
}
