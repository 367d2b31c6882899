//! Applies a tick's input, and queues the scripts that wait for it.

use std::collections::VecDeque;

use super::immediate::ImmediateRun;
use super::probe::Author;
use super::recorder::Recorder;
use super::report::{Cause, Event, QueueEffect};
use super::requests::drop_rests_on_closed_pages;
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
    /// Returns whether all the input has been applied. It also stops after a `start_again`.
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
            if recorder.restart.is_some() || (recorder.report.steps >= next_yield && should_yield())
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
                    let target = pointer_in_field_of(world, player) + offset;
                    // If the target is not finite, the player stays where it is.
                    tiles::by_hand(world, player, |acting| acting.move_to(target)).ok();
                }
            }
            Input::ButtonDown => {
                world.devices.button_is_down = true;
                begin_drag(world);
                queue_event(world, recorder, mouse_target(world), Status::MouseDown);
            }
            Input::ButtonUp => {
                world.devices.button_is_down = false;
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

/// Starts to operate the control, or to drag the draggable player, under the pointer.
fn begin_drag(world: &mut World) {
    let is_draggable =
        |id| world[id].properties.draggable && !world[id].properties.locked && id != world.root();
    match under_pointer(world, |id| world[id].kind.is_control() || is_draggable(id)) {
        Some(control) if world[control].kind.is_control() => {
            world.devices.working = Some(control);
            scene::controls::follow_pointer(world);
        }
        Some(player) => {
            let offset = world[player].position - pointer_in_field_of(world, player);
            world.devices.drag =
                Some(Drag { player, offset: offset.is_finite().then_some(offset) });
        }
        None => {}
    }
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
