//! Finds the lines that have a [`Shortcut`].

use std::cmp::Ordering;

use super::Compiler;
use crate::engine::code::{Code, Label, Op};
use crate::engine::shortcut::{Effect, Formula, OtherTerm, Place, Pose, Shortcut, Term};
use crate::model::{Assignment, Expr, Line, Operator, Type};
use crate::syntax::Meaning;
use crate::tiles;

impl Compiler<'_> {
    /// Gives the ops from `start` to here a shortcut, unless they are to be traced.
    pub(super) fn add_shortcut(&mut self, start: Label, effect: Option<Effect>) {
        let steps = if let Op::Spend(steps) = self.code.ops[start as usize] { steps } else { 0 };
        if let Some(effect) = effect.filter(|_| !self.traces_tiles) {
            self.code.reaches_the_world |= effect.may_reach_the_world();
            self.code.shortcuts[start as usize] = Shortcut { steps, next: self.here(), effect };
        }
    }

    /// Ask before the line is compiled.
    pub(super) fn effect_of(&self, line: &Line) -> Option<Effect> {
        match line {
            Line::Let { value, .. } => {
                Some(Effect::Set(Place::Local(self.free), self.formula(value)?))
            }
            Line::Assign { target, how, value } => self.effect_of_assigning(target, *how, value),
            Line::Command(call) => self.effect_of_calling(call),
            _ => None,
        }
    }

    pub(super) fn effect_of_testing(&self, condition: &Expr) -> Option<Effect> {
        let Expr::Binary { left, operator, right } = condition else { return None };
        let operator = Some(*operator).filter(|it| it.is_comparison())?;
        let holds = [Ordering::Less, Ordering::Equal, Ordering::Greater]
            .map(|it| tiles::agrees(it, operator));
        Some(Effect::Test {
            left: self.formula(left)?,
            right: self.formula(right)?,
            holds,
            otherwise: 0,
        })
    }

    fn effect_of_assigning(&self, target: &Expr, how: Assignment, value: &Expr) -> Option<Effect> {
        let value = match how.operator() {
            _ if self.scope.unsettable(target).is_some() => return None,
            Some(operator @ (Operator::Add | Operator::Subtract))
                if let (Some(Term::Stored(place)), &Expr::Number(n)) =
                    (self.term(target), value) =>
            {
                return Some(Effect::Increase(
                    place,
                    if operator == Operator::Add { n } else { -n },
                ));
            }
            None => self.formula(value)?,
            Some(operator) => self.formula(target)?.then(operator, self.formula(value)?),
        };
        Some(match self.term(target)? {
            Term::Stored(place) => Effect::Set(place, value),
            Term::Other(OtherTerm::Pose(pose)) => Effect::SetPose(pose, value),
            _ => return None,
        })
    }

    fn effect_of_calling(&self, call: &Expr) -> Option<Effect> {
        let Expr::Call { callee, arguments } = call else { return None };
        if !matches!(&**callee, Expr::Member { of, .. } if **of == Expr::Me)
            || self.scope.problem(call).is_some()
        {
            return None;
        }
        match (self.scope.meaning(callee)?, &arguments[..]) {
            (Meaning::Builtin(tile), [amount]) if tile.name == "forward" => {
                Some(Effect::Forward(self.formula(amount)?))
            }
            (Meaning::Builtin(tile), [amount]) if tile.name == "turn" => {
                Some(Effect::Turn(self.formula(amount)?))
            }
            (Meaning::Script(family, script), _) => {
                let parameters = &self.scope.world.definitions()[family][script].parameters;
                let fits = parameters.len() == arguments.len()
                    && parameters.iter().all(|it| it.slot.takes(Type::Number));
                let arguments =
                    arguments.iter().map(|it| self.formula(it)).collect::<Option<_>>()?;
                fits.then_some(Effect::Call { script, first: self.free, arguments })
            }
            _ => None,
        }
    }

    fn formula(&self, expr: &Expr) -> Option<Formula> {
        match expr {
            Expr::Binary { left, operator, right }
                if !operator.is_logic() && !operator.is_comparison() =>
            {
                Some(self.formula(left)?.then(*operator, self.formula(right)?))
            }
            Expr::Negate(of) => {
                Some(self.formula(of)?.then(Operator::Multiply, Term::Constant(-1.0).into()))
            }
            _ => self.term(expr).map(Formula::from),
        }
    }

    fn term(&self, expr: &Expr) -> Option<Term> {
        let world = self.scope.world;
        let (of, meaning) = match expr {
            Expr::Number(n) => return Some(Term::Constant(*n)),
            Expr::Member { of, .. } => (&**of, self.scope.meaning(expr)?),
            _ => (&Expr::Me, self.scope.meaning(expr)?),
        };
        let is_of_the_world =
            matches!(self.scope.meaning(of), Some(Meaning::Player(id)) if id == world.root());
        let is_mine =
            *of == Expr::Me || (is_of_the_world && self.scope.family == world[world.root()].family);
        match meaning {
            Meaning::Local(index) => Some(Term::Stored(Place::Local(self.locals[index]))),
            Meaning::Variable(family, id)
                if world.definitions()[family][id].holds != Type::Number =>
            {
                None
            }
            Meaning::Variable(_, id) if is_mine => Some(Term::Stored(Place::Own(id))),
            Meaning::Variable(_, id) if is_of_the_world => {
                Some(Term::Stored(Place::OfTheWorld(id)))
            }
            Meaning::Builtin(tile) if is_mine => {
                Some(Term::Other(OtherTerm::Pose(match tile.name {
                    "x" => Pose::X,
                    "y" => Pose::Y,
                    "heading" => Pose::Heading,
                    _ => return None,
                })))
            }
            _ => None,
        }
    }
}

/// Adds the shortcuts between lines, once every jump has landed, and leads them past the jumps.
pub(super) fn connect(Code { ops, shortcuts, .. }: &mut Code) {
    let past_jumps = |mut label: Label| {
        while let Op::Jump(to) = ops[label as usize] {
            label = to;
        }
        label
    };
    for (index, op) in ops.iter().enumerate().rev() {
        let next = index as Label + 1;
        let leads_to_one = shortcuts.get(index + 1).is_some_and(Shortcut::is_available);
        let shortcut = &mut shortcuts[index];
        match *op {
            _ if shortcut.is_available() => {}
            Op::Spend(steps) if leads_to_one => {
                *shortcut = Shortcut { steps, next, effect: Effect::Nothing }
            }
            Op::NextRepeat { left, done } => {
                *shortcut = Shortcut {
                    steps: 1,
                    next,
                    effect: Effect::NextRepeat { left, done: past_jumps(done) },
                };
            }
            Op::Return(None) => shortcut.effect = Effect::Return,
            _ => continue,
        }
        match &mut shortcut.effect {
            // A caller's `next` also tells which line it is at.
            Effect::Call { .. } | Effect::Return => continue,
            Effect::Test { otherwise, .. }
                if let Op::JumpIf { to, .. } = ops[shortcut.next as usize - 1] =>
            {
                *otherwise = past_jumps(to)
            }
            _ => {}
        }
        shortcut.next = past_jumps(shortcut.next);
    }
}
