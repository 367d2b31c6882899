//! The selection's outline and handles, and the keys that act on it.

use egui::{Color32, CursorIcon, Key, Modifiers, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::PointerTool;
use super::ink_textures::on_screen;
use crate::base::{Bounds, Point, Transform};
use crate::edit::painting::{Handle, Painting};
use crate::present::tr;
use crate::ui::kit::tokens::{LIGHT, halo};
use crate::ui::kit::{keys, widgets};
use crate::ui::panels::stage::{Stage, Viewport, screen_point};
use crate::ui::panels::view::Editor;

const HANDLE_RADIUS: f32 = 7.0;
/// How far from a handle a finger may land, outside the selection.
const HANDLE_REACH: f32 = 22.0;

/// What a press takes hold of.
enum Grip {
    Handle(Handle),
    Whole,
}

pub(super) fn take_keys(editor: &mut Editor<'_>) {
    let (context, paint_tool) = (editor.context, &mut editor.view.paint_tool);
    let presses =
        |modifiers, key| context.input_mut(|input| input.count_and_consume_key(modifiers, key));
    if presses(Modifiers::COMMAND, Key::A) > 0 {
        paint_tool.select_tool(PointerTool::Select);
        paint_tool.painting.iter_mut().for_each(Painting::select_all);
        context.request_repaint();
    }
    let Some(painting) = paint_tool.painting.as_mut().filter(|it| it.has_selection()) else {
        return;
    };
    // On a button, the arrows move the focus.
    if context.memory(|memory| memory.focused().is_none_or(|id| id == Stage::id())) {
        let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
        for (key, heading) in arrows.into_iter().zip([0.0, 90.0, 180.0, 270.0]) {
            let texels = 10 * presses(Modifiers::SHIFT, key) + keys::presses(context, key);
            if texels > 0 {
                painting.nudge(Point::toward(heading), texels as f64);
            }
        }
    }
    if keys::presses(context, Key::Delete) + keys::presses(context, Key::Backspace) > 0 {
        painting.delete_selection();
        context.request_repaint();
    }
}

pub(super) fn press(painting: &mut Painting, viewport: &Viewport, at: Pos2) {
    let on_stage = viewport.to_stage(at);
    match grip_at(painting, viewport, at) {
        Some(Grip::Handle(handle)) => painting.grab(Some(handle), on_stage),
        Some(Grip::Whole) => painting.grab(None, on_stage),
        None => painting.begin_selecting(on_stage),
    }
}

/// Black dashes on white, which show on any paint.
pub(super) fn show_outline(ui: &Ui, painting: &Painting, viewport: &Viewport) {
    let Some((bounds, screen_from_canvas)) = placed(painting, viewport) else { return };
    let corners = on_screen(bounds, screen_from_canvas);
    ui.painter().add(Shape::closed_line(corners.into(), Stroke::new(1.5, Color32::WHITE)));
    let path = [&corners[..], &corners[..1]].concat();
    // Zoomed far in, the dashes out of sight would be countless.
    let dash = (corners[0].distance(corners[2]) / 500.0).max(5.0);
    ui.painter().extend(Shape::dashed_line(&path, Stroke::new(1.5, LIGHT.ink), dash, dash));
}

pub(super) fn show_handles(ui: &Ui, painting: &Painting, viewport: &Viewport) {
    for (_, at) in handles(painting, viewport) {
        ui.painter().circle(at, HANDLE_RADIUS, halo::RESIZE, Stroke::new(1.5, LIGHT.ink));
        let rect = Rect::from_center_size(at, Vec2::splat(2.0 * HANDLE_RADIUS));
        widgets::describe(ui, rect, &tr!("paint-handle"));
    }
    let grip = viewport.response.hover_pos().and_then(|at| grip_at(painting, viewport, at));
    viewport.response.clone().on_hover_and_drag_cursor(match grip {
        Some(Grip::Handle(Handle { x: 0, .. })) => CursorIcon::ResizeVertical,
        Some(Grip::Handle(Handle { y: 0, .. })) => CursorIcon::ResizeHorizontal,
        Some(Grip::Handle(Handle { x, y })) if x == y => CursorIcon::ResizeNeSw,
        Some(Grip::Handle(_)) => CursorIcon::ResizeNwSe,
        Some(Grip::Whole) => CursorIcon::Move,
        None => CursorIcon::Crosshair,
    });
}

fn placed(painting: &Painting, viewport: &Viewport) -> Option<(Bounds, Transform)> {
    Some((painting.selected_bounds()?, viewport.screen_from_stage() * painting.stage_from_canvas()))
}

/// They stand just outside the selection, and never outside the view. A short side has none.
fn handles(painting: &Painting, viewport: &Viewport) -> Vec<(Handle, Pos2)> {
    let selected = placed(painting, viewport).filter(|_| painting.has_selection());
    let Some((bounds, screen_from_canvas)) = selected else { return Vec::new() };
    let Transform { x_axis, y_axis, .. } = screen_from_canvas;
    let margin = Point::new(1.0 / x_axis.length(), 1.0 / y_axis.length()) * HANDLE_RADIUS.into();
    let outer = Bounds { min: bounds.min - margin, max: bounds.max + margin };
    let has_room = |handle: &Handle| {
        let side = if handle.x == 0 { x_axis * outer.size().x } else { y_axis * outer.size().y };
        handle.is_corner() || side.length() > 3.0 * f64::from(HANDLE_REACH)
    };
    let view = viewport.response.rect.shrink(HANDLE_RADIUS + 3.0);
    if !view.is_positive() {
        return Vec::new();
    }
    let place = |handle: Handle| screen_point(screen_from_canvas.apply(handle.place_on(outer)));
    Handle::all().filter(has_room).map(|handle| (handle, view.clamp(place(handle)))).collect()
}

fn grip_at(painting: &Painting, viewport: &Viewport, at: Pos2) -> Option<Grip> {
    let (bounds, screen_from_canvas) = placed(painting, viewport)?;
    let on_canvas = screen_from_canvas.inverse()?.apply(Point::new(at.x.into(), at.y.into()));
    let center = screen_point(screen_from_canvas.apply(bounds.center()));
    let is_inside = bounds.contains(on_canvas) || center.distance(at) < HANDLE_RADIUS;
    let reach = if is_inside { HANDLE_RADIUS } else { HANDLE_REACH };
    let handles = handles(painting, viewport).into_iter().map(|(it, to)| (it, to.distance(at)));
    let nearest = handles.filter(|it| it.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1));
    nearest.map(|(handle, _)| Grip::Handle(handle)).or(is_inside.then_some(Grip::Whole))
}
