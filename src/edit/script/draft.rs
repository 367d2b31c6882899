//! Taking tiles out of a copy of a script and putting them in. An edit then stores the copy.

use super::fragment::{Fragment, each_line_mut, is_literal, literal_for};
use super::path::{LinePath, SlotOwner, Target, TileSource, ValuePath};
use crate::base::{Message, message};
use crate::model::{Block, Expr, FamilyId, Line, NameKind, Operator, Script, Slot, World};
use crate::syntax::{self, Scope};

/// A copy of a script that is being edited.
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
    pub(crate) fn peek(&self, source: &TileSource) -> Option<Fragment> {
        self.clone().take(source, None)
    }

    /// Takes tiles out. An emptied slot gets `earlier`, or else its default content.
    pub(crate) fn take(&mut self, source: &TileSource, earlier: Option<Expr>) -> Option<Fragment> {
        Some(match source {
            TileSource::Line(path) => Fragment::Lines(self.cut(path, false)?),
            TileSource::Rest(path) => Fragment::Lines(self.cut(path, true)?),
            TileSource::Arm(path, arm) => {
                Fragment::Lines(std::mem::take(self.split_test(path, *arm)?))
            }
            TileSource::Value(ValuePath { host: SlotOwner::Loose(index), parts })
                if parts.is_empty() =>
            {
                Fragment::Value(
                    (*index < self.script.loose.len()).then(|| self.script.loose.remove(*index))?,
                )
            }
            TileSource::Value(path) => {
                let literal = earlier.unwrap_or_else(|| self.default_content(path));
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

    /// Puts in tiles that came from a script, so none of their numbers is a placeholder.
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
                    .filter(|block| path.index <= block.len())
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

    /// Puts a value into a slot. The displaced tile goes inside the new one if it fits, and
    /// otherwise beside the script. A displaced literal is dropped, except that a number goes
    /// inside if `wraps_number`.
    fn fill(
        &mut self,
        path: &ValuePath,
        fragment: &Fragment,
        wraps_number: bool,
    ) -> Result<Covered, Message> {
        let scope = path.scope(self.world, self.family, &self.script);
        let mut new = self.value_for(path, fragment).ok_or_else(|| message!("drop-needs-gap"))?;
        if let Some(cause) = scope.refusal(&new, self.slot(path)) {
            return Err(cause);
        }
        let outer = path.parent().and_then(|(outer, _)| outer.value(&self.script));
        let is_receiver = matches!(outer, Some(Expr::Member { .. }));
        let place = path.value_mut(&mut self.script).ok_or_else(|| message!("drop-no-place"))?;
        let old = std::mem::replace(place, Expr::Empty);
        let is_picked = match &old {
            Expr::Name(_, NameKind::Player) => is_receiver,
            Expr::List(items) => items.is_empty(),
            other => is_literal(other),
        };
        let mut covered = Covered::from_iter(is_picked.then(|| (path.clone(), old.clone())));
        let is_kept = !is_picked || (wraps_number && matches!(old, Expr::Number(_)));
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
        if self.forgive_answer(path)
            || path.parent().is_some_and(|(outer, _)| self.forgive_answer(&outer))
        {
            // Their slots are gone.
            covered.clear();
        }
        Ok(covered)
    }

    /// What tiles become in the slot at `path`. A call gives its script where a script is wanted,
    /// and a value grows into a comparison in an empty slot for yes or no.
    pub(crate) fn value_for(&self, path: &ValuePath, fragment: &Fragment) -> Option<Expr> {
        let (scope, slot) = (path.scope(self.world, self.family, &self.script), self.slot(path));
        let value = fragment.as_value(&scope);
        let gives = value.map(|value| scope.gives(value));
        let is_empty = path.value(&self.script) == Some(&Expr::Empty);
        match slot {
            Slot::SCRIPT if gives != Some(slot) => {
                fragment.called_script(&scope).or(value).cloned()
            }
            Slot::BOOLEAN
                if is_empty && let Some((operator, other)) = gives.and_then(comparison_for) =>
            {
                Some(Expr::binary(value?.clone(), operator, other))
            }
            _ => value.cloned(),
        }
    }

    fn cut(&mut self, path: &LinePath, takes_rest: bool) -> Option<Block> {
        let block = path.block_mut(&mut self.script).filter(|block| path.index < block.len())?;
        let end = if takes_rest { block.len() } else { path.index + 1 };
        Some(block.drain(path.index..end).collect())
    }

    /// Splits a Test's arms from `arm` on into a nested Test, and returns the No branch that holds
    /// it.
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
                outer.value(&self.script).map(|tile| scope.part_slot(tile, index))
            }
            (None, SlotOwner::Line(line, slot)) => of_line(line, *slot),
            (None, SlotOwner::Loose(_)) => None,
        }
        .unwrap_or(Slot::Any)
    }

    fn default_content(&self, path: &ValuePath) -> Expr {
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
            && matches!(
                path.line().and_then(|line| line.line(&self.script)),
                Some(Line::Assign { .. })
            )
    }

    /// Two keys that identify a slot, whatever it and its neighbours hold. The first includes its
    /// path; the second still matches after its tile has moved.
    pub(crate) fn signatures(&self, path: &ValuePath) -> Option<[String; 2]> {
        let mut scope = path.scope(self.world, self.family, &self.script);
        let blank = |parts: Vec<&mut Expr>, keeps_first: bool| {
            for part in parts.into_iter().skip(keeps_first.into()) {
                *part = Expr::Empty;
            }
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
                for block in line.blocks_mut() {
                    block.clear();
                }
                syntax::write_block(&mut scope, &vec![line]).into_iter().next()?
            }
        };
        let anywhere = format!("{} {} {tile}", self.family.index(), self.script.name);
        Some([format!("{path:?} {anywhere}"), anywhere])
    }

    /// The script as it would be parsed from its own text. Fails if that breaks a line that was
    /// valid, as when tiles are nested too deep.
    pub(crate) fn finish(mut self) -> Result<Script, Message> {
        let mut scope = Scope::of_script(self.world, self.family, &self.script);
        let text = syntax::write_block(&mut scope, &self.script.tiles).join("\n");
        let mut tiles = syntax::read_block(&mut scope, &text);
        let (before, mut after) = (broken_lines(&mut self.script.tiles), broken_lines(&mut tiles));
        if after.len() > before.len() {
            let new = after.iter().position(|cause| !before.contains(cause));
            return Err(after.swap_remove(new.unwrap_or(0)));
        }
        for loose in self.script.loose.iter().filter(|value| !matches!(value, Expr::Broken { .. }))
        {
            syntax::read_value(&scope, &syntax::write_value(&scope, loose))?;
        }
        Ok(Script { tiles, ..self.script })
    }
}

