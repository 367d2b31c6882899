//! Rebases an earlier state onto the edits made since, so that rewinding loses no work.
//!
//! An edit survives if it adds, removes, renames or repaints, if it is about a player, variable or
//! script that is new, or if it sets a value that no script uses or has changed.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::transaction::orphan_removal;
use crate::base::{Name, Numbering};
use crate::edit::ops::schedule::Timing;
use crate::edit::ops::{Edit, Unscheduled};
use crate::edit::usage::is_used_by_scripts;
use crate::model::{Document, PortableValue, Status, World};
use crate::tiles;

/// A gesture that was done, undone or redone, with the edits that it applied to the present.
#[derive(Clone, Debug)]
pub(crate) struct AppliedGesture {
    /// The same for a gesture, its undoing and its redoing.
    pub serial: u64,
    is_undoing: bool,
    is_play: bool,
    changes: Vec<RecordedEdit>,
}

#[derive(Clone, Debug)]
struct RecordedEdit {
    edit: Edit,
    /// The start state's value for what the edit sets. If a state has another value, a script has
    /// changed it.
    start_value: Option<PortableValue>,
}

impl RecordedEdit {
    fn new(edit: &Edit, start: &World) -> Self {
        Self { edit: edit.clone(), start_value: edit.replaced_value(start) }
    }

    fn was_changed_by_script(&self, world: &World) -> bool {
        let values = self.start_value.as_ref().zip(self.edit.replaced_value(world));
        values.is_some_and(|(at_start, found)| *at_start != found)
    }
}

impl AppliedGesture {
    /// `start` is the start state before the edits.
    pub(super) fn new<'a>(
        serial: u64,
        is_undoing: bool,
        is_play: bool,
        edits: impl Iterator<Item = &'a Edit>,
        start: &World,
    ) -> Self {
        let changes = edits.map(|edit| RecordedEdit::new(edit, start)).collect();
        Self { serial, is_undoing, is_play, changes }
    }

    pub(crate) fn edits(&self) -> impl DoubleEndedIterator<Item = &Edit> {
        self.changes.iter().map(|change| &change.edit)
    }

    /// Whether the gesture replaced the whole present, as Reset does.
    pub(crate) fn replaces_the_present(&self) -> bool {
        self.edits().any(|edit| matches!(edit, Edit::Restore(_)))
    }

    /// The edits that a rebase may need, if there are any. It takes the definitions whole instead.
    pub(crate) fn for_rebase(mut self) -> Option<Self> {
        self.changes.retain(|RecordedEdit { edit, .. }| {
            edit.changes_state() && !matches!(edit, Edit::Timer(_) | Edit::Cells(..))
        });
        Some(self).filter(|gesture| !gesture.is_play && !gesture.changes.is_empty())
    }

    /// Merges in the next step of the same drag. Returns any other gesture unmerged.
    pub(crate) fn absorb(&mut self, next: Self) -> Option<Self> {
        if (self.serial, self.is_undoing) != (next.serial, next.is_undoing) {
            return Some(next);
        }
        for mut new in next.changes {
            if let Some(index) =
                self.changes.iter().position(|old| new.edit.has_same_target(&old.edit))
            {
                new.start_value = self.changes.remove(index).start_value;
            }
            self.changes.push(new);
        }
        None
    }

    /// Each player that the gesture renamed: its old name, and its new one.
    pub(crate) fn renamings(&self) -> impl DoubleEndedIterator<Item = (&Name, &Name)> {
        self.edits().filter_map(|edit| {
            if let Edit::Rename { from, to } = edit { Some((from, to)) } else { None }
        })
    }
}

/// Applies an edit again while a recorded run is replayed.
pub(crate) fn replay(world: &mut World, edit: &Edit) {
    // The replayed state equals the one on which the edit first succeeded, so it cannot fail.
    edit.apply(world).ok();
}

