//! Generates random tile trees with every construct, and random damage to script text.

use crate::base::{Color, Name, Random};
use crate::model::{Arm, Assignment, Binding, Block, Expr, Line, NameKind, Operator};
use crate::syntax::Scope;
use crate::tiles;

/// The names in [`crowded_names`](super::sample::crowded_names), built-ins, and unknown names.
const NAMES: &[&str] = &[
    "Car",
    "Ball",
    "turn",
    "Red `car`",
    " 7",
    "speed",
    "x",
    "if",
    "drive",
    "heading",
    "Größe",
    "sqrt",
    "n",
    "e3",
    "車",
];
const NUMBERS: &[f64] =
    &[0.0, 5.0, -5.0, 0.1, 1e21, -6.7e-11, 5e-324, f64::MAX, 0.300_000_000_000_000_04];
const TEXTS: &[&str] = &["", " a \"b\"\\\n", "#`?", "\u{0}\t\u{85}\u{2028}", "e\u{301}😀"];
const SYNTAX_PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n  ",
    "\n\t",
    "\r\n",
    " ",
    "#",
    "\n# a\n",
    "\nelse:\n",
    "\n  else:\n",
    "\nelif n:\n",
    "\nif n:\n",
    "\n  if n:\n",
    "\"",
    "`",
    "(",
    ")",
    "[",
    "]",
    ",",
    ".",
    ":",
    "?",
    "@",
    "$",
    "-",
    "=",
    "1",
    "e",
    "not ",
    "\u{a0}",
];

/// A seeded source of random choices and tiles.
pub(crate) struct Generator(pub Random);

impl Generator {
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u64) as usize
    }

    pub(crate) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn name(&mut self) -> Name {
        self.pick(NAMES).into()
    }

    /// Replaces a few random ranges of `text` by pieces of syntax.
    pub(crate) fn damage(&mut self, mut text: String) -> String {
        for _ in 0..=self.below(8) {
            let start = text.floor_char_boundary(self.below(text.len() + 1));
            let end = text.ceil_char_boundary(start + self.pick(&[0, 0, 1, 5]));
            // A piece that holds a whole line has most effect at the end of a line.
            let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
            let range = self.pick(&[start..end, line_end..line_end]);
            text.replace_range(range, self.pick(SYNTAX_PIECES));
        }
        text
    }

    pub(crate) fn block(&mut self, scope: &mut Scope<'_>, depth: usize) -> Block {
        let line = |scope: &mut Scope<'_>, generator: &mut Self| {
            let line = generator.line(scope, depth);
            scope.pass(&line);
            line
        };
        scope.within(None, |scope| (0..self.below(depth + 2)).map(|_| line(scope, self)).collect())
    }

    fn line(&mut self, scope: &mut Scope<'_>, depth: usize) -> Line {
        let value = self.value(scope, 3);
        let mut line = match self.below(if depth == 0 { 8 } else { 14 }) {
            0 => Line::Command(Expr::call(value, self.values(scope, 1))),
            1 => {
                let target = self.value(scope, 2);
                let target = if target.is_place() { target } else { Expr::Empty };
                Line::Assign { target, how: self.pick(Assignment::ALL), value }
            }
            2 | 3 => Line::Let { name: self.name(), value },
            4 => self.pick(&[Line::Break, Line::Continue, Line::Return(None)]),
            5 => Line::Return(Some(value)),
            6 | 7 => Line::Note(self.pick(&["", " a note", "ff0000", "# if x:"]).to_owned()),
            8 => Line::Repeat { count: value, body: Block::new() },
            9 => Line::While { condition: value, body: Block::new() },
            10 => Line::For { name: self.name(), list: value, body: Block::new() },
            11 => Line::Forever { body: Block::new() },
            _ => {
                let mut arms = Vec::new();
                for _ in 0..=self.below(2) {
                    let condition = self.value(scope, 1);
                    arms.push(Arm { condition, body: self.block(scope, depth - 1) });
                }
                return Line::test(arms, self.block(scope, depth - 1));
            }
        };
        if !line.blocks().is_empty() {
            *line.blocks_mut()[0] = scope.within(Some(&line), |scope| self.block(scope, depth - 1));
        }
        line
    }

    fn values(&mut self, scope: &Scope<'_>, depth: usize) -> Vec<Expr> {
        (0..self.below(3)).map(|_| self.value(scope, depth)).collect()
    }

    fn value(&mut self, scope: &Scope<'_>, depth: usize) -> Expr {
        if depth == 0 || self.below(4) == 0 {
            return self.leaf(scope);
        }
        let first = self.value(scope, depth - 1);
        match self.below(9) {
            0 => Expr::List(self.values(scope, depth - 1)),
            1 => Expr::call(first, self.values(scope, depth - 1)),
            2 => Expr::index(first, self.value(scope, depth - 1)),
            3 => Expr::Not(Box::new(first)),
            4 => Expr::Negate(Box::new(first)),
            5 | 6 => self.member(scope, first),
            _ => Expr::binary(first, self.pick(Operator::ALL), self.value(scope, depth - 1)),
        }
    }

    fn leaf(&mut self, scope: &Scope<'_>) -> Expr {
        let name = self.name();
        match self.below(10) {
            0 => self.pick(&[Expr::Empty, Expr::Me, Expr::Nobody, Expr::Boolean(true)]),
            1 => Expr::Number(self.pick(NUMBERS)),
            2 => Expr::Text(self.pick(TEXTS).to_owned()),
            3 => Expr::Color(self.pick(&[Color::WHITE, Color::CLEAR])),
            4 => Expr::Name(name, NameKind::Deleted),
            5 | 6 if scope.world.player_named(&name).is_some() => {
                Expr::Name(name, NameKind::Player)
            }
            7 => self.member(scope, Expr::Me),
            _ => scope.bare(&name),
        }
    }

    /// A member bound as the parser would bind it, to a built-in that it shadows, or as deleted.
    fn member(&mut self, scope: &Scope<'_>, of: Expr) -> Expr {
        let name = self.name();
        let plain = scope.binding(&of, &name);
        let builtin = tiles::named(&name).map_or(plain, Binding::Builtin);
        Expr::member(of, name, self.pick(&[plain, plain, builtin, Binding::Deleted]))
    }
}
