//! What happens to the queues between one tick and the next.

use super::recorder::Recorder;
use super::report::{Cause, QueueEffect};
use super::scheduler::Runner;
use crate::model::{Request, ScriptRef, Status, World};
use crate::tiles::Effects;

impl Runner<'_> {
    /// Lets the waiting requests take effect, in order. A `do` counts from `last_tick`.
    pub(super) fn apply_requests(&mut self, recorder: &mut Recorder, last_tick: u64) {
        let world = &mut *self.world;
        world.compact_queues();
        recorder.effects = Effects::default();
        for (request, location) in std::mem::take(&mut recorder.requests) {
            let cause = |world: &World| {
                Cause::Request(
                    request.map(|&script| world.script_name(script)),
                    location.place(world),
                )
            };
            let scripts_with =
                |status| world.scripts_among(world.all_players().iter().copied(), status);
            match request {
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
                }
                Request::StartAgain => {
                    recorder.restart.get_or_insert_with(|| location.place(world));
                }
                Request::Go => {
                    for script in scripts_with(Status::Paused) {
                        set_status(world, recorder, script, Status::Ticking, cause);
                    }
                }
            }
        }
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
    }
}

fn set_status(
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

fn drop_waiting(
    world: &mut World,
    recorder: &mut Recorder,
    is_dropped: impl Fn(ScriptRef) -> bool,
    cause: impl Fn(&World) -> Cause,
) {
    for script in world.queues.retain_fire_once(|script| !is_dropped(script)) {
        recorder.queue_change(world, script, QueueEffect::DroppedFromFireOnce, || cause(world));
    }
}
