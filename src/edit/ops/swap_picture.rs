//! Switches players from a picture to its repainted version, which may have another size.
//!
//! Each player keeps its size per texel and its rotation centre. Those differ between siblings, and
//! between the present and the start state, so they are computed in each world.

use super::appearance::Appearances;
use crate::base::{Name, Point};
use crate::model::{FamilyId, Player, World};

#[derive(Clone, Debug)]
pub(crate) struct SwapPicture {
    old: SizedPicture,
    new: SizedPicture,
    /// The player that was painted. It switches whichever picture it shows by now.
    painted: Option<Name>,
    followers: Followers,
    exact: Appearances,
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

impl SwapPicture {
    pub(in crate::edit) fn new(
        old: SizedPicture,
        new: SizedPicture,
        painted: Option<Name>,
        followers: Followers,
    ) -> Self {
        Self { old, new, painted, followers, exact: Appearances::default() }
    }

    pub(in crate::edit) fn changes(&self, player: &Player) -> bool {
        let follows = self.exact.has(player)
            || [Followers::All, Followers::Siblings(player.family)].contains(&self.followers);
        self.painted.as_ref() == Some(&player.name)
            || (follows && player.properties.graphic == self.old.0)
    }

    /// Returns the inverse.
    pub(super) fn apply(&self, world: &mut World) -> Self {
        let definitions = world.definitions().clone();
        let swap = |player: &mut Player| {
            let (shown, (graphic, new)) = (player.properties.graphic.clone(), self.new.clone());
            let old = if shown == self.old.0 {
                self.old.1
            } else {
                definitions.natural_size(shown.as_ref())
            };
            player.keep_scale_and_center(old, new);
            // The mask of erased texels does not fit the new picture.
            player.wear = None;
            let properties = player.properties_mut();
            let keeps_costumes = properties.costumes().len() > 1 || graphic == shown;
            let costumes = if keeps_costumes { properties.shared_costumes() } else { [].into() };
            properties.set_pictures(costumes, properties.costume_index(), graphic);
        };
        let exact = self.exact.restore_or_change(world, |player| self.changes(player), swap);
        // Undoing a cleared picture must not give it to every player that has none.
        let followers = if self.new.0.is_some() { self.followers } else { Followers::Nobody };
        Self { exact, ..Self::new(self.new.clone(), self.old.clone(), None, followers) }
    }
}
