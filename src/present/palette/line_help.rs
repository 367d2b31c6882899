//! The help for a tile that is already in a script.

use crate::model::{Expr, Kind, Line};
use crate::present::tr;
use crate::present::wording::{help, tile_key_for};
use crate::syntax::{Meaning, Scope};

/// What a line does, in a script of that kind of player. Empty if the line could not be read.
pub(crate) fn help_of_line(scope: &Scope<'_>, kind: Kind, line: &Line) -> String {
    let construct = match line {
        Line::Command(Expr::Call { callee, .. }) => match scope.called_builtin(callee) {
            Some(tile) => return help(&tile_key_for(tile.name, kind)),
            None if matches!(scope.meaning(callee), Some(Meaning::Script(..))) => "own-call",
            None => "call",
        },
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
        Line::Command(_) | Line::Broken { .. } => return String::new(),
    };
    help(&format!("construct-{construct}"))
}
