//! The scheduler's ticker queue and fire-once queue.

use std::collections::BTreeMap;

use slotmap::SecondaryMap;

use super::{Status, World};
use crate::model::ids::{PlayerId, ScriptId, ScriptRef};

/// The ticker queue and the fire-once queues.
///
/// Leaving a queue only marks the script or its player. [`World::compact_queues`] then removes all the
/// stale entries in one pass, so stopping a crowd takes linear time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queues {
    pub(super) ticker: Vec<ScriptRef>,
    /// The fire-once queue of each tick to come.
    pub(super) fire_once: BTreeMap<u64, Vec<ScriptRef>>,
    pub(super) waiting: usize,
    /// For each player that has had a run waiting, a tick after which none of its runs is due.
    pub(super) latest_due: SecondaryMap<PlayerId, u64>,
    pub(super) ticker_has_stale_entries: bool,
    /// The players whose `left_the_queues` is set.
    pub(super) erased_players: Vec<PlayerId>,
}

/// What a tile asks of the scheduler. `S` is a script, by reference or by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request<S = ScriptRef> {
    Start(S),
    Stop(S),
    Pause(S),
    /// `after` is at least 1, which is the next tick.
    Do {
        script: S,
        after: u64,
    },
    PauseEverything,
    Go,
    StartAgain,
}

impl<S> Request<S> {
    pub(crate) fn map<T>(&self, convert: impl FnOnce(&S) -> T) -> Request<T> {
        match self {
            Self::Start(script) => Request::Start(convert(script)),
            Self::Stop(script) => Request::Stop(convert(script)),
            Self::Pause(script) => Request::Pause(convert(script)),
            Self::Do { script, after } => Request::Do { script: convert(script), after: *after },
            Self::PauseEverything => Request::PauseEverything,
            Self::Go => Request::Go,
            Self::StartAgain => Request::StartAgain,
        }
    }
}

impl Queues {
    /// A raw entry of the ticker queue, which may be stale.
    pub(crate) fn ticker_entry(&self, index: usize) -> Option<ScriptRef> {
        self.ticker.get(index).copied()
    }

    /// How many runs wait, for the next tick or a later one.
    pub(crate) fn waiting(&self) -> usize {
        self.waiting
    }

    pub(crate) fn fire_once_at(&mut self, tick: u64, script: ScriptRef) {
        self.fire_once.entry(tick).or_default().push(script);
        self.waiting += 1;
        let earlier = self.latest_due.get(script.player).copied();
        self.latest_due.insert(script.player, tick.max(earlier.unwrap_or(0)));
    }

    pub(crate) fn take_fire_once(&mut self, tick: u64) -> Vec<ScriptRef> {
        let due = self.fire_once.remove(&tick).unwrap_or_default();
        self.waiting -= due.len();
        due
    }

    /// Keeps the waiting runs that pass `keeps`, and returns the others.
    pub(crate) fn retain_fire_once(&mut self, keeps: impl Fn(ScriptRef) -> bool) -> Vec<ScriptRef> {
        self.retain_due_by(u64::MAX, keeps)
    }

    /// Like [`Self::retain_fire_once`], but keeps all that is due after `tick`.
    fn retain_due_by(&mut self, tick: u64, keeps: impl Fn(ScriptRef) -> bool) -> Vec<ScriptRef> {
        let mut dropped = Vec::new();
        let emptied = self.fire_once.extract_if(..=tick, |_, due| {
            dropped.extend(due.extract_if(.., |script| !keeps(*script)));
            due.is_empty()
        });
        emptied.for_each(drop);
        self.waiting -= dropped.len();
        dropped
    }
}

impl World {
    /// The ticker queue, front to back.
    pub(crate) fn tickers(&self) -> impl Iterator<Item = ScriptRef> {
        let is_there =
            |script: &ScriptRef| self.state(*script).is_queued && !self.script(*script).is_deleted;
        self.queues.ticker.iter().copied().filter(is_there)
    }

    /// The length of [`Self::tickers`], usually without iterating.
    pub(crate) fn ticker_count(&self) -> usize {
        let mut scripts = self.definitions.families().flat_map(|(_, family)| &family.scripts);
        match self.queues.ticker_has_stale_entries || scripts.any(|script| script.is_deleted) {
            true => self.tickers().count(),
            false => self.queues.ticker.len(),
        }
    }

    /// Each waiting run with its tick, soonest first and then in queue order.
    pub(crate) fn waiting_runs(&self) -> impl Iterator<Item = (u64, ScriptRef)> {
        let by_tick = self.queues.fire_once.iter();
        by_tick.flat_map(|(&tick, due)| due.iter().map(move |&script| (tick, script))).filter(
            |(_, script)| {
                !self[script.player].has_left_the_queues() && !self.script(*script).is_deleted
            },
        )
    }

    /// Sets a script's status, and adds it to the back of the ticker queue or removes it to match.
    /// Returns whether the queue changed. Call [`Self::compact_queues`] after the last of a batch.
    pub(crate) fn set_status(&mut self, script: ScriptRef, status: Status) -> bool {
        if status.waits_for_mouse() {
            self.mouse_listeners.insert(script.player);
        }
        let belongs = status == Status::Ticking && !self[script.player].is_erased();
        let state = self.state_mut(script);
        state.status = status;
        let changes = state.is_queued != belongs;
        if !belongs {
            self.leave_ticker(script);
        } else if changes {
            state.is_queued = true;
            self.queues.ticker.push(script);
        }
        changes
    }

    /// Takes a script out of the ticker queue without changing its status.
    pub(crate) fn leave_ticker(&mut self, script: ScriptRef) {
        let state = self.state_mut(script);
        if state.is_queued {
            (state.is_queued, state.rest) = (false, 0);
            state.stale_entries += 1;
            self.queues.ticker_has_stale_entries = true;
        }
    }

    /// Moves a script that is in the ticker queue to that place in it, from 0.
    pub(crate) fn move_ticker(&mut self, script: ScriptRef, place: usize) {
        self.compact_queues();
        if self.state(script).is_queued {
            self.queues.ticker.retain(|entry| *entry != script);
            let before = self.tickers().nth(place);
            let ticker = &mut self.queues.ticker;
            let index = ticker.iter().position(|entry| Some(*entry) == before);
            ticker.insert(index.unwrap_or(ticker.len()), script);
        }
    }

    /// Takes all of a player's scripts out of both queues without changing their statuses.
    pub(super) fn leave_queues(&mut self, id: PlayerId) {
        for script in (0..self[id].scripts.len()).map(ScriptId::at) {
            self.leave_ticker(ScriptRef { player: id, script });
        }
        if !std::mem::replace(&mut self[id].links.left_the_queues, true) {
            self.queues.erased_players.push(id);
        }
    }

    /// Removes the stale entries of both queues.
    pub(crate) fn compact_queues(&mut self) {
        let (queues, players) = (&mut self.queues, &mut self.players);
        if std::mem::take(&mut queues.ticker_has_stale_entries) {
            queues.ticker.retain(|entry| {
                let stale = &mut players[entry.player].scripts[entry.script.index()].stale_entries;
                stale.checked_sub(1).inspect(|fewer| *stale = *fewer).is_none()
            });
        }
        let erased = std::mem::take(&mut queues.erased_players);
        if let Some(tick) = erased.iter().filter_map(|&id| queues.latest_due.remove(id)).max() {
            queues.retain_due_by(tick, |entry| !players[entry.player].has_left_the_queues());
        }
        for id in erased {
            players[id].links.left_the_queues = false;
        }
    }
}
