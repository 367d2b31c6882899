//! What happens to the queues between one tick and the next.

use std::collections::BTreeSet;

use super::recorder::{PendingRequest, Recorder, Revert};
use super::report::{Cause, QueueEffect};
use super::scheduler::Runner;
use crate::model::{FireOnce, Request, Rest, RestId, ScriptRef, Status, World};
use crate::tiles::Effects;

/// The stops and pauses that have taken effect so far.
///
/// A run that goes on in every tick is between two waits for part of each. A stop that another
/// script requests just then must end it all the same.
#[derive(Default)]
struct Stops {
    by_others: BTreeSet<ScriptRef>,
    /// The runs that have paused everything.
    of_everything: BTreeSet<Option<ScriptRef>>,
}

impl Stops {
    fn end(&self, run: Option<ScriptRef>) -> bool {
        run.is_some_and(|script| self.by_others.contains(&script))
            || self.of_everything.iter().any(|&other| other != run)
    }
}

impl Runner<'_> {
    /// Lets the waiting requests take effect, in order. A `do` counts from `last_tick`.
    pub(super) fn apply_requests(&mut self, recorder: &mut Recorder, last_tick: u64) {
        let world = &mut *self.world;
        world.compact_queues();
        recorder.effects = Effects::default();
        let mut stops = Stops::default();
        for pending in std::mem::take(&mut recorder.requests) {
            let PendingRequest { ref request, location, run, .. } = pending;
            let cause = |world: &World| {
                Cause::Request(
                    request.map(|&script| world.script_name(script)),
                    location.place(world),
                )
            };
            if let Request::Stop(script) | Request::Pause(script) | Request::StopWaiting(script) =
                *request
            {
                stops.by_others.extend((run != Some(script)).then_some(script));
                if let Some(id) =
                    world.state(script).waiting().filter(|&id| world.is_rest_queued(id))
                {
                    drop_rest(world, recorder, id, cause);
                }
            }
            let scripts_with =
                |status| world.scripts_among(world.all_players().iter().copied(), status);
            match *request {
                Request::Start(script) => {
                    set_status(world, recorder, script, Status::Ticking, cause)
                }
                Request::Stop(script) => set_status(world, recorder, script, Status::Normal, cause),
                Request::Pause(script) => {
                    set_status(world, recorder, script, Status::Paused, cause)
                }
                Request::Do { script, .. } if world[script.player].is_erased() => {}
                Request::Do { script, after } => {
                    let tick = last_tick + after;
                    world.queues.fire_once_at(tick, script);
                    recorder.queue_change(
                        world,
                        script,
                        QueueEffect::JoinedFireOnce { tick },
                        || cause(world),
                    );
                }
                Request::PauseEverything => {
                    for script in scripts_with(Status::Ticking) {
                        set_status(world, recorder, script, Status::Paused, cause);
                    }
                    drop_waiting(world, recorder, |_| true, cause);
                    drop_rests(world, recorder, |_, _| true, cause);
                    stops.of_everything.insert(run);
                }
                Request::StartAgain => {
                    recorder.restart.get_or_insert_with(|| location.place(world));
                }
                Request::RevertPage(ref page) => {
                    recorder.reverts.push(Revert {
                        page: page.clone(),
                        place: location.place(world),
                        run,
                    });
                }
                Request::StopWaiting(_) => {}
                Request::Wait { .. } => queue_rest(world, recorder, &pending, &stops, cause),
                Request::Go => {
                    for script in scripts_with(Status::Paused) {
                        set_status(world, recorder, script, Status::Ticking, cause);
                    }
                }
            }
        }
        drop_rests_on_closed_pages(world, recorder);
    }

    /// Pauses a script that faulted. It left the ticker queue then, but a request may have put it
    /// back.
    pub(super) fn pause_faulted(&mut self, recorder: &mut Recorder, script: ScriptRef) {
        self.world.set_status(script, Status::Paused);
        recorder.queue_change(self.world, script, QueueEffect::LeftTicker, || Cause::Fault);
    }

    /// Pauses a script wherever it ticks, and drops its waiting runs.
    pub(super) fn pause_runaway(&mut self, recorder: &mut Recorder, runaway: ScriptRef) {
        let world = &mut *self.world;
        let siblings = world.members(world[runaway.player].family).to_vec();
        let mut is_sibling = slotmap::SecondaryMap::new();
        for player in siblings {
            is_sibling.insert(player, ());
            let script = ScriptRef { player, ..runaway };
            if world.state(script).status == Status::Ticking {
                set_status(world, recorder, script, Status::Paused, |_| Cause::Runaway);
            }
        }
        let is_runaway = |script: ScriptRef| {
            script.script == runaway.script && is_sibling.contains_key(script.player)
        };
        drop_waiting(world, recorder, is_runaway, |_| Cause::Runaway);
        drop_rests(
            world,
            recorder,
            |_, rest| rest.owner().is_some_and(is_runaway),
            |_| Cause::Runaway,
        );
    }
}

