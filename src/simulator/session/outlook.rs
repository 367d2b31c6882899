//! What running the clock would lead to, so that Run never does nothing.

use super::Session;
use crate::model::{PlayerId, ScriptRef, Status, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// Some script is ticking, or waits for a later tick.
    Busy,
    /// Nothing runs until the person does one of these. There is at least one.
    Awaiting(Vec<Awaited>),
    /// The run is over, and a Reset would give it something to do.
    Finished,
    /// Nothing is set to run, now or from the start.
    Unscheduled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    Answer,
    Key,
    /// With the first script that waits for it.
    Pointer(ScriptRef),
    /// No script waits, but this player is a control, is draggable, or is in a parts bin.
    Drag(PlayerId),
}

impl Session {
    pub(crate) fn outlook(&self) -> Outlook {
        let (world, start) = (self.world(), &self.document().start);
        if self.is_mid_run() || is_busy(world) {
            return Outlook::Busy;
        }
        let awaited = awaited_in(world);
        // A game whose tickers have stopped is over, even if its buttons still work. A story that
        // waits for its reader goes on, unless it has been changed.
        let is_outdated =
            start.tickers().next().is_some() || self.history.revision() != self.revision_at_run;
        if is_busy(start) && (awaited.is_empty() || (is_outdated && !self.is_in_the_past())) {
            Outlook::Finished
        } else if awaited.is_empty() {
            let is_toy = |&id: &PlayerId| {
                world[id].kind.is_control()
                    || world[id].properties.draggable
                    || world.part_around(id).is_some()
            };
            let toy = sampled_players(world).find(is_toy);
            toy.map_or(Outlook::Unscheduled, |id| Outlook::Awaiting(vec![Awaited::Drag(id)]))
        } else {
            Outlook::Awaiting(awaited)
        }
    }
}

fn is_busy(world: &World) -> bool {
    world.tickers().next().is_some() || world.has_due_runs()
}

/// The outlook is asked for on every frame, so a large family is sampled.
fn sampled_players(world: &World) -> impl Iterator<Item = PlayerId> {
    const SAMPLED_PER_FAMILY: usize = 1_000;
    let families = world.definitions().families().map(|(id, _)| world.members(id));
    families.flat_map(|members| {
        members.iter().copied().filter(|&id| !world[id].is_erased()).take(SAMPLED_PER_FAMILY)
    })
}

fn awaited_in(world: &World) -> Vec<Awaited> {
    let scripts = || sampled_players(world).flat_map(|player| world.scripts_of(player));
    let any_has = |status| scripts().any(|script| world.state(script).status == status);
    let hears_pointer = |script: &ScriptRef| {
        world.state(*script).status.waits_for_mouse() && !world.is_on_closed_page(script.player)
    };
    let awaited = [
        (world.first_question().is_some() || any_has(Status::Answered)).then_some(Awaited::Answer),
        any_has(Status::KeyDown).then_some(Awaited::Key),
        scripts().find(hears_pointer).map(Awaited::Pointer),
    ];
    awaited.into_iter().flatten().collect()
}
