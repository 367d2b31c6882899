//! Taking tiles out of a script and putting them in. It works on a copy, which an edit then stores.

use super::fragment::each_line_mut;
use super::{Fragment, Host, LinePath, Source, Target, ValuePath, is_literal, literal_for};
use crate::base::{Message, message};
use crate::model::{Bare, Block, Expr, FamilyId, Line, Script, Slot, World};
use crate::syntax::{self, Scope};

/// A copy of a script that is being worked on.
#[derive(Clone)]
pub(crate) struct Draft<'w> {
    pub world: &'w World,
    pub family: FamilyId,
    pub script: Script,
}

/// The literals that a drop has covered, each with its slot.
pub(crate) type Covered = Vec<(ValuePath, Expr)>;

impl<'w> Draft<'w> {
    /// The tiles at `source`, which stay where they are.
    pub(crate) fn peek(&self, source: &Source) -> Option<Fragment> {
        self.clone().take(source, None)
    }

    /// Takes tiles out. A slot gets `earlier` back, or else what a fresh tile would have there.
    pub(crate) fn take(&mut self, source: &Source, earlier: Option<Expr>) -> Option<Fragment> {
        Some(match source {
            Source::Line(path) => Fragment::Lines(self.cut(path, false)?),
            Source::Rest(path) => Fragment::Lines(self.cut(path, true)?),
            Source::Arm(path, arm) => Fragment::Lines(std::mem::take(self.split_test(path, *arm)?)),
            Source::Value(ValuePath { host: Host::Loose(index), parts }) if parts.is_empty() => {
                Fragment::Value(
                    (*index < self.script.loose.len()).then(|| self.script.loose.remove(*index))?,
                )
            }
            Source::Value(path) => {
                let literal = earlier.unwrap_or_else(|| self.fresh_content(path));
                Fragment::Value(std::mem::replace(path.value_mut(&mut self.script)?, literal))
            }
        })
    }

    /// Puts new tiles in.
    pub(crate) fn put(&mut self, target: &Target, fragment: &Fragment) -> Result<Covered, Message> {
        match (target, fragment) {
            (Target::Slot(path), Fragment::Value(value)) => {
                self.fill(path, fragment, is_fresh_operation(value))
            }
            _ => self.put_moved(target, fragment),
        }
    }

    /// Puts in tiles that were in a script, whose numbers are all meant.
    pub(crate) fn put_moved(
        &mut self,
        target: &Target,
        fragment: &Fragment,
    ) -> Result<Covered, Message> {
        let lost = || message!("drop-no-place");
        let lines = |scope| fragment.as_lines(&scope).ok_or_else(|| message!("drop-needs-slot"));
        match target {
            Target::Gap(path) => {
                let lines = lines(self.scope(path))?;
                let block = path
                    .block_mut(&mut self.script)
                    .filter(|it| path.index <= it.len())
                    .ok_or_else(lost)?;
                block.splice(path.index..path.index, lines);
            }
            Target::BeforeArm(path, arm) => {
                let lines = lines(self.scope(path))?;
                self.split_test(path, *arm).ok_or_else(lost)?.splice(..0, lines);
            }
            Target::Around { line, takes_rest } => {
                let mut lines = lines(self.scope(line))?;
                let body = lines.iter_mut().flat_map(Line::blocks_mut).next().ok_or_else(lost)?;
                body.extend(self.cut(line, *takes_rest).ok_or_else(lost)?);
                return self.put(&Target::Gap(line.clone()), &Fragment::Lines(lines));
            }
            Target::Slot(path) => return self.fill(path, fragment, false),
            Target::Beside => {
                let value = fragment.as_value(&self.scope(&LinePath::top(0))).ok_or_else(lost)?;
                self.script.loose.push(value.clone());
            }
        }
        Ok(Covered::new())
    }

