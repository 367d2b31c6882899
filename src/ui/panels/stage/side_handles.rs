//! The grips on a player's four sides, which change its width or its length alone.

use egui::{Pos2, Ui};

use super::camera::{StageTransform, screen_point};
use super::halo::{dragged, perform_drag_step};
use super::kind_handles::grip;
use crate::base::{Point, limits, message};
use crate::edit::{Gesture, books, players};
use crate::model::{Kind, PlayerId, PortableValue, World};
use crate::present::tr;
use crate::scene;
use crate::tiles::KnownTile;
use crate::ui::panels::view::Editor;

const MIDDLE: Point = Point::new(0.5, 0.5);

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, id: PlayerId, transform: StageTransform) {
    /// The middle of a small player stays free, to drag it by.
    const LEAST_REACH: f32 = 18.0;
    /// From the player's side and from the stage's edge, so that a grip covers no handle of the ring.
    const INSET: f32 = 4.0;
    const CLEARANCE: f32 = 41.0;
    const GRIP_SIZE: f32 = 16.0;
    let world = editor.world();
    let stage_from_unit = scene::stage_from_unit(world, id);
    let on_screen =
        |point| screen_point((transform.screen_from_stage * stage_from_unit).apply(point));
    let room = ui.max_rect().shrink(CLEARANCE);
    let mut taken: Vec<Pos2> = Vec::new();
    for (outward, name) in [
        (Point::new(-1.0, 0.0), tr!("halo-left-side")),
        (Point::new(1.0, 0.0), tr!("halo-right-side")),
        (Point::new(0.0, 1.0), tr!("halo-top-side")),
        (Point::new(0.0, -1.0), tr!("halo-bottom-side")),
    ] {
        let arm = on_screen(MIDDLE + outward * 0.5) - on_screen(MIDDLE);
        let center = on_screen(MIDDLE) + arm.normalized() * (arm.length() - INSET).max(LEAST_REACH);
        let center = center.max(room.min).min(room.max);
        if taken.iter().any(|&other| (center - other).abs().max_elem() < GRIP_SIZE) {
            continue;
        }
        taken.push(center);
        let response = grip(ui, center, 2.0, &name);
        let side = along(world[id].size, outward).abs();
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(response.id, side));
        }
        let step = dragged(&response, transform).and_then(|(origin, at)| {
            let start: f64 = ui.data(|data| data.get_temp(response.id))?;
            let pulled = along(stage_from_unit.inverse()?.direction(at - origin), outward) * side;
            stretch(world, id, outward, start + pulled)
        });
        perform_drag_step(editor, &response, step);
    }
}

/// The gesture that sets a player's width or length. The opposite side stays where it is.
fn stretch(world: &World, id: PlayerId, outward: Point, side: f64) -> Option<Gesture> {
    const LEAST_SIDE: f64 = 4.0;
    let (player, side) = (&world[id], side.round().clamp(LEAST_SIDE, limits::SIDE.into()));
    let old = Some(along(player.size, outward).abs()).filter(|&old| old != side)?;
    let placed = scene::field_from_unit(world, id);
    let from_opposite = placed.inverse()?.apply(player.position) - (MIDDLE - outward * 0.5);
    let shift = placed.direction(outward) * (along(from_opposite, outward) * (side / old - 1.0));
    let place = player.position + shift;
    let (name, size) = match outward.y == 0.0 {
        true => (KnownTile::Width, Point::new(side, player.size.y)),
        false => (KnownTile::Length, Point::new(player.size.x, side)),
    };
    let tidy = |n: f64| PortableValue::Number((n * 1e3).round() / 1e3);
    let values = [(name, tidy(side)), (KnownTile::X, tidy(place.x)), (KnownTile::Y, tidy(place.y))];
    let mut gesture =
        players::set(world, id, message!("gesture-resize", name = &player.name), &values);
    if player.kind == Kind::Book {
        gesture.edits.extend(books::fit_pages(world, id, size));
    }
    Some(gesture)
}

fn along(vector: Point, direction: Point) -> f64 {
    vector.x * direction.x + vector.y * direction.y
}
