//! The ring of handles around the selected player.

use egui::{
    Align2, Color32, CursorIcon, Id, Key, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    Vec2, vec2,
};

use super::camera::StageTransform;
use super::player_drag::PlayerDrag;
use super::render::screen_box;
use super::{kind_handles, pivot_handles};
use crate::base::{Name, Point, bearing_degrees, message};
use crate::edit::players::{self, Kinship};
use crate::edit::{Fragment, Gesture, containers, is_steering_wheel};
use crate::model::{Expr, PlayerId, PortableValue, RotationStyle};
use crate::present::tr;
use crate::scene;
use crate::simulator::Request;
use crate::syntax::Scope;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, LIGHT, bold, halo};
use crate::ui::kit::widgets;
use crate::ui::panels::tiles::TileDrag;
use crate::ui::panels::view::Editor;
use crate::ui::panels::{menus, paint, scripts};

#[derive(Default)]
pub(super) struct Halo {
    /// Set until a player is next selected.
    pub is_hidden: bool,
    /// The last frame's player and ring. The ring stays still while the pointer is near, so that a
    /// moving player's handles can be clicked.
    last: Option<(Name, Rect)>,
    /// The handle that is being dragged, and the player that it moves.
    moving: Option<(Id, PlayerDrag)>,
    /// The heading or scale at the start of a drag.
    start_value: f64,
    /// Where the player was on the stage then. A holder moves it as its size changes.
    start_center: Point,
}

impl Halo {
    fn start_drag(&mut self, value: f64, center: Point) {
        (self.start_value, self.start_center) = (value, center);
    }
}

const HANDLE_SIZE: f32 = 28.0;

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, transform: StageTransform) {
    let (world, player) = (editor.world(), editor.selected());
    if player == world.root() || world[player].is_erased() || editor.view.stage.halo.is_hidden {
        return;
    }
    let shown = screen_box(transform.screen_from_stage * scene::stage_from_unit(world, player));
    if !world[player].properties.visible || world.is_on_closed_page(player) {
        ui.painter().rect_filled(shown, 4.0, Color32::from_white_alpha(60));
        widgets::dashed_outline(
            ui.painter(),
            shown.intersect(ui.max_rect().expand(8.0)),
            4.0,
            Stroke::new(1.5, LIGHT.ink),
        );
        Icon::EyeOff.paint(ui.painter(), shown.center(), 20.0, LIGHT.ink);
    }
    let ring = ring(ui, editor, &world[player].name, shown);
    for (width, color) in [(3.5, Color32::from_black_alpha(28)), (1.5, Color32::WHITE)] {
        ui.painter().rect_stroke(ring, 0.0, Stroke::new(width, color), StrokeKind::Middle);
    }
    let along_top = |third: f32| ring.left_top() + vec2(ring.width() * third / 3.0, 0.0);
    let button = |at, fill, icon, name: String| {
        Some(handle(ui, at, fill, icon, &name, Sense::click())).filter(Response::clicked)
    };
    if let Some(response) = button(along_top(0.0), halo::DELETE, Icon::Delete, tr!("halo-delete")) {
        menus::delete_player(editor, response.rect, player);
    }
    if let Some(response) = button(along_top(1.0), halo::MENU, Icon::Menu, tr!("halo-menu")) {
        menus::player(editor, response.rect, player);
    }
    let grip = |at, fill, icon, name: String| {
        handle(ui, at, fill, icon, &name, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab)
    };
    for (third, fill, icon, name, kinship) in [
        (2.0, halo::SIBLING, Icon::Sibling, tr!("halo-sibling"), Kinship::Sibling),
        (3.0, halo::DUPLICATE, Icon::Duplicate, tr!("halo-duplicate"), Kinship::Duplicate),
    ] {
        let copying = grip(along_top(third), fill, icon, name);
        // A page cannot be carried out of its book.
        if !containers::is_page(world, player) {
            follow_move(editor, &copying, transform, |editor, origin| {
                PlayerDrag::of_new_copy(editor, player, kinship, origin)
            });
        }
        if copying.clicked() {
            menus::copy_player(editor, player, kinship);
        }
    }

    let tile = grip(ring.left_center(), halo::TILE, Icon::Tile, tr!("halo-tile"));
    if TileDrag::has_begun(&tile) {
        editor.pick_up(TileDrag::new(
            editor,
            Scope::of_player(world, player),
            player,
            Fragment::Value(Expr::Me),
            tile.rect,
        ));
    } else if tile.clicked() {
        scripts::add_at_cursor(editor, &Fragment::Value(Expr::Me));
    }
    let mut move_at = ring.right_center();
    if let Some(name) = paint::command_label(world, player) {
        let along_right = |third: f32| ring.right_top() + vec2(0.0, ring.height() * third / 3.0);
        move_at = along_right(2.0);
        if button(along_right(1.0), halo::REPAINT, Icon::Repaint, name).is_some() {
            paint::repaint(editor, player);
        }
    }
    let moving = grip(move_at, halo::MOVE, Icon::Move, tr!("halo-move"));
    follow_move(editor, &moving, transform, |editor, origin| {
        PlayerDrag::by_handle(editor, player, origin)
    });
    let turning = grip(ring.left_bottom(), halo::ROTATE, Icon::Rotate, tr!("halo-rotate"));
    if world[player].properties.rotation_style != RotationStyle::Rotate
        && (turning.hovered() || turning.dragged())
    {
        pivot_handles::heading_arrow(ui, world, player, transform);
    }
    rotate(editor, &turning, player, transform);
    resize(
        editor,
        &grip(ring.right_bottom(), halo::RESIZE, Icon::Resize, tr!("halo-resize")),
        player,
        transform,
    );
    name_tag(ui, editor, ring, player);
    kind_handles::show(ui, editor, player, transform, ring);
    if editor.view.stage.shows_center {
        pivot_handles::show(ui, editor, player, transform);
    }
}

