//! Fills and trails placed on a grid of pixels.

use std::sync::Arc;

use super::pixels::{Pixel, PixelRect, PixelRun, pixels_from_stage, sample_point};
use crate::base::{Bounds, ChunkedBitmap, Color, Mask, Point, Transform, limits};
use crate::model::{Budget, Kind, Outcome, Picture, PlayerId, World};
use crate::scene::appearance::{Fill, Paint, PicturePaint, Region, each_fill};
use crate::scene::display::DisplayItem;
use crate::scene::placement::{field_bounds, is_upright, upright_corner};

/// One fill of a player, or a playfield's trails.
pub(super) struct Layer<'w> {
    pub area: PixelRect,
    local_from_pixels: Transform,
    content: Content<'w>,
}

enum Content<'w> {
    Fill(Fill<'w>),
    Trails(&'w ChunkedBitmap),
    /// An upright box of one colour, which fills its area.
    Block(Color),
    /// An upright picture with a texel for each pixel, whose rows are read from its mask.
    Texels(PicturePaint<'w>),
}

impl<'w> Layer<'w> {
    /// Visits the layers of a display item that reach into `wanted`, back to front.
    pub(super) fn each(
        world: &'w World,
        drawn: DisplayItem,
        pixels_from_stage: Transform,
        wanted: Option<PixelRect>,
        visit: &mut impl FnMut(Self),
    ) {
        let mut add =
            |pixels_from_local: Transform, bounds: Option<Bounds>, content: Content<'w>| {
                let Some(area) =
                    bounds.map(|bounds| PixelRect::within(bounds.mapped(pixels_from_local)))
                else {
                    return;
                };
                if !wanted.map_or(area, |wanted| wanted.intersection(area)).is_empty()
                    && let Some(local_from_pixels) = pixels_from_local.inverse()
                {
                    let content = content.simplified(pixels_from_local, area);
                    visit(Self { area, local_from_pixels, content });
                }
            };
        match drawn {
            DisplayItem::Body { player, stage_from_body } => {
                each_fill(world, player, &mut |fill| {
                    add(
                        pixels_from_stage * stage_from_body,
                        fill.region.bounds(),
                        Content::Fill(fill),
                    );
                })
            }
            DisplayItem::Trails { playfield, stage_from_pixels } => {
                let bounds = Bounds::of_size(field_bounds(world, playfield).size());
                let content = Content::Trails(&world[playfield].trails);
                add(pixels_from_stage * stage_from_pixels, Some(bounds), content);
            }
        }
    }

    /// The area and picture of a player that is only an unworn picture, with one texel for each
    /// pixel. A fast path to the one layer that `each` would visit.
    #[inline]
    pub(super) fn as_unscaled_picture(
        world: &'w World,
        id: PlayerId,
    ) -> Option<(PixelRect, &'w Arc<Picture>)> {
        let player = &world[id];
        let is_plain = player.kind == Kind::Sketch
            && player.wear.is_none()
            && player.container() == Some(world.root())
            && is_upright(player);
        let picture =
            world.picture_of(id).filter(|picture| is_plain && picture.size() == player.size)?;
        let min = pixels_from_stage(world).origin + upright_corner(player, picture);
        let area = PixelRect::within(Bounds { min, max: min + player.size });
        (area.bounds().size() == player.size).then_some((area, picture))
    }

    #[inline]
    pub(super) fn unscaled_picture(area: PixelRect, picture: &'w Arc<Picture>) -> Self {
        let texture =
            PicturePaint { picture, wear: None, size: picture.size(), is_flipped: [false; 2] };
        Self { area, local_from_pixels: Transform::IDENTITY, content: Content::Texels(texture) }
    }

    pub(super) fn cost(&self) -> u64 {
        if let Content::Fill(fill) = &self.content { fill.region.cost() } else { 1 }
    }

    /// Charges for sampling the layers within an area.
    pub(super) fn charge(layers: &[Self], area: PixelRect, budget: &mut Budget) -> Outcome {
        let work =
            |layer: &Self| layer.area.intersection(area).count().saturating_mul(layer.cost());
        budget.spend(layers.iter().map(work).fold(0, u64::saturating_add) / limits::PIXELS_PER_STEP)
    }

    /// The pixels of a run that the layer covers.
    #[inline(always)]
    pub(super) fn covered(&self, run: PixelRun) -> PixelRun {
        match &self.content {
            Content::Texels(PicturePaint { picture, wear: None, .. }) => {
                run.only(self.row_of(picture.bitmap.solid(), run))
            }
            _ => self.covered_slow(run),
        }
    }

    fn covered_slow(&self, run: PixelRun) -> PixelRun {
        match &self.content {
            Content::Texels(PicturePaint { picture, wear: Some(wear), .. }) => {
                run.only(self.row_of(picture.bitmap.solid(), run) & !self.row_of(&wear.gone, run))
            }
            Content::Block(_) => self.area.clip(run),
            _ => self.area.clip(run).filter(|pixel| self.sample(pixel).is_some()),
        }
    }

    /// The bits of a mask that lie under a run, for a layer that has a texel for each pixel.
    #[inline(always)]
    fn row_of(&self, mask: &Mask, PixelRun { start: [column, row], .. }: PixelRun) -> u64 {
        match (self.area.bottom..self.area.top).contains(&row) {
            true => mask.run(column - self.area.left, (self.area.top - 1 - row) as u32),
            false => 0,
        }
    }

    /// Those `covered` pixels that have a colour. `None` unless the layer is opaque and can tell
    /// for the whole run at once.
    #[inline(always)]
    pub(super) fn matching(&self, covered: PixelRun, wanted: Color) -> Option<PixelRun> {
        match &self.content {
            Content::Block(color) | Content::Fill(Fill { paint: Paint::Solid(color), .. }) => {
                (color.alpha == 255)
                    .then(|| covered.only(if color.matches(wanted) { u64::MAX } else { 0 }))
            }
            Content::Texels(texture) => {
                let mask = texture.picture.bitmap.matching(wanted)?;
                Some(covered.only(self.row_of(&mask.texels, covered)))
            }
            _ => None,
        }
    }

    /// Whether the layer is opaque, and is known to have no pixel of a colour.
    #[inline]
    pub(super) fn lacks(&self, color: Color) -> bool {
        match &self.content {
            Content::Block(own) | Content::Fill(Fill { paint: Paint::Solid(own), .. }) => {
                own.alpha == 255 && !own.matches(color)
            }
            Content::Texels(texture) => {
                texture.picture.bitmap.matching(color).is_some_and(|mask| mask.bounds.is_none())
            }
            _ => false,
        }
    }

    /// An area that holds all the layer's pixels of a colour, such as just the sensor of a turned
    /// car.
    pub(super) fn area_of(&self, color: Color) -> PixelRect {
        let narrowed = || {
            let Content::Fill(Fill { paint: Paint::Picture(texture), .. }) = &self.content else {
                return None;
            };
            let pixels_from_texels =
                (texture.texels_from_body() * self.local_from_pixels).inverse()?;
            let around = |texels: Bounds| {
                PixelRect::within(texels.expanded(0.5).mapped(pixels_from_texels).expanded(1.0))
            };
            Some(texture.picture.bitmap.matching(color)?.bounds.map(around).unwrap_or_default())
        };
        narrowed().map_or(self.area, |area| area.intersection(self.area))
    }

    /// The colour at a pixel, or `None` where the layer does not cover it.
    #[inline]
    pub(super) fn sample(&self, pixel @ [column, row]: Pixel) -> Option<Color> {
        let PixelRect { left, bottom, right, top } = self.area;
        let point = || self.local_from_pixels.apply(sample_point(pixel));
        match &self.content {
            _ if !(left..right).contains(&column) || !(bottom..top).contains(&row) => None,
            Content::Block(color) => Some(*color),
            Content::Texels(texture) => {
                texture.sample([(column - left) as u32, (top - 1 - row) as u32])
            }
            Content::Fill(fill) => fill.sample(point()),
            Content::Trails(trails) => {
                let Point { x, y } = point();
                Some(trails.get(x as u32, y as u32))
                    .filter(|color| x >= 0.0 && y >= 0.0 && color.alpha > 0)
            }
        }
    }
}

impl Content<'_> {
    fn simplified(self, pixels_from_local: Transform, area: PixelRect) -> Self {
        let Transform { x_axis, y_axis, origin } = pixels_from_local;
        let Self::Fill(Fill { region: Region::Interior(shape), paint }) = &self else {
            return self;
        };
        let has_natural_size = |texture: &PicturePaint<'_>| {
            let spanned =
                Point::new((area.right - area.left) as f64, (area.top - area.bottom) as f64);
            texture.size == texture.picture.size()
                && texture.size == spanned
                && texture.is_flipped == [false; 2]
        };
        match paint {
            _ if !shape.has_corners() || x_axis.y != 0.0 || y_axis.x != 0.0 => self,
            Paint::Solid(color) => Self::Block(*color),
            Paint::Picture(texture)
                if pixels_from_local == Transform::shift(origin) && has_natural_size(texture) =>
            {
                Self::Texels(*texture)
            }
            _ => self,
        }
    }
}

/// The colour of the layers composited at a pixel.
pub(super) fn blend(layers: &[Layer<'_>], pixel: Pixel) -> Color {
    let is_opaque = |layer: &Layer<'_>| layer.sample(pixel).is_some_and(|color| color.alpha == 255);
    let seen = &layers[layers.iter().rposition(is_opaque).unwrap_or(0)..];
    seen.iter()
        .filter_map(|layer| layer.sample(pixel))
        .fold(Color::CLEAR, |below, color| color.over(below))
}
