//! The handles that move, add and remove a polygon's corners.

use egui::{Pos2, Rect, Response, Sense, Stroke, Ui, Vec2};

use super::camera::StageTransform;
use super::halo::{dragged, perform_drag_step};
use super::kind_handles::grip;
use crate::base::{Point, Transform, message};
use crate::edit::{Gesture, players};
use crate::model::{Player, PlayerId, PortableValue, World};
use crate::present::tr;
use crate::scene;
use crate::simulator::Request;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::LIGHT;
use crate::ui::kit::widgets;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::choose;
use crate::ui::panels::view::Editor;

/// More handles would hide the polygon.
const MOST_HANDLES: usize = 100;

pub(super) fn has_handles(polygon: &Player) -> bool {
    (1..=MOST_HANDLES).contains(&polygon.properties.vertices.len())
}

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, id: PlayerId, transform: StageTransform) {
    const LEAST_SIDE: f32 = 36.0;
    let (world, properties) = (editor.world(), &editor.world()[id].properties);
    let (corners, map) = (&*properties.vertices, stage_from_corners(world, id));
    let on_screen = |point| transform.to_screen(map.apply(point));
    let sides =
        if properties.closed && corners.len() > 2 { corners.len() } else { corners.len() - 1 };
    for index in 0..sides {
        let (from, to) = (corners[index], corners[(index + 1) % corners.len()]);
        let (name, middle) = (tr!("corner-add", number = index + 1), (from + to) * 0.5);
        let has_room = on_screen(from).distance(on_screen(to)) > LEAST_SIDE;
        let is_offered = has_room && corners.len() < MOST_HANDLES && ui.dragged_id().is_none();
        let response = add_corner_handle(ui, on_screen(middle), &name, is_offered);
        let with_new_corner = || [&corners[..=index], &[middle], &corners[index + 1..]].concat();
        if response.clicked() {
            editor.perform(reshape(world, id, &with_new_corner()));
        }
        drag_corner(editor, &response, id, transform, index + 1, with_new_corner);
    }
    for (index, &corner) in corners.iter().enumerate() {
        let response = grip(ui, on_screen(corner), 6.0, &tr!("corner", number = index + 1));
        drag_corner(editor, &response, id, transform, index, || corners.to_vec());
        if response.clicked() {
            offer_removal(editor, response.rect, id, index);
        }
    }
}

/// The handle that adds a corner. It exists even when not offered, so that a drag of it continues.
fn add_corner_handle(ui: &Ui, center: Pos2, name: &str, is_offered: bool) -> Response {
    let size = Vec2::splat(if is_offered { 16.0 } else { 0.0 });
    let rect = Rect::from_center_size(center, size);
    let response = widgets::control(ui, rect, name, Sense::click_and_drag());
    if is_offered {
        let fill = widgets::hover_fill(LIGHT.field, &response);
        ui.painter().circle(center, 6.0, fill, Stroke::new(1.0, LIGHT.field_edge));
        Icon::Plus.paint(ui.painter(), center, 11.0, LIGHT.ink);
    }
    response.on_hover_text(name)
}

/// Drags corner `index` of the corners that `at_start` returns when the drag begins.
fn drag_corner(
    editor: &mut Editor<'_>,
    response: &Response,
    id: PlayerId,
    transform: StageTransform,
    index: usize,
    at_start: impl FnOnce() -> Vec<Point>,
) {
    let world = editor.world();
    if response.drag_started() {
        let start = (at_start(), stage_from_corners(world, id));
        response.ctx.data_mut(|data| data.insert_temp(response.id, start));
    }
    let step = dragged(response, transform).and_then(|(origin, at)| {
        let (mut corners, map): (Vec<Point>, Transform) =
            response.ctx.data(|data| data.get_temp(response.id))?;
        let Point { x, y } = *corners.get(index)? + map.inverse()?.direction(at - origin);
        corners[index] = Point::new(x.round(), y.round()) + Point::ZERO;
        (corners != *world[id].properties.vertices).then(|| reshape(world, id, &corners))
    });
    // The size is derived from the corners, so merged steps could not be undone exactly. Each step
    // therefore replaces the one before.
    if step.is_some() && !response.drag_started() {
        let so_far = editor.drag_gesture(response);
        editor.send(Request::Abort(so_far));
    }
    perform_drag_step(editor, response, step);
}

fn offer_removal(editor: &mut Editor<'_>, anchor: Rect, id: PlayerId, index: usize) {
    let polygon = &editor.world()[id];
    let least: usize = if polygon.properties.closed { 3 } else { 2 };
    if polygon.properties.vertices.len() <= least {
        return editor.refuse(&message!("corner-needed", count = least));
    }
    let remove = for_player(tr!("corner-remove"), &polygon.name, move |editor, id| {
        let all = editor.world()[id].properties.vertices.iter().enumerate();
        let rest: Vec<_> = all.filter(|(at, _)| *at != index).map(|(_, corner)| *corner).collect();
        editor.perform(reshape(editor.world(), id, &rest));
    });
    choose(editor, anchor, vec![remove.icon(Icon::Delete)]);
}

fn reshape(world: &World, id: PlayerId, corners: &[Point]) -> Gesture {
    let pair = |corner: &Point| {
        PortableValue::List(vec![PortableValue::Number(corner.x), PortableValue::Number(corner.y)])
    };
    let values = [(KnownTile::Vertices, PortableValue::List(corners.iter().map(pair).collect()))];
    players::set(world, id, message!("gesture-reshape", name = &world[id].name), &values)
}

fn stage_from_corners(world: &World, id: PlayerId) -> Transform {
    let bounds = world[id].properties.vertices.bounds();
    let unit_from_corners = Transform::new(bounds.min, bounds.size()).inverse();
    scene::stage_from_unit(world, id) * unit_from_corners.unwrap_or(Transform::IDENTITY)
}
