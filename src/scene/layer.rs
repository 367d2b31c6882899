//! Coats and trails placed on a grid of pixels.

use std::sync::Arc;

use super::pixels::{Area, Pixel, Run, pixels_from_stage, sample_point};
use super::placement::{is_upright, upright_corner};
use super::{Coat, Drawn, Paint, Region, Skin, each_coat, field_bounds};
use crate::base::{Bounds, ChunkedBitmap, Color, Mask, Point, Transform, limits};
use crate::model::{Budget, Kind, Outcome, Picture, PlayerId, World};

/// One coat of a player, or a playfield's trails.
pub(super) struct Layer<'w> {
    pub area: Area,
    local_from_pixels: Transform,
    source: Source<'w>,
}

enum Source<'w> {
    Coat(Coat<'w>),
    Trails(&'w ChunkedBitmap),
    /// An upright box of one colour, which fills its area.
    Block(Color),
    /// An upright picture with a texel for each pixel, whose rows are read from its mask.
    Texels(Skin<'w>),
}

impl<'w> Layer<'w> {
    /// Visits the layers of one thing, back to front, if they reach into `wanted`.
    pub(super) fn each(
        world: &'w World,
        drawn: Drawn,
        pixels_from_stage: Transform,
        wanted: Option<Area>,
        visit: &mut impl FnMut(Self),
    ) {
        let mut add = |pixels_from_local: Transform, bounds: Option<Bounds>, source: Source<'w>| {
            let Some(area) = bounds.map(|it| Area::within(it.mapped(pixels_from_local))) else {
                return;
            };
            if !wanted.map_or(area, |wanted| wanted.meet(area)).is_empty()
                && let Some(local_from_pixels) = pixels_from_local.inverse()
            {
                let source = source.simplified(pixels_from_local, area);
                visit(Self { area, local_from_pixels, source });
            }
        };
        match drawn {
            Drawn::Body { player, stage_from_body } => each_coat(world, player, &mut |coat| {
                add(pixels_from_stage * stage_from_body, coat.region.bounds(), Source::Coat(coat));
            }),
            Drawn::Trails { playfield, stage_from_pixels } => {
                let bounds = Bounds::of_size(field_bounds(world, playfield).size());
                let source = Source::Trails(&world[playfield].trails);
                add(pixels_from_stage * stage_from_pixels, Some(bounds), source);
            }
        }
    }

    /// The area and picture of a player that is only an unworn picture, with a texel for each
    /// pixel. It is a quicker way to the one layer that `each` would give.
    #[inline]
    pub(super) fn as_sprite(world: &'w World, id: PlayerId) -> Option<(Area, &'w Arc<Picture>)> {
        let player = &world[id];
        let is_plain = player.kind == Kind::Sketch
            && player.wear.is_none()
            && player.container() == Some(world.root())
            && is_upright(player);
        let picture = world.picture_of(id).filter(|it| is_plain && it.size() == player.size)?;
        let min = pixels_from_stage(world).origin + upright_corner(player, picture);
        let area = Area::within(Bounds { min, max: min + player.size });
        (area.bounds().size() == player.size).then_some((area, picture))
    }

    #[inline]
    pub(super) fn sprite(area: Area, picture: &'w Arc<Picture>) -> Self {
        let skin = Skin { picture, wear: None, size: picture.size(), is_flipped: [false; 2] };
        Self { area, local_from_pixels: Transform::IDENTITY, source: Source::Texels(skin) }
    }

    pub(super) fn effort(&self) -> u64 {
        if let Source::Coat(coat) = &self.source { coat.region.effort() } else { 1 }
    }

    /// Pays for looking at the pixels of some layers that are within an area.
    pub(super) fn pay(layers: &[Self], area: Area, budget: &mut Budget) -> Outcome {
        let work = |layer: &Self| layer.area.meet(area).count().saturating_mul(layer.effort());
        budget.spend(layers.iter().map(work).fold(0, u64::saturating_add) / limits::PIXELS_PER_STEP)
    }

    /// Those of a run's pixels that it covers.
    #[inline(always)]
    pub(super) fn covered(&self, run: Run) -> Run {
        match &self.source {
            Source::Texels(Skin { picture, wear: None, .. }) => {
                run.only(self.row_of(picture.bitmap.solid(), run))
            }
            _ => self.covered_by_any(run),
        }
    }

    fn covered_by_any(&self, run: Run) -> Run {
        match &self.source {
            Source::Texels(Skin { picture, wear: Some(wear), .. }) => {
                run.only(self.row_of(picture.bitmap.solid(), run) & !self.row_of(&wear.gone, run))
            }
            Source::Block(_) => self.area.clip(run),
            _ => self.area.clip(run).filter(|pixel| self.sample(pixel).is_some()),
        }
    }

    /// The bits of a mask that lie under a run, for a layer that has a texel for each pixel.
    #[inline(always)]
    fn row_of(&self, mask: &Mask, Run { start: [column, row], .. }: Run) -> u64 {
        match (self.area.bottom..self.area.top).contains(&row) {
            true => mask.run(column - self.area.left, (self.area.top - 1 - row) as u32),
            false => 0,
        }
    }

    /// Of pixels that it covers, those that it paints in a colour, if it is opaque and can tell for
    /// them all at once.
    #[inline(always)]
    pub(super) fn matching(&self, covered: Run, wanted: Color) -> Option<Run> {
        match &self.source {
            Source::Block(color) | Source::Coat(Coat { paint: Paint::Solid(color), .. }) => {
                (color.alpha == 255)
                    .then(|| covered.only(if color.matches(wanted) { u64::MAX } else { 0 }))
            }
            Source::Texels(skin) => {
                let mask = skin.picture.bitmap.matching(wanted)?;
                Some(covered.only(self.row_of(&mask.texels, covered)))
            }
            _ => None,
        }
    }

    /// Whether it is opaque wherever it is, and is known to have none of a colour.
    #[inline]
    pub(super) fn lacks(&self, color: Color) -> bool {
        match &self.source {
            Source::Block(own) | Source::Coat(Coat { paint: Paint::Solid(own), .. }) => {
                own.alpha == 255 && !own.matches(color)
            }
            Source::Texels(skin) => {
                skin.picture.bitmap.matching(color).is_some_and(|it| it.bounds.is_none())
            }
            _ => false,
        }
    }

    /// An area outside which it has none of a colour. On a turned car that is just the sensor.
    pub(super) fn area_of(&self, color: Color) -> Area {
        let narrowed = || {
            let Source::Coat(Coat { paint: Paint::Picture(skin), .. }) = &self.source else {
                return None;
            };
            let pixels_from_texels =
                (skin.texels_from_body() * self.local_from_pixels).inverse()?;
            let around = |texels: Bounds| {
                Area::within(texels.expanded(0.5).mapped(pixels_from_texels).expanded(1.0))
            };
            Some(skin.picture.bitmap.matching(color)?.bounds.map(around).unwrap_or_default())
        };
        narrowed().map_or(self.area, |it| it.meet(self.area))
    }

    /// Its colour at a pixel, if it covers that.
    #[inline]
    pub(super) fn sample(&self, pixel @ [column, row]: Pixel) -> Option<Color> {
        let Area { left, bottom, right, top } = self.area;
        let point = || self.local_from_pixels.apply(sample_point(pixel));
        match &self.source {
            _ if !(left..right).contains(&column) || !(bottom..top).contains(&row) => None,
            Source::Block(color) => Some(*color),
            Source::Texels(skin) => skin.sample([(column - left) as u32, (top - 1 - row) as u32]),
            Source::Coat(coat) => coat.sample(point()),
            Source::Trails(trails) => {
                let Point { x, y } = point();
                Some(trails.get(x as u32, y as u32))
                    .filter(|it| x >= 0.0 && y >= 0.0 && it.alpha > 0)
            }
        }
    }
}

impl Source<'_> {
    fn simplified(self, pixels_from_local: Transform, area: Area) -> Self {
        let Transform { x_axis, y_axis, origin } = pixels_from_local;
        let Self::Coat(Coat { region: Region::Whole(shape), paint }) = &self else { return self };
        let has_natural_size = |skin: &Skin<'_>| {
            let spanned =
                Point::new((area.right - area.left) as f64, (area.top - area.bottom) as f64);
            skin.size == skin.picture.size()
                && skin.size == spanned
                && skin.is_flipped == [false; 2]
        };
        match paint {
            _ if !shape.has_corners() || x_axis.y != 0.0 || y_axis.x != 0.0 => self,
            Paint::Solid(color) => Self::Block(*color),
            Paint::Picture(skin)
                if pixels_from_local == Transform::shift(origin) && has_natural_size(skin) =>
            {
                Self::Texels(*skin)
            }
            _ => self,
        }
    }
}

/// What some layers show together at a pixel.
pub(super) fn blend(layers: &[Layer<'_>], pixel: Pixel) -> Color {
    let is_opaque = |layer: &Layer<'_>| layer.sample(pixel).is_some_and(|it| it.alpha == 255);
    let seen = &layers[layers.iter().rposition(is_opaque).unwrap_or(0)..];
    seen.iter()
        .filter_map(|layer| layer.sample(pixel))
        .fold(Color::CLEAR, |below, it| it.over(below))
}
