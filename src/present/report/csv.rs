//! Writes CSV, escaping text that a spreadsheet would run as a formula.

use super::trace::{self, printable};
use crate::base::number;
use crate::format::one_line;
use crate::model::PortableValue;

/// Tells Excel that a file is UTF-8.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One row, with its line end. Each cell is a number, or comes from [`inert`] or [`cell`].
pub(crate) fn record(cells: impl IntoIterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    // Writing one row into memory cannot fail.
    let bytes = writer.write_record(cells).ok().and_then(|()| writer.into_inner().ok());
    String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
}

pub(crate) fn cell(portable: &PortableValue) -> String {
    match portable {
        PortableValue::Number(n) => number::exact(n + 0.0),
        PortableValue::Text(text) => inert(text),
        PortableValue::Player(Some(name)) => inert(name),
        PortableValue::List(_) => inert(&one_line(&trace::value(Some(portable)))),
        other => inert(&trace::script_text(other)),
    }
}

/// Escapes text so that a spreadsheet does not run it as a formula, nor a terminal as a command.
pub(crate) fn inert(text: &str) -> String {
    /// Spreadsheets in East Asia take the full-width forms too.
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    /// Excel in Germany and Spain splits cells at semicolons, and other programs at tabs. Quoting
    /// then protects neither these nor a line end, so each piece is escaped as if it were a cell.
    const SEPARATORS: [char; 3] = [';', '\t', '\n'];
    let mut shown = String::from(if text.starts_with(['\t', '\r']) { "'" } else { "" });
    for (index, fragment) in text.split_inclusive(SEPARATORS).enumerate() {
        let line = fragment.trim_end_matches('\n');
        // A spreadsheet strips quotes that follow a separator.
        let is_skipped = |c: char| c.is_whitespace() || (c == '"' && index > 0);
        let mark = if line.trim_start_matches(is_skipped).starts_with(SIGNS) { "'" } else { "" };
        shown.extend([mark, &printable(line).to_string(), &fragment[line.len()..]]);
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_never_a_formula() {
        for text in ["=1+1", "+x", "-5", "@x", "\tx", "\rx", "  =1", "\u{a0}@x", "＝1"] {
            assert!(inert(text).starts_with('\''), "{text:?}");
        }
        for text in ["", "a=1", " a", "Zoë", "a;b;", "a\n\nb"] {
            assert_eq!(inert(text), text);
        }
    }

    #[test]
    fn text_is_no_formula_where_cells_are_split_at_semicolons_or_tabs() {
        for (text, expected) in [
            ("a;=1+1", "a;'=1+1"),
            ("=a; -1;b;@c", "'=a;' -1;b;'@c"),
            ("a;\"=1+1\"", "a;'\"=1+1\""),
            ("a\t+1", "a\t'+1"),
            ("\n-x", "\n'-x"),
        ] {
            assert_eq!(inert(text), expected);
        }
    }

    #[test]
    fn numbers_stay_numbers_and_cells_are_quoted_where_they_must_be() {
        let cells =
            [cell(&PortableValue::Number(-2.5)), inert("a,\"b\""), String::new(), inert("=1")];
        assert_eq!(record(cells), "-2.5,\"a,\"\"b\"\"\",,'=1\n");
    }
}
