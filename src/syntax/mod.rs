//! Script text to tiles and back, and what the names in tiles mean.
//!
//! Each module uses only those before it: `lexer`, `expression` and `lines` parse; `scope` resolves
//! names; `write` prints; `arguments`, `references`, `problems`, `advice` and `vocabulary` analyse.

mod advice;
mod arguments;
mod expression;
mod lexer;
mod lines;
mod problems;
mod references;
mod scope;
mod vocabulary;
mod write;

pub(crate) use advice::{advice, idle_status};
pub(crate) use lexer::{NamePosition, Words, uses_name, with_names_replaced, with_words_replaced};
pub(crate) use problems::{Finding, findings};
pub(crate) use references::{bind, each_line, missing_members, named_players, rewrite_family};
pub(crate) use scope::{Meaning, Scope};
pub(crate) use vocabulary::{Construct, Tally, tile_names};
pub(crate) use write::{write_block, write_value};

use crate::base::Message;
use crate::model::{Block, Expr, Line};

/// Reads script text. This never fails: a line that cannot be read becomes a broken tile.
pub(crate) fn read_block(scope: &mut Scope<'_>, text: &str) -> Block {
    let mut block = lines::parse(text);
    references::rewrite_block(scope, &mut block, &mut bind);
    block
}

/// Reads a console line, in which the bare name of a script calls it.
pub(crate) fn read_command(scope: &mut Scope<'_>, text: &str) -> Block {
    match read_value(scope, text) {
        Ok(script) if matches!(scope.meaning(&script), Some(Meaning::Script(..))) => {
            vec![Line::Command(Expr::call(script, Vec::new()))]
        }
        _ => read_block(scope, text),
    }
}

/// Reads the text of one value tile.
pub(crate) fn read_value(scope: &Scope<'_>, text: &str) -> Result<Expr, Message> {
    let mut expr = expression::parse(text)?;
    references::rewrite_value(scope, &mut expr, &mut bind);
    Ok(expr)
}

/// Like [`read_value`], but text that cannot be read is kept as a broken tile.
pub(crate) fn read_value_or_keep(scope: &Scope<'_>, text: &str) -> Expr {
    read_value(scope, text).unwrap_or_else(|cause| Expr::Broken { text: text.to_owned(), cause })
}

#[cfg(test)]
mod tests;
