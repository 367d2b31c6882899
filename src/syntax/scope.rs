//! Name resolution: what a name means at one place in a script, and what type a tile gives.

use std::collections::HashMap;

use crate::base::{Name, limits, nearest_name};
use crate::model::{
    Binding, Expr, Family, FamilyId, Line, NameKind, Own, PlayerId, Script, ScriptId, Slot,
    VariableId, World,
};
use crate::tiles::{self, Behaviour, Tile};

/// The names that are visible at one place in a script.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    pub world: &'a World,
    /// The family that `me` belongs to.
    pub family: FamilyId,
    locals: Vec<Local>,
    innermost: HashMap<Name, usize>,
}

#[derive(Clone)]
struct Local {
    name: Name,
    slot: Slot,
    shadows: Option<usize>,
}

/// What a name or a member refers to.
#[derive(Clone)]
pub(crate) enum Meaning {
    /// The index counts parameters first, and then the `let` names in scope.
    Local(usize),
    Player(PlayerId),
    /// No player has the name now, but a copy may by the time the tile runs.
    AbsentPlayer,
    Variable(FamilyId, VariableId),
    Script(FamilyId, ScriptId),
    Builtin(&'static Tile),
    /// A member of a receiver that is known only when the tile runs.
    Open,
    Nothing,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(world: &'a World, family: FamilyId) -> Self {
        Self { world, family, locals: Vec::new(), innermost: HashMap::new() }
    }

    /// The scope of an immediate line that a player runs, or of a tile in its viewer.
    pub(crate) fn of_player(world: &'a World, id: PlayerId) -> Self {
        Self::new(world, world[id].family)
    }

    /// The scope at the top of a script.
    pub(crate) fn of_script(world: &'a World, family: FamilyId, script: &Script) -> Self {
        let mut scope = Self::new(world, family);
        for parameter in &script.parameters {
            scope.declare(&parameter.name, parameter.slot);
        }
        scope
    }

    pub(crate) fn declare(&mut self, name: &Name, slot: Slot) {
        let shadows = self.innermost.insert(name.clone(), self.locals.len());
        self.locals.push(Local { name: name.clone(), slot, shadows });
    }

    /// Declares what a line makes visible to the lines after it.
    pub(crate) fn pass(&mut self, line: &Line) {
        if let Line::Let { name, .. } = line {
            self.declare(name, Slot::Any);
        }
    }

    /// Declares what a line makes visible in its own blocks.
    pub(crate) fn enter(&mut self, line: &Line) {
        if let Line::For { name, .. } = line {
            self.declare(name, Slot::Any);
        }
    }

    /// Runs `inside` in the scope of one of a line's blocks. Names declared there go out of scope
    /// afterwards.
    pub(crate) fn within<T>(
        &mut self,
        line: Option<&Line>,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let count = self.locals.len();
        if let Some(line) = line {
            self.enter(line);
        }
        let result = inside(self);
        self.truncate(count);
        result
    }

    pub(crate) fn local_count(&self) -> usize {
        self.locals.len()
    }

    /// Removes all but the first `count` local names.
    pub(crate) fn truncate(&mut self, count: usize) {
        for Local { name, shadows, .. } in self.locals.drain(count..).rev() {
            match shadows {
                Some(outer) => self.innermost.insert(name, outer),
                None => self.innermost.remove(&name),
            };
        }
    }

    pub(crate) fn local(&self, name: &str) -> Option<usize> {
        self.innermost.get(name).copied()
    }

    pub(crate) fn local_names(&self) -> impl Iterator<Item = &Name> {
        self.locals.iter().map(|local| &local.name)
    }

    pub(crate) fn definition(&self, family: FamilyId) -> &'a Family {
        &self.world.definitions()[family]
    }

    /// The tile that a name without marks means here.
    pub(crate) fn bare(&self, name: &Name) -> Expr {
        if self.local(name).is_some() {
            Expr::Name(name.clone(), NameKind::Local)
        } else if self.world.definitions().own(self.family, name).is_some() {
            Expr::member(Expr::Me, name.clone(), Binding::Own)
        } else if self.world.player_named(name).is_some() {
            Expr::Name(name.clone(), NameKind::Player)
        } else if let Some(tile) = tiles::named(name) {
            Expr::member(Expr::Me, name.clone(), Binding::Builtin(tile))
        } else {
            Expr::Name(name.clone(), NameKind::Unknown)
        }
    }

    /// What a name without marks means after a dot.
    pub(crate) fn binding(&self, of: &Expr, name: &str) -> Binding {
        let builtin = tiles::named(name).map_or(Binding::Open, Binding::Builtin);
        match self.family_of(of) {
            Some(family) if self.world.definitions().own(family, name).is_some() => Binding::Own,
            None if self.is_own_in_any_family(name) => Binding::Open,
            _ => builtin,
        }
    }

    fn is_own_in_any_family(&self, name: &str) -> bool {
        let definitions = self.world.definitions();
        definitions.families().any(|(id, _)| definitions.own(id, name).is_some())
    }

    /// The family of a receiver, where that is known without running.
    pub(crate) fn family_of(&self, receiver: &Expr) -> Option<FamilyId> {
        match receiver {
            Expr::Me => Some(self.family),
            Expr::Name(name, NameKind::Player | NameKind::Unknown) => {
                self.world.player_named(name).map(|id| self.world[id].family)
            }
            _ => None,
        }
    }

