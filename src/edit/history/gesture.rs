//! The unit of undo.

use crate::base::Message;
use crate::edit::ops::Edit;

/// One thing that a person did, which one undo reverses.
#[derive(Clone, Debug)]
pub(crate) struct Gesture {
    /// Completes "Undo: …".
    pub name: Message,
    pub edits: Vec<Edit>,
    /// Consecutive gestures with the same id are undone as one, such as the moves of a drag.
    pub id: Option<GestureId>,
    /// Play, such as moving a slider, changes only the present. Other gestures change the start
    /// state too.
    pub is_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GestureId(pub u64);

/// A gesture, or why it cannot be done.
pub(crate) type Attempt = Result<Gesture, Message>;

impl Gesture {
    pub(crate) fn new(name: Message, edits: Vec<Edit>) -> Self {
        Self { name, edits, id: None, is_play: false }
    }

    pub(crate) fn part_of(self, id: Option<GestureId>) -> Self {
        Self { id, ..self }
    }
}
