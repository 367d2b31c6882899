//! The pen's settings, and a playfield's trails.

use super::tile::{DONE, any_kind, not_world, stored_property};
use super::{Acting, Category::Pen, Tile};
use crate::base::{limits, message};
use crate::model::{Kind, Outcome, PlayerId, TrailStyle, Type, Value, World};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Pen.command("clear_pen_trails", &[], |it, _| {
        let field = drawn_on(it.world, it.me);
        // This pays for making room for the trails, which drawing them again would repeat.
        it.budget.work(it.world[field].trails.bytes() as usize / 32)?;
        let cleared = std::mem::take(&mut it.world[field].trails);
        it.world.exchange_data(cleared.bytes(), 0).and(DONE)
    })
    .offered_to(any_kind),
    Pen.command("stamp", &[], |it, _| {
        it.budget.climb(it.world, &[it.me])?;
        match it.player().is_erased() {
            true => DONE,
            false => scene::stamp(it.world, it.me, drawn_on(it.world, it.me), it.budget).and(DONE),
        }
    })
    .offered_to(not_world),
    Pen.command("lift_all_pens", &[], |it, _| set_all_pens(it, false))
        .offered_to(Kind::is_playfield),
    Pen.command("lower_all_pens", &[], |it, _| set_all_pens(it, true))
        .offered_to(Kind::is_playfield),
    Pen.property("pen_down", Type::Boolean, |it, _| Ok(Value::Boolean(it.player().pen_down)))
        .stored(|player, value, _| value.as_boolean().map(|is_down| player.pen_down = is_down))
        .offered_to(not_world),
    stored_property!(Pen, pen_color: Color).offered_to(not_world),
    stored_property!(Pen, pen_size, Number, |value| nib(value)?).offered_to(not_world),
    stored_property!(Pen, trail_style: TrailStyle).offered_to(not_world),
    stored_property!(Pen, dot_size, Number, |value| nib(value)?).offered_to(not_world),
    Pen.property("has_pen_trails", Type::Boolean, |it, _| {
        Ok(Value::Boolean(!it.world[drawn_on(it.world, it.me)].trails.is_empty()))
    })
    .offered_to(any_kind),
];

/// The nearest playfield; a playfield means its own.
fn drawn_on(world: &World, id: PlayerId) -> PlayerId {
    if world[id].kind.is_playfield() { id } else { world.playfield_of(id) }
}

fn set_all_pens(it: &mut Acting<'_>, is_down: bool) -> Outcome<Option<Value>> {
    let field = drawn_on(it.world, it.me);
    let players = it.world.with_contents(field);
    it.budget.work(4 * players.len())?;
    for &id in &players[1..] {
        if it.world.playfield_of(id) == field {
            it.world[id].pen_down = is_down;
        }
    }
    DONE
}

fn nib(size: &Value) -> Outcome<f64> {
    match size.as_number()? {
        size if size <= limits::SIDE.into() => Ok(size.max(0.0) + 0.0),
        _ => Err(message!("fault-pen-too-big", limit = limits::SIDE).into()),
    }
}
