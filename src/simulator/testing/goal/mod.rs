//! Follows a goal's condition through a run, and words a miss.

mod clause;
#[cfg(test)]
mod tests;

use crate::base::{Message, limits, message};
use crate::edit::Fragment;
use crate::format::{Goal, brief};
use crate::model::{Expr, Value, When, World};
use crate::present::layout::sentence;
use crate::present::value_text::{duration, live_text};
use crate::simulator::core::Simulator;
use crate::syntax::{self, Scope};
use clause::Clause;

/// A goal during one run.
#[derive(Clone)]
pub(super) struct GoalRun {
    when: When,
    condition: Expr,
    clauses: Vec<Clause>,
    /// The tick after which the run began.
    start: u64,
    has_had_a_value: bool,
    is_met: bool,
}

impl GoalRun {
    pub(super) fn new(goal: &Goal, world: &World) -> Result<Self, Message> {
        let unreadable = |cause: Message| {
            message!("goal-unreadable", text = brief(&goal.condition), cause = cause)
        };
        let scope = Scope::of_player(world, world.root());
        let condition = syntax::read_value(&scope, &goal.condition).map_err(unreadable)?;
        let mut has_empty_slot = false;
        condition.each(&mut |part| has_empty_slot |= *part == Expr::Empty);
        if has_empty_slot {
            return Err(message!("goal-unfinished"));
        }
        Ok(Self {
            when: goal.when,
            clauses: Clause::all_in(&condition),
            condition,
            start: world.tick,
            has_had_a_value: false,
            is_met: false,
        })
    }

    /// Whether no later tick can make it fail.
    pub(super) fn is_met(&self) -> bool {
        self.is_met
    }

    /// Returns the miss, if this tick decides that there is one.
    pub(super) fn after_tick(
        &mut self,
        simulator: &mut Simulator,
        is_last: bool,
    ) -> Option<Message> {
        if self.is_met || (self.when == When::AtEnd && !is_last) {
            return None;
        }
        let truth = truth_of(simulator, &self.condition);
        self.has_had_a_value |= truth.is_ok();
        if truth == Ok(true) {
            self.is_met = is_last || self.when == When::Within;
            return None;
        }
        for clause in &mut self.clauses {
            clause.observe(simulator);
        }
        (is_last || self.when == When::Always).then(|| self.miss(simulator.world(), truth.err()))
    }

    fn miss(&self, world: &World, fault: Option<Message>) -> Message {
        let condition = words_of(world, &self.condition);
        let time = duration(world, world.tick - self.start);
        // A condition may have no value for a while, as when it is about a copy that is made later.
        if let Some(cause) = fault.filter(|_| self.when != When::Within || !self.has_had_a_value) {
            return message!(
                "goal-has-no-value",
                condition = condition,
                time = time,
                cause = cause
            );
        }
        let miss = match self.when {
            When::Within => message!("goal-missed-within", condition = condition, time = time),
            When::Always => message!("goal-missed-always", condition = condition, time = time),
            When::AtEnd => message!("goal-missed-at-end", condition = condition, time = time),
        };
        let seen = self.clauses.iter().flat_map(|clause| clause.describe(world, self.when));
        seen.fold(miss, |before, seen| message!("goal-and-seen", before = before, seen = seen))
    }
}

/// `None` unless the condition is complete.
pub(super) fn condition_in_words(goal: &Goal, world: &World) -> Option<String> {
    Some(words_of(world, &GoalRun::new(goal, world).ok()?.condition))
}

fn value_of(simulator: &mut Simulator, expr: &Expr) -> Result<Value, Message> {
    let world = &mut simulator.document.present;
    simulator.engine.evaluate(world, world.root(), expr, limits::WATCH_STEPS)
}

fn truth_of(simulator: &mut Simulator, condition: &Expr) -> Result<bool, Message> {
    match value_of(simulator, condition)? {
        Value::Boolean(truth) => Ok(truth),
        other => Err(message!("goal-not-yes-or-no", value = live_text(simulator.world(), &other))),
    }
}

fn words_of(world: &World, expr: &Expr) -> String {
    sentence(Scope::of_player(world, world.root()), world.root(), &Fragment::Value(expr.clone()))
}