/// Returns `earlier` with the current definitions, and with the edits of `gestures` that survive.
pub(crate) fn rebase<'a>(
    earlier: &World,
    start: &World,
    gestures: impl Iterator<Item = &'a AppliedGesture>,
) -> World {
    let (mut world, definitions) = (earlier.clone(), start.definitions());
    if !Arc::ptr_eq(earlier.definitions(), definitions) {
        for (id, family) in definitions.families() {
            _ = Unscheduled::take_from(&mut world, id, family);
        }
        world.set_definitions(definitions.clone());
    }
    // A gesture and its undoing cancel out. Applying both would bring in values from a later state.
    let mut net = Vec::<&AppliedGesture>::new();
    for gesture in gestures {
        let count = net.len();
        net.retain(|other| {
            other.serial != gesture.serial || other.is_undoing == gesture.is_undoing
        });
        net.extend((net.len() == count).then_some(gesture));
    }
    let mut added = Vec::new();
    for gesture in net {
        // One edit may change the value that the next one sets, so all are judged first.
        let changed_by_script: Vec<_> =
            gesture.changes.iter().map(|change| change.was_changed_by_script(&world)).collect();
        for (edit, was_changed_by_script) in gesture.edits().zip(changed_by_script) {
            if !survives(edit, was_changed_by_script, earlier, &world, &added) {
                continue;
            }
            free_names(&mut world, &edit.claimed_names());
            match edit {
                Edit::Rename { from, to } => {
                    for name in added.iter_mut().filter(|name| *name == from) {
                        *name = to.clone();
                    }
                }
                _ => added.extend(edit.claimed_names().into_iter().cloned()),
            }
            // This fails if the edit's player is a copy that a script had not made yet.
            edit.apply(&mut world).ok();
        }
    }
    // A player that was deleted with its container may have been outside it in the earlier state.
    if let Some(edit) = &orphan_removal(&world, start) {
        replay(&mut world, edit);
    }
    tiles::move_connectors(&mut world);
    world.recount_data();
    world
}

/// Whether an edit would survive any rewind.
pub(crate) fn survives_rewind(edit: &Edit, Document { present, start, .. }: &Document) -> bool {
    let was_changed_by_script = RecordedEdit::new(edit, start).was_changed_by_script(present);
    survives(edit, was_changed_by_script, present, present, &[])
}

/// Whether an edit is applied to a rebased state. `was_changed_by_script` is about the value that
/// the edit sets.
fn survives(
    edit: &Edit,
    was_changed_by_script: bool,
    earlier: &World,
    world: &World,
    added: &[Name],
) -> bool {
    let find = |name: &Name| world.player_named(name).filter(|_| !added.contains(name));
    let old_family = |id| {
        earlier.definitions().families().nth(world[id].family.index()).map(|(_, family)| family)
    };
    match edit {
        Edit::Property { player, tile, .. } | Edit::StoredProperty { player, tile, .. } => {
            find(player).is_none_or(|id| {
                !was_changed_by_script && !is_used_by_scripts(world, id, tiles::get(*tile).name)
            })
        }
        Edit::Variable { player, variable, .. } => find(player).is_none_or(|id| {
            let old = old_family(id).and_then(|family| family.variables.get(variable.index()));
            old.is_none() || !is_used_by_scripts(world, id, &world.family_of(id)[*variable].name)
        }),
        Edit::Script { player, script, timing } => {
            let is_queue_state = matches!(
                timing,
                Timing::Status(Status::Normal | Status::Ticking | Status::Paused)
                    | Timing::Place(_)
                    | Timing::Rest(_)
            );
            let is_new =
                |id| old_family(id).is_none_or(|family| script.index() >= family.scripts.len());
            !is_queue_state || find(player).is_none_or(is_new)
        }
        Edit::RestoreRest(..) | Edit::DropRest(..) => false,
        _ => true,
    }
}

/// Renames the copies made by scripts that have any of these names.
fn free_names(world: &mut World, names: &[&Name]) {
    let claimed: BTreeSet<_> = names.iter().map(|name| name.as_str()).collect();
    let mut numbering = Numbering::default();
    for name in names {
        if let Some(id) = world.player_named(name) {
            let is_taken =
                |name: &str| world.player_named(name).is_some() || claimed.contains(name);
            world.rename(id, numbering.next(name, is_taken));
        }
    }
}
