//! A family: the variables and scripts that siblings share.

use std::ops::Index;
use std::sync::Arc;

use super::Script;
use crate::base::Name;
use crate::model::ast::Expr;
use crate::model::ids::{ScriptId, VariableId};
use crate::model::values::Type;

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

/// A variable or a script, as opposed to a built-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    Variable(VariableId),
    Script(ScriptId),
}

#[cfg(test)]
thread_local! {
    /// Counts the scripts visited by name searches, so a test can tell linear work from quadratic.
    pub(crate) static NAMES_PASSED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl Family {
    /// The variables that are not deleted, in order.
    pub(crate) fn live_variables(&self) -> impl Iterator<Item = (VariableId, &Variable)> {
        let all = self.variables.iter().enumerate();
        all.filter(|(_, variable)| !variable.is_deleted)
            .map(|(index, variable)| (VariableId::at(index), variable))
    }

    /// The scripts that are not deleted, in script order.
    pub(crate) fn live_scripts(&self) -> impl Iterator<Item = (ScriptId, &Arc<Script>)> {
        let all = self.scripts.iter().enumerate();
        all.filter(|(_, script)| !script.is_deleted)
            .map(|(index, script)| (ScriptId::at(index), script))
    }

    pub(crate) fn own_names(&self) -> impl Iterator<Item = (&Name, Own)> {
        let variables =
            self.live_variables().map(|(id, variable)| (&variable.name, Own::Variable(id)));
        let scripts = self.live_scripts().map(|(id, script)| (&script.name, Own::Script(id)));
        #[cfg(test)]
        let scripts = scripts.inspect(|_| NAMES_PASSED.set(NAMES_PASSED.get() + 1));
        variables.chain(scripts)
    }

    /// A linear search. For many lookups, use [`Definitions::own`](super::Definitions::own).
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
