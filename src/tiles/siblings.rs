//! Copying, erasing and finding players.

use slotmap::SparseSecondaryMap;

use super::containers::arrange;
use super::scripts::next_tick;
use super::tile::{DONE, any_kind};
use super::{ActionContext, Category::Control, Referent, Tile, TileEvent, by_hand};
use crate::base::{Name, bearing_degrees, message};
use crate::model::{
    ConnectorEnd, Kind, Outcome, Player, PlayerId, Request, Slot, Status, Type, Value, World,
};
use crate::scene;

pub(super) const TILES: &[Tile] = &[
    Control
        .command("copy", &[], |cx, _| Ok(Some(Value::Player(Some(copy(cx)?)))))
        .giving(Slot::PLAYER)
        .offered_to(Kind::is_not_world)
        .standing_alone(),
    Control.command("erase", &[], |cx, _| erase(cx).and(DONE)).offered_to(Kind::is_not_world),
    Control.reporter("exists", &[(Slot::PLAYER, "me")], Slot::BOOLEAN, |cx, args| match &args[0] {
        Value::Player(id) => Ok(Value::Boolean(id.is_some_and(|id| !cx.world[id].is_erased()))),
        other => Err(other.is_not(Slot::PLAYER)),
    }),
    Control
        .reporter("player", &[(Slot::TEXT, "\"World\"")], Slot::PLAYER, |cx, args| {
            cx.budget.work(args[0].work())?;
            Ok(Value::Player(Some(cx.world.require_player(&Name::new(args[0].as_text()?))?)))
        })
        .naming(Referent::Player),
    Control
        .property("siblings", Type::List, |cx, _| {
            cx.budget.work(3 * cx.world.members(cx.player().family).len())?;
            Value::players(cx.world.siblings(cx.me))
        })
        .offered_to(Kind::is_not_world),
    Control
        .property("name", Type::Text, |cx, _| Value::text(cx.player().name.as_str()))
        .offered_to(any_kind),
];

fn copy(cx: &mut ActionContext<'_>) -> Outcome<PlayerId> {
    let holder = cx.player().container().filter(|_| !cx.player().is_erased());
    copy_into(cx, holder.unwrap_or(cx.world.root()))
}

/// Makes a draggable copy of a part of a parts bin, outside the bin and looking just as the part does.
/// None of its scripts is queued yet.
pub(crate) fn hand_out(world: &mut World, part: PlayerId) -> Outcome<PlayerId> {
    let field = world.playfield_for_copies(part);
    let map = scene::field_from_field(world, field, world.playfield_of(part));
    let copy = by_hand(world, part, |cx| copy_into(cx, field))?;
    world[copy].properties_mut().draggable = true;
    let Player { position, heading, scale, .. } = world[copy];
    // If the scale or the position would be out of range, the old one stays.
    by_hand(world, copy, |cx| {
        cx.scale_to(scale * map.y_axis.length()).ok();
        cx.turn_to(heading + bearing_degrees(map.y_axis)).and(cx.move_to(map.apply(position))).ok()
    });
    Ok(copy)
}

/// Makes a sibling of the receiver, and of each thing inside it.
fn copy_into(cx: &mut ActionContext<'_>, holder: PlayerId) -> Outcome<PlayerId> {
    if cx.me == cx.world.root() {
        return Err(message!("fault-copy-world").into());
    }
    let world = &*cx.world;
    let originals = world.with_contents(cx.me);
    world.check_room_for(originals.len())?;
    let bytes = originals.iter().map(|&id| world[id].bytes(world.family_of(id))).sum();
    world.check_room_for_data(bytes)?;
    let starts = world.scripts_among(originals.iter().copied(), Status::Ticking).len();
    let runs = world.scripts_among(originals.iter().copied(), Status::Copied).len();
    cx.check_room_for_requests(starts + runs, runs)?;
    // Deleted variables and scripts are not saved, so they must not affect the cost.
    let parts = |&id: &PlayerId| world.family_of(id).own_names().count() + world[id].name.len();
    cx.budget.spend(originals.len() as u64 - 1)?;
    cx.budget.work(originals.iter().map(parts).sum())?;

    let mut copy_of = SparseSecondaryMap::new();
    let mut copies = Vec::with_capacity(originals.len());
    for &original in &originals {
        let name = cx.world.take_copy_name(&cx.world[original].name.clone());
        let inside = cx.world[original].container().and_then(|outer| copy_of.get(outer).copied());
        let copy = cx.world.add_player(cx.world[original].sibling(name), inside.unwrap_or(holder));
        if cx.world[original].item_count() > 0 {
            copy_of.insert(original, copy);
        }
        copies.push(copy);
    }
    if cx.world.has_connectors() {
        attach_copies(cx.world, &originals, &copies);
    }
    cx.follow_up(|cx| {
        start_tickers(cx, &copies)?;
        let runs = cx.world.scripts_among(copies.iter().copied(), Status::Copied);
        cx.request(&runs.into_iter().map(next_tick).collect::<Vec<_>>())?;
        arrange(cx, holder)
    });
    Ok(copies[0])
}

/// A connector that was copied together with its player is attached to that player's copy.
fn attach_copies(world: &mut World, originals: &[PlayerId], copies: &[PlayerId]) {
    let copy_of: SparseSecondaryMap<_, _> = originals.iter().copied().zip(copies).collect();
    for &copy in copies {
        for end in ConnectorEnd::BOTH {
            if let Some(&&other) = world.attached_to(copy, end).and_then(|id| copy_of.get(id)) {
                world.attach(copy, end, Some(other));
            }
        }
    }
}

/// Each ticking script of players that have just come on the stage counts as a start request.
pub(super) fn start_tickers(cx: &mut ActionContext<'_>, players: &[PlayerId]) -> Outcome {
    let ticking = cx.world.scripts_among(players.iter().copied(), Status::Ticking);
    cx.request(&ticking.into_iter().map(Request::Start).collect::<Vec<_>>())
}

fn erase(cx: &mut ActionContext<'_>) -> Outcome {
    let id = cx.me;
    if id == cx.world.root() {
        return Err(message!("fault-erase-world").into());
    }
    let holder = cx.world[id].container();
    take_off_the_stage(cx, id);
    cx.follow_up(|cx| holder.map_or(Ok(()), |holder| arrange(cx, holder)));
    Ok(())
}

pub(super) fn take_off_the_stage(cx: &mut ActionContext<'_>, id: PlayerId) {
    if cx.world[id].is_erased() {
        return;
    }
    let leaving = cx.world.with_contents(id);
    cx.follow_up(|cx| cx.budget.spend(leaving.len() as u64 - 1));
    let tickers = cx.world.scripts_among(leaving, Status::Ticking).into_iter();
    let queued = tickers.filter(|&script| cx.world.state(script).is_queued());
    cx.effects.events.extend(queued.map(TileEvent::LeftTicker));
    cx.world.erase(id);
}
