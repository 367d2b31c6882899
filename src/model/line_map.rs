//! Finds a line of a script again after an edit.
//!
//! Tiles have no identity, and editing as text replaces them all. So the two versions are compared
//! as a text diff would compare them.

use std::mem::discriminant;

use super::ast::{Block, Expr, Line};
use crate::base::Name;

/// Beyond this many pairs of changed lines, their order is not used to match them.
const MOST_PAIRS: usize = 1 << 20;

/// A script's lines in reading order, without the `elif` and `else` between them.
pub(super) struct FlatScript<'a>(Vec<FlatLine<'a>>);

struct FlatLine<'a> {
    /// Counted from 1, in the script's canonical text.
    number: u32,
    line: &'a Line,
    /// The index of the latest `let` or `for` whose name is in scope here.
    scope: Option<usize>,
}

impl<'a> FlatScript<'a> {
    pub(super) fn of(tiles: &'a Block) -> Self {
        let mut flat = Self(Vec::new());
        flat.add(tiles, &mut 1, None);
        flat
    }

    fn add(&mut self, block: &'a Block, number: &mut u32, mut scope: Option<usize>) {
        for line in block {
            let index = self.0.len();
            self.0.push(FlatLine { number: *number, line, scope });
            *number += line.head_height() as u32;
            let arms = line.slots().len();
            for (position, inner) in line.blocks().into_iter().enumerate() {
                *number += u32::from(position > 0 && (position < arms || !inner.is_empty()));
                self.add(
                    inner,
                    number,
                    if let Line::For { .. } = line { Some(index) } else { scope },
                );
            }
            if let Line::Let { .. } = line {
                scope = Some(index);
            }
        }
    }

    fn index_of(&self, number: u32) -> Option<usize> {
        self.0.binary_search_by_key(&number, |entry| entry.number).ok()
    }

    pub(super) fn line(&self, number: u32) -> Option<&'a Line> {
        Some(self.0[self.index_of(number)?].line)
    }

    /// The local names at a line, the oldest first, each with what its `let` gives it.
    pub(super) fn names_at(&self, number: u32) -> Vec<(&'a Name, Option<&'a Expr>)> {
        let latest = self.index_of(number).and_then(|index| self.0[index].scope);
        let declared = |index: usize| match self.0[index].line {
            Line::Let { name, value } => Some((name, Some(value))),
            Line::For { name, .. } => Some((name, None)),
            _ => None,
        };
        let chain = std::iter::successors(latest, |&index| self.0[index].scope);
        let mut names: Vec<_> = chain.filter_map(declared).collect();
        names.reverse();
        names
    }
}

/// Which line of an old version of a script is which line of a new one.
pub(super) struct LineMap<'a> {
    old: FlatScript<'a>,
    pub new: FlatScript<'a>,
    /// For each old line, the index of the new one.
    matches: Vec<Option<usize>>,
}

impl<'a> LineMap<'a> {
    pub(super) fn between(old: &'a Block, new: &'a Block) -> Self {
        let (old, new) = (FlatScript::of(old), FlatScript::of(new));
        let mut matches = common_subsequence(&old.0, &new.0);
        let mut is_taken = vec![false; new.0.len()];
        for &index in matches.iter().flatten() {
            is_taken[index] = true;
        }
        // What is left has been moved as it is, or else changed where it is.
        let anchors = matches.clone();
        for is_moved in [true, false] {
            for (index, entry) in old.0.iter().enumerate() {
                if matches[index].is_some() {
                    continue;
                }
                let after = anchors[..index].iter().rev().find_map(|&it| it).map_or(0, |it| it + 1);
                let before = anchors[index..].iter().find_map(|&it| it).unwrap_or(new.0.len());
                let (mut places, fits): (_, fn(&Line, &Line) -> bool) = match is_moved {
                    true => (0..new.0.len(), reads_the_same),
                    false => (after..before, is_same_tile),
                };
                matches[index] =
                    places.find(|&at| !is_taken[at] && fits(entry.line, new.0[at].line));
                if let Some(at) = matches[index] {
                    is_taken[at] = true;
                }
            }
        }
        Self { old, new, matches }
    }

    /// `None` if the line is gone.
    pub(super) fn get(&self, old_number: u32) -> Option<u32> {
        Some(self.new.0[self.matches[self.old.index_of(old_number)?]?].number)
    }
}

/// Whether two lines are the same, apart from their blocks.
fn reads_the_same(a: &Line, b: &Line) -> bool {
    discriminant(a) == discriminant(b) && a.slots() == b.slots()
}

/// Whether changing what is in one line's slots, or renaming, could make it the other.
fn is_same_tile(a: &Line, b: &Line) -> bool {
    let binding = |call: &Expr| match call {
        Expr::Call { callee, .. } if let Expr::Member { binding, .. } = **callee => Some(binding),
        _ => None,
    };
    match (a, b) {
        (Line::Command(a), Line::Command(b)) => binding(a) == binding(b),
        _ => discriminant(a) == discriminant(b),
    }
}

/// For each old line, the index of the new line that it is in a longest common subsequence.
fn common_subsequence(old: &[FlatLine<'_>], new: &[FlatLine<'_>]) -> Vec<Option<usize>> {
    let same = |(a, b): &(&FlatLine<'_>, &FlatLine<'_>)| reads_the_same(a.line, b.line);
    let start = old.iter().zip(new).take_while(same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(same).count();
    let (a, b) = (&old[start..old.len() - end], &new[start..new.len() - end]);
    let mut matches: Vec<_> = (0..start).map(Some).collect();
    if a.len() * b.len() <= MOST_PAIRS {
        // The length of the longest common subsequence of `a[i..]` and `b[j..]`.
        let mut lengths = vec![vec![0_u32; b.len() + 1]; a.len() + 1];
        for (i, j) in (0..a.len()).rev().flat_map(|i| (0..b.len()).rev().map(move |j| (i, j))) {
            lengths[i][j] = match same(&(&a[i], &b[j])) {
                true => lengths[i + 1][j + 1] + 1,
                false => lengths[i + 1][j].max(lengths[i][j + 1]),
            };
        }
        let (mut i, mut j) = (0, 0);
        while i < a.len() && j < b.len() {
            if same(&(&a[i], &b[j])) {
                matches.push(Some(start + j));
                (i, j) = (i + 1, j + 1);
            } else if lengths[i + 1][j] >= lengths[i][j + 1] {
                matches.push(None);
                i += 1;
            } else {
                j += 1;
            }
        }
    }
    matches.resize(start + a.len(), None);
    matches.extend((new.len() - end..new.len()).map(Some));
    matches
}
