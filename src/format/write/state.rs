//! Writes what a world holds beyond its players' entries.

use serde_json::{Value as Json, json};
use slotmap::SecondaryMap;

use super::entry::Entry;
use super::surfaces::{cells, trails, wear};
use crate::base::Random;
use crate::format::pretty::LazyList;
use crate::format::usual_waiting;
use crate::format::values::{write_number, write_point};
use crate::model::{Devices, PlayerId, ScriptRef, Status, Timer, World};

/// Empty for a project that has never run.
pub(super) fn write(world: &World) -> Entry<'_> {
    let players = || world.all_players().iter().map(|&id| &world[id]);
    let mut state = Entry::default();
    state.put_unless("tick", world.tick, 0);
    // In quotes, since many readers of JSON would round a number of this size.
    let fresh = Random::from_seed(world.definitions().settings.seed);
    state.put_unless("random", world.random.state().to_string(), fresh.state().to_string());
    state.put_unless("timer", timer(world.timer), timer(Timer::default()));
    put_queues(&mut state, world);
    put_stacking(&mut state, world);
    let trash = players().filter(|it| it.is_erased() && it.container().is_none());
    state.put_list("trash", trash.map(|it| it.name.as_str()));
    state.put_map("copy_numbers", world.copy_numbers.iter().map(|(stem, n)| (stem, json!(n))));
    put_devices(&mut state, world);
    state.put_map("trails", players().filter_map(|it| Some((&*it.name, trails(&it.trails)?))));
    let line_ends = players().filter_map(|it| Some((&*it.name, write_point(it.line_end?))));
    state.put_map("line_ends", line_ends);
    state.put_map("wear", players().filter_map(|it| Some((&*it.name, wear(it.wear.as_ref()?)))));
    let grids = players().filter_map(|it| Some((&*it.name, it.properties.grid.as_ref()?)));
    state.put_map("cells", grids.filter_map(|(name, grid)| Some((name, cells(grid)?))));
    state
}

fn timer(Timer { tick, seconds }: Timer) -> Json {
    json!({ "tick": tick, "seconds": write_number(seconds) })
}

fn put_queues<'a>(state: &mut Entry<'a>, world: &'a World) {
    let entry = move |script: ScriptRef, key: &'a str, number: u64| {
        let mut entry = Entry::default();
        entry.put("script", world.script(script).name.as_str());
        entry.put("of", world[script.player].name.as_str());
        entry.put_unless(key, number, 0);
        entry
    };
    let rest = move |script| u64::from(world.state(script).rest);
    let is_in_file_order = world.tickers().eq(world.scripts_with(Status::Ticking));
    if !is_in_file_order || world.tickers().any(|script| rest(script) > 0) {
        let tickers = move || world.tickers().map(move |it| entry(it, "rest", rest(it)));
        state.put_lazy_list("ticker_queue", tickers);
    }
    let usual = usual_waiting(world).into_iter().map(|script| (world.tick + 1, script));
    if !world.waiting_runs().eq(usual) {
        let runs = move || world.waiting_runs().map(move |(tick, it)| entry(it, "tick", tick));
        state.put_tree("waiting", LazyList::of(runs));
    }
}

/// The contents of each container that does not hold them in player order.
fn put_stacking<'a>(state: &mut Entry<'a>, world: &'a World) {
    let players = world.all_players().iter().copied();
    let places: SecondaryMap<PlayerId, usize> = players.clone().zip(0..).collect();
    let restacked = players.filter(|&id| !world.contents(id).is_sorted_by_key(|it| places[it]));
    let names =
        |id| LazyList::of(move || world.contents(id).map(move |it| world[it].name.as_str()));
    state.put_map("stacking", restacked.map(|id| (&*world[id].name, names(id))));
}

fn put_devices(state: &mut Entry<'_>, world: &World) {
    let Devices { keys_down, last_key, answer, pointer, button_is_down, hovered, drag, working } =
        &world.devices;
    let name = |id: PlayerId| world[id].name.as_str();
    state.put_list("keys_down", keys_down.iter().map(|key| &**key));
    state.put_unless("last_key", &**last_key, "");
    state.put_unless("answer", &**answer, "");
    state.put_some("pointer", pointer.map(write_point));
    state.put_unless("button_down", *button_is_down, false);
    state.put_some("hovered", hovered.map(name));
    state.put_some("working", working.map(name));
    state.put_some("dragged", drag.map(|it| name(it.player)));
    state.put_some("drag_offset", drag.and_then(|it| it.offset).map(write_point));
}
