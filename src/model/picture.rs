use super::{Definitions, Player};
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

/// The texels that one sketch has lost. It shows only while the sketch wears that picture.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Wear {
    pub graphic: Name,
    pub gone: Mask,
}

impl Picture {
    pub(crate) fn size(&self) -> Point {
        Point::new(self.bitmap.width().into(), self.bitmap.height().into())
    }

    /// Whether it was made with the paint tool.
    pub(crate) fn is_painted(&self) -> bool {
        self.stored[PAINTED_KEY] == true
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(self.bitmap.texels()) as u64
    }
}

impl Definitions {
    /// Whether a picture is saved even if nothing uses it.
    pub(crate) fn is_spare(&self, picture: &Name) -> bool {
        self.spare_pictures.contains(picture)
            && self.pictures.get(picture).is_some_and(|it| !it.is_painted())
    }

    /// What counts against the limit on pictures and sounds.
    pub(crate) fn media_bytes(&self) -> u64 {
        let pictures = self.pictures.values().map(|picture| picture.bytes());
        pictures.chain(self.sounds.values().map(|sound| sound.bytes())).sum()
    }

    /// The size in texels that a sketch has with this picture, or with none.
    pub(crate) fn natural_size(&self, graphic: Option<&Name>) -> Point {
        graphic.and_then(|name| self.pictures.get(name)).map_or(Player::USUAL_SIZE, |it| it.size())
    }
}
