//! The remarks beside a script's name, in both the picture and the text.

use crate::model::{ScriptRef, Status, World};
use crate::present::tr;

/// `None` for a script with parameters, which can only be called.
pub(super) fn status(world: &World, script: ScriptRef) -> Option<Status> {
    let has_one = world.script(script).parameters.is_empty();
    has_one.then(|| world.state(script).status)
}

/// The type of the answer, and any rate that is not the usual one.
pub(super) fn notes(world: &World, script: ScriptRef) -> impl Iterator<Item = String> {
    let state = world.state(script);
    let notes = [
        world.script(script).returns.map(|slot| tr!("answers", holds = slot.described())),
        (state.every > 1).then(|| tr!("rate-every", count = state.every)),
        (state.fires_per_tick > 1).then(|| tr!("rate-fires", count = state.fires_per_tick)),
    ];
    notes.into_iter().flatten()
}
