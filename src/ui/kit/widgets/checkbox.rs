//! A labelled checkbox, and a scrolling grid to lay out many.

use egui::{Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{RowLayout, hover_fill, named_control, text};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, FIELD_RADIUS, plain, tokens};

/// `key` distinguishes checkboxes that have the same label. The caller acts on a click.
pub(crate) fn checkbox(ui: &Ui, rect: Rect, key: &str, label: &str, is_checked: bool) -> Response {
    let (tokens, painter) = (tokens(ui), ui.painter());
    let response = named_control(ui, rect, ui.scope_id().with(key), label, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_checked, label));
    let fill = if is_checked { tokens.soft } else { tokens.panel };
    painter.rect_filled(rect, FIELD_RADIUS, hover_fill(fill, &response));
    let mut row = RowLayout(rect.shrink2(vec2(6.0, 0.0)));
    let square = row.left([18.0, 18.0], 8.0);
    let (fill, edge) =
        if is_checked { (tokens.accent, tokens.accent) } else { (tokens.field, tokens.field_edge) };
    painter.rect(square, 4.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    if is_checked {
        Icon::Check.paint(painter, square.center(), 14.0, tokens.on_accent);
    }
    text(painter, row.0, label, plain(BODY), tokens.ink);
    response
}

/// A scrolling grid of `count` cells. Calls `show` with each visible cell and its index.
pub(crate) fn cells(
    ui: &mut Ui,
    columns: usize,
    count: usize,
    mut show: impl FnMut(&Ui, Rect, usize),
) {
    const HEIGHT: f32 = 28.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    let area = egui::ScrollArea::vertical().auto_shrink(false);
    area.show_rows(ui, HEIGHT, count.div_ceil(columns), |ui, rows| {
        for first in rows.map(|row| row * columns) {
            let mut row = RowLayout(super::next_row(ui, HEIGHT));
            let width = row.0.width() / columns as f32 - 8.0;
            for index in first..count.min(first + columns) {
                show(ui, row.left([width, HEIGHT], 8.0), index);
            }
        }
    });
}
