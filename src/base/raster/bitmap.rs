//! An immutable picture, with the masks that sensing reads.

use super::color::Color;
use super::color_masks::{ColorMask, ColorMasks};
use super::mask::Mask;

/// A rectangle of texels, top row first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitmap {
    width: u32,
    height: u32,
    texels: Vec<Color>,
    solid: Mask,
    by_color: ColorMasks,
}

impl Bitmap {
    /// `texel` is given a column and a row.
    pub(crate) fn from_fn(width: u32, height: u32, texel: impl Fn(u32, u32) -> Color) -> Self {
        let places = (0..height).flat_map(|row| (0..width).map(move |column| (column, row)));
        let texels: Vec<_> = places.map(|(column, row)| texel(column, row)).collect();
        let is_solid =
            |column, row| texels[row as usize * width as usize + column as usize].alpha >= 128;
        Self {
            width,
            height,
            solid: Mask::from_fn(width, height, is_solid),
            texels,
            by_color: ColorMasks::default(),
        }
    }

    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    pub(crate) fn height(&self) -> u32 {
        self.height
    }

    pub(crate) fn texels(&self) -> &[Color] {
        &self.texels
    }

    /// The texels that are at least half opaque.
    pub(crate) fn solid(&self) -> &Mask {
        &self.solid
    }

    /// The solid texels that match a colour, unless too many other colours were asked about first.
    #[inline]
    pub(crate) fn matching(&self, color: Color) -> Option<&ColorMask> {
        let is_set =
            |column, row| self.solid.get(column, row) && self.get(column, row).matches(color);
        self.by_color.get(color, || Mask::from_fn(self.width, self.height, is_set))
    }

    /// Clear outside the bitmap.
    pub(crate) fn get(&self, column: u32, row: u32) -> Color {
        if column < self.width && row < self.height {
            self.texels[row as usize * self.width as usize + column as usize]
        } else {
            Color::CLEAR
        }
    }
}
