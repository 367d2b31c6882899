//! The handles for a player's rotation centre and its forward direction. Neither moves its picture.

use egui::{Color32, Pos2, Sense, Shape, Stroke, Ui};

use super::camera::StageTransform;
use super::halo::{dragged, handle, perform_drag_step};
use crate::base::{Point, bearing_degrees, message};
use crate::edit::players;
use crate::model::{PlayerId, PortableValue, World};
use crate::present::tr;
use crate::scene;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{LIGHT, halo};
use crate::ui::panels::view::Editor;

/// Paints a line from a player's rotation centre along its heading, and returns its two ends.
fn heading_line(ui: &Ui, world: &World, id: PlayerId, transform: StageTransform) -> [Pos2; 2] {
    const REACH: f32 = 76.0;
    let (player, field) = (&world[id], world.playfield_of(id));
    let on_screen = |point| transform.to_screen(scene::stage_from_field(world, field).apply(point));
    let center = on_screen(player.position);
    let tip = center
        + (on_screen(player.position + Point::toward(player.heading) * 100.0) - center)
            .normalized()
            * REACH;
    ui.painter().line_segment([center, tip], Stroke::new(5.0, Color32::WHITE));
    ui.painter().line_segment([center, tip], Stroke::new(2.5, LIGHT.accent));
    [center, tip]
}

/// Shows the heading of a player whose picture does not.
pub(super) fn heading_arrow(ui: &Ui, world: &World, id: PlayerId, transform: StageTransform) {
    let [center, tip] = heading_line(ui, world, id, transform);
    let along = (tip - center).normalized();
    let head = vec![tip + along * 12.0, tip - along.rot90() * 7.0, tip + along.rot90() * 7.0];
    ui.painter().add(Shape::convex_polygon(head, LIGHT.accent, Stroke::new(1.5, Color32::WHITE)));
}

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, id: PlayerId, transform: StageTransform) {
    let (world, player) = (editor.world(), &editor.world()[id]);
    let (field, [center, tip]) = (world.playfield_of(id), heading_line(ui, world, id, transform));
    let numbers = |name, values: &[(KnownTile, f64)]| {
        players::set(
            world,
            id,
            name,
            &values
                .iter()
                .map(|&(property, n)| (property, PortableValue::Number(n)))
                .collect::<Vec<_>>(),
        )
    };

    let response =
        handle(ui, center, halo::MENU, Icon::Pivot, &tr!("halo-center"), Sense::click_and_drag());
    let step = dragged(&response, transform).and_then(|(_, at)| {
        let target = scene::field_point(world, field, at);
        let shift = player.properties.center_shift
            + scene::field_from_unit(world, id).inverse()?.direction(target - player.position)
                * 100.0;
        let values = [
            (KnownTile::CenterShiftX, shift.x),
            (KnownTile::CenterShiftY, shift.y),
            (KnownTile::X, target.x),
            (KnownTile::Y, target.y),
        ];
        Some(numbers(message!("gesture-center", name = &player.name), &values))
    });
    perform_drag_step(editor, &response, step);

    let response =
        handle(ui, tip, halo::SIBLING, Icon::Arrow, &tr!("halo-forward"), Sense::click_and_drag());
    let step = dragged(&response, transform).map(|(_, at)| {
        let heading =
            (bearing_degrees(scene::field_point(world, field, at) - player.position) / 5.0).round()
                * 5.0;
        let values = [
            (
                KnownTile::ForwardDirection,
                player.properties.forward_direction + heading - player.heading,
            ),
            (KnownTile::Heading, heading),
        ];
        numbers(message!("gesture-forward", name = &player.name), &values)
    });
    perform_drag_step(editor, &response, step);
}
