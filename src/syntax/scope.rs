use std::collections::HashMap;

use crate::base::{Message, Name, limits, message, nearest_name};
use crate::model::{
    Bare, Binding, Expr, Family, FamilyId, Line, Own, PlayerId, Script, ScriptId, Slot, VariableId,
    World,
};
use crate::tiles::{self, Tile};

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
    hides: Option<usize>,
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

    /// Where a line run by a player, or a tile in its viewer, is read.
    pub(crate) fn of_player(world: &'a World, id: PlayerId) -> Self {
        Self::new(world, world[id].family)
    }

    /// At the top of a script.
    pub(crate) fn of_script(world: &'a World, family: FamilyId, script: &Script) -> Self {
        let mut scope = Self::new(world, family);
        script.parameters.iter().for_each(|it| scope.declare(&it.name, it.slot));
        scope
    }

    pub(crate) fn declare(&mut self, name: &Name, slot: Slot) {
        let hides = self.innermost.insert(name.clone(), self.locals.len());
        self.locals.push(Local { name: name.clone(), slot, hides });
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

    /// Runs `inside` in the scope of one of a line's blocks. Names declared there end with it.
    pub(crate) fn within<T>(
        &mut self,
        line: Option<&Line>,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let count = self.locals.len();
        line.into_iter().for_each(|line| self.enter(line));
        let result = inside(self);
        self.truncate(count);
        result
    }

    pub(crate) fn local_count(&self) -> usize {
        self.locals.len()
    }

    /// Ends all but the first `count` local names.
    pub(crate) fn truncate(&mut self, count: usize) {
        for Local { name, hides, .. } in self.locals.drain(count..).rev() {
            match hides {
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
            Expr::Name(name.clone(), Bare::Local)
        } else if self.world.definitions().own(self.family, name).is_some() {
            Expr::member(Expr::Me, name.clone(), Binding::Own)
        } else if self.world.player_named(name).is_some() {
            Expr::Name(name.clone(), Bare::Player)
        } else if let Some(tile) = tiles::named(name) {
            Expr::member(Expr::Me, name.clone(), Binding::Builtin(tile))
        } else {
            Expr::Name(name.clone(), Bare::Unknown)
        }
    }

    /// What a name without marks means after a dot.
    pub(crate) fn binding(&self, of: &Expr, name: &str) -> Binding {
        let builtin = tiles::named(name).map_or(Binding::Open, Binding::Builtin);
        match self.family_of(of) {
            Some(family) if self.world.definitions().own(family, name).is_some() => Binding::Own,
            None if self.is_anyones(name) => Binding::Open,
            _ => builtin,
        }
    }

    fn is_anyones(&self, name: &str) -> bool {
        let definitions = self.world.definitions();
        definitions.families().any(|(id, _)| definitions.own(id, name).is_some())
    }

    /// The family of a receiver, where that is known without running.
    pub(crate) fn family_of(&self, receiver: &Expr) -> Option<FamilyId> {
        match receiver {
            Expr::Me => Some(self.family),
            Expr::Name(name, Bare::Player | Bare::Unknown) => {
                self.world.player_named(name).map(|id| self.world[id].family)
            }
            _ => None,
        }
    }

    /// `None` for anything but a name or a member.
    pub(crate) fn meaning(&self, expr: &Expr) -> Option<Meaning> {
        Some(match expr {
            Expr::Name(name, Bare::Local) => {
                self.local(name).map_or(Meaning::Nothing, Meaning::Local)
            }
            Expr::Name(name, Bare::Player | Bare::Unknown) => {
                self.world.player_named(name).map_or(Meaning::AbsentPlayer, Meaning::Player)
            }
            Expr::Name(_, Bare::Deleted) | Expr::Member { binding: Binding::Deleted, .. } => {
                Meaning::Nothing
            }
            Expr::Member { binding: Binding::Builtin(tile), .. } => {
                Meaning::Builtin(tiles::get(*tile))
            }
            Expr::Member { of, name, binding } => match self.family_of(of) {
                None if self.is_anyones(name) => Meaning::Open,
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
        !matches!(self.bare(name), Expr::Name(_, Bare::Unknown))
    }

    /// Whether it names a member that has gone, and the name now means something else. It is then written
    /// `?name`, and must fault as that will once the project is opened again.
    fn would_uncover(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Member { of, name, binding: Binding::Own } => match self.binding(of, name) {
                Binding::Builtin(_) => true,
                binding => binding != Binding::Own && **of == Expr::Me && self.is_taken(name),
            },
            _ => false,
        }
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

    /// The local, own or built-in name that an unknown one is most likely a slip for.
    pub(crate) fn nearest_but_players(&self, wrong: &str) -> Option<&str> {
        let latest = &self.locals[self.locals.len().saturating_sub(limits::SUGGESTED_NAMES)..];
        let locals = latest.iter().map(|local| local.name.as_str());
        let builtins = tiles::all().map(|(_, tile)| tile.name);
        nearest_name(wrong, locals.chain(self.likely_own_names(self.family)).chain(builtins))
    }

    fn likely_own_names(&self, family: FamilyId) -> impl Iterator<Item = &str> {
        self.definition(family).own_names().take(limits::SUGGESTED_NAMES).map(|(it, _)| it.as_str())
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

    /// The fault of a name or member that means nothing, with the nearest name that does.
    pub(crate) fn unknown(&self, expr: &Expr) -> Message {
        let own_names = |family| self.likely_own_names(family);
        let builtins = tiles::all().map(|(_, tile)| tile.name);
        match expr {
            Expr::Name(name, Bare::Deleted)
            | Expr::Member { name, binding: Binding::Deleted, .. } => {
                message!("fault-deleted-name", name = name)
            }
            // What a missing player has cannot be told.
            Expr::Member { of, .. } if let Some(cause) = self.problem(of) => cause,
            Expr::Member { name, .. } if self.would_uncover(expr) => {
                message!("fault-deleted-name", name = name)
            }
            Expr::Member { of, name, .. } if **of != Expr::Me => {
                let known = self.family_of(of).into_iter().flat_map(own_names).chain(builtins);
                match &**of {
                    Expr::Name(player, _) => {
                        message!("fault-unknown-member", player = player, name = name)
                    }
                    _ => message!("fault-unknown-name", name = name),
                }
                .suggesting(nearest_name(name, known))
            }
            Expr::Name(name, _) | Expr::Member { name, .. } => {
                let known = self
                    .nearest_but_players(name)
                    .into_iter()
                    .chain(self.world.likely_player_names());
                message!("fault-unknown-name", name = name).suggesting(nearest_name(name, known))
            }
            _ => message!("fault-empty-slot"),
        }
    }
}
