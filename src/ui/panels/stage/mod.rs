//! The stage, with its halo and the strip of players under it.

mod add_panel;
mod answer_field;
mod batch;
pub(crate) mod book_bar;
mod camera;
mod catalogue;
mod clipping;
mod connector_handles;
mod control_drag;
pub(crate) mod costume_picker;
pub(crate) mod embedding;
mod fence;
mod from_tiles;
mod halo;
mod halo_visibility;
mod input;
mod item_grid;
mod keys;
mod kind_handles;
pub(crate) mod page_links;
mod picture_passes;
pub(crate) mod pictures;
mod pivot_handles;
mod player_drag;
mod player_strip;
mod polygon_handles;
pub(crate) mod presenting;
pub(crate) mod preview;
mod render;
mod run;
mod screen;
mod side_handles;
mod speech;
mod stencils;
mod stock_player;
pub(crate) mod switches;
mod textures;
mod typing;
mod viewport;

use egui::{Event, Id, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

pub(crate) use add_panel::blank_project;
pub(crate) use camera::screen_point;
pub(crate) use from_tiles::{free_watcher_position, player_from_tiles, watcher_of};
pub(crate) use keys::take_focus_for_play;
pub(crate) use player_strip::show as show_strip;
pub(crate) use render::{Thumbnail, chart_of, paint_chart, paint_portrait};
pub(crate) use run::{present, run_or_pause};
pub(crate) use stock_player::add_stock;
pub(crate) use textures::Textures;
pub(crate) use typing::ask_for_words;
pub(crate) use viewport::Viewport;

use super::tiles::{self, DropTarget};
use super::view::Editor;
use crate::base::Point;
use crate::edit::containers::Landing;
use crate::model::{PlayerId, World};
use crate::present::stage::{Displays, Reveals};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{PANEL_RADIUS, TRY_IT, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis};
use camera::Camera;

#[derive(Default)]
pub(crate) struct Stage {
    camera: Camera,
    /// The size that the stage was last shown in.
    size: Vec2,
    textures: Textures,
    reveals: Reveals,
    press: Option<input::Press>,
    /// The pointer position and the held keys, as last sent to the project.
    pointer: Option<Point>,
    held_keys: keys::HeldKeys,
    /// The text in the answer field.
    answer: String,
    /// The rest whose question the field was last shown for.
    asker: Option<crate::model::RestId>,
    halo: halo::Halo,
    halo_visibility: halo_visibility::HaloVisibility,
    /// Whether the halo has handles for the rotation centre and the forward direction.
    pub shows_center: bool,
    /// Only the stage is shown, and nothing can be edited.
    pub is_presenting: bool,
    /// The project was opened as a shared page, and the editor has not been shown yet.
    pub is_shared_page: bool,
    /// The dragged player and the container that it would be dropped into, on this frame.
    landing: Option<(PlayerId, Landing)>,
}

impl Stage {
    /// The stage's widget id. While the stage has the focus, keys go to the project.
    pub(crate) fn id() -> Id {
        Id::unique("stage")
    }

    /// Call this after a rewind or a reset, so that the pointer and the keys are sent again.
    pub(crate) fn forget_input(&mut self) {
        self.pointer = None;
        self.held_keys = keys::HeldKeys::default();
    }

    pub(crate) fn hide_halo(&mut self) {
        self.halo.is_hidden = true;
    }

    pub(crate) fn show_halo(&mut self) {
        self.halo.is_hidden = false;
        self.halo_visibility.gives_way = false;
    }

    pub(crate) fn fit(&mut self) {
        self.camera = Camera::default();
    }
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    let (rect, world, tokens) = (ui.max_rect(), editor.world(), tokens(ui));
    let response = ui.interact(rect, Stage::id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("stage")));
    editor.view.focus_stops.push(response.id);
    editor.view.stage.size = rect.size();
    editor.view.stage.camera.follow_wheel(ui, &response, world);
    let transform = editor.view.stage.camera.transform(world, rect);
    input::pointer(editor, &response, transform);
    keys::forward(editor, &response);

    let painter = ui.painter();
    painter.rect_filled(rect, 0.0, tokens.normal.fill);
    let shown = editor.session.shown_world();
    speech::announce(ui, shown, &paint_stage(painter, editor, shown, transform));
    player_drag::show_landing(painter, editor, transform);
    // Painting cannot be clipped to round corners, so the corners are painted over.
    painter.rect_stroke(rect, PANEL_RADIUS, Stroke::new(8.0, tokens.app), StrokeKind::Outside);
    painter.rect_stroke(rect, PANEL_RADIUS, Stroke::new(1.0, tokens.hairline), StrokeKind::Inside);

    if let Some(drag) = editor.view.tile_drag.as_mut().filter(|drag| drag.is_over(ui, rect)) {
        drag.drop_target = tiles::pointer(ui)
            .map_or(DropTarget::Nothing, |at| DropTarget::Stage(transform.to_stage(at)));
        painter.rect_stroke(
            rect,
            PANEL_RADIUS,
            Stroke::new(3.0, tokens.accent),
            StrokeKind::Inside,
        );
    }
    if editor.session.is_in_the_past() {
        painter.rect_stroke(rect, PANEL_RADIUS, Stroke::new(4.0, TRY_IT.edge), StrokeKind::Inside);
    }
    fit_button(ui, editor, rect);
    let uncovered = answer_field::show(ui, editor, rect);
    if halo_visibility::is_shown(ui, editor) && editor.view.paint_tool.dropper.is_none() {
        halo::show(&widgets::region(ui, uncovered, "halo"), editor, transform);
    }
}

/// Returns the players that have a bubble.
fn paint_stage(
    painter: &Painter,
    editor: &mut Editor<'_>,
    world: &World,
    transform: camera::StageTransform,
) -> Vec<PlayerId> {
    let (Stage { textures, reveals, .. }, context) = (&mut editor.view.stage, editor.context);
    let is_key_press = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
    let skips =
        context.input(|input| input.events.iter().any(is_key_press) || input.pointer.any_pressed());
    if reveals.advance(world, context.time(), skips) {
        context.request_repaint();
    }
    let session = editor.session;
    let displays = Displays {
        readings: session.readings(),
        plots: session.plots(),
        reveals,
        ghost: session.ghost(),
    };
    render::paint_world(painter, world, transform, textures, displays)
}

/// The button covers part of the project, so it is shown only while the stage is zoomed or panned.
fn fit_button(ui: &Ui, editor: &mut Editor<'_>, stage: Rect) {
    let (rect, name) = (
        Rect::from_min_size(stage.left_bottom() + vec2(8.0, -40.0), Vec2::splat(32.0)),
        tr!("stage-fit"),
    );
    let button = Button::icon_only(Icon::Fit, &name).emphasis(Emphasis::Outline).round();
    if !editor.view.stage.camera.is_whole() && button.at(ui, rect).clicked() {
        editor.view.stage.fit();
    }
}

/// Zooms out as far as it takes to show a player that is out of sight.
pub(crate) fn bring_into_view(editor: &mut Editor<'_>, player: PlayerId) {
    let (world, stage) = (editor.world(), &mut editor.view.stage);
    let view = Rect::from_min_size(egui::Pos2::ZERO, stage.size);
    let place = crate::scene::stage_position(world, player);
    if player != world.root()
        && !view.contains(stage.camera.transform(world, view).to_screen(place))
    {
        stage.camera = Camera::showing(world, place);
    }
}
