//! Going back to the start state while the ticks count on.

use super::{Devices, Drag, Queues, Timer, World};
use crate::base::limits;

impl World {
    /// Becomes `start`, as if that had been reached after `last_tick`. The tick's number stays, and
    /// so does what the person is doing with the keys and the pointer.
    pub(crate) fn start_again(&mut self, start: &Self, last_tick: u64) {
        let old = std::mem::replace(self, start.clone());
        self.set_definitions(old.definitions.clone());
        self.compact_queues();
        self.queues
            .renumber(|tick| (last_tick + tick.saturating_sub(start.tick)).min(limits::LAST_TICK));
        self.tick = old.tick;
        self.timer = Timer { tick: last_tick, seconds: start.timer_seconds() };

        let held_in_editor = old.devices.drag.filter(|drag| drag.offset.is_none());
        let held = held_in_editor.and_then(|drag| self.player_named(&old[drag.player].name));
        self.devices = Devices {
            last_key: start.devices.last_key.clone(),
            answer: start.devices.answer.clone(),
            hovered: None,
            drag: held.map(|player| Drag { player, offset: None }),
            working: None,
            ..old.devices
        };
    }
}

impl Queues {
    /// Moves all that waits to other ticks. `moved` must keep their order.
    fn renumber(&mut self, moved: impl Fn(u64) -> u64) {
        (self.waiting, self.latest_due) = Default::default();
        for (due, runs) in std::mem::take(&mut self.fire_once) {
            for run in runs {
                self.enqueue(due.map(&moved), run);
            }
        }
    }
}
