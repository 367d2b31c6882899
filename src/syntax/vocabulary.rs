//! The permanent name of every tile, those of the language itself included.

use std::collections::BTreeMap;

use crate::base::keyword_enum;
use crate::model::{Binding, Block, Expr, Family, Line, Operator, World};
use crate::tiles;

keyword_enum! {
    /// The tiles that are neither in the table nor operators.
    Construct {
        If = "if",
        Repeat = "repeat",
        While = "while",
        For = "for",
        Forever = "forever",
        Break = "break",
        Continue = "continue",
        Return = "return",
        Note = "note",
        Call = "call",
        Not = "not",
        Negate = "negate",
        List = "list",
        Item = "item",
        Let = "let",
        Literal = "literal",
    }
}

pub(crate) fn tile_names() -> impl Iterator<Item = &'static str> {
    let others = Construct::WORDS.iter().chain(Operator::WORDS).copied();
    tiles::all().map(|(_, tile)| tile.name).chain(others)
}

/// How often each tile is used, by its permanent name. Notes and plain values do not count.
#[derive(Default)]
pub(crate) struct Tally(pub BTreeMap<&'static str, usize>);

impl Tally {
    pub(crate) fn of_families<'a>(world: &World, all: impl Iterator<Item = &'a Family>) -> Self {
        let mut tally = Self::default();
        for (_, script) in all.flat_map(Family::live_scripts) {
            tally.add_block(world, &script.tiles);
            for value in &script.loose {
                tally.add_value(world, value);
            }
        }
        tally
    }

    pub(crate) fn add_block(&mut self, world: &World, block: &Block) {
        for line in block {
            let count = if let Line::Test { arms, .. } = line { arms.len() } else { 1 };
            if let Some(construct) = construct_of(line) {
                self.add(construct.word(), count);
            }
            for value in line.slots() {
                self.add_value(world, value);
            }
            for inner in line.blocks() {
                self.add_block(world, inner);
            }
        }
    }

    pub(crate) fn add_value(&mut self, world: &World, value: &Expr) {
        value.each(&mut |part| {
            if let Some(name) = name_of(world, part) {
                self.add(name, 1);
            }
        });
    }

    fn add(&mut self, name: &'static str, count: usize) {
        *self.0.entry(name).or_default() += count;
    }
}

fn construct_of(line: &Line) -> Option<Construct> {
    Some(match line {
        Line::Test { .. } => Construct::If,
        Line::Repeat { .. } => Construct::Repeat,
        Line::While { .. } => Construct::While,
        Line::For { .. } => Construct::For,
        Line::Forever { .. } => Construct::Forever,
        Line::Break => Construct::Break,
        Line::Continue => Construct::Continue,
        Line::Return(_) => Construct::Return,
        Line::Let { .. } => Construct::Let,
        Line::Command(_) | Line::Assign { .. } | Line::Note(_) | Line::Broken { .. } => {
            return None;
        }
    })
}

fn name_of(world: &World, value: &Expr) -> Option<&'static str> {
    let is_own_in_any_family =
        |name: &str| world.definitions().families().any(|(_, family)| family.own(name).is_some());
    Some(match value {
        Expr::Member { binding: Binding::Builtin(id), .. } => tiles::get(*id).name,
        Expr::Member { name, binding: Binding::Open, .. } => {
            tiles::get(tiles::named(name).filter(|_| !is_own_in_any_family(name))?).name
        }
        Expr::Binary { operator, .. } => operator.word(),
        Expr::Call { callee, .. } if !matches!(**callee, Expr::Member { .. }) => {
            Construct::Call.word()
        }
        // A list of plain values is what a fresh tile has in a slot for a list.
        Expr::List(items) if items.iter().any(|item| !item.parts().is_empty()) => {
            Construct::List.word()
        }
        Expr::Index { .. } => Construct::Item.word(),
        Expr::Not(_) => Construct::Not.word(),
        Expr::Negate(_) => Construct::Negate.word(),
        _ => return None,
    })
}
