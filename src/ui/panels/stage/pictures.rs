//! What a picture becomes in a project: a sketch, a costume, or a playfield's background.

use super::add_panel::free_place;
use crate::base::{Bitmap, Name, Point};
use crate::edit::players::{self, NewPlayer};
use crate::edit::{Attempt, Gesture, books, containers, costumes};
use crate::format::foreign::{ImportedPicture, shrunk};
use crate::format::picture_from_bitmap;
use crate::model::{Document, Family, Kind, PlayerId, World};
use crate::scene;
use crate::ui::kit::stock::StockPicture;

/// Adds a sketch at the picture's own size, or smaller if that leaves no room for its halo. It has
/// a costume for each frame. It goes on the page of the `selected` player, or on one that lies where
/// there is room, and then fits between that page's buttons.
pub(crate) fn sketch(
    document: &Document,
    selected: PlayerId,
    name: Name,
    frames: Vec<ImportedPicture>,
) -> (Name, Gesture) {
    const SHARE_OF_PAGE: f64 = 0.68;
    let world = &document.present;
    let size = frames.first().map_or(Kind::Sketch.traits().size, |frame| frame.size);
    let size = size * share_that_fits(world, size);
    let place = free_place(world, size);
    let under = scene::frontmost(world, place, &|id| containers::is_page(world, id));
    let page = containers::open_page_around(world, selected).or(under);
    let (size, place) = match page {
        Some(page) => {
            let room =
                scene::field_bounds(world, page).mapped(scene::stage_from_field(world, page));
            (size * share_within(room.size() * SHARE_OF_PAGE, size), room.center())
        }
        None => (size, place),
    };
    let costumes =
        costumes::numbered(&name, frames.into_iter().map(|it| picture_from_bitmap(it.bitmap)));
    let newcomer = NewPlayer { name, kind: Kind::Sketch, family: Family::default(), costumes };
    let adding = players::add(document, newcomer, |player| {
        (player.size, player.position) = (size, place);
    });
    match page {
        Some(page) => containers::behind_words(document, adding, page),
        None => adding,
    }
}

pub(crate) fn background(
    world: &World,
    playfield: PlayerId,
    name: &Name,
    from: &Bitmap,
) -> Attempt {
    let playfield = books::background_owner(world, playfield);
    let picture = picture_from_bitmap(cropped(from, world[playfield].size));
    costumes::set_background(world, playfield, name, picture)
}

/// Adds costumes. A sketch shows them texel for texel like its others, so that poses match, unless
/// they would then be too large for the stage and larger than the sketch.
pub(crate) fn costumes(
    world: &World,
    id: PlayerId,
    name: &str,
    bitmaps: impl Iterator<Item = Bitmap>,
) -> Attempt {
    let fitted = |bitmap: Bitmap| {
        if world[id].kind.is_playfield() {
            return cropped(&bitmap, world[id].size);
        }
        let texels = Point::new(bitmap.width().into(), bitmap.height().into());
        let (shown, own) = (texels * texel_side(world, id), world[id].size);
        let share = share_that_fits(world, shown).max((own.x / shown.x).min(own.y / shown.y));
        let longest = texels.x.max(texels.y);
        match (longest * share).round() {
            side if side < longest => shrunk(&bitmap, side as u32),
            _ => bitmap,
        }
    };
    costumes::add(world, id, costumes::numbered(name, bitmaps.map(fitted).map(picture_from_bitmap)))
}

/// Adds a stock picture's poses as costumes, drawn as finely as the player's own picture.
pub(super) fn stock_costumes(world: &World, id: PlayerId, stock: StockPicture) -> Attempt {
    /// A backdrop is large, so it has fewer texels for each stage pixel than other stock pictures.
    const BACKDROP_DENSITY: f32 = 1.5;
    let density = match world[id].kind.is_playfield() {
        true => BACKDROP_DENSITY,
        false => ((world[id].scale / texel_side(world, id)) as f32).clamp(0.25, 4.0),
    };
    costumes(world, id, stock.word, stock.bitmaps(density))
}

/// How large a sketch shows one texel.
pub(crate) fn texel_side(world: &World, id: PlayerId) -> f64 {
    let natural = world.definitions().natural_size(world[id].properties.graphic.as_ref());
    (world[id].size.length() / natural.length()).max(1e-3)
}

/// How much of its size a player can have, up to 1, and leave room on the stage for its halo.
fn share_that_fits(world: &World, size: Point) -> f64 {
    const SHARE_OF_STAGE: f64 = 0.8;
    share_within(scene::field_bounds(world, world.root()).size() * SHARE_OF_STAGE, size)
}

fn share_within(room: Point, size: Point) -> f64 {
    (room.x / size.x).min(room.y / size.y).min(1.0)
}

/// The middle of a picture, in the shape of the playfield that it will be stretched over.
fn cropped(from: &Bitmap, shape: Point) -> Bitmap {
    let whole = Point::new(from.width().into(), from.height().into());
    let kept = shape * (whole.x / shape.x).min(whole.y / shape.y);
    let width = (kept.x.round() as u32).clamp(1, from.width());
    let height = (kept.y.round() as u32).clamp(1, from.height());
    let (left, top) = ((from.width() - width) / 2, (from.height() - height) / 2);
    Bitmap::from_fn(width, height, |x, y| from.get(left + x, top + y))
}
