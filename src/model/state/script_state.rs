//! A script's status and rate, which each sibling has for itself.

use super::RestId;
use crate::base::keyword_enum;

keyword_enum! {
    Status {
        Normal = "normal",
        Ticking = "ticking",
        Paused = "paused",
        MouseDown = "mouse_down",
        MouseUp = "mouse_up",
        MouseHeld = "mouse_held",
        MouseEnter = "mouse_enter",
        MouseLeave = "mouse_leave",
        KeyDown = "key_down",
        Answered = "answered",
        Opening = "opening",
        Closing = "closing",
        Copied = "copied",
    }
}

impl Status {
    pub(crate) fn waits_for_mouse(self) -> bool {
        use Status::{MouseDown, MouseEnter, MouseHeld, MouseLeave, MouseUp};
        matches!(self, MouseDown | MouseUp | MouseHeld | MouseEnter | MouseLeave)
    }
}

/// What one player keeps for one of its scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScriptState {
    /// On a player in a world, change it through `World::set_status`, which keeps the queue right.
    pub status: Status,
    pub every: u32,
    pub fires_per_tick: u32,
    /// How many ticks the script skips before it runs again.
    pub rest: u32,
    /// The rest of its run that waits. While it has one, the ticker queue passes it over.
    pub(super) waiting: Option<RestId>,
    pub(super) is_queued: bool,
    /// How many stale entries the script has in the ticker queue. Zero between ticks.
    pub(super) stale_entries: u32,
}

impl ScriptState {
    pub(crate) fn new(status: Status, every: u32, fires_per_tick: u32) -> Self {
        Self {
            status,
            every,
            fires_per_tick,
            rest: 0,
            waiting: None,
            is_queued: false,
            stale_entries: 0,
        }
    }

    #[inline]
    pub(crate) fn waiting(&self) -> Option<RestId> {
        self.waiting
    }

    /// Whether it is in the ticker queue. A new copy's script is ticking before it is queued.
    pub(crate) fn is_queued(&self) -> bool {
        self.is_queued
    }
}

impl Default for ScriptState {
    fn default() -> Self {
        Self::new(Status::Normal, 1, 1)
    }
}
