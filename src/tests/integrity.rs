//! The invariants of a world between two ticks, and a way to compare two worlds.

use crate::model::{Due, FireOnce, PortableValue, ScriptName, Status, World};
use crate::tiles;

/// Panics if an invariant is broken.
pub(crate) fn check(world: &World) {
    let mut recounted = world.clone();
    recounted.recount_data();
    assert_eq!(world.data_bytes(), recounted.data_bytes(), "the count of data bytes is wrong");

    let tickers: Vec<_> = world.tickers().collect();
    for &id in world.all_players() {
        let (player, name) = (&world[id], &world[id].name);
        assert_eq!(world.player_named(name), Some(id));
        assert!(player.position.is_finite() && player.size.is_finite(), "{name} is not finite");
        assert!(player.heading > -180.0 && player.heading <= 180.0, "{name}'s heading");
        assert_eq!(world.contents(id).count(), player.item_count(), "{name}'s contents");
        let is_listed = world.possible_mouse_listeners().any(|other| other == id);
        assert!(is_listed || !world.listens_to_mouse(id), "{name} is not listed as a listener");
        match player.container() {
            Some(container) => {
                assert_eq!(world.element(container, world.element_index(id).unwrap()), Some(id));
                assert_eq!(
                    player.is_erased(),
                    world[container].is_erased(),
                    "{name} and its container"
                );
            }
            None => assert_eq!(player.is_erased(), id != world.root(), "{name} has no container"),
        }
        for script in world.scripts_of(id) {
            let ticks = world.state(script).status == Status::Ticking && !player.is_erased();
            let entries = tickers.iter().filter(|&&entry| entry == script).count();
            let is_idle = world.state(script).status == Status::Normal;
            assert!(is_idle || world.script(script).parameters.is_empty(), "{name}'s statuses");
            assert_eq!(entries, usize::from(ticks), "{} in the queue", world.script_name(script));
        }
    }
    let mut rests_of_scripts = 0;
    for (due, run) in world.waiting_runs() {
        let script = world.script_of(run);
        assert!(
            due > Due::Tick(world.tick) && script.is_none_or(|it| !world[it.player].is_erased())
        );
        if let FireOnce::Rest(id) = run {
            assert_eq!(world.rest_due(id), Some(due));
            assert!(script.is_none_or(|script| world.state(script).waiting() == Some(id)));
            rests_of_scripts += usize::from(script.is_some());
        }
    }
    let scripts = world.all_players().iter().flat_map(|&id| world.scripts_of(id));
    assert_eq!(scripts.filter(|&script| world.is_waiting(script)).count(), rests_of_scripts);
}

/// What scripts can find out about a world, by names alone, so that two worlds can be compared.
#[derive(Debug, PartialEq)]
pub(crate) struct ObservableState {
    players: Vec<Vec<PortableValue>>,
    statuses: Vec<Status>,
    tickers: Vec<ScriptName>,
    waiting: Vec<(Due, Option<ScriptName>)>,
    counters: (u64, u64, Vec<u64>, f64),
}

impl ObservableState {
    pub(crate) fn of(world: &World) -> Self {
        let stored = tiles::stored_properties().map(|(id, _)| id);
        let placing = ["name", "holder", "element_number"].map(|name| tiles::named(name).unwrap());
        let properties: Vec<_> =
            stored.chain(placing).map(|id| tiles::get(id).property().unwrap()).collect();
        let values = |&id| {
            let built_in = properties.iter().filter_map(|property| property.value(world, id).ok());
            built_in.chain(world[id].variables.clone()).map(|value| world.export(&value)).collect()
        };
        let scripts = world.all_players().iter().flat_map(|&id| world.scripts_of(id));
        Self {
            players: world.all_players().iter().map(values).collect(),
            statuses: scripts.map(|script| world.state(script).status).collect(),
            tickers: world.tickers().map(|script| world.script_name(script)).collect(),
            waiting: world
                .waiting_runs()
                .map(|(due, run)| {
                    (due, world.script_of(run).map(|script| world.script_name(script)))
                })
                .collect(),
            counters: (
                world.random.state(),
                world.data_bytes(),
                world.copy_numbers.values().copied().collect(),
                world.timer_seconds(),
            ),
        }
    }
}
