//! The parts that dialogs are made of.

use std::ops::ControlFlow;

use egui::{Context, RichText, Ui};

use super::keys;
use super::tokens::{BODY, HEADING, PANEL_RADIUS, bold, plain, tokens};
use super::widgets::{self, Button, Emphasis, RowLayout};

pub(crate) fn frame(context: &Context) -> egui::Frame {
    egui::Frame::popup(&context.global_style()).corner_radius(PANEL_RADIUS).inner_margin(22)
}

/// Sets a dialog's width, and takes the keyboard from whatever is behind it.
pub(crate) fn begin(ui: &mut Ui) {
    if !is_in_front(ui) {
        keys::drop_focus(ui);
        ui.request_repaint();
    }
    ui.set_width(520.0);
}

/// A dialog cannot keep the focus in its first frame, when another may still count as the front one.
pub(crate) fn is_in_front(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id()) && !ui.is_sizing_pass()
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(bold(HEADING)).color(tokens(ui).ink));
    ui.add_space(4.0);
}

pub(crate) fn paragraph(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(plain(BODY)).color(tokens(ui).ink));
}

/// From the right. The first has the focus to begin with.
pub(crate) fn buttons<T, const N: usize>(
    ui: &mut Ui,
    answers: [(String, Emphasis, T); N],
) -> ControlFlow<T> {
    ui.add_space(10.0);
    let mut row = RowLayout(widgets::next_row(ui, 38.0));
    for (label, emphasis, answer) in answers {
        let response =
            Button::new(&label).text_size(BODY).emphasis(emphasis).right_in(ui, &mut row, 38.0);
        if ui.memory(|memory| memory.focused().is_none()) && is_in_front(ui) {
            response.request_focus();
        }
        ring_if_focused(ui, &response);
        if response.clicked() {
            return ControlFlow::Break(answer);
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn ring_if_focused(ui: &Ui, button: &egui::Response) {
    if button.has_focus() {
        let stroke = egui::Stroke::new(2.0, tokens(ui).accent);
        ui.painter().rect_stroke(button.rect.expand(2.0), 12.0, stroke, egui::StrokeKind::Outside);
    }
}
