//! The rests that a world holds, and their way into and out of the fire-once queue.

use std::collections::BTreeSet;
use std::sync::Arc;

use slotmap::SlotMap;

use super::rest_edits::{Edited, RestMover};
use super::{FireOnce, Rest, Wait, World};
use crate::model::ids::{PlayerId, ScriptRef};
use crate::model::values::{Outcome, Text};

slotmap::new_key_type! {
    /// A rest within one world.
    pub(crate) struct RestId;
}

#[derive(Clone, Debug, Default)]
pub(super) struct Rests {
    all: SlotMap<RestId, HeldRest>,
    /// Those that cannot be found from the only player that they involve.
    involving_others: BTreeSet<RestId>,
    /// Those of immediate lines.
    without_script: BTreeSet<RestId>,
    /// Whether any may be other than [`Edited::Unchanged`].
    has_edits: bool,
}

#[derive(Clone, Debug)]
struct HeldRest {
    /// As it began to wait. It is kept until the world goes on, so that undoing an edit is exact.
    original: Arc<Rest>,
    edited: Edited,
    due: Due,
    /// Whether it has joined the fire-once queue. Until then it is only requested.
    is_queued: bool,
    /// The line that it is to go on with, in this tick.
    answer: Option<Text>,
}

/// When a run in the fire-once queue is to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Due {
    Tick(u64),
    /// In the tick in which a line is typed.
    Line,
}

impl Due {
    pub(crate) fn tick(self) -> Option<u64> {
        if let Self::Tick(tick) = self { Some(tick) } else { None }
    }

    pub(crate) fn map(self, change: impl FnOnce(u64) -> u64) -> Self {
        self.tick().map_or(Self::Line, |tick| Self::Tick(change(tick)))
    }
}

impl HeldRest {
    fn current(&self) -> Option<&Arc<Rest>> {
        match &self.edited {
            Edited::Unchanged => Some(&self.original),
            Edited::Moved(rest) => Some(rest),
            Edited::Gone => None,
        }
    }

    fn bytes(&self) -> u64 {
        self.current().map_or(0, |rest| rest.bytes())
    }
}

impl Rests {
    pub(super) fn contains(&self, id: RestId) -> bool {
        self.all.contains_key(id)
    }

    pub(super) fn bytes(&self) -> u64 {
        self.all.values().map(HeldRest::bytes).sum()
    }

    pub(super) fn note_queued(&mut self, id: RestId, due: Due) {
        (self.all[id].due, self.all[id].is_queued) = (due, true);
    }
}

impl World {
    /// A rest, in the scripts as they are now. `None` once it has been dropped.
    pub(crate) fn rest(&self, id: RestId) -> Option<&Rest> {
        Some(self.queues.rests.all.get(id)?.current()?)
    }

    /// A rest in the scripts as they were, even if an edit has removed its tile.
    pub(crate) fn original_rest(&self, id: RestId) -> Option<&Rest> {
        Some(&self.queues.rests.all.get(id)?.original)
    }

    pub(crate) fn rest_due(&self, id: RestId) -> Option<Due> {
        Some(self.queues.rests.all.get(id)?.due)
    }

    /// How much of a rest's wait is left, from 0 to 1, if its length is known.
    pub(crate) fn share_left(&self, id: RestId) -> Option<f64> {
        let Wait::Ticks { length, beyond } = self.rest(id)?.wait else { return None };
        let left = self.rest_due(id)?.tick()?.saturating_sub(self.tick) + beyond;
        Some((left as f64 / length.max(1) as f64).min(1.0))
    }

    pub(crate) fn is_rest_queued(&self, id: RestId) -> bool {
        self.queues.rests.all.get(id).is_some_and(|held| held.is_queued)
    }

    pub(crate) fn has_rests(&self) -> bool {
        !self.queues.rests.all.is_empty()
    }

    pub(crate) fn has_waiting_lines(&self) -> bool {
        !self.queues.rests.without_script.is_empty()
    }

    /// Whether a run of the script waits.
    pub(crate) fn is_waiting(&self, script: ScriptRef) -> bool {
        self.state(script).waiting.is_some_and(|id| self.rest(id).is_some())
    }

    /// Each rest that waits in one player's script, with the line, whichever script it belongs to.
    pub(crate) fn rests_inside(&self, script: ScriptRef) -> impl Iterator<Item = (RestId, u32)> {
        let own = self[script.player].scripts.iter().filter_map(|state| state.waiting);
        let others = self.queues.rests.involving_others.iter().copied();
        own.chain(others).filter_map(move |id| {
            let mut calls = self.rest(id)?.calls.iter();
            Some((id, calls.rfind(|call| call.script() == Some(script))?.line))
        })
    }

