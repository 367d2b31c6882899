//! Fills and trails placed on a grid of pixels.

use std::sync::Arc;

use super::pixels::{Pixel, PixelRect, PixelRun, pixels_from_stage, sample_point};
use crate::base::{Bounds, ChunkedBitmap, Color, Mask, Point, Transform, limits};
use crate::model::{Budget, Kind, Outcome, Picture, PlayerId, World};
use crate::scene::appearance::{
    Fill, Paint, PictureEffect, PicturePaint, Region, RoundedRect, each_fill,
};
use crate::scene::clipping::Clip;
use crate::scene::display::DisplayItem;
use crate::scene::placement::{field_bounds, is_upright, upright_corner};

/// One fill of a player, or a playfield's trails.
pub(super) struct Layer<'w> {
    pub area: PixelRect,
    content: Content<'w>,
}

enum Content<'w> {
    /// This and `Trails` come with the transform from pixels to their own coordinates.
    Fill(Fill<'w>, Transform),
    Trails(&'w ChunkedBitmap, Transform),
    /// An upright box of one colour, which fills its area.
    Block(Color),
    /// An upright picture with a texel for each pixel, whose rows are read from its mask.
    Texels(PicturePaint<'w>),
    Clipped(Box<ClippedLayer<'w>>),
}

/// The part of a layer that is within a shape.
struct ClippedLayer<'w> {
    whole: Layer<'w>,
    shape: RoundedRect,
    shape_from_pixels: Transform,
}

impl ClippedLayer<'_> {
    fn keeps(&self, pixel: Pixel) -> bool {
        self.shape.contains(self.shape_from_pixels.apply(sample_point(pixel)))
    }

    #[inline(never)]
    fn sample(&self, pixel: Pixel) -> Option<Color> {
        self.keeps(pixel).then(|| self.whole.sample(pixel))?
    }

    #[inline(never)]
    fn cost(&self) -> u64 {
        1 + self.whole.cost()
    }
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
        let place = |pixels_from_local: Transform, bounds: Bounds| {
            let area = PixelRect::within(bounds.mapped(pixels_from_local));
            let is_wanted = !wanted.map_or(area, |wanted| wanted.intersection(area)).is_empty();
            Some(area).zip(is_wanted.then(|| pixels_from_local.inverse())?)
        };
        match drawn {
            DisplayItem::Body { player, stage_from_body } => {
                let pixels_from_body = pixels_from_stage * stage_from_body;
                each_fill(world, player, &mut |fill| {
                    let placed = fill.region.bounds().and_then(|it| place(pixels_from_body, it));
                    if let Some((area, inverse)) = placed {
                        let simple = Content::simplified(&fill, pixels_from_body, area);
                        visit(Self {
                            area,
                            content: simple.unwrap_or(Content::Fill(fill, inverse)),
                        });
                    }
                })
            }
            DisplayItem::Trails { playfield, stage_from_pixels } => {
                let bounds = Bounds::of_size(field_bounds(world, playfield).size());
                if let Some((area, inverse)) = place(pixels_from_stage * stage_from_pixels, bounds)
                {
                    visit(Self {
                        area,
                        content: Content::Trails(&world[playfield].trails, inverse),
                    });
                }
            }
        }
    }

    /// Cuts a player's layers to the playfields around it.
    #[inline]
    pub(super) fn clip_as_on_stage(layers: &mut [Self], world: &World, id: PlayerId) {
        if world[id].container() != Some(world.root()) {
            Self::clip_all(layers, Clip::around(world, id), pixels_from_stage(world));
        }
    }

    #[inline(never)]
    pub(super) fn clip_all(
        layers: &mut [Self],
        clips: impl Iterator<Item = Clip>,
        pixels_from_stage: Transform,
    ) {
        for Clip { shape, stage_from_shape } in clips {
            for layer in &mut *layers {
                layer.clip(shape, pixels_from_stage * stage_from_shape);
            }
        }
    }

    fn clip(&mut self, shape: RoundedRect, pixels_from_shape: Transform) {
        let nothing = Self::block(PixelRect::default(), Color::CLEAR);
        let area =
            self.area.intersection(PixelRect::within(shape.bounds.mapped(pixels_from_shape)));
        let Some(shape_from_pixels) = pixels_from_shape.inverse().filter(|_| !area.is_empty())
        else {
            *self = nothing;
            return;
        };
        let PixelRect { left, bottom, right, top } = self.area;
        let corners = [[left, bottom], [right - 1, bottom], [left, top - 1], [right - 1, top - 1]];
        let whole = std::mem::replace(self, nothing);
        let clipped = ClippedLayer { whole, shape, shape_from_pixels };
        // The shape is convex.
        *self = match corners.into_iter().all(|corner| clipped.keeps(corner)) {
            true => clipped.whole,
            false => Self { area, content: Content::Clipped(Box::new(clipped)) },
        };
    }

    /// The area and picture of a player that is only a picture with no wear or effect, and one
    /// texel for each pixel. A fast path to the one layer that `each` would visit.
    #[inline]
    pub(super) fn as_unscaled_picture(
        world: &'w World,
        id: PlayerId,
    ) -> Option<(PixelRect, &'w Arc<Picture>)> {
        let player = &world[id];
        let is_plain = player.kind == Kind::Sketch
            && player.wear.is_none()
            && player.container() == Some(world.root())
            && PictureEffect::of(&player.properties) == PictureEffect::NONE
            && is_upright(player);
        let picture =
            world.picture_of(id).filter(|picture| is_plain && picture.size() == player.size)?;
        let min = pixels_from_stage(world).origin + upright_corner(player, picture);
        let area = PixelRect::within(Bounds { min, max: min + player.size });
        (area.bounds().size() == player.size).then_some((area, picture))
    }

    #[inline]
    pub(super) fn unscaled_picture(area: PixelRect, picture: &'w Arc<Picture>) -> Self {
        Self { area, content: Content::Texels(PicturePaint::plain(picture)) }
    }

    #[inline]
    pub(super) fn block(area: PixelRect, color: Color) -> Self {
        Self { area, content: Content::Block(color) }
    }

    /// The colour from which [`Self::block`] makes this layer, if there is one.
    pub(super) fn block_color(&self) -> Option<Color> {
        if let Content::Block(color) = self.content { Some(color) } else { None }
    }

    /// The picture from which [`Self::unscaled_picture`] makes this layer, if there is one.
    pub(super) fn plain_picture(&self) -> Option<&'w Arc<Picture>> {
        match self.content {
            Content::Texels(PicturePaint {
                picture,
                wear: None,
                effect: PictureEffect::NONE,
                ..
            }) => Some(picture),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn cost(&self) -> u64 {
        match &self.content {
            Content::Fill(fill, _) => fill.region.cost(),
            Content::Clipped(clipped) => clipped.cost(),
            _ => 1,
        }
    }

    /// Charges for sampling the layers within an area.
    #[inline]
    pub(super) fn charge(layers: &[Self], area: PixelRect, budget: &mut Budget) -> Outcome {
        let mut work = 0_u64;
        for layer in layers {
            let pixels = layer.area.intersection(area).count();
            work = work.saturating_add(pixels.saturating_mul(layer.cost()));
        }
        budget.spend(work / limits::PIXELS_PER_STEP)
    }

    /// The pixels of a run that the layer covers.
    #[inline(always)]
    pub(super) fn covered(&self, run: PixelRun) -> PixelRun {
        match &self.content {
            Content::Texels(PicturePaint { picture, wear: None, .. }) => {
                run.only(row_of(self.area, picture.bitmap.solid(), run))
            }
            _ => self.covered_slow(run),
        }
    }

    fn covered_slow(&self, run: PixelRun) -> PixelRun {
        match &self.content {
            Content::Texels(PicturePaint { picture, wear: Some(wear), .. }) => run.only(
                row_of(self.area, picture.bitmap.solid(), run)
                    & !row_of(self.area, &wear.gone, run),
            ),
            Content::Block(_) => self.area.clip(run),
            _ => self.area.clip(run).filter(|pixel| self.sample(pixel).is_some()),
        }
    }

    /// Those `covered` pixels that have a colour. `None` unless the layer is opaque and can tell
    /// for the whole run at once.
    #[inline(always)]
    pub(super) fn matching(&self, covered: PixelRun, wanted: Color) -> Option<PixelRun> {
        match &self.content {
            Content::Block(color) | Content::Fill(Fill { paint: Paint::Solid(color), .. }, _) => {
                (color.alpha == 255)
                    .then(|| covered.only(if color.matches(wanted) { u64::MAX } else { 0 }))
            }
            Content::Texels(texture) => {
                let mask = texture.matching(wanted)?;
                Some(covered.only(row_of(self.area, &mask.texels, covered)))
            }
            _ => None,
        }
    }

    /// Where the layer may add a colour to what is seen. `None` if it is opaque and is known to have
    /// no pixel of that colour.
    #[inline]
    pub(super) fn stencil(&self, color: Color) -> Option<Stencil<'w>> {
        let mut texels = None;
        let lacks_it = match &self.content {
            Content::Block(own) | Content::Fill(Fill { paint: Paint::Solid(own), .. }, _) => {
                own.alpha == 255 && !own.matches(color)
            }
            Content::Texels(texture) => {
                let mask = texture.matching(color);
                texels = mask.map(|mask| &mask.texels);
                mask.is_some_and(|mask| mask.bounds.is_none())
            }
            Content::Fill(Fill { paint: Paint::Picture(texture), .. }, _) => {
                texture.matching(color).is_some_and(|mask| mask.bounds.is_none())
            }
            _ => false,
        };
        (!lacks_it).then_some(Stencil { area: self.area, texels })
    }

    /// An area that holds all the layer's pixels of a colour, such as just the sensor of a turned
    /// car.
    pub(super) fn area_of(&self, color: Color) -> PixelRect {
        let narrowed = || {
            let Content::Fill(Fill { paint: Paint::Picture(texture), .. }, local_from_pixels) =
                &self.content
            else {
                return None;
            };
            let pixels_from_texels = (texture.texels_from_body() * *local_from_pixels).inverse()?;
            let around = |texels: Bounds| {
                PixelRect::within(texels.expanded(0.5).mapped(pixels_from_texels).expanded(1.0))
            };
            Some(texture.matching(color)?.bounds.map(around).unwrap_or_default())
        };
        narrowed().map_or(self.area, |area| area.intersection(self.area))
    }

    /// The colour at a pixel, or `None` where the layer does not cover it.
    #[inline]
    pub(super) fn sample(&self, pixel @ [column, row]: Pixel) -> Option<Color> {
        let PixelRect { left, bottom, right, top } = self.area;
        match &self.content {
            _ if !(left..right).contains(&column) || !(bottom..top).contains(&row) => None,
            Content::Block(color) => Some(*color),
            Content::Clipped(clipped) => clipped.sample(pixel),
            Content::Texels(texture) => {
                texture.sample([(column - left) as u32, (top - 1 - row) as u32])
            }
            Content::Fill(fill, from_pixels) => fill.sample(from_pixels.apply(sample_point(pixel))),
            Content::Trails(trails, from_pixels) => {
                let Point { x, y } = from_pixels.apply(sample_point(pixel));
                Some(trails.get(x as u32, y as u32))
                    .filter(|color| x >= 0.0 && y >= 0.0 && color.alpha > 0)
            }
        }
    }
}

