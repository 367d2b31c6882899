//! Errors in tiles that can be found without running them.

use super::references::VisitedLine;
use super::{Meaning, Scope, each_line};
use crate::base::{Message, message, nearest_name};
use crate::model::{Assignment, Binding, Expr, FamilyId, Line, NameKind, Script, Slot, World};
use crate::tiles::{self, Behaviour};

/// A problem or a piece of advice on one line of a script.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    /// Counted from 1, in the script's canonical text.
    pub line: usize,
    pub cause: Message,
}

/// The first problem of each line that will fault if it is reached.
pub(crate) fn findings(world: &World, family: FamilyId, script: &Script) -> Vec<Finding> {
    let mut found = Vec::new();
    each_line(
        &mut Scope::of_script(world, family, script),
        &script.tiles,
        &mut |scope, visited| {
            let cause = line_problem(scope, &visited, script.returns);
            found.extend(cause.map(|cause| Finding { line: visited.number, cause }));
        },
    );
    found
}

fn line_problem(
    scope: &Scope<'_>,
    visited: &VisitedLine<'_>,
    returns: Option<Slot>,
) -> Option<Message> {
    match visited.line {
        Line::Broken { cause, .. } => Some(cause.clone()),
        Line::Break | Line::Continue if !visited.is_in_loop => Some(message!("fault-outside-loop")),
        Line::Command(call) => scope.problem_within(call),
        line => {
            let wanted = scope.line_slots(line, returns);
            let misfit =
                visited.slots.iter().zip(wanted).find_map(|(expr, slot)| scope.misfit(expr, slot));
            misfit.or_else(|| match line {
                Line::Assign { target, .. } => {
                    scope.unsettable(target).or_else(|| scope.choice_problem(line))
                }
                _ => None,
            })
        }
    }
}

