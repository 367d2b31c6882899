//! Picking a colour from the stage, for a tile or a property.

use egui::{Align2, Area, Id, Key, Modifiers, Order, Rect, Stroke, StrokeKind, Ui, vec2};

use super::loupe;
use crate::present::tr;
use crate::scene;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BODY, PANEL_RADIUS, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};
use crate::ui::panels::popover::ColorCallback;
use crate::ui::panels::stage::{Stage, Viewport};
use crate::ui::panels::view::Editor;

/// An eyedropper that waits for a click on the stage.
pub(crate) struct Dropper {
    on_pick: ColorCallback,
    /// The pick is cancelled if this changes: after an undo, the slot's path may lead to another slot.
    names_revision: u64,
}

impl Dropper {
    pub(crate) fn begin(editor: &mut Editor<'_>, on_pick: ColorCallback) {
        let names_revision = editor.session.names_revision();
        editor.view.paint_tool.dropper = Some(Self { on_pick, names_revision });
    }
}

/// Covers the stage, so that the click neither selects a player nor reaches the project.
pub(crate) fn show(editor: &mut Editor<'_>) {
    let Some(dropper) = editor.view.paint_tool.dropper.take() else { return };
    let context = editor.context;
    let Some(stage) = context.read_response(Stage::id()).map(|response| response.rect) else {
        return;
    };
    let is_cancelled = context.input_mut(|input| {
        let is_elsewhere = input.pointer.interact_pos().is_some_and(|at| !stage.contains(at));
        input.consume_key(Modifiers::NONE, Key::Escape)
            || (input.pointer.any_pressed() && is_elsewhere)
    });
    if is_cancelled || dropper.names_revision != editor.session.names_revision() {
        return context.request_repaint();
    }
    let area = Area::new(Id::unique("dropper")).order(Order::Middle).fixed_pos(stage.min);
    let picked =
        area.fade_in(false).constrain(false).default_size(stage.size()).show(context, |ui| {
            ui.set_min_size(stage.size());
            let ui = widgets::region(ui, stage, "glass");
            let viewport =
                Viewport::new(&ui, editor, ui.scope_id().with("stage"), &tr!("dropper-hint"));
            hint(&ui, stage);
            loupe::pick(&viewport, &|point| scene::color_at(editor.world(), point))
        });
    match picked.inner {
        Some(color) => (dropper.on_pick)(editor, color),
        None => editor.view.paint_tool.dropper = Some(dropper),
    }
}

/// Outlines the stage, and shows a hint until the pointer is over it.
fn hint(ui: &Ui, stage: Rect) {
    let (painter, tokens, words) = (ui.painter(), tokens(ui), tr!("dropper-hint"));
    painter.rect_stroke(stage, PANEL_RADIUS, Stroke::new(3.0, tokens.accent), StrokeKind::Inside);
    if !ui.rect_contains_pointer(stage) {
        let width = widgets::text_width(painter, &words, semibold(BODY)) + 58.0;
        let pill = Align2::CENTER_TOP.align_size_within_rect(vec2(width, 36.0), stage.shrink(12.0));
        painter.rect_filled(pill, 18.0, tokens.accent);
        let mut row = RowLayout(pill.shrink2(vec2(14.0, 0.0)));
        Icon::Dropper.paint(painter, row.left([20.0, 20.0], 8.0).center(), 20.0, tokens.on_accent);
        widgets::text(painter, row.0, &words, semibold(BODY), tokens.on_accent);
    }
}
