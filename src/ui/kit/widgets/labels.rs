//! Read-only text.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Galley, Painter, Rect, Response, Role, Sense, TextFormat, Ui,
    WidgetInfo, vec2,
};

use super::next_row;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CHIP, Tint, plain};

pub(crate) fn text_width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// One line of text in several styles, cut short with an ellipsis at `width`.
pub(crate) fn truncated_line(
    painter: &Painter,
    pieces: &[(&str, FontId, Color32)],
    width: f32,
) -> Arc<Galley> {
    const MORE_THAN_FITS: usize = 1_000;
    let mut job = LayoutJob {
        wrap: TextWrapping::truncate_at_width(width.max(1.0)),
        break_on_newline: false,
        ..LayoutJob::default()
    };
    for (text, font, color) in pieces {
        job.append(
            &text[..text.floor_char_boundary(MORE_THAN_FITS)],
            0.0,
            TextFormat::simple(font.clone(), *color),
        );
    }
    painter.layout_job(job)
}

/// Paints one line at the left of `rect`, and returns its bounds.
pub(crate) fn text(
    painter: &Painter,
    rect: Rect,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    place(
        painter,
        rect,
        Align2::LEFT_CENTER,
        truncated_line(painter, &[(text, font, color)], rect.width()),
    )
}

pub(crate) fn centered_text(
    painter: &Painter,
    rect: Rect,
    text: &str,
    font: FontId,
    color: Color32,
) -> Rect {
    place(
        painter,
        rect,
        Align2::CENTER_CENTER,
        truncated_line(painter, &[(text, font, color)], rect.width()),
    )
}

pub(crate) fn place(painter: &Painter, rect: Rect, align: Align2, galley: Arc<Galley>) -> Rect {
    let taken = align.align_size_within_rect(galley.size(), rect);
    painter.galley(taken.min, galley, Color32::PLACEHOLDER);
    taken
}

/// Like [`text`], but also exposed to screen readers.
pub(crate) fn label(ui: &Ui, rect: Rect, words: &str, font: FontId, color: Color32) -> Rect {
    let taken = text(ui.painter(), rect, words, font, color);
    describe(ui, taken, words);
    taken
}

/// Has screen readers say a widget's name when it appears or changes, though it has no focus.
pub(crate) fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Exposes `rect` to screen readers as a label.
pub(crate) fn describe(ui: &Ui, rect: Rect, words: &str) -> Response {
    let id = ui.scope_id().with(("label", rect.min.x as i32, rect.min.y as i32));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}

/// Shows a message on a tinted banner, as tall as it needs, and returns its bounds.
pub(crate) fn banner(ui: &mut Ui, tint: Tint, icon: Icon, words: &str, margin: f32) -> Rect {
    let width = ui.available_width() - 2.0 * margin;
    let galley = ui.painter().layout(words.to_owned(), plain(CHIP), tint.text, width - 44.0);
    let rect = next_row(ui, galley.size().y + 16.0).shrink2(vec2(margin, 0.0));
    ui.painter().rect_filled(rect, BUTTON_RADIUS, tint.fill);
    icon.paint(ui.painter(), rect.min + vec2(18.0, 16.0), 16.0, tint.text);
    ui.painter().galley(rect.min + vec2(34.0, 8.0), galley, tint.text);
    describe(ui, rect, words);
    rect
}

pub(crate) fn capitalized(sentence: &str) -> String {
    let mut characters = sentence.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
