//! Moves a rest to the same place in scripts that have been edited.

use std::collections::BTreeMap;
use std::sync::Arc;

use slotmap::SlotMap;

use super::{CallSource, Player, Rest, WaitingCall};
use crate::base::Name;
use crate::model::ast::{Binding, Expr, Line};
use crate::model::definitions::{Definitions, Script};
use crate::model::ids::PlayerId;
use crate::model::line_map::LineMap;
use crate::model::values::{Slot, Value};

/// What the edits since a rest began to wait have made of it.
#[derive(Clone, Debug)]
pub(super) enum Edited {
    Unchanged,
    Moved(Arc<Rest>),
    /// Its waiting tile, or a call that leads to it, is gone.
    Gone,
}

/// Compares each pair of versions once, however many siblings wait in it.
pub(super) struct RestMover<'a> {
    definitions: &'a Definitions,
    players: &'a SlotMap<PlayerId, Player>,
    maps: BTreeMap<[*const Script; 2], LineMap<'a>>,
}

impl<'a> RestMover<'a> {
    pub(super) fn new(
        definitions: &'a Definitions,
        players: &'a SlotMap<PlayerId, Player>,
    ) -> Self {
        Self { definitions, players, maps: BTreeMap::new() }
    }

    pub(super) fn edited(&mut self, rest: &'a Rest) -> Edited {
        let is_unchanged = |call: &WaitingCall| match &call.source {
            CallSource::Script(_, old) => {
                self.current(call).is_some_and(|new| Arc::ptr_eq(old, new))
            }
            CallSource::Lines(_) => true,
        };
        if rest.calls.iter().all(is_unchanged) {
            return Edited::Unchanged;
        }
        // The scheduler cannot start a script that has parameters.
        if self.current(&rest.calls[0]).is_some_and(|script| !script.parameters.is_empty()) {
            return Edited::Gone;
        }
        let callees = rest.calls.iter().skip(1).map(Some).chain([None]);
        let calls = rest.calls.iter().zip(callees).map(|(call, callee)| self.moved(call, callee));
        calls.collect::<Option<_>>().map_or(Edited::Gone, |calls| {
            Edited::Moved(Arc::new(Rest { calls, wait: rest.wait.clone() }))
        })
    }

    fn current(&self, call: &WaitingCall) -> Option<&'a Arc<Script>> {
        let family = &self.definitions[self.players[call.player].family];
        family.scripts.get(call.script()?.script.index()).filter(|script| !script.is_deleted)
    }

    fn moved(
        &mut self,
        call: &'a WaitingCall,
        callee: Option<&WaitingCall>,
    ) -> Option<WaitingCall> {
        let CallSource::Script(id, old) = &call.source else { return Some(call.clone()) };
        let (new, callee) = (self.current(call)?, callee.and_then(|it| self.current(it)));
        let own_scripts = &self.definitions[self.players[call.player].family].scripts;
        let map = (self.maps.entry([Arc::as_ptr(old), Arc::as_ptr(new)]))
            .or_insert_with(|| LineMap::between(&old.tiles, &new.tiles));
        let line = map.get(call.line)?;
        if callee
            .is_some_and(|callee| calls_another_script(map.new.line(line), callee, own_scripts))
        {
            return None;
        }
        let parameters = new.parameters.iter().map(|parameter| match parameter.slot {
            Slot::Of(holds) => (&parameter.name, holds.blank()),
            _ => (&parameter.name, Value::Number(0.0)),
        });
        let locals = map.new.names_at(line).into_iter().map(|(name, first)| (name, literal(first)));
        let progress =
            call.progress.iter().filter_map(|(at, it)| Some((map.get(*at)?, it.clone())));
        Some(WaitingCall {
            player: call.player,
            source: CallSource::Script(*id, new.clone()),
            line,
            names: with_old_values(parameters.chain(locals).collect(), &call.names),
            progress: progress.collect(),
        })
    }
}

/// Whether a line calls one of `own_scripts` that is not `callee`.
fn calls_another_script(line: Option<&Line>, callee: &Script, own_scripts: &[Arc<Script>]) -> bool {
    let Some(Line::Command(Expr::Call { callee: called, .. })) = line else { return false };
    matches!(&**called, Expr::Member { name, binding: Binding::Own, .. }
        if *name != callee.name && own_scripts.iter().any(|script| script.name == *name))
}

/// A name that is new never got its first value. That is known only if it is written out.
fn literal(first: Option<&Expr>) -> Value {
    match first {
        Some(Expr::Number(n)) => Value::Number(*n),
        Some(Expr::Boolean(is)) => Value::Boolean(*is),
        Some(Expr::Color(color)) => Value::Color(*color),
        Some(Expr::Nobody) => Value::NOBODY,
        Some(Expr::Text(text)) if let Ok(text) = Value::text(text.as_str()) => text,
        Some(Expr::List(items))
            if let Ok(list) = Value::list(items.iter().map(Some).map(literal)) =>
        {
            list
        }
        _ => Value::Number(0.0),
    }
}

/// Gives each name the value that it had, or that the name in its place had if that is gone.
fn with_old_values(names: Vec<(&Name, Value)>, old: &[(Name, Value)]) -> Vec<(Name, Value)> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for (name, value) in old.iter().rev() {
        by_name.entry(name).or_default().push(value);
    }
    let is_gone = |name: &Name| names.iter().all(|(other, _)| *other != name);
    let with_value = |(index, &(name, ref first)): (usize, &(&Name, Value))| {
        let renamed =
            || old.get(index).filter(|(name, _)| old.len() == names.len() && is_gone(name));
        let kept = by_name.get_mut(name).and_then(Vec::pop).or_else(|| renamed().map(|(_, it)| it));
        (name.clone(), kept.unwrap_or(first).clone())
    };
    names.iter().enumerate().map(with_value).collect()
}
