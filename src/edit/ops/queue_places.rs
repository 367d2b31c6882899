//! Snapshots of where scripts and rests stood in the queues, for undo.

use super::schedule::{find_schedulable, insert_at_indexes};
use crate::base::Name;
use crate::model::{
    CallSource, Due, FireOnce, PortableRest, Rest, ScriptId, ScriptName, ScriptRef, Status, World,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct QueuePlaces {
    /// Each with its place, and the ticks left until its next turn.
    tickers: Vec<(QueuedScript, usize, u32)>,
    /// Each with its place among the runs that are due with it. A tick is counted from now.
    waiting: Vec<(QueuedRun, usize, Due)>,
}

#[derive(Clone, Debug)]
struct QueuedScript {
    player: Name,
    script: ScriptId,
}

#[derive(Clone, Debug)]
enum QueuedRun {
    Do(QueuedScript),
    Rest(PortableRest),
}

impl QueuePlaces {
    /// The places of some scripts, without their rests.
    pub(in crate::edit) fn of(world: &World, is_wanted: impl Fn(ScriptRef) -> bool) -> Self {
        Self::with_rests(world, is_wanted, |_| false)
    }

    /// Like [`Self::of`], and also takes some rests out of the world.
    pub(in crate::edit) fn taking_rests(
        world: &mut World,
        is_wanted: impl Fn(ScriptRef) -> bool,
        is_taken: impl Fn(&Rest) -> bool,
    ) -> Self {
        let places = Self::with_rests(world, is_wanted, &is_taken);
        let taken = world.fire_once_entries().filter_map(|(_, run)| match run {
            FireOnce::Rest(id) => world.original_rest(id).is_some_and(&is_taken).then_some(id),
            FireOnce::Do(_) | FireOnce::Event(_) => None,
        });
        for id in taken.collect::<Vec<_>>() {
            world.drop_rest(id);
        }
        world.compact_queues();
        places
    }

    fn with_rests(
        world: &World,
        is_wanted: impl Fn(ScriptRef) -> bool,
        is_rest_wanted: impl Fn(&Rest) -> bool,
    ) -> Self {
        let named = |script: ScriptRef| {
            is_wanted(script).then(|| QueuedScript {
                player: world[script.player].name.clone(),
                script: script.script,
            })
        };
        let ticker = |(script, place)| Some((named(script)?, place, world.state(script).rest));
        let waiting: Vec<_> = world.fire_once_entries().collect();
        let run = |(&(due, run), place): (&(Due, FireOnce), _)| {
            let run =
                match run {
                    FireOnce::Do(script) | FireOnce::Event(script) => QueuedRun::Do(named(script)?),
                    FireOnce::Rest(id) => QueuedRun::Rest(world.export_rest(
                        world.original_rest(id).filter(|rest| is_rest_wanted(rest))?,
                    )?),
                };
            Some((run, place, due.map(|tick| tick - world.tick)))
        };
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
            Some((QueuedScript { player: name.player.clone(), script }, *place, 0))
        };
        Self { tickers: tickers.iter().filter_map(ticker).collect(), waiting: Vec::new() }
    }

    /// Puts back the tickers that are still paused, and forgets the others.
    pub(in crate::edit) fn resume(&mut self, world: &mut World) {
        let is_paused = |script| world.state(script).status == Status::Paused;
        self.tickers.retain(|(entry, ..)| entry.find(world).is_some_and(is_paused));
        self.restore(world);
    }

    pub(in crate::edit) fn pause(&self, world: &mut World) {
        for (entry, ..) in &self.tickers {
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
        let returning = self.tickers.iter().filter_map(|(entry, place, rest)| {
            let script = entry.find(world).filter(|&script| !world.state(script).is_queued())?;
            Some((*place, (script, (*rest).min(world.state(script).every - 1))))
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
        for together in self.waiting.chunk_by(|a, b| a.2 == b.2) {
            let due = together[0].2.map(|ticks| world.tick + ticks);
            let returning: Vec<_> = together
                .iter()
                .filter_map(|(run, place, _)| Some((*place, run.add_to(world, due)?)))
                .collect();
            for run in insert_at_indexes(world.queues.take_fire_once(due), returning.into_iter()) {
                world.queues.enqueue(due, run);
            }
        }
        if world.has_rests() {
            world.fit_rests_to_definitions();
        }
    }
}

impl QueuedRun {
    /// The entry to queue, unless its player is gone or its script has begun to wait again.
    fn add_to(&self, world: &mut World, due: Due) -> Option<FireOnce> {
        let rest = match self {
            Self::Do(script) => return script.find(world).map(FireOnce::Do),
            Self::Rest(rest) => world.import_rest(rest)?,
        };
        let first = &rest.calls[0];
        let is_free = match first.source {
            CallSource::Script(script, _) => {
                world[first.player].scripts.get(script.index())?.waiting().is_none()
            }
            CallSource::Lines(_) => true,
        };
        (is_free && !world[first.player].is_erased())
            .then(|| world.add_rest(rest, due).ok().map(FireOnce::Rest))?
    }
}

impl QueuedScript {
    fn find(&self, world: &World) -> Option<ScriptRef> {
        let player = world.player_named(&self.player).filter(|&id| !world[id].is_erased())?;
        find_schedulable(world, ScriptRef { player, script: self.script })
    }
}
