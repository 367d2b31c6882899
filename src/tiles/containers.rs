//! Players that hold others.

use super::lettering::{numeric_value, set_numeric_value};
use super::placing::Pen;
use super::siblings::{start_tickers, take_off_the_stage};
use super::tile::{DONE, OTHER};
use super::{ActionContext, Category::Lists, ReadContext, Tile, by_hand};
use crate::base::{Bounds, Point, number};
use crate::model::{Kind, Outcome, PlayerId, Type, Value, World};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Lists
        .command("include", OTHER, |cx, args| include(cx, args[0].as_player()?, None))
        .offered_to(Kind::is_playfield),
    Lists
        .command("include_first", OTHER, |cx, args| include(cx, args[0].as_player()?, Some(0)))
        .offered_to(Kind::is_playfield),
    Lists
        .command("include_at_cursor", OTHER, |cx, args| {
            let cursor = wrapped(cx.world, cx.me, cx.player().properties.cursor);
            include(cx, args[0].as_player()?, Some(number::floor(cursor) as usize - 1))
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("remove_all", &[], |cx, _| {
            for id in contents(cx)? {
                take_off_the_stage(cx, id);
            }
            DONE
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("shuffle_contents", &[], |cx, _| {
            let mut contents = contents(cx)?;
            cx.world.random.shuffle(&mut contents);
            cx.world.restack(cx.me, contents);
            cx.follow_up(|cx| arrange(cx, cx.me));
            DONE
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("round_up_strays", &[], |cx, _| {
            for id in contents(cx)? {
                cx.follow_up(|cx| nudge_inside(cx, id, Pen::AsItIs));
            }
            DONE
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("holder", Type::Player, |cx, _| Ok(Value::Player(cx.player().container())))
        .offered_to(Kind::is_not_world),
    Lists
        .property("element_number", Type::Number, |cx, _| {
            Ok(Value::count(cx.world.element_index(cx.me).map_or(0, |index| index + 1)))
        })
        .written(|cx, value| restack(cx, (number::truncate(value.as_number()?) - 1.0) as usize))
        .offered_to(Kind::is_not_world),
    Lists
        .property("contents", Type::List, |cx, _| {
            cx.budget.work(3 * cx.player().item_count())?;
            Value::players(cx.world.contents(cx.me))
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("item_count", Type::Number, |cx, _| Ok(Value::count(cx.player().item_count())))
        .offered_to(Kind::is_playfield),
    Lists
        .property("cursor", Type::Number, |cx, _| Ok(Value::Number(cx.properties().cursor)))
        .stored(|player, value, _| value.as_number().map(|n| player.properties_mut().cursor = n))
        .written(|cx, value| {
            cx.world[cx.me].properties_mut().cursor = wrapped(cx.world, cx.me, value.as_number()?);
            Ok(())
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("player_at_cursor", Type::Player, |cx, _| {
            of_element(cx, cx.properties().cursor, itself)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("graphic_at_cursor", Type::Picture, |cx, _| {
            of_element(cx, cx.properties().cursor, |cx| {
                Ok(Value::Picture(cx.properties().graphic.clone()))
            })
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("number_at_cursor", Type::Number, |cx, _| {
            of_element(cx, cx.properties().cursor, numeric_value)
        })
        .written(|cx, value| {
            let element = Value::Player(cx.world.element_at(cx.me, cx.player().properties.cursor));
            set_numeric_value(cx, element.as_player()?, value)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("first_element", Type::Player, |cx, _| of_element(cx, 1.0, itself))
        .offered_to(Kind::is_playfield),
];

/// The receiver's contents. Charges one step for each.
fn contents(cx: &mut ActionContext<'_>) -> Outcome<Vec<PlayerId>> {
    cx.budget.spend(cx.player().item_count() as u64)?;
    Ok(cx.world.contents(cx.me).collect())
}

/// Applies `read` to the element at `cursor`. Returns nobody if the receiver is empty.
fn of_element(
    cx: &mut ReadContext<'_>,
    cursor: f64,
    read: fn(&mut ReadContext<'_>) -> Outcome<Value>,
) -> Outcome<Value> {
    let element = cx.world.element_at(cx.me, cursor);
    element.map_or(Ok(Value::NOBODY), |me| {
        read(&mut ReadContext { me, budget: cx.budget, index: cx.index, ..*cx })
    })
}

fn itself(cx: &mut ReadContext<'_>) -> Outcome<Value> {
    Ok(Value::Player(Some(cx.me)))
}

/// A cursor or page number wrapped into the range of the contents, keeping its fraction.
pub(super) fn wrapped(world: &World, holder: PlayerId, number: f64) -> f64 {
    match world[holder].item_count() {
        0 => 1.0,
        count => number::remainder(number - 1.0, count as f64) + 1.0,
    }
}

fn include(
    cx: &mut ActionContext<'_>,
    id: PlayerId,
    index: Option<usize>,
) -> Outcome<Option<Value>> {
    let holder = cx.me;
    cx.world.check_inclusion(holder, id)?;
    let moved = cx.world.with_contents(id);
    cx.budget.spend(moved.len() as u64 - 1)?;
    cx.budget.work(insertion_work(cx.world, holder, index))?;
    cx.budget.charge_for_nesting(cx.world, &[holder, id])?;
    let (old_holder, was_erased) = (cx.world[id].container(), cx.world[id].is_erased());
    if was_erased && !cx.player().is_erased() {
        start_tickers(cx, &moved)?;
    }
    let (old_field, on_stage) = (cx.world.playfield_of(id), scene::stage_position(cx.world, id));
    cx.world.put_into(holder, id, index);
    let last = cx.player().item_count();
    cx.world[holder].properties_mut().cursor =
        index.map_or(last, |index| last.min(index + 1)) as f64;
    cx.follow_up(|cx| {
        let field = cx.world.playfield_of(id);
        if field != old_field && !was_erased {
            cx.move_player(id, scene::field_point(cx.world, field, on_stage), Pen::Lifted)?;
        }
        nudge_inside(cx, id, Pen::Lifted)?;
        old_holder.filter(|&old| old != holder).map_or(Ok(()), |old| arrange(cx, old))?;
        arrange(cx, holder)
    });
    DONE
}

/// The work of putting an element at an index: those after it are shifted and numbered afresh.
fn insertion_work(world: &World, holder: PlayerId, index: Option<usize>) -> usize {
    let count = world[holder].item_count();
    if index.is_some_and(|index| index < count) { 2 * count } else { 0 }
}

/// Moves one of the receiver's contents the least that puts it inside.
fn nudge_inside(cx: &mut ActionContext<'_>, id: PlayerId, pen: Pen) -> Outcome {
    let room = match cx.player().kind.is_playfield() {
        true => scene::field_bounds(cx.world, cx.me),
        false => scene::bounds(cx.world, cx.me),
    };
    let Bounds { min, max } = scene::bounds(cx.world, id);
    let shift = Point::new(
        (room.max.x - max.x).min(0.0).max(room.min.x - min.x),
        (room.min.y - min.y).max(0.0).min(room.max.y - max.y),
    );
    cx.move_player(id, cx.world[id].position + shift, pen)
}

/// Moves the receiver to an index, from 0, among its container's contents.
pub(super) fn restack(cx: &mut ActionContext<'_>, index: usize) -> Outcome {
    let Some(holder) = cx.player().container() else { return Ok(()) };
    cx.budget.work(insertion_work(cx.world, holder, Some(index)))?;
    cx.world.put_into(holder, cx.me, Some(index));
    cx.follow_up(|cx| arrange(cx, holder));
    Ok(())
}

/// Lays out each holder whose contents were given no places.
pub(crate) fn lay_out_unplaced(world: &mut World) {
    for holder in world.all_players().to_vec() {
        if world.contents(holder).all(|id| world[id].position == Point::ZERO) {
            lay_out(world, holder);
        }
    }
}

/// Like [`arrange`], from outside any run.
pub(crate) fn lay_out(world: &mut World, holder: PlayerId) {
    by_hand(world, holder, |cx| cx.follow_up(|cx| arrange(cx, holder)));
}

/// Lays a holder's contents out in a row. Other containers leave theirs where they are.
pub(super) fn arrange(cx: &mut ActionContext<'_>, holder: PlayerId) -> Outcome {
    if cx.world[holder].kind != Kind::Holder {
        return Ok(());
    }
    cx.budget.spend(cx.world[holder].item_count() as u64)?;
    let places = places_in_row(cx.world, holder);
    places.into_iter().try_for_each(|(id, place)| cx.move_player(id, place, Pen::Lifted))
}

/// Between the players in a holder's row, and around them.
const ROW_GAP: f64 = 8.0;

/// The position that each of a holder's contents has once it is laid out.
pub(crate) fn places_in_row(world: &World, holder: PlayerId) -> Vec<(PlayerId, Point)> {
    let room = scene::field_bounds(world, holder);
    let mut left = room.min.x + ROW_GAP;
    let place = |id| {
        let own = scene::bounds(world, id);
        let shift = Point::new(left - own.min.x, room.center().y - own.center().y);
        left += own.size().x + ROW_GAP;
        (id, world[id].position + shift)
    };
    world.contents(holder).map(place).collect()
}

/// The room that a holder's row takes, with its gaps, in the holder's own coordinates.
pub(crate) fn row_size(world: &World, holder: PlayerId) -> Point {
    let sizes = world.contents(holder).map(|id| scene::bounds(world, id).size());
    sizes.fold(Point::new(ROW_GAP, 0.0), |row, own| {
        Point::new(row.x + own.x + ROW_GAP, row.y.max(own.y + 2.0 * ROW_GAP))
    })
}
