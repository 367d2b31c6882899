//! The order in which things are drawn.

use std::ops::ControlFlow;

use super::placement::field_from_body;
use super::{field_bounds, stage_from_field};
use crate::base::Transform;
use crate::model::{Kind, PlayerId, World};

/// One thing to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawn {
    Body { player: PlayerId, stage_from_body: Transform },
    Trails { playfield: PlayerId, stage_from_pixels: Transform },
}

/// What a walk over the stage leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Omit {
    Nothing,
    /// With its contents.
    Player(PlayerId),
    /// That player, and all that is in front of it.
    From(PlayerId),
}

/// Everything that the stage shows, back to front.
pub(crate) fn display_list(world: &World) -> Vec<Drawn> {
    let mut list = Vec::new();
    walk(world, world.root(), Omit::Nothing, &mut |drawn| list.push(drawn));
    list
}

/// Whether the stage shows a player.
pub(crate) fn is_shown(world: &World, id: PlayerId) -> bool {
    !world[id].is_erased()
        && !world.is_on_closed_page(id)
        && world.ancestors(id).chain([id]).all(|it| world[it].look.visible || it == world.root())
}

/// Visits a player, whether or not it is hidden, and then what it shows inside it.
pub(super) fn walk(world: &World, id: PlayerId, omit: Omit, visit: &mut impl FnMut(Drawn)) {
    if omit != Omit::Player(id) && omit != Omit::From(id) {
        _ = descend(world, id, stage_from_field(world, world.playfield_of(id)), omit, visit);
    }
}

fn descend(
    world: &World,
    id: PlayerId,
    around: Transform,
    omit: Omit,
    visit: &mut impl FnMut(Drawn),
) -> ControlFlow<()> {
    let player = &world[id];
    visit(Drawn::Body { player: id, stage_from_body: around * field_from_body(world, id) });
    let inside = if player.kind.is_playfield() { stage_from_field(world, id) } else { around };
    if !player.trails.is_empty() {
        let stage_from_pixels = inside * Transform::shift(field_bounds(world, id).min);
        visit(Drawn::Trails { playfield: id, stage_from_pixels });
    }
    for inner in shown_contents(world, id) {
        match omit {
            Omit::From(first) if first == inner => return ControlFlow::Break(()),
            Omit::Player(left_out) if left_out == inner => {}
            _ if world[inner].look.visible => descend(world, inner, inside, omit, visit)?,
            _ => {}
        }
    }
    ControlFlow::Continue(())
}

/// A player's contents, back to front; for a book, the open page alone.
pub(super) fn shown_contents(
    world: &World,
    holder: PlayerId,
) -> impl DoubleEndedIterator<Item = PlayerId> {
    let only = (world[holder].kind == Kind::Book).then(|| world.open_page(holder)).flatten();
    world.contents(holder).filter(move |&id| only.is_none_or(|page| page == id))
}