impl TileSource {
    /// The names that the tiles here see.
    pub(crate) fn scope<'w>(&self, draft: &Draft<'w>) -> Scope<'w> {
        match self {
            Self::Line(line) | Self::Rest(line) | Self::Arm(line, _) => draft.scope(line),
            Self::Value(path) => path.scope(draft.world, draft.family, &draft.script),
        }
    }
}

/// What a value of that type is compared with when it is dropped where yes or no is wanted.
pub(crate) fn comparison_for(gives: Slot) -> Option<(Operator, Expr)> {
    match gives {
        Slot::NUMBER => Some((Operator::Less, Expr::Number(5.0))),
        Slot::TEXT | Slot::COLOR => Some((Operator::Equal, literal_for(gives))),
        _ => None,
    }
}

/// Whether `tile` is an operator whose operands are still its placeholders.
fn is_fresh_operation(tile: &Expr) -> bool {
    let parts = tile.parts();
    matches!(tile, Expr::Binary { .. } | Expr::Negate(_))
        && parts.first() == Some(&&Expr::Number(1.0))
        && parts.into_iter().all(is_literal)
}

/// The part of `new` that `old` can replace: an empty slot, or else the first literal.
fn room_for(scope: &Scope<'_>, new: &Expr, old: &Expr) -> Option<usize> {
    let receivers = usize::from(matches!(new, Expr::Member { .. } | Expr::Call { .. }));
    let parts = new.parts().into_iter().enumerate().skip(receivers);
    parts
        .filter(|&(at, part)| {
            is_literal(part) && scope.refusal(old, scope.part_slot(new, at)).is_none()
        })
        .min_by_key(|(_, part)| **part != Expr::Empty)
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
