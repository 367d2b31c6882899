//! Lines that depend on players' shapes: where a connector belongs, and the path along a player.

use super::appearance::outline_of;
use super::placement::{field_from_body, field_from_field, field_from_unit};
use crate::base::{Point, Transform};
use crate::model::{ConnectorEnd, Kind, PlayerId, World};

const MIDDLE: Point = Point::new(0.5, 0.5);

/// Where a connector's ends belong, in its playfield. It lies on the line between the middles of
/// its players, and stops at their edges unless they overlap. A free end stays where it is.
pub(crate) fn wanted_ends(world: &World, connector: PlayerId) -> [Point; 2] {
    let field = world.playfield_of(connector);
    // What the connector carries would be pushed ahead of it for ever.
    let is_followed = |&id: &PlayerId| {
        !world[id].is_erased()
            && world.can_attach_to(id)
            && world.ancestors(id).all(|outer| outer != connector)
    };
    let shapes = ConnectorEnd::BOTH.map(|end| {
        let id = world.attached_to(connector, end).filter(is_followed)?;
        let map = field_from_field(world, field, world.playfield_of(id));
        Some((world[id].kind, map * field_from_unit(world, id)))
    });
    let now = world[connector].ends();
    let [from, to] = [0, 1].map(|end| shapes[end].map_or(now[end], |(_, map)| map.apply(MIDDLE)));
    let [first, last] = [(shapes[0], to), (shapes[1], from)]
        .map(|(shape, other)| shape.map_or(0.0, |(kind, map)| share_within(kind, map, other)));
    match first + last < 1.0 {
        true => [from + (to - from) * first, to + (from - to) * last],
        false => [from, to],
    }
}

/// How much of the way from a player's middle to a point is within its box, or within its ellipse if
/// it is round.
fn share_within(kind: Kind, field_from_unit: Transform, point: Point) -> f64 {
    let Some(unit_from_field) = field_from_unit.inverse() else { return 0.0 };
    let way = unit_from_field.apply(point) - MIDDLE;
    match kind {
        Kind::Ellipse | Kind::Star | Kind::Sector => 0.5 / way.length(),
        _ => 0.5 / way.x.abs().max(way.y.abs()),
    }
}

/// The points along a line, or once round any other player, in the field space of `playfield`.
pub(crate) fn path_along(world: &World, id: PlayerId, playfield: PlayerId) -> Vec<Point> {
    let map = field_from_field(world, playfield, world.playfield_of(id));
    if world[id].kind.is_connector() {
        return world[id].ends().map(|end| map.apply(end)).into();
    }
    let (outline, map) = (outline_of(&world[id]), map * field_from_body(world, id));
    let again = outline.path.first().filter(|_| outline.is_closed);
    outline.path.iter().chain(again).map(|&point| map.apply(point)).collect()
}
