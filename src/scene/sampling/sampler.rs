//! Reads the stage exactly, one sample a stage pixel, with no help from the screen.

use smallvec::{SmallVec, smallvec};

use super::layer::{Layer, blend};
use super::pixels::{Pixel, PixelRect, PixelRun, pixels_from_stage};
use crate::base::{Color, Point};
use crate::model::{Budget, Outcome, PlayerId, World};
use crate::scene::display::{DisplayItem, is_shown, shown_contents, walk};
use crate::scene::placement::stage_from_body;

/// The pixels that one player covers, without its contents.
#[derive(Default)]
pub(crate) struct Footprint<'w> {
    layers: SmallVec<[Layer<'w>; 1]>,
    pub(super) area: PixelRect,
}

impl<'w> Footprint<'w> {
    /// Empty for a player that the stage does not show.
    pub(crate) fn of(world: &'w World, id: PlayerId) -> Self {
        if is_shown(world, id) { Self::as_if_shown(world, id, None) } else { Self::default() }
    }

    /// Layers outside `wanted` may be left out.
    pub(super) fn as_if_shown(
        world: &'w World,
        player: PlayerId,
        wanted: Option<PixelRect>,
    ) -> Self {
        let drawn = DisplayItem::Body { player, stage_from_body: stage_from_body(world, player) };
        let mut layers = SmallVec::<[Layer<'w>; 1]>::new();
        Layer::each(world, drawn, pixels_from_stage(world), wanted, &mut |layer| {
            layers.push(layer)
        });
        Layer::clip_as_on_stage(&mut layers, world, player);
        let areas = layers.iter().map(|layer| layer.area).filter(|area| !area.is_empty());
        Self { area: areas.reduce(PixelRect::union).unwrap_or_default(), layers }
    }

    #[inline]
    pub(super) fn of_layer(mut layer: Layer<'w>, world: &World, player: PlayerId) -> Self {
        Layer::clip_as_on_stage(std::slice::from_mut(&mut layer), world, player);
        Self { area: layer.area, layers: smallvec![layer] }
    }

    #[inline]
    pub(super) fn charge(&self, area: PixelRect, budget: &mut Budget) -> Outcome {
        Layer::charge(&self.layers, area, budget)
    }

    /// The cost of testing one pixel, relative to that for a box.
    pub(super) fn cost(&self) -> u64 {
        self.layers.iter().map(Layer::cost).sum()
    }

    /// The pixels of a run that the footprint covers.
    #[inline(always)]
    pub(super) fn covered(&self, run: PixelRun) -> PixelRun {
        match &self.layers[..] {
            [only] => only.covered(run),
            all => run
                .only(all.iter().fold(0, |bits, layer| bits | layer.covered(run.only(!bits)).bits)),
        }
    }

    pub(super) fn covers(&self, pixel: Pixel) -> bool {
        self.layers.iter().any(|layer| layer.sample(pixel).is_some())
    }

    /// Whether the footprint shares a pixel with a player.
    pub(crate) fn overlaps(
        &self,
        world: &World,
        other: PlayerId,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        if !is_shown(world, other) {
            return Ok(false);
        }
        self.intersects(&Footprint::as_if_shown(world, other, Some(self.area)), budget)
    }

    #[inline]
    pub(super) fn intersects(&self, other: &Footprint<'_>, budget: &mut Budget) -> Outcome<bool> {
        let common = self.area.intersection(other.area);
        self.charge(common, budget)?;
        other.charge(common, budget)?;
        Ok(common.any_run(|run| other.covered(self.covered(run)).bits != 0))
    }

    /// Whether `layers` show the colour `seen` under one of the footprint's pixels. With `sensor`,
    /// only pixels of that colour count.
    pub(super) fn sees(
        &self,
        layers: &[Layer<'_>],
        stage: PixelRect,
        sensor: Option<Color>,
        seen: Color,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        // All beyond the stage is black, so for any other colour there is no need to look there.
        let sees_beyond = seen.matches(Color::BLACK);
        let mut area = if sees_beyond { self.area } else { self.area.intersection(stage) };
        self.charge(area, budget)?;
        Layer::charge(layers, area, budget)?;
        // With many players, most layers only hide others, so start from those that may have the
        // colour. Narrow only after charging: whether that is possible depends on a cache, and
        // steps must not.
        let mut stencils = SmallVec::<[_; 4]>::new();
        for stencil in layers.iter().filter_map(|layer| layer.stencil(seen)) {
            stencils.push(stencil);
        }
        let matches_background = Color::WHITE.matches(seen);
        let may_see_beyond = sees_beyond && area.intersection(stage) != area;
        if !matches_background && !may_see_beyond {
            let areas = stencils.iter().map(|stencil| stencil.area);
            let Some(possible) = areas.reduce(PixelRect::union) else { return Ok(false) };
            area = area.intersection(possible);
        }
        if let (Some(sensor), [only]) = (sensor, &self.layers[..]) {
            area = area.intersection(only.area_of(sensor));
        }
        let stencils = &stencils[..];
        Ok(area.any_run(|run| {
            let beyond = if may_see_beyond { !stage.clip(run).bits } else { 0 };
            let possible = match matches_background {
                true => run,
                false => {
                    run.only(stencils.iter().fold(beyond, |bits, it| bits | it.clip(run).bits))
                }
            };
            if possible.bits == 0 {
                return false;
            }
            let mut probes = self.covered(possible);
            if let Some(sensor) = sensor {
                probes = self.matching(probes, sensor);
            }
            probes.bits & beyond != 0 || shows(layers, probes, seen)
        }))
    }

    /// Those `covered` pixels that have a colour.
    #[inline]
    fn matching(&self, covered: PixelRun, color: Color) -> PixelRun {
        let at_once =
            if let [only] = &self.layers[..] { only.matching(covered, color) } else { None };
        at_once.unwrap_or_else(|| covered.filter(|pixel| blend(&self.layers, pixel).matches(color)))
    }
}

/// Whether the layers, over white, show a colour at any pixel of a run.
#[inline]
fn shows(layers: &[Layer<'_>], mut open: PixelRun, wanted: Color) -> bool {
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
        if at_once.map_or_else(|| covered.pixels().any(is_wanted), |matching| matching.bits != 0) {
            return true;
        }
        open = open.only(!covered.bits);
    }
    open.bits != 0 && Color::WHITE.matches(wanted)
}

/// The pixel of the stage that a point is in, unless the point is beyond the stage.
pub(super) fn stage_pixel(world: &World, point: Point) -> Option<PixelRect> {
    let area = PixelRect::at(pixels_from_stage(world).apply(point));
    Some(area.intersection(PixelRect::of_playfield(world, world.root())))
        .filter(|pixel| point.is_finite() && !pixel.is_empty())
}

/// The colour that the stage shows at a point. Beyond the stage is black.
pub(crate) fn color_at(world: &World, point: Point) -> Color {
    let Some(area) = stage_pixel(world, point) else { return Color::BLACK };
    let mut layers = Vec::new();
    walk(world, world.root(), &mut |drawn| {
        let first = layers.len();
        Layer::each(world, drawn, pixels_from_stage(world), Some(area), &mut |child| {
            layers.push(child)
        });
        Layer::clip_as_on_stage(&mut layers[first..], world, drawn.owner());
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

/// The frontmost player with a mouse script at a point of the stage. Players that have none cost
/// next to nothing.
pub(crate) fn frontmost_mouse_listener(world: &World, point: Point) -> Option<PlayerId> {
    let candidates = world.possible_mouse_listeners();
    // Where many listen, going from the front is quicker, since it stops at the first hit.
    if 4 * candidates.len() > world.all_players().len() {
        return frontmost(world, point, &|id| world.listens_to_mouse(id));
    }
    let hits = candidates.filter(|&id| world.listens_to_mouse(id) && is_under(world, id, point));
    hits.max_by(|&a, &b| world.stacking(a, b))
}

/// Whether a player covers a point of the stage, whatever is in front of it.
pub(crate) fn is_under(world: &World, id: PlayerId, point: Point) -> bool {
    is_shown(world, id) && stage_pixel(world, point).is_some_and(|pixel| covers(world, id, pixel))
}

fn search(
    world: &World,
    id: PlayerId,
    pixel: PixelRect,
    is_wanted: &impl Fn(PlayerId) -> bool,
) -> Option<PlayerId> {
    if !world[id].properties.visible && id != world.root() {
        return None;
    }
    let inner =
        shown_contents(world, id).rev().find_map(|child| search(world, child, pixel, is_wanted));
    inner.or_else(|| (is_wanted(id) && covers(world, id, pixel)).then_some(id))
}

fn covers(world: &World, id: PlayerId, pixel: PixelRect) -> bool {
    Footprint::as_if_shown(world, id, Some(pixel)).covers([pixel.left, pixel.bottom])
}
