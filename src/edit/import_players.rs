//! Bringing players from another project.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::copying::Copying;
use super::players::Kinship;
use super::{Edit, Gesture};
use crate::base::{Name, Point, message};
use crate::model::{
    Bare, Document, Expr, Own, PlayerId, PortableValue, Variable, VariableId, World,
};
use crate::{scene, syntax};

/// The others that these players' scripts and variables name, those that they name, and so on.
pub(crate) fn companions(world: &World, chosen: &[PlayerId]) -> Vec<PlayerId> {
    let mut pending: Vec<_> = chosen.iter().flat_map(|&id| world.with_contents(id)).collect();
    let mut coming: BTreeSet<_> = pending.iter().copied().chain([world.root()]).collect();
    let (mut found, mut families) = (Vec::new(), BTreeSet::new());
    while let Some(id) = pending.pop() {
        let mut names = held_names(world, id);
        if families.insert(world[id].family) {
            each_tile(world, id, |tile| {
                if let Expr::Name(name, Bare::Player) = tile {
                    names.push(name.clone());
                }
            });
        }
        for other in names.iter().filter_map(|name| world.player_named(name)) {
            if !world[other].is_erased() && !coming.contains(&other) {
                found.push(other);
                pending.extend(world.with_contents(other).iter().filter(|&&it| coming.insert(it)));
            }
        }
    }
    found
}

/// Copies players with their contents. Also gives the names that they get.
pub(crate) fn bring(
    document: &Document,
    from: &World,
    chosen: &[PlayerId],
) -> (Vec<Name>, Gesture) {
    let world = &document.present;
    let is_outermost = |id: &PlayerId| !from.ancestors(*id).any(|it| chosen.contains(&it));
    let originals: Vec<_> = chosen.iter().copied().filter(is_outermost).collect();
    let mut copying = Copying::new(document, from, &originals);
    copying.names.insert(from[from.root()].name.clone(), world[world.root()].name.clone());
    for &id in &originals {
        copying.add(id, Kinship::Duplicate, place_for(world, from, id) - from[id].position);
    }
    let everyone: Vec<_> = originals.iter().flat_map(|&id| from.with_contents(id)).collect();
    // A variable can hold a player only once that has come too.
    for &id in everyone.iter().filter(|&&id| !held_names(from, id).is_empty()) {
        let player = copying.names[&from[id].name].clone();
        for (variable, _) in from.family_of(id).live_variables() {
            fill(&mut copying, from, (id, variable), (&player, variable));
        }
    }
    add_shared_variables(&mut copying, world, from, &everyone);

    let names: Vec<_> = originals.iter().map(|&id| copying.names[&from[id].name].clone()).collect();
    let listed = names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
    (names, copying.finish(message!("gesture-add-player", name = listed)))
}

/// Gives this World the variables of theirs that the newcomers use, unless it has them.
fn add_shared_variables(copying: &mut Copying<'_>, world: &World, from: &World, all: &[PlayerId]) {
    let (ours, theirs) = (&world[world.root()], &from[from.root()]);
    let (mut family, mut added) = (world.family_of(world.root()).clone(), Vec::new());
    let mut families = BTreeSet::new();
    for &id in all.iter().filter(|&&id| families.insert(from[id].family)) {
        each_tile(from, id, |tile| {
            if let Expr::Member { of, name, .. } = tile
                && matches!(&**of, Expr::Name(owner, Bare::Player) if *owner == theirs.name)
                && let Some(Own::Variable(old)) = from.family_of(from.root()).own(name)
                && family.own(name).is_none()
            {
                added.push((old, VariableId::at(family.variables.len())));
                family.variables.push(Variable::clone(&from.family_of(from.root())[old]));
            }
        });
    }
    if !added.is_empty() {
        copying.edits.push(Edit::Family(ours.family, family));
    }
    for (old, new) in added {
        fill(copying, from, (from.root(), old), (&ours.name, new));
    }
}

/// Copies a variable's value, unless that holds a player who stays behind or a script of the World.
fn fill(
    copying: &mut Copying<'_>,
    from: &World,
    (owner, old): (PlayerId, VariableId),
    (player, variable): (&Name, VariableId),
) {
    let mut value = from.export(&from[owner].variables[old.index()]);
    let has_come = |name: &Name| copying.names.contains_key(name);
    if is_whole(&value, &has_come, &from[from.root()].name) {
        copying.translate(&mut value);
        copying.edits.push(Edit::Variable { player: player.clone(), variable, value });
    }
}

fn is_whole(value: &PortableValue, has_come: &impl Fn(&Name) -> bool, world: &Name) -> bool {
    match value {
        PortableValue::Player(Some(name)) => has_come(name),
        PortableValue::Script(Some(script)) => has_come(&script.player) && script.player != *world,
        PortableValue::List(items) => items.iter().all(|it| is_whole(it, has_come, world)),
        _ => true,
    }
}

/// As far from the middle of this stage as it was from the middle of its own, but in sight, and
/// not just where another stands.
fn place_for(world: &World, from: &World, id: PlayerId) -> Point {
    const STEP: f64 = 60.0;
    let [ours, theirs] = [world, from].map(|it| scene::field_bounds(it, it.root()));
    let Point { x, y } = scene::stage_position(from, id) - theirs.center() + ours.center();
    let usual = Point::new(x.max(ours.min.x).min(ours.max.x), y.max(ours.min.y).min(ours.max.y));
    let inward = if usual.x > ours.center().x { -STEP } else { STEP };
    let row = (0..).map(|step| usual + Point::new(inward * f64::from(step), 0.0));
    let is_free = |place: &Point| {
        world.contents(world.root()).all(|it| (world[it].position - *place).length() > STEP / 2.0)
    };
    row.take_while(|it| ours.contains(*it)).find(is_free).unwrap_or(usual)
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