/// The rectangle that the handles sit on: around the player, but kept within the view.
fn ring(ui: &Ui, editor: &mut Editor<'_>, name: &Name, shown: Rect) -> Rect {
    const LEAST: Vec2 = vec2(104.0, 96.0);
    let room = ui.max_rect().shrink(HANDLE_SIZE / 2.0 + 3.0);
    let size = (shown.size() + Vec2::splat(HANDLE_SIZE + 12.0))
        .max(LEAST)
        .min(room.size())
        .max(Vec2::ZERO);
    let centers = Rect::from_center_size(room.center(), (room.size() - size).max(Vec2::ZERO));
    let fresh = Rect::from_center_size(centers.clamp(shown.center()), size);
    let halo = &mut editor.view.stage.halo;
    let is_pointer_near = |ring: &Rect| {
        let is_near = ui
            .input(|input| input.pointer.hover_pos())
            .is_some_and(|at| ring.expand(HANDLE_SIZE).contains(at));
        is_near && editor.session.clock().is_running() && ui.dragged_id().is_none()
    };
    let ring = halo
        .last
        .take()
        .filter(|(last, ring)| last == name && is_pointer_near(ring))
        .map_or(fresh, |(_, ring)| ring);
    halo.last = Some((name.clone(), ring));
    ring
}

pub(super) fn handle(
    ui: &Ui,
    center: Pos2,
    fill: Color32,
    icon: Icon,
    name: &str,
    sense: Sense,
) -> Response {
    let response = widgets::control(
        ui,
        Rect::from_center_size(center, Vec2::splat(HANDLE_SIZE + 2.0)),
        name,
        sense,
    );
    let painter = ui.painter();
    painter.circle_filled(
        center + vec2(0.0, 1.0),
        HANDLE_SIZE / 2.0 + 2.5,
        Color32::from_black_alpha(40),
    );
    painter.circle(
        center,
        HANDLE_SIZE / 2.0 - 0.5,
        widgets::hover_fill(fill, &response),
        Stroke::new(2.0, Color32::WHITE),
    );
    icon.paint(painter, center, 17.0, LIGHT.ink);
    response.on_hover_text(name)
}

fn name_tag(ui: &Ui, editor: &mut Editor<'_>, ring: Rect, player: PlayerId) {
    let name = &editor.world()[player].name;
    let galley = widgets::truncated_line(
        ui.painter(),
        &[(name, bold(CHIP), LIGHT.ink)],
        ring.width() - HANDLE_SIZE - 22.0,
    );
    let rect = Rect::from_center_size(ring.center_bottom(), vec2(galley.size().x + 18.0, 24.0));
    let response = widgets::control(ui, rect, &tr!("halo-rename"), Sense::click())
        .on_hover_text(tr!("rename"));
    ui.painter().rect(
        rect,
        12.0,
        widgets::hover_fill(Color32::WHITE, &response),
        Stroke::new(1.0, Color32::from_black_alpha(30)),
        StrokeKind::Outside,
    );
    widgets::place(ui.painter(), rect, Align2::CENTER_CENTER, galley);
    if response.clicked() {
        menus::rename_player(editor, rect, player);
    }
}

