//! Custom widgets with accessible names. The caller gives each its rectangle.

mod button;
mod checkbox;
mod labels;
mod name_field;
mod text_field;

pub(crate) use button::{Button, Emphasis, control, hover_fill, named_control, try_button};
pub(crate) use checkbox::{cells, checkbox};
pub(crate) use labels::{
    announce, banner, capitalized, centered_text, describe, label, place, text, text_width,
    truncated_line,
};
pub(crate) use name_field::NameField;
pub(crate) use text_field::{select_in_field, text_field};

use egui::{Align2, Painter, Rect, Shadow, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::tokens::{PANEL_RADIUS, tokens};

/// Allocates rectangles from both ends of a row, centred vertically. Holds the space that is left.
#[derive(Clone, Copy)]
pub(crate) struct RowLayout(pub Rect);

impl RowLayout {
    pub(crate) fn left(&mut self, size: impl Into<Vec2>, gap_after: f32) -> Rect {
        let rect = Align2::LEFT_CENTER.align_size_within_rect(size.into(), self.0);
        self.0.min.x = rect.right() + gap_after;
        rect
    }

    pub(crate) fn right(&mut self, size: impl Into<Vec2>, gap_before: f32) -> Rect {
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(size.into(), self.0);
        self.0.max.x = rect.left() - gap_before;
        rect
    }
}

/// Allocates a full-width row.
pub(crate) fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Allocates `count` square cells, in rows that fill the width.
pub(crate) fn grid(ui: &mut Ui, columns: usize, count: usize) -> Vec<Rect> {
    let side = ui.available_width() / columns as f32;
    let corner = next_row(ui, side * count.div_ceil(columns) as f32).min;
    let place = |index: usize| vec2((index % columns) as f32, (index / columns) as f32) * side;
    (0..count).map(|index| Rect::from_min_size(corner + place(index), Vec2::splat(side))).collect()
}

/// A child `Ui` with its own id scope, clipped to `rect`.
pub(crate) fn region(ui: &mut Ui, rect: Rect, salt: impl egui::AsIdSalt) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(salt));
    child.shrink_clip_rect(rect);
    child
}

pub(crate) fn panel(painter: &Painter, rect: Rect) {
    raised(painter, rect, PANEL_RADIUS, tokens(painter.ctx()).panel_shadow());
}

/// A box in the colour of a panel, with a hairline around it and a shadow under it.
pub(crate) fn raised(painter: &Painter, rect: Rect, radius: f32, shadow: Shadow) {
    let tokens = tokens(painter.ctx());
    painter.add(shadow.as_shape(rect, radius));
    painter.rect(rect, radius, tokens.panel, Stroke::new(1.0, tokens.hairline), StrokeKind::Inside);
}

pub(crate) fn dashed_outline(painter: &Painter, rect: Rect, radius: f32, stroke: Stroke) {
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(
        &mut path,
        egui::epaint::RoundedRect::new(rect, radius),
    );
    path.extend(path.first().copied());
    painter.extend(Shape::dashed_line(&path, stroke, 5.0, 3.0));
}
