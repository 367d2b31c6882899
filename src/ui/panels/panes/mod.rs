//! The editor's docked panes, whose borders can be dragged.

mod arrangement;
pub(super) mod strip_grid;

use egui::{CursorIcon, Rect, Sense, Ui, Vec2, vec2};

use self::arrangement::{Arrangement, Contents, Resizes};
use super::tour::TourTarget;
use super::view::Editor;
use super::{drawer, scripts, stage, starter, top_bar, viewer};
use crate::ui::kit::tokens::{GUTTER, tokens};
use crate::ui::kit::widgets::{panel, region};

#[derive(Default)]
pub(crate) struct Panes {
    /// One for each arrangement, so that turning a tablet back restores its panes.
    side_by_side: Resizes,
    upright: Resizes,
}

impl Panes {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        editor: &mut Editor<'_>,
        status: &top_bar::TopBarStatus,
    ) {
        let (top, body) = window.split_top_bottom_at_y(window.top() + top_bar::height(window));
        let body = body.shrink(if window.width() < 1200.0 { 8.0 } else { GUTTER });
        let is_upright = window.width() < window.height().clamp(800.0, 1200.0);
        top_bar::show(&mut region(ui, top, "top bar"), editor, status);
        if editor.view.paint_tool.is_open() {
            return super::paint::show(ui, editor, body, is_upright);
        }
        let size = editor.world()[editor.world().root()].size;
        let contents = Contents {
            stage_aspect: (size.x / size.y) as f32,
            drawer_height: editor.view.drawer.open_height(body.width()),
        };
        let (resizes, arrange): (_, fn(_, _, &mut _) -> _) = match is_upright {
            true => (&mut self.upright, Arrangement::upright),
            false => (&mut self.side_by_side, Arrangement::side_by_side),
        };
        let panes = arrange(body, contents, resizes);
        show_panes(ui, editor, &panes);

        let after = |pane: Rect| pane.with_min_x(pane.right()).with_max_x(pane.right() + GUTTER);
        let above = |pane: Rect| pane.with_max_y(pane.top()).with_min_y(pane.top() - GUTTER);
        resizes.viewer += border(ui, after(panes.viewer), "viewer").x;
        if is_upright {
            resizes.stage += border(ui, above(panes.viewer.union(panes.scripts)), "stage").y;
        } else {
            let scroll_bar_end = panes.scripts.right() + scripts::SCROLL_BAR - 1.0;
            resizes.scripts +=
                border(ui, after(panes.scripts).with_min_x(scroll_bar_end), "scripts").x;
        }
        let raised = -border(ui, above(panes.drawer), "drawer").y;
        resizes.drawer += raised;
        editor.view.drawer.is_open |= raised > 0.0;
    }
}

fn show_panes(ui: &mut Ui, editor: &mut Editor<'_>, panes: &Arrangement) {
    editor.mark(TourTarget::Drawer, panes.drawer);
    panel(ui.painter(), panes.viewer);
    panel(ui.painter(), panes.drawer);
    viewer::show(&mut region(ui, panes.viewer, "viewer"), editor);
    let below_card = starter::show_card(ui, editor, panes.scripts);
    let with_scroll_bar = below_card.with_max_x(panes.scripts.right() + scripts::SCROLL_BAR);
    scripts::show(&mut region(ui, with_scroll_bar, "scripts"), editor);
    stage::show(&mut region(ui, panes.stage, "stage"), editor);
    stage::show_strip(&region(ui, panes.strip, "strip"), editor);
    drawer::show(&mut region(ui, panes.drawer, "drawer"), editor);
}

/// Shows a draggable border between panes, and returns how far it was dragged.
fn border(ui: &Ui, rect: Rect, name: &str) -> Vec2 {
    let is_upright = rect.height() > rect.width();
    let response = ui.interact(rect.shrink(1.0), ui.scope_id().with(("border", name)), Sense::DRAG);
    if response.hovered() || response.dragged() {
        let size = if is_upright { vec2(4.0, 48.0) } else { vec2(48.0, 4.0) };
        ui.painter().rect_filled(
            Rect::from_center_size(rect.center(), size),
            2.0,
            tokens(ui).field_edge,
        );
    }
    response
        .on_hover_and_drag_cursor(if is_upright {
            CursorIcon::ResizeHorizontal
        } else {
            CursorIcon::ResizeVertical
        })
        .drag_delta()
}
