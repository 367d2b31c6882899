//! Text fields.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Rect, Response, Stroke, StrokeKind, Ui, vec2};

use super::RowLayout;
use crate::ui::kit::art::Icon;
use crate::ui::kit::bidi;
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, plain, tokens};

/// A one-line text field that fills `rect`.
pub(crate) fn text_field(
    ui: &mut Ui,
    rect: Rect,
    id: egui::Id,
    text: &mut String,
    name: &str,
    icon: Option<Icon>,
) -> Response {
    let tokens = tokens(ui);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus {
        Stroke::new(2.0, tokens.accent)
    } else {
        Stroke::new(1.0, tokens.field_edge)
    };
    ui.painter().rect(rect, BUTTON_RADIUS - 1.0, tokens.field, edge, StrokeKind::Inside);
    let mut row = RowLayout(rect.shrink2(vec2(10.0, 0.0)));
    if let Some(icon) = icon {
        icon.paint(ui.painter(), row.left([16.0, 16.0], 8.0).center(), 16.0, tokens.muted);
    }
    let show = |ui: &mut Ui| {
        let shown = bidi::show_field(ui, id, text, |text| {
            let field = egui::TextEdit::singleline(text).hint_text(name).font(plain(BODY));
            field.frame(egui::Frame::NONE).align(Align2::LEFT_CENTER).desired_width(row.0.width())
        });
        shown.response.response
    };
    ui.place(row.0, show).accessible_name(name)
}

/// Selects all of a field's text, or else puts its cursor at the end.
pub(crate) fn select_in_field(ui: &Ui, id: egui::Id, text: &str, selects_all: bool) {
    let end = CCursor::new(text.chars().count());
    let mut state = egui::text_edit::TextEditState::default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        if selects_all { CCursor::new(0) } else { end },
        end,
    )));
    state.store(ui, id);
}