/// The pixels of an area, or those of them that are set in a mask.
#[derive(Clone, Copy)]
pub(super) struct Stencil<'w> {
    pub area: PixelRect,
    texels: Option<&'w Mask>,
}

impl Stencil<'_> {
    #[inline(always)]
    pub(super) fn clip(&self, run: PixelRun) -> PixelRun {
        match self.texels {
            Some(mask) => run.only(row_of(self.area, mask, run)),
            None => self.area.clip(run),
        }
    }
}

/// The bits of a mask that lie under a run, where the mask fills `area` with a texel for each pixel.
#[inline(always)]
fn row_of(area: PixelRect, mask: &Mask, PixelRun { start: [column, row], .. }: PixelRun) -> u64 {
    match (area.bottom..area.top).contains(&row) {
        true => mask.run(column - area.left, (area.top - 1 - row) as u32),
        false => 0,
    }
}

impl<'w> Content<'w> {
    /// A form of the fill that is quicker to read, if it has one.
    fn simplified(fill: &Fill<'w>, pixels_from_local: Transform, area: PixelRect) -> Option<Self> {
        let Transform { x_axis, y_axis, origin } = pixels_from_local;
        let Fill { region: Region::Interior(shape), paint } = fill else {
            return None;
        };
        let has_natural_size = |texture: &PicturePaint<'_>| {
            let spanned =
                Point::new((area.right - area.left) as f64, (area.top - area.bottom) as f64);
            texture.size == texture.picture.size()
                && texture.size == spanned
                && texture.is_flipped == [false; 2]
        };
        match paint {
            _ if !shape.has_corners() || x_axis.y != 0.0 || y_axis.x != 0.0 => None,
            Paint::Solid(color) => Some(Self::Block(*color)),
            Paint::Picture(texture)
                if pixels_from_local == Transform::shift(origin) && has_natural_size(texture) =>
            {
                Some(Self::Texels(*texture))
            }
            _ => None,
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
