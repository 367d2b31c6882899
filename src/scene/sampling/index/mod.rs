//! Finds players by position, so that sensing stays fast however many there are.

mod entries;
mod group;
mod spatial_hash;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use smallvec::SmallVec;

use super::layer::{Layer, blend};
use super::pixels::{PixelRect, pixels_from_stage};
use super::sampler::{Footprint, stage_pixel};
use crate::base::{Bounds, Color, Point, number};
use crate::model::{Budget, FamilyId, Outcome, PlayerId, World};
use crate::scene::display::{is_shown, own_parts};
use crate::scene::placement::stage_position;
use entries::BodyBox;
use group::{GroupIndex, Indexed, Ranks, rank_of};

/// A spatial index of one world, built lazily. It tracks every change that tiles can make: clear it
/// after anything else, such as an edit or the end of a tick.
#[derive(Default)]
pub(crate) struct Index {
    centers: BTreeMap<Group, GroupIndex<Point>>,
    bodies: BTreeMap<Group, GroupIndex<BodyBox>>,
    ranks_in_family: Ranks,
    ranks_in_world: Ranks,
    /// A buffer for the ranks that a search finds.
    found: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Everyone,
    Family(FamilyId),
}

/// A `GroupIndex` that is up to date, and so can be searched.
struct Query<'a, S> {
    index: &'a GroupIndex<S>,
    players: &'a [PlayerId],
    ranks: &'a Ranks,
}

/// A shown player near the one that senses.
struct Neighbour<'a> {
    id: PlayerId,
    body: &'a BodyBox,
    /// Its place in the order of drawing, if that takes no walk up its containers.
    depth: Option<u32>,
    nesting_steps: u64,
}

impl Index {
    pub(crate) fn clear(&mut self) {
        self.centers.clear();
        self.bodies.clear();
    }

