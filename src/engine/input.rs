//! Applies a tick's input, and queues the scripts that wait for it.

use std::collections::VecDeque;

use super::immediate::ImmediateRun;
use super::probe::Author;
use super::recorder::Recorder;
use super::report::{Cause, Event, QueueEffect};
use super::requests::{drop_rests_on_closed_pages, set_status};
use super::scheduler::Runner;
use crate::base::{Point, Random, limits};
use crate::model::{Drag, Due, FireOnce, Input, PlayerId, Status, Text, World};
use crate::syntax::{self, Scope};
use crate::{scene, tiles};

/// The input that a tick has yet to take.
pub(super) struct PendingInput {
    waiting: VecDeque<Input>,
    /// The run of the first input's lines, while it is suspended.
    lines: Option<ImmediateRun>,
}

impl PendingInput {
    pub(super) fn of(input: Vec<Input>) -> Self {
        Self { waiting: input.into(), lines: None }
    }
}

impl Runner<'_> {
    /// Returns whether all the input has been applied. It also stops after a `start_again` or a
    /// `revert_page`.
    pub(super) fn take_input(
        &mut self,
        recorder: &mut Recorder,
        PendingInput { waiting, lines }: &mut PendingInput,
        should_yield: &mut dyn FnMut() -> bool,
    ) -> bool {
        let next_yield = recorder.report.steps + limits::STEPS_BETWEEN_YIELDS;
        while let Some(input) = waiting.front() {
            if let Some(mut run) = lines.take().or_else(|| self.apply_input(recorder, input))
                && !self.run_immediate(recorder, &mut run, should_yield)
            {
                *lines = Some(run);
                return false;
            }
            recorder.attribute(self.world, || Author::Input(input.clone()));
            waiting.pop_front();
            if recorder.needs_the_start() || (recorder.report.steps >= next_yield && should_yield())
            {
                return false;
            }
        }
        self.queue_hover_events(recorder);
        true
    }

    /// Returns the lines to run, if the input is script text.
    fn apply_input(&mut self, recorder: &mut Recorder, input: &Input) -> Option<ImmediateRun> {
        recorder.scheduler_event(|| Event::Input(input.clone()));
        let world = &mut *self.world;
        match input {
            Input::Run(text) | Input::ByHand(text) => {
                let (root, last_tick) = (world.root(), world.tick - 1);
                let lines = syntax::read_command(&mut Scope::of_player(world, root), text);
                let mut run = self.immediate_run(root, lines.into(), last_tick);
                run.is_by_hand = matches!(input, Input::ByHand(_));
                return Some(run);
            }
            Input::KeyDown(key) => {
                world.devices.keys_down.insert(key.clone());
                world.devices.last_key = key.clone();
                queue_event(world, recorder, world.on_stage().collect::<Vec<_>>(), Status::KeyDown);
            }
            Input::KeyUp(key) => drop(world.devices.keys_down.take(key)),
            Input::Line(text) => {
                world.devices.answer = text.clone();
                answer_first_asker(world, recorder, text);
                queue_event(
                    world,
                    recorder,
                    world.on_stage().collect::<Vec<_>>(),
                    Status::Answered,
                );
            }
            Input::Pointer(point) => {
                world.devices.pointer = Some(*point);
                scene::controls::follow_pointer(world);
                if let Some(Drag { player, offset: Some(offset) }) = world.devices.drag {
                    let target =
                        within_sight(world, player, pointer_in_field_of(world, player)) + offset;
                    // If the target is not finite, the player stays where it is.
                    tiles::by_hand(world, player, |acting| acting.move_to(target)).ok();
                }
            }
            Input::ButtonDown => {
                world.devices.button_is_down = true;
                begin_drag(world, recorder);
                queue_event(world, recorder, mouse_target(world), Status::MouseDown);
            }
            Input::ButtonUp => {
                world.devices.button_is_down = false;
                put_back_into_bin(world);
                let target = button_target(world);
                (world.devices.drag, world.devices.working) = (None, None);
                queue_event(world, recorder, target, Status::MouseUp);
            }
            Input::Seed(seed) => world.random = Random::from_seed(*seed),
            Input::Hold(name) => {
                let player = name.as_ref().and_then(|name| world.player_named(name));
                world.devices.drag = player.map(|player| Drag { player, offset: None });
            }
        }
        None
    }

    /// Queues `mouse_leave`, `mouse_enter` and `mouse_held` scripts.
    fn queue_hover_events(&mut self, recorder: &mut Recorder) {
        let world = &mut *self.world;
        let target = mouse_target(world);
        let before = std::mem::replace(&mut world.devices.hovered, target);
        if before != target {
            let left = before.filter(|&id| !world[id].is_erased());
            queue_event(world, recorder, left, Status::MouseLeave);
            queue_event(world, recorder, target, Status::MouseEnter);
        }
        if world.devices.button_is_down {
            queue_event(world, recorder, button_target(world), Status::MouseHeld);
        }
    }
}

