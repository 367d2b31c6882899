//! Copies a script to another player or project, with the variables, scripts and sounds that it uses.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::scripts::each_value_in;
use super::sounds::SoundImporter;
use crate::base::{Name, message};
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::model::{
    Binding, Expr, Family, FamilyId, NameKind, Own, PlayerId, PortableValue, Script, ScriptId,
    ScriptRef, VariableId, World,
};
use crate::syntax::{self, Scope};

/// Gives the World of an `empty` project the script as its first, followed by those that it calls.
pub(crate) fn export(from: &World, script: ScriptRef, empty: &World) -> Gesture {
    let mut copier = ScriptCopier::new(from, script.player, empty, empty.root());
    copier.shares_variables = script.player == from.root();
    copier.copy(script.script)
}

/// Gives `player` the script that [`export`] put into `from`, if there is one.
pub(crate) fn import(from: &World, to: &World, player: PlayerId) -> Option<Gesture> {
    let script = from.scripts_of(from.root()).next()?.script;
    Some(ScriptCopier::new(from, from.root(), to, player).copy(script))
}

struct ScriptCopier<'a> {
    from: &'a World,
    owner: PlayerId,
    to: &'a World,
    receiver: PlayerId,
    /// Whether the owner's variables are for all players, and so must stay the World's.
    shares_variables: bool,
    /// The families of `to` that change.
    families: BTreeMap<FamilyId, Family>,
    /// What the receiver calls each of the owner's variables and scripts.
    names: BTreeMap<Name, Name>,
    /// The receiver's new scripts whose tiles still have the owner's names.
    untranslated: Vec<ScriptId>,
    values: Vec<Edit>,
}

impl<'a> ScriptCopier<'a> {
    fn new(from: &'a World, owner: PlayerId, to: &'a World, receiver: PlayerId) -> Self {
        Self {
            from,
            owner,
            to,
            receiver,
            shares_variables: false,
            families: BTreeMap::new(),
            names: BTreeMap::new(),
            untranslated: Vec::new(),
            values: Vec::new(),
        }
    }

    fn copy(mut self, script: ScriptId) -> Gesture {
        let name = self.add_script(script);
        let mut sounds = SoundImporter::new(self.from, self.to);
        while let Some(id) = self.untranslated.pop() {
            let mut script = Script::clone(&self.family(self.receiver)[id]);
            each_value_in(&mut script, &mut |tile| self.translate(tile));
            *self.family(self.receiver).script_mut(id) = sounds.import_script(script);
        }
        let families = self.families.into_iter().map(|(id, family)| Edit::Family(id, family));
        let edits = families.chain(self.values).collect();
        sounds.add_to(Gesture::new(message!("gesture-add-script", name = &name), edits))
    }

    fn translate(&mut self, tile: &mut Expr) {
        let Expr::Member { of, name, binding } = tile else { return };
        let (from, root) = (self.from, self.to.root());
        let is_shared = match &**of {
            Expr::Me => self.shares_variables,
            Expr::Name(player, NameKind::Player) => *player == from[from.root()].name,
            _ => false,
        };
        match (*binding, from.family_of(from.root()).own(name)) {
            (Binding::Own, Some(Own::Variable(variable))) if is_shared => {
                **of = Expr::Name(self.to[root].name.clone(), NameKind::Player);
                if self.family(root).own(name).is_none() {
                    self.add_variable((from.root(), variable), root, name);
                }
            }
            (Binding::Own, _) if **of == Expr::Me => *name = self.own_name(name),
            // Other players are not on the clipboard, so their members are looked up again.
            (Binding::Own | Binding::Builtin(_), _) if **of != Expr::Me => *binding = Binding::Open,
            _ => {}
        }
    }

    /// The receiver's name for a variable or a script of the owner. Unless the receiver has its
    /// like, it is added.
    fn own_name(&mut self, name: &Name) -> Name {
        if let Some(known) = self.names.get(name) {
            return known.clone();
        }
        let (theirs, ours) = (self.from.family_of(self.owner), self.family(self.receiver));
        let new = match (theirs.own(name), ours.own(name)) {
            (None, _) => name.clone(),
            (Some(Own::Variable(old)), Some(Own::Variable(new)))
                if theirs[old].holds == ours[new].holds =>
            {
                name.clone()
            }
            (Some(Own::Variable(old)), _) => {
                let new = self.free_name(name);
                self.add_variable((self.owner, old), self.receiver, &new);
                new
            }
            (Some(Own::Script(old)), _) if self.has_same_script(&theirs[old]) => name.clone(),
            (Some(Own::Script(old)), _) => self.add_script(old),
        };
        self.names.insert(name.clone(), new.clone());
        new
    }

    /// A name such as `script2` alone says nothing about what a script does.
    fn has_same_script(&self, theirs: &Script) -> bool {
        let text = |world: &World, player: PlayerId, script: &Script| {
            let mut scope = Scope::of_script(world, world[player].family, script);
            syntax::write_block(&mut scope, &script.tiles)
        };
        let family = self.to.family_of(self.receiver);
        let Some(Own::Script(id)) = family.own(&theirs.name) else { return false };
        let ours = &family[id];
        ours.parameters == theirs.parameters
            && text(self.to, self.receiver, ours) == text(self.from, self.owner, theirs)
    }

    fn add_script(&mut self, old: ScriptId) -> Name {
        let script = &self.from.family_of(self.owner)[old];
        let name = self.free_name(&script.name);
        self.names.insert(script.name.clone(), name.clone());
        let scripts = &mut self.family(self.receiver).scripts;
        let id = ScriptId::at(scripts.len());
        scripts.push(Arc::new(Script { name: name.clone(), ..script.clone() }));
        self.untranslated.push(id);
        name
    }

    fn add_variable(
        &mut self,
        (owner, old): (PlayerId, VariableId),
        player: PlayerId,
        name: &Name,
    ) {
        let (from, to) = (self.from, self.to);
        let mut definition = from.family_of(owner)[old].clone();
        definition.name = name.clone();
        let variables = &mut self.family(player).variables;
        let variable = VariableId::at(variables.len());
        variables.push(definition);
        let value = from.export(&from[owner].variables[old.index()]);
        if is_plain_data(&value) {
            self.values.extend(to.members(to[player].family).iter().map(|&id| Edit::Variable {
                player: to[id].name.clone(),
                variable,
                value: value.clone(),
            }));
        }
    }

    /// `wanted`, or else a numbered name that no other tile can mean.
    fn free_name(&mut self, wanted: &Name) -> Name {
        let missing = syntax::missing_members(self.to, self.to[self.receiver].family);
        let (theirs, ours) = (self.from.family_of(self.owner), self.family(self.receiver));
        wanted.or_numbered(|name| {
            let is_expected = theirs.own(name).is_some() || missing.contains(name);
            ours.own(name).is_some() || (name != wanted.as_str() && is_expected)
        })
    }

    fn family(&mut self, player: PlayerId) -> &mut Family {
        let to = self.to;
        self.families.entry(to[player].family).or_insert_with(|| to.family_of(player).clone())
    }
}

/// Whether a value means the same in any project.
fn is_plain_data(value: &PortableValue) -> bool {
    match value {
        PortableValue::List(items) => items.iter().all(is_plain_data),
        PortableValue::Player(_) | PortableValue::Script(_) | PortableValue::Picture(_) => false,
        _ => true,
    }
}
