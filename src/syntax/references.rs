//! Visits the tiles of a script, each with the names that are in scope there.

use std::collections::BTreeSet;

use super::{Meaning, Scope};
use crate::base::Name;
use crate::model::{Binding, Block, Expr, Family, FamilyId, Line, NameKind, World};

/// Binds an unbound name to what it means in this scope.
pub(crate) fn bind(scope: &Scope<'_>, expr: &mut Expr) {
    match expr {
        Expr::Name(name, NameKind::Unknown) => *expr = scope.bare(name),
        Expr::Member { of, name, binding: binding @ Binding::Open } => {
            *binding = scope.binding(of, name);
        }
        _ => {}
    }
}

/// A copy of a family with `change` applied to every value tile, inner ones first: in its scripts,
/// its loose tiles and its watchers. Binding and renaming both use this.
pub(crate) fn rewrite_family(
    world: &World,
    id: FamilyId,
    change: &mut impl FnMut(&Scope<'_>, &mut Expr),
) -> Family {
    let mut family = world.definitions()[id].clone();
    for shared in &mut family.scripts {
        let mut script = (**shared).clone();
        let mut scope = Scope::of_script(world, id, &script);
        for expr in &mut script.loose {
            rewrite_value(&scope, expr, change);
        }
        rewrite_block(&mut scope, &mut script.tiles, change);
        // An unchanged script keeps its `Arc`, so caches keyed by its address stay valid.
        if script != **shared {
            *shared = script.into();
        }
    }
    let scope = Scope::of_player(world, world.root());
    for expr in &mut family.watching {
        rewrite_value(&scope, expr, change);
    }
    family
}

pub(super) fn rewrite_block(
    scope: &mut Scope<'_>,
    block: &mut Block,
    change: &mut impl FnMut(&Scope<'_>, &mut Expr),
) {
    let outer = scope.local_count();
    for line in block {
        for expr in line.slots_mut() {
            rewrite_value(scope, expr, change);
        }
        let before = scope.local_count();
        scope.enter(line);
        for inner in line.blocks_mut() {
            rewrite_block(scope, inner, change);
        }
        scope.truncate(before);
        scope.pass(line);
    }
    scope.truncate(outer);
}

pub(super) fn rewrite_value(
    scope: &Scope<'_>,
    expr: &mut Expr,
    change: &mut impl FnMut(&Scope<'_>, &mut Expr),
) {
    for part in expr.parts_mut() {
        rewrite_value(scope, part, change);
    }
    change(scope, expr);
}

/// One written line of a script: a tile, or one arm of a Test.
pub(crate) struct VisitedLine<'a> {
    pub line: &'a Line,
    /// The value tiles that are written on it.
    pub slots: &'a [&'a Expr],
    /// Counted from 1, in the script's canonical text.
    pub number: usize,
    pub is_in_loop: bool,
}

pub(crate) fn each_line(
    scope: &mut Scope<'_>,
    block: &Block,
    visit: &mut impl FnMut(&Scope<'_>, VisitedLine<'_>),
) {
    scope.within(None, |scope| visit_block(scope, block, &mut 1, false, visit));
}

fn visit_block(
    scope: &mut Scope<'_>,
    block: &Block,
    number: &mut usize,
    is_in_loop: bool,
    visit: &mut impl FnMut(&Scope<'_>, VisitedLine<'_>),
) {
    for line in block {
        let (slots, blocks) = (line.slots(), line.blocks());
        let is_test = matches!(line, Line::Test { .. });
        let loops = line.is_loop();
        for index in 0..blocks.len().max(1) {
            let slots = if is_test { slots.get(index..=index) } else { Some(&slots[..]) };
            match slots {
                Some(slots) => {
                    visit(scope, VisitedLine { line, slots, number: *number, is_in_loop });
                    *number += line.head_height();
                }
                None => *number += usize::from(!blocks[index].is_empty()),
            }
            if let Some(inner) = blocks.get(index) {
                scope.within(Some(line), |scope| {
                    visit_block(scope, inner, number, is_in_loop || loops, visit)
                });
            }
        }
        scope.pass(line);
    }
}

/// The names of scripts and variables that tiles expect in a family, and that it lacks.
pub(crate) fn missing_members(world: &World, id: FamilyId) -> BTreeSet<Name> {
    let mut names = BTreeSet::new();
    let mut note = |scope: &Scope<'_>, expr: &Expr| match (expr, scope.meaning(expr)) {
        (Expr::Name(name, NameKind::Unknown), Some(Meaning::AbsentPlayer))
            if scope.family == id =>
        {
            names.insert(name.clone());
        }
        (Expr::Member { of, name, .. }, Some(Meaning::Nothing))
            if scope.family_of(of).is_none_or(|family| family == id) =>
        {
            names.insert(name.clone());
        }
        _ => {
            let unreceived =
                scope.message_name(expr).filter(|name| scope.unreceived(name).is_some());
            names.extend(unreceived.map(Name::new));
        }
    };
    let mut visit = |scope: &Scope<'_>, value: &Expr| value.each(&mut |expr| note(scope, expr));
    for (user, family) in world.definitions().families() {
        for (_, script) in family.live_scripts() {
            let mut scope = Scope::of_script(world, user, script);
            for value in &script.loose {
                visit(&scope, value);
            }
            each_line(&mut scope, &script.tiles, &mut |scope, visited| {
                for value in visited.slots {
                    visit(scope, value);
                }
            });
        }
        let scope = Scope::of_player(world, world.root());
        for value in &family.watching {
            visit(&scope, value);
        }
    }
    names
}

/// The names by which a family's scripts refer to players.
pub(crate) fn named_players(world: &World, id: FamilyId) -> BTreeSet<Name> {
    let mut names = BTreeSet::new();
    let mut note = |expr: &Expr| {
        if let Expr::Name(name, NameKind::Player | NameKind::Unknown) = expr {
            names.insert(name.clone());
        }
    };
    for (_, script) in world.definitions()[id].live_scripts() {
        each_line(&mut Scope::new(world, id), &script.tiles, &mut |_, visited| {
            for slot in visited.slots {
                slot.each(&mut note);
            }
        });
    }
    names
}
