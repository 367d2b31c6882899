//! Players that hold others: playfields, holders and books.

use super::motion::Pen;
use super::scripts::next_tick;
use super::siblings::{start_tickers, take_off_the_stage};
use super::tile::{DONE, not_world};
use super::{Acting, Category::Lists, Reading, Tile};
use crate::base::{Bounds, Point, message, number};
use crate::model::{Kind, Outcome, PlayerId, Slot, Status, Type, Value, World};
use crate::scene;

const OTHER: &[(Slot, &str)] = &[(Slot::PLAYER, "?")];

pub(super) const TILES: &[Tile] = &[
    Lists
        .command("include", OTHER, |it, args| include(it, args[0].as_player()?, None))
        .offered_to(Kind::is_playfield),
    Lists
        .command("include_first", OTHER, |it, args| include(it, args[0].as_player()?, Some(0)))
        .offered_to(Kind::is_playfield),
    Lists
        .command("include_at_cursor", OTHER, |it, args| {
            let cursor = wrapped(it.world, it.me, it.player().look.cursor);
            include(it, args[0].as_player()?, Some(number::floor(cursor) as usize - 1))
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("remove_all", &[], |it, _| {
            contents(it)?.into_iter().try_for_each(|id| take_off_the_stage(it, id)).and(DONE)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("shuffle_contents", &[], |it, _| {
            let mut contents = contents(it)?;
            it.world.random.shuffle(&mut contents);
            it.world.restack(it.me, contents);
            arrange(it, it.me).and(DONE)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .command("round_up_strays", &[], |it, _| {
            contents(it)?.into_iter().try_for_each(|id| nudge_inside(it, id)).and(DONE)
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("holder", Type::Player, |it, _| Ok(Value::Player(it.player().container())))
        .offered_to(not_world),
    Lists
        .property("element_number", Type::Number, |it, _| {
            let number = it.world.element_index(it.me).map_or(0, |index| index + 1);
            it.budget.work(number)?;
            Ok(Value::count(number))
        })
        .written(|it, value| restack(it, (number::truncate(value.as_number()?) - 1.0) as usize))
        .offered_to(not_world),
    Lists
        .property("contents", Type::List, |it, _| {
            it.budget.work(it.player().item_count())?;
            Value::players(it.world.contents(it.me))
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("item_count", Type::Number, |it, _| Ok(Value::count(it.player().item_count())))
        .offered_to(Kind::is_playfield),
    Lists
        .property("cursor", Type::Number, |it, _| Ok(Value::Number(it.look().cursor)))
        .stored(|player, value, _| value.as_number().map(|n| player.look_mut().cursor = n))
        .written(|it, value| {
            it.world[it.me].look_mut().cursor = wrapped(it.world, it.me, value.as_number()?);
            Ok(())
        })
        .offered_to(Kind::is_playfield),
    Lists
        .property("player_at_cursor", Type::Player, |it, _| element_at(it, it.look().cursor))
        .offered_to(Kind::is_playfield),
    Lists
        .property("first_element", Type::Player, |it, _| element_at(it, 1.0))
        .offered_to(Kind::is_playfield),
    Lists
        .command("next_page", &[], |it, _| {
            turn_to(it, it.player().look.page_number + 1.0).and(DONE)
        })
        .offered_to(is_book),
    Lists
        .command("previous_page", &[], |it, _| {
            turn_to(it, it.player().look.page_number - 1.0).and(DONE)
        })
        .offered_to(is_book),
    Lists
        .property("page_number", Type::Number, |it, _| Ok(Value::Number(it.look().page_number)))
        .stored(|player, value, _| value.as_whole().map(|n| player.look_mut().page_number = n))
        .written(|it, value| turn_to(it, value.as_whole()?))
        .offered_to(is_book),
    Lists
        .property("page_count", Type::Number, |it, _| Ok(Value::count(it.player().item_count())))
        .offered_to(is_book),
];

fn is_book(kind: Kind) -> bool {
    kind == Kind::Book
}

/// The receiver's contents, paid for one by one.
fn contents(it: &mut Acting<'_>) -> Outcome<Vec<PlayerId>> {
    it.budget.spend(it.player().item_count() as u64)?;
    Ok(it.world.contents(it.me).collect())
}

fn element_at(it: &mut Reading<'_>, number: f64) -> Outcome<Value> {
    it.budget.work(it.player().item_count())?;
    Ok(Value::Player(it.world.element_at(it.me, number)))
}

/// A cursor or page number brought round into the contents, with its fraction.
fn wrapped(world: &World, holder: PlayerId, number: f64) -> f64 {
    match world[holder].item_count() {
        0 => 1.0,
        count => number::remainder(number - 1.0, count as f64) + 1.0,
    }
}

fn include(it: &mut Acting<'_>, id: PlayerId, index: Option<usize>) -> Outcome<Option<Value>> {
    let holder = it.me;
    it.world.check_inclusion(holder, id)?;
    let moved = it.world.with_contents(id);
    it.budget.work(moved.len() + it.player().item_count())?;
    let (old_holder, was_erased) = (it.world[id].container(), it.world[id].is_erased());
    if was_erased && !it.player().is_erased() {
        start_tickers(it, &moved)?;
    }
    let (old_field, on_stage) = (it.world.playfield_of(id), scene::stage_position(it.world, id));
    it.world.put_into(holder, id, index);
    let field = it.world.playfield_of(id);
    if field != old_field && !was_erased {
        it.move_player(id, scene::field_point(it.world, field, on_stage), Pen::Lifted)?;
    }
    nudge_inside(it, id)?;
    let last = it.player().item_count();
    it.world[holder].look_mut().cursor = index.map_or(last, |index| last.min(index + 1)) as f64;
    [old_holder, Some(holder)]
        .into_iter()
        .flatten()
        .try_for_each(|each| arrange(it, each))
        .and(DONE)
}

/// Moves one of the receiver's contents the least that puts it inside.
fn nudge_inside(it: &mut Acting<'_>, id: PlayerId) -> Outcome {
    let room = match it.player().kind.is_playfield() {
        true => scene::field_bounds(it.world, it.me),
        false => scene::bounds(it.world, it.me),
    };
    let Bounds { min, max } = scene::bounds(it.world, id);
    let shift = Point::new(
        (room.max.x - max.x).min(0.0).max(room.min.x - min.x),
        (room.min.y - min.y).max(0.0).min(room.max.y - max.y),
    );
    it.move_player(id, it.world[id].position + shift, Pen::Lifted)
}

/// Moves the receiver to an index, from 0, among its container's contents.
pub(super) fn restack(it: &mut Acting<'_>, index: usize) -> Outcome {
    let Some(holder) = it.player().container() else { return Ok(()) };
    it.budget.work(it.world[holder].item_count())?;
    it.world.put_into(holder, it.me, Some(index));
    arrange(it, holder)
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

fn turn_to(it: &mut Acting<'_>, page_number: f64) -> Outcome {
    if !is_book(it.player().kind) {
        return Err(message!("fault-not-a-book", name = &it.player().name).into());
    }
    let world = &*it.world;
    let page_number = wrapped(world, it.me, page_number);
    let (old, new) = (world.open_page(it.me), world.element_at(it.me, page_number));
    if old != new {
        let waiting = |page: Option<PlayerId>, status| {
            let is_on_page =
                |&id: &PlayerId| world.ancestors(id).chain([id]).any(|it| Some(it) == page);
            world.scripts_among(world.on_stage().filter(is_on_page), status)
        };
        let scripts =
            waiting(old, Status::Closing).into_iter().chain(waiting(new, Status::Opening));
        let requests: Vec<_> = scripts.map(next_tick).collect();
        it.budget.work(world.all_players().len())?;
        it.request(&requests)?;
    }
    it.world[it.me].look_mut().page_number = page_number;
    Ok(())
}
