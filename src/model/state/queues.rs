//! The scheduler's ticker queue and fire-once queue.

use std::collections::{BTreeMap, BTreeSet};

use slotmap::SecondaryMap;

use super::rests::Rests;
use super::{Due, Rest, RestId, Status, Wait, World};
use crate::base::Name;
use crate::model::ids::{PlayerId, ScriptId, ScriptRef};
use crate::model::values::Text;

/// The ticker queue and the fire-once queues.
///
/// Leaving a queue only marks the script or its player. [`World::compact_queues`] then removes all the
/// stale entries in one pass, so stopping a crowd takes linear time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queues {
    pub(super) ticker: Vec<ScriptRef>,
    /// The fire-once queue of each tick to come, and the rests that wait for a line.
    pub(super) fire_once: BTreeMap<Due, Vec<FireOnce>>,
    pub(super) rests: Rests,
    /// The fire-once queues that list a rest that has been dropped.
    pub(super) stale_dues: BTreeSet<Due>,
    pub(super) waiting: usize,
    /// For each player that has had a run waiting, a tick after which none of its runs is due.
    pub(super) latest_due: SecondaryMap<PlayerId, Due>,
    pub(super) ticker_has_stale_entries: bool,
    /// The players whose `left_the_queues` is set.
    pub(super) erased_players: Vec<PlayerId>,
}

/// An entry of a fire-once queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FireOnce {
    /// It begins the script anew, even if that waits.
    Do(ScriptRef),
    /// It is skipped if the script waits. It never outlasts its tick.
    Event(ScriptRef),
    Rest(RestId),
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
    RevertPage(Name),
    /// Queues the rest of a run. `script` is `None` for immediate lines, and `after` if the rest
    /// waits for a line.
    Wait {
        script: Option<S>,
        after: Option<u64>,
    },
    /// Drops a script's rest, and leaves its status as it is.
    StopWaiting(S),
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
            Self::RevertPage(page) => Request::RevertPage(page.clone()),
            Self::Wait { script, after } => {
                Request::Wait { script: script.as_ref().map(convert), after: *after }
            }
            Self::StopWaiting(script) => Request::StopWaiting(convert(script)),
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

    /// Queues a `do`.
    pub(crate) fn fire_once_at(&mut self, tick: u64, script: ScriptRef) {
        self.enqueue(Due::Tick(tick), FireOnce::Do(script));
    }

    pub(crate) fn enqueue(&mut self, due: Due, run: FireOnce) {
        self.fire_once.entry(due).or_default().push(run);
        self.waiting += 1;
        match run {
            FireOnce::Rest(id) => self.rests.note_queued(id, due),
            FireOnce::Do(script) | FireOnce::Event(script) => {
                let earlier = self.latest_due.get(script.player).copied();
                self.latest_due.insert(script.player, earlier.map_or(due, |it| it.max(due)));
            }
        }
    }

    /// Takes a whole queue, without the rests that have been dropped.
    pub(crate) fn take_fire_once(&mut self, due: Due) -> Vec<FireOnce> {
        let mut runs = self.fire_once.remove(&due).unwrap_or_default();
        self.waiting -= runs.len();
        runs.retain(|&run| !matches!(run, FireOnce::Rest(id) if !self.rests.contains(id)));
        runs
    }

    pub(super) fn pop_front(&mut self, due: Due) -> Option<FireOnce> {
        let first = self.fire_once.get_mut(&due).filter(|runs| !runs.is_empty())?.remove(0);
        self.waiting -= 1;
        Some(first)
    }

    /// Keeps the waiting `do`s that pass `keeps`, and returns the others. All rests are kept.
    pub(crate) fn retain_fire_once(&mut self, keeps: impl Fn(ScriptRef) -> bool) -> Vec<ScriptRef> {
        self.retain_due_by(Due::Line, keeps)
    }

    /// Like [`Self::retain_fire_once`], but keeps all that is due after `latest`.
    fn retain_due_by(&mut self, latest: Due, keeps: impl Fn(ScriptRef) -> bool) -> Vec<ScriptRef> {
        let mut dropped = Vec::new();
        let emptied = self.fire_once.extract_if(..=latest, |_, runs| {
            runs.retain(|&run| match run {
                FireOnce::Do(script) | FireOnce::Event(script) if !keeps(script) => {
                    dropped.push(script);
                    false
                }
                _ => true,
            });
            runs.is_empty()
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

    /// Each entry of the fire-once queues, soonest first and then in queue order. That includes
    /// the rests whose tile an edit has removed, which undo can bring back.
    pub(crate) fn fire_once_entries(&self) -> impl Iterator<Item = (Due, FireOnce)> {
        let queues = self.queues.fire_once.iter();
        queues.flat_map(|(&due, runs)| runs.iter().map(move |&run| (due, run))).filter(
            |&(_, run)| match run {
                FireOnce::Rest(id) => self.queues.rests.contains(id),
                FireOnce::Do(script) | FireOnce::Event(script) => {
                    !self[script.player].has_left_the_queues() && !self.script(script).is_deleted
                }
            },
        )
    }

    /// Each run that waits, soonest first and then in queue order.
    pub(crate) fn waiting_runs(&self) -> impl Iterator<Item = (Due, FireOnce)> {
        let is_gone = |run| matches!(run, FireOnce::Rest(id) if self.rest(id).is_none());
        self.fire_once_entries().filter(move |&(_, run)| !is_gone(run))
    }

    /// The rests in the fire-once queues, soonest first and then in queue order.
    pub(crate) fn queued_rests(&self) -> impl Iterator<Item = (RestId, &Rest)> {
        self.queues.fire_once.values().flatten().filter_map(|&run| match run {
            FireOnce::Rest(id) => Some((id, self.rest(id)?)),
            FireOnce::Do(_) | FireOnce::Event(_) => None,
        })
    }

    /// Whether some run waits for a tick, and not only for a line.
    pub(crate) fn has_due_runs(&self) -> bool {
        self.waiting_runs().next().is_some_and(|(due, _)| due != Due::Line)
    }

    /// The question that the next typed line answers, and the rest that has asked it.
    pub(crate) fn first_question(&self) -> Option<(RestId, &Text)> {
        self.queues.fire_once.get(&Due::Line)?.iter().find_map(|&run| {
            let FireOnce::Rest(id) = run else { return None };
            let Wait::Line(question) = &self.rest(id)?.wait else { return None };
            Some((id, question))
        })
    }

    /// The script that a run belongs to. `None` for the rest of immediate lines.
    pub(crate) fn script_of(&self, run: FireOnce) -> Option<ScriptRef> {
        match run {
            FireOnce::Do(script) | FireOnce::Event(script) => Some(script),
            FireOnce::Rest(id) => self.original_rest(id)?.owner(),
        }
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
        self.drop_rests_of(id);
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
        while let Some(due) = queues.stale_dues.pop_first() {
            let runs = queues.take_fire_once(due);
            queues.waiting += runs.len();
            queues.fire_once.extend((!runs.is_empty()).then_some((due, runs)));
        }
        let erased = std::mem::take(&mut queues.erased_players);
        if let Some(latest) = erased.iter().filter_map(|&id| queues.latest_due.remove(id)).max() {
            queues.retain_due_by(latest, |entry| !players[entry.player].has_left_the_queues());
        }
        for id in erased {
            players[id].links.left_the_queues = false;
        }
    }
}
