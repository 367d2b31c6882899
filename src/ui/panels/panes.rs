//! The layout of the editor's docked panes, whose borders can be dragged.

use egui::{CursorIcon, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::tour::TourTarget;
use super::view::Editor;
use super::{drawer, scripts, stage, starter, top_bar, viewer};
use crate::ui::kit::tokens::{GUTTER, tokens};
use crate::ui::kit::widgets::{panel, region};

const TOP_BAR: f32 = 56.0;
const STRIP: f32 = 48.0;
const LEAST_STAGE: Vec2 = vec2(220.0, 140.0);

/// How far the user has resized each pane from its default size.
#[derive(Default)]
pub(crate) struct Panes {
    viewer: f32,
    scripts: f32,
    drawer: f32,
}

impl Panes {
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor<'_>,
        heading: &top_bar::TopBarStatus,
    ) {
        let window = ui.content_rect();
        let (top, body) = window.split_top_bottom_at_y(window.top() + TOP_BAR);
        let body = body.shrink(GUTTER);
        if editor.view.paint_tool.is_open() {
            top_bar::show(&mut region(ui, top, "top bar"), editor, heading);
            return super::paint::show(ui, editor, body);
        }
        let [default_viewer, default_scripts, default_drawer] = default_sizes(body.size(), editor);
        let columns = scripts::open_players(editor).len().min(3) as f32;
        let default_scripts =
            default_scripts.max(columns * (scripts::MIN_COLUMN_WIDTH + GUTTER) - GUTTER);
        let room = body.width() - 2.0 * GUTTER - LEAST_STAGE.x;
        let viewer_width =
            clamped_size(&mut self.viewer, default_viewer, 280.0, room - scripts::MIN_COLUMN_WIDTH);
        let scripts_width = clamped_size(
            &mut self.scripts,
            default_scripts,
            scripts::MIN_COLUMN_WIDTH,
            room - viewer_width,
        );
        let drawer_height = match editor.view.drawer.is_closed {
            true => drawer::CLOSED_HEIGHT,
            false => clamped_size(
                &mut self.drawer,
                default_drawer,
                drawer::CLOSED_HEIGHT + 69.0,
                body.height() - STRIP - 2.0 * GUTTER - LEAST_STAGE.y,
            ),
        };

        let (viewer, rest) = (
            body.with_max_x(body.left() + viewer_width),
            body.with_min_x(body.left() + viewer_width + GUTTER),
        );
        let drawer = rest.with_min_y(rest.bottom() - drawer_height);
        let upper = rest.with_max_y(drawer.top() - GUTTER);
        let (scripts, right) = (
            upper.with_max_x(upper.left() + scripts_width),
            upper.with_min_x(upper.left() + scripts_width + GUTTER),
        );
        let strip = right.with_min_y(right.bottom() - STRIP);
        let stage = right.with_max_y(strip.top() - GUTTER);

        editor.mark(TourTarget::Drawer, drawer);
        top_bar::show(&mut region(ui, top, "top bar"), editor, heading);
        panel(ui.painter(), viewer);
        panel(ui.painter(), drawer);
        viewer::show(&mut region(ui, viewer, "viewer"), editor);
        let below_card = starter::show_card(ui, editor, scripts);
        scripts::show(
            &mut region(
                ui,
                below_card.with_max_x(scripts.right() + scripts::SCROLL_BAR),
                "scripts",
            ),
            editor,
        );
        stage::show(&mut region(ui, stage, "stage"), editor);
        stage::show_strip(
            &mut region(ui, strip.with_max_y(strip.bottom() + stage::STRIP_SCROLL_BAR), "strip"),
            editor,
        );
        drawer::show(&mut region(ui, drawer, "drawer"), editor);

        let after = |pane: Rect| {
            Rect::from_min_max(pane.right_top(), pos2(pane.right() + GUTTER, pane.bottom()))
        };
        self.viewer += border(ui, after(viewer), "viewer").x;
        self.scripts += border(
            ui,
            after(scripts).with_min_x(scripts.right() + scripts::SCROLL_BAR - 1.0),
            "scripts",
        )
        .x;
        let raised = -border(
            ui,
            Rect::from_min_max(
                upper.left_bottom() + vec2(0.0, stage::STRIP_SCROLL_BAR - 1.0),
                drawer.right_top(),
            ),
            "drawer",
        )
        .y;
        self.drawer += raised;
        editor.view.drawer.is_closed &= raised <= 0.0;
    }
}

/// The widths of the viewer and the scripts, and the height of the drawer. On a large screen each
/// gets a share of the spare room, and some of what the stage's aspect ratio leaves unused.
fn default_sizes(body: Vec2, editor: &Editor<'_>) -> [f32; 3] {
    let spare = (body - vec2(1342.0, 688.0)).max(Vec2::ZERO);
    let drawer_body = if editor.view.drawer.is_tall() { 170.0 } else { 103.0 };
    let (viewer, scripts, drawer) = (
        348.0 + spare.x * 0.05,
        396.0 + spare.x * 0.25,
        drawer::CLOSED_HEIGHT + drawer_body + spare.y * 0.25,
    );
    let room = body - vec2(viewer + scripts, drawer + STRIP) - Vec2::splat(2.0 * GUTTER);
    let stage = editor.world()[editor.world().root()].size;
    let stage = vec2(stage.x as f32, stage.y as f32);
    let left_over = room - stage * (room / stage).min_elem();
    [viewer, scripts + left_over.x.clamp(0.0, 160.0), drawer + left_over.y.clamp(0.0, 40.0)]
}

/// A pane's size, clamped to its limits. Any excess is dropped from `added`.
fn clamped_size(added: &mut f32, default: f32, least: f32, most: f32) -> f32 {
    let within = |size: f32| size.min(most).max(least);
    let size = within(within(default) + *added);
    *added = size - within(default);
    size.round()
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
