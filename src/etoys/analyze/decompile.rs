//! Rebuilds the expressions of a Smalltalk method from its bytecode.
//!
//! The source text in a file will not do. Etoys does not update it when the script is edited, or
//! when a player that it names is renamed.

use std::ops::Range;

use super::bytecode::{Instruction, Operand, decode};
use super::statement::MAX_DEPTH;
use crate::etoys::unpack::Method;

/// Also bounds how deep an expression can be.
const MAX_BYTECODES: usize = 4_000;

pub(super) enum Expression<'g> {
    Operand(Operand<'g>),
    Store(Operand<'g>, Box<Self>),
    Send {
        receiver: Box<Self>,
        selector: &'g str,
        arguments: Vec<Self>,
    },
    /// A block without parameters.
    Block(Vec<Self>),
    /// `ifTrue:ifFalse:`, which `and:` and `or:` compile to as well.
    Branch {
        condition: Box<Self>,
        yes: Vec<Self>,
        no: Vec<Self>,
    },
    /// `whileTrue:` or `whileFalse:`, which `to:do:` compiles to as well.
    Loop {
        condition: Box<Self>,
        goes_on_if: bool,
        body: Vec<Self>,
    },
    Return(Box<Self>),
}

/// The statements of a method, or `None` if it does something that tiles cannot.
pub(super) fn decompile(method: Method<'_>) -> Option<Vec<Expression<'_>>> {
    let length = method.bytecodes.len();
    (length <= MAX_BYTECODES).then_some(())?;
    Some(Sequence::read(method, 0..length, 0)?.statements)
}

/// A method, a block or one side of a branch.
struct Sequence<'g> {
    method: Method<'g>,
    depth: usize,
    statements: Vec<Expression<'g>>,
    stack: Vec<Expression<'g>>,
    /// Where the statement that is being read began.
    statement_start: usize,
    /// Whether the last statement is left on the stack.
    has_value: bool,
    /// The target of a jump that ends the sequence.
    exit: Option<usize>,
}

impl<'g> Sequence<'g> {
    fn read(method: Method<'g>, range: Range<usize>, depth: usize) -> Option<Self> {
        (depth < MAX_DEPTH).then_some(())?;
        let (statements, stack, mut at) = (Vec::new(), Vec::new(), range.start);
        let mut this = Self {
            method,
            depth,
            statements,
            stack,
            statement_start: at,
            has_value: false,
            exit: None,
        };
        while at < range.end {
            method.graph.spend(4).then_some(())?;
            let (instruction, next) = decode(method, at)?;
            at = this.step(instruction, next..range.end)?;
        }
        (at == range.end && this.stack.len() <= 1).then_some(())?;
        this.has_value = !this.stack.is_empty();
        this.statements.append(&mut this.stack);
        Some(this)
    }

    /// Takes one instruction, and returns the offset to go on from. `rest` is what follows it.
    fn step(&mut self, instruction: Instruction<'g>, rest: Range<usize>) -> Option<usize> {
        match instruction {
            Instruction::Push(operand) => self.stack.push(Expression::Operand(operand)),
            Instruction::Pop => {
                let done = self.stack.pop()?;
                self.end_statement(done, rest.start)?;
            }
            Instruction::Duplicate => self.stack.push(self.stack.last()?.as_constant()?),
            Instruction::Store(target) => {
                let value = self.pop()?;
                self.stack.push(Expression::Store(target, value));
            }
            Instruction::PopInto(target) => {
                let value = self.pop()?;
                self.end_statement(Expression::Store(target, value), rest.start)?;
            }
            Instruction::Send { selector: "blockCopy:", .. } => return self.block(rest),
            Instruction::Send { selector, arguments } => {
                let arguments = self.stack.split_off(self.stack.len().checked_sub(arguments)?);
                let receiver = self.pop()?;
                self.stack.push(Expression::Send { receiver, selector, arguments });
            }
            Instruction::JumpIf(flag, target) => return self.branch(flag, target, rest),
            Instruction::Jump(target) if rest.is_empty() => self.exit = Some(target),
            Instruction::EndBlock if rest.is_empty() => {}
            Instruction::Jump(_) | Instruction::EndBlock => return None,
            Instruction::Return(operand) => {
                self.stack.push(Expression::Operand(operand));
                return self.step(Instruction::ReturnTop, rest);
            }
            // What follows a return is never run. At the end of a method it is not even bytecode.
            Instruction::ReturnTop => {
                let value = self.pop()?;
                self.end_statement(Expression::Return(value), rest.start)?;
                return Some(rest.end);
            }
        }
        Some(rest.start)
    }

    fn pop(&mut self) -> Option<Box<Expression<'g>>> {
        self.stack.pop().map(Box::new)
    }

    /// Only the receiver of a cascade may wait on the stack, since the statement could change
    /// anything else.
    fn end_statement(&mut self, statement: Expression<'g>, next: usize) -> Option<()> {
        self.statements.push(statement);
        self.statement_start = next;
        self.stack.iter().all(|waiting| waiting.as_constant().is_some()).then_some(())
    }

    fn nested(&self, range: Range<usize>, within: &Range<usize>) -> Option<Self> {
        (range.end <= within.end).then_some(())?;
        Self::read(self.method, range, self.depth + 1)
    }

    /// `blockCopy:` takes the context and the number of parameters. A jump over the body follows.
    fn block(&mut self, rest: Range<usize>) -> Option<usize> {
        self.stack.truncate(self.stack.len().checked_sub(2)?);
        let (Instruction::Jump(end), start) = decode(self.method, rest.start)? else { return None };
        let body = self.nested(start..end, &rest).filter(|body| body.exit.is_none())?;
        self.stack.push(Expression::Block(body.statements));
        Some(end)
    }

    /// What is jumped over ends with a jump back in a loop, and with a jump on if there is an
    /// else.
    fn branch(&mut self, jumps_if: bool, target: usize, rest: Range<usize>) -> Option<usize> {
        let condition = self.pop()?;
        let first = self.nested(rest.start..target, &rest)?;
        let end = first.exit.unwrap_or(target);
        if end < target {
            (end == self.statement_start && !first.has_value).then_some(())?;
            let (goes_on_if, body) = (!jumps_if, first.statements);
            self.end_statement(Expression::Loop { condition, goes_on_if, body }, target)?;
            return Some(target);
        }
        let second = self.nested(target..end, &rest).filter(|second| second.exit.is_none())?;
        let has_value = first.has_value || second.has_value;
        let (yes, no) = if jumps_if { (second, first) } else { (first, second) };
        let branch = Expression::Branch { condition, yes: yes.statements, no: no.statements };
        match has_value {
            true => self.stack.push(branch),
            false => self.end_statement(branch, end)?,
        }
        Some(end)
    }
}

impl Expression<'_> {
    /// A copy, if no statement can change its value.
    fn as_constant(&self) -> Option<Self> {
        match *self {
            Self::Operand(Operand::Field(_) | Operand::Temporary(_)) => None,
            Self::Operand(operand) => Some(Self::Operand(operand)),
            _ => None,
        }
    }
}
