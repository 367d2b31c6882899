//! Finds players by place, so that sensing takes no longer in a crowd than in a handful.

mod cells;
mod crowd;
mod spots;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::display::own_parts;
use super::layer::{Layer, blend};
use super::pixels::{Area, pixels_from_stage};
use super::sampler::stage_pixel;
use super::{Footprint, is_shown, stage_position};
use crate::base::{Bounds, Color, Point, number};
use crate::model::{Budget, FamilyId, Outcome, PlayerId, World};
use crowd::{Crowd, Ranks, Spot, rank_of};
use spots::Body;

/// A cache of one world, which is filled as it is asked. It follows all that tiles can do: clear it
/// after anything else, such as an edit or the end of a tick.
#[derive(Default)]
pub(crate) struct Index {
    centers: BTreeMap<Group, Crowd<Point>>,
    bodies: BTreeMap<Group, Crowd<Body>>,
    ranks_in_family: Ranks,
    ranks_in_world: Ranks,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Everyone,
    Family(FamilyId),
}

/// A crowd that is up to date.
struct Found<'a, S> {
    crowd: &'a Crowd<S>,
    players: &'a [PlayerId],
    ranks: &'a Ranks,
}

impl Index {
    pub(crate) fn clear(&mut self) {
        self.centers.clear();
        self.bodies.clear();
    }

    fn centers<'a>(
        &'a mut self,
        world: &'a World,
        family: FamilyId,
        budget: &mut Budget,
    ) -> Outcome<Found<'a, Point>> {
        Found::new(
            world,
            Group::Family(family),
            &mut self.centers,
            &mut self.ranks_in_family,
            budget,
        )
    }

    fn bodies<'a>(
        &'a mut self,
        world: &'a World,
        group: Group,
        budget: &mut Budget,
    ) -> Outcome<Found<'a, Body>> {
        let ranks = match group {
            Group::Everyone => &mut self.ranks_in_world,
            Group::Family(_) => &mut self.ranks_in_family,
        };
        Found::new(world, group, &mut self.bodies, ranks, budget)
    }

    /// The others of a family that are no further than `radius` from a player, in player order.
    pub(crate) fn within(
        &mut self,
        world: &World,
        me: PlayerId,
        family: FamilyId,
        radius: f64,
        budget: &mut Budget,
    ) -> Outcome<Vec<PlayerId>> {
        let (found, mut ranks) = (self.centers(world, family, budget)?, Vec::new());
        // Wide enough for the tolerance of comparing.
        let reach = radius.max(0.0) * (1.0 + 1e-9) + 1e-9;
        found.around(stage_position(world, me), reach, me, budget, |rank, offset| {
            let is_well_inside =
                offset.x * offset.x + offset.y * offset.y < 0.999 * radius * radius && radius > 0.0;
            let is_inside =
                |distance: f64| distance.is_finite() && number::compare(distance, radius).is_le();
            if is_well_inside || is_inside(offset.length()) {
                ranks.push(rank);
            }
        })?;
        budget.work(4 * ranks.len())?;
        ranks.sort_unstable();
        Ok(ranks.into_iter().map(|rank| found.players[rank]).collect())
    }

    /// The other one of a family that is nearest to a player; the first of equals.
    pub(crate) fn nearest(
        &mut self,
        world: &World,
        me: PlayerId,
        family: FamilyId,
        budget: &mut Budget,
    ) -> Outcome<Option<PlayerId>> {
        let (found, here) = (self.centers(world, family, budget)?, stage_position(world, me));
        let side = found.crowd.side();
        for reach in [1.0, 3.0, 9.0, 27.0, 81.0, f64::INFINITY].map(|cells| cells * side) {
            let mut best = None::<(f64, usize)>;
            found.around(here, reach, me, budget, |rank, offset| {
                let is_surely_further =
                    |(least, _): (f64, _)| offset.x.abs().max(offset.y.abs()) > least;
                if !best.is_some_and(is_surely_further) {
                    // `min` makes a distance that is no number the furthest.
                    let next = (offset.length().min(f64::INFINITY), rank);
                    best = best.filter(|best| *best < next).or(Some(next));
                }
            })?;
            if let Some((_, rank)) = best.filter(|&(distance, _)| distance <= reach) {
                return Ok(Some(found.players[rank]));
            }
        }
        Ok(None)
    }

    /// The first `most` others of a family that a player overlaps, in player order.
    pub(crate) fn overlapping(
        &mut self,
        world: &World,
        me: PlayerId,
        family: FamilyId,
        most: usize,
        budget: &mut Budget,
    ) -> Outcome<Vec<PlayerId>> {
        let found = self.bodies(world, Group::Family(family), budget)?;
        let mine = found.footprint(world, me, None);
        let mut near = found.meeting(mine.area, budget)?;
        near.sort_unstable_by_key(|&(rank, _)| rank);
        let mut overlapped = Vec::new();
        for other in near.into_iter().map(|(rank, _)| found.players[rank]).filter(|&it| it != me) {
            if overlapped.len() == most {
                break;
            }
            budget.climb(world, &[other])?;
            let theirs = found.footprint(world, other, Some(mine.area));
            overlapped.extend(mine.meets(&theirs, budget)?.then_some(other));
        }
        Ok(overlapped)
    }

    /// Whether, with a player and its contents left out, the stage shows `seen` at one of that
    /// player's pixels, or at one of those that are `looking` in colour.
    pub(crate) fn sees(
        &mut self,
        world: &World,
        me: PlayerId,
        looking: Option<Color>,
        seen: Color,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        let found = self.bodies(world, Group::Everyone, budget)?;
        let (mine, stage) =
            (found.footprint(world, me, None), Area::of_playfield(world, world.root()));
        let is_alone = world[me].item_count() == 0;
        let is_other = |id| id != me && (is_alone || world.ancestors(id).all(|it| it != me));
        let layers = found.layers(world, mine.area.meet(stage), is_other, budget)?;
        mine.sees(&layers, stage, looking, seen, budget)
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
        let found = self.bodies(world, Group::Everyone, budget)?;
        let layers = found.layers(world, area, is_behind, budget)?;
        Layer::pay(&layers, area, budget)?;
        Ok(blend(&layers, [area.left, area.bottom]).over(Color::WHITE))
    }
}

