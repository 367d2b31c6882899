use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::Arc;

use super::indexed_family::IndexedFamily;
use super::{Expr, Picture, Script, Sound, Starter, Type};
use crate::base::{Name, limits};

/// Keys of a file that this release does not know, kept so that saving writes them back.
pub(crate) type Extras = serde_json::Map<String, serde_json::Value>;

/// The part of a project that no tick changes.
///
/// Families, and their scripts and variables, are only ever appended, so any earlier state still
/// fits today's definitions: see [`World::adopt`](super::World::adopt).
#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions {
    pub settings: Settings,
    pub pictures: BTreeMap<Name, Arc<Picture>>,
    /// The pictures that the project's file held but did not use, to be chosen later.
    pub spare_pictures: BTreeSet<Name>,
    pub sounds: BTreeMap<Name, Arc<Sound>>,
    pub(super) families: Vec<Arc<IndexedFamily>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub title: String,
    pub ticks_per_second: f64,
    pub seed: u64,
    pub step_limit: u64,
    pub starter: Option<Arc<Starter>>,
    pub extras: Extras,
}

/// What siblings share. A deleted script or variable keeps its place and is only marked, so that
/// ids stay put and undo finds every player's values and statuses as they were.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Family {
    pub variables: Vec<Variable>,
    pub scripts: Vec<Arc<Script>>,
    /// What a watcher shows. Names in it are read as the World reads them.
    pub watching: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Variable {
    pub name: Name,
    pub holds: Type,
    pub is_deleted: bool,
}

/// One of a player's own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    Variable(VariableId),
    Script(ScriptId),
}

macro_rules! index_types {
    ($($name:ident),+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u32);

        impl $name {
            pub(crate) const fn at(index: usize) -> Self {
                Self(index as u32)
            }

            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )+};
}

index_types!(FamilyId, ScriptId, VariableId);

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            ticks_per_second: 30.0,
            seed: 1,
            step_limit: limits::DEFAULT_STEPS,
            starter: None,
            extras: Extras::new(),
        }
    }
}

impl Definitions {
    pub(crate) fn add_family(&mut self, family: Family) -> FamilyId {
        self.families.push(Arc::new(IndexedFamily::new(family)));
        FamilyId::at(self.families.len() - 1)
    }

    pub(crate) fn families(&self) -> impl ExactSizeIterator<Item = (FamilyId, &Family)> {
        self.families.iter().enumerate().map(|(index, family)| (FamilyId::at(index), &***family))
    }

    pub(crate) fn family_mut(&mut self, id: FamilyId) -> &mut Family {
        Arc::make_mut(&mut self.families[id.index()]).change()
    }

    /// Like [`Family::own`], with no search.
    pub(crate) fn own(&self, family: FamilyId, name: &str) -> Option<Own> {
        self.families[family.index()].find(name)
    }
}

impl Index<FamilyId> for Definitions {
    type Output = Family;

    fn index(&self, id: FamilyId) -> &Family {
        &self.families[id.index()]
    }
}

#[cfg(test)]
thread_local! {
    /// How many names have been gone through, by which a test tells linear work from quadratic.
    pub(crate) static NAMES_PASSED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl Family {
    /// The variables that are not deleted, in order.
    pub(crate) fn live_variables(&self) -> impl Iterator<Item = (VariableId, &Variable)> {
        let all = self.variables.iter().enumerate();
        all.filter(|(_, it)| !it.is_deleted).map(|(index, it)| (VariableId::at(index), it))
    }

    /// The scripts that are not deleted, in script order.
    pub(crate) fn live_scripts(&self) -> impl Iterator<Item = (ScriptId, &Arc<Script>)> {
        let all = self.scripts.iter().enumerate();
        all.filter(|(_, it)| !it.is_deleted).map(|(index, it)| (ScriptId::at(index), it))
    }

    pub(crate) fn own_names(&self) -> impl Iterator<Item = (&Name, Own)> {
        let variables = self.live_variables().map(|(id, it)| (&it.name, Own::Variable(id)));
        let scripts = self.live_scripts().map(|(id, it)| (&it.name, Own::Script(id)));
        #[cfg(test)]
        let scripts = scripts.inspect(|_| NAMES_PASSED.set(NAMES_PASSED.get() + 1));
        variables.chain(scripts)
    }

    /// It searches. For many names, use [`Definitions::own`].
    pub(crate) fn own(&self, name: &str) -> Option<Own> {
        self.own_names().find(|(own, _)| own.as_str() == name).map(|(_, own)| own)
    }

    pub(crate) fn script_named(&self, name: &str) -> Option<ScriptId> {
        self.live_scripts().find(|(_, script)| script.name.as_str() == name).map(|(id, _)| id)
    }

    pub(crate) fn script_mut(&mut self, id: ScriptId) -> &mut Script {
        Arc::make_mut(&mut self.scripts[id.index()])
    }
}

impl Index<ScriptId> for Family {
    type Output = Script;

    fn index(&self, id: ScriptId) -> &Script {
        &self.scripts[id.index()]
    }
}

impl Index<VariableId> for Family {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.index()]
    }
}
