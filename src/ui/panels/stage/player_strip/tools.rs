//! The strip's buttons: the stage's zoom and fence, Paint and Add.

use egui::{Rect, Ui};

use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::paint;
use crate::ui::panels::panes::strip_grid::TOOLS;
use crate::ui::panels::popover::Flow;
use crate::ui::panels::stage::{add_panel, fence};
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, [stage, paint, add]: [Rect; TOOLS]) {
    let button = |rect, icon, label: String, name: String, emphasis| {
        let button = Button::stacked(icon, &label).named(&name).emphasis(emphasis);
        button.at(ui, rect).on_hover_text(&name)
    };
    let response = button(add, Icon::Plus, tr!("add"), tr!("add-player"), Emphasis::Primary);
    editor.view.focus_stops.push(response.id);
    editor.mark(TourTarget::Add, add);
    if response.clicked() {
        add_panel::open(editor, add);
    }
    if button(paint, Icon::Repaint, tr!("paint"), tr!("paint-new"), Emphasis::Paint).clicked() {
        paint::new_sketch(editor);
    }
    if button(stage, Icon::Fence, tr!("stage"), tr!("stage-tools"), Emphasis::Warm).clicked() {
        editor.open_below(stage, |ui, editor, _| stage_tools(ui, editor));
    }
}

/// It stays open, since zooming takes several presses.
fn stage_tools(ui: &mut Ui, editor: &mut Editor<'_>) -> Flow {
    const FACTOR: f64 = 1.5;
    const HEIGHT: f32 = 44.0;
    ui.set_width(320.0);
    let mut row = RowLayout(widgets::next_row(ui, HEIGHT));
    let width = (row.0.width() - 6.0) / 2.0;
    for (icon, label, factor) in [
        (Icon::ZoomOut, tr!("stage-zoom-out"), 1.0 / FACTOR),
        (Icon::ZoomIn, tr!("stage-zoom-in"), FACTOR),
    ] {
        if Button::new(&label).icon(icon).at(ui, row.left([width, HEIGHT], 6.0)).clicked() {
            editor.view.stage.camera.zoom_by(factor);
        }
    }
    let rect = widgets::next_row(ui, HEIGHT);
    fence::button(ui, editor, rect);
    Flow::Stay
}
