//! The pointer and the keys on the stage: some arrange it, and some are the project's input.

use egui::{Context, Event, EventFilter, Id, Key, Pos2, Response};

use super::camera::Lens;
use crate::base::{Name, Point, message};
use crate::edit::{GestureId, players};
use crate::model::{Datum, Input, Kind, PlayerId, Text, World};
use crate::scene;
use crate::ui::command::Command;
use crate::ui::view::Editor;

/// What the pointer is doing while its button is down.
pub(super) enum Press {
    /// It is not yet a drag. `is_sent` says that the project knows of it, which is only while the
    /// clock runs: else arranging a player would leave a press for the next tick to find.
    Undecided {
        player: Option<Name>,
        is_sent: bool,
    },
    Playing,
    Panning,
    Moving(Move),
}

pub(super) struct Move {
    player: Name,
    /// From the pointer to the player, in its playfield.
    offset: Point,
    gesture: GestureId,
}

impl Move {
    pub(super) fn begin(editor: &mut Editor<'_>, player: PlayerId, pressed_at: Point) -> Self {
        let (world, name) = (editor.world(), editor.world()[player].name.clone());
        editor.send(Command::Input(Input::Hold(Some(name.clone()))));
        let offset = world[player].position
            - scene::field_point(world, world.playfield_of(player), pressed_at);
        Self { player: name, offset, gesture: editor.new_gesture() }
    }

    pub(super) fn follow(&self, editor: &mut Editor<'_>, pointer: Point) {
        let world = editor.world();
        let Some(player) = world.player_named(&self.player) else { return };
        let target = scene::field_point(world, world.playfield_of(player), pointer) + self.offset;
        let target = Point::new(target.x.round(), target.y.round());
        if target != world[player].position {
            let values = [("x", Datum::Number(target.x)), ("y", Datum::Number(target.y))];
            let gesture =
                players::set(world, player, message!("gesture-move", name = &self.player), &values);
            editor.arrange(player, "x", gesture.part_of(Some(self.gesture)));
        }
    }

    /// Escape puts it back.
    pub(super) fn end(self, editor: &mut Editor<'_>) {
        if editor.context.input(|input| input.key_pressed(Key::Escape)) {
            editor.send(Command::Abort(self.gesture));
        }
        editor.send(Command::Input(Input::Hold(None)));
    }
}

pub(super) fn pointer(editor: &mut Editor<'_>, response: &Response, lens: Lens) {
    let at = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .filter(|_| editor.view.hand.is_none());
    let press = editor.view.stage.press.take();
    if let Some(at) = at.filter(|_| !matches!(press, Some(Press::Moving(_) | Press::Panning))) {
        report_pointer(editor, lens.to_stage(at));
    }
    let is_down = response.is_pointer_button_down_on();
    // egui gives the stage the drag of a press on any plain button that lies on it.
    let is_mine =
        editor.context.viewport(|it| it.hits.click.is_some_and(|hit| hit.id == response.id));
    let is_pressed = editor.context.input(|input| input.pointer.any_pressed());
    let press = press.or_else(|| {
        at.filter(|_| is_pressed && is_mine && (is_down || response.clicked()))
            .map(|at| begin(editor, response, lens, at))
    });
    editor.view.stage.press = match press {
        Some(Press::Undecided { player, is_sent }) if response.dragged() => {
            Some(begin_drag(editor, player, is_sent, lens))
        }
        Some(press) if is_down => Some(press),
        Some(press) => {
            end(editor, press);
            None
        }
        None => None,
    };
    match editor.view.stage.press.take() {
        Some(Press::Moving(moving)) => {
            at.inspect(|&at| moving.follow(editor, lens.to_stage(at)));
            editor.view.stage.press = Some(Press::Moving(moving));
        }
        other => {
            if matches!(other, Some(Press::Panning)) && !editor.view.stage.camera.is_whole() {
                editor.view.stage.camera.drag_by(lens, response.drag_delta());
            }
            editor.view.stage.press = other;
        }
    }
}

fn begin_drag(editor: &mut Editor<'_>, player: Option<Name>, is_sent: bool, lens: Lens) -> Press {
    let world = editor.world();
    let player =
        player.and_then(|name| world.player_named(&name)).filter(|&id| !world[id].look.locked);
    if is_sent && player.is_none() && editor.view.stage.camera.is_whole() {
        return Press::Playing;
    }
    if is_sent {
        // Lifting the button off the stage fires nothing, but nothing may be carried there.
        editor.send(Command::Input(Input::Hold(None)));
        report_pointer(editor, scene::field_bounds(world, world.root()).min - Point::new(1.0, 1.0));
        editor.send(Command::Input(Input::ButtonUp));
    }
    let Some(player) = player else { return Press::Panning };
    editor.select(player);
    let origin = editor.context.input(|input| input.pointer.press_origin()).unwrap_or_default();
    Press::Moving(Move::begin(editor, player, lens.to_stage(origin)))
}

