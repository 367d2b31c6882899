//! Edits of when scripts run.

use crate::model::{Due, FireOnce, PlayerId, ScriptId, ScriptRef, Status, World};

/// One setting of a script's schedule. Each is edited alone, since tiles may have changed the
/// others.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Timing {
    Status(Status),
    Every(u32),
    FiresPerTick(u32),
    /// The index in the ticker queue.
    Place(usize),
    Rest(u32),
}

impl Timing {
    /// Whether it drops the script's rest, as `stop_script` does and `start_script` does not.
    pub(super) fn stops_waiting(self) -> bool {
        matches!(self, Self::Status(status) if status != Status::Ticking)
    }

    /// Returns the inverse, in the order in which to apply it.
    pub(in crate::edit) fn apply(self, world: &mut World, script: ScriptRef) -> Vec<Self> {
        let old = *world.state(script);
        let rest = old.is_queued().then_some(Self::Rest(old.rest));
        let place =
            |world: &World| world.tickers().position(|other| other == script).map(Self::Place);
        let inverse = match self {
            Self::Status(status) if status == old.status => [None; 3],
            // When replayed on an earlier state, the script may be deleted or have a parameter.
            Self::Status(_) if find_schedulable(world, script).is_none() => [None; 3],
            Self::Status(status) => {
                let inverse = [Some(Self::Status(old.status)), place(world), rest];
                world.set_status(script, status);
                world.compact_queues();
                if old.status == Status::Opening && world.tick == 0 {
                    world.queues.retain_fire_once(|other| other != script);
                }
                queue_openings(world);
                inverse
            }
            Self::Every(every) => {
                let state = world.state_mut(script);
                (state.every, state.rest) = (every, old.rest.min(every - 1));
                [Some(Self::Every(old.every)), rest.filter(|_| state.rest != old.rest), None]
            }
            Self::FiresPerTick(fires) => {
                world.state_mut(script).fires_per_tick = fires;
                [Some(Self::FiresPerTick(old.fires_per_tick)), None, None]
            }
            Self::Place(new) => {
                let inverse = [place(world), None, None];
                world.move_ticker(script, new);
                inverse
            }
            Self::Rest(new) => {
                world.state_mut(script).rest = rest.map_or(0, |_| new.min(old.every - 1));
                [rest, None, None]
            }
        };
        inverse.into_iter().flatten().collect()
    }
}

/// The script, if a queue may hold it. Its player may be a copy that has taken another's name.
pub(in crate::edit) fn find_schedulable(world: &World, script: ScriptRef) -> Option<ScriptRef> {
    let definition = world.family_of(script.player).scripts.get(script.script.index())?;
    (!definition.is_deleted && definition.parameters.is_empty()).then_some(script)
}

/// Stops a player's scripts that no queue may hold. When a player is added to an earlier state, it
/// brings statuses that were set under other definitions.
pub(super) fn stop_unschedulable(world: &mut World, player: PlayerId) {
    for index in 0..world[player].scripts.len() {
        let script = ScriptRef { player, script: ScriptId::at(index) };
        if find_schedulable(world, script).is_none() {
            world.set_status(script, Status::Normal);
        }
    }
}

/// `others`, with each of `placed` inserted at its index. The indexes must ascend.
pub(in crate::edit) fn insert_at_indexes<T>(
    others: impl IntoIterator<Item = T>,
    placed: impl Iterator<Item = (usize, T)>,
) -> Vec<T> {
    let (mut all, mut others) = (Vec::new(), others.into_iter());
    for (place, item) in placed {
        all.extend(others.by_ref().take(place.saturating_sub(all.len())));
        all.push(item);
    }
    all.extend(others);
    all
}

/// Before the first tick, the fire-once queue starts with the `opening` scripts, as it would if
/// the project were opened now.
pub(in crate::edit) fn queue_openings(world: &mut World) {
    if world.tick == 0 {
        let mut others = world.queues.take_fire_once(Due::Tick(1));
        others.retain(|&run| !matches!(run, FireOnce::Do(script) if world.state(script).status == Status::Opening));
        for run in world.scripts_with(Status::Opening).into_iter().map(FireOnce::Do).chain(others) {
            world.queues.enqueue(Due::Tick(1), run);
        }
    }
}