    /// A tile that is displaced goes into the new one if that has room for it, or else lies loose.
    /// A literal is only covered, although a number also goes into a tile that `grows` from it.
    fn fill(
        &mut self,
        path: &ValuePath,
        fragment: &Fragment,
        grows: bool,
    ) -> Result<Covered, Message> {
        let scope = path.scope(self.world, self.family, &self.script);
        let mut new = fragment.as_value(&scope).ok_or_else(|| message!("drop-needs-gap"))?.clone();
        if let Some(cause) = scope.refusal(&new, self.slot(path)) {
            return Err(cause);
        }
        let outer = path.parent().and_then(|(outer, _)| outer.value(&self.script));
        let is_receiver = matches!(outer, Some(Expr::Member { .. }));
        let place = path.value_mut(&mut self.script).ok_or_else(|| message!("drop-no-place"))?;
        let old = std::mem::replace(place, Expr::Empty);
        let is_picked = match &old {
            Expr::Name(_, Bare::Player) => is_receiver,
            Expr::List(items) => items.is_empty(),
            other => is_literal(other),
        };
        let mut covered = Covered::from_iter(is_picked.then(|| (path.clone(), old.clone())));
        let is_kept = !is_picked || (grows && matches!(old, Expr::Number(_)));
        let room = room_for(&scope, &new, &old).filter(|_| is_kept);
        let loose =
            match room.and_then(|index| Some((index, new.parts_mut().into_iter().nth(index)?))) {
                Some((index, part)) => {
                    covered.push((path.part(index), std::mem::replace(part, old)));
                    None
                }
                None => Some(old).filter(|_| !is_picked),
            };
        *place = new;
        self.script.loose.extend(loose);
        Ok(covered)
    }

    fn cut(&mut self, path: &LinePath, takes_rest: bool) -> Option<Block> {
        let block = path.block_mut(&mut self.script).filter(|it| path.index < it.len())?;
        let end = if takes_rest { block.len() } else { path.index + 1 };
        Some(block.drain(path.index..end).collect())
    }

    /// Makes a Test's arms from `arm` on a Test of their own, and gives the No that holds it.
    fn split_test(&mut self, path: &LinePath, arm: usize) -> Option<&mut Block> {
        let Line::Test { arms, otherwise } = path.line_mut(&mut self.script)? else { return None };
        let later = (1..arms.len()).contains(&arm).then(|| arms.split_off(arm))?;
        *otherwise = vec![Line::test(later, std::mem::take(otherwise))];
        Some(otherwise)
    }