pub(super) fn set_status(
    world: &mut World,
    recorder: &mut Recorder,
    script: ScriptRef,
    status: Status,
    cause: impl Fn(&World) -> Cause,
) {
    let effect = match (world.set_status(script, status), world.state(script).is_queued()) {
        (true, true) => QueueEffect::JoinedTicker,
        (true, false) => QueueEffect::LeftTicker,
        (false, true) => QueueEffect::KeptItsPlace,
        (false, false) => QueueEffect::Became(status),
    };
    recorder.queue_change(world, script, effect, || cause(world));
}

pub(super) fn drop_waiting(
    world: &mut World,
    recorder: &mut Recorder,
    is_dropped: impl Fn(ScriptRef) -> bool,
    cause: impl Fn(&World) -> Cause,
) {
    for script in world.queues.retain_fire_once(|script| !is_dropped(script)) {
        recorder.queue_change(world, script, QueueEffect::DroppedFromFireOnce, || cause(world));
    }
}

fn queue_rest(
    world: &mut World,
    recorder: &mut Recorder,
    request: &PendingRequest,
    stops: &Stops,
    cause: impl Fn(&World) -> Cause,
) {
    // It is gone if its player has been erased, or its script begun anew.
    let Some((id, due)) = request.rest.and_then(|id| Some((id, world.rest_due(id)?))) else {
        return;
    };
    if request.is_going_on && stops.end(request.run) {
        return drop_rest(world, recorder, id, |_| Cause::Stopped);
    }
    world.queues.enqueue(due, FireOnce::Rest(id));
    if let Some(script) = request.run {
        recorder.queue_change(world, script, QueueEffect::RestQueued(due), || cause(world));
    }
}

pub(super) fn drop_rest(
    world: &mut World,
    recorder: &mut Recorder,
    id: RestId,
    cause: impl Fn(&World) -> Cause,
) {
    if let Some(script) = world.script_of(FireOnce::Rest(id)) {
        recorder.queue_change(world, script, QueueEffect::RestDropped, || cause(world));
    }
    world.drop_rest(id);
}

/// Drops some of the rests that are in the queue.
pub(super) fn drop_rests(
    world: &mut World,
    recorder: &mut Recorder,
    is_dropped: impl Fn(&World, &Rest) -> bool,
    cause: impl Fn(&World) -> Cause,
) {
    let dropped = world.queued_rests().filter(|(_, rest)| is_dropped(world, rest));
    for id in dropped.map(|(id, _)| id).collect::<Vec<_>>() {
        drop_rest(world, recorder, id, &cause);
    }
}

pub(super) fn drop_rests_on_closed_pages(world: &mut World, recorder: &mut Recorder) {
    if world.has_rests() && world.has_a_book() {
        let is_closed = |world: &World, rest: &Rest| world.is_on_closed_page(rest.calls[0].player);
        drop_rests(world, recorder, is_closed, |_| Cause::PageClosed);
    }
}
