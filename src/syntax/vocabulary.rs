//! The permanent name of every tile, those of the language itself included.

use crate::base::keyword_enum;
use crate::model::Operator;
use crate::tiles;

keyword_enum! {
    /// The tiles that are neither in the table nor operators.
    Construct {
        If = "if",
        Repeat = "repeat",
        While = "while",
        For = "for",
        Break = "break",
        Continue = "continue",
        Return = "return",
        Note = "note",
        Call = "call",
        Not = "not",
        Negate = "negate",
        List = "list",
        Item = "item",
        Let = "let",
        Literal = "literal",
    }
}

pub(crate) fn tile_names() -> impl Iterator<Item = &'static str> {
    let others = Construct::WORDS.iter().chain(Operator::WORDS).copied();
    tiles::all().map(|(_, tile)| tile.name).chain(others)
}
