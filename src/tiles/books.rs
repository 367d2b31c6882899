//! Books, whose contents are pages.

use slotmap::SparseSecondaryMap;

use super::containers::wrapped;
use super::scripts::next_tick;
use super::tile::{DONE, OTHER};
use super::{ActionContext, Category::Lists, Tile};
use crate::base::message;
use crate::model::{Fault, Kind, Outcome, PlayerId, Request, ScriptRef, Status, Type, Value};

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
    Lists.command("go_to_page", OTHER, |cx, args| go_to_page(cx, args[0].as_player()?).and(DONE)),
    Lists
        .command("revert_page", &[], |cx, _| {
            let page = page_to_revert(cx)?;
            cx.request(&[Request::RevertPage(cx.world[page].name.clone())]).and(DONE)
        })
        .offered_to(Kind::is_inner_playfield),
];

fn is_book(kind: Kind) -> bool {
    kind == Kind::Book
}

fn turn_to(cx: &mut ActionContext<'_>, page_number: f64) -> Outcome {
    if !is_book(cx.player().kind) {
        return Err(message!("fault-not-a-book", name = &cx.player().name).into());
    }
    turn_book(cx, cx.me, page_number)
}

fn turn_book(cx: &mut ActionContext<'_>, book: PlayerId, page_number: f64) -> Outcome {
    let page_number = wrapped(cx.world, book, page_number);
    if let (Some(old), Some(new)) =
        (cx.world.open_page(book), cx.world.element_at(book, page_number))
        && old != new
    {
        let closing = waiting_on(cx, old, Status::Closing)?;
        let opening = waiting_on(cx, new, Status::Opening)?;
        cx.request(&closing.into_iter().chain(opening).map(next_tick).collect::<Vec<_>>())?;
    }
    cx.world[book].properties_mut().page_number = page_number;
    Ok(())
}

/// Opens the page that a player is or is on, and any page that its book is on.
fn go_to_page(cx: &mut ActionContext<'_>, id: PlayerId) -> Outcome {
    cx.budget.charge_for_nesting(cx.world, &[id])?;
    let pages: Vec<_> = cx.world.pages_around(id).collect();
    let Some((&innermost, outer)) = pages.split_first() else { return Err(not_on_a_page(cx, id)) };
    let open = |cx: &mut ActionContext<'_>, (page, book)| {
        turn_book(cx, book, cx.world.element_index(page).map_or(1.0, |index| index as f64 + 1.0))
    };
    open(cx, innermost)?;
    cx.follow_up(|cx| outer.iter().try_for_each(|&pair| open(cx, pair)));
    Ok(())
}

/// A book's open page, any other playfield itself, or else the page that the receiver is on.
fn page_to_revert(cx: &mut ActionContext<'_>) -> Outcome<PlayerId> {
    cx.budget.charge_for_nesting(cx.world, &[cx.me])?;
    let page = match cx.player().kind {
        Kind::Book => cx.world.open_page(cx.me),
        kind if kind.is_inner_playfield() => Some(cx.me),
        _ => cx.world.pages_around(cx.me).next().map(|(page, _)| page),
    };
    page.ok_or_else(|| not_on_a_page(cx, cx.me))
}

fn not_on_a_page(cx: &ActionContext<'_>, id: PlayerId) -> Fault {
    message!("fault-not-on-a-page", name = &cx.world[id].name).into()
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
