//! Writes tiles as script text, with marks only where a name would otherwise mean something else.

use super::Scope;
use super::expression::Precedence;
use crate::base::{Name, number};
use crate::model::{Binding, Block, Expr, Line, NameKind};

/// Returns one string for each line of text.
pub(crate) fn write_block(scope: &mut Scope<'_>, block: &Block) -> Vec<String> {
    let mut rows = Vec::new();
    scope.within(None, |scope| write_lines(scope, block, 0, &mut rows));
    rows
}

pub(crate) fn write_value(scope: &Scope<'_>, expr: &Expr) -> String {
    let mut writer = Writer { scope, text: String::new() };
    writer.value(expr, Precedence::Or);
    writer.text
}

fn write_lines(scope: &mut Scope<'_>, block: &Block, depth: usize, rows: &mut Vec<String>) {
    let margin = "  ".repeat(depth);
    for line in block {
        let blocks = line.blocks();
        for (index, head) in heads(scope, line).into_iter().enumerate() {
            rows.extend(head.split('\n').map(|row| format!("{margin}{row}")));
            if let Some(inner) = blocks.get(index) {
                scope.within(Some(line), |scope| write_lines(scope, inner, depth + 1, rows));
            }
        }
        scope.pass(line);
    }
}

/// The text of a line without its blocks. A Test has one for each block that it writes.
fn heads(scope: &Scope<'_>, line: &Line) -> Vec<String> {
    let value = |expr| write_value(scope, expr);
    vec![match line {
        Line::Test { arms, otherwise } => {
            let keyword = |index| if index == 0 { "if" } else { "elif" };
            return (arms.iter().enumerate())
                .map(|(index, arm)| format!("{} {}:", keyword(index), value(&arm.condition)))
                .chain((!otherwise.is_empty()).then(|| "else:".to_owned()))
                .collect();
        }
        Line::Command(call) => value(call),
        Line::Assign { target, how, value: new } => {
            format!("{} {} {}", value(target), how.word(), value(new))
        }
        Line::Let { name, value: first } => format!("let {} = {}", name.quoted(), value(first)),
        Line::Repeat { count, .. } => format!("repeat {}:", value(count)),
        Line::While { condition, .. } => format!("while {}:", value(condition)),
        Line::For { name, list, .. } => format!("for {} in {}:", name.quoted(), value(list)),
        Line::Forever { .. } => "forever:".to_owned(),
        Line::Break => "break".to_owned(),
        Line::Continue => "continue".to_owned(),
        Line::Return(None) => "return".to_owned(),
        Line::Return(Some(answer)) => format!("return {}", value(answer)),
        Line::Note(text) => format!("#{text}"),
        Line::Broken { text, .. } => text.clone(),
    }]
}

struct Writer<'a, 'w> {
    scope: &'a Scope<'w>,
    text: String,
}

impl Writer<'_, '_> {
    /// Writes `expr`, in brackets if it binds more loosely than `loosest`.
    fn value(&mut self, expr: &Expr, loosest: Precedence) {
        let level = match expr {
            Expr::Binary { operator, .. } => Precedence::of(*operator).0,
            Expr::Not(_) => Precedence::Not,
            // A colour at the start of a line would be a note.
            Expr::Negate(_) | Expr::Color(_) => Precedence::Negation,
            Expr::Number(n) if n.is_sign_negative() => Precedence::Negation,
            _ => Precedence::Postfix,
        };
        if level < loosest { self.bracketed(expr) } else { self.plain(expr) }
    }

    fn bracketed(&mut self, expr: &Expr) {
        self.text.push('(');
        self.plain(expr);
        self.text.push(')');
    }

    fn plain(&mut self, expr: &Expr) {
        match expr {
            Expr::List(items) => self.items('[', items, ']'),
            Expr::Member { of, name, binding } => self.member(expr, of, name, *binding),
            Expr::Call { callee, arguments } => {
                self.value(callee, Precedence::Postfix);
                self.items('(', arguments, ')');
            }
            Expr::Index { of, index } => {
                self.value(of, Precedence::Postfix);
                self.items('[', std::slice::from_ref(index), ']');
            }
            Expr::Not(inner) => {
                self.text += "not ";
                self.value(inner, Precedence::Not);
            }
            Expr::Negate(inner) => {
                self.text.push('-');
                // `-5` is a number, not the negation of one.
                match **inner {
                    Expr::Number(_) => self.bracketed(inner),
                    _ => self.value(inner, Precedence::Negation),
                }
            }
            Expr::Binary { left, operator, right } => {
                let (level, right_level) = Precedence::of(*operator);
                self.value(left, if operator.is_comparison() { right_level } else { level });
                self.text.extend([" ", operator.word(), " "]);
                self.value(right, right_level);
            }
            leaf => self.leaf(leaf),
        }
    }

    fn leaf(&mut self, expr: &Expr) {
        match expr {
            Expr::Number(n) => self.text += &number::exact(*n),
            Expr::Boolean(b) => self.text += &b.to_string(),
            Expr::Text(text) => self.text += &serde_json::Value::from(text.as_str()).to_string(),
            Expr::Color(color) => self.text += &color.to_string(),
            Expr::Nobody => self.text += "nobody",
            Expr::Me => self.text += "me",
            Expr::Broken { text, .. } => self.text += text,
            Expr::Name(name, bare) => {
                let mark = match bare {
                    NameKind::Deleted => "?",
                    NameKind::Unknown => "",
                    _ if self.needs_no_mark(expr, name) => "",
                    NameKind::Player => "@",
                    NameKind::Local => "?",
                };
                self.name(mark, name);
            }
            _ => self.text.push('?'),
        }
    }

    fn member(&mut self, expr: &Expr, of: &Expr, name: &Name, binding: Binding) {
        let unmarked = self.scope.binding(of, name);
        let mark = match binding {
            Binding::Builtin(_) if unmarked != binding => "$",
            Binding::Own if matches!(unmarked, Binding::Builtin(_)) => "?",
            Binding::Deleted => "?",
            _ => "",
        };
        let mark_when_bare = match binding {
            _ if *of != Expr::Me => None,
            Binding::Open | Binding::Deleted => None,
            _ if self.needs_no_mark(expr, name) => Some(""),
            Binding::Builtin(_) => Some("$"),
            Binding::Own => (unmarked != Binding::Own).then_some("?"),
        };
        if let Some(mark) = mark_when_bare {
            return self.name(mark, name);
        }
        self.value(of, Precedence::Postfix);
        self.text.push('.');
        self.name(mark, name);
    }

    /// Whether the bare name means this tile, or nothing at all.
    fn needs_no_mark(&self, expr: &Expr, name: &Name) -> bool {
        let bare = self.scope.bare(name);
        bare == *expr || matches!(bare, Expr::Name(_, NameKind::Unknown))
    }

    fn name(&mut self, mark: &str, name: &Name) {
        self.text.extend([mark, &name.quoted()]);
    }

    fn items(&mut self, open: char, items: &[Expr], close: char) {
        self.text.push(open);
        for (index, item) in items.iter().enumerate() {
            self.text += if index == 0 { "" } else { ", " };
            self.value(item, Precedence::Or);
        }
        self.text.push(close);
    }
}
