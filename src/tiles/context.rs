//! The context that a tile's code runs in.

use crate::base::{limits, message};
use crate::model::{
    Budget, Cue, Fault, Outcome, Player, PlayerId, Properties, Request, ScriptRef, Text, Value,
    World,
};
use crate::scene::Index;

/// The context of a tile that only reads the world.
pub(crate) struct ReadContext<'a> {
    pub world: &'a World,
    pub budget: &'a mut Budget,
    pub index: &'a mut Index,
    /// The tile's receiver.
    pub me: PlayerId,
}

/// The context of a tile that may change the world.
pub(crate) struct ActionContext<'a> {
    pub world: &'a mut World,
    pub budget: &'a mut Budget,
    pub effects: &'a mut Effects,
    /// The tile's receiver.
    pub me: PlayerId,
    /// A person arranging the stage leaves no pen trail, and can move what they are dragging.
    pub is_by_hand: bool,
}

/// What tiles hand to the engine.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// The script that the scheduler started last; `None` during immediate lines.
    pub run: Option<ScriptRef>,
    /// The engine drains these after each tile, to record which tile caused them.
    pub events: Vec<TileEvent>,
    /// Requests that have not taken effect yet; one that reaches many players counts for each.
    pub requests: usize,
    /// How many of them queue a run.
    pub runs: usize,
}

#[derive(Debug)]
pub(crate) enum TileEvent {
    Requested(Request),
    /// A script left the ticker queue because its player was erased.
    LeftTicker(ScriptRef),
    Printed(String),
    Sounded(Text),
    Cued(Cue),
    CheckPassed,
    CheckFailed {
        actual: Value,
        expected: Value,
    },
}

impl Budget {
    /// Appends a value as text, and charges for that.
    fn write_as_text(&mut self, world: &World, value: &Value, text: &mut String) -> Outcome {
        let before = text.len();
        let outcome = world.write_as_text(value, text);
        let written = text.len() - before;
        // A text is only copied. The characters of a list must each be worked out.
        self.work(if let Value::List(_) = value { written * 8 } else { written / 8 })?;
        outcome
    }

    /// Values as one text, and charges for that.
    pub(super) fn joined(&mut self, world: &World, values: &[Value]) -> Outcome<Text> {
        let (first, rest) = match values {
            [Value::Text(first), rest @ ..] => (Some(first), rest),
            _ => (None, values),
        };
        self.work(first.map_or(0, |first| first.copy_cost(self.period()) / 8))?;
        let mut more = String::new();
        for value in rest {
            self.write_as_text(world, value, &mut more)?;
        }
        match first {
            Some(first) => first.followed_by(&more, self.period()),
            None => Text::new(more),
        }
    }

    /// A value as text, truncated if it outgrows the limit. For callers that keep only the start.
    pub(super) fn truncated_text(&mut self, world: &World, value: &Value) -> Outcome<String> {
        let mut text = String::new();
        match self.write_as_text(world, value, &mut text) {
            Err(fault) if fault.is_runaway => Err(fault),
            _ => Ok(text),
        }
    }
}

/// Runs tile code for an edit rather than a script: with no step limit, and its effects discarded.
pub(crate) fn by_hand<T>(
    world: &mut World,
    me: PlayerId,
    act: impl FnOnce(&mut ActionContext<'_>) -> T,
) -> T {
    let (budget, effects) = (&mut Budget::unlimited(), &mut Effects::default());
    act(&mut ActionContext { world, budget, effects, me, is_by_hand: true })
}

impl ReadContext<'_> {
    #[inline]
    pub(super) fn player(&self) -> &Player {
        &self.world[self.me]
    }

    pub(super) fn properties(&self) -> &Properties {
        &self.player().properties
    }
}

impl ActionContext<'_> {
    #[inline]
    pub(super) fn player(&self) -> &Player {
        &self.world[self.me]
    }

    /// Changes a player's properties and size, and rolls that back if it exceeds the limit on data.
    pub(super) fn change_data(
        &mut self,
        id: PlayerId,
        change: impl FnOnce(&mut Player) -> Outcome,
    ) -> Outcome {
        let player = &mut self.world[id];
        let (properties, size) = (player.properties.clone(), player.size);
        change(player)?;
        let bytes = player.properties.bytes();
        self.world
            .exchange_data(properties.bytes(), bytes)
            .inspect_err(|_| (self.world[id].properties, self.world[id].size) = (properties, size))
    }

    /// Runs the consequences of a change that has already been made. A faulting tile must change
    /// nothing, so `rest` cannot fault: a player that cannot be moved stays, and an overspent
    /// budget ends the run at its next line.
    pub(super) fn follow_up(&mut self, rest: impl FnOnce(&mut Self) -> Outcome) {
        let before = self.budget.left();
        self.budget.set_left(u64::MAX);
        rest(self).ok();
        self.budget.set_left(before.saturating_sub(u64::MAX - self.budget.left()));
    }

    /// Makes all the requests, or none if they would be too many.
    pub(super) fn request(&mut self, requests: &[Request]) -> Outcome {
        let is_for_all =
            |request: &&Request| matches!(request, Request::PauseEverything | Request::Go);
        let others_reached = self.world.all_players().len() - 1;
        let count = requests.len() + requests.iter().filter(is_for_all).count() * others_reached;
        let runs = requests.iter().filter(|request| matches!(request, Request::Do { .. })).count();
        self.check_room_for_requests(count, runs)?;
        self.budget.work(count)?;
        self.effects.requests += count;
        self.effects.runs += runs;
        self.effects.events.extend(requests.iter().cloned().map(TileEvent::Requested));
        Ok(())
    }

    pub(super) fn check_room_for_requests(&self, count: usize, runs: usize) -> Outcome {
        self.effects.check_room(self.world, count, runs)
    }
}

impl Effects {
    /// Fails unless there is room for `count` more requests, of which `runs` queue a run.
    pub(crate) fn check_room(&self, world: &World, count: usize, runs: usize) -> Outcome {
        let waiting = world.queues.waiting() + self.runs + runs;
        if self.requests + count > limits::REQUESTS || (runs > 0 && waiting > limits::REQUESTS) {
            return Err(Fault::runaway(message!(
                "fault-too-many-requests",
                limit = limits::REQUESTS
            )));
        }
        Ok(())
    }
}
