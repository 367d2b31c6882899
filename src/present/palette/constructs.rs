//! The tiles for the language's own syntax, such as `if` and `repeat`.

use crate::syntax::Construct;
use crate::tiles::Category;

/// A tile's category, its script text, its key in `constructs.ftl`, and its name in a starter.
pub(crate) type ConstructRow = (Category, &'static str, &'static str, Construct);

pub(crate) const CONSTRUCTS: &[ConstructRow] = &[
    (Category::Control, "if ?:", "test", Construct::If),
    (Category::Control, "repeat 10:", "repeat", Construct::Repeat),
    (Category::Control, "forever:", "forever", Construct::Forever),
    (Category::Control, "while ?:", "while", Construct::While),
    (Category::Control, "for item in [1, 2, 3]:", "for", Construct::For),
    (Category::Control, "break", "break", Construct::Break),
    (Category::Control, "continue", "continue", Construct::Continue),
    (Category::Control, "return", "return", Construct::Return),
    (Category::Control, "return 1", "answer", Construct::Return),
    (Category::Control, "#", "note", Construct::Note),
    (Category::Control, "?()", "call", Construct::Call),
    (Category::Math, "not ?", "not", Construct::Not),
    (Category::Math, "-(1)", "negate", Construct::Negate),
    (Category::Lists, "[1, 2, 3]", "list", Construct::List),
    (Category::Lists, "?[1]", "item", Construct::Item),
    (Category::Lists, "?[1] = 1", "set-item", Construct::Item),
    (Category::Variables, "let n = 1", "let", Construct::Let),
    (Category::Variables, "? = 1", "assign", Construct::Let),
    (Category::Variables, "1", "number", Construct::Literal),
    (Category::Variables, "\"hello\"", "text", Construct::Literal),
    (Category::Variables, "true", "boolean", Construct::Literal),
    (Category::Variables, "#e8352b", "color", Construct::Literal),
    (Category::Variables, "me", "me", Construct::Literal),
    (Category::Variables, "nobody", "nobody", Construct::Literal),
];
