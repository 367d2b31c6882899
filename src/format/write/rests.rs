//! Writes the rests of runs that wait.

use std::collections::BTreeSet;

use super::object::Object;
use super::variables::{SharedValues, WrittenValue};
use crate::keys::{call, local, progress, rest};
use crate::model::{CallSource, Due, FamilyId, Rest, ScriptId, Wait, WaitingCall, World};
use crate::syntax::{self, Scope};

pub(super) struct RestWriter<'a> {
    world: &'a World,
    shared: Option<&'a SharedValues<'a>>,
    /// The scripts whose tiles have been written. They let a line be found again after the script
    /// has been edited in the file.
    written: BTreeSet<(FamilyId, ScriptId)>,
}

impl<'a> RestWriter<'a> {
    pub(super) fn new(world: &'a World, shared: Option<&'a SharedValues<'a>>) -> Self {
        Self { world, shared, written: BTreeSet::new() }
    }

    pub(super) fn rest(&mut self, Rest { calls, wait }: &'a Rest, due: Due) -> Object<'a> {
        let mut entry = Object::default();
        entry.put_some(rest::TICK, due.tick());
        match wait {
            Wait::Ticks { length, beyond } => {
                entry.put(rest::TICKS, *length);
                entry.put_unless(rest::BEYOND, *beyond, 0);
            }
            Wait::NextTick => {}
            Wait::Line(question) => entry.put(rest::QUESTION, &**question),
        }
        entry.put_objects(rest::CALLS, calls.iter().map(|call| self.call(call)).collect());
        entry
    }

    fn call(&mut self, it: &'a WaitingCall) -> Object<'a> {
        let (world, mut entry) = (self.world, Object::default());
        let family = world[it.player].family;
        let tiles = match &it.source {
            CallSource::Script(id, script) => {
                entry.put(call::SCRIPT, script.name.as_str());
                let write = || {
                    syntax::write_block(&mut Scope::of_script(world, family, script), &script.tiles)
                };
                self.written.insert((family, *id)).then(write)
            }
            CallSource::Lines(lines) => {
                Some(syntax::write_block(&mut Scope::new(world, family), lines))
            }
        };
        entry.put(call::OF, world[it.player].name.as_str());
        entry.put(call::LINE, it.line);
        entry.put_list(call::TILES, tiles.into_iter().flatten());
        let with_value = |mut entry: Object<'a>, key, value| {
            entry.put_tree(key, WrittenValue::new(self.shared, world, value));
            entry
        };
        let names = it.names.iter().map(|(name, value)| {
            with_value(Object::starting_with(local::NAME, name.as_str()), local::VALUE, value)
        });
        entry.put_objects(call::NAMES, names.collect());
        let kept = it.progress.iter().map(|(line, value)| {
            with_value(Object::starting_with(progress::LINE, *line), progress::VALUE, value)
        });
        entry.put_objects(call::PROGRESS, kept.collect());
        entry
    }
}
