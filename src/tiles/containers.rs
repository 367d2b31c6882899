//! Players that hold others.

use super::lettering::{numeric_value, set_numeric_value};
use super::motion::Pen;
use super::siblings::{start_tickers, take_off_the_stage};
use super::tile::{DONE, OTHER, not_world, stored_property};
use super::{Acting, Category::Lists, Reading, Tile, by_hand};
use crate::base::{Bounds, Point, number};
use crate::model::{Kind, Outcome, PlayerId, Type, Value, World};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Lists
        .command("include", OTHER, |it, args| include(it, args[0].as_player()?, None))
        .offered_to(Kind::is_playfield),
    Lists
        .command("include_first", OTHER, |it, args| include(it, args[0].as_player()?, Some(0)))
        .offered_to(Kind::is_playfield),
    Lists
        .command("include_at_cursor", OTHER, |it, args| {
            let cursor = wrapped(it.world, it.me, it.player().properties.cursor);
            include(it, args[0].as_player()?, Some(number::floor(cursor) as usize - 1))
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("remove_all", &[], |it, _| {
            contents(it)?.into_iter().for_each(|id| take_off_the_stage(it, id));
            DONE
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("shuffle_contents", &[], |it, _| {
            let mut contents = contents(it)?;
            it.world.random.shuffle(&mut contents);
            it.world.restack(it.me, contents);
            it.follow_up(|it| arrange(it, it.me));
            DONE
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("round_up_strays", &[], |it, _| {
            for id in contents(it)? {
                it.follow_up(|it| nudge_inside(it, id, Pen::AsItIs));
            }
            DONE
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("holder", Type::Player, |it, _| Ok(Value::Player(it.player().container())))
        .offered_to(not_world),
    Lists
        .property("element_number", Type::Number, |it, _| {
            it.budget.work(it.player().container().map_or(0, |id| it.world.search_work(id)))?;
            Ok(Value::count(it.world.element_index(it.me).map_or(0, |index| index + 1)))
        })
        .written(|it, value| restack(it, (number::truncate(value.as_number()?) - 1.0) as usize))
        .offered_to(not_world),
    Lists
        .property("contents", Type::List, |it, _| {
            it.budget.work(3 * it.player().item_count())?;
            Value::players(it.world.contents(it.me))
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("item_count", Type::Number, |it, _| Ok(Value::count(it.player().item_count())))
        .offered_to(Kind::is_playfield),
    Lists
        .property("cursor", Type::Number, |it, _| Ok(Value::Number(it.properties().cursor)))
        .stored(|player, value, _| value.as_number().map(|n| player.properties_mut().cursor = n))
        .written(|it, value| {
            it.world[it.me].properties_mut().cursor = wrapped(it.world, it.me, value.as_number()?);
            Ok(())
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("player_at_cursor", Type::Player, |it, _| {
            of_element(it, it.properties().cursor, itself)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("graphic_at_cursor", Type::Picture, |it, _| {
            of_element(it, it.properties().cursor, |it| {
                Ok(Value::Picture(it.properties().graphic.clone()))
            })
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("number_at_cursor", Type::Number, |it, _| {
            of_element(it, it.properties().cursor, numeric_value)
        })
        .written(|it, value| {
            it.budget.work(it.world.search_work(it.me))?;
            let element = Value::Player(it.world.element_at(it.me, it.player().properties.cursor));
            set_numeric_value(it, element.as_player()?, value)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("first_element", Type::Player, |it, _| of_element(it, 1.0, itself))
        .offered_to(Kind::is_playfield),
    stored_property!(Lists, accepts_drops: Boolean).offered_to(Kind::is_playfield),
];

/// The receiver's contents, paid for one by one.
fn contents(it: &mut Acting<'_>) -> Outcome<Vec<PlayerId>> {
    it.budget.spend(it.player().item_count() as u64)?;
    Ok(it.world.contents(it.me).collect())
}

/// What `read` finds of the element that a cursor points at, or nobody.
fn of_element(
    it: &mut Reading<'_>,
    cursor: f64,
    read: fn(&mut Reading<'_>) -> Outcome<Value>,
) -> Outcome<Value> {
    it.budget.work(it.world.search_work(it.me))?;
    let element = it.world.element_at(it.me, cursor);
    element.map_or(Ok(Value::NOBODY), |me| {
        read(&mut Reading { me, budget: it.budget, index: it.index, ..*it })
    })
}

fn itself(it: &mut Reading<'_>) -> Outcome<Value> {
    Ok(Value::Player(Some(it.me)))
}

/// A cursor or page number brought round into the contents, with its fraction.
pub(super) fn wrapped(world: &World, holder: PlayerId, number: f64) -> f64 {
    match world[holder].item_count() {
        0 => 1.0,
        count => number::remainder(number - 1.0, count as f64) + 1.0,
    }
}

fn include(it: &mut Acting<'_>, id: PlayerId, index: Option<usize>) -> Outcome<Option<Value>> {
    let holder = it.me;
    it.world.check_inclusion(holder, id)?;
    let moved = it.world.with_contents(id);
    it.budget.spend(moved.len() as u64 - 1)?;
    it.budget.work(shifted(it.world, holder, index))?;
    it.budget.climb(it.world, &[holder, id])?;
    let (old_holder, was_erased) = (it.world[id].container(), it.world[id].is_erased());
    if was_erased && !it.player().is_erased() {
        start_tickers(it, &moved)?;
    }
    let (old_field, on_stage) = (it.world.playfield_of(id), scene::stage_position(it.world, id));
    it.world.put_into(holder, id, index);
    let last = it.player().item_count();
    it.world[holder].properties_mut().cursor =
        index.map_or(last, |index| last.min(index + 1)) as f64;
    it.follow_up(|it| {
        let field = it.world.playfield_of(id);
        if field != old_field && !was_erased {
            it.move_player(id, scene::field_point(it.world, field, on_stage), Pen::Lifted)?;
        }
        nudge_inside(it, id, Pen::Lifted)?;
        old_holder.filter(|&old| old != holder).map_or(Ok(()), |old| arrange(it, old))?;
        arrange(it, holder)
    });
    DONE
}

/// The work of putting an element at an index: those after it are shifted and numbered afresh.
fn shifted(world: &World, holder: PlayerId, index: Option<usize>) -> usize {
    let count = world[holder].item_count();
    if index.is_some_and(|index| index < count) { 2 * count } else { 0 }
}

/// Moves one of the receiver's contents the least that puts it inside.
fn nudge_inside(it: &mut Acting<'_>, id: PlayerId, pen: Pen) -> Outcome {
    let room = match it.player().kind.is_playfield() {
        true => scene::field_bounds(it.world, it.me),
        false => scene::bounds(it.world, it.me),
    };
    let Bounds { min, max } = scene::bounds(it.world, id);
    let shift = Point::new(
        (room.max.x - max.x).min(0.0).max(room.min.x - min.x),
        (room.min.y - min.y).max(0.0).min(room.max.y - max.y),
    );
    it.move_player(id, it.world[id].position + shift, pen)
}

/// Moves the receiver to an index, from 0, among its container's contents.
pub(super) fn restack(it: &mut Acting<'_>, index: usize) -> Outcome {
    let Some(holder) = it.player().container() else { return Ok(()) };
    it.budget.work(shifted(it.world, holder, Some(index)))?;
    it.world.put_into(holder, it.me, Some(index));
    it.follow_up(|it| arrange(it, holder));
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
    by_hand(world, holder, |it| it.follow_up(|it| arrange(it, holder)));
}

/// Lays a holder's contents out in a row. Other containers leave theirs where they are.
pub(super) fn arrange(it: &mut Acting<'_>, holder: PlayerId) -> Outcome {
    const GAP: f64 = 8.0;
    if it.world[holder].kind != Kind::Holder {
        return Ok(());
    }
    it.budget.spend(it.world[holder].item_count() as u64)?;
    let room = scene::field_bounds(it.world, holder);
    let mut left = room.min.x + GAP;
    for id in it.world.contents(holder).collect::<Vec<_>>() {
        let own = scene::bounds(it.world, id);
        let shift = Point::new(left - own.min.x, room.center().y - own.center().y);
        it.move_player(id, it.world[id].position + shift, Pen::Lifted)?;
        left += own.size().x + GAP;
    }
    Ok(())
}
