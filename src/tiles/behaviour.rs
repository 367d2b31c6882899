//! The code in a tile's row.
//!
//! The general entry points take values of any type, and check them. A tile that only works with
//! numbers has a typed one instead, which the engine can call without boxing them.

use super::{ActionContext, Budget, ReadContext};
use crate::base::message;
use crate::model::{Definitions, Kind, Outcome, Player, PlayerId, Type, Value, Wait, World};
use crate::scene::Index;

/// A row's code is given as many arguments as it has slots.
pub(crate) enum Behaviour {
    Property(Property),
    /// Returns a value and changes nothing.
    Reporter(Reporter),
    /// May change the world, so a watcher cannot use it.
    Action(Action),
    /// Returns a list of scripts, which the engine then calls in turn.
    Calls(Read),
    /// Changes the list in the variable or local name that is its first argument.
    ListChange(ListChange),
    /// Ends the run, and queues the rest of it.
    Wait {
        begin: BeginWait,
        resume: Option<ResumeWait>,
    },
    /// Waits a tick at a time until its one argument, which is evaluated each time, is true.
    WaitUntil,
}

impl Behaviour {
    pub(crate) fn waits(&self) -> bool {
        matches!(self, Self::Wait { .. } | Self::WaitUntil)
    }
}

/// What a waiting tile waits for, and what it needs in order to go on.
#[derive(Clone)]
pub(crate) struct Pause {
    pub wait: Wait,
    /// The ticks until it goes on. `None` if it waits for a line.
    pub after: Option<u64>,
    pub progress: Value,
}

impl Pause {
    pub(crate) const NEXT_TICK: Self =
        Self { wait: Wait::NextTick, after: Some(1), progress: Value::NOBODY };
}

pub(crate) type BeginWait = fn(&mut ActionContext<'_>, &[Value]) -> Outcome<Pause>;
/// It is given the progress of the last [`Pause`], and may wait again.
pub(crate) type ResumeWait = fn(&mut ActionContext<'_>, &Value) -> Outcome<Option<Pause>>;

pub(crate) type Read = fn(&mut ReadContext<'_>, &[Value]) -> Outcome<Value>;
pub(crate) type Act = fn(&mut ActionContext<'_>, &[Value]) -> Outcome<Option<Value>>;
pub(crate) type ActOnNumber = fn(&mut ActionContext<'_>, f64) -> Outcome;
/// A result that is not finite is a fault.
pub(crate) type Function = fn(f64) -> f64;
pub(crate) type Measure = fn(&Value, &mut Budget) -> Outcome<f64>;
pub(crate) type MakeRange = fn(&Value, &Value, &mut Budget) -> Outcome<NumberRange>;
pub(crate) type GetNumber = fn(&Player) -> f64;
pub(super) type Store = fn(&mut Player, &Value, &Definitions) -> Outcome;
pub(super) type Write = fn(&mut ActionContext<'_>, &Value) -> Outcome;

#[derive(Clone, Copy)]
pub(crate) enum Reporter {
    General(Read),
    Function(Function),
    /// Gives a number about its one argument, which it only borrows.
    Measure(Measure),
    /// Gives a list of numbers that a loop can count through without making it.
    Range(MakeRange),
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    General(Act),
    OnNumber(ActOnNumber),
}

/// `count` numbers, each one more than the last.
#[derive(Clone, Copy)]
pub(crate) struct NumberRange {
    pub first: f64,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListChange {
    Append,
    Insert,
    Remove,
}

pub(crate) struct Property {
    pub holds: Type,
    pub getter: Getter,
    /// Sets the value on one player, with no side effects. A property that has this is a key in
    /// files.
    pub store: Option<Store>,
    /// Sets the value with its side effects, if there are any beyond `store`.
    pub setter: Option<Setter>,
    /// The kinds of player whose files have the key. For the others it is derived from other
    /// properties.
    pub(super) is_kept_by: fn(Kind) -> bool,
    /// Whether a number out of range wraps around, as an angle does, rather than being clamped.
    pub wraps_around: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Getter {
    Number(GetNumber),
    Field(fn(&Player) -> Outcome<Value>),
    Computed(Read),
}

#[derive(Clone, Copy)]
pub(crate) enum Setter {
    General(Write),
    Number(ActOnNumber),
}

impl Reporter {
    #[inline]
    pub(crate) fn read(self, reading: &mut ReadContext<'_>, args: &[Value]) -> Outcome<Value> {
        match self {
            Self::General(read) => read(reading, args),
            Self::Function(function) => Value::number(function(args[0].as_number()?)),
            Self::Measure(measure) => measure(&args[0], reading.budget).map(Value::Number),
            Self::Range(range) => range(&args[0], &args[1], reading.budget)?.to_list(),
        }
    }
}

impl Action {
    #[inline]
    pub(crate) fn act(
        self,
        acting: &mut ActionContext<'_>,
        args: &[Value],
    ) -> Outcome<Option<Value>> {
        match self {
            Self::General(act) => act(acting, args),
            Self::OnNumber(act) => act(acting, args[0].as_number()?).map(|()| None),
        }
    }
}

impl NumberRange {
    pub(crate) fn to_list(self) -> Outcome<Value> {
        Value::list(
            (0..self.count as u32).map(|offset| Value::Number(self.first + f64::from(offset))),
        )
    }
}

impl Property {
    pub(crate) fn is_writable(&self) -> bool {
        self.store.is_some() || self.setter.is_some()
    }

    /// The value, if a file stores it for that player.
    pub(crate) fn stored_value(&self, world: &World, me: PlayerId) -> Option<Value> {
        (self.store.is_some() && (self.is_kept_by)(world[me].kind))
            .then(|| self.value(world, me).ok())?
    }

    /// The current value, read outside any run.
    pub(crate) fn value(&self, world: &World, me: PlayerId) -> Outcome<Value> {
        let (budget, index) = (&mut Budget::unlimited(), &mut Index::default());
        self.get(&mut ReadContext { world, budget, index, me })
    }

    #[inline]
    pub(crate) fn get(&self, reading: &mut ReadContext<'_>) -> Outcome<Value> {
        match self.getter {
            Getter::Number(get) => Ok(Value::Number(get(reading.player()))),
            Getter::Field(get) => get(reading.player()),
            Getter::Computed(read) => read(reading, &[]),
        }
    }

    #[inline]
    pub(crate) fn set(&self, acting: &mut ActionContext<'_>, value: &Value) -> Outcome {
        match (self.setter, self.store) {
            (Some(Setter::General(write)), _) => write(acting, value),
            (Some(Setter::Number(write)), _) => write(acting, value.as_number()?),
            (None, Some(store)) => {
                let (player, definitions) = acting.world.with_definitions(acting.me);
                store(player, value, definitions)
            }
            (None, None) => Err(message!("fault-cannot-set").into()),
        }
    }
}
