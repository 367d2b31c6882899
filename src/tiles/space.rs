//! Where a player is, which way it faces and how big it is.

use super::motion::{Pen, checked_side, scaled};
use super::tile::{DONE, OTHER, any_kind, not_world, stored_property};
use super::{Acting, Category::Motion, Reading, Tile};
use crate::base::{Bounds, Point, bearing_degrees, normalize_heading, number};
use crate::model::{Kind, Outcome, PlayerId, RotationStyle, Slot, Type, Value, World};
use crate::scene;

const STEP: &[(Slot, &str)] = &[(Slot::NUMBER, "5")];

/// An edge of the bounding box; writing it moves the player.
macro_rules! edge {
    ($name:literal, $corner:ident . $axis:ident) => {
        Motion
            .property($name, Type::Number, |it, _| {
                Value::number(scene::bounds(it.world, it.me).$corner.$axis)
            })
            .written(|it, value| {
                let mut target = it.player().position;
                target.$axis += value.as_number()? - scene::bounds(it.world, it.me).$corner.$axis;
                it.move_to(target)
            })
            .offered_to(any_kind)
    };
}

macro_rules! coordinate {
    ($axis:ident) => {
        Motion
            .property(stringify!($axis), Type::Number, |it, _| {
                Ok(Value::Number(it.player().position.$axis))
            })
            .stored(|player, value, _| value.as_number().map(|n| player.position.$axis = n))
            .written(|it, value| {
                let mut target = it.player().position;
                target.$axis = value.as_number()?;
                it.move_to(target)
            })
            .offered_to(not_world)
    };
}

macro_rules! side {
    ($name:literal, $axis:ident) => {
        Motion
            .property($name, Type::Number, |it, _| Ok(Value::Number(it.player().size.$axis)))
            .stored(|player, value, _| {
                checked_side(player, value.as_number()?).map(|side| player.size.$axis = side)
            })
            .offered_to(any_kind)
    };
}

macro_rules! center_shift {
    ($name:literal, $axis:ident) => {
        Motion
            .property($name, Type::Number, |it, _| {
                Ok(Value::Number(it.properties().center_shift.$axis))
            })
            .stored(|player, value, _| {
                player.properties_mut().center_shift.$axis = value.as_number()?.clamp(-1e6, 1e6);
                Ok(())
            })
            .offered_to(not_world)
    };
}

pub(super) const TILES: &[Tile] = &[
    Motion
        .command("forward", STEP, |it, args| forward(it, args[0].as_number()?))
        .offered_to(not_world),
    Motion
        .command("turn", STEP, |it, args| {
            it.turn_to(it.player().heading + normalize_heading(args[0].as_number()?)).and(DONE)
        })
        .offered_to(not_world),
    Motion
        .command("turn_toward", OTHER, |it, args| {
            let way = position_of(it, &args[0])? - it.player().position;
            face(it, way).and(DONE)
        })
        .offered_to(not_world),
    Motion
        .command("move_toward", &[(Slot::PLAYER, "?"), (Slot::NUMBER, "5")], move_toward)
        .offered_to(not_world),
    Motion
        .command("go_to", OTHER, |it, args| {
            position_of(it, &args[0]).and_then(|target| it.move_to(target)).and(DONE)
        })
        .offered_to(not_world),
    Motion.command("bounce", &[], |it, _| bounce(it).and(DONE)).offered_to(not_world),
    Motion.command("wrap", &[], |it, _| wrap(it).and(DONE)).offered_to(not_world),
    coordinate!(x),
    coordinate!(y),
    Motion
        .property("heading", Type::Number, |it, _| Ok(Value::Number(it.player().heading)))
        .stored(|player, value, _| value.as_number().map(|n| player.heading = normalize_heading(n)))
        .written(|it, value| it.turn_to(value.as_number()?))
        .wrapping()
        .offered_to(not_world),
    Motion
        .property("scale_factor", Type::Number, |it, _| Ok(Value::Number(it.player().scale)))
        .stored(|player, value, _| {
            (player.size, player.scale) = scaled(player, value.as_number()?)?;
            Ok(())
        })
        .written(|it, value| it.scale_to(value.as_number()?))
        .offered_to(not_world),
    side!("width", x),
    side!("length", y),
    edge!("left", min.x),
    edge!("right", max.x),
    edge!("top", max.y),
    edge!("bottom", min.y),
    Motion
        .property("distance", Type::Number, |it, _| Value::number(it.player().position.length()))
        .written(|it, value| {
            it.move_to(Point::toward(polar_bearing(it.player().position)) * value.as_number()?)
        })
        .offered_to(not_world),
    Motion
        .property("theta", Type::Number, |it, _| Ok(theta_toward(it.player().position)))
        .written(|it, value| {
            it.move_to(Point::toward(heading_of(value)?) * it.player().position.length())
        })
        .offered_to(not_world),
    Motion
        .property("heading_theta", Type::Number, |it, _| Ok(theta_of(it.player().heading)))
        .written(|it, value| it.turn_to(heading_of(value)?))
        .offered_to(not_world),
    stored_property!(Motion, forward_direction, Number, |value| normalize_heading(
        value.as_number()?
    ))
    .wrapping()
    .offered_to(not_world),
    stored_property!(Motion, rotation_style: RotationStyle).offered_to(not_world),
    center_shift!("center_shift_x", x),
    center_shift!("center_shift_y", y),
    stored_property!(Motion, origin_at_center: Boolean).offered_to(Kind::is_playfield),
    stored_property!(Motion, fence: Boolean).offered_to(Kind::is_playfield),
    Motion
        .property("obtrudes", Type::Boolean, |it, _| {
            Ok(Value::Boolean(Overhang::of(it.world, it.me) != Overhang::default()))
        })
        .offered_to(not_world),
    Motion
        .reporter("distance_to", OTHER, Slot::NUMBER, |it, args| {
            Value::number(on_stage_to(it, &args[0])?.length())
        })
        .offered_to(not_world),
    Motion
        .reporter("bearing_to", OTHER, Slot::NUMBER, |it, args| {
            Value::number(bearing_degrees(on_stage_to(it, &args[0])?))
        })
        .offered_to(not_world),
];

