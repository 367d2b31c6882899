//! Applying gestures, undoing them, and carrying them over a rewind.

mod gesture;
mod rebase;
mod transaction;
mod undo;

pub(crate) use gesture::{Attempt, Gesture, GestureId};
pub(crate) use rebase::{AppliedGesture, rebase, replay, survives_rewind};
pub(crate) use undo::History;
