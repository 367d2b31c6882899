//! Some players in cells, which follow them as they move.

use slotmap::{SecondaryMap, SparseSecondaryMap};

use super::cells::{Cells, Home};
use crate::base::{Bounds, Point, Transform};
use crate::model::{Bookmark, Budget, Outcome, PlayerId, World};
use crate::scene::pixels::pixels_from_stage;
use crate::scene::stage_from_field;

/// What a crowd remembers of each player.
pub(super) trait Spot: Sized {
    /// `None` for a player that no search could want.
    fn of(world: &World, id: PlayerId) -> Option<Self>;

    /// Its middle, and the longer side of its box.
    fn square(&self) -> (Point, f64);

    fn cell_side(world: &World, spots: &[Option<Self>]) -> f64;
}

/// Where each player is in its crowd's list. Entries of earlier crowds may linger.
pub(super) type Ranks = SecondaryMap<PlayerId, u32>;

pub(super) struct Crowd<S> {
    /// In player order.
    spots: Vec<Option<S>>,
    cells: Cells,
    side: f64,
    /// The largest player that has been given a cell.
    widest: f64,
    read: Bookmark,
    /// The frames that the spots were worked out in. A change to one moves players untouched.
    pixels_from_stage: Transform,
    fields: SparseSecondaryMap<PlayerId, Transform>,
}

/// Placing a player takes about a quarter of the time that a step stands for.
const PLACED_PER_STEP: usize = 4;

impl<S: Spot> Crowd<S> {
    pub(super) fn new(
        world: &World,
        players: &[PlayerId],
        ranks: &mut Ranks,
        budget: &mut Budget,
    ) -> Outcome<Self> {
        budget.spend((players.len() / PLACED_PER_STEP) as u64)?;
        let spots: Vec<_> = players.iter().map(|&id| S::of(world, id)).collect();
        let side = S::cell_side(world, &spots);
        let mut crowd = Self {
            spots,
            cells: Cells::new(side, players.len()),
            side,
            widest: 0.0,
            read: world.touched().bookmark(),
            pixels_from_stage: pixels_from_stage(world),
            fields: SparseSecondaryMap::new(),
        };
        for (rank, &id) in players.iter().enumerate() {
            ranks.insert(id, rank as u32);
            crowd.house(world, id, rank);
        }
        Ok(crowd)
    }

    /// `players` is the list that it was made from, which may have grown.
    ///
    /// The steps that this and a search take must depend on the world alone, and not on which
    /// players were touched in vain: tracing changes that.
    #[inline]
    pub(super) fn follow(
        &mut self,
        world: &World,
        players: &[PlayerId],
        ranks: &mut Ranks,
        budget: &mut Budget,
    ) -> Outcome {
        budget.spend((self.fields.len() / PLACED_PER_STEP) as u64)?;
        let has_moved =
            |(field, was): (PlayerId, &Transform)| stage_from_field(world, field) != *was;
        if self.cells.is_crowded()
            || self.pixels_from_stage != pixels_from_stage(world)
            || self.fields.iter().any(has_moved)
        {
            *self = Self::new(world, players, ranks, budget)?;
        }
        let known = self.spots.len();
        match world.touched().since(self.read).filter(|it| it.len() <= 4 * known) {
            Some(touched) => {
                for &id in touched {
                    if let Some(rank) = rank_of(id, &players[..known], ranks) {
                        self.refresh(world, id, rank);
                    }
                }
            }
            None => (0..known).for_each(|rank| self.refresh(world, players[rank], rank)),
        }
        for (rank, &id) in players.iter().enumerate().skip(known) {
            ranks.insert(id, rank as u32);
            self.spots.push(S::of(world, id));
            self.house(world, id, rank);
        }
        self.read = world.touched().bookmark();
        Ok(())
    }

    fn refresh(&mut self, world: &World, id: PlayerId, rank: usize) {
        self.spots[rank] = S::of(world, id);
        self.house(world, id, rank);
    }

    fn house(&mut self, world: &World, id: PlayerId, rank: usize) {
        let home = match self.spots[rank].as_ref().map(S::square) {
            None => Home::Nowhere,
            Some((middle, width)) if middle.is_finite() && width <= 2.0 * self.side => {
                self.widest = self.widest.max(width);
                Home::At(middle)
            }
            Some(_) => Home::Everywhere,
        };
        self.cells.put(rank, home);
        let field = world.playfield_of(id);
        if field != world.root() && !self.fields.contains_key(field) {
            self.fields.insert(field, stage_from_field(world, field));
        }
    }

    pub(super) fn side(&self) -> f64 {
        self.side
    }

    pub(super) fn spot(&self, rank: usize) -> Option<&S> {
        self.spots[rank].as_ref()
    }

    /// Visits, with their ranks and in no order, the players that reach into a box and some others.
    /// Gives the work that it took.
    #[inline]
    pub(super) fn search<'c>(
        &'c self,
        bounds: Bounds,
        mut visit: impl FnMut(usize, &'c S),
    ) -> usize {
        self.cells.search(bounds.expanded(self.widest / 2.0), |rank| {
            self.spots[rank].iter().for_each(|spot| visit(rank, spot));
        })
    }
}

#[inline]
pub(super) fn rank_of(id: PlayerId, players: &[PlayerId], ranks: &Ranks) -> Option<usize> {
    ranks.get(id).map(|&rank| rank as usize).filter(|&rank| players.get(rank) == Some(&id))
}
