//! Reads the stage exactly, one sample a stage pixel, with no help from the screen.

use super::display::shown_contents;
use super::{field_bounds, stage_from_unit};
use crate::base::Point;
use crate::model::{Kind, Player, PlayerId, World};

/// The frontmost player at a point of the stage, among those that `is_wanted`.
pub(crate) fn frontmost(
    world: &World,
    point: Point,
    is_wanted: &impl Fn(PlayerId) -> bool,
) -> Option<PlayerId> {
    search(world, world.root(), pixel_center(world, point)?, is_wanted)
}

/// Whether a player covers a point of the stage, whatever is in front of it.
pub(crate) fn is_under(world: &World, id: PlayerId, point: Point) -> bool {
    let is_shown = !world[id].is_erased()
        && !world.is_on_closed_page(id)
        && world.ancestors(id).chain([id]).all(|it| world[it].look.visible || it == world.root());
    is_shown && pixel_center(world, point).is_some_and(|center| covers(world, id, center))
}

/// The radius of a box's corners, scale included.
pub(crate) fn corner_radius(player: &Player) -> f64 {
    let radius = if player.look.rounded_corners { 12.0 * player.scale } else { 0.0 };
    radius.min(player.size.x / 2.0).min(player.size.y / 2.0)
}

fn pixel_center(world: &World, point: Point) -> Option<Point> {
    let stage = field_bounds(world, world.root());
    let offset = point - stage.min;
    let center = stage.min + Point::new(offset.x.floor() + 0.5, offset.y.floor() + 0.5);
    stage.contains(point).then_some(center)
}

fn search(
    world: &World,
    id: PlayerId,
    point: Point,
    is_wanted: &impl Fn(PlayerId) -> bool,
) -> Option<PlayerId> {
    if !world[id].look.visible && id != world.root() {
        return None;
    }
    let inner = shown_contents(world, id).rev().find_map(|it| search(world, it, point, is_wanted));
    inner.or_else(|| (is_wanted(id) && covers(world, id, point)).then_some(id))
}

fn covers(world: &World, id: PlayerId, point: Point) -> bool {
    let Some(unit_from_stage) = stage_from_unit(world, id).inverse() else { return false };
    let Point { x, y } = unit_from_stage.apply(point);
    if !(0.0..1.0).contains(&x) || !(0.0..1.0).contains(&y) {
        return false;
    }
    let player = &world[id];
    let from_middle = Point::new((x - 0.5).abs(), (y - 0.5).abs());
    match (player.kind, world.picture_of(id)) {
        (Kind::Sketch, Some(picture)) => {
            let (bitmap, size) = (&picture.bitmap, picture.size());
            let row = (bitmap.height() - 1).saturating_sub((y * size.y) as u32);
            bitmap.get((x * size.x) as u32, row).alpha >= 128
        }
        (Kind::Ellipse, _) => from_middle.length() <= 0.5,
        _ => {
            let radius = corner_radius(player);
            let into_corner = |offset: f64, side: f64| ((offset - 0.5) * side + radius).max(0.0);
            let corner = Point::new(
                into_corner(from_middle.x, player.size.x),
                into_corner(from_middle.y, player.size.y),
            );
            corner.length() <= radius
        }
    }
}
