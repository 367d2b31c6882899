//! The keyboard, the pointer and the clock.

use super::{Category::Sensing, ReadContext, Referent, Tile};
use crate::base::Point;
use crate::model::{Kind, Outcome, PlayerId, Slot, Timer, Type, Value, World, key};
use crate::scene;

/// The keys that a tile offers. Any other key's name can be typed.
const KEYS: &[&str] = &[
    "space", "left", "right", "up", "down", "enter", "a", "b", "c", "d", "e", "f", "g", "h", "i",
    "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "0", "1",
    "2", "3", "4", "5", "6", "7", "8", "9",
];

pub(super) const TILES: &[Tile] = &[
    Sensing
        .reporter("key_is_down", &[(Slot::TEXT, "\"space\"")], Slot::BOOLEAN, |cx, args| {
            let written = args[0].as_text()?;
            cx.budget.work(written.len())?;
            let name = key::name(written);
            Ok(Value::Boolean(cx.world.devices.keys_down.iter().any(|down| **down == *name)))
        })
        .choosing(KEYS)
        .naming(Referent::Key),
    Sensing
        .property("mouse_x", Type::Number, |cx, _| Value::number(pointer(cx)?.x))
        .reading_pointer(),
    Sensing
        .property("mouse_y", Type::Number, |cx, _| Value::number(pointer(cx)?.y))
        .reading_pointer(),
    Sensing.property("mouse_is_down", Type::Boolean, |cx, _| {
        Ok(Value::Boolean(cx.world.devices.button_is_down))
    }),
    Sensing
        .property("is_under_mouse", Type::Boolean, |cx, _| {
            cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
            let is_under = |point| scene::is_under(cx.world, cx.me, point);
            Ok(Value::Boolean(cx.world.devices.pointer.is_some_and(is_under)))
        })
        .offered_to(Kind::is_not_world)
        .reading_pointer(),
    Sensing
        .property("last_key", Type::Text, |cx, _| {
            Ok(Value::Text(cx.world.devices.last_key.clone()))
        })
        .naming(Referent::Key),
    Sensing.property("tick", Type::Number, |cx, _| Ok(Value::Number(cx.world.tick as f64))),
    Sensing
        .property("timer", Type::Number, |cx, _| Value::number(cx.world.timer_seconds()))
        .written(|cx, value| {
            cx.world.timer = Timer { tick: cx.world.tick, seconds: value.as_number()? };
            Ok(())
        })
        .listed_under(|kind| kind == Kind::World),
];

fn pointer(cx: &mut ReadContext<'_>) -> Outcome<Point> {
    cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
    Ok(pointer_for(cx.world, cx.me))
}

/// The pointer, in the coordinates that a player's own x and y are in.
pub(super) fn pointer_for(world: &World, player: PlayerId) -> Point {
    scene::field_point(world, world.playfield_of(player), world.devices.pointer.unwrap_or_default())
}
