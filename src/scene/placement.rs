//! The four coordinate spaces, and the transforms between them. All have y up.
//!
//! *Body* space is a player's own artwork in stage pixels, from (0, 0) at its bottom left to its
//! size. *Unit* space is the same, up to (1, 1). *Field* space is the coordinates of a playfield's
//! contents. *Stage* space is the World's field space.

use crate::base::{Bounds, Point, Transform};
use crate::model::{Kind, Picture, Player, PlayerId, RotationStyle, World};

/// How far the artwork is turned clockwise.
#[inline]
fn shown_angle(player: &Player) -> f64 {
    match player.properties.rotation_style {
        RotationStyle::Rotate => player.heading - player.properties.forward_direction,
        _ => 0.0,
    }
}

#[inline]
fn mirroring(player: &Player) -> Point {
    let properties = &player.properties;
    // A playfield flips only its background.
    let sign = |by_style: bool, by_tile: bool| {
        if by_style != (by_tile && !player.kind.is_playfield()) { -1.0 } else { 1.0 }
    };
    let style = properties.rotation_style;
    Point::new(
        sign(
            style == RotationStyle::FlipLeftRight && player.heading < 0.0,
            properties.flipped_left_right,
        ),
        sign(
            style == RotationStyle::FlipUpDown && player.heading.abs() > 90.0,
            properties.flipped_up_down,
        ),
    )
}

/// Whether a player's artwork is neither turned nor mirrored.
#[inline]
pub(super) fn is_upright(player: &Player) -> bool {
    shown_angle(player) == 0.0 && mirroring(player) == Point::new(1.0, 1.0)
}

/// A picture's own rotation centre, in unit space.
#[inline]
pub(super) fn picture_pivot(picture: &Picture) -> Option<Point> {
    let size = picture.size();
    picture.center.map(|center| Point::new(center.x / size.x, 1.0 - center.y / size.y))
}

#[inline]
pub(super) fn shifted_pivot(player: &Player, default: Option<Point>) -> Point {
    default.unwrap_or(Point::new(0.5, 0.5)) + player.properties.center_shift * 0.01
}

/// The bottom left corner of an upright sketch, in the field around it.
#[inline]
pub(super) fn upright_corner(sketch: &Player, picture: &Picture) -> Point {
    let pivot = shifted_pivot(sketch, picture_pivot(picture));
    sketch.position - Point::new(sketch.size.x * pivot.x, sketch.size.y * pivot.y)
}

/// The rotation centre in unit space.
fn pivot(world: &World, id: PlayerId) -> Point {
    let default = match world[id].kind {
        Kind::Sketch => world.picture_of(id).and_then(|picture| picture_pivot(picture)),
        Kind::Connector => Some(Point::new(0.5, 0.0)),
        Kind::Polygon => {
            let natural = world[id].properties.vertices.bounds();
            Some(Point::new(-natural.min.x / natural.size().x, -natural.min.y / natural.size().y))
        }
        _ => None,
    };
    shifted_pivot(&world[id], default)
}

/// A playfield's edges, in its own field space.
#[inline]
pub(crate) fn field_bounds(world: &World, playfield: PlayerId) -> Bounds {
    let field = &world[playfield];
    let size = match playfield == world.root() {
        true => field.size,
        false => Point::new(field.size.x / field.scale, field.size.y / field.scale),
    };
    let min = if field.properties.origin_at_center { size * -0.5 } else { Point::ZERO };
    Bounds { min, max: min + size }
}

/// Where a player's artwork lies in the field around it. The World fills its own field.
pub(crate) fn field_from_unit(world: &World, id: PlayerId) -> Transform {
    let player = &world[id];
    if id == world.root() {
        return Transform::new(field_bounds(world, id).min, player.size);
    }
    placed_unit(player, pivot(world, id))
}

/// `field_from_unit` for a player other than the World, given its rotation centre in unit space.
#[inline]
pub(super) fn placed_unit(player: &Player, pivot: Point) -> Transform {
    let mirror = mirroring(player);
    let size = Point::new(player.size.x * mirror.x, player.size.y * mirror.y);
    let centered = Transform::turned(player.position, shown_angle(player), size);
    Transform { origin: centered.apply(pivot * -1.0), ..centered }
}

/// Exact for an upright player, unlike a transform that goes through unit space.
pub(super) fn field_from_body(world: &World, id: PlayerId) -> Transform {
    let player = &world[id];
    if id == world.root() {
        return Transform::shift(field_bounds(world, id).min);
    }
    let centered = Transform::turned(player.position, shown_angle(player), mirroring(player));
    let pivot = Transform::new(Point::ZERO, player.size).apply(pivot(world, id));
    Transform { origin: centered.apply(pivot * -1.0), ..centered }
}

pub(crate) fn stage_from_body(world: &World, id: PlayerId) -> Transform {
    stage_from_field(world, world.playfield_of(id)) * field_from_body(world, id)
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

/// From the pixels of a playfield's pen trails, which count from its bottom left.
pub(super) fn stage_from_trails(world: &World, playfield: PlayerId) -> Transform {
    stage_from_field(world, playfield) * Transform::shift(field_bounds(world, playfield).min)
}

pub(crate) fn stage_from_unit(world: &World, id: PlayerId) -> Transform {
    stage_from_field(world, world.playfield_of(id)) * field_from_unit(world, id)
}

/// A player's rotation centre, in stage space.
#[inline]
pub(crate) fn stage_position(world: &World, id: PlayerId) -> Point {
    match world.playfield_of(id) {
        // Adding zero turns -0 into 0, as applying a transform would.
        field if field == world.root() => world[id].position + Point::ZERO,
        field => stage_from_field(world, field).apply(world[id].position),
    }
}

/// A point of the stage, in a playfield's field space.
pub(crate) fn field_point(world: &World, playfield: PlayerId, on_stage: Point) -> Point {
    stage_from_field(world, playfield).inverse().map_or(on_stage, |inverse| inverse.apply(on_stage))
}

/// From one playfield's field space to another's. Exact if they are the same.
pub(crate) fn field_from_field(world: &World, to: PlayerId, from: PlayerId) -> Transform {
    let back = (to != from).then(|| stage_from_field(world, to).inverse()).flatten();
    back.map_or(Transform::IDENTITY, |back| back * stage_from_field(world, from))
}

/// A player's bounding box as displayed, in the field around it.
pub(crate) fn bounds(world: &World, id: PlayerId) -> Bounds {
    let placed = field_from_unit(world, id);
    if matches!(world[id].kind, Kind::Ellipse | Kind::Star | Kind::Sector) {
        let (x, y) = (placed.x_axis, placed.y_axis);
        let reach = Point::new(Point::new(x.x, y.x).length(), Point::new(x.y, y.y).length()) * 0.5;
        let center = placed.apply(Point::new(0.5, 0.5));
        return Bounds { min: center - reach, max: center + reach };
    }
    Bounds::of_size(Point::new(1.0, 1.0)).mapped(placed)
}
