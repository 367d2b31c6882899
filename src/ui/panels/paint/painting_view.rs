//! The stage while it is being painted on.

use egui::{
    Color32, CursorIcon, Event, Key, PointerButton, Pos2, Response, Shape, Stroke, StrokeKind, Ui,
};

use super::ink_textures::on_screen;
use super::onion_skin::{Layers, Strength};
use super::{PaintTool, PointerTool, loupe, pasting, selecting, stamps, words};
use crate::base::{Bounds, Point};
use crate::edit::painting::{Painting, Pen, Tool};
use crate::present::tr;
use crate::scene;
use crate::ui::kit::tokens::{LIGHT, PANEL_RADIUS, tokens};
use crate::ui::panels::stage::{Stage, Viewport};
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    let viewport = Viewport::new(ui, editor, Stage::id(), &tr!("stage"));
    let is_in_front =
        editor.view.popover.is_none() && ui.memory(|it| it.top_modal_layer().is_none());
    if is_in_front && editor.view.paint_tool.words.is_none() && !ui.text_edit_focused() {
        selecting::take_keys(editor);
        pasting::take_events(editor, &viewport);
    }
    viewport.pass_keys(editor);
    let Some(mut painting) = editor.view.paint_tool.painting.take() else { return };
    follow_strokes(ui, &mut editor.view.paint_tool, &mut painting, &viewport);

    let layers = Layers::of(editor.world(), painting.target());
    ui.painter().rect_filled(rect, 0.0, tokens.hairline);
    paint_layers(ui, editor, &viewport, &painting, &layers);
    // Painting cannot be clipped to round corners, so the corners are painted over.
    ui.painter().rect_stroke(rect, PANEL_RADIUS, Stroke::new(8.0, tokens.app), StrokeKind::Outside);

    let response = &viewport.response;
    words::take_typing(ui, &mut editor.view.paint_tool, &mut painting, &viewport, is_in_front);
    selecting::show_outline(ui, &painting, &viewport);
    match editor.view.paint_tool.pointer_tool {
        PointerTool::Draw(tool) => show_brush_cursor(ui, &editor.view.paint_tool, tool, &viewport),
        PointerTool::Select => selecting::show_handles(ui, &painting, &viewport),
        PointerTool::Stamp => {
            stamps::show_cursor(ui, &editor.view.paint_tool, &painting, &viewport)
        }
        PointerTool::Words => _ = response.clone().on_hover_cursor(CursorIcon::Text),
        PointerTool::Pan => {
            response.clone().on_hover_and_drag_cursor(CursorIcon::Grab);
            viewport.follow_drag(editor);
        }
        PointerTool::Dropper => {
            let color_at = |point| layers.color_at(&painting, point);
            if let Some(color) = loupe::pick(&viewport, &color_at) {
                editor.view.paint_tool.set_color(color);
                editor.view.paint_tool.recent.note(color);
            }
        }
    }
    editor.view.paint_tool.painting = Some(painting);
}

/// Handles every pointer event, not only a frame's last, so that a quick curve stays a curve.
fn follow_strokes(
    ui: &Ui,
    paint_tool: &mut PaintTool,
    painting: &mut Painting,
    viewport: &Viewport,
) {
    let is_freehand = matches!(paint_tool.pointer_tool, PointerTool::Draw(it) if it.is_freehand());
    let events = ui.input(|input| input.events.clone());
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if !paint_tool.had_popover
                    && !paint_tool.repeats_opening_click(pos, ui.time())
                    && is_uncovered(&viewport.response, pos) =>
            {
                press(paint_tool, painting, viewport, pos)
            }
            // Typing outlasts the click that began it, and Escape must not throw it away.
            Event::Key { key: Key::Escape, pressed: true, .. } if painting.is_writing() => {
                painting.release()
            }
            _ if painting.is_writing() => {}
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                painting.release();
                ui.request_repaint();
            }
            Event::PointerMoved(pos) => {
                // A shape is redrawn whole on each move, so only the last move matters.
                let moves_on = matches!(events.get(index + 1), Some(Event::PointerMoved(_)));
                if !moves_on || is_freehand {
                    painting.drag(viewport.to_stage(pos));
                }
            }
            Event::Key { key: Key::Escape, pressed: true, .. } => match painting.is_mid_stroke() {
                true => painting.cancel(),
                false => painting.deselect(),
            },
            _ => {}
        }
    }
    if !painting.is_writing() && !ui.input(|input| input.pointer.primary_down()) {
        painting.release();
    }
}

