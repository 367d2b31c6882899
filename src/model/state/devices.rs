//! A person's input, and the state of the keyboard and pointer.

use std::collections::BTreeSet;

use crate::base::{Name, Point};
use crate::model::ids::PlayerId;
use crate::model::values::Text;

/// One thing that a person did, applied at the start of a tick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    /// A line of script text, run by itself as the World.
    Run(String),
    /// The same, as when a person arranges the stage: no pen draws, and what they hold moves.
    ByHand(String),
    KeyDown(Text),
    KeyUp(Text),
    /// In the World's coordinates.
    Pointer(Point),
    ButtonDown,
    ButtonUp,
    /// A typed line.
    Line(Text),
    /// The player that the person is dragging in the editor, or none any more.
    Hold(Option<Name>),
    /// Chance starts afresh from this seed.
    Seed(u64),
}

/// The keyboard and the pointer, as the input so far has left them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Devices {
    pub keys_down: BTreeSet<Text>,
    pub last_key: Text,
    pub answer: Text,
    /// In the World's coordinates; `None` until the pointer first comes.
    pub pointer: Option<Point>,
    pub button_is_down: bool,
    /// The player that last got `mouse_enter`, and no `mouse_leave` since.
    pub hovered: Option<PlayerId>,
    pub drag: Option<Drag>,
    /// The slider or joystick that the pointer is operating.
    pub working: Option<PlayerId>,
}

/// A player that a person is dragging, and that tiles therefore do not move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drag {
    pub player: PlayerId,
    /// From the pointer to the player. `None` when the editor moves the player itself.
    pub offset: Option<Point>,
}
