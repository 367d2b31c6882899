//! The help for a tile that is already in a script.

use crate::model::{Expr, Kind, Line};
use crate::present::layout::operator_key;
use crate::present::tr;
use crate::present::wording::{help, tile_key_for};
use crate::syntax::{Meaning, Scope};

/// What a line does, in a script of that kind of player. Empty if the line could not be read.
pub(crate) fn help_of_line(scope: &Scope<'_>, kind: Kind, line: &Line) -> String {
    let construct = match line {
        Line::Command(call) => return help_of_value(scope, kind, call),
        Line::Assign { target: Expr::Index { .. }, .. } => "set-item",
        Line::Assign { target, .. } => {
            let change = tr!("assignment-help");
            return match scope.meaning(target) {
                Some(Meaning::Builtin(tile)) => {
                    format!("{change} {}", help(&tile_key_for(tile.name, kind)))
                }
                _ => change,
            };
        }
        Line::Let { .. } => "let",
        Line::Test { .. } => "test",
        Line::Repeat { .. } => "repeat",
        Line::While { .. } => "while",
        Line::For { .. } => "for",
        Line::Forever { .. } => "forever",
        Line::Break => "break",
        Line::Continue => "continue",
        Line::Return(None) => "return",
        Line::Return(Some(_)) => "answer",
        Line::Note(_) => "note",
        Line::Broken { .. } => return String::new(),
    };
    help(&format!("construct-{construct}"))
}

/// What a value tile gives. Empty for an empty slot, and for a name that means nothing.
pub(crate) fn help_of_value(scope: &Scope<'_>, kind: Kind, value: &Expr) -> String {
    let construct = match value {
        Expr::Call { callee, .. } => match scope.called_builtin(callee) {
            Some(tile) => return help(&tile_key_for(tile.name, kind)),
            None if matches!(scope.meaning(callee), Some(Meaning::Script(..))) => "own-call",
            None => "call",
        },
        Expr::Name(..) | Expr::Member { .. } => match scope.meaning(value) {
            Some(Meaning::Builtin(tile)) => return help(&tile_key_for(tile.name, kind)),
            Some(Meaning::Variable(..) | Meaning::Open) => "member",
            Some(Meaning::Script(..)) => "script",
            Some(Meaning::Local(_)) => return tr!("local-name-help"),
            _ => return String::new(),
        },
        Expr::Binary { operator, .. } => {
            return help(&format!("operator-{}", operator_key(*operator)));
        }
        Expr::Not(_) => "not",
        Expr::Negate(_) => "negate",
        Expr::Index { .. } => "item",
        Expr::List(items) if items.is_empty() => "empty-list",
        Expr::List(_) => "list",
        Expr::Number(_) => "number",
        Expr::Text(_) => "text",
        Expr::Boolean(_) => "boolean",
        Expr::Color(_) => "color",
        Expr::Me => "me",
        Expr::Nobody => "nobody",
        Expr::Empty | Expr::Broken { .. } => return String::new(),
    };
    help(&format!("construct-{construct}"))
}
