//! A person's input, which waits for the next tick however long the clock stands still.

use super::Session;
use crate::model::Input;

impl Session {
    /// While the clock stands still, presses do not pile up to fire together. A key counts if it is
    /// still held when the next tick comes, and of the clicks only the last one counts.
    pub(crate) fn send_input(&mut self, input: Input) {
        let waiting = &mut self.simulator.input;
        match &input {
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
        self.simulator.send_live(input);
    }
}
