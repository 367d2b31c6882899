//! Rows of a menu that switch one of a player's properties on and off.

use crate::edit::players;
use crate::model::{PlayerId, PortableValue, Value, World};
use crate::present::tr;
use crate::present::wording::setting_of;
use crate::tiles::{self, KnownTile};
use crate::ui::kit::art::Icon;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::Choice;
use crate::ui::panels::view::Editor;

pub(crate) fn of_playfield(editor: &Editor<'_>, id: PlayerId) -> Vec<Choice> {
    let rows = [
        (tr!("fence-switch"), KnownTile::Fence, Icon::Fence),
        (tr!("clip-switch"), KnownTile::ClipsContents, Icon::Fit),
        (tr!("parts-bin-switch"), KnownTile::PartsBin, Icon::Duplicate),
    ];
    let kind = editor.world()[id].kind;
    let offered =
        rows.into_iter().filter(|(_, tile, _)| (tiles::get(tile.id()).is_offered_to)(kind));
    offered.map(|(label, tile, icon)| choice(editor, id, label, tile).icon(icon)).collect()
}

pub(super) fn choice(editor: &Editor<'_>, id: PlayerId, label: String, tile: KnownTile) -> Choice {
    let world = editor.world();
    for_player(label, &world[id].name, move |editor, id| toggle(editor, id, tile))
        .switch(is_on(world, id, tile))
}

pub(super) fn toggle(editor: &mut Editor<'_>, id: PlayerId, tile: KnownTile) {
    let world = editor.world();
    let value = (tile, PortableValue::Boolean(!is_on(world, id, tile)));
    editor.perform(players::set(world, id, setting_of(&world[id].name, tile.word()), &[value]));
}

fn is_on(world: &World, id: PlayerId, tile: KnownTile) -> bool {
    let property = tiles::get(tile.id()).property();
    property.is_some_and(|it| matches!(it.value(world, id), Ok(Value::Boolean(true))))
}
