//! The pointer on the stage: some presses select or move players, and some are the project's input.

use egui::{Pos2, Response};

use super::camera::StageTransform;
use super::control_drag::ControlDrag;
use super::player_drag::PlayerDrag;
use super::{halo_visibility, typing};
use crate::base::{Name, Point};
use crate::edit::containers::carrier;
use crate::model::{Input, Kind, PlayerId, World};
use crate::scene;
use crate::simulator::{ClockState, Request};
use crate::ui::command::Command;
use crate::ui::panels::view::Editor;

/// What the pointer is doing while its button is down.
pub(super) enum Press {
    /// Not yet a click or a drag. `is_sent` says that the press was sent to the project, which is done
    /// only while the clock runs: otherwise moving a player would leave a press for the next tick.
    Undecided {
        player: Option<Name>,
        is_sent: bool,
    },
    /// The press is the project's input.
    Playing,
    Panning,
    MovingPlayer(PlayerDrag),
    ControlDrag(ControlDrag),
}

pub(super) fn pointer(editor: &mut Editor<'_>, response: &Response, transform: StageTransform) {
    let at = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .filter(|_| editor.view.tile_drag.is_none());
    let press = editor.view.stage.press.take();
    if let Some(at) = at.filter(|_| !matches!(press, Some(Press::MovingPlayer(_) | Press::Panning)))
    {
        let (world, point) = (editor.world(), transform.to_stage(at));
        // A player that follows the pointer must not leave the stage. A press in the margin keeps
        // its place, or it would hit a player at the edge.
        let stage = scene::field_bounds(world, world.root());
        let origin = response.ctx.input(|input| input.pointer.press_origin());
        let origin = origin.or(response.clicked().then_some(at));
        let began_in_margin = origin.is_some_and(|it| !stage.contains(transform.to_stage(it)));
        report_pointer(editor, if began_in_margin { point } else { stage.nearest_to(point) });
    }
    let is_down = response.is_pointer_button_down_on();
    // egui gives the stage the drag of a press on any plain button that lies on it.
    let is_on_stage = editor
        .context
        .viewport(|viewport| viewport.hits.click.is_some_and(|hit| hit.id == response.id));
    let is_pressed = editor.context.input(|input| input.pointer.any_pressed());
    let press = press.or_else(|| {
        at.filter(|_| is_pressed && is_on_stage && (is_down || response.clicked()))
            .map(|at| begin(editor, response, transform, at))
    });
    editor.view.stage.press = match press {
        Some(Press::Undecided { player, is_sent }) if response.dragged() => {
            Some(begin_drag(editor, player, is_sent, transform))
        }
        Some(press) if is_down => Some(press),
        Some(press) => {
            end(editor, press, transform);
            None
        }
        None => None,
    };
    match editor.view.stage.press.take() {
        Some(Press::MovingPlayer(moving)) => {
            if let Some(at) = at {
                moving.follow(editor, transform.to_stage(at));
            }
            editor.view.stage.press = Some(Press::MovingPlayer(moving));
        }
        Some(Press::ControlDrag(mut drag)) => {
            if let Some(at) = at {
                drag.follow(editor, transform.to_stage(at));
            }
            editor.view.stage.press = Some(Press::ControlDrag(drag));
        }
        other => {
            if matches!(other, Some(Press::Panning)) && !editor.view.stage.camera.is_whole() {
                editor.view.stage.camera.drag_by(transform, response.drag_delta());
            }
            editor.view.stage.press = other;
        }
    }
}

fn begin_drag(
    editor: &mut Editor<'_>,
    player: Option<Name>,
    is_sent: bool,
    transform: StageTransform,
) -> Press {
    let world = editor.world();
    let player = player.and_then(|name| world.player_named(&name));
    let part = player.and_then(|id| world.part_around(id));
    let player = part.or(player.map(|id| carrier(world, id)));
    let player = player.filter(|&id| !world[id].properties.locked);
    if is_sent && player.is_none() && editor.view.stage.camera.is_whole() {
        return Press::Playing;
    }
    if is_sent {
        // Release off the stage, where no script fires, but first let go of any held player.
        editor.send(Request::Input(Input::Hold(None)));
        report_pointer(editor, scene::field_bounds(world, world.root()).min - Point::new(1.0, 1.0));
        editor.send(Request::Input(Input::ButtonUp));
    }
    let Some(player) = player else { return Press::Panning };
    let origin = editor.context.input(|input| input.pointer.press_origin()).unwrap_or_default();
    if part.is_some() {
        return Press::MovingPlayer(PlayerDrag::of_part(
            editor,
            player,
            transform.to_stage(origin),
        ));
    }
    editor.select(player);
    Press::MovingPlayer(PlayerDrag::begin(editor, player, transform.to_stage(origin)))
}

fn report_pointer(editor: &mut Editor<'_>, point: Point) {
    if editor.view.stage.pointer.replace(point) != Some(point) {
        editor.send(Request::Input(Input::Pointer(point)));
    }
}

