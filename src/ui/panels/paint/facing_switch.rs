//! Asks which way a drawing faces. It can be ignored, and then the drawing faces up.

use egui::Ui;

use super::bottom_bar::HEIGHT;
use super::toolbox::radio_button;
use crate::edit::Facing;
use crate::edit::painting::{PaintTarget, Painting};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, LIGHT, halo, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};

/// Shown once a sketch has some paint. A new costume faces the way that its player does.
pub(super) fn show(ui: &Ui, painting: &mut Painting, row: &mut RowLayout) {
    let is_sketch =
        matches!(painting.target(), PaintTarget::NewSketch | PaintTarget::Sketch { .. });
    if !is_sketch || painting.ink().is_empty() {
        return;
    }
    row.0.max.x -= 12.0;
    for (facing, icon, name) in [
        (Facing::Right, Icon::Arrow, tr!("paint-faces-right")),
        (Facing::Up, Icon::ArrowUp, tr!("paint-faces-up")),
        (Facing::Left, Icon::ArrowLeft, tr!("paint-faces-left")),
    ] {
        let cell = row.right([HEIGHT; 2], 0.0);
        if radio_button(ui, cell, &name, halo::SIBLING, painting.facing == facing).clicked() {
            painting.facing = facing;
            ui.request_repaint();
        }
        icon.paint(ui.painter(), cell.center(), 26.0, LIGHT.ink);
    }
    let question = tr!("paint-facing");
    let width = widgets::text_width(ui.painter(), &question, semibold(BODY)) + 8.0;
    if width + 12.0 < row.0.width() {
        widgets::label(
            ui,
            row.right([width, HEIGHT], 0.0),
            &question,
            semibold(BODY),
            tokens(ui).ink,
        );
    }
}
