//! Runs one script to its end, calls included.
//!
//! Calls use a stack of frames on the heap, so deep recursion cannot overflow the real stack.

mod execute;
mod frames;
mod lists;
mod members;
mod registers;
mod rests;
mod suspend;
mod tracing;

use super::code::{Code, Receiver};
use super::program::Program;
use super::recorder::{Recorder, RunLocation};
use super::scheduler::Runner;
use crate::base::{limits, message};
use crate::model::{Budget, Fault, Outcome, PlayerId, ScriptRef, Value, World};
use crate::scene::Index;
use crate::tiles::{ActionContext, Pause, ReadContext};
use frames::{Caller, Frame};
pub(super) use registers::NumberBank;
pub(super) use suspend::SuspendedRun;

/// The number registers are passed beside it, so that the loop can borrow them while ops borrow this.
pub(super) struct Machine<'m> {
    pub world: &'m mut World,
    program: &'m Program,
    /// The immediate lines that it runs, if any.
    immediate: &'m Code,
    pub recorder: &'m mut Recorder,
    index: &'m mut Index,
    pub budget: Budget,
    /// The part of the budget that the run cannot use before it has yielded.
    held_back: u64,
    frame: Frame<'m>,
    callers: Vec<Caller<'m>>,
    /// What the outermost script has answered, if the machine is read-only.
    answer: Option<Value>,
    /// The value registers. Those that no frame is using hold no text or list.
    values: Vec<Value>,
    /// Bytes that can still be put into registers before the data is counted again.
    data_allowance: u64,
    is_read_only: bool,
    /// See [`ActionContext::is_by_hand`].
    pub is_by_hand: bool,
    /// The tick that a wait counts from.
    pub last_tick: u64,
    /// What the waiting tile in progress has asked for.
    pause: Option<Pause>,
    snapshots: Vec<tracing::Snapshot>,
}

/// Why the machine has stopped.
pub(super) enum Stop {
    /// The run has ended, perhaps at a waiting tile.
    Returned,
    /// The run can be continued or suspended.
    Yielded,
    Faulted(Box<LocatedFault>),
}

/// A fault, and the tile that it happened at.
pub(super) struct LocatedFault {
    pub fault: Fault,
    pub location: RunLocation,
}

impl<'m> Machine<'m> {
    pub(super) fn new(
        runner: &'m mut Runner<'_>,
        recorder: &'m mut Recorder,
        immediate: Option<&'m Code>,
    ) -> (Self, &'m mut NumberBank) {
        let machine = Self {
            frame: Frame::outermost(Code::EMPTY, runner.world.root()),
            answer: None,
            last_tick: runner.world.tick,
            pause: None,
            world: runner.world,
            program: runner.program,
            immediate: immediate.unwrap_or(Code::EMPTY),
            recorder,
            index: runner.index,
            budget: Budget::during(runner.period, 0),
            held_back: 0,
            callers: Vec::new(),
            values: Vec::new(),
            data_allowance: 0,
            is_read_only: false,
            is_by_hand: false,
            snapshots: Vec::new(),
        };
        (machine, runner.numbers)
    }

    /// Begins a run of code that takes no arguments.
    #[inline(always)]
    pub(super) fn run(&mut self, bank: &mut NumberBank, run: RunStart<'m>) -> Stop {
        self.begin(run);
        match self.prepare_outermost() {
            Ok(()) => self.execute(bank),
            Err(fault) => self.unwind(fault, self.location()),
        }
    }

    #[inline(always)]
    fn begin(&mut self, run: RunStart<'m>) {
        self.frame = Frame::outermost(run.code, run.me);
        self.budget.set_left(run.steps);
        self.data_allowance = limits::DATA_BYTES.saturating_sub(self.world.data_bytes());
    }

    /// Runs code to its end, and returns its answer. A tile that would change the world is a fault.
    pub(super) fn evaluate(&mut self, bank: &mut NumberBank, run: RunStart<'m>) -> Outcome<Value> {
        self.is_read_only = true;
        let stop = self.run(bank, run);
        match self.run_until_yield(bank, stop, &mut || false) {
            Stop::Faulted(failed) => Err(failed.fault),
            _ => Ok(self.answer.take().unwrap_or(Value::NOBODY)),
        }
    }

    #[cold]
    fn unwind(&mut self, fault: Fault, location: RunLocation) -> Stop {
        self.values.clear();
        self.callers.clear();
        self.snapshots.clear();
        self.pause = None;
        Stop::Faulted(Box::new(LocatedFault { fault, location }))
    }

    fn location(&self) -> RunLocation {
        self.location_of(&self.frame)
    }

    fn location_of(&self, frame: &Frame<'_>) -> RunLocation {
        RunLocation {
            script: frame.code.script.map(|script| ScriptRef { player: frame.me, script }),
            line: frame.origin().line,
            depth: self.callers.len() as u32,
        }
    }

    #[inline(always)]
    fn reading(&mut self, me: PlayerId) -> (ReadContext<'_>, &[Value]) {
        let (world, budget, index) = (&*self.world, &mut self.budget, &mut *self.index);
        (ReadContext { world, budget, index, me }, &self.values)
    }

    #[inline(always)]
    fn check_may_change(&self) -> Outcome {
        #[cold]
        fn only_looking() -> Fault {
            message!("fault-only-looking").into()
        }
        if self.is_read_only { Err(only_looking()) } else { Ok(()) }
    }

    /// Runs a tile that changes the world, and records its requests and output.
    #[inline(always)]
    fn act<T>(
        &mut self,
        of: Receiver,
        act: impl FnOnce(&mut ActionContext<'_>, &[Value]) -> Outcome<T>,
    ) -> Outcome<T> {
        let me = self.player(of)?;
        self.check_may_change()?;
        let (budget, effects) = (&mut self.budget, &mut self.recorder.effects);
        let mut acting =
            ActionContext { world: self.world, budget, effects, me, is_by_hand: self.is_by_hand };
        let outcome = act(&mut acting, &self.values);
        if !self.recorder.effects.events.is_empty() {
            self.take_news();
        }
        outcome
    }

    #[inline(never)]
    fn take_news(&mut self) {
        self.recorder.take_news(self.world, self.location());
    }
}

/// A run that is about to begin.
pub(super) struct RunStart<'c> {
    pub code: &'c Code,
    pub me: PlayerId,
    /// The steps that it may take.
    pub steps: u64,
}