fn begin(
    editor: &mut Editor<'_>,
    response: &Response,
    transform: StageTransform,
    at: Pos2,
) -> Press {
    let (world, point) = (editor.world(), transform.to_stage(at));
    response.request_focus();
    let player = pick(world, point, editor.selected());
    let (is_presenting, motion) = (editor.view.stage.is_presenting, editor.session.clock().state);
    let is_part = |id| world.part_around(id).is_some();
    let control = player.filter(|&id| world[id].kind.is_control() && !is_part(id));
    let is_clock_stopped =
        motion == ClockState::Paused || (motion == ClockState::Idle && !is_presenting);
    if let Some(control) = control.filter(|_| is_clock_stopped) {
        return Press::ControlDrag(ControlDrag::begin(editor, control, point));
    } else if is_presenting && motion == ClockState::Paused {
        return Press::Panning;
    } else if is_presenting {
        editor.commands.extend([
            Command::Session(Request::Input(Input::ButtonDown)),
            Command::Session(Request::Wake),
        ]);
        return Press::Playing;
    }
    let is_live = |id| world.listens_to_mouse(id) || world[id].properties.draggable;
    let plays = |id| control.is_some() || is_part(id) || is_live(id) || is_live(carrier(world, id));
    let is_running = motion == ClockState::Running;
    if is_running {
        editor.send(Request::Input(Input::ButtonDown));
    }
    match player {
        Some(id) if is_running && (plays(id) || is_board_piece(world, id)) => Press::Playing,
        None if is_running && editor.view.stage.camera.is_whole() => Press::Playing,
        _ => Press::Undecided {
            player: player.map(|id| world[id].name.clone()),
            is_sent: is_running,
        },
    }
}

/// Whether the player is locked on a clickable container, such as a game board. A click is then
/// for the board, whose squares a halo would cover.
fn is_board_piece(world: &World, id: PlayerId) -> bool {
    let is_board = |outer| outer != world.root() && world.listens_to_mouse(outer);
    world[id].properties.locked && world[id].container().is_some_and(is_board)
}

/// Whether a point of the stage is in a player's box, and not cut off.
pub(super) fn is_in_box(world: &World, id: PlayerId, point: Point) -> bool {
    let unit = scene::stage_from_unit(world, id).inverse().map(|inverse| inverse.apply(point));
    id != world.root()
        && !world[id].is_erased()
        && unit.is_some_and(|unit| (0.0..=1.0).contains(&unit.x) && (0.0..=1.0).contains(&unit.y))
        && scene::Clip::around(world, id).all(|clip| clip.contains(point))
}

pub(super) fn shown_from_the_front(world: &World) -> impl Iterator<Item = PlayerId> {
    scene::display_list(world).into_iter().rev().filter_map(|item| {
        if let scene::DisplayItem::Body { player, .. } = item { Some(player) } else { None }
    })
}

/// The player under a press. One that is hard to hit is also picked anywhere in its bounding box.
fn pick(world: &World, point: Point, selected: PlayerId) -> Option<PlayerId> {
    let exact = scene::frontmost(world, point, &|id| id != world.root());
    // A small player that is hard to hit comes before the playfield that it lies on.
    let is_on_top = |id: PlayerId| {
        exact.is_none_or(|hit| {
            world[hit].kind.is_playfield() && world.ancestors(id).any(|outer| outer == hit)
        })
    };
    let selected = Some(selected).filter(|&id| !world.is_on_closed_page(id) || exact.is_none());
    let mut candidates = selected.into_iter().chain(shown_from_the_front(world));
    let near = candidates.find(|&id| is_on_top(id) && is_in_box(world, id, point));
    let book_of =
        |id: PlayerId| world[id].container().filter(|&outer| world[outer].kind == Kind::Book);
    near.or(exact).map(|id| book_of(id).unwrap_or(id))
}

fn end(editor: &mut Editor<'_>, press: Press, transform: StageTransform) {
    let world = editor.world();
    match press {
        Press::MovingPlayer(moving) => moving.end(editor),
        Press::ControlDrag(drag) => drag.end(editor),
        Press::Panning => {}
        Press::Playing => {
            editor.send(Request::Input(Input::ButtonUp));
            halo_visibility::give_way_to_play(editor);
        }
        Press::Undecided { player, is_sent } => {
            let listener_at = |at| scene::frontmost_mouse_listener(world, at);
            let is_heard = editor.view.stage.pointer.and_then(listener_at).is_some();
            if is_sent {
                editor.send(Request::Input(Input::ButtonUp));
            } else if is_heard {
                editor.send(Request::Input(Input::ButtonDown));
                editor.send(Request::Input(Input::ButtonUp));
                editor.send(Request::Wake);
            }
            match player.and_then(|name| world.player_named(&name)) {
                Some(id) if world[id].kind == Kind::Button && world.listens_to_mouse(id) => {}
                Some(id) if is_board_piece(world, id) => {}
                Some(id) if typing::begin_at_click(editor, id, transform) => {}
                Some(id) => editor.select(id),
                None => editor.view.stage.halo.is_hidden = true,
            }
            if is_heard && editor.session.clock().state == ClockState::Idle {
                halo_visibility::give_way_to_play(editor);
            }
        }
    }
}
