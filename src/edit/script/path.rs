//! Paths to the lines and slots of a script.

use crate::model::{Block, Expr, FamilyId, Line, Script, World};
use crate::syntax::Scope;

/// A line, or the gap before it. The gap at the end of a block has the block's length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LinePath {
    /// From the outside in: a line's index, and which of its [`Line::blocks`].
    pub block: Vec<(usize, usize)>,
    pub index: usize,
}

/// A value tile, or the slot that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ValuePath {
    pub host: SlotOwner,
    /// From the outside in, as in [`Expr::parts`].
    pub parts: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SlotOwner {
    /// A line, and which of its [`Line::slots`].
    Line(LinePath, usize),
    Loose(usize),
}

/// What can be taken out of a script.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TileSource {
    Line(LinePath),
    /// A line and all below it in its block.
    Rest(LinePath),
    /// A later arm of a Test, which is the Test in the No of the arm before.
    Arm(LinePath, usize),
    Value(ValuePath),
}

/// Where a tile can be put.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Gap(LinePath),
    /// In the No that holds a later arm of a Test, above that arm.
    BeforeArm(LinePath, usize),
    /// Around a line, or around it and all below.
    Around {
        line: LinePath,
        takes_rest: bool,
    },
    Slot(ValuePath),
    /// Loose, beside the script.
    Beside,
}

impl LinePath {
    pub(crate) fn top(index: usize) -> Self {
        Self { block: Vec::new(), index }
    }

    /// The first place in one of this line's blocks.
    pub(crate) fn inside(&self, block: usize) -> Self {
        Self { block: [&self.block[..], &[(self.index, block)]].concat(), index: 0 }
    }

    pub(crate) fn at(&self, index: usize) -> Self {
        Self { block: self.block.clone(), index }
    }

    pub(crate) fn slot(&self, slot: usize) -> ValuePath {
        ValuePath { host: SlotOwner::Line(self.clone(), slot), parts: Vec::new() }
    }

    pub(crate) fn line<'s>(&self, script: &'s Script) -> Option<&'s Line> {
        let step = |block: &'s Block, &(line, inner): &(usize, usize)| {
            block.get(line)?.blocks().get(inner).copied()
        };
        self.block.iter().try_fold(&script.tiles, step)?.get(self.index)
    }

    pub(crate) fn line_mut<'s>(&self, script: &'s mut Script) -> Option<&'s mut Line> {
        self.block_mut(script)?.get_mut(self.index)
    }

    pub(crate) fn block_mut<'s>(&self, script: &'s mut Script) -> Option<&'s mut Block> {
        self.block.iter().try_fold(&mut script.tiles, |block, &(line, inner)| {
            block.get_mut(line)?.blocks_mut().into_iter().nth(inner)
        })
    }

    /// The names that a line here would see.
    pub(crate) fn scope<'w>(
        &self,
        world: &'w World,
        family: FamilyId,
        script: &Script,
    ) -> Scope<'w> {
        let mut scope = Scope::of_script(world, family, script);
        let mut block = &script.tiles;
        for &(index, inner) in &self.block {
            for line in block.iter().take(index) {
                scope.pass(line);
            }
            let Some(line) = block.get(index) else { return scope };
            scope.enter(line);
            block = line.blocks().get(inner).copied().unwrap_or(block);
        }
        for line in block.iter().take(self.index) {
            scope.pass(line);
        }
        scope
    }
}

impl ValuePath {
    pub(crate) fn part(&self, index: usize) -> Self {
        Self { host: self.host.clone(), parts: [&self.parts[..], &[index]].concat() }
    }

    /// The tile that this one is a part of, and which part.
    pub(crate) fn parent(&self) -> Option<(Self, usize)> {
        let (index, outer) = self.parts.split_last()?;
        Some((Self { host: self.host.clone(), parts: outer.to_vec() }, *index))
    }

    pub(crate) fn line(&self) -> Option<&LinePath> {
        if let SlotOwner::Line(line, _) = &self.host { Some(line) } else { None }
    }

    pub(crate) fn value<'s>(&self, script: &'s Script) -> Option<&'s Expr> {
        let outermost = match &self.host {
            SlotOwner::Line(line, slot) => *line.line(script)?.slots().get(*slot)?,
            SlotOwner::Loose(index) => script.loose.get(*index)?,
        };
        self.parts.iter().try_fold(outermost, |expr, &part| expr.parts().get(part).copied())
    }

    pub(crate) fn value_mut<'s>(&self, script: &'s mut Script) -> Option<&'s mut Expr> {
        let outermost = match &self.host {
            SlotOwner::Line(line, slot) => {
                line.line_mut(script)?.slots_mut().into_iter().nth(*slot)?
            }
            SlotOwner::Loose(index) => script.loose.get_mut(*index)?,
        };
        self.parts.iter().try_fold(outermost, |expr, &part| expr.parts_mut().into_iter().nth(part))
    }

    pub(crate) fn scope<'w>(
        &self,
        world: &'w World,
        family: FamilyId,
        script: &Script,
    ) -> Scope<'w> {
        self.line().unwrap_or(&LinePath::top(0)).scope(world, family, script)
    }
}
