//! Where a picture has each of the colours that sensing asks about.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::color::Color;
use super::mask::Mask;
use crate::base::math::geometry::{Bounds, Point};

/// The solid texels that match one colour.
#[derive(Clone, Debug)]
pub(crate) struct ColorMask {
    color: Color,
    pub texels: Mask,
    /// The bounding box of `texels`, in texels from the top left.
    pub bounds: Option<Bounds>,
}

/// A cache, and so no part of what makes two bitmaps equal. It has room for only a few colours, or
/// a script could keep it reading the whole picture.
#[derive(Clone, Debug, Default)]
pub(super) struct ColorMasks([OnceLock<Box<ColorMask>>; 6]);

impl ColorMasks {
    #[inline]
    pub(super) fn get(&self, color: Color, make: impl Fn() -> Mask) -> Option<&ColorMask> {
        let make = || {
            let texels = make();
            let corner = |[column, row]: [u32; 2]| Point::new(column.into(), row.into());
            let bounds =
                texels.extent().map(|[min, max]| Bounds { min: corner(min), max: corner(max) });
            Box::new(ColorMask { color, texels, bounds })
        };
        self.0.iter().map(|slot| &**slot.get_or_init(make)).find(|mask| mask.color.matches(color))
    }
}

impl PartialEq for ColorMasks {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for ColorMasks {}

impl Hash for ColorMasks {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
