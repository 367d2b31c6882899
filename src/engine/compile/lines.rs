//! Lines, blocks and Tests.

use super::Compiler;
use crate::base::limits;
use crate::engine::code::{Op, Origin, RegisterCounts, SavedId, TraceOp, Turn};
use crate::engine::report::TracedLine;
use crate::model::{Arm, Block, Expr, Line};
use crate::syntax;

/// What the end of a line or a block goes back to.
#[derive(Clone, Copy)]
struct ScopeStart {
    used: RegisterCounts,
    locals: usize,
    saved: Option<SavedId>,
}

impl Compiler<'_> {
    pub(super) fn line(&mut self, line: &Line) {
        let start = self.scope_start();
        if !matches!(line, Line::Note(_) | Line::Test { .. }) {
            self.begin_line(&line.slots());
            self.next_line += line.head_height() as u32 - 1;
            // A loop traces its line at each test of its condition.
            if !matches!(line, Line::While { .. }) {
                self.trace(|| TraceOp::Line);
            }
        }
        let mirrors = self.mirrors.len();
        if line.is_loop() {
            self.load_mirrors(line);
        }
        match line {
            Line::Note(_) => self.next_line += 1,
            Line::Let { name, value } => return self.declare(name, value),
            Line::Test { arms, otherwise } => self.test(arms, otherwise),
            Line::Command(call) => self.call(call, None),
            Line::Assign { target, how, value } => self.assign(target, *how, value),
            Line::Repeat { count, body } => self.repeat(count, body),
            Line::While { condition, body } => self.while_loop(condition, body),
            Line::For { name, list, body } => self.for_loop(name, list, body),
            Line::Forever { body } => self.forever(body),
            Line::Break | Line::Continue => self.leave_turn(matches!(line, Line::Break)),
            Line::Return(answer) => {
                let op = answer.as_ref().map_or(Op::Return, |it| Op::Answer(self.borrowed(it)));
                self.emit(op);
            }
            Line::Broken { cause, body, .. } => {
                self.fail(cause.clone());
                // Never run, but its lines are counted.
                self.block(body);
            }
        }
        self.mirrors.truncate(mirrors);
        self.end_scope(start);
    }

    /// Keeps each line for the trace.
    pub(super) fn describe_lines(&mut self, tiles: &Block) {
        let rows = syntax::write_block(&mut self.scope, tiles);
        syntax::each_line(&mut self.scope.clone(), tiles, &mut |_, visited| {
            let mut tile = match (visited.line, visited.slots) {
                (Line::Test { .. }, [condition]) => Line::test(
                    vec![Arm { condition: (*condition).clone(), body: Block::new() }],
                    Block::new(),
                ),
                (line, _) => line.clone(),
            };
            tile.blocks_mut().into_iter().for_each(Block::clear);
            let text = rows.get(visited.number - 1).map_or("", |row| row.trim_start()).to_owned();
            self.code.traced.insert(visited.number as u32, TracedLine { text, tile }.into());
        });
    }

    fn begin_line(&mut self, slots: &[&Expr]) {
        let turn = (self.unpaid > 0).then_some(Turn { line: self.origin.line, steps: self.unpaid });
        self.origin = Origin { line: self.next_line, named: self.used.values, turn };
        self.next_line += 1;
        self.unpaid += cost(slots);
    }

    pub(super) fn block(&mut self, block: &Block) {
        let (start, origin) = (self.scope_start(), self.origin);
        for line in block {
            self.line(line);
        }
        self.origin = origin;
        self.clear_from(start.used.values);
        self.end_scope(start);
    }

    fn scope_start(&self) -> ScopeStart {
        ScopeStart { used: self.used, locals: self.locals.len(), saved: self.saved }
    }

    fn end_scope(&mut self, ScopeStart { used, locals, saved }: ScopeStart) {
        (self.used, self.saved) = (used, saved);
        self.locals.truncate(locals);
        self.scope.truncate(locals);
    }

    fn test(&mut self, arms: &[Arm], otherwise: &Block) {
        let mut ends = Vec::new();
        for (index, Arm { condition, body }) in arms.iter().enumerate() {
            self.begin_line(&[condition]);
            self.trace(|| TraceOp::Line);
            let no = self.test_condition(condition, false);
            self.block(body);
            if index + 1 < arms.len() || !otherwise.is_empty() {
                ends.push(self.emit(Op::Jump(0)));
            }
            self.land(no);
        }
        self.next_line += u32::from(!otherwise.is_empty());
        self.block(otherwise);
        self.land(ends);
    }
}

/// A line costs one step, unless it holds dozens of tiles.
pub(super) fn cost(slots: &[&Expr]) -> u32 {
    let mut tiles = 0;
    for slot in slots {
        slot.each(&mut |_| tiles += 1);
    }
    1 + (tiles / limits::TILES_PER_STEP) as u32
}
