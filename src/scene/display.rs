//! The order in which things are drawn.

use super::placement::{field_from_body, stage_from_body, stage_from_field, stage_from_trails};
use crate::base::Transform;
use crate::model::{Kind, PlayerId, World};

/// One item of the display list: a player's body, or a playfield's pen trails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DisplayItem {
    Body { player: PlayerId, stage_from_body: Transform },
    Trails { playfield: PlayerId, stage_from_pixels: Transform },
}

impl DisplayItem {
    pub(super) fn owner(self) -> PlayerId {
        let (Self::Body { player: id, .. } | Self::Trails { playfield: id, .. }) = self;
        id
    }
}

/// Everything that the stage shows, back to front.
pub(crate) fn display_list(world: &World) -> Vec<DisplayItem> {
    let mut list = Vec::new();
    walk(world, world.root(), &mut |drawn| list.push(drawn));
    list
}

/// Whether the stage shows a player.
#[inline]
pub(crate) fn is_shown(world: &World, id: PlayerId) -> bool {
    let player = &world[id];
    if player.container() == Some(world.root()) {
        return player.properties.visible;
    }
    !player.is_erased()
        && !world.is_on_closed_page(id)
        && world
            .ancestors(id)
            .chain([id])
            .all(|outer| world[outer].properties.visible || outer == world.root())
}

/// A player's body, and then its trails if it has any.
pub(crate) fn own_parts(world: &World, id: PlayerId) -> impl Iterator<Item = DisplayItem> {
    let body = DisplayItem::Body { player: id, stage_from_body: stage_from_body(world, id) };
    std::iter::once(body).chain(trails(world, id))
}

fn trails(world: &World, playfield: PlayerId) -> Option<DisplayItem> {
    (!world[playfield].trails.is_empty()).then(|| DisplayItem::Trails {
        playfield,
        stage_from_pixels: stage_from_trails(world, playfield),
    })
}

/// Visits a player, even a hidden one, and then its visible contents.
pub(super) fn walk(world: &World, id: PlayerId, visit: &mut impl FnMut(DisplayItem)) {
    descend(world, id, stage_from_field(world, world.playfield_of(id)), visit);
}

fn descend(world: &World, id: PlayerId, around: Transform, visit: &mut impl FnMut(DisplayItem)) {
    let player = &world[id];
    visit(DisplayItem::Body { player: id, stage_from_body: around * field_from_body(world, id) });
    if let Some(trails) = trails(world, id) {
        visit(trails);
    }
    if player.item_count() > 0 {
        let inside = if player.kind.is_playfield() { stage_from_field(world, id) } else { around };
        for inner in shown_contents(world, id).filter(|&inner| world[inner].properties.visible) {
            descend(world, inner, inside, visit);
        }
    }
}

/// A player's contents, back to front; for a book, the open page alone.
pub(crate) fn shown_contents(
    world: &World,
    holder: PlayerId,
) -> impl DoubleEndedIterator<Item = PlayerId> {
    let only = (world[holder].kind == Kind::Book).then(|| world.open_page(holder)).flatten();
    world.contents(holder).filter(move |&id| only.is_none_or(|page| page == id))
}
