//! A second, quicker form of the commonest lines: those that only work with numbers.
//!
//! A shortcut either does exactly what its line's ops would, or changes nothing and leaves the line
//! to them. So it never has to know about faults, limits, pens or tracing.
//!
//! Below [`Effect`] no choice has more than three ways, and each has a tag of its own. Those compile
//! to plain branches, which a processor predicts far better than jumps through a table.

use super::code::{Label, Register};
use crate::model::{Operator, ScriptId, VariableId};

pub(super) struct Shortcut {
    pub steps: u32,
    /// The op to go on with.
    pub next: Label,
    pub effect: Effect,
}

#[repr(u8)]
pub(super) enum Effect {
    /// There is no shortcut from this op.
    Unavailable,
    Nothing,
    Set(Place, Formula),
    Increase(Place, f64),
    SetPose(Pose, Formula),
    Forward(Formula),
    Turn(Formula),
    Test {
        left: Formula,
        right: Formula,
        /// Whether it holds where the left is less, equal, and greater.
        holds: [bool; 3],
        otherwise: Label,
    },
    NextRepeat {
        left: Register,
        done: Label,
    },
    /// Of one of the player's own scripts, as a command.
    Call {
        script: ScriptId,
        first: Register,
        arguments: Box<[Formula]>,
    },
    /// With no answer.
    Return,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Local(Register),
    Own(VariableId),
    /// In a script of any other player than the World.
    OfTheWorld(VariableId),
}

#[derive(Clone, Copy)]
pub(super) enum Pose {
    X,
    Y,
    Heading,
}

/// Arithmetic from left to right.
pub(super) struct Formula {
    pub first: Term,
    pub rest: Vec<(Operator, Term)>,
}

#[repr(u8)]
pub(super) enum Term {
    Constant(f64),
    Stored(Place),
    Other(OtherTerm),
}

#[repr(u8)]
pub(super) enum OtherTerm {
    Pose(Pose),
    Brackets(Box<Formula>),
}

impl Shortcut {
    pub(super) const UNAVAILABLE: Self = Self { steps: 0, next: 0, effect: Effect::Unavailable };

    #[inline]
    pub(super) fn is_available(&self) -> bool {
        !matches!(self.effect, Effect::Unavailable)
    }
}

impl Effect {
    pub(super) fn may_reach_the_world(&self) -> bool {
        match self {
            Self::Set(Place::OfTheWorld(_), _)
            | Self::Increase(Place::OfTheWorld(_), _)
            | Self::Call { .. } => true,
            Self::Set(_, it) | Self::SetPose(_, it) | Self::Forward(it) | Self::Turn(it) => {
                it.reads_the_world()
            }
            Self::Test { left, right, .. } => left.reads_the_world() || right.reads_the_world(),
            _ => false,
        }
    }
}

impl Formula {
    fn reads_the_world(&self) -> bool {
        let mut terms = self.rest.iter().map(|(_, term)| term).chain([&self.first]);
        terms.any(|term| match term {
            Term::Other(OtherTerm::Brackets(inner)) => inner.reads_the_world(),
            _ => matches!(term, Term::Stored(Place::OfTheWorld(_))),
        })
    }

    pub(super) fn then(mut self, operator: Operator, right: Self) -> Self {
        let term = if right.rest.is_empty() {
            right.first
        } else {
            Term::Other(OtherTerm::Brackets(Box::new(right)))
        };
        self.rest.push((operator, term));
        self
    }
}

impl From<Term> for Formula {
    fn from(first: Term) -> Self {
        Self { first, rest: Vec::new() }
    }
}
