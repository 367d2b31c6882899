//! A project's pictures.

use crate::base::{Bitmap, Mask, Name, Point};

/// The key of a picture's entry that marks it as made with the paint tool.
pub(crate) const PAINTED_KEY: &str = "painted";

/// A named picture of the project.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    /// For a damaged picture, a placeholder.
    pub bitmap: Bitmap,
    /// The rotation centre, in texels from the top left; by default the middle.
    pub center: Option<Point>,
    /// The picture's entry in the file, which is written back as it came, damaged or not.
    pub stored: serde_json::Value,
}

/// The texels that `wear_away` has removed from one sketch. It applies only while the sketch shows
/// `graphic`.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Wear {
    pub graphic: Name,
    pub gone: Mask,
}

impl Picture {
    pub(crate) fn size(&self) -> Point {
        Point::new(self.bitmap.width().into(), self.bitmap.height().into())
    }

    /// Whether the picture was made with the paint tool.
    pub(crate) fn is_painted(&self) -> bool {
        self.stored[PAINTED_KEY] == true
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(self.bitmap.texels()) as u64
    }
}
