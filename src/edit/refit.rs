//! Moving players from a picture to its repainted self, which may have grown or shrunk.
//!
//! Each keeps its size per texel and its rotation centre. Those differ between siblings, and between
//! the present and the start state, so they are worked out in each world.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{Name, Point};
use crate::model::{FamilyId, Kind, Player, PlayerId, Wear, World};

#[derive(Clone, Debug)]
pub(crate) struct Refit {
    old: Outfit,
    new: Outfit,
    /// It changes whatever it wears.
    painted: Option<Name>,
    followers: Followers,
    /// For an exact undo: how players were left, and how they were before.
    known: BTreeMap<Name, (Fit, Fit)>,
}

/// A picture's name, and its size in texels.
type Outfit = (Option<Name>, Point);

/// Which of those that wear the old picture change too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Followers {
    Nobody,
    Siblings(FamilyId),
    All,
}

#[derive(Clone, Debug, PartialEq)]
struct Fit {
    graphic: Option<Name>,
    size: Point,
    center_shift: Point,
    wear: Option<Arc<Wear>>,
}

impl Fit {
    fn of(Player { size, properties, wear, .. }: &Player) -> Self {
        Self {
            graphic: properties.graphic.clone(),
            size: *size,
            center_shift: properties.center_shift,
            wear: wear.clone(),
        }
    }
}

impl Refit {
    pub(super) fn new(
        old: Outfit,
        new: Outfit,
        painted: Option<Name>,
        followers: Followers,
    ) -> Self {
        Self { old, new, painted, followers, known: BTreeMap::new() }
    }

    pub(super) fn changes(&self, world: &World, id: PlayerId) -> bool {
        self.fit_for(world, &world[id], &Fit::of(&world[id])).is_some()
    }

    /// Gives its inverse.
    pub(super) fn apply(&self, world: &mut World) -> Self {
        // Those that wear no picture have not thereby followed the one that was cleared.
        let followers = if self.new.0.is_some() { self.followers } else { Followers::Nobody };
        let mut inverse = Self::new(self.new.clone(), self.old.clone(), None, followers);
        for id in world.all_players().to_vec() {
            let (name, before) = (&world[id].name, Fit::of(&world[id]));
            let Some(after) = self.fit_for(world, &world[id], &before) else { continue };
            inverse.known.insert(name.clone(), (after.clone(), before));
            (world[id].size, world[id].wear) = (after.size, after.wear);
            let properties = world[id].properties_mut();
            (properties.graphic, properties.center_shift) = (after.graphic, after.center_shift);
        }
        world.recount_data();
        inverse
    }

    fn fit_for(&self, world: &World, player: &Player, now: &Fit) -> Option<Fit> {
        let known = self.known.get(&player.name);
        if let Some((_, before)) = known.filter(|(left, _)| left == now) {
            return Some(before.clone());
        }
        let follows = known.is_some()
            || [Followers::All, Followers::Siblings(player.family)].contains(&self.followers);
        let old = match now.graphic == self.old.0 {
            true if follows || self.painted.as_ref() == Some(&player.name) => self.old.1,
            false if self.painted.as_ref() == Some(&player.name) => {
                world.definitions().natural_size(now.graphic.as_ref())
            }
            _ => return None,
        };
        let (graphic, new) = self.new.clone();
        let scaled = |it: Point, from: Point, to: Point| {
            let scaled = Point::new(it.x * to.x / from.x, it.y * to.y / from.y);
            if player.kind == Kind::Sketch && from != to && scaled.is_finite() {
                scaled
            } else {
                it
            }
        };
        // The shift is a share of the size, so it shrinks as the picture grows.
        Some(Fit {
            graphic,
            size: scaled(now.size, old, new),
            center_shift: scaled(now.center_shift, new, old),
            // What was worn away from the old texels does not fit the new ones.
            wear: None,
        })
    }
}
