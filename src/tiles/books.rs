//! Books, whose contents are pages.

use slotmap::SparseSecondaryMap;

use super::containers::wrapped;
use super::scripts::next_tick;
use super::tile::DONE;
use super::{Acting, Category::Lists, Tile};
use crate::base::message;
use crate::model::{Kind, Outcome, PlayerId, ScriptRef, Status, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Lists
        .command("next_page", &[], |it, _| {
            turn_to(it, it.player().properties.page_number + 1.0).and(DONE)
        })
        .offered_to(is_book),
    Lists
        .command("previous_page", &[], |it, _| {
            turn_to(it, it.player().properties.page_number - 1.0).and(DONE)
        })
        .offered_to(is_book),
    Lists
        .property("page_number", Type::Number, |it, _| {
            Ok(Value::Number(it.properties().page_number))
        })
        .stored(|player, value, _| {
            value.as_whole().map(|n| player.properties_mut().page_number = n)
        })
        .written(|it, value| turn_to(it, value.as_whole()?))
        .offered_to(is_book),
    Lists
        .property("page_count", Type::Number, |it, _| Ok(Value::count(it.player().item_count())))
        .offered_to(is_book),
];

fn is_book(kind: Kind) -> bool {
    kind == Kind::Book
}

fn turn_to(it: &mut Acting<'_>, page_number: f64) -> Outcome {
    if !is_book(it.player().kind) {
        return Err(message!("fault-not-a-book", name = &it.player().name).into());
    }
    it.budget.work(it.world.search_work(it.me))?;
    let page_number = wrapped(it.world, it.me, page_number);
    if let (Some(old), Some(new)) =
        (it.world.open_page(it.me), it.world.element_at(it.me, page_number))
        && old != new
    {
        let closing = waiting_on(it, old, Status::Closing)?;
        let opening = waiting_on(it, new, Status::Opening)?;
        it.request(&closing.into_iter().chain(opening).map(next_tick).collect::<Vec<_>>())?;
    }
    it.world[it.me].properties_mut().page_number = page_number;
    Ok(())
}

/// The scripts of a page and its contents that wait for an event, in player order.
fn waiting_on(it: &mut Acting<'_>, page: PlayerId, event: Status) -> Outcome<Vec<ScriptRef>> {
    let world = &*it.world;
    let mut players = world.with_contents(page);
    it.budget.spend(players.len() as u64 - 1)?;
    players.retain(|&id| world.scripts_of(id).any(|script| world.state(script).status == event));
    if players.len() > 1 {
        it.budget.spend(world.all_players().len() as u64 / 4)?;
        let is_waiting: SparseSecondaryMap<_, _> = players.iter().map(|&id| (id, ())).collect();
        players =
            world.all_players().iter().copied().filter(|&id| is_waiting.contains_key(id)).collect();
    }
    Ok(world.scripts_among(players, event))
}
