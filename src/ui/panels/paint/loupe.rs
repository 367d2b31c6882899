//! The eyedropper's magnifying glass. It shows sampled stage colours, not screen pixels.

use egui::{Color32, CursorIcon, Id, LayerId, Order, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::base::{Color, Point};
use crate::ui::kit::tokens::{BUTTON_RADIUS, CHIP, color32, semibold, tokens};
use crate::ui::kit::widgets;
use crate::ui::panels::stage::Viewport;

/// Stage pixels to each side of the one under the pointer.
const REACH: i8 = 5;
const CELL: f32 = 10.0;
const MARGIN: f32 = 6.0;
const CAPTION_HEIGHT: f32 = 30.0;

/// Shows the loupe at the pointer, and returns the colour on release. So a finger can press, slide
/// until the loupe shows the right colour, and lift.
pub(super) fn pick(viewport: &Viewport, color_at: &dyn Fn(Point) -> Color) -> Option<Color> {
    let response = viewport.response.clone().on_hover_and_drag_cursor(CursorIcon::Crosshair);
    let at = response.interact_pointer_pos().or(response.hover_pos())?;
    if !response.rect.contains(at) {
        return None;
    }
    let pixel = |x: i8, y: i8| color_at(viewport.to_stage(at) + Point::new(x.into(), y.into()));
    if response.clicked() || response.drag_stopped() {
        response.ctx.request_repaint();
        return Some(pixel(0, 0));
    }
    paint(&response.ctx, at, &pixel);
    None
}

fn paint(context: &egui::Context, pointer: Pos2, pixel: &dyn Fn(i8, i8) -> Color) {
    let painter = context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("loupe")));
    let (tokens, side) = (tokens(context), CELL * f32::from(2 * REACH + 1));
    let size = vec2(side, side + CAPTION_HEIGHT) + Vec2::splat(2.0 * MARGIN);
    let card = beside(pointer, size, context.content_rect());
    widgets::raised(&painter, card, BUTTON_RADIUS, tokens.lifted_shadow());

    let glass = Rect::from_min_size(card.min + Vec2::splat(MARGIN), Vec2::splat(side));
    let cell = |x: i8, y: i8| {
        Rect::from_center_size(
            glass.center() + vec2(x.into(), (-y).into()) * CELL,
            Vec2::splat(CELL),
        )
    };
    for (x, y) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y))) {
        painter.rect_filled(cell(x, y), 0.0, color32(pixel(x, y)));
    }
    painter.rect_stroke(glass, 0.0, Stroke::new(1.0, tokens.hairline), StrokeKind::Outside);
    for (width, color) in [(3.0, Color32::WHITE), (1.5, Color32::BLACK)] {
        painter.rect_stroke(cell(0, 0), 0.0, Stroke::new(width, color), StrokeKind::Outside);
    }

    let mut row = widgets::RowLayout(card.shrink(MARGIN).with_min_y(glass.bottom() + MARGIN));
    let (color, edge) = (pixel(0, 0), Stroke::new(1.0, tokens.field_edge));
    painter.rect(row.left([36.0, 24.0], 8.0), 6.0, color32(color), edge, StrokeKind::Inside);
    widgets::text(&painter, row.0, &color.to_string(), semibold(CHIP), tokens.ink);
}

/// A rectangle above and right of the pointer, clear of a finger, flipped at the window's edges.
fn beside(pointer: Pos2, size: Vec2, window: Rect) -> Rect {
    const GAP: f32 = 18.0;
    let x = if pointer.x + GAP + size.x < window.right() { GAP } else { -GAP - size.x };
    let y = if pointer.y - GAP - size.y > window.top() { -GAP - size.y } else { GAP };
    Rect::from_min_size((pointer + vec2(x, y)).round(), size)
}
