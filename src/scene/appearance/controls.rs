//! Sliders and joysticks: how they look, and what the pointer means to them.

use super::{Fill, Region, RoundedRect};
use crate::base::{Bounds, Color, Point};
use crate::model::{Kind, Player, PlayerId, World};
use crate::scene::placement::stage_from_unit;

/// How far a joystick goes each way.
const REACH: f64 = 5.0;

/// The pointer in a player's unit space, clamped to the player.
fn pointer_on(world: &World, id: PlayerId, pointer: Point) -> Option<Point> {
    let unit = stage_from_unit(world, id).inverse()?.apply(pointer);
    unit.is_finite().then(|| Point::new(unit.x.clamp(0.0, 1.0), unit.y.clamp(0.0, 1.0)))
}

fn is_upright(slider: &Player) -> bool {
    slider.size.y > slider.size.x
}

/// Moves the slider that is being dragged, if any, to the pointer.
pub(crate) fn follow_pointer(world: &mut World) {
    if let Some(id) = world.devices.working.filter(|&id| world[id].kind == Kind::Slider)
        && let Some(value) = world.devices.pointer.and_then(|at| slider_value_at(world, id, at))
    {
        world[id].properties_mut().slide_to(value);
    }
}

/// The value that a point of the stage stands for on a slider.
pub(crate) fn slider_value_at(world: &World, id: PlayerId, pointer: Point) -> Option<f64> {
    let (at, properties) = (pointer_on(world, id, pointer)?, &world[id].properties);
    let fraction = if is_upright(&world[id]) { at.y } else { at.x };
    Some(properties.min_value * (1.0 - fraction) + properties.max_value * fraction)
}

/// How far a joystick is pushed to the right and up. Zero unless it is being held.
pub(crate) fn joystick_push(world: &World, id: PlayerId) -> Point {
    let is_held = world.devices.working == Some(id) && world[id].kind == Kind::Joystick;
    let at = world.devices.pointer.filter(|_| is_held).and_then(|at| pointer_on(world, id, at));
    at.map_or(Point::ZERO, |at| (at - Point::new(0.5, 0.5)) * (2.0 * REACH))
}

pub(super) fn slider_fills(slider: &Player, shape: RoundedRect) -> [Fill<'static>; 4] {
    let (properties, size) = (&slider.properties, slider.size);
    // Halve first, since `max - min` may overflow.
    let fraction = (properties.slider_value / 2.0 - properties.min_value / 2.0)
        / (properties.max_value / 2.0 - properties.min_value / 2.0);
    let fraction = if fraction.is_finite() { fraction } else { 0.0 };
    let thickness = size.x.min(size.y);
    let filled = match is_upright(slider) {
        true => Point::new(size.x, thickness + (size.y - thickness) * fraction),
        false => Point::new(thickness + (size.x - thickness) * fraction, size.y),
    };
    let knob = filled - Point::new(thickness, thickness) * 0.5;
    [
        Fill::solid(Region::Interior(shape), properties.color.toward(Color::WHITE, 0.75)),
        Fill::solid(
            Region::Interior(RoundedRect { bounds: Bounds::of_size(filled), ..shape }),
            properties.color,
        ),
        Fill::solid(
            Region::Interior(RoundedRect::disc(knob, thickness * 0.42)),
            properties.color.toward(Color::BLACK, 0.35),
        ),
        Fill::solid(Region::Interior(RoundedRect::disc(knob, thickness * 0.35)), Color::WHITE),
    ]
}

pub(super) fn joystick_fills(
    world: &World,
    id: PlayerId,
    shape: RoundedRect,
) -> [Fill<'static>; 5] {
    let (color, size) = (world[id].properties.color, world[id].size);
    let (middle, radius) = (size * 0.5, size.x.min(size.y) * 0.2);
    let push = joystick_push(world, id) * (1.0 / REACH);
    let knob = middle + Point::new(push.x * (middle.x - radius), push.y * (middle.y - radius));
    let dark = color.toward(Color::BLACK, 0.35);
    [
        Fill::solid(Region::Interior(shape), color.toward(Color::WHITE, 0.75)),
        Fill::solid(
            Region::Interior(RoundedRect::ellipse(Bounds::centered(middle, size * 0.8))),
            color.toward(Color::WHITE, 0.5),
        ),
        Fill::solid(Region::Line { path: vec![middle, knob], width: radius * 0.7 }, dark),
        Fill::solid(Region::Interior(RoundedRect::disc(knob, radius)), dark),
        Fill::solid(Region::Interior(RoundedRect::disc(knob, radius * 0.85)), color),
    ]
}
