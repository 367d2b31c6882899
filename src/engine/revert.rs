//! Carries out `revert_page`, with what that means for the page's scripts.

use std::collections::BTreeSet;

use slotmap::SecondaryMap;

use super::Engine;
use super::probe::Author;
use super::recorder::{Recorder, Revert};
use super::report::{Cause, QueueEffect};
use super::requests::{drop_rests, drop_waiting, set_status};
use crate::model::{PlayerId, Request, ScriptRef, Status, World};
use crate::tiles;

impl Engine {
    /// The runs that asked go on, and are not begun anew. So an `opening` script can revert its page.
    pub(super) fn revert_pages(
        &mut self,
        world: &mut World,
        start: &World,
        recorder: &mut Recorder,
        requests: &[Revert],
        last_tick: u64,
    ) {
        let askers: BTreeSet<_> = requests.iter().filter_map(|request| request.run).collect();
        let (mut done, player_count) = (BTreeSet::new(), world.all_players().len());
        for Revert { page: name, place, .. } in requests {
            let Some(page) = world.player_named(name).filter(|_| done.insert(name)) else {
                continue;
            };
            let cause =
                |_: &World| Cause::Request(Request::RevertPage(name.clone()), place.clone());

            let pairs = world.revert_page(page, start);
            end_runs(world, recorder, &pairs, &askers, cause);
            restore_statuses(world, start, recorder, &pairs, cause);
            let in_sight =
                pairs.iter().map(|&(id, _)| id).filter(|&id| !world.is_on_closed_page(id));
            for script in world.scripts_among(in_sight, Status::Opening) {
                if !askers.contains(&script) && !world[script.player].is_erased() {
                    let tick = last_tick + 1;
                    world.queues.fire_once_at(tick, script);
                    let effect = QueueEffect::JoinedFireOnce { tick };
                    recorder.queue_change(world, script, effect, || cause(world));
                }
            }
            world.compact_queues();
            tiles::move_connectors(world);
            recorder.report.steps += world.all_players().len() as u64;
            // It takes effect after the last tile.
            recorder.attribute(world, || Author::Tile(place.clone(), u64::MAX));
        }
        recorder.report.has_reverted = true;
        self.index.clear();
        if world.all_players().len() != player_count {
            self.invalidate_program();
        }
    }
}

/// Drops what waits in the fire-once queues, except for the scripts of a page that is being left.
fn end_runs(
    world: &mut World,
    recorder: &mut Recorder,
    pairs: &[(PlayerId, PlayerId)],
    askers: &BTreeSet<ScriptRef>,
    cause: impl Fn(&World) -> Cause,
) {
    let scripts = pairs.iter().flat_map(|&(id, _)| world.scripts_of(id));
    let ended: BTreeSet<_> =
        scripts.filter(|&script| world.state(script).status != Status::Closing).collect();
    drop_waiting(world, recorder, |script| ended.contains(&script), &cause);
    let is_ended = |script| ended.contains(&script) && !askers.contains(&script);
    drop_rests(world, recorder, |_, rest| rest.owner().is_some_and(is_ended), cause);
}

/// Scripts that begin to tick do so in the order that they had at the start.
fn restore_statuses(
    world: &mut World,
    start: &World,
    recorder: &mut Recorder,
    pairs: &[(PlayerId, PlayerId)],
    cause: impl Fn(&World) -> Cause,
) {
    let now: SecondaryMap<_, _> = pairs.iter().map(|&(id, original)| (original, id)).collect();
    let all = pairs.iter().flat_map(|&(_, original)| start.scripts_of(original));
    let others = all.filter(|&script| !start.state(script).is_queued());
    for original in start.tickers().chain(others) {
        let Some(&player) = now.get(original.player) else { continue };
        let (script, was) = (ScriptRef { player, ..original }, start.state(original));
        let state = world.state_mut(script);
        (state.every, state.fires_per_tick, state.rest) = (was.every, was.fires_per_tick, was.rest);
        if (state.status, state.is_queued()) != (was.status, was.is_queued()) {
            set_status(world, recorder, script, was.status, &cause);
        }
    }
}
