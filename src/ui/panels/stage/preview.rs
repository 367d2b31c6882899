//! A player that is not in the project yet, painted just as the stage would paint it.

use super::Thumbnail;
use crate::base::Point;
use crate::edit::History;
use crate::edit::players::{self, Kinship};
use crate::model::{Document, PlayerId, World};
use crate::scene;

/// A thumbnail of a white stage, just large enough for the player and its contents.
pub(crate) fn of(from: &World, id: PlayerId) -> Thumbnail {
    let (bounds, mut world) =
        (scene::bounds(from, id), players::empty_world(from[from.root()].name.clone()));
    let margin = 2.0 * (from[id].properties.border_width + 1.0);
    let (root, size) = (world.root(), bounds.size() + Point::new(margin, margin));
    world[root].size = size;
    let mut document = Document::starting_at(world);
    let place = size * 0.5 - bounds.center() + from[id].position;
    let offset = place - scene::stage_position(from, id);
    let (name, gesture) = players::copy(&document, from, id, Kinship::Duplicate, offset);
    if History::default().perform(&mut document, gesture).is_ok()
        && let Some(copy) = document.present.player_named(&name)
    {
        document.present[copy].properties_mut().visible = true;
    }
    Thumbnail::of(document)
}
