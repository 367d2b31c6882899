//! The edits that follow from a gesture, so that boxes still fit what is in them: a text grows with
//! its words, and a holder grows round its row and lays it out again.
//!
//! Only a person's edits have them. A run never depends on a font, and a script's holder keeps its
//! size.

use std::cmp::Reverse;

use crate::base::{Bounds, Point, limits};
use crate::edit::history::{Gesture, History};
use crate::edit::ops::Edit;
use crate::model::{Document, Kind, Player, PlayerId, PortableValue, World};
use crate::scene;
use crate::tiles::{self, KnownTile};

/// Gives the size that a player needs for its words, from the player as it was, the player as it
/// is, and the width that it may grow to.
pub(crate) type SizeForWords = fn(&Player, &Player, f64) -> Point;

/// The edits to append to a gesture. There are none if the gesture would fail.
pub(crate) fn edits_after(
    document: &Document,
    gesture: &Gesture,
    size_for_words: SizeForWords,
) -> Vec<Edit> {
    let before = &document.present;
    if gesture.is_play || !may_need_fitting(before, &gesture.edits) {
        return Vec::new();
    }
    let mut trial = Trial { document: document.clone(), gesture, edits: Vec::new() };
    if History::default().perform(&mut trial.document, gesture.clone()).is_err() {
        return Vec::new();
    }
    for edit in &gesture.edits {
        let after = &trial.document.present;
        if let Some(id) = reworded(after, edit).filter(|&id| before.contains_player(id)) {
            let is_stretched = before[id].size.x != after[id].size.x;
            let widest = if is_stretched { after[id].size.x } else { widest_text(after, id) };
            trial.resize(id, size_for_words(&before[id], &after[id], widest));
        }
    }
    // An inner holder may grow, and so change the row of an outer one.
    let after = &trial.document.present;
    let mut all: Vec<_> = holders(after).filter(|&id| before.contains_player(id)).collect();
    all.sort_by_key(|&id| Reverse(after.ancestors(id).count()));
    for holder in all {
        trial.fit_holder(before, holder);
    }
    trial.edits
}

/// The last edit of any gesture in a project that has connectors, or that is about to.
pub(crate) fn connector_edit(world: &World, gesture: &Gesture) -> Option<Edit> {
    let adds_one = |edit: &Edit| matches!(edit, Edit::Add(added) if added.records.iter().any(|it| it.player.is_attached()));
    (world.has_connectors() || gesture.edits.iter().any(adds_one)).then_some(Edit::MoveConnectors)
}

/// How wide a text may grow before its words wrap.
pub(crate) fn widest_text(world: &World, id: PlayerId) -> f64 {
    const SHARE_OF_PLAYFIELD: f64 = 0.9;
    scene::field_bounds(world, world.playfield_of(id)).size().x * SHARE_OF_PLAYFIELD
}

/// The point of a player's box that stays still as it grows, in unit space.
fn fixed_point(player: &Player) -> Point {
    match (player.kind, player.properties.alignment) {
        (Kind::Watcher, _) => Point::new(0.0, 1.0),
        (Kind::Text, alignment) => Point::new(alignment.share_before(), 1.0),
        _ => Point::new(0.5, 0.5),
    }
}

/// A quick test, which spares most gestures a copy of the project.
fn may_need_fitting(world: &World, edits: &[Edit]) -> bool {
    let is_about_a_row =
        |id| world.ancestors(id).chain([id]).any(|outer| world[outer].kind == Kind::Holder);
    edits.iter().any(|edit| match edit {
        Edit::Property { player, .. } => {
            reworded(world, edit).is_some()
                || world.player_named(player).is_some_and(is_about_a_row)
        }
        Edit::Add(_)
        | Edit::Remove(_)
        | Edit::Reparent(_)
        | Edit::Picture(..)
        | Edit::SwapPicture(_)
        | Edit::Costumes(_) => holders(world).next().is_some(),
        _ => false,
    })
}

/// The player whose words the edit changes, or wraps differently.
fn reworded(world: &World, edit: &Edit) -> Option<PlayerId> {
    use KnownTile::{Bold, Characters, FontSize, NumericValue, Styles, Width};
    let Edit::Property { player, tile, .. } = edit else { return None };
    let id = world.player_named(player)?;
    match tiles::get(*tile).known()? {
        Bold | Characters | FontSize | NumericValue | Styles | Width
            if world[id].kind.has_characters() =>
        {
            Some(id)
        }
        Characters | FontSize if world[id].kind == Kind::Watcher => Some(id),
        _ => None,
    }
}

