//! What a starter does not let a pupil do.

use std::collections::BTreeMap;

use super::submission::have_same_values;
use crate::base::{Argument, Message, Name, message};
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::edit::script::Fragment;
use crate::edit::usage::{MediaKind, scripts_naming};
use crate::model::{Document, Family, FamilyId, Kind, PlayerId, Starter, World};
use crate::syntax::Tally;
use crate::tiles::KnownTile;

type Permission = Result<(), Message>;

pub(crate) fn check(starter: &Starter, document: &Document, gesture: &Gesture) -> Permission {
    let rules = Rules { starter, document, gesture };
    gesture.edits.iter().try_for_each(|edit| rules.check_locks(edit))?;
    rules.check_tiles()
}

/// Fails if the player is locked, or contains one that is.
pub(crate) fn check_free(starter: &Starter, world: &World, name: &Name) -> Permission {
    check_unlocked(starter, name)?;
    let Some(holder) = world.player_named(name).filter(|&id| id != world.root()) else {
        return Ok(());
    };
    let mut held =
        locked(starter, world).filter(|&id| world.ancestors(id).any(|outer| outer == holder));
    held.next().map_or(Ok(()), |id| {
        Err(message!("starter-holds-locked", name = name, locked = &world[id].name))
    })
}

/// Fails if a locked player is not as it was in an earlier state of the same world.
pub(crate) fn check_unchanged(starter: &Starter, before: &World, after: &World) -> Permission {
    let is_unchanged = |&id: &PlayerId| {
        after.contains_player(id)
            && after[id].name == before[id].name
            && after[id].is_erased() == before[id].is_erased()
            && after[id].wear == before[id].wear
            && have_same_values((before, id), (after, id))
            && before.scripts_of(id).all(|script| before.state(script) == after.state(script))
    };
    let changed = locked(starter, before).find(|id| !is_unchanged(id));
    changed.map_or(Ok(()), |id| Err(is_locked(&before[id].name)))
}

pub(crate) fn check_unlocked(starter: &Starter, name: &Name) -> Permission {
    if starter.locked.contains(name) { Err(is_locked(name)) } else { Ok(()) }
}

/// Checks typed tiles that are in no script yet.
pub(crate) fn check_fragment(starter: &Starter, world: &World, fragment: &Fragment) -> Permission {
    let mut used = Tally::default();
    match fragment {
        Fragment::Value(value) => used.add_value(world, value),
        Fragment::Lines(lines) => used.add_block(world, lines),
    }
    check_offered(starter, &Tally::default(), &used)
}

/// Tiles that are not on offer may stay and be moved, but their number may not grow.
fn check_offered(starter: &Starter, before: &Tally, after: &Tally) -> Permission {
    let is_new = |name, count| count > before.0.get(name).copied().unwrap_or(0);
    let added = after.0.iter().find(|&(name, &n)| !starter.offers(name) && is_new(name, n));
    added.map_or(Ok(()), |(&name, _)| {
        Err(message!("starter-tile-not-offered", name = Argument::Tile(name)))
    })
}

fn is_locked(name: &Name) -> Message {
    message!("starter-locked", name = name)
}

fn locked<'a>(starter: &'a Starter, world: &'a World) -> impl Iterator<Item = PlayerId> {
    starter.locked.iter().filter_map(|name| world.player_named(name))
}

struct Rules<'a> {
    starter: &'a Starter,
    document: &'a Document,
    gesture: &'a Gesture,
}