    /// What a name or a member refers to; `None` for any other tile.
    pub(crate) fn meaning(&self, expr: &Expr) -> Option<Meaning> {
        Some(match expr {
            Expr::Name(name, NameKind::Local) => {
                self.local(name).map_or(Meaning::Nothing, Meaning::Local)
            }
            Expr::Name(name, NameKind::Player | NameKind::Unknown) => {
                self.world.player_named(name).map_or(Meaning::AbsentPlayer, Meaning::Player)
            }
            Expr::Name(_, NameKind::Deleted) | Expr::Member { binding: Binding::Deleted, .. } => {
                Meaning::Nothing
            }
            Expr::Member { binding: Binding::Builtin(tile), .. } => {
                Meaning::Builtin(tiles::get(*tile))
            }
            Expr::Member { of, name, binding } => match self.family_of(of) {
                None if self.is_own_in_any_family(name) => Meaning::Open,
                None => self.builtin_if_open(name, *binding),
                Some(family) => match self.world.definitions().own(family, name) {
                    Some(Own::Variable(id)) => Meaning::Variable(family, id),
                    Some(Own::Script(id)) => Meaning::Script(family, id),
                    None => self.builtin_if_open(name, *binding),
                },
            },
            _ => return None,
        })
    }

    /// Whether a name without marks means anything here.
    pub(crate) fn is_taken(&self, name: &Name) -> bool {
        !matches!(self.bare(name), Expr::Name(_, NameKind::Unknown))
    }

    fn builtin_if_open(&self, name: &str, binding: Binding) -> Meaning {
        let builtin = tiles::named(name).filter(|_| binding == Binding::Open);
        builtin.map_or(Meaning::Nothing, |tile| Meaning::Builtin(tiles::get(tile)))
    }

    /// The types that a tile can give, as far as that is known without running it.
    pub(crate) fn gives(&self, expr: &Expr) -> Slot {
        match expr {
            Expr::Number(_) | Expr::Negate(_) => Slot::NUMBER,
            Expr::Boolean(_) | Expr::Not(_) => Slot::BOOLEAN,
            Expr::Text(_) => Slot::TEXT,
            Expr::Color(_) => Slot::COLOR,
            Expr::Nobody | Expr::Me => Slot::PLAYER,
            Expr::List(_) => Slot::LIST,
            Expr::Binary { operator, .. } => tiles::result_slot(*operator),
            Expr::Call { callee, .. } => match self.meaning(callee) {
                Some(Meaning::Builtin(tile)) => tile.gives,
                Some(Meaning::Script(family, id)) => self.definition(family)[id].returns,
                _ => None,
            }
            .unwrap_or(Slot::Any),
            _ => match self.meaning(expr) {
                Some(Meaning::Local(index)) => self.locals[index].slot,
                Some(Meaning::Player(_)) => Slot::PLAYER,
                Some(Meaning::Variable(family, id)) => Slot::Of(self.definition(family)[id].holds),
                Some(Meaning::Script(..)) => Slot::SCRIPT,
                Some(Meaning::Builtin(tile)) => tile.gives.unwrap_or(Slot::Any),
                _ => Slot::Any,
            },
        }
    }

    /// The local, own or built-in name that an unknown name is most likely a typo for.
    pub(crate) fn nearest_but_players(&self, wrong: &str) -> Option<&str> {
        let latest = &self.locals[self.locals.len().saturating_sub(limits::SUGGESTED_NAMES)..];
        let locals = latest.iter().map(|local| local.name.as_str());
        let builtins = tiles::all().map(|(_, tile)| tile.name);
        nearest_name(wrong, locals.chain(self.likely_own_names(self.family)).chain(builtins))
    }

    pub(super) fn likely_own_names(&self, family: FamilyId) -> impl Iterator<Item = &str> {
        self.definition(family)
            .own_names()
            .take(limits::SUGGESTED_NAMES)
            .map(|(name, _)| name.as_str())
    }

    /// The built-in that `callee` names, unless it is a property, which takes no brackets.
    pub(crate) fn called_builtin(&self, callee: &Expr) -> Option<&'static Tile> {
        match self.meaning(callee)? {
            Meaning::Builtin(tile) if tile.property().is_none() => Some(tile),
            _ => None,
        }
    }

    /// Whether a line, or one inside it, is a waiting tile or a call of a script that may hold one.
    pub(crate) fn may_wait(&self, line: &Line) -> bool {
        match line {
            Line::Forever { .. } => true,
            Line::Command(Expr::Call { callee, .. }) => {
                self.called_builtin(callee).is_none_or(|tile| {
                    tile.behaviour.waits() || matches!(tile.behaviour, Behaviour::Calls(_))
                })
            }
            _ => line.blocks().into_iter().flatten().any(|inner| self.may_wait(inner)),
        }
    }

    /// Whether `copy()` could give a player this name.
    pub(super) fn may_be_a_copy(&self, name: &Name) -> bool {
        let is_original = |other: &str| other.trim_end_matches(char::is_numeric) == name.stem();
        name.stem() != name.as_str() && self.world.likely_player_names().any(is_original)
    }

    /// Whether a call gives an answer, if what it calls is known without running.
    pub(crate) fn answers(&self, call: &Expr) -> Option<bool> {
        let Expr::Call { callee, .. } = call else { return None };
        match self.meaning(callee)? {
            Meaning::Builtin(tile) => Some(tile.gives.is_some()),
            Meaning::Script(family, id) => Some(self.definition(family)[id].answers()),
            _ => None,
        }
    }
}
