//! Runs one script to its end, calls included.
//!
//! Calls use a stack of frames on the heap, so deep recursion cannot overflow the real stack.

mod frames;
mod members;
mod registers;
mod shortcuts;
mod suspend;
mod tracing;

use super::code::{Code, Op, RegisterRange};
use super::program::Program;
use super::recorder::{Recorder, RunLocation};
use super::scheduler::Runner;
use super::shortcut::Effect;
use crate::base::{limits, message, number};
use crate::model::{Budget, Fault, List, Outcome, PlayerId, ScriptRef, Slot, Value, World};
use crate::scene::Index;
use crate::tiles::{self, ActionContext, ReadContext};
use frames::Frame;
pub(super) use suspend::SuspendedRun;

pub(super) struct Machine<'m, 'c> {
    pub world: &'m mut World,
    program: &'c Program,
    pub recorder: &'m mut Recorder,
    pub budget: Budget,
    /// Registers that no frame is using hold no text or list.
    registers: &'m mut Vec<Value>,
    index: &'m mut Index,
    callers: Vec<Frame<'c>>,
    /// Bytes that can still be put into registers before the data is counted again.
    data_allowance: u64,
    period: u64,
    is_read_only: bool,
    /// See [`ActionContext::is_by_hand`].
    pub is_by_hand: bool,
    snapshots: Vec<tracing::Snapshot>,
    /// With fewer steps left than this, the run yields at its next line or loop iteration.
    yields_below: u64,
    /// The frame to continue from, while the run has yielded.
    yielded_frame: Option<Frame<'c>>,
}

/// A fault, and the tile that it happened at.
pub(super) struct LocatedFault {
    pub fault: Fault,
    pub location: RunLocation,
}

impl<'m, 'c> Machine<'m, 'c> {
    #[inline]
    pub(super) fn new(
        runner: &'m mut Runner<'c>,
        recorder: &'m mut Recorder,
        budget: Budget,
    ) -> Self {
        Self {
            data_allowance: limits::DATA_BYTES.saturating_sub(runner.world.data_bytes()),
            world: runner.world,
            program: runner.program,
            registers: runner.registers,
            index: runner.index,
            period: runner.period,
            recorder,
            budget,
            callers: Vec::new(),
            is_read_only: false,
            is_by_hand: false,
            snapshots: Vec::new(),
            yields_below: 0,
            yielded_frame: None,
        }
    }

    /// Readies the machine for another run, which will yield if it is long.
    #[inline]
    pub(super) fn reset(&mut self, budget: Budget) {
        self.budget = budget;
        self.plan_yield();
        self.data_allowance = limits::DATA_BYTES.saturating_sub(self.world.data_bytes());
    }

    /// From now on, a tile that would change the world is a fault.
    pub(super) fn make_read_only(&mut self) {
        self.is_read_only = true;
    }

