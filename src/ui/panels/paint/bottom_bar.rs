//! The bar under the stage while painting: onion skin, facing, zoom and Clear.

use egui::Ui;

use super::facing_switch;
use super::onion_skin::Strength;
use super::toolbox::radio_button;
use crate::edit::painting::PaintTarget;
use crate::present::tr;
use crate::ui::kit::art::{Art, Icon};
use crate::ui::kit::tokens::{BODY, LIGHT, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

pub(super) const HEIGHT: f32 = 48.0;

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>) {
    let mut row = RowLayout(ui.max_rect());
    let has_room = row.0.width() > 860.0;
    onion_switch(ui, editor, &mut row, has_room);
    zoom_buttons(ui, editor, &mut row);
    let Some(painting) = &mut editor.view.paint_tool.painting else { return };
    let button = |label, icon| Button::new(label).icon(icon).text_size(BODY).labelled_if(has_room);
    let (clear, instead) = (tr!("paint-clear"), tr!("paint-background-instead"));
    let has_ink = !painting.ink().is_empty();
    if button(&clear, Icon::New).enabled(has_ink).right_in(ui, &mut row, HEIGHT).clicked() {
        painting.clear();
        ui.request_repaint();
    }
    facing_switch::show(ui, painting, &mut row);
    // The World has no halo, so its background is offered here.
    if *painting.target() == PaintTarget::NewSketch
        && !has_ink
        && button(&instead, Icon::Backdrop)
            .emphasis(Emphasis::Soft)
            .right_in(ui, &mut row, HEIGHT)
            .clicked()
    {
        super::repaint(editor, editor.world().root());
    }
}

/// Each choice shows the World as faded as the stage will be.
fn onion_switch(ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout, has_room: bool) {
    for (strength, name) in [
        (Strength::Hidden, tr!("paint-onion-hidden")),
        (Strength::Faint, tr!("paint-onion-faint")),
        (Strength::Full, tr!("paint-onion-full")),
    ] {
        let (cell, chosen) = (row.left([HEIGHT; 2], 0.0), &mut editor.view.paint_tool.onion);
        if radio_button(ui, cell, &name, LIGHT.panel, *chosen == strength).clicked() {
            *chosen = strength;
            ui.request_repaint();
        }
        match strength {
            Strength::Hidden => Icon::EyeOff.paint(ui.painter(), cell.center(), 22.0, LIGHT.muted),
            _ => Art::World.paint(&strength.fade(ui.painter()), cell.shrink(11.0)),
        }
    }
    if has_room {
        let words = row.0.with_min_x(row.0.left() + 8.0);
        let label =
            widgets::label(ui, words, &tr!("paint-onion"), semibold(BODY), tokens(ui).muted);
        row.0.min.x = label.right();
    }
}

fn zoom_buttons(ui: &Ui, editor: &mut Editor<'_>, row: &mut RowLayout) {
    const FACTOR: f64 = 1.5;
    let stage = &mut editor.view.stage;
    for (icon, name, factor) in [
        (Icon::ZoomIn, tr!("stage-zoom-in"), Some(FACTOR)),
        (Icon::ZoomOut, tr!("stage-zoom-out"), Some(1.0 / FACTOR)),
        (Icon::Fit, tr!("stage-fit"), None),
    ] {
        let button = Button::icon_only(icon, &name).text_size(18.0).emphasis(Emphasis::Outline);
        if button.right_in(ui, row, HEIGHT).clicked() {
            match factor {
                Some(factor) => stage.zoom_by(factor),
                None => stage.fit(),
            }
            ui.request_repaint();
        }
    }
    row.0.max.x -= 12.0;
}
