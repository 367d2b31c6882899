//! The three spaces, and the maps between them. All have y up.
//!
//! *Unit* space is a player's own artwork, from (0, 0) at its bottom left to (1, 1). *Field* space
//! is the coordinates of a playfield's contents. *Stage* space is the World's field space.

use crate::base::{Bounds, Point, Transform};
use crate::model::{Kind, Player, PlayerId, RotationStyle, World};

/// How far the artwork is turned clockwise.
fn shown_angle(player: &Player) -> f64 {
    match player.look.rotation_style {
        RotationStyle::Rotate => player.heading - player.look.forward_direction,
        _ => 0.0,
    }
}

fn mirroring(player: &Player) -> Point {
    match player.look.rotation_style {
        RotationStyle::FlipLeftRight if player.heading < 0.0 => Point::new(-1.0, 1.0),
        RotationStyle::FlipUpDown if player.heading.abs() > 90.0 => Point::new(1.0, -1.0),
        _ => Point::new(1.0, 1.0),
    }
}

/// The rotation centre in unit space.
fn pivot(world: &World, id: PlayerId) -> Point {
    let picture = world.picture_of(id).filter(|_| world[id].kind == Kind::Sketch);
    let of_picture = picture.and_then(|it| {
        it.center.map(|center| Point::new(center.x / it.size().x, 1.0 - center.y / it.size().y))
    });
    of_picture.unwrap_or(Point::new(0.5, 0.5)) + world[id].look.center_shift * 0.01
}

/// A playfield's edges, in its own field space.
pub(crate) fn field_bounds(world: &World, playfield: PlayerId) -> Bounds {
    let field = &world[playfield];
    let scale = if playfield == world.root() { 1.0 } else { field.scale };
    let size = Point::new(field.size.x / scale, field.size.y / scale);
    let min = if field.look.origin_at_center { size * -0.5 } else { Point::ZERO };
    Bounds { min, max: min + size }
}

/// Where a player's artwork lies in the field around it. The World fills its own field.
pub(crate) fn field_from_unit(world: &World, id: PlayerId) -> Transform {
    let player = &world[id];
    if id == world.root() {
        return Transform::new(field_bounds(world, id).min, player.size);
    }
    let mirror = mirroring(player);
    let size = Point::new(player.size.x * mirror.x, player.size.y * mirror.y);
    let centered = Transform::turned(player.position, shown_angle(player), size);
    Transform { origin: centered.apply(pivot(world, id) * -1.0), ..centered }
}

pub(crate) fn stage_from_field(world: &World, playfield: PlayerId) -> Transform {
    if playfield == world.root() {
        return Transform::IDENTITY;
    }
    let (field, inner) = (&world[playfield], field_bounds(world, playfield));
    let pivot = Transform::new(inner.min, inner.size()).apply(pivot(world, playfield));
    let centered =
        Transform::turned(field.position, shown_angle(field), mirroring(field) * field.scale);
    let outer_from_field = Transform { origin: centered.apply(pivot * -1.0), ..centered };
    stage_from_field(world, world.playfield_of(playfield)) * outer_from_field
}

pub(crate) fn stage_from_unit(world: &World, id: PlayerId) -> Transform {
    stage_from_field(world, world.playfield_of(id)) * field_from_unit(world, id)
}

/// A player's rotation centre, in stage space.
pub(crate) fn stage_position(world: &World, id: PlayerId) -> Point {
    stage_from_field(world, world.playfield_of(id)).apply(world[id].position)
}

/// A point of the stage, in a playfield's field space.
pub(crate) fn field_point(world: &World, playfield: PlayerId, on_stage: Point) -> Point {
    stage_from_field(world, playfield).inverse().map_or(on_stage, |it| it.apply(on_stage))
}

/// A player's bounding box as displayed, in the field around it.
pub(crate) fn bounds(world: &World, id: PlayerId) -> Bounds {
    let placed = field_from_unit(world, id);
    if world[id].kind == Kind::Ellipse {
        let (x, y) = (placed.x_axis, placed.y_axis);
        let reach = Point::new(Point::new(x.x, y.x).length(), Point::new(x.y, y.y).length()) * 0.5;
        let center = placed.apply(Point::new(0.5, 0.5));
        return Bounds { min: center - reach, max: center + reach };
    }
    let unit = Bounds { min: Point::ZERO, max: Point::new(1.0, 1.0) };
    Bounds::around(unit.corners().map(|corner| placed.apply(corner)))
}
