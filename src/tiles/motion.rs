//! The Motion tiles: where a player is, which way it faces and how big it is.

use super::placing::{Pen, checked_side, scaled};
use super::tile::{DONE, OTHER, any_kind};
use super::{ActionContext, Category::Motion, ReadContext, Tile};
use crate::base::{Bounds, Point, bearing_degrees, normalize_heading, number};
use crate::model::{Kind, Outcome, PlayerId, Slot, Type, Value, World};
use crate::scene;

const STEP: &[(Slot, &str)] = &[(Slot::NUMBER, "5")];

/// An edge of the bounding box; writing it moves the player.
macro_rules! edge {
    ($name:literal, $corner:ident . $axis:ident) => {
        Motion
            .property($name, Type::Number, |cx, _| {
                Value::number(scene::bounds(cx.world, cx.me).$corner.$axis)
            })
            .written(|cx, value| {
                let mut target = cx.player().position;
                target.$axis += value.as_number()? - scene::bounds(cx.world, cx.me).$corner.$axis;
                cx.move_to(target)
            })
            .offered_to(any_kind)
    };
}

macro_rules! coordinate {
    ($axis:ident) => {
        Motion
            .number_property(stringify!($axis), |player| player.position.$axis)
            .stored(|player, value, _| value.as_number().map(|n| player.position.$axis = n))
            .number_written(|cx, n| {
                let mut target = cx.player().position;
                target.$axis = n;
                cx.move_to(target)
            })
            .offered_to(Kind::is_not_world)
    };
}

macro_rules! side {
    ($name:literal, $axis:ident) => {
        Motion
            .number_property($name, |player| player.size.$axis)
            .stored(|player, value, _| {
                checked_side(player, value.as_number()?).map(|side| player.size.$axis = side)
            })
            .offered_to(any_kind)
    };
}

macro_rules! center_shift {
    ($name:literal, $axis:ident) => {
        Motion
            .property($name, Type::Number, |cx, _| {
                Ok(Value::Number(cx.properties().center_shift.$axis))
            })
            .stored(|player, value, _| {
                player.properties_mut().center_shift.$axis = value.as_number()?.clamp(-1e6, 1e6);
                Ok(())
            })
            .offered_to(Kind::is_not_world)
    };
}

