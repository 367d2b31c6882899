//! Reads the stage exactly, one sample a stage pixel, with no help from the screen.

use smallvec::{SmallVec, smallvec};

use super::display::{shown_contents, walk};
use super::layer::{Layer, blend};
use super::pixels::{Area, Pixel, Run, pixels_from_stage};
use super::{Drawn, is_shown, stage_from_body};
use crate::base::{Color, Point};
use crate::model::{Budget, Outcome, PlayerId, World};

/// The pixels that one player covers, without its contents.
#[derive(Default)]
pub(crate) struct Footprint<'w> {
    layers: SmallVec<[Layer<'w>; 1]>,
    pub(super) area: Area,
}

impl<'w> Footprint<'w> {
    /// Empty for a player that the stage does not show.
    pub(crate) fn of(world: &'w World, id: PlayerId) -> Self {
        if is_shown(world, id) { Self::as_if_shown(world, id, None) } else { Self::default() }
    }

    /// It may leave out whatever is outside `wanted`.
    pub(super) fn as_if_shown(world: &'w World, player: PlayerId, wanted: Option<Area>) -> Self {
        let drawn = Drawn::Body { player, stage_from_body: stage_from_body(world, player) };
        let mut layers = SmallVec::<[Layer<'w>; 1]>::new();
        Layer::each(world, drawn, pixels_from_stage(world), wanted, &mut |it| layers.push(it));
        let area = layers.iter().map(|layer| layer.area).reduce(Area::join).unwrap_or_default();
        Self { layers, area }
    }

    #[inline]
    pub(super) fn of_layer(layer: Layer<'w>) -> Self {
        Self { area: layer.area, layers: smallvec![layer] }
    }

    pub(super) fn pay(&self, area: Area, budget: &mut Budget) -> Outcome {
        Layer::pay(&self.layers, area, budget)
    }

    /// How many times the work of a box it takes to tell whether it covers a pixel.
    pub(super) fn effort(&self) -> u64 {
        self.layers.iter().map(Layer::effort).sum()
    }

    /// Those of a run's pixels that it covers.
    #[inline(always)]
    pub(super) fn covered(&self, run: Run) -> Run {
        match &self.layers[..] {
            [only] => only.covered(run),
            all => run.only(all.iter().fold(0, |bits, it| bits | it.covered(run.only(!bits)).bits)),
        }
    }

    pub(super) fn covers(&self, pixel: Pixel) -> bool {
        self.layers.iter().any(|layer| layer.sample(pixel).is_some())
    }

    /// Whether it has a pixel in common with a player.
    pub(crate) fn overlaps(
        &self,
        world: &World,
        other: PlayerId,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        if !is_shown(world, other) {
            return Ok(false);
        }
        self.meets(&Footprint::as_if_shown(world, other, Some(self.area)), budget)
    }

    pub(super) fn meets(&self, other: &Footprint<'_>, budget: &mut Budget) -> Outcome<bool> {
        let common = self.area.meet(other.area);
        self.pay(common, budget)?;
        other.pay(common, budget)?;
        Ok(common.runs().any(|run| other.covered(self.covered(run)).bits != 0))
    }

    /// Whether the layers of the stage show `seen` at one of its pixels, or at one of those that are
    /// `looking` in colour.
    pub(super) fn sees(
        &self,
        layers: &[Layer<'_>],
        stage: Area,
        looking: Option<Color>,
        seen: Color,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        // All beyond the stage is black, so for any other colour there is no need to look there.
        let sees_beyond = seen.matches(Color::BLACK);
        let mut area = if sees_beyond { self.area } else { self.area.meet(stage) };
        self.pay(area, budget)?;
        Layer::pay(layers, area, budget)?;
        // Only after paying: whether it can be narrowed depends on a cache.
        if let (Some(looking), [only]) = (looking, &self.layers[..]) {
            area = area.meet(only.area_of(looking));
        }
        let is_on_stage = area.meet(stage) == area;
        // In a crowd most layers only hide things, and matter only where the colour is under them.
        let bearers: SmallVec<[_; 4]> = layers.iter().filter(|it| !it.lacks(seen)).collect();
        let is_paper = Color::WHITE.matches(seen);
        let where_borne = |run: Run| {
            let borne =
                |layer: &&Layer<'_>| layer.matching(layer.area.clip(run), seen).unwrap_or(run).bits;
            if is_paper { run } else { run.only(bearers.iter().map(borne).fold(0, |a, b| a | b)) }
        };
        for run in area.runs() {
            let mut eyes = self.covered(run);
            if let Some(looking) = looking {
                eyes = self.matching(eyes, looking);
            }
            let on_stage = if is_on_stage { eyes } else { stage.clip(eyes) };
            if (sees_beyond && on_stage.bits != eyes.bits)
                || shows(layers, where_borne(on_stage), seen)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Of pixels that it covers, those of a colour.
    #[inline]
    fn matching(&self, covered: Run, color: Color) -> Run {
        let at_once =
            if let [only] = &self.layers[..] { only.matching(covered, color) } else { None };
        at_once.unwrap_or_else(|| covered.filter(|pixel| blend(&self.layers, pixel).matches(color)))
    }
}

/// Whether some layers, on white paper, show a colour at any pixel of a run.
#[inline]
fn shows(layers: &[Layer<'_>], mut open: Run, wanted: Color) -> bool {
    for (index, layer) in layers.iter().enumerate().rev() {
        if open.bits == 0 {
            break;
        }
        let covered = layer.covered(open);
        if covered.bits == 0 {
            continue;
        }
        let is_wanted = |pixel| match layer.sample(pixel) {
            Some(color @ Color { alpha: 255, .. }) => color.matches(wanted),
            _ => blend(&layers[..=index], pixel).over(Color::WHITE).matches(wanted),
        };
        let at_once = layer.matching(covered, wanted);
        if at_once.map_or_else(|| covered.pixels().any(is_wanted), |it| it.bits != 0) {
            return true;
        }
        open = open.only(!covered.bits);
    }
    open.bits != 0 && Color::WHITE.matches(wanted)
}

/// The pixel of the stage that a point is in, unless the point is beyond the stage.
pub(super) fn stage_pixel(world: &World, point: Point) -> Option<Area> {
    let area = Area::at(pixels_from_stage(world).apply(point));
    Some(area.meet(Area::of_playfield(world, world.root())))
        .filter(|it| point.is_finite() && !it.is_empty())
}

/// The colour that the stage shows at a point. Beyond the stage is black.
pub(crate) fn color_at(world: &World, point: Point) -> Color {
    let Some(area) = stage_pixel(world, point) else { return Color::BLACK };
    let mut layers = Vec::new();
    walk(world, world.root(), &mut |drawn| {
        Layer::each(world, drawn, pixels_from_stage(world), Some(area), &mut |it| layers.push(it));
    });
    blend(&layers, [area.left, area.bottom]).over(Color::WHITE)
}

/// The frontmost player at a point of the stage, among those that `is_wanted`.
pub(crate) fn frontmost(
    world: &World,
    point: Point,
    is_wanted: &impl Fn(PlayerId) -> bool,
) -> Option<PlayerId> {
    search(world, world.root(), stage_pixel(world, point)?, is_wanted)
}

/// Whether a player covers a point of the stage, whatever is in front of it.
pub(crate) fn is_under(world: &World, id: PlayerId, point: Point) -> bool {
    is_shown(world, id) && stage_pixel(world, point).is_some_and(|pixel| covers(world, id, pixel))
}

fn search(
    world: &World,
    id: PlayerId,
    pixel: Area,
    is_wanted: &impl Fn(PlayerId) -> bool,
) -> Option<PlayerId> {
    if !world[id].properties.visible && id != world.root() {
        return None;
    }
    let inner = shown_contents(world, id).rev().find_map(|it| search(world, it, pixel, is_wanted));
    inner.or_else(|| (is_wanted(id) && covers(world, id, pixel)).then_some(id))
}

fn covers(world: &World, id: PlayerId, pixel: Area) -> bool {
    Footprint::as_if_shown(world, id, Some(pixel)).covers([pixel.left, pixel.bottom])
}
