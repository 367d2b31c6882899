//! The rest of a run that has ended at a waiting tile.
//!
//! It is stated in the script's own terms, lines and names, so that it can be saved, and can go on
//! in a script that has been edited since.

use std::sync::Arc;

use super::World;
use crate::base::{Name, limits};
use crate::model::ast::Block;
use crate::model::definitions::Script;
use crate::model::ids::{PlayerId, ScriptId, ScriptRef};
use crate::model::values::{PortableValue, Text, Value};

#[derive(Clone, Debug)]
pub(crate) struct Rest<P = PlayerId, V = Value> {
    /// Never empty. The first is what was started, and the last holds the waiting tile.
    pub calls: Vec<WaitingCall<P, V>>,
    pub wait: Wait,
}

/// A rest that belongs to no world.
pub(crate) type PortableRest = Rest<Name, PortableValue>;

#[derive(Clone, Debug)]
pub(crate) struct WaitingCall<P = PlayerId, V = Value> {
    pub player: P,
    pub source: CallSource,
    /// The waiting tile, or the call that leads to it. Counted from 1, in the canonical text.
    pub line: u32,
    /// The parameters and the local names in scope, the oldest first.
    pub names: Vec<(Name, V)>,
    /// How far the loops around it and the tile itself have got: values, each with its tile's line.
    pub progress: Vec<(u32, V)>,
}

/// The tiles that a call's lines are counted in.
#[derive(Clone, Debug)]
pub(crate) enum CallSource {
    Script(ScriptId, Arc<Script>),
    /// Immediate lines.
    Lines(Arc<Block>),
}

/// What a rest waits for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wait {
    /// It takes `length` ticks in all, of which `beyond` come after the one that it is due in.
    Ticks { length: u64, beyond: u64 },
    /// The next tick, in which it may well wait again.
    NextTick,
    /// A typed line that answers this question.
    Line(Text),
}

impl<P, V> Rest<P, V> {
    /// The same rest with other players and values. It ends before the first call whose player
    /// `player` does not give, and is `None` if that leaves nothing.
    fn map<Q, W>(
        &self,
        player: impl Fn(&P) -> Option<Q>,
        value: impl Fn(&V) -> W,
    ) -> Option<Rest<Q, W>> {
        let convert = |call: &WaitingCall<P, V>| {
            Some(WaitingCall {
                player: player(&call.player)?,
                source: call.source.clone(),
                line: call.line,
                names: call.names.iter().map(|(name, it)| (name.clone(), value(it))).collect(),
                progress: call.progress.iter().map(|(line, it)| (*line, value(it))).collect(),
            })
        };
        let calls: Vec<_> = self.calls.iter().map_while(convert).collect();
        (!calls.is_empty()).then(|| Rest { calls, wait: self.wait.clone() })
    }
}

impl Rest {
    /// The script that the scheduler started. `None` for immediate lines.
    pub(crate) fn owner(&self) -> Option<ScriptRef> {
        self.calls[0].script()
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &Value> {
        self.calls.iter().flat_map(|call| {
            call.names.iter().map(|(_, it)| it).chain(call.progress.iter().map(|(_, it)| it))
        })
    }

    /// Whether it runs a script of a player that `is_wanted`, or holds one.
    pub(crate) fn mentions(&self, is_wanted: &impl Fn(PlayerId) -> bool) -> bool {
        self.calls.iter().any(|call| is_wanted(call.player))
            || self.values().any(|value| value.mentions(is_wanted))
    }

    /// The same rest without the players that are gone. A call on one of them has ended.
    pub(super) fn without(&self, is_gone: &impl Fn(PlayerId) -> bool) -> Option<Self> {
        let forgotten = |value: &Value| {
            let mut value = value.clone();
            value.forget(is_gone);
            value
        };
        self.map(|&player| (!is_gone(player)).then_some(player), forgotten)
    }

    /// The bytes that count against the limit on data.
    pub(super) fn bytes(&self) -> u64 {
        const BYTES_PER_CALL: u64 = 8 * limits::BYTES_PER_VALUE;
        let question = if let Wait::Line(question) = &self.wait { question.bytes() } else { 0 };
        self.calls.len() as u64 * BYTES_PER_CALL
            + self.values().map(Value::bytes).sum::<u64>()
            + question
    }
}

impl WaitingCall {
    /// `None` for immediate lines.
    pub(crate) fn script(&self) -> Option<ScriptRef> {
        match self.source {
            CallSource::Script(script, _) => Some(ScriptRef { player: self.player, script }),
            CallSource::Lines(_) => None,
        }
    }
}

impl World {
    pub(crate) fn export_rest(&self, rest: &Rest) -> Option<PortableRest> {
        rest.map(|&id| Some(self[id].name.clone()), |value| self.export(value))
    }

    /// Whatever it names that this world lacks is left out.
    pub(crate) fn import_rest(&self, rest: &PortableRest) -> Option<Rest> {
        let value = |it: &PortableValue| self.import(it).unwrap_or_else(|_| it.type_of().blank());
        rest.map(|name| self.player_named(name), value)
    }
}