pub(super) const TILES: &[Tile] = &[
    Motion.number_command("forward", STEP, forward).offered_to(Kind::is_not_world),
    Motion
        .number_command("turn", STEP, |cx, angle| {
            cx.turn_to(cx.player().heading + normalize_heading(angle))
        })
        .offered_to(Kind::is_not_world),
    Motion
        .command("turn_toward", OTHER, |cx, args| {
            let way = position_of(cx, &args[0])? - cx.player().position;
            face(cx, way).and(DONE)
        })
        .offered_to(Kind::is_not_world),
    Motion
        .command("move_toward", &[(Slot::PLAYER, "?"), (Slot::NUMBER, "5")], move_toward)
        .offered_to(Kind::is_not_world),
    Motion
        .command("go_to", OTHER, |cx, args| {
            position_of(cx, &args[0]).and_then(|target| cx.move_to(target)).and(DONE)
        })
        .offered_to(Kind::is_not_world),
    Motion.command("bounce", &[], |cx, _| bounce(cx).and(DONE)).offered_to(Kind::is_not_world),
    Motion.command("wrap", &[], |cx, _| wrap(cx).and(DONE)).offered_to(Kind::is_not_world),
    coordinate!(x),
    coordinate!(y),
    Motion
        .number_property("heading", |player| player.heading)
        .stored(|player, value, _| value.as_number().map(|n| player.heading = normalize_heading(n)))
        .number_written(|cx, heading| cx.turn_to(heading))
        .wrapping()
        .offered_to(Kind::is_not_world),
    Motion
        .number_property("scale_factor", |player| player.scale)
        .stored(|player, value, _| {
            (player.size, player.scale) = scaled(player, value.as_number()?)?;
            Ok(())
        })
        .written(|cx, value| cx.scale_to(value.as_number()?))
        .offered_to(Kind::is_not_world),
    side!("width", x),
    side!("length", y),
    edge!("left", min.x),
    edge!("right", max.x),
    edge!("top", max.y),
    edge!("bottom", min.y),
    Motion
        .property("distance", Type::Number, |cx, _| Value::number(cx.player().position.length()))
        .written(|cx, value| {
            cx.move_to(Point::toward(polar_bearing(cx.player().position)) * value.as_number()?)
        })
        .offered_to(Kind::is_not_world),
    Motion
        .property("theta", Type::Number, |cx, _| Ok(theta_toward(cx.player().position)))
        .written(|cx, value| {
            cx.move_to(Point::toward(heading_of(value)?) * cx.player().position.length())
        })
        .offered_to(Kind::is_not_world),
    Motion
        .property("heading_theta", Type::Number, |cx, _| Ok(theta_of(cx.player().heading)))
        .written(|cx, value| cx.turn_to(heading_of(value)?))
        .offered_to(Kind::is_not_world),
    Motion
        .property("forward_direction", Type::Number, |cx, _| {
            Ok(Value::Number(cx.properties().forward_direction))
        })
        .stored(|player, value, _| {
            player.properties_mut().forward_direction = normalize_heading(value.as_number()?);
            Ok(())
        })
        .wrapping()
        .offered_to(Kind::is_not_world),
    center_shift!("center_shift_x", x),
    center_shift!("center_shift_y", y),
    Motion
        .property("obtrudes", Type::Boolean, |cx, _| {
            Ok(Value::Boolean(Overhang::of(cx.world, cx.me) != Overhang::default()))
        })
        .offered_to(Kind::is_not_world),
    Motion
        .reporter("distance_to", OTHER, Slot::NUMBER, |cx, args| {
            Value::number(on_stage_to(cx, &args[0])?.length())
        })
        .offered_to(Kind::is_not_world),
    Motion
        .reporter("bearing_to", OTHER, Slot::NUMBER, |cx, args| {
            Value::number(bearing_degrees(on_stage_to(cx, &args[0])?))
        })
        .offered_to(Kind::is_not_world),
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

fn forward(cx: &mut ActionContext<'_>, distance: f64) -> Outcome {
    let (player, field) = (cx.player(), &cx.world[cx.world.playfield_of(cx.me)]);
    let (position, mut step) = (player.position, Point::toward(player.heading) * distance);
    if field.properties.fence {
        step = turned_back_by_fence(cx.world, cx.me, step);
    }
    cx.move_to(position + step)
}

#[inline(never)]
fn turned_back_by_fence(world: &World, id: PlayerId, step: Point) -> Point {
    let out = Overhang::of(world, id);
    let inward = |part: f64, is_below, is_above| {
        if (is_below && part < 0.0) || (is_above && part > 0.0) { -part } else { part }
    };
    Point::new(inward(step.x, out.left, out.right), inward(step.y, out.bottom, out.top))
}

fn bounce(cx: &mut ActionContext<'_>) -> Outcome {
    let out = Overhang::of(cx.world, cx.me);
    let mut heading = cx.player().heading;
    let way = Point::toward(heading);
    if (out.right && way.x > 0.0) || (out.left && way.x < 0.0) {
        heading = -heading;
    }
    if (out.top && way.y > 0.0) || (out.bottom && way.y < 0.0) {
        heading = 180.0 - heading;
    }
    cx.turn_to(heading)
}

fn wrap(cx: &mut ActionContext<'_>) -> Outcome {
    let ((own, field), mut target) = (boxes(cx.world, cx.me), cx.player().position);
    let size = field.size();
    if own.min.x >= field.max.x || own.max.x <= field.min.x {
        target.x -= number::floor((own.min.x - field.min.x) / size.x) * size.x;
    }
    if own.min.y >= field.max.y || own.max.y <= field.min.y {
        target.y += number::floor((field.max.y - own.max.y) / size.y) * size.y;
    }
    cx.move_player(cx.me, target, Pen::Lifted)
}

fn move_toward(cx: &mut ActionContext<'_>, args: &[Value]) -> Outcome<Option<Value>> {
    let (there, distance) = (position_of(cx, &args[0])?, args[1].as_number()?);
    let way = there - cx.player().position;
    let target = if distance >= Value::finite(way.length())? {
        there
    } else {
        let heading = if way == Point::ZERO { cx.player().heading } else { bearing_degrees(way) };
        cx.player().position + Point::toward(heading) * distance
    };
    cx.move_to(target)?;
    cx.follow_up(|cx| face(cx, way));
    DONE
}

pub(super) fn face(cx: &mut ActionContext<'_>, way: Point) -> Outcome {
    if way == Point::ZERO { Ok(()) } else { cx.turn_to(bearing_degrees(way)) }
}

/// Where another player is, in the receiver's coordinates.
pub(super) fn position_of(cx: &mut ActionContext<'_>, other: &Value) -> Outcome<Point> {
    let (world, other) = (&*cx.world, other.as_player()?);
    cx.budget.charge_for_nesting(world, &[cx.me, other])?;
    Ok(match world.playfield_of(cx.me) {
        field if field == world.playfield_of(other) => world[other].position,
        field => scene::field_point(world, field, scene::stage_position(world, other)),
    })
}

fn on_stage_to(cx: &mut ReadContext<'_>, other: &Value) -> Outcome<Point> {
    let other = other.as_player()?;
    cx.budget.charge_for_nesting(cx.world, &[cx.me, other])?;
    Ok(scene::stage_position(cx.world, other) - scene::stage_position(cx.world, cx.me))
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
