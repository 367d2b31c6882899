//! The Motion tiles that go or turn to a point rather than to a player.

use super::chance::between;
use super::motion::face;
use super::tile::DONE;
use super::{ActionContext, Category::Motion, Tile};
use crate::base::Point;
use crate::model::{Kind, Outcome, Slot};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Motion
        .command("go_to_xy", &[(Slot::NUMBER, "0"), (Slot::NUMBER, "0")], |cx, args| {
            cx.move_to(Point::new(args[0].as_number()?, args[1].as_number()?)).and(DONE)
        })
        .offered_to(Kind::is_not_world),
    Motion
        .command("go_to_random", &[], |cx, _| go_to_random(cx).and(DONE))
        .offered_to(Kind::is_not_world),
    Motion
        .command("go_to_mouse", &[], |cx, _| pointer(cx).and_then(|at| cx.move_to(at)).and(DONE))
        .offered_to(Kind::is_not_world)
        .reading_pointer(),
    Motion
        .command("turn_toward_mouse", &[], |cx, _| {
            let way = pointer(cx)? - cx.player().position;
            face(cx, way).and(DONE)
        })
        .offered_to(Kind::is_not_world)
        .reading_pointer(),
];

/// The player lands wholly inside its playfield, on each axis on which it fits.
fn go_to_random(cx: &mut ActionContext<'_>) -> Outcome {
    let (own, at) = (scene::bounds(cx.world, cx.me), cx.player().position);
    let field = scene::field_bounds(cx.world, cx.world.playfield_of(cx.me));
    let (low, high) = (at + (field.min - own.min), at + (field.max - own.max));
    // A copy, since a move that faults must leave chance as it was.
    let mut random = cx.world.random.clone();
    let mut draw = |axis: fn(Point) -> f64| {
        let fits = low.is_finite() && high.is_finite() && axis(low) <= axis(high);
        let (from, to) = if fits { (low, high) } else { (field.min, field.max) };
        between(axis(from), axis(to), random.fraction())
    };
    cx.move_to(Point::new(draw(|point| point.x), draw(|point| point.y)))?;
    cx.world.random = random;
    Ok(())
}

fn pointer(cx: &mut ActionContext<'_>) -> Outcome<Point> {
    cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
    Ok(super::senses::pointer_for(cx.world, cx.me))
}