    /// This and `bodies` also lend the buffer.
    fn centers<'a>(
        &'a mut self,
        world: &'a World,
        family: FamilyId,
        budget: &mut Budget,
    ) -> Outcome<(Query<'a, Point>, &'a mut Vec<u32>)> {
        let (group, ranks) = (Group::Family(family), &mut self.ranks_in_family);
        Ok((Query::new(world, group, &mut self.centers, ranks, budget)?, &mut self.found))
    }

    #[inline]
    fn bodies<'a>(
        &'a mut self,
        world: &'a World,
        group: Group,
        budget: &mut Budget,
    ) -> Outcome<(Query<'a, BodyBox>, &'a mut Vec<u32>)> {
        let ranks = match group {
            Group::Everyone => &mut self.ranks_in_world,
            Group::Family(_) => &mut self.ranks_in_family,
        };
        Ok((Query::new(world, group, &mut self.bodies, ranks, budget)?, &mut self.found))
    }

    /// The other players of a family within `radius` of `me`, in player order.
    pub(crate) fn within(
        &mut self,
        world: &World,
        me: PlayerId,
        family: FamilyId,
        radius: f64,
        budget: &mut Budget,
    ) -> Outcome<Vec<PlayerId>> {
        let ((query, found), mut ranks) = (self.centers(world, family, budget)?, Vec::new());
        // Wide enough for the tolerance of comparing.
        let reach = radius.max(0.0) * (1.0 + 1e-9) + 1e-9;
        query.each_nearby(
            stage_position(world, me),
            reach,
            me,
            found,
            budget,
            |rank, offset| {
                let is_well_inside = offset.x * offset.x + offset.y * offset.y
                    < 0.999 * radius * radius
                    && radius > 0.0;
                let is_inside = |distance: f64| {
                    distance.is_finite() && number::compare(distance, radius).is_le()
                };
                if is_well_inside || is_inside(offset.length()) {
                    ranks.push(rank);
                }
            },
        )?;
        budget.work(4 * ranks.len())?;
        ranks.sort_unstable();
        Ok(ranks.into_iter().map(|rank| query.players[rank]).collect())
    }

    /// The other player of a family that is nearest to `me`. Ties go to the first in player order.
    pub(crate) fn nearest(
        &mut self,
        world: &World,
        me: PlayerId,
        family: FamilyId,
        budget: &mut Budget,
    ) -> Outcome<Option<PlayerId>> {
        let ((query, found), here) =
            (self.centers(world, family, budget)?, stage_position(world, me));
        let side = query.index.cell_side();
        for reach in [1.0, 3.0, 9.0, 27.0, 81.0, f64::INFINITY].map(|cells| cells * side) {
            let mut best = None::<(f64, usize)>;
            query.each_nearby(here, reach, me, found, budget, |rank, offset| {
                let is_surely_further =
                    |(least, _): (f64, _)| offset.x.abs().max(offset.y.abs()) > least;
                if !best.is_some_and(is_surely_further) {
                    // `min` turns a NaN distance into the furthest.
                    let next = (offset.length().min(f64::INFINITY), rank);
                    best = best.filter(|best| *best < next).or(Some(next));
                }
            })?;
            if let Some((_, rank)) = best.filter(|&(distance, _)| distance <= reach) {
                return Ok(Some(query.players[rank]));
            }
        }
        Ok(None)
    }

    /// The first `most` other players of a family that `me` overlaps, in player order.
    pub(crate) fn overlapping(
        &mut self,
        world: &World,
        me: PlayerId,
        family: FamilyId,
        most: usize,
        budget: &mut Budget,
    ) -> Outcome<SmallVec<[PlayerId; 2]>> {
        let (query, near) = self.bodies(world, Group::Family(family), budget)?;
        let mine = query.footprint(world, me, None);
        query.find_intersecting(mine.area, near, budget)?;
        near.sort_unstable();
        let mut overlapped = SmallVec::new();
        for other in near.iter().map(|&rank| query.players[rank as usize]).filter(|&id| id != me) {
            if overlapped.len() == most {
                break;
            }
            if world.outer_depth(other).is_none() {
                budget.charge_for_nesting(world, &[other])?;
            }
            let theirs = query.footprint(world, other, Some(mine.area));
            if mine.intersects(&theirs, budget)? {
                overlapped.push(other);
            }
        }
        Ok(overlapped)
    }

    /// Whether the stage, without `me` and its contents, shows the colour `seen` under one of the
    /// pixels of `me`. With `sensor`, only pixels of that colour count.
    pub(crate) fn sees(
        &mut self,
        world: &World,
        me: PlayerId,
        sensor: Option<Color>,
        seen: Color,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        let (query, near) = self.bodies(world, Group::Everyone, budget)?;
        let (mine, stage) =
            (query.footprint(world, me, None), PixelRect::of_playfield(world, world.root()));
        let is_alone = world[me].item_count() == 0;
        let is_other = |id| id != me && (is_alone || world.ancestors(id).all(|outer| outer != me));
        let layers = query.layers(world, mine.area.intersection(stage), is_other, near, budget)?;
        mine.sees(&layers, stage, sensor, seen, budget)
    }

    /// The colour of what is behind a player, at its rotation centre. Beyond the stage is black.
    pub(crate) fn color_under(
        &mut self,
        world: &World,
        me: PlayerId,
        budget: &mut Budget,
    ) -> Outcome<Color> {
        let Some(area) = stage_pixel(world, stage_position(world, me)) else {
            return Ok(Color::BLACK);
        };
        let is_out_of_play = world[me].is_erased() || world.is_on_closed_page(me);
        let is_behind = |id| is_out_of_play || world.stacking(id, me).is_lt();
        let (query, near) = self.bodies(world, Group::Everyone, budget)?;
        let layers = query.layers(world, area, is_behind, near, budget)?;
        Layer::charge(&layers, area, budget)?;
        Ok(blend(&layers, [area.left, area.bottom]).over(Color::WHITE))
    }
}

impl<'a, S: Indexed> Query<'a, S> {
    #[inline]
    fn new(
        world: &'a World,
        group: Group,
        indexes: &'a mut BTreeMap<Group, GroupIndex<S>>,
        ranks: &'a mut Ranks,
        budget: &mut Budget,
    ) -> Outcome<Self> {
        let players = match group {
            Group::Everyone => world.all_players(),
            Group::Family(family) => world.members(family),
        };
        let index = match indexes.entry(group) {
            Entry::Vacant(entry) => entry.insert(GroupIndex::new(world, players, ranks, budget)?),
            Entry::Occupied(entry) => {
                let index = entry.into_mut();
                index.update(world, players, ranks, budget)?;
                index
            }
        };
        Ok(Self { index, players, ranks })
    }
}