/// The edges of its playfield that a player sticks out past.
#[derive(Default, PartialEq)]
struct Overhang {
    left: bool,
    right: bool,
    top: bool,
    bottom: bool,
}

impl Overhang {
    fn of(world: &World, id: PlayerId) -> Self {
        let (own, field) = boxes(world, id);
        let below = |a, b| number::compare(a, b).is_lt();
        Self {
            left: below(own.min.x, field.min.x),
            right: below(field.max.x, own.max.x),
            top: below(field.max.y, own.max.y),
            bottom: below(own.min.y, field.min.y),
        }
    }
}

/// A player's bounding box, and the edges of its playfield.
fn boxes(world: &World, id: PlayerId) -> (Bounds, Bounds) {
    (scene::bounds(world, id), scene::field_bounds(world, world.playfield_of(id)))
}

fn forward(it: &mut Acting<'_>, distance: f64) -> Outcome<Option<Value>> {
    let mut step = Point::toward(it.player().heading) * distance;
    if it.world[it.world.playfield_of(it.me)].properties.fence {
        let out = Overhang::of(it.world, it.me);
        let inward = |part: f64, is_below, is_above| {
            if (is_below && part < 0.0) || (is_above && part > 0.0) { -part } else { part }
        };
        step = Point::new(inward(step.x, out.left, out.right), inward(step.y, out.bottom, out.top));
    }
    it.move_to(it.player().position + step).and(DONE)
}

fn bounce(it: &mut Acting<'_>) -> Outcome {
    let out = Overhang::of(it.world, it.me);
    let mut heading = it.player().heading;
    let way = Point::toward(heading);
    if (out.right && way.x > 0.0) || (out.left && way.x < 0.0) {
        heading = -heading;
    }
    if (out.top && way.y > 0.0) || (out.bottom && way.y < 0.0) {
        heading = 180.0 - heading;
    }
    it.turn_to(heading)
}

fn wrap(it: &mut Acting<'_>) -> Outcome {
    let ((own, field), mut target) = (boxes(it.world, it.me), it.player().position);
    let size = field.size();
    if own.min.x >= field.max.x || own.max.x <= field.min.x {
        target.x -= number::floor((own.min.x - field.min.x) / size.x) * size.x;
    }
    if own.min.y >= field.max.y || own.max.y <= field.min.y {
        target.y += number::floor((field.max.y - own.max.y) / size.y) * size.y;
    }
    it.move_player(it.me, target, Pen::Lifted)
}

fn move_toward(it: &mut Acting<'_>, args: &[Value]) -> Outcome<Option<Value>> {
    let (there, distance) = (position_of(it, &args[0])?, args[1].as_number()?);
    let way = there - it.player().position;
    let target = if distance >= Value::finite(way.length())? {
        there
    } else {
        let heading = if way == Point::ZERO { it.player().heading } else { bearing_degrees(way) };
        it.player().position + Point::toward(heading) * distance
    };
    it.move_to(target)?;
    it.follow_up(|it| face(it, way));
    DONE
}

fn face(it: &mut Acting<'_>, way: Point) -> Outcome {
    if way == Point::ZERO { Ok(()) } else { it.turn_to(bearing_degrees(way)) }
}

/// Where another player is, in the receiver's coordinates.
fn position_of(it: &mut Acting<'_>, other: &Value) -> Outcome<Point> {
    let (world, other) = (&*it.world, other.as_player()?);
    it.budget.climb(world, &[it.me, other])?;
    Ok(match world.playfield_of(it.me) {
        field if field == world.playfield_of(other) => world[other].position,
        field => scene::field_point(world, field, scene::stage_position(world, other)),
    })
}

fn on_stage_to(it: &mut Reading<'_>, other: &Value) -> Outcome<Point> {
    let other = other.as_player()?;
    it.budget.climb(it.world, &[it.me, other])?;
    Ok(scene::stage_position(it.world, other) - scene::stage_position(it.world, it.me))
}

/// At the origin theta is 0, which is east.
fn polar_bearing(position: Point) -> f64 {
    if position == Point::ZERO { 90.0 } else { bearing_degrees(position) }
}

pub(super) fn theta_toward(way: Point) -> Value {
    theta_of(polar_bearing(way))
}

fn theta_of(heading: f64) -> Value {
    let theta = (90.0 - heading).rem_euclid(360.0);
    Value::Number(if theta < 360.0 { theta } else { 0.0 })
}

fn heading_of(theta: &Value) -> Outcome<f64> {
    Ok(90.0 - normalize_heading(theta.as_number()?))
}
