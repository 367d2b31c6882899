//! Edits of when scripts run, and snapshots of their places in the queues.

use crate::base::Name;
use crate::model::{PlayerId, ScriptId, ScriptName, ScriptRef, Status, World};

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

/// Where some scripts stood in the queues.
#[derive(Clone, Debug, Default)]
pub(in crate::edit) struct QueuePlaces {
    /// Each with the ticks left until its next turn.
    tickers: Vec<(QueueSlot, u32)>,
    /// Each with the number of ticks from now. A place is among the runs of that tick.
    waiting: Vec<(QueueSlot, u64)>,
}

#[derive(Clone, Debug)]
struct QueueSlot {
    player: Name,
    script: ScriptId,
    place: usize,
}

impl QueuePlaces {
    pub(in crate::edit) fn of(world: &World, is_wanted: impl Fn(ScriptRef) -> bool) -> Self {
        let entry = |script: ScriptRef, place| {
            is_wanted(script).then(|| QueueSlot {
                player: world[script.player].name.clone(),
                script: script.script,
                place,
            })
        };
        let ticker = |(script, place)| Some((entry(script, place)?, world.state(script).rest));
        let waiting: Vec<_> = world.waiting_runs().collect();
        let run = |(&(tick, script), place)| Some((entry(script, place)?, tick - world.tick));
        Self {
            tickers: world.tickers().zip(0..).filter_map(ticker).collect(),
            waiting: (waiting.chunk_by(|a, b| a.0 == b.0))
                .flat_map(|due| due.iter().zip(0..).filter_map(run))
                .collect(),
        }
    }

    /// For tickers that have left the queue, each with the place that it had, ascending.
    pub(in crate::edit) fn of_tickers(world: &World, tickers: &[(usize, ScriptName)]) -> Self {
        let ticker = |(place, name): &(usize, ScriptName)| {
            let script = world.require_script(name).ok()?.script;
            Some((QueueSlot { player: name.player.clone(), script, place: *place }, 0))
        };
        Self { tickers: tickers.iter().filter_map(ticker).collect(), waiting: Vec::new() }
    }

    /// Puts back the tickers that are still paused, and forgets the others.
    pub(in crate::edit) fn resume(&mut self, world: &mut World) {
        let is_paused = |script| world.state(script).status == Status::Paused;
        self.tickers.retain(|(entry, _)| entry.find(world).is_some_and(is_paused));
        self.restore(world);
    }

    pub(in crate::edit) fn pause(&self, world: &mut World) {
        for (entry, _) in &self.tickers {
            if let Some(script) =
                entry.find(world).filter(|&script| world.state(script).is_queued())
            {
                world.set_status(script, Status::Paused);
            }
        }
        world.compact_queues();
    }

    /// Puts back the scripts whose players are on the stage, unless they are already queued.
    pub(super) fn restore(&self, world: &mut World) {
        let with_rest = |script| (script, world.state(script).rest);
        let returning = self.tickers.iter().filter_map(|(entry, rest)| {
            let script = entry.find(world).filter(|&script| !world.state(script).is_queued())?;
            Some((entry.place, (script, (*rest).min(world.state(script).every - 1))))
        });
        let tickers = insert_at_indexes(world.tickers().map(with_rest), returning);
        for &(script, _) in &tickers {
            world.leave_ticker(script);
        }
        world.compact_queues();
        for (script, rest) in tickers {
            world.set_status(script, Status::Ticking);
            world.state_mut(script).rest = rest;
        }
        for due in self.waiting.chunk_by(|a, b| a.1 == b.1) {
            let tick = world.tick + due[0].1;
            let others = world.queues.take_fire_once(tick);
            let returning =
                due.iter().filter_map(|(slot, _)| Some((slot.place, slot.find(world)?)));
            for script in insert_at_indexes(others, returning) {
                world.queues.fire_once_at(tick, script);
            }
        }
    }
}

impl QueueSlot {
    fn find(&self, world: &World) -> Option<ScriptRef> {
        let player = world.player_named(&self.player).filter(|&id| !world[id].is_erased())?;
        find_schedulable(world, ScriptRef { player, script: self.script })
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
        let mut others = world.queues.take_fire_once(1);
        others.retain(|&script| world.state(script).status != Status::Opening);
        for script in world.scripts_with(Status::Opening).into_iter().chain(others) {
            world.queues.fire_once_at(1, script);
        }
    }
}
