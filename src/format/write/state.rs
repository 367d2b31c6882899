//! Writes what a world holds beyond its players' entries.

use serde_json::{Value as Json, json};
use slotmap::SecondaryMap;

use super::Entry;
use crate::base::{Bitmap, CHUNK_SIDE, ChunkedBitmap, Color, Random};
use crate::format::grids::write_cells;
use crate::format::values::{write_number, write_point};
use crate::format::{pictures, usual_waiting};
use crate::model::{Devices, Extras, PlayerId, ScriptRef, Status, Timer, Wear, World};

/// Empty for a project that has never run.
pub(super) fn write(world: &World) -> Extras {
    let players = || world.all_players().iter().map(|&id| &world[id]);
    let mut state = Entry::default();
    state.put_unless("tick", world.tick, 0);
    // In quotes, since many readers of JSON would round a number of this size.
    let fresh = Random::from_seed(world.definitions().settings.seed);
    state.put_unless("random", world.random.state().to_string(), fresh.state().to_string());
    state.put_unless("timer", timer(world.timer), timer(Timer::default()));
    put_queues(&mut state, world);
    state.put_map("stacking", stacking(world));
    let trash = players().filter(|it| it.is_erased() && it.container().is_none());
    state.put_list("trash", trash.map(|it| it.name.as_str()));
    state.put_map("copy_numbers", world.copy_numbers.iter().map(|(stem, n)| (stem, json!(n))));
    put_devices(&mut state, world);
    state.put_map("trails", players().filter_map(|it| Some((&*it.name, trails(&it.trails)?))));
    let line_ends = players().filter_map(|it| Some((&*it.name, write_point(it.line_end?))));
    state.put_map("line_ends", line_ends);
    state.put_map("wear", players().filter_map(|it| Some((&*it.name, wear(it.wear.as_ref()?)))));
    let grids = players().filter_map(|it| Some((&*it.name, it.look.grid.as_ref()?)));
    let filled = grids.filter(|(_, grid)| !grid.is_blank());
    state.put_map("cells", filled.map(|(name, grid)| (name, write_cells(grid))));
    state.0
}

/// Opaque where a texel is gone.
fn wear(Wear { graphic, gone }: &Wear) -> Json {
    let [width, height] = gone.size();
    let texel = |column, row| if gone.get(column, row) { Color::BLACK } else { Color::CLEAR };
    json!({ "picture": **graphic, "png": pictures::write_png(&Bitmap::from_fn(width, height, texel)) })
}

fn timer(Timer { tick, seconds }: Timer) -> Json {
    json!({ "tick": tick, "seconds": write_number(seconds) })
}

fn put_queues(state: &mut Entry, world: &World) {
    let entry = |script: ScriptRef, key, number: u64| {
        let mut entry = Entry::default();
        entry.put("script", world.script(script).name.as_str());
        entry.put("of", world[script.player].name.as_str());
        entry.put_unless(key, number, 0);
        entry
    };
    let rest = |script| u64::from(world.state(script).rest);
    let is_in_file_order = world.tickers().eq(world.scripts_with(Status::Ticking));
    if !is_in_file_order || world.tickers().any(|script| rest(script) > 0) {
        state.put_list("ticker_queue", world.tickers().map(|it| entry(it, "rest", rest(it))));
    }
    let usual = usual_waiting(world).into_iter().map(|script| (world.tick + 1, script));
    if !world.waiting_runs().eq(usual) {
        let runs = world.waiting_runs().map(|(tick, script)| entry(script, "tick", tick));
        state.put("waiting", runs.collect::<Json>());
    }
}

/// The contents of each container that does not hold them in player order.
fn stacking(world: &World) -> impl Iterator<Item = (&str, Json)> {
    let players = world.all_players().iter().copied();
    let places: SecondaryMap<PlayerId, usize> = players.clone().zip(0..).collect();
    players.filter(move |&id| !world.contents(id).is_sorted_by_key(|it| places[it])).map(|id| {
        (&*world[id].name, world.contents(id).map(|it| world[it].name.as_str()).collect())
    })
}

fn put_devices(state: &mut Entry, world: &World) {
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

/// The smallest rectangle of chunks that holds all that was drawn, if anything was.
fn trails(trails: &ChunkedBitmap) -> Option<Json> {
    let span = |axis: usize| {
        let starts = || trails.chunks().map(move |(corner, _)| corner[axis]);
        Some((starts().min()?, starts().max()? + CHUNK_SIDE))
    };
    let ((left, right), (bottom, top)) = (span(0)?, span(1)?);
    let texel = |column, row| trails.get(left + column, top - 1 - row);
    let png = pictures::write_png(&Bitmap::from_fn(right - left, top - bottom, texel));
    Some(json!({ "left": left, "bottom": bottom, "png": png }))
}
