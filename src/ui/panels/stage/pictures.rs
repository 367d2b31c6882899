//! What a picture from a file becomes: a sketch, or a playfield's background.

use super::add_panel::free_place;
use crate::base::{Bitmap, Name, Point};
use crate::edit::players::{self, NewPlayer};
use crate::edit::{Gesture, books, containers};
use crate::format::foreign::ImportedPicture;
use crate::format::picture_from_bitmap;
use crate::model::{Document, Family, Kind, PlayerId, World};
use crate::scene;

/// Adds a sketch at the picture's own size, or smaller if that leaves no room for its halo.
pub(crate) fn sketch(document: &Document, name: Name, artwork: ImportedPicture) -> (Name, Gesture) {
    const SHARE_OF_STAGE: f64 = 0.8;
    let (world, ImportedPicture { bitmap, size }) = (&document.present, artwork);
    let room = scene::field_bounds(world, world.root()).size() * SHARE_OF_STAGE;
    let size = size * (room.x / size.x).min(room.y / size.y).min(1.0);
    let picture = Some((name.clone(), picture_from_bitmap(bitmap)));
    let newcomer = NewPlayer { name, kind: Kind::Sketch, family: Family::default(), picture };
    let adding = players::add(document, newcomer, |player| {
        (player.size, player.position) = (size, free_place(world, size));
    });
    containers::onto_page(document, adding)
}

/// Sets a background. It is stretched over its playfield, so it is first cropped to that shape.
pub(crate) fn background(
    world: &World,
    playfield: PlayerId,
    name: &Name,
    from: &Bitmap,
) -> Gesture {
    let playfield = books::background_owner(world, playfield);
    let (shape, whole) =
        (world[playfield].size, Point::new(from.width().into(), from.height().into()));
    let kept = shape * (whole.x / shape.x).min(whole.y / shape.y);
    let width = (kept.x.round() as u32).clamp(1, from.width());
    let height = (kept.y.round() as u32).clamp(1, from.height());
    let (left, top) = ((from.width() - width) / 2, (from.height() - height) / 2);
    let middle = Bitmap::from_fn(width, height, |x, y| from.get(left + x, top + y));
    players::set_background(world, playfield, name, picture_from_bitmap(middle))
}
