//! Writes what a world holds beyond its players' entries.

use serde_json::{Value as Json, json};
use slotmap::SecondaryMap;

use super::object::Object;
use super::rests::RestWriter;
use super::surfaces::Packer;
use super::variables::SharedValues;
use crate::base::Random;
use crate::format::json::pretty::LazyList;
use crate::format::usual_waiting;
use crate::format::values::{write_number, write_point};
use crate::keys::{Key, queued, state, ticker, timer, waiting};
use crate::model::{Devices, Due, FireOnce, PlayerId, ScriptRef, Status, Timer, World};

/// Empty for a project that has never run.
pub(super) fn write<'a>(
    world: &'a World,
    shared: Option<&'a SharedValues<'a>>,
    packer: &mut Packer,
) -> Object<'a> {
    let players = || world.all_players().iter().map(|&id| &world[id]);
    let mut state = Object::default();
    state.put_unless(state::TICK, world.tick, 0);
    // In quotes, since many readers of JSON would round a number of this size.
    let fresh = Random::from_seed(world.definitions().settings.seed);
    state.put_unless(state::RANDOM, world.random.state().to_string(), fresh.state().to_string());
    state.put_unless(state::TIMER, timer(world.timer), timer(Timer::default()));
    put_queues(&mut state, world, shared);
    put_stacking(&mut state, world);
    let trash = players().filter(|player| player.is_erased() && player.container().is_none());
    state.put_list(state::TRASH, trash.map(|player| player.name.as_str()));
    state.put_map(state::COPY_NUMBERS, world.copy_numbers.iter().map(|(stem, n)| (stem, json!(n))));
    put_devices(&mut state, world);
    state.put_map(
        state::TRAILS,
        players().filter_map(|player| Some((&*player.name, packer.trails(&player.trails)?))),
    );
    let line_ends =
        players().filter_map(|player| Some((&*player.name, write_point(player.line_end?))));
    state.put_map(state::LINE_ENDS, line_ends);
    state.put_map(
        state::WEAR,
        players().filter_map(|player| Some((&*player.name, packer.wear(player.wear.as_ref()?)))),
    );
    let grids =
        players().filter_map(|player| Some((&*player.name, player.properties.grid.as_ref()?)));
    state.put_map(state::CELLS, grids.filter_map(|(name, grid)| Some((name, packer.cells(grid)?))));
    state
}

fn timer(Timer { tick, seconds }: Timer) -> Json {
    json!({ timer::TICK.name: tick, timer::SECONDS.name: write_number(seconds) })
}

fn put_queues<'a>(state: &mut Object<'a>, world: &'a World, shared: Option<&'a SharedValues<'a>>) {
    let entry = move |script: ScriptRef, key: Key, number: u64| {
        let mut entry = Object::default();
        entry.put(queued::SCRIPT, world.script(script).name.as_str());
        entry.put(queued::OF, world[script.player].name.as_str());
        entry.put_unless(key, number, 0);
        entry
    };
    let rest = move |script| u64::from(world.state(script).rest);
    let is_in_file_order = world.tickers().eq(world.scripts_with(Status::Ticking));
    if !is_in_file_order || world.tickers().any(|script| rest(script) > 0) {
        let tickers =
            move || world.tickers().map(move |script| entry(script, ticker::REST, rest(script)));
        state.put_lazy_list(state::TICKER_QUEUE, tickers);
    }
    let usual = usual_waiting(world)
        .into_iter()
        .map(|script| (Due::Tick(world.tick + 1), FireOnce::Do(script)));
    if !world.waiting_runs().eq(usual) {
        let runs = move || {
            let mut rests = RestWriter::new(world, shared);
            world.waiting_runs().filter_map(move |(due, run)| match run {
                FireOnce::Do(script) | FireOnce::Event(script) => {
                    Some(entry(script, waiting::TICK, due.tick()?))
                }
                FireOnce::Rest(id) => Some(rests.rest(world.rest(id)?, due)),
            })
        };
        state.put_tree(state::WAITING, LazyList::of(runs));
    }
}

/// The contents of each container that does not hold them in player order.
fn put_stacking<'a>(state: &mut Object<'a>, world: &'a World) {
    let players = world.all_players().iter().copied();
    let places: SecondaryMap<PlayerId, usize> = players.clone().zip(0..).collect();
    let restacked =
        players.filter(|&id| !world.contents(id).is_sorted_by_key(|inner| places[inner]));
    let names =
        |id| LazyList::of(move || world.contents(id).map(move |inner| world[inner].name.as_str()));
    state.put_map(state::STACKING, restacked.map(|id| (&*world[id].name, names(id))));
}

fn put_devices(state: &mut Object<'_>, world: &World) {
    let Devices { keys_down, last_key, answer, pointer, button_is_down, hovered, drag, working } =
        &world.devices;
    let name = |id: PlayerId| world[id].name.as_str();
    state.put_list(state::KEYS_DOWN, keys_down.iter().map(|key| &**key));
    state.put_unless(state::LAST_KEY, &**last_key, "");
    state.put_unless(state::ANSWER, &**answer, "");
    state.put_some(state::POINTER, pointer.map(write_point));
    state.put_unless(state::BUTTON_DOWN, *button_is_down, false);
    state.put_some(state::HOVERED, hovered.map(name));
    state.put_some(state::WORKING, working.map(name));
    state.put_some(state::DRAGGED, drag.map(|drag| name(drag.player)));
    state.put_some(state::DRAG_OFFSET, drag.and_then(|drag| drag.offset).map(write_point));
}
