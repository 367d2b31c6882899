//! Switches players from a picture to its repainted version, which may have another size.
//!
//! Each player keeps its size per texel and its rotation centre. Those differ between siblings, and
//! between the present and the start state, so they are computed in each world.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{Name, Point};
use crate::model::{FamilyId, Kind, Player, PlayerId, Wear, World};

#[derive(Clone, Debug)]
pub(crate) struct SwapPicture {
    old: SizedPicture,
    new: SizedPicture,
    /// The player that was painted. It switches whichever picture it shows by now.
    painted: Option<Name>,
    followers: Followers,
    /// For an exact undo: each player's appearance after the swap that this one reverses, and
    /// before.
    exact: BTreeMap<Name, (Appearance, Appearance)>,
}

/// A picture's name, and its size in texels.
type SizedPicture = (Option<Name>, Point);

/// Which other players that show the old picture switch too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::edit) enum Followers {
    Nobody,
    Siblings(FamilyId),
    All,
}

#[derive(Clone, Debug, PartialEq)]
struct Appearance {
    graphic: Option<Name>,
    size: Point,
    center_shift: Point,
    wear: Option<Arc<Wear>>,
}

impl Appearance {
    fn of(Player { size, properties, wear, .. }: &Player) -> Self {
        Self {
            graphic: properties.graphic.clone(),
            size: *size,
            center_shift: properties.center_shift,
            wear: wear.clone(),
        }
    }
}

impl SwapPicture {
    pub(in crate::edit) fn new(
        old: SizedPicture,
        new: SizedPicture,
        painted: Option<Name>,
        followers: Followers,
    ) -> Self {
        Self { old, new, painted, followers, exact: BTreeMap::new() }
    }

    pub(in crate::edit) fn changes(&self, world: &World, id: PlayerId) -> bool {
        self.swapped(world, &world[id], &Appearance::of(&world[id])).is_some()
    }

    /// Returns the inverse.
    pub(super) fn apply(&self, world: &mut World) -> Self {
        // Undoing a cleared picture must not give it to every player that has none.
        let followers = if self.new.0.is_some() { self.followers } else { Followers::Nobody };
        let mut inverse = Self::new(self.new.clone(), self.old.clone(), None, followers);
        for id in world.all_players().to_vec() {
            let (name, before) = (&world[id].name, Appearance::of(&world[id]));
            let Some(after) = self.swapped(world, &world[id], &before) else { continue };
            inverse.exact.insert(name.clone(), (after.clone(), before));
            (world[id].size, world[id].wear) = (after.size, after.wear);
            let properties = world[id].properties_mut();
            (properties.graphic, properties.center_shift) = (after.graphic, after.center_shift);
        }
        world.recount_data();
        inverse
    }

    fn swapped(&self, world: &World, player: &Player, now: &Appearance) -> Option<Appearance> {
        let exact = self.exact.get(&player.name);
        if let Some((_, before)) = exact.filter(|(left, _)| left == now) {
            return Some(before.clone());
        }
        let follows = exact.is_some()
            || [Followers::All, Followers::Siblings(player.family)].contains(&self.followers);
        let old = match now.graphic == self.old.0 {
            true if follows || self.painted.as_ref() == Some(&player.name) => self.old.1,
            false if self.painted.as_ref() == Some(&player.name) => {
                world.definitions().natural_size(now.graphic.as_ref())
            }
            _ => return None,
        };
        let (graphic, new) = self.new.clone();
        let scaled = |point: Point, from: Point, to: Point| {
            let scaled = Point::new(point.x * to.x / from.x, point.y * to.y / from.y);
            if player.kind == Kind::Sketch && from != to && scaled.is_finite() {
                scaled
            } else {
                point
            }
        };
        // The shift is a percentage of the size, so it shrinks as the picture grows.
        Some(Appearance {
            graphic,
            size: scaled(now.size, old, new),
            center_shift: scaled(now.center_shift, new, old),
            // The mask of erased texels does not fit the new picture.
            wear: None,
        })
    }
}