fn report_pointer(editor: &mut Editor<'_>, point: Point) {
    if editor.view.stage.pointer.replace(point) != Some(point) {
        editor.send(Command::Input(Input::Pointer(point)));
    }
}

fn begin(editor: &mut Editor<'_>, response: &Response, lens: Lens, at: Pos2) -> Press {
    let (world, point) = (editor.world(), lens.to_stage(at));
    response.request_focus();
    let plays = |id| world.listens_to_mouse(id) || world[id].look.draggable;
    let player = pick(world, point, editor.selected());
    let is_running = editor.workbench.clock.is_running();
    if is_running {
        editor.send(Command::Input(Input::ButtonDown));
    }
    match player {
        Some(id) if is_running && plays(id) => Press::Playing,
        None if is_running && editor.view.stage.camera.is_whole() => Press::Playing,
        _ => Press::Undecided {
            player: player.map(|id| world[id].name.clone()),
            is_sent: is_running,
        },
    }
}

/// The player that a press takes. One that is hard to hit is also taken within its box.
fn pick(world: &World, point: Point, selected: PlayerId) -> Option<PlayerId> {
    let is_in_box = |id: PlayerId| {
        let unit = scene::stage_from_unit(world, id).inverse().map(|it| it.apply(point));
        id != world.root()
            && !world[id].is_erased()
            && unit.is_some_and(|it| (0.0..=1.0).contains(&it.x) && (0.0..=1.0).contains(&it.y))
    };
    let shown = || {
        scene::display_list(world).into_iter().rev().filter_map(|it| {
            if let scene::Drawn::Body { player, .. } = it { Some(player) } else { None }
        })
    };
    let exact = scene::frontmost(world, point, &|id| id != world.root());
    exact.or_else(|| std::iter::once(selected).chain(shown()).find(|&id| is_in_box(id)))
}

fn end(editor: &mut Editor<'_>, press: Press) {
    let world = editor.world();
    match press {
        Press::Moving(moving) => moving.end(editor),
        Press::Panning => {}
        Press::Playing => editor.send(Command::Input(Input::ButtonUp)),
        Press::Undecided { player, is_sent } => {
            let is_heard =
                |at| scene::frontmost(world, at, &|id| world.listens_to_mouse(id)).is_some();
            if is_sent {
                editor.send(Command::Input(Input::ButtonUp));
            } else if editor.view.stage.pointer.is_some_and(is_heard) {
                editor.send(Command::Input(Input::ButtonDown));
                editor.send(Command::Input(Input::ButtonUp));
                editor.send(Command::Wake);
            }
            match player.and_then(|name| world.player_named(&name)) {
                Some(id) if world[id].kind == Kind::Button && world.listens_to_mouse(id) => {}
                Some(id) => editor.select(id),
                None => editor.view.stage.halo.is_put_away = true,
            }
        }
    }
}

/// Keys go to the project while the stage has the focus, or nothing has. None stays down after.
pub(super) fn keyboard(editor: &mut Editor<'_>, response: &Response) {
    let context = editor.context;
    if response.has_focus() {
        let filter = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: false,
        };
        context.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    let is_free = context.memory(|memory| {
        memory.focused().is_none_or(|it| it == response.id) && memory.top_modal_layer().is_none()
    });
    let listens = is_free && editor.view.popover.is_none() && context.input(|input| input.focused);
    let held = &mut editor.view.stage.keys_down;
    let mut changes = Vec::new();
    if listens {
        for event in context.input(|input| input.events.clone()) {
            if let Event::Key { key, physical_key, pressed, repeat, modifiers } = event
                && let Some(name) =
                    key_name(as_pressed(context, key, physical_key, pressed && !repeat))
                        .filter(|_| !pressed || !modifiers.command)
                && (if pressed { held.insert(name.clone()) } else { held.remove(&name) })
            {
                changes.push((name, pressed));
            }
        }
    } else {
        changes.extend(std::mem::take(held).into_iter().map(|name| (name, false)));
    }
    for (name, is_down) in changes {
        let name = Text::new(name).unwrap_or_default();
        editor.send(Command::Input(if is_down {
            Input::KeyDown(name)
        } else {
            Input::KeyUp(name)
        }));
    }
}

/// A key keeps the meaning that it went down with, although Shift may turn 1 into ! meanwhile.
fn as_pressed(context: &Context, key: Key, physical: Option<Key>, goes_down: bool) -> Key {
    let id = Id::unique(("key", physical.unwrap_or(key)));
    context.data_mut(|data| {
        if goes_down {
            data.insert_temp(id, key);
        }
        data.get_temp(id).unwrap_or(key)
    })
}

/// `None` for the keys that work the window itself.
fn key_name(key: Key) -> Option<String> {
    let name = key.name().to_lowercase();
    let is_function_key = name.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
    (!is_function_key && !matches!(key, Key::Tab | Key::Escape)).then_some(name)
}
