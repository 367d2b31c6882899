//! What playfields cut off of their contents.

use super::appearance::{RoundedRect, inside_of_border};
use super::placement::stage_from_body;
use crate::base::{Point, Transform};
use crate::model::{PlayerId, World};

/// The part of the stage in which a playfield's contents show.
#[derive(Clone, Copy)]
pub(crate) struct Clip {
    pub shape: RoundedRect,
    pub stage_from_shape: Transform,
}

impl Clip {
    /// `None` unless the player cuts off its contents.
    #[inline]
    pub(crate) fn of(world: &World, id: PlayerId) -> Option<Self> {
        let player = &world[id];
        (player.properties.clips_contents && player.kind.is_inner_playfield()).then(|| Self {
            shape: inside_of_border(player),
            stage_from_shape: stage_from_body(world, id),
        })
    }

    /// Those of the containers around a player.
    pub(crate) fn around(world: &World, id: PlayerId) -> impl Iterator<Item = Self> {
        world.ancestors(id).filter_map(|outer| Self::of(world, outer))
    }

    pub(crate) fn contains(self, on_stage: Point) -> bool {
        let back = self.stage_from_shape.inverse();
        back.is_some_and(|back| self.shape.contains(back.apply(on_stage)))
    }
}
