//! Escapes text for HTML and SVG.

use std::fmt::{self, Display, Write};

/// Safe in an element or a quoted attribute. A character that XML cannot hold is shown as `�`.
pub(crate) fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            it if it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}') => {
                f.write_char(char::REPLACEMENT_CHARACTER)
            }
            it => f.write_char(it),
        })
    })
}
