//! A region and its paint. The window, the exported picture and the sampler all draw from these.

use std::sync::Arc;

use super::heat_map::HeatMap;
use super::{PictureEffect, Region};
use crate::base::{Color, ColorMask, Point, Transform};
use crate::model::{Picture, Wear};

#[derive(Clone, Debug)]
pub(crate) struct Fill<'w> {
    pub region: Region,
    pub paint: Paint<'w>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Paint<'w> {
    Solid(Color),
    Gradient(Gradient),
    Picture(PicturePaint<'w>),
    Heat(HeatMap<'w>),
}

/// A gradient across a box at the origin: from top to bottom, or from the middle to the edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gradient {
    pub from: Color,
    pub to: Color,
    pub is_radial: bool,
    pub size: Point,
}

/// A picture, stretched over a box at the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PicturePaint<'w> {
    pub picture: &'w Arc<Picture>,
    pub wear: Option<&'w Arc<Wear>>,
    pub size: Point,
    /// Flipped left to right, and up and down.
    pub is_flipped: [bool; 2],
    pub effect: PictureEffect,
}

impl Fill<'_> {
    pub(crate) fn solid(region: Region, color: Color) -> Self {
        Self { region, paint: Paint::Solid(color) }
    }

    /// The colour that sensing finds at a point, or `None` outside the fill.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> Option<Color> {
        match &self.paint {
            _ if !self.region.contains(point) => None,
            Paint::Solid(color) => Some(*color),
            Paint::Gradient(gradient) => Some(gradient.color_at(point)),
            Paint::Picture(texture) => texture.sample(texture.texel_at(point)),
            Paint::Heat(map) => Some(map.color_of(map.cell_at(point))),
        }
    }
}

impl Gradient {
    pub(crate) fn color_at(self, point: Point) -> Color {
        let (x, y) = (2.0 * point.x / self.size.x - 1.0, 2.0 * point.y / self.size.y - 1.0);
        let fraction = if self.is_radial { (x * x + y * y).sqrt() } else { (1.0 - y) / 2.0 };
        self.from.toward(self.to, fraction)
    }
}

impl<'w> PicturePaint<'w> {
    /// The picture as it is, at its natural size.
    #[inline]
    pub(crate) fn plain(picture: &'w Arc<Picture>) -> Self {
        let (size, effect) = (picture.size(), PictureEffect::NONE);
        Self { picture, wear: None, size, is_flipped: [false; 2], effect }
    }

    /// Maps the box to the picture, in texels from its top left.
    #[inline]
    pub(crate) fn texels_from_body(&self) -> Transform {
        let (natural, [flips_x, flips_y]) = (self.picture.size(), self.is_flipped);
        let axis = |is_reversed, texels: f64, side: f64| {
            if is_reversed { (texels, -texels / side) } else { (0.0, texels / side) }
        };
        let (x, y) =
            (axis(flips_x, natural.x, self.size.x), axis(!flips_y, natural.y, self.size.y));
        Transform::new(Point::new(x.0, y.0), Point::new(x.1, y.1))
    }

    #[inline]
    pub(in crate::scene) fn texel_at(&self, point: Point) -> [u32; 2] {
        let Point { x, y } = self.texels_from_body().apply(point);
        [x as u32, y as u32]
    }

    /// A texel's colour before the effect, or clear where it is worn away.
    #[inline]
    pub(crate) fn texel(&self, [column, row]: [u32; 2]) -> Color {
        match self.wear.is_some_and(|wear| wear.gone.get(column, row)) {
            true => Color::CLEAR,
            false => self.picture.bitmap.get(column, row),
        }
    }

    /// For sensing, a texel is either absent or as opaque as the whole picture. So the smooth rim
    /// of a dot has the colour of the dot.
    #[inline]
    pub(in crate::scene) fn sample(&self, texel: [u32; 2]) -> Option<Color> {
        let color = Some(self.texel(texel)).filter(|color| color.alpha >= 128)?;
        let color = if self.effect.is_tinted() { self.effect.tinted(color) } else { color };
        Some(Color { alpha: self.effect.opacity, ..color })
    }

    /// The picture's own mask of a colour, unless an effect changes its colours.
    #[inline]
    pub(in crate::scene) fn matching(&self, color: Color) -> Option<&'w ColorMask> {
        (self.effect == PictureEffect::NONE).then(|| self.picture.bitmap.matching(color))?
    }

    /// Whether the texels are meant to be seen as squares.
    pub(crate) fn is_pixel_art(&self) -> bool {
        const LARGEST: u32 = 48;
        self.picture.bitmap.width().max(self.picture.bitmap.height()) <= LARGEST
    }
}