impl Query<'_, Point> {
    /// Visits the other players within `reach` on both axes, with their offsets.
    #[inline]
    fn each_nearby(
        &self,
        here: Point,
        reach: f64,
        me: PlayerId,
        found: &mut Vec<u32>,
        budget: &mut Budget,
        mut visit: impl FnMut(usize, Point),
    ) -> Outcome {
        // Far from the origin, rounding could otherwise leave out one at the very edge.
        let slack = 1e-12 * (here.x.abs() + here.y.abs() + reach);
        let center = if here.is_finite() { here } else { Point::ZERO };
        let bounds =
            Bounds { min: center, max: center }.expanded((reach + slack).min(f64::INFINITY));
        let own_rank = rank_of(me, self.players, self.ranks);
        budget.work(self.index.search(bounds, found))?;
        for rank in found.iter().map(|&rank| rank as usize).filter(|&rank| Some(rank) != own_rank) {
            if let Some(offset) = self.index.entry(rank).map(|&there| there - here)
                && !(offset.x.abs() > reach || offset.y.abs() > reach)
            {
                visit(rank, offset);
            }
        }
        Ok(())
    }
}

impl<'a> Query<'a, BodyBox> {
    /// Empty for a player that the stage does not show. It may leave out whatever is outside `wanted`.
    #[inline]
    fn footprint(
        &self,
        world: &'a World,
        id: PlayerId,
        wanted: Option<PixelRect>,
    ) -> Footprint<'a> {
        if !is_shown(world, id) {
            return Footprint::default();
        }
        let body = rank_of(id, self.players, self.ranks).and_then(|rank| self.index.entry(rank));
        match body.and_then(BodyBox::only_layer) {
            Some(layer) => Footprint::of_layer(layer, world, id),
            None => Footprint::as_if_shown(world, id, wanted),
        }
    }

    /// Fills `near` with the ranks of the players whose boxes intersect an area, in no order.
    #[inline]
    fn find_intersecting(
        &self,
        area: PixelRect,
        near: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Outcome {
        near.clear();
        if area.is_empty() {
            return Ok(());
        }
        let (work, mut kept) = (self.index.search(area.bounds(), near), 0);
        // Unlike `retain`, this takes no branch that cannot be predicted.
        for at in 0..near.len() {
            let body = self.index.entry(near[at] as usize);
            near[kept] = near[at];
            kept += usize::from(body.is_some_and(|body| body.area.intersects(area)));
        }
        near.truncate(kept);
        budget.work(work + 4 * near.len())
    }

    /// The layers in an area of the shown players that `is_wanted`, back to front.
    #[inline]
    fn layers(
        &self,
        world: &'a World,
        area: PixelRect,
        is_wanted: impl Fn(PlayerId) -> bool,
        ranks: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Outcome<Vec<Layer<'a>>> {
        self.find_intersecting(area, ranks, budget)?;
        let mut near = SmallVec::<[_; 16]>::new();
        for &rank in &*ranks {
            let id = self.players[rank as usize];
            let (depth, left) = (world.outer_depth(id), budget.left());
            if depth.is_none() {
                budget.charge_for_nesting(world, &[id])?;
            }
            if let Some(body) = self.index.entry(rank as usize)
                && is_wanted(id)
                && is_shown(world, id)
            {
                near.push(Neighbour { id, body, depth, nesting_steps: left - budget.left() });
            }
        }
        // Comparing walks up the containers, so charge for that in each round of the sort.
        for _ in 0..near.len().max(1).ilog2() {
            budget.work(2 * near.len())?;
            near.iter().try_for_each(|it| budget.spend(it.nesting_steps))?;
        }
        near.sort_unstable_by(|a, b| match (a.depth, b.depth) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => world.stacking(a.id, b.id),
        });
        let mut layers = Vec::with_capacity(near.len() + 1);
        for &Neighbour { id, body, depth, .. } in &near {
            let first = layers.len();
            if !body.add_layers(&mut layers) {
                for drawn in own_parts(world, id) {
                    let mut add = |layer| layers.push(layer);
                    Layer::each(world, drawn, pixels_from_stage(world), Some(area), &mut add);
                }
            }
            if depth.is_none() {
                Layer::clip_as_on_stage(&mut layers[first..], world, id);
            }
        }
        Ok(layers)
    }
}
