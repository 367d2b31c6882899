//! Reads the stage exactly, one sample a stage pixel, with no help from the screen.

use super::display::{Omit, shown_contents, walk};
use super::pixels::{Area, Layer, Pixel, Run, blend, pixels_from_stage};
use super::{Drawn, is_shown, stage_from_body, stage_position};
use crate::base::{Color, Point};
use crate::model::{Budget, Outcome, PlayerId, World};

/// The pixels that one player covers, without its contents.
#[derive(Default)]
pub(crate) struct Footprint<'w> {
    layers: Vec<Layer<'w>>,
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
        let mut layers = Vec::new();
        Layer::collect(world, drawn, pixels_from_stage(world), wanted, &mut layers);
        let area = layers.iter().map(|layer| layer.area).reduce(Area::join).unwrap_or_default();
        Self { layers, area }
    }

    pub(super) fn pay(&self, area: Area, budget: &mut Budget) -> Outcome {
        Layer::pay(&self.layers, area, budget)
    }

    /// How many times the work of a box it takes to tell whether it covers a pixel.
    pub(super) fn effort(&self) -> u64 {
        self.layers.iter().map(Layer::effort).sum()
    }

    /// Those of a run's pixels that it covers.
    #[inline]
    pub(super) fn covered(&self, run: Run) -> Run {
        run.only(self.layers.iter().fold(0, |bits, it| bits | it.covered(run.only(!bits)).bits))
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
        let other = Footprint::as_if_shown(world, other, Some(self.area));
        let common = self.area.meet(other.area);
        self.pay(common, budget)?;
        other.pay(common, budget)?;
        Ok(common.runs().any(|run| other.covered(self.covered(run)).bits != 0))
    }

    /// Whether the stage shows `seen` at one of its pixels, or at one of those that are `looking`
    /// in colour, once `me`, whose footprint it is, has been taken away.
    pub(crate) fn sees(
        &self,
        world: &World,
        me: PlayerId,
        looking: Option<Color>,
        seen: Color,
        budget: &mut Budget,
    ) -> Outcome<bool> {
        let stage = Area::of_playfield(world, world.root());
        // All beyond the stage is black, so for any other colour there is no need to look there.
        let sees_beyond = seen.matches(Color::BLACK);
        let area = if sees_beyond { self.area } else { self.area.meet(stage) };
        let layers = layers_in(world, area.meet(stage), Omit::Player(me), budget)?;
        self.pay(area, budget)?;
        Layer::pay(&layers, area, budget)?;
        Ok(area.runs().any(|run| {
            let mut eyes = self.covered(run);
            if let Some(looking) = looking {
                eyes = eyes.filter(|pixel| blend(&self.layers, pixel).matches(looking));
            }
            let on_stage = stage.clip(eyes);
            (sees_beyond && on_stage.bits != eyes.bits) || shows(&layers, on_stage, seen)
        }))
    }
}

/// Whether some layers, on white paper, show a colour at any pixel of a run.
#[inline]
fn shows(layers: &[Layer<'_>], mut open: Run, wanted: Color) -> bool {
    for (index, layer) in layers.iter().enumerate().rev() {
        let covered = layer.covered(open);
        if covered.bits == 0 {
            continue;
        }
        let is_wanted = |pixel| match layer.sample(pixel) {
            Some(color @ Color { alpha: 255, .. }) => color.matches(wanted),
            _ => blend(&layers[..=index], pixel).over(Color::WHITE).matches(wanted),
        };
        let is_found = match layer.plain_color() {
            Some(color @ Color { alpha: 255, .. }) => color.matches(wanted),
            _ => covered.pixels().any(is_wanted),
        };
        if is_found {
            return true;
        }
        open = open.only(!covered.bits);
    }
    open.bits != 0 && Color::WHITE.matches(wanted)
}

/// What the stage has in an area, back to front.
fn layers_in<'w>(
    world: &'w World,
    area: Area,
    omit: Omit,
    budget: &mut Budget,
) -> Outcome<Vec<Layer<'w>>> {
    let (mut layers, pixels_from_stage) = (Vec::new(), pixels_from_stage(world));
    budget.work(world.all_players().len())?;
    walk(world, world.root(), omit, &mut |drawn| {
        Layer::collect(world, drawn, pixels_from_stage, Some(area), &mut layers);
    });
    Ok(layers)
}

/// The pixel of the stage that a point is in, unless the point is beyond the stage.
fn stage_pixel(world: &World, point: Point) -> Option<Area> {
    let area = Area::at(pixels_from_stage(world).apply(point));
    Some(area.meet(Area::of_playfield(world, world.root())))
        .filter(|it| point.is_finite() && !it.is_empty())
}

fn color_without(world: &World, point: Point, omit: Omit, budget: &mut Budget) -> Outcome<Color> {
    let Some(area) = stage_pixel(world, point) else { return Ok(Color::BLACK) };
    let layers = layers_in(world, area, omit, budget)?;
    Layer::pay(&layers, area, budget)?;
    Ok(blend(&layers, [area.left, area.bottom]).over(Color::WHITE))
}

/// The colour that the stage shows at a point. Beyond the stage is black.
pub(crate) fn color_at(world: &World, point: Point) -> Color {
    color_without(world, point, Omit::Nothing, &mut Budget::unlimited()).unwrap_or(Color::BLACK)
}

/// The colour of what is behind a player, at its rotation centre.
pub(crate) fn color_under(world: &World, id: PlayerId, budget: &mut Budget) -> Outcome<Color> {
    // A walk does not go into what is hidden, so it must stop at the outermost such container.
    let hidden = world.ancestors(id).filter(|&it| !world[it].look.visible && it != world.root());
    color_without(world, stage_position(world, id), Omit::From(hidden.last().unwrap_or(id)), budget)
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
    if !world[id].look.visible && id != world.root() {
        return None;
    }
    let inner = shown_contents(world, id).rev().find_map(|it| search(world, it, pixel, is_wanted));
    inner.or_else(|| (is_wanted(id) && covers(world, id, pixel)).then_some(id))
}

fn covers(world: &World, id: PlayerId, pixel: Area) -> bool {
    Footprint::as_if_shown(world, id, Some(pixel)).covers([pixel.left, pixel.bottom])
}
