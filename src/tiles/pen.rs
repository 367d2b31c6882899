//! The pen's settings, and a playfield's trails.

use super::tile::{DONE, any_kind};
use super::{ActionContext, Category::Pen, Tile};
use crate::model::{Kind, Outcome, PlayerId, Type, Value, World};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Pen.command("clear_pen_trails", &[], |cx, _| {
        let field = drawn_on(cx.world, cx.me);
        // Charged here because drawing the trails again would have to allocate them again.
        cx.budget.work(cx.world[field].trails.bytes() as usize / 32)?;
        let cleared = std::mem::take(&mut cx.world[field].trails);
        cx.world.exchange_data(cleared.bytes(), 0).and(DONE)
    })
    .offered_to(any_kind),
    Pen.command("stamp", &[], |cx, _| {
        cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
        match cx.player().is_erased() {
            true => DONE,
            false => scene::stamp(cx.world, cx.me, drawn_on(cx.world, cx.me), cx.budget).and(DONE),
        }
    })
    .offered_to(Kind::is_not_world),
    Pen.command("lift_all_pens", &[], |cx, _| set_all_pens(cx, false))
        .offered_to(Kind::is_playfield),
    Pen.command("lower_all_pens", &[], |cx, _| set_all_pens(cx, true))
        .offered_to(Kind::is_playfield),
    Pen.property("pen_down", Type::Boolean, |cx, _| Ok(Value::Boolean(cx.player().pen_down)))
        .stored(|player, value, _| value.as_boolean().map(|is_down| player.pen_down = is_down))
        .offered_to(Kind::is_not_world),
    Pen.property("has_pen_trails", Type::Boolean, |cx, _| {
        Ok(Value::Boolean(!cx.world[drawn_on(cx.world, cx.me)].trails.is_empty()))
    })
    .offered_to(any_kind),
];

/// The nearest playfield; a playfield means its own.
fn drawn_on(world: &World, id: PlayerId) -> PlayerId {
    if world[id].kind.is_playfield() { id } else { world.playfield_of(id) }
}

fn set_all_pens(cx: &mut ActionContext<'_>, is_down: bool) -> Outcome<Option<Value>> {
    let field = drawn_on(cx.world, cx.me);
    let players = cx.world.with_contents(field);
    cx.budget.work(4 * players.len())?;
    for &id in &players[1..] {
        if cx.world.playfield_of(id) == field {
            cx.world[id].pen_down = is_down;
        }
    }
    DONE
}
