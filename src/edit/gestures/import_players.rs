//! Imports players from another project.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::copying::{Copier, Kinship};
use crate::base::{Name, Point, message};
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::model::{
    Document, Expr, NameKind, Own, PlayerId, PortableValue, Variable, VariableId, World,
};
use crate::{scene, syntax};

/// The other players that the chosen ones refer to in scripts and variables, transitively.
pub(crate) fn companions(world: &World, chosen: &[PlayerId]) -> Vec<PlayerId> {
    let mut pending: Vec<_> = chosen.iter().flat_map(|&id| world.with_contents(id)).collect();
    let mut imported: BTreeSet<_> = pending.iter().copied().chain([world.root()]).collect();
    let (mut found, mut families) = (Vec::new(), BTreeSet::new());
    while let Some(id) = pending.pop() {
        let mut names = held_names(world, id);
        if families.insert(world[id].family) {
            each_tile(world, id, |tile| {
                if let Expr::Name(name, NameKind::Player) = tile {
                    names.push(name.clone());
                }
            });
        }
        for other in names.iter().filter_map(|name| world.player_named(name)) {
            if !world[other].is_erased() && !imported.contains(&other) {
                found.push(other);
                pending
                    .extend(world.with_contents(other).iter().filter(|&&id| imported.insert(id)));
            }
        }
    }
    found
}

/// Copies players with their contents, and returns the names that they get.
pub(crate) fn import(
    document: &Document,
    from: &World,
    chosen: &[PlayerId],
) -> (Vec<Name>, Gesture) {
    let world = &document.present;
    let is_outermost = |id: &PlayerId| !from.ancestors(*id).any(|outer| chosen.contains(&outer));
    let originals: Vec<_> = chosen.iter().copied().filter(is_outermost).collect();
    let mut copier = Copier::new(document, from, &originals);
    copier.names.insert(from[from.root()].name.clone(), world[world.root()].name.clone());
    for &id in &originals {
        copier.add(id, Kinship::Duplicate, place_for(world, from, id) - from[id].position);
    }
    let everyone: Vec<_> = originals.iter().flat_map(|&id| from.with_contents(id)).collect();
    // A variable can be set to a player only after that player has been added.
    for &id in everyone.iter().filter(|&&id| !held_names(from, id).is_empty()) {
        let player = copier.names[&from[id].name].clone();
        for (variable, _) in from.family_of(id).live_variables() {
            copy_variable(&mut copier, from, (id, variable), (&player, variable));
        }
    }
    add_shared_variables(&mut copier, world, from, &everyone);

    let names: Vec<_> = originals.iter().map(|&id| copier.names[&from[id].name].clone()).collect();
    let listed = names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
    (names, copier.finish(message!("gesture-add-player", name = listed)))
}

/// Adds the variables of the other project's World that the imported players use, where they are
/// missing.
fn add_shared_variables(copier: &mut Copier<'_>, world: &World, from: &World, all: &[PlayerId]) {
    let (ours, theirs) = (&world[world.root()], &from[from.root()]);
    let (mut family, mut added) = (world.family_of(world.root()).clone(), Vec::new());
    let mut families = BTreeSet::new();
    for &id in all.iter().filter(|&&id| families.insert(from[id].family)) {
        each_tile(from, id, |tile| {
            if let Expr::Member { of, name, .. } = tile
                && matches!(&**of, Expr::Name(owner, NameKind::Player) if *owner == theirs.name)
                && let Some(Own::Variable(old)) = from.family_of(from.root()).own(name)
                && family.own(name).is_none()
            {
                added.push((old, VariableId::at(family.variables.len())));
                family.variables.push(Variable::clone(&from.family_of(from.root())[old]));
            }
        });
    }
    if !added.is_empty() {
        copier.edits.push(Edit::Family(ours.family, family));
    }
    for (old, new) in added {
        copy_variable(copier, from, (from.root(), old), (&ours.name, new));
    }
}

/// Copies a variable's value, unless it holds a player that is not imported or a script of the
/// World.
fn copy_variable(
    copier: &mut Copier<'_>,
    from: &World,
    (owner, old): (PlayerId, VariableId),
    (player, variable): (&Name, VariableId),
) {
    let mut value = from.export(&from[owner].variables[old.index()]);
    let is_imported = |name: &Name| copier.names.contains_key(name);
    if is_importable(&value, &is_imported, &from[from.root()].name) {
        copier.translate(&mut value);
        copier.edits.push(Edit::Variable { player: player.clone(), variable, value });
    }
}

fn is_importable(
    value: &PortableValue,
    is_imported: &impl Fn(&Name) -> bool,
    world: &Name,
) -> bool {
    match value {
        PortableValue::Player(Some(name)) => is_imported(name),
        PortableValue::Script(Some(script)) => {
            is_imported(&script.player) && script.player != *world
        }
        PortableValue::List(items) => {
            items.iter().all(|item| is_importable(item, is_imported, world))
        }
        _ => true,
    }
}

/// Where an imported player goes: at its old offset from the stage's centre, but in view and not on
/// top of another player.
fn place_for(world: &World, from: &World, id: PlayerId) -> Point {
    const STEP: f64 = 60.0;
    let [ours, theirs] = [world, from].map(|side| scene::field_bounds(side, side.root()));
    let Point { x, y } = scene::stage_position(from, id) - theirs.center() + ours.center();
    let usual = Point::new(x.max(ours.min.x).min(ours.max.x), y.max(ours.min.y).min(ours.max.y));
    let inward = if usual.x > ours.center().x { -STEP } else { STEP };
    let row = (0..).map(|step| usual + Point::new(inward * f64::from(step), 0.0));
    let is_free = |place: &Point| {
        world
            .contents(world.root())
            .all(|other| (world[other].position - *place).length() > STEP / 2.0)
    };
    row.take_while(|place| ours.contains(*place)).find(is_free).unwrap_or(usual)
}

fn each_tile(world: &World, id: PlayerId, mut visit: impl FnMut(&Expr)) {
    syntax::rewrite_family(world, world[id].family, &mut |_, tile| visit(tile));
}

fn held_names(world: &World, id: PlayerId) -> Vec<Name> {
    let names = RefCell::new(Vec::new());
    for (variable, _) in world.family_of(id).live_variables() {
        let mut value = world.export(&world[id].variables[variable.index()]);
        value.rename_players(&|name| names.borrow_mut().push(name.clone()));
    }
    names.into_inner()
}