fn press(paint_tool: &mut PaintTool, painting: &mut Painting, viewport: &Viewport, at: Pos2) {
    match paint_tool.pointer_tool {
        PointerTool::Draw(tool) => {
            let pen = Pen { tool, width: paint_tool.sizes.width(), color: paint_tool.color };
            painting.press(pen, viewport.to_stage(at));
            if tool != Tool::Eraser {
                paint_tool.recent.note(pen.color);
            }
        }
        PointerTool::Select => selecting::press(painting, viewport, at),
        PointerTool::Stamp => stamps::press(paint_tool, painting, viewport.to_stage(at)),
        PointerTool::Words => words::press(paint_tool, painting, viewport, at),
        PointerTool::Dropper | PointerTool::Pan => {}
    }
}

fn is_uncovered(stage: &Response, at: Pos2) -> bool {
    stage.rect.contains(at)
        && stage.ctx.layer_id_at(at).is_none_or(|layer| layer == stage.layer_id)
        && stage.ctx.memory(|memory| memory.top_modal_layer().is_none())
}

fn paint_layers(
    ui: &Ui,
    editor: &mut Editor<'_>,
    viewport: &Viewport,
    painting: &Painting,
    layers: &Layers,
) {
    // Not quite white, so that white paint shows on it.
    const PAPER: Color32 = LIGHT.normal.fill;
    let (painter, world, strength) = (ui.painter(), editor.world(), editor.view.paint_tool.onion);
    let screen_from_canvas = viewport.screen_from_stage() * painting.stage_from_canvas();
    let canvas = on_screen(Bounds { min: Point::ZERO, max: painting.size() }, screen_from_canvas);
    let stage = on_screen(scene::field_bounds(world, world.root()), viewport.screen_from_stage());
    let cover = |corners: [Pos2; 4], fill: Color32| {
        painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::NONE));
    };

    cover(stage, Color32::WHITE);
    if strength != Strength::Hidden {
        viewport.paint_world(painter, editor, &layers.behind);
    }
    cover(stage, PAPER.gamma_multiply(1.0 - strength.opacity()));
    if let Some((playfield, _)) = layers.in_front {
        cover(canvas, Color32::WHITE);
        viewport.paint_player(painter, editor, &layers.behind, playfield);
    }
    if let Some(previous) = painting.previous_costume().filter(|_| strength != Strength::Hidden) {
        // Never at full strength, or it could not be told from the paint.
        let faded = Strength::Faint.fade(painter);
        let (textures, placed) = (
            &mut editor.view.paint_tool.previous_costume_textures,
            screen_from_canvas * previous.canvas_from_ink,
        );
        textures.paint(&faded, &previous.ink, placed);
    }
    editor.view.paint_tool.ink_textures.paint(painter, painting.ink(), screen_from_canvas);
    if let Some((_, contents)) = layers.in_front.as_ref().filter(|_| strength != Strength::Hidden) {
        viewport.paint_world(&strength.fade(painter), editor, contents);
    }
    painter.add(Shape::closed_line(canvas.into(), Stroke::new(1.5, tokens(ui).accent)));
}

/// A ring at the pointer, as wide as the stroke will be.
fn show_brush_cursor(ui: &Ui, paint_tool: &PaintTool, tool: Tool, viewport: &Viewport) {
    let response = viewport.response.clone().on_hover_and_drag_cursor(CursorIcon::Crosshair);
    let has_width = !matches!(tool, Tool::Fill | Tool::FilledRectangle | Tool::FilledEllipse);
    if let Some(at) = response.hover_pos().filter(|_| has_width) {
        let radius =
            (paint_tool.sizes.width() * viewport.screen_from_stage().x_axis.length()) as f32 / 2.0;
        ui.painter().circle_stroke(at, radius, Stroke::new(1.0, LIGHT.ink));
        ui.painter().circle_stroke(at, radius + 1.0, Stroke::new(1.0, Color32::WHITE));
    }
}
