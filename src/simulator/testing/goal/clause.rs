//! The comparisons in a goal's condition, and the values that they have seen.

use super::{truth_of, value_of, words_of};
use crate::base::{Message, message};
use crate::edit::is_literal;
use crate::model::{Expr, Operator, Value, When, World};
use crate::present::value_text::{live_number, live_text, tile_number};
use crate::simulator::core::Simulator;

/// More would bury the one that matters.
const MOST_CLAUSES: usize = 4;

/// A comparison that the condition joins with `and`, `or` and `not`.
#[derive(Clone)]
pub(super) struct Clause {
    comparison: Expr,
    /// False under a `not`.
    wanted: bool,
    was_as_wanted: bool,
    operands: Vec<Operand>,
}

/// A side of a comparison that is not a plain value.
#[derive(Clone)]
struct Operand {
    expr: Expr,
    /// The way in which it would have to change. `None` where it is to be equal or unequal.
    direction: Option<Direction>,
    /// The number that it is compared with, if that is a plain one.
    bound: Option<f64>,
    /// Its latest value in words, unless that was a number.
    latest: Option<String>,
    /// The lowest and the highest number that it has been.
    range: Option<(f64, f64)>,
}

#[derive(Clone, Copy)]
enum Direction {
    Lower,
    Higher,
}

impl Clause {
    pub(super) fn all_in(condition: &Expr) -> Vec<Self> {
        let (mut clauses, mut rest) = (Vec::new(), vec![(condition, true)]);
        while let Some((expr, wanted)) = rest.pop().filter(|_| clauses.len() < MOST_CLAUSES) {
            match expr {
                Expr::Not(inner) => rest.push((inner, !wanted)),
                Expr::Binary { left, operator, right } if operator.is_logic() => {
                    rest.extend([(&**right, wanted), (&**left, wanted)]);
                }
                Expr::Binary { left, operator, right } if operator.is_comparison() => {
                    let left_is_lower = match operator {
                        Operator::Less | Operator::LessOrEqual => Some(wanted),
                        Operator::Greater | Operator::GreaterOrEqual => Some(!wanted),
                        _ => None,
                    };
                    let operands = [
                        Operand::new(left, right, left_is_lower),
                        Operand::new(right, left, left_is_lower.map(|it| !it)),
                    ];
                    let operands = operands.into_iter().flatten().collect();
                    let comparison = expr.clone();
                    clauses.push(Self { comparison, wanted, was_as_wanted: false, operands });
                }
                _ => {}
            }
        }
        clauses
    }

    pub(super) fn observe(&mut self, simulator: &mut Simulator) {
        self.was_as_wanted |= truth_of(simulator, &self.comparison) == Ok(self.wanted);
        if !self.was_as_wanted {
            for operand in &mut self.operands {
                operand.observe(simulator);
            }
        }
    }

    /// What its values were. Nothing if it is not to blame for the miss.
    pub(super) fn describe(&self, world: &World, when: When) -> impl Iterator<Item = Message> {
        let operands = self.operands.iter().filter(|_| !self.was_as_wanted);
        operands.filter_map(move |operand| operand.describe(world, when))
    }
}

impl Operand {
    fn new(expr: &Expr, other: &Expr, is_to_be_lower: Option<bool>) -> Option<Self> {
        (!is_literal(expr)).then(|| Self {
            expr: expr.clone(),
            direction: is_to_be_lower
                .map(|it| if it { Direction::Lower } else { Direction::Higher }),
            bound: if let Expr::Number(bound) = other { Some(*bound) } else { None },
            latest: None,
            range: None,
        })
    }

    fn observe(&mut self, simulator: &mut Simulator) {
        match value_of(simulator, &self.expr) {
            Ok(Value::Number(n)) => {
                let (low, high) = self.range.unwrap_or((n, n));
                (self.latest, self.range) = (None, Some((low.min(n), high.max(n))));
            }
            Ok(Value::Text(text)) => {
                let text = live_text(simulator.world(), &Value::Text(text));
                self.latest = Some(format!("“{text}”"));
            }
            Ok(other) => self.latest = Some(live_text(simulator.world(), &other)),
            Err(_) => {}
        }
    }

    fn describe(&self, world: &World, when: When) -> Option<Message> {
        let what = words_of(world, &self.expr);
        if let Some(value) = &self.latest {
            return Some(message!("goal-seen", what = what, value = value.as_str()));
        }
        let (low, high) = self.range?;
        let [low, high] = [low, high].map(|n| self.rounded(n));
        Some(match self.direction {
            _ if when != When::Within => message!("goal-seen", what = what, value = low),
            _ if low == high => message!("goal-seen-constant", what = what, value = low),
            Some(Direction::Lower) => message!("goal-seen-lowest", what = what, value = low),
            Some(Direction::Higher) => message!("goal-seen-highest", what = what, value = high),
            None => message!("goal-seen-range", what = what, low = low, high = high),
        })
    }

    /// In full if it would otherwise look the same as the bound that it has missed.
    fn rounded(&self, n: f64) -> String {
        let is_near = self.bound.is_some_and(|bound| live_number(bound) == live_number(n));
        if is_near { tile_number(n) } else { live_number(n) }
    }
}
