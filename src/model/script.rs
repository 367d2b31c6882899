use std::fmt;

use super::{Block, Expr, Extras, Line, PlayerId, ScriptId, Slot};
use crate::base::{Name, keyword_enum};

/// A script's definition, which siblings share.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    /// The type of its answer, where it declares one.
    pub returns: Option<Slot>,
    pub tiles: Block,
    /// Value tiles that lie beside the script and do not run.
    pub loose: Vec<Expr>,
    pub extras: Extras,
    /// See [`Family`](super::Family).
    pub is_deleted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub name: Name,
    pub slot: Slot,
    pub extras: Extras,
}

impl Script {
    pub(crate) fn new(name: Name, tiles: Block) -> Self {
        Self {
            name,
            parameters: Vec::new(),
            returns: None,
            tiles,
            loose: Vec::new(),
            extras: Extras::new(),
            is_deleted: false,
        }
    }

    /// Whether it says that it gives an answer, or has a tile that does.
    pub(crate) fn answers(&self) -> bool {
        fn has_answer(line: &Line) -> bool {
            matches!(line, Line::Return(Some(_)))
                || line.blocks().into_iter().flatten().any(has_answer)
        }
        self.returns.is_some() || self.tiles.iter().any(has_answer)
    }
}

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
    }
}

impl Status {
    pub(crate) fn waits_for_mouse(self) -> bool {
        (Self::MouseDown..=Self::MouseLeave).contains(&self)
    }
}

/// What one player keeps for one of its scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScriptState {
    /// On a player in a world, change it through `World::set_status`, which keeps the queue right.
    pub status: Status,
    pub every: u32,
    pub fires_per_tick: u32,
    /// Ticks that it sits out in the ticker queue before it runs again.
    pub rest: u32,
    pub(super) is_queued: bool,
    /// Entries in the ticker queue from which it has left. Zero between ticks.
    pub(super) stale_entries: u32,
}

impl ScriptState {
    pub(crate) fn new(status: Status, every: u32, fires_per_tick: u32) -> Self {
        Self { status, every, fires_per_tick, rest: 0, is_queued: false, stale_entries: 0 }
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

/// One player's script, within one world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScriptRef {
    pub player: PlayerId,
    pub script: ScriptId,
}

/// One player's script by name, as traces, files and edits refer to it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ScriptName {
    pub player: Name,
    pub script: Name,
}

impl fmt::Display for ScriptName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.player, self.script)
    }
}