    /// Holds a rest, in place of any other of its script. It is in no queue yet.
    pub(crate) fn add_rest(&mut self, rest: Rest, due: Due) -> Outcome<RestId> {
        let (owner, player) = (rest.owner(), rest.calls[0].player);
        if let Some(old) = owner.and_then(|script| self.state(script).waiting) {
            self.drop_rest(old);
        }
        self.exchange_data(0, rest.bytes())?;
        let involves_others = owner.is_none() || rest.mentions(&|other| other != player);
        let (original, edited) = (Arc::new(rest), Edited::Unchanged);
        let rests = &mut self.queues.rests;
        let id =
            rests.all.insert(HeldRest { original, edited, due, is_queued: false, answer: None });
        rests.involving_others.extend(involves_others.then_some(id));
        match owner {
            Some(script) => self.state_mut(script).waiting = Some(id),
            None => _ = rests.without_script.insert(id),
        }
        Ok(id)
    }

    /// Removes a rest in order to run it. If a line was typed for it, that becomes the answer.
    pub(crate) fn take_rest(&mut self, id: RestId) -> Option<Rest> {
        let held = self.remove_rest(id)?;
        if let Some(answer) = held.answer {
            self.devices.answer = answer;
        }
        Some(Arc::unwrap_or_clone(held.original))
    }

    /// Call [`Self::compact_queues`] after the last of a batch.
    pub(crate) fn drop_rest(&mut self, id: RestId) {
        if let Some(HeldRest { due, is_queued: true, .. }) = self.remove_rest(id) {
            self.queues.stale_dues.insert(due);
        }
    }

    fn remove_rest(&mut self, id: RestId) -> Option<HeldRest> {
        let rests = &mut self.queues.rests;
        let held = rests.all.remove(id)?;
        rests.involving_others.remove(&id);
        rests.without_script.remove(&id);
        if let Some(script) = held.original.owner() {
            self.state_mut(script).waiting = None;
        }
        self.data_bytes = self.data_bytes.saturating_sub(held.bytes());
        Some(held)
    }

    /// Gives a typed line to the rest that has asked longest, which then goes on in this tick.
    pub(crate) fn answer_first_asker(&mut self, line: &Text) -> Option<RestId> {
        self.compact_queues();
        let FireOnce::Rest(id) = self.queues.pop_front(Due::Line)? else { return None };
        self.queues.rests.all[id].answer = Some(line.clone());
        self.queues.enqueue(Due::Tick(self.tick), FireOnce::Rest(id));
        Some(id)
    }

    pub(super) fn drop_rests_of(&mut self, player: PlayerId) {
        let rests = &self.queues.rests;
        let of_lines = rests.without_script.iter().copied();
        let of_lines = of_lines.filter(|&id| rests.all[id].original.calls[0].player == player);
        let of_scripts = self[player].scripts.iter().filter_map(|state| state.waiting);
        for id in of_scripts.chain(of_lines).collect::<Vec<_>>() {
            self.drop_rest(id);
        }
    }

    /// Clears the players that have been purged out of every rest.
    pub(super) fn forget_purged_in_rests(&mut self) {
        let (rests, players) = (&mut self.queues.rests, &self.players);
        let is_gone = |id| !players.contains_key(id);
        for &id in &rests.involving_others {
            let held = &mut rests.all[id];
            if held.original.mentions(&is_gone)
                && let Some(rest) = held.original.without(&is_gone)
            {
                let old_bytes = held.bytes();
                held.edited = RestMover::new(&self.definitions, players).edited(&rest);
                held.original = Arc::new(rest);
                self.data_bytes = (self.data_bytes + held.bytes()).saturating_sub(old_bytes);
            }
        }
    }

    /// Finds each rest's place in the scripts as they are now.
    pub(crate) fn fit_rests_to_definitions(&mut self) {
        let rests = &mut self.queues.rests;
        let edits: Vec<_> = {
            let mut mover = RestMover::new(&self.definitions, &self.players);
            rests.all.values().map(|held| mover.edited(&held.original)).collect()
        };
        rests.has_edits = edits.iter().any(|edited| !matches!(edited, Edited::Unchanged));
        for (held, edited) in rests.all.values_mut().zip(edits) {
            held.edited = edited;
        }
        self.recount_data();
    }

    /// Makes what edits have done to the rests final. Call this before anything runs.
    pub(crate) fn settle_rests(&mut self) {
        if !std::mem::take(&mut self.queues.rests.has_edits) {
            return;
        }
        let mut gone = Vec::new();
        for (id, held) in &mut self.queues.rests.all {
            match held.current().cloned() {
                Some(rest) => (held.original, held.edited) = (rest, Edited::Unchanged),
                None => gone.push(id),
            }
        }
        for id in gone {
            self.drop_rest(id);
        }
    }
}
