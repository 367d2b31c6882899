//! Copying, erasing and finding players.

use slotmap::SparseSecondaryMap;

use super::containers::arrange;
use super::tile::{DONE, any_kind, not_world};
use super::{Acting, Category::Control, News, Referent, Tile};
use crate::base::{Name, message};
use crate::model::{Outcome, PlayerId, Request, Slot, Status, Type, Value};

pub(super) const TILES: &[Tile] = &[
    Control
        .command("copy", &[], |it, _| Ok(Some(Value::Player(Some(copy(it)?)))))
        .giving(Slot::PLAYER)
        .offered_to(not_world)
        .standing_alone(),
    Control.command("erase", &[], |it, _| erase(it).and(DONE)).offered_to(not_world),
    Control.reporter("exists", &[(Slot::PLAYER, "me")], Slot::BOOLEAN, |it, args| match &args[0] {
        Value::Player(id) => Ok(Value::Boolean(id.is_some_and(|id| !it.world[id].is_erased()))),
        other => Err(other.is_not(Slot::PLAYER)),
    }),
    Control
        .reporter("player", &[(Slot::TEXT, "\"World\"")], Slot::PLAYER, |it, args| {
            it.budget.work(args[0].work())?;
            Ok(Value::Player(Some(it.world.require_player(&Name::new(args[0].as_text()?))?)))
        })
        .naming(Referent::Player),
    Control
        .property("siblings", Type::List, |it, _| {
            it.budget.work(3 * it.world.members(it.player().family).len())?;
            Value::players(it.world.siblings(it.me))
        })
        .offered_to(not_world),
    Control
        .property("name", Type::Text, |it, _| Value::text(it.player().name.as_str()))
        .offered_to(any_kind),
];

/// Makes a sibling of the receiver, and of each thing inside it.
fn copy(it: &mut Acting<'_>) -> Outcome<PlayerId> {
    if it.me == it.world.root() {
        return Err(message!("fault-copy-world").into());
    }
    let world = &*it.world;
    let originals = world.with_contents(it.me);
    world.check_room_for(originals.len())?;
    let bytes = originals.iter().map(|&id| world[id].bytes(world.family_of(id))).sum();
    world.check_room_for_data(bytes)?;
    let starts = world.scripts_among(originals.iter().copied(), Status::Ticking).len();
    it.check_room_for_requests(starts, 0)?;
    // What was deleted is not saved, so it must not count.
    let parts = |&id: &PlayerId| world.family_of(id).own_names().count() + world[id].name.len();
    it.budget.spend(originals.len() as u64 - 1)?;
    it.budget.work(originals.iter().map(parts).sum())?;

    let holder = it.player().container().filter(|_| !it.player().is_erased());
    let holder = holder.unwrap_or(it.world.root());
    let mut copy_of = SparseSecondaryMap::new();
    let mut copies = Vec::with_capacity(originals.len());
    for &original in &originals {
        let name = it.world.take_copy_name(&it.world[original].name.clone());
        let inside = it.world[original].container().and_then(|outer| copy_of.get(outer).copied());
        let copy = it.world.add_player(it.world[original].sibling(name), inside.unwrap_or(holder));
        if it.world[original].item_count() > 0 {
            copy_of.insert(original, copy);
        }
        copies.push(copy);
    }
    it.follow_up(|it| start_tickers(it, &copies).and_then(|()| arrange(it, holder)));
    Ok(copies[0])
}

/// Each ticking script of players that have just come on the stage counts as a start request.
pub(super) fn start_tickers(it: &mut Acting<'_>, players: &[PlayerId]) -> Outcome {
    let ticking = it.world.scripts_among(players.iter().copied(), Status::Ticking);
    it.request(&ticking.into_iter().map(Request::Start).collect::<Vec<_>>())
}

fn erase(it: &mut Acting<'_>) -> Outcome {
    let id = it.me;
    if id == it.world.root() {
        return Err(message!("fault-erase-world").into());
    }
    let holder = it.world[id].container();
    take_off_the_stage(it, id);
    it.follow_up(|it| holder.map_or(Ok(()), |holder| arrange(it, holder)));
    Ok(())
}

pub(super) fn take_off_the_stage(it: &mut Acting<'_>, id: PlayerId) {
    if it.world[id].is_erased() {
        return;
    }
    let leaving = it.world.with_contents(id);
    it.follow_up(|it| it.budget.spend(leaving.len() as u64 - 1));
    let tickers = it.world.scripts_among(leaving, Status::Ticking).into_iter();
    let queued = tickers.filter(|&script| it.world.state(script).is_queued());
    it.effects.news.extend(queued.map(News::LeftTicker));
    it.world.erase(id);
}
