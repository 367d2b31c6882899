//! Chooses the player that a starter opens on.

use crate::model::{Kind, PlayerId, World};
use crate::present::offered::Offered;
use crate::scene;
use crate::tiles::Category;

/// The likeliest one for a pupil to work on: unlocked, and with some of the tiles on offer.
pub(crate) fn first_player(world: &World) -> Option<PlayerId> {
    const MOST_COMPARED: usize = 30;
    let starter = world.starter()?;
    let is_open_to_work = |&id: &PlayerId| {
        !starter.locked.contains(&world[id].name)
            && world[id].kind != Kind::Button
            && world.members(world[id].family).first() == Some(&id)
            && scene::is_shown(world, id)
    };
    let has_tiles = |me| {
        let offered = Offered { world, me, starter: Some(starter) };
        let sections = Category::ALL.iter().flat_map(|&category| offered.sections(category));
        sections.flat_map(|section| section.offers).any(|offer| offer.tile.is_some())
    };
    let rank = |&id: &PlayerId| {
        let mut scripts = world.scripts_of(id).map(|script| world.script(script)).peekable();
        let has_scripts = scripts.peek().is_some();
        // The teacher has probably taken the answer out of it.
        let has_empty_script = scripts.any(|script| script.tiles.is_empty());
        let is_scenery = id == world.root() || world[id].kind.is_lettered();
        (!has_tiles(id), !has_empty_script, is_scenery, !has_scripts)
    };
    world.on_stage().filter(is_open_to_work).take(MOST_COMPARED).min_by_key(rank)
}
