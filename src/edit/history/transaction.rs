//! Applies a gesture atomically to the present and the start state, and reverses it.

use std::collections::BTreeSet;

use super::gesture::Gesture;
use crate::base::{Message, Name, Numbering, limits, message};
use crate::edit::ops::{Edit, Unscheduled, outermost};
use crate::edit::usage::pictures;
use crate::model::{Document, Expr, Family, NameKind, Outcome, PlayerId, World};
use crate::syntax::{self, Scope};

pub(super) type Step = (Side, Edit);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Present,
    Start,
}

impl Side {
    fn of(self, document: &mut Document) -> &mut World {
        match self {
            Self::Present => &mut document.present,
            Self::Start => &mut document.start,
        }
    }
}

/// Applies all of a gesture, or none of it. Returns the steps that [`reverse`] it.
pub(super) fn perform(document: &mut Document, gesture: &Gesture) -> Result<Vec<Step>, Message> {
    let mut steps = Vec::new();
    let media_before = document.present.definitions().media_bytes();
    let frees_pictures = |edit: &Edit| {
        matches!(
            edit,
            Edit::Remove(_) | Edit::SwapPicture(_) | Edit::Costumes(_) | Edit::Picture(..)
        )
    };
    let in_use = gesture.edits.iter().any(frees_pictures).then(|| pictures::shown(document));
    for edit in &gesture.edits {
        if let Err(fault) = apply_to_both(document, edit, gesture.is_play, &mut steps) {
            reverse(document, &steps)?;
            return Err(fault.cause);
        }
    }
    if !gesture.edits.iter().all(Edit::keeps_names) {
        rebind_names(document, &mut steps);
    }
    for name in in_use.map_or(Vec::new(), |in_use| pictures::abandoned(document, &in_use)) {
        apply(document, Side::Present, &Edit::Picture(name, None), &mut steps).ok();
    }
    // Checked last, since a picture may take the room of one that it replaces.
    if document.present.definitions().media_bytes() > limits::MEDIA_BYTES.max(media_before) {
        reverse(document, &steps)?;
        return Err(message!("media-full", limit = limits::MEDIA_BYTES >> 20));
    }
    Ok(steps)
}

fn apply_to_both(
    document: &mut Document,
    edit: &Edit,
    is_play: bool,
    steps: &mut Vec<Step>,
) -> Outcome {
    let side = if matches!(edit, Edit::Start(_)) { Side::Start } else { Side::Present };
    let leaving = removed_players(&document.present, edit);
    apply(document, side, edit, steps)?;
    if is_play || !edit.changes_state() {
        return Ok(());
    }
    let for_start = match edit {
        Edit::Add(players) => players.for_start().map(|players| Edit::Add(Box::new(players))),
        _ => leaving.map(|names| removal_from_start(document, names)),
    };
    // The start state lacks the players that scripts have made.
    apply_if_possible(document, Side::Start, for_start.as_ref().unwrap_or(edit), steps)
}

/// Skips an edit whose player that side lacks. Fails only if a limit would be passed.
fn apply_if_possible(
    document: &mut Document,
    side: Side,
    edit: &Edit,
    steps: &mut Vec<Step>,
) -> Outcome {
    apply(document, side, edit, steps)
        .or_else(|fault| if fault.is_runaway { Err(fault) } else { Ok(()) })
}

fn apply(document: &mut Document, side: Side, edit: &Edit, steps: &mut Vec<Step>) -> Outcome {
    if let Edit::Family(id, family) = edit {
        for side in [Side::Present, Side::Start] {
            let unscheduled = Unscheduled::take_from(side.of(document), *id, family);
            steps.extend(unscheduled.map(|scripts| (side, Edit::Reschedule(Box::new(scripts)))));
        }
    }
    let inverse = edit.apply(side.of(document))?;
    document.start.set_definitions(document.present.definitions().clone());
    steps.extend(inverse.into_iter().rev().map(|edit| (side, edit)));
    Ok(())
}

