//! Bringing an earlier state up to date with what a person has made since.
//!
//! State goes back, and work stays. So of the edits made since, those stay that add, remove, rename
//! or repaint, those about something new, and those about something that no script uses or has
//! changed.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Edit;
use super::retirement::Retired;
use super::schedule::Timing;
use super::steps::removal_of_orphans;
use super::uses::is_in_play;
use crate::base::{Name, Numbering};
use crate::model::{Document, PortableValue, Status, World};
use crate::tiles;

/// A gesture that was done or taken back, with what it did to the present.
#[derive(Clone, Debug)]
pub(crate) struct AppliedGesture {
    /// The same for a gesture, its undoing and its redoing.
    pub serial: u64,
    is_undoing: bool,
    is_play: bool,
    changes: Vec<Change>,
}

#[derive(Clone, Debug)]
struct Change {
    edit: Edit,
    /// What the start state had for the value that it sets. A state that has another value got
    /// that from the run, by whatever tile.
    start_value: Option<PortableValue>,
}

impl Change {
    fn new(edit: &Edit, start: &World) -> Self {
        Self { edit: edit.clone(), start_value: edit.replaced_value(start) }
    }

    fn meets_work_of_the_run(&self, world: &World) -> bool {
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
        let changes = edits.map(|edit| Change::new(edit, start)).collect();
        Self { serial, is_undoing, is_play, changes }
    }

    pub(crate) fn edits(&self) -> impl DoubleEndedIterator<Item = &Edit> {
        self.changes.iter().map(|it| &it.edit)
    }

    /// Whether it put another state in the place of the present, as Reset does.
    pub(crate) fn replaces_the_present(&self) -> bool {
        self.edits().any(|edit| matches!(edit, Edit::Restore(_)))
    }

    /// The part that could matter to an earlier state, if any. Definitions go there whole.
    pub(crate) fn lasting(mut self) -> Option<Self> {
        self.changes.retain(|Change { edit, .. }| {
            edit.is_of_state() && !matches!(edit, Edit::Timer(_) | Edit::Cells(..))
        });
        Some(self).filter(|it| !it.is_play && !it.changes.is_empty())
    }

    /// Takes in the next step of the same drag. Gives any other deed back.
    pub(crate) fn absorb(&mut self, next: Self) -> Option<Self> {
        if (self.serial, self.is_undoing) != (next.serial, next.is_undoing) {
            return Some(next);
        }
        for mut new in next.changes {
            if let Some(index) = self.changes.iter().position(|it| new.edit.sets_the_same(&it.edit))
            {
                new.start_value = self.changes.remove(index).start_value;
            }
            self.changes.push(new);
        }
        None
    }

    /// Each name that it changed, old and then new.
    pub(crate) fn renamings(&self) -> impl DoubleEndedIterator<Item = (&Name, &Name)> {
        self.edits().filter_map(|edit| {
            if let Edit::Rename { from, to } = edit { Some((from, to)) } else { None }
        })
    }
}

/// Does an edit of state once more, as it was done to the present.
pub(crate) fn repeat(world: &mut World, edit: &Edit) {
    // It succeeded on the same state before.
    edit.apply(world).ok();
}

/// Gives an earlier state the definitions of today's start state, and what lasts of the deeds since.
pub(crate) fn rebase<'a>(
    then: &World,
    start: &World,
    deeds: impl Iterator<Item = &'a AppliedGesture>,
) -> World {
    let (mut world, today) = (then.clone(), start.definitions());
    if !Arc::ptr_eq(then.definitions(), today) {
        today.families().for_each(|(id, family)| _ = Retired::take_from(&mut world, id, family));
        world.adopt(today.clone());
    }
    // What was done and undone since must leave no trace: undoing brings back a later state.
    let mut standing = Vec::<&AppliedGesture>::new();
    for deed in deeds {
        let count = standing.len();
        standing.retain(|it| it.serial != deed.serial || it.is_undoing == deed.is_undoing);
        standing.extend((standing.len() == count).then_some(deed));
    }
    let mut newcomers = Vec::new();
    for deed in standing {
        // One edit may change the value that the next one sets, so all are judged first.
        let of_the_run: Vec<_> =
            deed.changes.iter().map(|it| it.meets_work_of_the_run(&world)).collect();
        for (edit, is_of_the_run) in deed.edits().zip(of_the_run) {
            if !lasts(edit, is_of_the_run, then, &world, &newcomers) {
                continue;
            }
            make_way(&mut world, &edit.claimed_names());
            match edit {
                Edit::Rename { from, to } => {
                    newcomers.iter_mut().filter(|it| *it == from).for_each(|it| *it = to.clone())
                }
                _ => newcomers.extend(edit.claimed_names().into_iter().cloned()),
            }
            // Its player may be a copy that a script had yet to make.
            edit.apply(&mut world).ok();
        }
    }
    // One that was deleted inside a container may have been outside it then.
    removal_of_orphans(&world, start).iter().for_each(|edit| repeat(&mut world, edit));
    world.recount_data();
    world
}

/// Whether an edit is work that would stay through any going back, rather than state.
pub(crate) fn is_timeless(edit: &Edit, Document { present, start, .. }: &Document) -> bool {
    let is_of_the_run = Change::new(edit, start).meets_work_of_the_run(present);
    lasts(edit, is_of_the_run, present, present, &[])
}

/// `is_of_the_run` says that the run has changed the value that it sets.
fn lasts(
    edit: &Edit,
    is_of_the_run: bool,
    then: &World,
    world: &World,
    newcomers: &[Name],
) -> bool {
    let find = |name: &Name| world.player_named(name).filter(|_| !newcomers.contains(name));
    let old_family =
        |id| then.definitions().families().nth(world[id].family.index()).map(|(_, it)| it);
    match edit {
        Edit::Property { player, tile, .. } | Edit::Stored { player, tile, .. } => find(player)
            .is_none_or(|id| !is_of_the_run && !is_in_play(world, id, tiles::get(*tile).name)),
        Edit::Variable { player, variable, .. } => find(player).is_none_or(|id| {
            let old = old_family(id).and_then(|family| family.variables.get(variable.index()));
            old.is_none() || !is_in_play(world, id, &world.family_of(id)[*variable].name)
        }),
        Edit::Script { player, script, timing } => {
            let is_of_the_queues = matches!(
                timing,
                Timing::Status(Status::Normal | Status::Ticking | Status::Paused)
                    | Timing::Place(_)
                    | Timing::Rest(_)
            );
            let is_new =
                |id| old_family(id).is_none_or(|family| script.index() >= family.scripts.len());
            !is_of_the_queues || find(player).is_none_or(is_new)
        }
        _ => true,
    }
}

/// A copy that a script had made gives up its name to what the person made.
fn make_way(world: &mut World, names: &[&Name]) {
    let claimed: BTreeSet<_> = names.iter().map(|it| it.as_str()).collect();
    let mut numbering = Numbering::default();
    for name in names {
        if let Some(id) = world.player_named(name) {
            let is_taken = |it: &str| world.player_named(it).is_some() || claimed.contains(it);
            world.rename(id, numbering.next(name, is_taken));
        }
    }
}
