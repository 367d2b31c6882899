//! A person's input, which waits for the next tick however long the clock stands still.

use super::Session;
use crate::base::{Name, Point};
use crate::model::{Input, World};

impl Session {
    /// While the clock stands still, presses do not pile up to fire together. A key counts if it is
    /// still held when the next tick comes, and of the clicks only the last one counts.
    pub(super) fn queue_input(&mut self, input: Input) {
        // Going on from the past drops the input that waits, and a line is meant for that moment.
        if matches!(input, Input::Line(_)) && self.is_in_the_past() {
            self.branch_here();
        }
        let waiting = &mut self.simulator.input;
        match &input {
            Input::Pointer(_) => _ = waiting.pop_if(|last| matches!(last, Input::Pointer(_))),
            _ if self.clock.is_running() => {}
            Input::KeyUp(key) => {
                let press = Input::KeyDown(key.clone());
                if let Some(index) = waiting.iter().rposition(|it| *it == press) {
                    waiting.remove(index);
                    return;
                }
            }
            Input::ButtonDown => {
                if let Some(press) = waiting.iter().position(|it| *it == Input::ButtonDown) {
                    let is_button =
                        |it: &mut Input| matches!(it, Input::ButtonDown | Input::ButtonUp);
                    waiting.extract_if(press.., is_button).for_each(drop);
                }
            }
            _ => {}
        }
        waiting.push(input);
    }

    pub(super) fn hold_joystick(&mut self, hold: Option<(Name, Point)>) {
        self.change_unlogged(|world| {
            world.devices.working = hold.as_ref().and_then(|(name, _)| world.player_named(name));
            world.devices.pointer = hold.map(|(_, at)| at).or(world.devices.pointer);
        });
    }
}

/// The input that lets go of every key, the button, and any dragged player.
pub(super) fn release_all(world: &World) -> Vec<Input> {
    let keys = world.devices.keys_down.iter().cloned().map(Input::KeyUp);
    let button = world.devices.button_is_down.then_some(Input::ButtonUp);
    keys.chain(button).chain(world.devices.drag.map(|_| Input::Hold(None))).collect()
}
