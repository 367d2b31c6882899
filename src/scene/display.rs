use super::{field_bounds, field_from_unit, stage_from_field};
use crate::base::{Point, Transform};
use crate::model::{Kind, PlayerId, World};

/// One thing to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawn {
    Body { player: PlayerId, stage_from_unit: Transform },
    Trails { playfield: PlayerId, stage_from_pixels: Transform },
}

/// Everything that the stage shows, back to front.
pub(crate) fn display_list(world: &World) -> Vec<Drawn> {
    let mut list = Vec::new();
    add(world, world.root(), Transform::IDENTITY, &mut list);
    list
}

fn add(world: &World, id: PlayerId, around: Transform, list: &mut Vec<Drawn>) {
    let player = &world[id];
    if !player.look.visible && id != world.root() {
        return;
    }
    list.push(Drawn::Body { player: id, stage_from_unit: around * field_from_unit(world, id) });
    let inside = if player.kind.is_playfield() { stage_from_field(world, id) } else { around };
    if !player.trails.is_empty() {
        let field_from_pixels = Transform::new(field_bounds(world, id).min, Point::new(1.0, 1.0));
        list.push(Drawn::Trails { playfield: id, stage_from_pixels: inside * field_from_pixels });
    }
    for inner in shown_contents(world, id) {
        add(world, inner, inside, list);
    }
}

/// A player's contents, back to front; for a book, the open page alone.
pub(super) fn shown_contents(
    world: &World,
    holder: PlayerId,
) -> impl DoubleEndedIterator<Item = PlayerId> {
    let only = (world[holder].kind == Kind::Book).then(|| world.open_page(holder)).flatten();
    world.contents(holder).filter(move |&id| only.is_none_or(|page| page == id))
}