/// Where a drag of a handle began and where it is now, on the stage.
pub(super) fn dragged(response: &Response, transform: StageTransform) -> Option<(Point, Point)> {
    let origin = response.ctx.input(|input| input.pointer.press_origin())?;
    response
        .interact_pointer_pos()
        .filter(|_| response.dragged())
        .map(|at| (transform.to_stage(origin), transform.to_stage(at)))
}

/// Performs one step of a handle's drag, or aborts the whole drag on Escape.
pub(super) fn perform_drag_step(
    editor: &mut Editor<'_>,
    response: &Response,
    step: Option<Gesture>,
) {
    if response.dragged() || response.drag_stopped() {
        let id = editor.drag_gesture(response);
        if response.drag_stopped() && editor.context.input(|input| input.key_pressed(Key::Escape)) {
            editor.send(Request::Abort(id));
        }
        if let Some(step) = step {
            editor.perform(step.part_of(Some(id)));
        }
    }
}

/// Moves a player while a handle is dragged. `begin` is given the point where the drag began.
fn follow_move(
    editor: &mut Editor<'_>,
    response: &Response,
    transform: StageTransform,
    begin: impl FnOnce(&mut Editor<'_>, Point) -> PlayerDrag,
) {
    let moving = editor.view.stage.halo.moving.take_if(|(handle, _)| *handle == response.id);
    match (dragged(response, transform), moving) {
        (Some((origin, at)), moving) => {
            let moving = moving.map_or_else(|| begin(editor, origin), |(_, moving)| moving);
            moving.follow(editor, at);
            editor.view.stage.halo.moving = Some((response.id, moving));
        }
        (None, Some((_, moving))) => moving.end(editor),
        (None, None) => {}
    }
}

fn rotate(
    editor: &mut Editor<'_>,
    response: &Response,
    player: PlayerId,
    transform: StageTransform,
) {
    const CLICK_DEGREES: f64 = 15.0;
    let world = editor.world();
    let is_running = editor.session.clock().is_running();
    let turned_to = |heading: f64| {
        let name = message!("gesture-turn", name = &world[player].name);
        let turning = players::set(
            world,
            player,
            name,
            &[(KnownTile::Heading, PortableValue::Number(heading))],
        );
        Gesture { is_play: is_running && is_steering_wheel(world, player), ..turning }
    };
    if response.drag_started() {
        editor
            .view
            .stage
            .halo
            .start_drag(world[player].heading, scene::stage_position(world, player));
    } else if response.clicked() {
        editor.perform(turned_to(world[player].heading + CLICK_DEGREES));
    }
    let Halo { start_value: start, start_center: center, .. } = editor.view.stage.halo;
    let heading = dragged(response, transform).map(|(origin, at)| {
        (start + bearing_degrees(at - center) - bearing_degrees(origin - center)).round()
    });
    let heading = heading
        .map(crate::base::normalize_heading)
        .filter(|&heading| heading != world[player].heading);
    perform_drag_step(editor, response, heading.map(turned_to));
}

fn resize(
    editor: &mut Editor<'_>,
    response: &Response,
    player: PlayerId,
    transform: StageTransform,
) {
    let world = editor.world();
    if response.drag_started() {
        editor
            .view
            .stage
            .halo
            .start_drag(world[player].scale, scene::stage_position(world, player));
    }
    let Halo { start_value: start, start_center: center, .. } = editor.view.stage.halo;
    let scale = dragged(response, transform)
        .map(|(origin, at)| start * (at - center).length() / (origin - center).length().max(1.0));
    let scale = scale
        .map(|scale| ((scale * 20.0).round() / 20.0).clamp(0.1, 10.0))
        .filter(|&scale| scale != world[player].scale);
    let name = || message!("gesture-resize", name = &world[player].name);
    perform_drag_step(
        editor,
        response,
        scale.map(|scale| {
            players::set(
                world,
                player,
                name(),
                &[(KnownTile::ScaleFactor, PortableValue::Number(scale))],
            )
        }),
    );
}