fn holders(world: &World) -> impl Iterator<Item = PlayerId> {
    let is_holder = |&id: &PlayerId| world[id].kind == Kind::Holder && !world[id].is_erased();
    world.all_players().iter().copied().filter(is_holder)
}

/// Whether a holder has the same contents in both worlds, and it and they the same sizes.
fn has_same_row(before: &World, after: &World, holder: PlayerId) -> bool {
    // A move changes a size by a rounding error.
    let is_same = |a: Bounds, b: Bounds| (a.size() - b.size()).length() < 1e-6;
    before.contents(holder).eq(after.contents(holder))
        && is_same(scene::field_bounds(before, holder), scene::field_bounds(after, holder))
        && after
            .contents(holder)
            .all(|id| is_same(scene::bounds(before, id), scene::bounds(after, id)))
}

/// A copy of the project after the gesture, and the edits that have been made to it since.
struct Trial<'a> {
    document: Document,
    gesture: &'a Gesture,
    edits: Vec<Edit>,
}

impl Trial<'_> {
    fn apply(&mut self, edit: Edit) {
        let step = Gesture::new(self.gesture.name.clone(), vec![edit.clone()]);
        if History::default().perform(&mut self.document, step).is_ok() {
            self.edits.push(edit);
        }
    }

    /// Sets the two properties that make up a point, where they differ from `old`.
    fn set_point(&mut self, id: PlayerId, [x, y]: [KnownTile; 2], old: Point, new: Point) {
        for (tile, old, new) in [(x, old.x, new.x), (y, old.y, new.y)] {
            if old != new {
                let player = self.document.present[id].name.clone();
                let value = PortableValue::Number(new);
                self.apply(Edit::Property { player, tile: tile.id(), value });
            }
        }
    }

    fn resize(&mut self, id: PlayerId, size: Point) {
        let Document { present, start, .. } = &self.document;
        let (position, old_size) = (present[id].position, present[id].size);
        // Setting the position of a player that a run has moved would change where it starts.
        let is_at_start =
            start.player_named(&present[id].name).is_some_and(|it| start[it].position == position);
        let fixed = fixed_point(&present[id]);
        let (anchor, old_box) =
            (scene::field_from_unit(present, id).apply(fixed), scene::bounds(present, id));
        self.set_point(id, [KnownTile::Width, KnownTile::Length], old_size, size);
        if size == old_size || !is_at_start {
            return;
        }

        let world = &self.document.present;
        let shift = anchor - scene::field_from_unit(world, id).apply(fixed);
        let Bounds { min, max } = scene::bounds(world, id);
        // It sticks out of its playfield no further than it did. If it must, its top left shows.
        let room = scene::field_bounds(world, world.playfield_of(id));
        let left_and_bottom = [room.min.x.min(old_box.min.x), room.min.y.min(old_box.min.y)];
        let right_and_top = [room.max.x.max(old_box.max.x), room.max.y.max(old_box.max.y)];
        let shift = Point::new(
            shift.x.min(right_and_top[0] - max.x).max(left_and_bottom[0] - min.x),
            shift.y.max(left_and_bottom[1] - min.y).min(right_and_top[1] - max.y),
        );
        self.set_point(id, [KnownTile::X, KnownTile::Y], position, position + shift);
    }

    fn fit_holder(&mut self, before: &World, holder: PlayerId) {
        let after = &self.document.present;
        if has_same_row(before, after, holder) {
            return;
        }
        let (old_row, row) = (tiles::row_size(before, holder), tiles::row_size(after, holder));
        let Player { name, size, scale, .. } = &after[holder];
        // Only a row that grows makes its holder grow, so that a person can make one smaller.
        let side = |old_row: f64, row: f64, side: f64| match row > old_row + 1e-6 {
            true => side.max((row * scale - 1e-6).ceil().min(limits::SIDE.into())),
            false => side,
        };
        let size = Point::new(side(old_row.x, row.x, size.x), side(old_row.y, row.y, size.y));
        let name = name.clone();
        self.resize(holder, size);
        self.apply(Edit::LayOut(name));
    }
}