impl<'a, S: Spot> Found<'a, S> {
    #[inline]
    fn new(
        world: &'a World,
        group: Group,
        crowds: &'a mut BTreeMap<Group, Crowd<S>>,
        ranks: &'a mut Ranks,
        budget: &mut Budget,
    ) -> Outcome<Self> {
        let players = match group {
            Group::Everyone => world.all_players(),
            Group::Family(family) => world.members(family),
        };
        let crowd = match crowds.entry(group) {
            Entry::Vacant(entry) => entry.insert(Crowd::new(world, players, ranks, budget)?),
            Entry::Occupied(entry) => {
                let crowd = entry.into_mut();
                crowd.follow(world, players, ranks, budget)?;
                crowd
            }
        };
        Ok(Self { crowd, players, ranks })
    }
}

impl Found<'_, Point> {
    /// Visits the others that are within `reach` on both axes, with their offsets.
    #[inline]
    fn around(
        &self,
        here: Point,
        reach: f64,
        me: PlayerId,
        budget: &mut Budget,
        mut visit: impl FnMut(usize, Point),
    ) -> Outcome {
        // Far from the origin, rounding could otherwise leave out one at the very edge.
        let slack = 1e-12 * (here.x.abs() + here.y.abs() + reach);
        let center = if here.is_finite() { here } else { Point::ZERO };
        let bounds =
            Bounds { min: center, max: center }.expanded((reach + slack).min(f64::INFINITY));
        let own_rank = rank_of(me, self.players, self.ranks);
        budget.work(self.crowd.search(bounds, |rank, &there| {
            let offset = there - here;
            if !(offset.x.abs() > reach || offset.y.abs() > reach) && Some(rank) != own_rank {
                visit(rank, offset);
            }
        }))
    }
}

impl<'a> Found<'a, Body> {
    /// Empty for a player that the stage does not show. It may leave out whatever is outside `wanted`.
    #[inline]
    fn footprint(&self, world: &'a World, id: PlayerId, wanted: Option<Area>) -> Footprint<'a> {
        match rank_of(id, self.players, self.ranks).and_then(|rank| self.crowd.spot(rank)) {
            _ if !is_shown(world, id) => Footprint::default(),
            Some(Body { area, sprite: Some(picture) }) => {
                Footprint::of_layer(Layer::sprite(*area, picture))
            }
            _ => Footprint::as_if_shown(world, id, wanted),
        }
    }

    /// Those whose boxes reach into an area, with their ranks, in no order.
    #[inline]
    fn meeting(&self, area: Area, budget: &mut Budget) -> Outcome<Vec<(usize, &'a Body)>> {
        let mut near = Vec::with_capacity(16);
        if !area.is_empty() {
            let work = self.crowd.search(area.bounds(), |rank, body| {
                if !body.area.meet(area).is_empty() {
                    near.push((rank, body));
                }
            });
            budget.work(work + 4 * near.len())?;
        }
        Ok(near)
    }

    /// What the stage shows in an area of those that `is_wanted`, back to front.
    fn layers(
        &self,
        world: &'a World,
        area: Area,
        is_wanted: impl Fn(PlayerId) -> bool,
        budget: &mut Budget,
    ) -> Outcome<Vec<Layer<'a>>> {
        let mut near = self.meeting(area, budget)?;
        near.iter().try_for_each(|it| budget.climb(world, &[self.players[it.0]]))?;
        near.retain(|&(rank, _)| {
            is_shown(world, self.players[rank]) && is_wanted(self.players[rank])
        });
        // Each round of sorting goes out through the containers again.
        for _ in 0..near.len().max(1).ilog2() {
            budget.work(2 * near.len())?;
            near.iter().try_for_each(|it| budget.climb(world, &[self.players[it.0]]))?;
        }
        near.sort_unstable_by(|a, b| world.stacking(self.players[a.0], self.players[b.0]));
        let mut layers = Vec::with_capacity(near.len() + 1);
        for (rank, body) in near {
            match &body.sprite {
                Some(picture) => layers.push(Layer::sprite(body.area, picture)),
                None => own_parts(world, self.players[rank]).for_each(|drawn| {
                    Layer::each(world, drawn, pixels_from_stage(world), Some(area), &mut |it| {
                        layers.push(it)
                    });
                }),
            }
        }
        Ok(layers)
    }
}
