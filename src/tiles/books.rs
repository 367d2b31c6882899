//! Books, whose contents are pages.

use slotmap::SparseSecondaryMap;

use super::containers::wrapped;
use super::scripts::next_tick;
use super::tile::DONE;
use super::{ActionContext, Category::Lists, Tile};
use crate::base::message;
use crate::model::{Kind, Outcome, PlayerId, ScriptRef, Status, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Lists
        .command("next_page", &[], |cx, _| {
            turn_to(cx, cx.player().properties.page_number + 1.0).and(DONE)
        })
        .offered_to(is_book),
    Lists
        .command("previous_page", &[], |cx, _| {
            turn_to(cx, cx.player().properties.page_number - 1.0).and(DONE)
        })
        .offered_to(is_book),
    Lists
        .property("page_number", Type::Number, |cx, _| {
            Ok(Value::Number(cx.properties().page_number))
        })
        .stored(|player, value, _| {
            value.as_whole().map(|n| player.properties_mut().page_number = n)
        })
        .written(|cx, value| turn_to(cx, value.as_whole()?))
        .offered_to(is_book),
    Lists
        .property("page_count", Type::Number, |cx, _| Ok(Value::count(cx.player().item_count())))
        .offered_to(is_book),
];

fn is_book(kind: Kind) -> bool {
    kind == Kind::Book
}

fn turn_to(cx: &mut ActionContext<'_>, page_number: f64) -> Outcome {
    if !is_book(cx.player().kind) {
        return Err(message!("fault-not-a-book", name = &cx.player().name).into());
    }
    let page_number = wrapped(cx.world, cx.me, page_number);
    if let (Some(old), Some(new)) =
        (cx.world.open_page(cx.me), cx.world.element_at(cx.me, page_number))
        && old != new
    {
        let closing = waiting_on(cx, old, Status::Closing)?;
        let opening = waiting_on(cx, new, Status::Opening)?;
        cx.request(&closing.into_iter().chain(opening).map(next_tick).collect::<Vec<_>>())?;
    }
    cx.world[cx.me].properties_mut().page_number = page_number;
    Ok(())
}

/// The scripts of a page and its contents that wait for an event, in player order.
fn waiting_on(
    cx: &mut ActionContext<'_>,
    page: PlayerId,
    event: Status,
) -> Outcome<Vec<ScriptRef>> {
    let world = &*cx.world;
    let mut players = world.with_contents(page);
    cx.budget.spend(players.len() as u64 - 1)?;
    players.retain(|&id| world.scripts_of(id).any(|script| world.state(script).status == event));
    if players.len() > 1 {
        cx.budget.spend(world.all_players().len() as u64 / 4)?;
        let is_waiting: SparseSecondaryMap<_, _> = players.iter().map(|&id| (id, ())).collect();
        players =
            world.all_players().iter().copied().filter(|&id| is_waiting.contains_key(id)).collect();
    }
    Ok(world.scripts_among(players, event))
}