    pub(crate) fn scope(&self, path: &LinePath) -> Scope<'w> {
        path.scope(self.world, self.family, &self.script)
    }

    /// What the slot at `path` takes.
    pub(crate) fn slot(&self, path: &ValuePath) -> Slot {
        let scope = path.scope(self.world, self.family, &self.script);
        let of_line = |line: &LinePath, slot: usize| {
            scope.line_slots(line.line(&self.script)?, self.script.returns).get(slot).copied()
        };
        match (path.parent(), &path.host) {
            (Some((outer, index)), _) => {
                outer.value(&self.script).map(|it| scope.part_slot(it, index))
            }
            (None, Host::Line(line, slot)) => of_line(line, *slot),
            (None, Host::Loose(_)) => None,
        }
        .unwrap_or(Slot::Any)
    }

    fn fresh_content(&self, path: &ValuePath) -> Expr {
        let scope = path.scope(self.world, self.family, &self.script);
        let example = |callee: &Expr, index: usize| {
            let (_, text) = scope.called_builtin(callee)?.slots.get(index.checked_sub(1)?)?;
            syntax::read_value(&scope, text).ok()
        };
        match path.parent().and_then(|(outer, index)| Some((outer.value(&self.script)?, index))) {
            Some((Expr::Member { .. }, _)) => Expr::Me,
            Some((Expr::Call { callee, .. }, index))
                if let Some(example) = example(callee, index) =>
            {
                example
            }
            _ if matches!(self.slot(path), Slot::BOOLEAN | Slot::LIST)
                && !self.is_assigned(path) =>
            {
                Expr::Empty
            }
            _ => literal_for(self.slot(path)),
        }
    }

    fn is_assigned(&self, path: &ValuePath) -> bool {
        path.parts.is_empty()
            && matches!(path.line().and_then(|it| it.line(&self.script)), Some(Line::Assign { .. }))
    }

    /// Two texts that tell a slot again, whatever is in it and in the slots beside it. The first
    /// tells it from others like it, and the second still does after its tile has moved.
    pub(crate) fn signatures(&self, path: &ValuePath) -> Option<[String; 2]> {
        let mut scope = path.scope(self.world, self.family, &self.script);
        let blank = |parts: Vec<&mut Expr>, names_it: bool| {
            parts.into_iter().skip(names_it.into()).for_each(|it| *it = Expr::Empty)
        };
        let tile = match path.parent() {
            Some((outer, index)) => {
                let mut tile = outer.value(&self.script)?.clone();
                let is_call = matches!(tile, Expr::Call { .. });
                blank(tile.parts_mut(), is_call);
                format!("{index} {}", syntax::write_value(&scope, &tile))
            }
            None => {
                let mut line = path.line()?.line(&self.script)?.clone();
                let is_assignment = matches!(line, Line::Assign { .. });
                blank(line.slots_mut(), is_assignment);
                line.blocks_mut().into_iter().for_each(Vec::clear);
                syntax::write_block(&mut scope, &vec![line]).into_iter().next()?
            }
        };
        let anywhere = format!("{} {} {tile}", self.family.index(), self.script.name);
        Some([format!("{path:?} {anywhere}"), anywhere])
    }

    /// The script as it would be read from its own text. Refused if that breaks a line that was
    /// whole, as when tiles are too deep.
    pub(crate) fn finish(mut self) -> Result<Script, Message> {
        let mut scope = Scope::of_script(self.world, self.family, &self.script);
        let text = syntax::write_block(&mut scope, &self.script.tiles).join("\n");
        let mut tiles = syntax::read_block(&mut scope, &text);
        let (before, mut after) = (broken_lines(&mut self.script.tiles), broken_lines(&mut tiles));
        if after.len() > before.len() {
            let new = after.iter().position(|cause| !before.contains(cause));
            return Err(after.swap_remove(new.unwrap_or(0)));
        }
        for loose in self.script.loose.iter().filter(|it| !matches!(it, Expr::Broken { .. })) {
            syntax::read_value(&scope, &syntax::write_value(&scope, loose))?;
        }
        Ok(Script { tiles, ..self.script })
    }
}

/// Whether it is an operator whose first number is still the one that it is offered with.
fn is_fresh_operation(tile: &Expr) -> bool {
    let parts = tile.parts();
    matches!(tile, Expr::Binary { .. } | Expr::Negate(_))
        && parts.first() == Some(&&Expr::Number(1.0))
        && parts.into_iter().all(is_literal)
}

/// The part of `new` that can give way to `old`: an empty slot, or else the first literal.
fn room_for(scope: &Scope<'_>, new: &Expr, old: &Expr) -> Option<usize> {
    let receivers = usize::from(matches!(new, Expr::Member { .. } | Expr::Call { .. }));
    let parts = new.parts().into_iter().enumerate().skip(receivers);
    parts
        .filter(|&(at, it)| {
            is_literal(it) && scope.refusal(old, scope.part_slot(new, at)).is_none()
        })
        .min_by_key(|(_, it)| **it != Expr::Empty)
        .map(|(index, _)| index)
}

fn broken_lines(block: &mut Block) -> Vec<Message> {
    let mut causes = Vec::new();
    each_line_mut(block, &mut |line| {
        if let Line::Broken { cause, .. } = line {
            causes.push(cause.clone());
        }
    });
    causes
}