    /// Runs code that takes no arguments, and passes any answer to `answered`. The result fits in
    /// one word, since this is the hottest path with many players.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        code: &'c Code,
        me: PlayerId,
        answered: impl FnOnce(Value),
    ) -> Result<(), Box<LocatedFault>> {
        let mut frame = Frame { code, me, base: 0, next: 0, answer_to: None };
        match self.begin(&mut frame, answered) {
            Ok(()) => Ok(()),
            Err(fault) => Err(self.unwind(&frame, fault)),
        }
    }

    #[cold]
    fn unwind(&mut self, frame: &Frame<'_>, fault: Fault) -> Box<LocatedFault> {
        let location = self.location(frame);
        self.registers.clear();
        self.callers.clear();
        self.snapshots.clear();
        Box::new(LocatedFault { fault, location })
    }

    fn location(&self, frame: &Frame<'_>) -> RunLocation {
        RunLocation {
            script: frame.code.script.map(|script| ScriptRef { player: frame.me, script }),
            line: frame.origin().line,
            depth: self.callers.len() as u32,
        }
    }

    #[inline(always)]
    fn begin(&mut self, frame: &mut Frame<'c>, answered: impl FnOnce(Value)) -> Outcome {
        self.budget.spend(1)?;
        self.prepare(frame, frame, 0)?;
        // Many scripts consist only of shortcuts.
        if frame.code.shortcuts[0].is_available() {
            self.take_shortcuts(frame);
            if self.callers.is_empty()
                && matches!(frame.code.shortcuts[frame.next].effect, Effect::Return)
            {
                return Ok(());
            }
        }
        if let Some(answer) = self.execute(frame)? {
            answered(answer);
        }
        Ok(())
    }

    #[inline(never)]
    fn execute(&mut self, frame: &mut Frame<'c>) -> Outcome<Option<Value>> {
        loop {
            let op = &frame.code.ops[frame.next];
            frame.next += 1;
            match op {
                Op::Spend(_) | Op::Jump(_) if self.budget.left() < self.yields_below => {
                    self.yielded_frame = Some(Frame { next: frame.next - 1, ..*frame });
                    return Ok(None);
                }
                Op::Spend(steps) => {
                    let (before, next) = (self.budget.left(), frame.next);
                    if frame.code.shortcuts[next - 1].is_available() {
                        frame.next -= 1;
                        self.take_shortcuts(frame);
                    }
                    // The shortcut of a line takes a step, so if none was taken nothing has happened.
                    if self.budget.left() == before {
                        frame.next = next;
                        self.budget.spend((*steps).into())?;
                    }
                }
                Op::Fail(cause) => return Err(cause.clone().into()),
                Op::Move { to, from } | Op::SetLocal { to, from }
                    if let Some(n) = self.if_number(frame, *from) =>
                {
                    self.put_number(frame, *to, n);
                }
                Op::Move { to, from } => {
                    let value = self.take(frame, *from);
                    self.put(frame, *to, value)?;
                }
                Op::SetLocal { to, from } => self.set_local(frame, *to, *from)?,
                Op::Clear(range) => self.clear(frame, *range),
                Op::FindPlayer { to, name, likely } => {
                    let player = self
                        .world
                        .player_named(name)
                        .ok_or_else(|| self.unknown_name(name, likely.as_deref()))?;
                    self.put(frame, *to, Value::Player(Some(player)))?;
                }
                Op::MakeList { to, items } => {
                    let items = self.registers[frame.range(*items)].iter_mut().map(registers::take);
                    let list = List::new(items.collect())?;
                    self.put(frame, *to, Value::List(list))?;
                }
                Op::Index { to, of, index } => {
                    let item = self.with_two(frame, *of, *index, tiles::item_of)?;
                    self.put(frame, *to, item)?;
                }
                Op::Not { to, of } => self.put_boolean(frame, *to, !self.boolean(frame, *of)?),
                Op::Negate { to, of } => self.put_number(frame, *to, -self.number(frame, *of)?),
                Op::Arithmetic { to, operator, left, right } => {
                    let (left, right) = (self.number(frame, *left)?, self.number(frame, *right)?);
                    self.put_number(frame, *to, tiles::arithmetic(left, *operator, right)?);
                }
                Op::Compare { to, operator, left, right }
                    if let Some(a) = self.if_number(frame, *left)
                        && let Some(b) = self.if_number(frame, *right) =>
                {
                    self.put_boolean(frame, *to, tiles::agrees(number::compare(a, b), *operator));
                }
                Op::Compare { to, operator, left, right } => {
                    let compare =
                        |a: &_, b: &_, budget: &mut _| tiles::compare(a, *operator, b, budget);
                    let holds = self.with_two(frame, *left, *right, compare)?;
                    self.put_boolean(frame, *to, holds);
                }

                Op::GetVariable { to, of, variable } => {
                    match &self.world[self.player(frame, *of)?].variables[variable.index()] {
                        Value::Number(n) => self.put_number(frame, *to, *n),
                        other => self.put(frame, *to, other.clone())?,
                    }
                }
                Op::SetVariable { of, variable, value } => {
                    self.set_variable(frame, self.player(frame, *of)?, *variable, *value)?;
                }
                Op::GetScript { to, of, script } => {
                    let script = ScriptRef { player: self.player(frame, *of)?, script: *script };
                    self.put(frame, *to, Value::Script(Some(script)))?;
                }
                Op::GetOpen { to, of, member } => self.get_open(frame, *to, *of, member)?,
                Op::SetOpen { of, member, value } => self.set_open(frame, *of, member, *value)?,
                Op::GetProperty { to, of, property } => {
                    let value = property.get(&mut self.reading(self.player(frame, *of)?))?;
                    self.put(frame, *to, value)?;
                }
                Op::SetProperty { of, property, value } => {
                    self.set_property(frame, self.player(frame, *of)?, property, *value)?;
                }
                Op::ChangeList(edit) => self.change_list(frame, edit)?,
                Op::Read { to, of, read, arguments } => {
                    let me = self.player(frame, *of)?;
                    let mut reading = ReadContext {
                        world: self.world,
                        budget: &mut self.budget,
                        index: self.index,
                        me,
                    };
                    let value = read(&mut reading, &self.registers[frame.range(*arguments)])?;
                    self.clear(frame, *arguments);
                    self.put(frame, *to, value)?;
                }
                Op::Act { to, of, act, arguments } => {
                    let value = self.act(frame, self.player(frame, *of)?, *arguments, act)?;
                    if let (Some(to), Some(value)) = (to, value) {
                        self.put(frame, *to, value)?;
                    }
                }

                Op::Call { to, of, script, arguments } => {
                    let script = ScriptRef { player: self.player(frame, *of)?, script: *script };
                    self.call(frame, script, *arguments, *to)?;
                }
                Op::CallValue { to, script, arguments } => {
                    let script = self.take(frame, *script).as_script()?;
                    self.call(frame, script, *arguments, *to)?;
                }
                Op::Return(answer) => {
                    let answer = self.finish(frame, *answer)?;
                    let Some(caller) = self.callers.pop() else { return Ok(answer) };
                    self.resume(frame, caller, answer)?;
                }

                Op::Jump(to) => frame.jump(*to),
                Op::JumpIf { condition, is, to } => {
                    if self.boolean(frame, *condition)? == *is {
                        frame.jump(*to);
                    }
                }
                Op::JumpIfOwn { of, member, to } => {
                    if self.own(self.player(frame, *of)?, member).is_some() {
                        frame.jump(*to);
                    }
                }
                Op::JumpIfGone { script, to } => {
                    if self.world[self.registers[frame.at(*script)].as_script()?.player].is_erased()
                    {
                        frame.jump(*to);
                    }
                }
                Op::StartRepeat { left } => {
                    let count = self.registers[frame.at(*left)].as_number()?;
                    self.put_number(frame, *left, number::truncate(count));
                }
                Op::NextRepeat { left, done } => match &mut self.registers[frame.at(*left)] {
                    Value::Number(left) if *left >= 1.0 => {
                        *left -= 1.0;
                        self.budget.spend(1)?;
                    }
                    _ => frame.jump(*done),
                },
                Op::StartFor { list } => self.put_number(frame, list + 1, 0.0),
                Op::NextFor { list, done } => match &mut self.registers[frame.at(*list)..] {
                    [Value::List(list), Value::Number(turns), item, ..] => {
                        match list.items().get(*turns as usize) {
                            Some(next) => {
                                (*item, *turns) = (next.clone(), *turns + 1.0);
                                self.budget.spend(1)?;
                            }
                            None => frame.jump(*done),
                        }
                    }
                    others => return Err(others[0].is_not(Slot::LIST)),
                },
                Op::Trace(trace) => self.trace(frame, trace),
            }
        }
    }

    fn reading(&mut self, me: PlayerId) -> ReadContext<'_> {
        ReadContext { world: self.world, budget: &mut self.budget, index: self.index, me }
    }

    fn check_may_change(&self) -> Outcome {
        if self.is_read_only { Err(message!("fault-only-looking").into()) } else { Ok(()) }
    }

    /// Runs a tile that changes the world, and records its requests and output.
    #[inline]
    fn act<T>(
        &mut self,
        frame: &Frame<'_>,
        me: PlayerId,
        arguments: RegisterRange,
        act: impl FnOnce(&mut ActionContext<'_>, &[Value]) -> Outcome<T>,
    ) -> Outcome<T> {
        self.check_may_change()?;
        let (budget, effects) = (&mut self.budget, &mut self.recorder.effects);
        let mut acting =
            ActionContext { world: self.world, budget, effects, me, is_by_hand: self.is_by_hand };
        let outcome = act(&mut acting, &self.registers[frame.range(arguments)]);
        self.clear(frame, arguments);
        if !self.recorder.effects.events.is_empty() {
            self.recorder.take_news(self.world, self.location(frame));
        }
        outcome
    }
}
