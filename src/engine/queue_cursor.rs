//! Which run comes next in a tick: those of the fire-once queue, and then the tickers.

use super::recorder::Recorder;
use super::report::{Cause, RunReason};
use super::requests::drop_rest;
use crate::model::{Due, FireOnce, Rest, ScriptRef, Status, World};

/// How far the two queues have been run.
pub(super) struct QueueCursor {
    fire_once: std::vec::IntoIter<FireOnce>,
    /// The next entry of the ticker queue.
    next_ticker: usize,
    /// The ticker whose turn it is, and the fires that it has had.
    firing: Option<(ScriptRef, u32)>,
}

pub(super) enum Turn {
    Begin(ScriptRef, RunReason),
    /// The rest has been taken out of the world.
    GoOn(Box<Rest>),
}

impl QueueCursor {
    /// Takes the fire-once queue of the present tick.
    pub(super) fn new(world: &mut World) -> Self {
        let fire_once = world.queues.take_fire_once(Due::Tick(world.tick)).into_iter();
        Self { fire_once, next_ticker: 0, firing: None }
    }

    /// The present ticker gets none of its remaining fires.
    pub(super) fn skip_fires(&mut self) {
        self.firing = None;
    }

    #[inline(always)]
    pub(super) fn next(&mut self, world: &mut World, recorder: &mut Recorder) -> Option<Turn> {
        for run in self.fire_once.by_ref() {
            if let Some(turn) = fire_once(world, recorder, run) {
                return Some(turn);
            }
        }
        loop {
            if let Some((script, fire)) = &mut self.firing
                && let state = world.state(*script)
                && *fire < state.fires_per_tick
                && state.is_queued()
                && state.waiting().is_none()
                && !world.is_on_closed_page(script.player)
            {
                *fire += 1;
                return Some(Turn::Begin(
                    *script,
                    RunReason::Ticker { fire: *fire, fires: state.fires_per_tick },
                ));
            }
            let script = world.queues.ticker_entry(self.next_ticker)?;
            self.next_ticker += 1;
            let is_open = !world.is_on_closed_page(script.player);
            let state = world.state_mut(script);
            let is_due = state.rest == 0 && state.is_queued() && state.waiting().is_none();
            let fires = state.fires_per_tick;
            if state.is_queued() && (state.rest > 0 || state.every > 1) {
                state.rest = if is_due { state.every - 1 } else { state.rest.saturating_sub(1) };
            }
            self.firing = None;
            if is_due && fires > 0 && is_open {
                if fires > 1 {
                    self.firing = Some((script, 1));
                }
                return Some(Turn::Begin(script, RunReason::Ticker { fire: 1, fires }));
            }
        }
    }
}

/// `None` if the entry is skipped.
#[inline(always)]
fn fire_once(world: &mut World, recorder: &mut Recorder, run: FireOnce) -> Option<Turn> {
    let script = match run {
        FireOnce::Do(script) | FireOnce::Event(script) => script,
        FireOnce::Rest(id) => {
            if world.is_on_closed_page(world.rest(id)?.calls[0].player) {
                drop_rest(world, recorder, id, |_| Cause::PageClosed);
            }
            return Some(Turn::GoOn(Box::new(world.take_rest(id)?)));
        }
    };
    let state = world.state(script);
    // The page that was just turned away still gets to close.
    let is_closed = state.status != Status::Closing && world.is_on_closed_page(script.player);
    if is_closed || world[script.player].has_left_the_queues() {
        return None;
    }
    match (state.waiting(), run) {
        (None, _) => {}
        (Some(id), FireOnce::Do(_)) => drop_rest(world, recorder, id, |_| Cause::BegunAnew),
        (Some(_), _) => return None,
    }
    Some(Turn::Begin(script, RunReason::FireOnce))
}
