//! Taking tiles out of a script and putting them in. It works on a copy, which an edit then stores.

use super::piece::each_line_mut;
use super::{Host, LinePath, Piece, Source, Target, ValuePath, is_literal, literal_for};
use crate::base::{Message, message};
use crate::model::{Block, Expr, FamilyId, Line, Script, Slot, World};
use crate::syntax::{self, Scope};

/// A copy of a script that is being worked on.
#[derive(Clone)]
pub(crate) struct Draft<'w> {
    pub world: &'w World,
    pub family: FamilyId,
    pub script: Script,
}

impl<'w> Draft<'w> {
    /// The tiles at `source`, which stay where they are.
    pub(crate) fn peek(&self, source: &Source) -> Option<Piece> {
        self.clone().take(source, None)
    }

    /// Takes tiles out. A slot gets `earlier` back, or else what a fresh tile would have there.
    pub(crate) fn take(&mut self, source: &Source, earlier: Option<Expr>) -> Option<Piece> {
        Some(match source {
            Source::Line(path) => Piece::Lines(self.cut(path, false)?),
            Source::Rest(path) => Piece::Lines(self.cut(path, true)?),
            Source::Arm(path, arm) => Piece::Lines(std::mem::take(self.split_test(path, *arm)?)),
            Source::Value(ValuePath { host: Host::Loose(index), parts }) if parts.is_empty() => {
                Piece::Value(
                    (*index < self.script.loose.len()).then(|| self.script.loose.remove(*index))?,
                )
            }
            Source::Value(path) => {
                let literal = earlier.unwrap_or_else(|| self.fresh_content(path));
                Piece::Value(std::mem::replace(path.value_mut(&mut self.script)?, literal))
            }
        })
    }

    /// Puts tiles in. Gives the literal that they took the place of, if they did.
    pub(crate) fn put(&mut self, target: &Target, piece: &Piece) -> Result<Option<Expr>, Message> {
        let lost = || message!("drop-no-place");
        let lines = |scope| piece.as_lines(&scope).ok_or_else(|| message!("drop-needs-slot"));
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
                return self.put(&Target::Gap(line.clone()), &Piece::Lines(lines));
            }
            Target::Slot(path) => return self.fill(path, piece),
            Target::Beside => {
                let value = piece.as_value(&self.scope(&LinePath::top(0))).ok_or_else(lost)?;
                self.script.loose.push(value.clone());
            }
        }
        Ok(None)
    }

    /// A tile that is displaced goes into the new one if that has room for it, or else lies loose.
    fn fill(&mut self, path: &ValuePath, piece: &Piece) -> Result<Option<Expr>, Message> {
        let scope = path.scope(self.world, self.family, &self.script);
        let mut new = piece.as_value(&scope).ok_or_else(|| message!("drop-needs-gap"))?.clone();
        if let Some(cause) = scope.refusal(&new, self.slot(path)) {
            return Err(cause);
        }
        let place = path.value_mut(&mut self.script).ok_or_else(|| message!("drop-no-place"))?;
        let old = std::mem::replace(place, Expr::Empty);
        let grows =
            matches!((&new, &old), (Expr::Binary { .. } | Expr::Negate(_), Expr::Number(_)));
        let is_picked = is_literal(&old) || old == Expr::List(Vec::new());
        let room = new.parts().into_iter().enumerate().position(|(index, part)| {
            let is_receiver = matches!(new, Expr::Member { .. })
                || (index == 0 && matches!(new, Expr::Call { .. }));
            !is_receiver
                && is_literal(part)
                && scope.refusal(&old, scope.part_slot(&new, index)).is_none()
        });
        let displaced = match room
            .filter(|_| grows || !is_picked)
            .and_then(|it| new.parts_mut().into_iter().nth(it))
        {
            Some(part) => {
                *part = old;
                None
            }
            None => Some(old),
        };
        *place = new;
        if is_picked {
            return Ok(displaced);
        }
        self.script.loose.extend(displaced);
        Ok(None)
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

    /// The text of a slot's line with that slot empty. It tells the slot again after lines have
    /// moved, or what is in it has changed.
    pub(crate) fn signature(&self, path: &ValuePath) -> Option<String> {
        let Host::Line(line, slot) = &path.host else { return None };
        let mut alone =
            Script::new(self.script.name.clone(), vec![line.line(&self.script)?.clone()]);
        let path =
            ValuePath { host: Host::Line(LinePath::top(0), *slot), parts: path.parts.clone() };
        *path.value_mut(&mut alone)? = Expr::Empty;
        alone.tiles.iter_mut().flat_map(Line::blocks_mut).for_each(Vec::clear);
        Some(syntax::write_block(&mut self.scope(line), &alone.tiles).join("\n"))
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

fn broken_lines(block: &mut Block) -> Vec<Message> {
    let mut causes = Vec::new();
    each_line_mut(block, &mut |line| {
        if let Line::Broken { cause, .. } = line {
            causes.push(cause.clone());
        }
    });
    causes
}