/// Starts to operate the control, or to drag the draggable player, under the pointer. A part of a
/// parts bin gives a copy to drag.
fn begin_drag(world: &mut World, recorder: &mut Recorder) {
    let is_draggable = |id: PlayerId| {
        let player = &world[id];
        player.properties.draggable
            && !player.properties.locked
            && !player.is_attached()
            && id != world.root()
    };
    let responds =
        |id| world[id].kind.is_control() || is_draggable(id) || world.part_around(id).is_some();
    let Some(hit) = under_pointer(world, responds) else { return };
    let dragged = match world.part_around(hit) {
        Some(part) => hand_out(world, recorder, part),
        None if world[hit].kind.is_control() => {
            world.devices.working = Some(hit);
            return scene::controls::follow_pointer(world);
        }
        None => Some(hit),
    };
    if let Some(player) = dragged {
        let offset = world[player].position - pointer_in_field_of(world, player);
        world.devices.drag = Some(Drag { player, offset: offset.is_finite().then_some(offset) });
    }
}

/// Copies a part, and sets the copy's scripts going. `None` if the project has no room for it.
fn hand_out(world: &mut World, recorder: &mut Recorder, part: PlayerId) -> Option<PlayerId> {
    let copy = tiles::hand_out(world, part).ok()?;
    let copies = world.with_contents(copy);
    recorder.report.steps += copies.len() as u64;
    for script in world.scripts_among(copies.iter().copied(), Status::Ticking) {
        set_status(world, recorder, script, Status::Ticking, |_| Cause::Event(Status::Copied));
    }
    queue_event(world, recorder, copies, Status::Copied);
    Some(copy)
}

/// Erases the dragged player if it is let go over a parts bin that hands out its like.
fn put_back_into_bin(world: &mut World) {
    let Some(Drag { player, offset: Some(_) }) = world.devices.drag else { return };
    let hands_it_out = |bin| {
        world.is_parts_bin(bin)
            && world.ancestors(player).all(|outer| outer != bin)
            && world.contents(bin).any(|part| world[part].family == world[player].family)
    };
    if under_pointer(world, hands_it_out).is_some() {
        world.erase(player);
        world.compact_queues();
    }
}

/// The nearest point at which a playfield that clips shows the player. Beyond, it would be lost.
fn within_sight(world: &World, player: PlayerId, point: Point) -> Point {
    let field = world.playfield_of(player);
    if scene::Clip::of(world, field).is_none() {
        return point;
    }
    let margin = world[field].properties.border_width + 1.0;
    scene::field_bounds(world, field).expanded(-margin).nearest_to(point)
}

fn answer_first_asker(world: &mut World, recorder: &mut Recorder, line: &Text) {
    drop_rests_on_closed_pages(world, recorder);
    let asker = world.answer_first_asker(line);
    if let Some(script) = asker.and_then(|id| world.script_of(FireOnce::Rest(id))) {
        let effect = QueueEffect::RestQueued(Due::Tick(world.tick));
        recorder.queue_change(world, script, effect, || Cause::Line);
    }
}

fn queue_event(
    world: &mut World,
    recorder: &mut Recorder,
    players: impl IntoIterator<Item = PlayerId>,
    event: Status,
) {
    let tick = world.tick;
    for script in world.scripts_among(players, event) {
        if world.is_waiting(script) {
            continue;
        }
        world.queues.enqueue(Due::Tick(tick), FireOnce::Event(script));
        recorder.queue_change(world, script, QueueEffect::JoinedFireOnce { tick }, || {
            Cause::Event(event)
        });
    }
}

/// The frontmost player under the pointer that has a mouse script.
fn mouse_target(world: &World) -> Option<PlayerId> {
    scene::frontmost_mouse_listener(world, world.devices.pointer?)
}

/// The player that gets `mouse_held` and `mouse_up`. A slider or joystick that the pointer has
/// slipped off still captures them, for itself or for the nearest container that has a mouse
/// script.
fn button_target(world: &World) -> Option<PlayerId> {
    let pointer_has_left =
        |id| world.devices.pointer.is_some_and(|at| !scene::is_under(world, id, at));
    match world.devices.working.filter(|&id| !world[id].is_erased() && pointer_has_left(id)) {
        Some(control) => std::iter::once(control)
            .chain(world.ancestors(control))
            .find(|&id| world.listens_to_mouse(id)),
        None => mouse_target(world),
    }
}

fn under_pointer(world: &World, is_wanted: impl Fn(PlayerId) -> bool) -> Option<PlayerId> {
    scene::frontmost(world, world.devices.pointer?, &is_wanted)
}

/// The pointer, in the coordinates that a player's x and y are in.
fn pointer_in_field_of(world: &World, player: PlayerId) -> Point {
    scene::field_point(world, world.playfield_of(player), world.devices.pointer.unwrap_or_default())
}