impl Rules<'_> {
    fn check_locks(&self, edit: &Edit) -> Permission {
        match edit {
            // A locked slider can still be operated, which does not change the start state.
            Edit::Property { player, tile, .. }
                if self.gesture.is_play
                    && *tile == KnownTile::NumericValue.id()
                    && self.is_slider(player) =>
            {
                Ok(())
            }
            // A locked book's pages can still be turned.
            Edit::Property { tile, .. }
                if self.gesture.is_play && *tile == KnownTile::PageNumber.id() =>
            {
                Ok(())
            }
            Edit::Property { player, .. } => self.check_free(player),
            Edit::Reparent(reparent) => self.check_free(reparent.player()),
            Edit::Remove(players) => players.iter().try_for_each(|player| self.check_free(player)),
            Edit::Variable { player, .. }
            | Edit::Script { player, .. }
            | Edit::Rename { from: player, .. } => check_unlocked(self.starter, player),
            Edit::Family(id, new) if self.only_follows_a_rename(*id, new) => Ok(()),
            Edit::Family(family, _) => self.check_affected(|world, id| world[id].family == *family),
            Edit::Picture(name, new) => {
                self.check_affected(|world, id| {
                    world[id].properties.pictures().any(|own| own == name)
                })?;
                if new.is_some() { Ok(()) } else { self.check_unnamed(MediaKind::Picture, name) }
            }
            Edit::Sound(name, None) => self.check_unnamed(MediaKind::Sound, name),
            Edit::SwapPicture(swap) => self.check_affected(|world, id| swap.changes(&world[id])),
            Edit::Costumes(change) => self.check_affected(|world, id| change.changes(&world[id])),
            Edit::Start(_) if !self.starter.locked.is_empty() || !self.starter.tests.is_empty() => {
                Err(message!("starter-start-is-fixed"))
            }
            Edit::Start(_) | Edit::Restore(_) | Edit::Add(_) => Ok(()),
            Edit::Sound(..) | Edit::Settings(_) | Edit::LayOut(_) | Edit::MoveConnectors => Ok(()),
            // Only undo makes these.
            Edit::UndoReparent(_)
            | Edit::StoredProperty { .. }
            | Edit::Stacking { .. }
            | Edit::Timer(_)
            | Edit::Cells(..)
            | Edit::RestoreRest(..)
            | Edit::DropRest(..)
            | Edit::Reschedule(_) => Ok(()),
        }
    }

    fn worlds(&self) -> impl Iterator<Item = &World> {
        [&self.document.present, &self.document.start].into_iter()
    }

    fn check_free(&self, player: &Name) -> Permission {
        self.worlds().try_for_each(|world| check_free(self.starter, world, player))
    }

    /// Fails if the edit affects a locked player, in the present or the start state.
    fn check_affected(&self, is_affected: impl Fn(&World, PlayerId) -> bool) -> Permission {
        self.worlds().try_for_each(|world| {
            let affected = locked(self.starter, world).find(|&id| is_affected(world, id));
            affected.map_or(Ok(()), |id| Err(is_locked(&world[id].name)))
        })
    }

    /// Fails if a locked player's script names the picture or the sound.
    fn check_unnamed(&self, kind: MediaKind, name: &Name) -> Permission {
        let scripts = scripts_naming(self.document, kind, name);
        self.check_affected(|world, id| {
            let mut owners = scripts.iter().filter_map(|it| world.player_named(&it.player));
            owners.any(|owner| world[owner].family == world[id].family)
        })
    }

    fn is_slider(&self, player: &Name) -> bool {
        let world = &self.document.present;
        world.player_named(player).is_some_and(|id| world[id].kind == Kind::Slider)
    }

    fn old_family(&self, id: FamilyId) -> Option<&Family> {
        self.document.present.definitions().families().nth(id.index()).map(|(_, family)| family)
    }

    /// A locked player's tiles still follow when something that they name is renamed.
    fn only_follows_a_rename(&self, id: FamilyId, new: &Family) -> bool {
        let renames_own = |id, new: &Family| {
            let mut pairs = self
                .old_family(id)
                .into_iter()
                .flat_map(|old| old.own_names().zip(new.own_names()));
            pairs.any(|(old, new)| old.1 == new.1 && old.0 != new.0)
        };
        let is_rename = |edit: &Edit| match edit {
            Edit::Family(id, new) => renames_own(*id, new),
            _ => matches!(edit, Edit::Rename { .. }),
        };
        !renames_own(id, new) && self.gesture.edits.iter().any(is_rename)
    }

    fn check_tiles(&self) -> Permission {
        if self.starter.tiles.is_none() {
            return Ok(());
        }
        let families = self.gesture.edits.iter().filter_map(|edit| {
            if let Edit::Family(id, family) = edit { Some((*id, family)) } else { None }
        });
        let (world, new) = (&self.document.present, BTreeMap::from_iter(families));
        let before = Tally::of_families(world, new.keys().filter_map(|&id| self.old_family(id)));
        check_offered(self.starter, &before, &Tally::of_families(world, new.into_values()))
    }
}
