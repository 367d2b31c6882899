//! A spatial hash of one group of players, which is updated as they move.

use slotmap::{SecondaryMap, SparseSecondaryMap};

use super::spatial_hash::{Location, SpatialHash};
use crate::base::{Bounds, Point, Transform};
use crate::model::{Budget, LogPosition, Outcome, PlayerId, World};
use crate::scene::placement::stage_from_field;
use crate::scene::sampling::pixels::pixels_from_stage;

/// What a `GroupIndex` stores for each player.
pub(super) trait Indexed: Sized {
    /// `None` for a player that no search could want. Parts of its `earlier` entry may be reused.
    fn of(world: &World, id: PlayerId, earlier: Option<Self>) -> Option<Self>;

    /// The centre, and the longer side, of the bounding box.
    fn extent(&self) -> (Point, f64);

    fn cell_side(world: &World, entries: &[Option<Self>]) -> f64;
}

/// Each player's position in its group's list. Stale entries may remain: see `rank_of`.
pub(super) type Ranks = SecondaryMap<PlayerId, u32>;

pub(super) struct GroupIndex<S> {
    /// In player order.
    entries: Vec<Option<S>>,
    hash: SpatialHash,
    cell_side: f64,
    /// The width of the largest player that has been given a cell.
    widest: f64,
    /// How much of the world's log of touched players has been applied.
    applied: LogPosition,
    /// The transforms that the entries were computed with. A change to one moves players without
    /// logging them as touched.
    pixels_from_stage: Transform,
    field_transforms: SparseSecondaryMap<PlayerId, Transform>,
}

/// Placing a player takes about a quarter of the time that a step stands for.
const PLACED_PER_STEP: usize = 4;

impl<S: Indexed> GroupIndex<S> {
    pub(super) fn new(
        world: &World,
        players: &[PlayerId],
        ranks: &mut Ranks,
        budget: &mut Budget,
    ) -> Outcome<Self> {
        budget.spend((players.len() / PLACED_PER_STEP) as u64)?;
        let entries: Vec<_> = players.iter().map(|&id| S::of(world, id, None)).collect();
        let cell_side = S::cell_side(world, &entries);
        let mut index = Self {
            entries,
            hash: SpatialHash::new(cell_side, players.len()),
            cell_side,
            widest: 0.0,
            applied: world.change_log().bookmark(),
            pixels_from_stage: pixels_from_stage(world),
            field_transforms: SparseSecondaryMap::new(),
        };
        for (rank, &id) in players.iter().enumerate() {
            ranks.insert(id, rank as u32);
            index.assign_cell(world, id, rank);
        }
        Ok(index)
    }

    /// Catches up with the world. `players` is the list given to `new`, which may have grown.
    ///
    /// The steps charged here and by `search` must depend on the world alone. They must not count
    /// players that were touched but did not change, since tracing touches more.
    #[inline]
    pub(super) fn update(
        &mut self,
        world: &World,
        players: &[PlayerId],
        ranks: &mut Ranks,
        budget: &mut Budget,
    ) -> Outcome {
        budget.spend((self.field_transforms.len() / PLACED_PER_STEP) as u64)?;
        let has_moved =
            |(field, was): (PlayerId, &Transform)| stage_from_field(world, field) != *was;
        if self.hash.is_overfull()
            || self.pixels_from_stage != pixels_from_stage(world)
            || self.field_transforms.iter().any(has_moved)
        {
            *self = Self::new(world, players, ranks, budget)?;
        }
        let known = self.entries.len();
        match world.change_log().since(self.applied).filter(|ids| ids.len() <= 4 * known) {
            Some(touched) => {
                for &id in touched {
                    if let Some(rank) = rank_of(id, &players[..known], ranks) {
                        self.refresh(world, id, rank);
                    }
                }
            }
            None => {
                for (rank, &id) in players[..known].iter().enumerate() {
                    self.refresh(world, id, rank);
                }
            }
        }
        for (rank, &id) in players.iter().enumerate().skip(known) {
            ranks.insert(id, rank as u32);
            self.entries.push(S::of(world, id, None));
            self.assign_cell(world, id, rank);
        }
        self.applied = world.change_log().bookmark();
        Ok(())
    }

    fn refresh(&mut self, world: &World, id: PlayerId, rank: usize) {
        self.entries[rank] = S::of(world, id, self.entries[rank].take());
        self.assign_cell(world, id, rank);
    }

    #[inline]
    fn assign_cell(&mut self, world: &World, id: PlayerId, rank: usize) {
        let location = match self.entries[rank].as_ref().map(S::extent) {
            None => Location::Nowhere,
            Some((middle, width)) if middle.is_finite() && width <= 2.0 * self.cell_side => {
                self.widest = self.widest.max(width);
                Location::At(middle)
            }
            Some(_) => Location::Everywhere,
        };
        self.hash.put(rank, location);
        let field = world.playfield_of(id);
        if field != world.root() && !self.field_transforms.contains_key(field) {
            self.field_transforms.insert(field, stage_from_field(world, field));
        }
    }

    pub(super) fn cell_side(&self) -> f64 {
        self.cell_side
    }

    #[inline]
    pub(super) fn entry(&self, rank: usize) -> Option<&S> {
        self.entries[rank].as_ref()
    }

    /// Fills `found` with the ranks of the players that reach into a box, and perhaps others, in no
    /// order. Returns the work done.
    #[inline]
    pub(super) fn search(&self, bounds: Bounds, found: &mut Vec<u32>) -> usize {
        self.hash.search(bounds.expanded(self.widest / 2.0), found)
    }
}

#[inline]
pub(super) fn rank_of(id: PlayerId, players: &[PlayerId], ranks: &Ranks) -> Option<usize> {
    ranks.get(id).map(|&rank| rank as usize).filter(|&rank| players.get(rank) == Some(&id))
}