impl Scope<'_> {
    /// What each of a line's slots takes.
    pub(crate) fn line_slots(&self, line: &Line, returns: Option<Slot>) -> Vec<Slot> {
        match line {
            Line::Assign { target, how: Assignment::Set, .. } => match self.meaning(target) {
                // A local name can be given a value of any type.
                Some(Meaning::Local(_)) => vec![Slot::Any; 2],
                _ => vec![Slot::Any, self.gives(target)],
            },
            Line::Assign { .. } => vec![Slot::NUMBER; 2],
            Line::Test { arms, .. } => vec![Slot::BOOLEAN; arms.len()],
            Line::While { .. } => vec![Slot::BOOLEAN],
            Line::Repeat { .. } => vec![Slot::NUMBER],
            Line::For { .. } => vec![Slot::LIST],
            Line::Return(Some(_)) => vec![returns.unwrap_or(Slot::Any)],
            _ => vec![Slot::Any; line.slots().len()],
        }
    }

    /// What the slot of one of a tile's parts takes; `index` is that of [`Expr::parts`].
    pub(crate) fn part_slot(&self, expr: &Expr, index: usize) -> Slot {
        match (expr, index) {
            (Expr::Member { .. }, _) => Slot::PLAYER,
            (Expr::Not(_), _) => Slot::BOOLEAN,
            (Expr::Index { .. }, 0) => Slot::TextOrList,
            (Expr::Negate(_) | Expr::Index { .. }, _) => Slot::NUMBER,
            (Expr::Binary { operator, .. }, _) => tiles::operand_slot(*operator),
            (Expr::Call { .. }, 0) => Slot::SCRIPT,
            (Expr::Call { callee, .. }, _) => match self.meaning(callee) {
                Some(Meaning::Builtin(tile)) => tile.slot(index - 1),
                Some(Meaning::Script(family, id)) => {
                    let parameters = &self.definition(family)[id].parameters;
                    parameters.get(index - 1).map_or(Slot::Any, |parameter| parameter.slot)
                }
                _ => Slot::Any,
            },
            _ => Slot::Any,
        }
    }

    /// Why this tile, used for its value, cannot work whatever is in its slots.
    pub(crate) fn problem(&self, expr: &Expr) -> Option<Message> {
        match (expr, self.meaning(expr)) {
            (Expr::Empty, _) => Some(message!("fault-empty-slot")),
            (Expr::Broken { cause, .. }, _) => Some(cause.clone()),
            (Expr::Call { callee, arguments }, _) => self.call_problem(callee, arguments.len()),
            (Expr::Name(name, _), Some(Meaning::AbsentPlayer)) => {
                (!self.may_be_a_copy(name)).then(|| self.unknown(expr))
            }
            (_, Some(Meaning::Nothing)) => Some(self.unknown(expr)),
            (_, Some(Meaning::Builtin(tile))) if tile.property().is_none() => {
                Some(message!("fault-needs-brackets", name = tile.name))
            }
            _ => None,
        }
    }

    /// The fault of a name or member that means nothing, with the nearest name that does.
    pub(crate) fn unknown(&self, expr: &Expr) -> Message {
        let own_names = |family| self.likely_own_names(family);
        let builtins = tiles::all().map(|(_, tile)| tile.name);
        match expr {
            Expr::Name(name, NameKind::Deleted)
            | Expr::Member { name, binding: Binding::Deleted, .. } => {
                message!("fault-deleted-name", name = name)
            }
            // If the receiver is unknown, that is the problem to report.
            Expr::Member { of, .. } if let Some(cause) = self.problem(of) => cause,
            Expr::Member { name, .. } if self.is_deleted_and_shadowing(expr) => {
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

    /// Whether `expr` names a deleted member whose name now means something else. It is then
    /// written `?name`, and must fault as that text will once the project is reopened.
    fn is_deleted_and_shadowing(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Member { of, name, binding: Binding::Own } => match self.binding(of, name) {
                Binding::Builtin(_) => true,
                binding => binding != Binding::Own && **of == Expr::Me && self.is_taken(name),
            },
            _ => false,
        }
    }

    fn call_problem(&self, callee: &Expr, given: usize) -> Option<Message> {
        let (name, wanted) = match self.meaning(callee)? {
            Meaning::Builtin(tile) if tile.property().is_some() => {
                return Some(message!("fault-takes-no-brackets", name = tile.name));
            }
            Meaning::Builtin(tile) if !tile.takes(given) => (tile.name, tile.slots.len()),
            Meaning::Script(family, id) => {
                let script = &self.definition(family)[id];
                (script.name.as_str(), script.parameters.len())
            }
            Meaning::Nothing => return Some(self.unknown(callee)),
            _ => return None,
        };
        (wanted != given)
            .then(|| message!("fault-argument-count", name = name, wanted = wanted, given = given))
    }

    /// Why a tile cannot be assigned to.
    pub(crate) fn unsettable(&self, target: &Expr) -> Option<Message> {
        let (name, is_list_item) = match target {
            Expr::Index { .. } => (list_root(target), true),
            _ => (target, false),
        };
        match self.meaning(name) {
            Some(Meaning::Local(_) | Meaning::Variable(..) | Meaning::Open) => None,
            Some(Meaning::Builtin(tile)) => match tile.property() {
                Some(property) if property.is_writable() && !is_list_item => None,
                _ => Some(message!("fault-read-only", name = tile.name)),
            },
            _ => self.problem(name).or(Some(message!("fault-cannot-set"))),
        }
    }

    /// Why a tile cannot go in a slot: a problem anywhere inside it, or its type.
    pub(crate) fn misfit(&self, expr: &Expr, slot: Slot) -> Option<Message> {
        self.problem_within(expr).or_else(|| self.refusal(expr, slot))
    }

    /// Why a slot does not take the value that a tile gives.
    pub(crate) fn refusal(&self, expr: &Expr, slot: Slot) -> Option<Message> {
        if let Expr::Call { callee, .. } = expr
            && let Some(tile) = self.called_builtin(callee).filter(|tile| tile.gives.is_none())
        {
            return Some(message!("fault-no-answer", name = tile.name));
        }
        Some(self.gives(expr))
            .filter(|gives| !slot.overlaps(*gives))
            .map(|gives| slot.refuses(gives))
    }

    fn problem_within(&self, expr: &Expr) -> Option<Message> {
        let inner = |(index, part): (usize, &Expr)| match (expr, part) {
            (Expr::Call { .. }, Expr::Member { of, .. })
                if index == 0 && self.called_builtin(part).is_some() =>
            {
                self.misfit(of, Slot::PLAYER)
            }
            (Expr::Call { callee, .. }, _) if index == 1 && self.changes_list(callee) => {
                self.misfit(part, Slot::LIST).or_else(|| self.unchangeable(part))
            }
            _ => self.misfit(part, self.part_slot(expr, index)),
        };
        (self.problem(expr))
            .or_else(|| expr.parts().into_iter().enumerate().find_map(inner))
            .or_else(|| self.argument_problem(expr))
    }

    fn changes_list(&self, callee: &Expr) -> bool {
        self.called_builtin(callee)
            .is_some_and(|tile| matches!(tile.behaviour, Behaviour::ListChange(_)))
    }

    /// Why `append` and the like cannot change a list.
    pub(crate) fn unchangeable(&self, list: &Expr) -> Option<Message> {
        match self.meaning(list_root(list)) {
            Some(Meaning::Local(_) | Meaning::Variable(..) | Meaning::Open) => None,
            _ => self.problem(list_root(list)).or(Some(message!("fault-list-needs-name"))),
        }
    }
}

/// `board`, in `board[2][3]`.
fn list_root(mut expr: &Expr) -> &Expr {
    while let Expr::Index { of, .. } = expr {
        expr = of;
    }
    expr
}
