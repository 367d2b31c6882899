//! Reads the rests of runs that wait.
//!
//! A rest counts its lines in a copy of its script's tiles. If the script has been edited in the
//! file, the rest moves as it would after an edit in the window.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::state::{find_script, read_due_tick, read_player};
use super::variables::VariableReader;
use crate::base::{limits, message};
use crate::format::Read;
use crate::format::json::{Fields, Node};
use crate::keys::{Key, call, local, progress, rest};
use crate::model::{
    Block, CallSource, Due, FamilyId, FireOnce, Rest, RestId, Script, ScriptId, Value, Wait,
    WaitingCall, World,
};
use crate::syntax::{self, Scope};

pub(super) struct RestReader<'a, 'n> {
    variables: &'a VariableReader<'n>,
    /// Each script as the file's rests knew it.
    scripts: BTreeMap<(FamilyId, ScriptId), Arc<Script>>,
    queued: Vec<(RestId, Node<'n>)>,
}

impl<'a, 'n> RestReader<'a, 'n> {
    pub(super) fn new(variables: &'a VariableReader<'n>) -> Self {
        Self { variables, scripts: BTreeMap::new(), queued: Vec::new() }
    }

    /// Adds an entry to the back of its queue, unless it names something that is gone.
    pub(super) fn queue(&mut self, entry: &Fields<'n>, world: &mut World) -> Read {
        entry.leave_out_unknown(rest::KEYS);
        let ticks = |node: Node<'_>| node.whole(0..=limits::LAST_TICK);
        let tick = entry.optional(rest::TICK, |node| read_due_tick(node, world))?;
        let due = Due::Tick(tick.unwrap_or(world.tick + 1));
        let (due, wait) = match (
            entry.optional(rest::QUESTION, Node::text)?,
            entry.optional(rest::TICKS, ticks)?,
        ) {
            (Some(question), _) => (Due::Line, Wait::Line(question)),
            (None, Some(length)) => {
                (due, Wait::Ticks { length, beyond: entry.or_default(rest::BEYOND, ticks)? })
            }
            (None, None) => (due, Wait::NextTick),
        };
        let list = entry.require(rest::CALLS)?;
        let mut calls = Vec::new();
        for node in list.items()? {
            if calls.len() > limits::CALL_DEPTH {
                return Err(
                    list.error(message!("fault-calls-too-deep", limit = limits::CALL_DEPTH))
                );
            }
            let Some(call) = self.call(&node.fields()?, calls.is_empty(), world)? else {
                return Ok(());
            };
            calls.push(call);
        }
        if calls.first().is_some_and(|first| !world[first.player].is_erased()) {
            let id =
                world.add_rest(Rest { calls, wait }, due).map_err(|fault| list.error(fault))?;
            world.queues.enqueue(due, FireOnce::Rest(id));
            self.queued.push((id, entry.node));
        }
        Ok(())
    }

    /// Moves the rests into the scripts as they are now, and warns of those whose tile is gone.
    pub(super) fn finish(self, world: &mut World) {
        if self.queued.is_empty() {
            return;
        }
        world.fit_rests_to_definitions();
        for (_, node) in self.queued.iter().filter(|&&(id, _)| world.rest(id).is_none()) {
            node.warn(message!("file-left-out", cause = message!("file-waiting-tile-gone")));
        }
        world.settle_rests();
        world.compact_queues();
    }

    fn call(
        &mut self,
        entry: &Fields<'_>,
        is_first: bool,
        world: &World,
    ) -> Read<Option<WaitingCall>> {
        entry.leave_out_unknown(call::KEYS);
        let Some(player) = read_player(entry.require(call::OF)?, world)? else { return Ok(None) };
        let family = world[player].family;
        let source = if is_first && entry.get(call::SCRIPT).is_none() {
            CallSource::Lines(
                read_tiles(entry.require(call::TILES)?, Scope::new(world, family))?.into(),
            )
        } else {
            let name = entry.require(call::SCRIPT)?.name()?;
            let Some(found) = find_script(entry.node, player, &name, world) else {
                return Ok(None);
            };
            let (current, key) = (world.script(found), (family, found.script));
            let scope = Scope::of_script(world, family, current);
            let tiles = entry.optional(call::TILES, |node| read_tiles(node, scope))?;
            if tiles.is_some() || !self.scripts.contains_key(&key) {
                let tiles = tiles.unwrap_or_else(|| current.tiles.clone());
                self.scripts.insert(key, Arc::new(Script { tiles, ..current.clone() }));
            }
            CallSource::Script(found.script, self.scripts[&key].clone())
        };
        Ok(Some(WaitingCall {
            player,
            source,
            line: read_line(entry.require(call::LINE)?)?,
            names: self.pairs(
                entry.get(call::NAMES),
                [local::NAME, local::VALUE],
                Node::name,
                world,
            )?,
            progress: self.pairs(
                entry.get(call::PROGRESS),
                [progress::LINE, progress::VALUE],
                read_line,
                world,
            )?,
        }))
    }

    /// A list of objects with these two keys.
    fn pairs<'l, K>(
        &self,
        list: Option<Node<'l>>,
        keys @ [first, value]: [Key; 2],
        read_first: impl Fn(Node<'l>) -> Read<K>,
        world: &World,
    ) -> Read<Vec<(K, Value)>> {
        let pair = |node: Node<'l>| {
            let fields = node.fields()?;
            fields.leave_out_unknown(&keys);
            Ok((
                read_first(fields.require(first)?)?,
                self.variables.read(fields.require(value)?, world)?,
            ))
        };
        list.map_or(Ok(Vec::new()), |list| list.items()?.map(pair).collect())
    }
}

fn read_line(node: Node<'_>) -> Read<u32> {
    Ok(node.whole(1..=u32::MAX.into())? as u32)
}

fn read_tiles(node: Node<'_>, mut scope: Scope<'_>) -> Read<Block> {
    Ok(syntax::read_block(&mut scope, &node.lines()?.join("\n")))
}