/// Applies steps from last to first, and returns their inverse. It fails half way if scripts have
/// since used up the room for what a step restores.
pub(super) fn reverse(document: &mut Document, steps: &[Step]) -> Outcome<Vec<Step>> {
    let mut inverse = Vec::new();
    for (side, edit) in steps.iter().rev() {
        // A copy that a script has made since is renamed, to free the name for its first owner.
        let (names, mut numbering) = (edit.claimed_names(), Numbering::default());
        let claimed: BTreeSet<_> = names.iter().map(|name| name.as_str()).collect();
        for &name in &names {
            if side.of(document).player_named(name).is_some() {
                let to = numbering
                    .next(name, |name| document.has_player_named(name) || claimed.contains(name));
                apply(document, *side, &Edit::Rename { from: name.clone(), to }, &mut inverse).ok();
            }
        }
        // A script may have erased the player since, and then there is nothing to undo.
        apply_if_possible(document, *side, edit, &mut inverse)?;
    }
    if let Some(removal) = orphan_removal(&document.present, &document.start) {
        apply(document, Side::Present, &removal, &mut inverse).ok();
    }
    // Ticks may have moved a connector's players since.
    apply(document, Side::Present, &Edit::MoveConnectors, &mut inverse)?;
    Ok(inverse)
}

/// Removes the players whose family has no member in the start state, such as a script's copies of
/// a player whose adding is undone. Their scripts are gone, and saving would add them to the start.
pub(super) fn orphan_removal(world: &World, start: &World) -> Option<Edit> {
    let players = world.all_players().iter().map(|&id| &world[id]);
    let orphans = players.filter(|player| start.members(player.family).is_empty());
    let names: Vec<_> = orphans.map(|player| player.name.clone()).collect();
    (!names.is_empty()).then_some(Edit::Remove(names))
}

/// Every player that a removal deletes. A container's contents may be outside it in the start
/// state, so they are listed by name.
fn removed_players(world: &World, edit: &Edit) -> Option<Vec<Name>> {
    let Edit::Remove(names) = edit else { return None };
    Some(with_contents(world, names).map(|id| world[id].name.clone()).collect())
}

fn with_contents(world: &World, names: &[Name]) -> impl Iterator<Item = PlayerId> {
    outermost(world, names).into_iter().flat_map(|id| world.with_contents(id))
}

/// The removal for the start state, which keeps one player of each family that still has copies in
/// the present. Otherwise Reset would lose their scripts.
fn removal_from_start(Document { present, start, .. }: &Document, mut names: Vec<Name>) -> Edit {
    let leaving: BTreeSet<_> = with_contents(start, &names).collect();
    let is_wiped_out = |&family: &_| {
        !present.members(family).is_empty()
            && start.members(family).iter().all(|id| leaving.contains(id))
    };
    let families = start.definitions().families().map(|(id, _)| id).filter(is_wiped_out);
    let last_ones = families.filter_map(|family| start.members(family).first().copied());
    let spared: BTreeSet<_> = last_ones
        .flat_map(|id| start.ancestors(id).chain([id]))
        .map(|id| &start[id].name)
        .collect();
    names.retain(|name| !spared.contains(name));
    Edit::Remove(names)
}

/// Rebinds names as opening the project now would. A family with no players loses its members, and
/// an unbound name is bound to whatever now has it, so that a later rename finds it.
fn rebind_names(document: &mut Document, steps: &mut Vec<Step>) {
    let emptied: Vec<_> = (document.present.definitions().families())
        .filter(|(id, family)| !document.has_members(*id) && family.own_names().next().is_some())
        .map(|(id, _)| Edit::Family(id, Family::default()))
        .collect();
    for edit in &emptied {
        _ = apply(document, Side::Present, edit, steps);
    }

    let world = &document.present;
    let mut follow = |scope: &Scope<'_>, expr: &mut Expr| match expr {
        // A player that only the start state has is not deleted: Reset brings it back.
        Expr::Name(name, bare @ NameKind::Player)
            if !document.has_player_named(name) && scope.is_taken(name) =>
        {
            *bare = NameKind::Deleted;
        }
        _ => syntax::bind(scope, expr),
    };
    let rebind = |(id, old): (_, &Family)| {
        let new = syntax::rewrite_family(world, id, &mut follow);
        (new != *old).then_some(Edit::Family(id, new))
    };
    let rebound: Vec<_> = world.definitions().families().filter_map(rebind).collect();
    let edits = rebound.into_iter().chain(stale_lock_removal(document));
    for edit in edits {
        _ = apply(document, Side::Present, &edit, steps);
    }
}

/// Drops the locks of deleted players, so that no new player inherits one by its name.
fn stale_lock_removal(Document { present, start, .. }: &Document) -> Option<Edit> {
    let is_there = |name: &str| start.player_named(name).is_some();
    let mut starter = present
        .starter()
        .filter(|starter| !starter.locked.iter().all(|name| is_there(name)))?
        .clone();
    starter.locked.retain(|name| is_there(name));
    Some(Edit::starter(present, Some(starter)))
}
