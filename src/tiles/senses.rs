//! The keyboard, the pointer and the clock.

use super::tile::not_world;
use super::{Category::Sensing, Reading, Referent, Tile};
use crate::base::Point;
use crate::model::{Kind, Outcome, Slot, Timer, Type, Value, key};
use crate::scene;

/// The keys that a tile offers. Any other key's name can be typed.
const KEYS: &[&str] = &[
    "space", "left", "right", "up", "down", "enter", "a", "b", "c", "d", "e", "f", "g", "h", "i",
    "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "0", "1",
    "2", "3", "4", "5", "6", "7", "8", "9",
];

pub(super) const TILES: &[Tile] = &[
    Sensing
        .reporter("key_is_down", &[(Slot::TEXT, "\"space\"")], Slot::BOOLEAN, |it, args| {
            let written = args[0].as_text()?;
            it.budget.work(written.len())?;
            let name = key::name(written);
            Ok(Value::Boolean(it.world.devices.keys_down.iter().any(|down| **down == *name)))
        })
        .choosing(KEYS)
        .naming(Referent::Key),
    Sensing
        .property("mouse_x", Type::Number, |it, _| Value::number(pointer(it)?.x))
        .reading_pointer(),
    Sensing
        .property("mouse_y", Type::Number, |it, _| Value::number(pointer(it)?.y))
        .reading_pointer(),
    Sensing.property("mouse_is_down", Type::Boolean, |it, _| {
        Ok(Value::Boolean(it.world.devices.button_is_down))
    }),
    Sensing
        .property("is_under_mouse", Type::Boolean, |it, _| {
            it.budget.climb(it.world, &[it.me])?;
            let is_under = |point| scene::is_under(it.world, it.me, point);
            Ok(Value::Boolean(it.world.devices.pointer.is_some_and(is_under)))
        })
        .offered_to(not_world)
        .reading_pointer(),
    Sensing
        .property("last_key", Type::Text, |it, _| {
            Ok(Value::Text(it.world.devices.last_key.clone()))
        })
        .naming(Referent::Key),
    Sensing
        .property("answer", Type::Text, |it, _| Ok(Value::Text(it.world.devices.answer.clone()))),
    Sensing.property("tick", Type::Number, |it, _| Ok(Value::Number(it.world.tick as f64))),
    Sensing
        .property("timer", Type::Number, |it, _| Value::number(it.world.timer_seconds()))
        .written(|it, value| {
            it.world.timer = Timer { tick: it.world.tick, seconds: value.as_number()? };
            Ok(())
        })
        .listed_under(|kind| kind == Kind::World),
];

/// The pointer, in the coordinates that the receiver's own x and y are in.
fn pointer(it: &mut Reading<'_>) -> Outcome<Point> {
    it.budget.climb(it.world, &[it.me])?;
    let on_stage = it.world.devices.pointer.unwrap_or_default();
    Ok(scene::field_point(it.world, it.world.playfield_of(it.me), on_stage))
}
