//! A parsed file, which can say where any of its values is.

use std::cell::{Cell, OnceCell, RefCell};

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ParseStringErrorKind, ast};

use super::node::{Node, brief};
use super::{Read, encoding};
use crate::base::{Message, limits, message};

/// JSON with comments and trailing commas. Anything looser would hide slips.
const DIALECT: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) struct Source<'a> {
    text: &'a str,
    root: &'a ast::Value<'a>,
    line_starts: OnceCell<Vec<usize>>,
    /// Each with its offset in the text.
    warnings: RefCell<Vec<(usize, Message)>>,
    unpacked_bytes: Cell<u64>,
}

/// Parses a file and lets `interpret` read it. Also gives the warnings, in the file's order.
pub(super) fn read<T>(
    bytes: &[u8],
    interpret: impl FnOnce(Node<'_>) -> Read<T>,
) -> Read<(T, Vec<Message>)> {
    let text = encoding::decode(bytes)?;
    let text = text.trim_start_matches('\u{feff}');
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &DIALECT)
        .map_err(|error| syntax_error(text, &error))?;
    let root = &parsed.value.ok_or_else(|| message!("file-empty"))?;
    let source = Source {
        text,
        root,
        line_starts: OnceCell::new(),
        warnings: RefCell::default(),
        unpacked_bytes: Cell::default(),
    };
    let result = interpret(Node::new(&source, root))?;
    let mut warnings = source.warnings.take();
    warnings.sort_by_key(|(offset, _)| *offset);
    Ok((result, warnings.into_iter().map(|(_, warning)| warning).collect()))
}

impl Source<'_> {
    /// Puts the line and the path of the value at `offset` before a cause.
    pub(super) fn locate(&self, offset: usize, cause: Message) -> Message {
        let starts = self.line_starts.get_or_init(|| line_starts(self.text));
        let line = starts.partition_point(|&start| start <= offset);
        match self.path(offset).trim_start_matches('.') {
            "" => message!("file-at-line", line = line, cause = cause),
            path => message!("file-at-path", line = line, path = path, cause = cause),
        }
    }

    pub(super) fn warn(&self, offset: usize, warning: Message) {
        self.warnings.borrow_mut().push((offset, warning));
    }

    /// Counts memory that is out of proportion to the file's size. Says whether there is room.
    pub(super) fn reserve(&self, bytes: u64) -> bool {
        self.unpacked_bytes.update(|total| total.saturating_add(bytes));
        self.unpacked_bytes.get() <= limits::UNPACKED_BYTES
    }

    /// Found from the offset only when it is needed, so that reading carries no path along.
    fn path(&self, offset: usize) -> String {
        let (mut path, mut value) = (String::new(), self.root);
        while value.start() < offset {
            value = match value {
                ast::Value::Object(ast::Object { properties, .. }) => {
                    let entry = &properties[properties.partition_point(|it| it.end() <= offset)];
                    path += &format!(".{}", brief(entry.name.as_str()));
                    &entry.value
                }
                ast::Value::Array(ast::Array { elements, .. }) => {
                    let index = elements.partition_point(|it| it.end() <= offset);
                    path += &format!("[{index}]");
                    &elements[index]
                }
                _ => break,
            };
        }
        path
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    let ends = text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
    std::iter::once(0).chain(ends.map(|(at, _)| at + 1)).collect()
}

fn syntax_error(text: &str, error: &ParseError) -> Message {
    use ParseErrorKind as Kind;

    let rest = text.get(error.range().start..).unwrap_or_default();
    let cause = match error.kind() {
        Kind::UnterminatedArray
        | Kind::UnterminatedObject
        | Kind::UnterminatedCommentBlock
        | Kind::String(ParseStringErrorKind::UnterminatedStringLiteral) => {
            message!("json-unclosed")
        }
        _ if rest.trim().is_empty() => message!("json-cut-short"),
        Kind::String(_) => message!("json-escape"),
        Kind::ExpectedComma => message!("json-comma"),
        Kind::ExpectedColonAfterObjectKey => message!("json-colon"),
        Kind::MultipleRootJsonValues => message!("json-more"),
        Kind::NestingDepthExceeded => message!("json-too-deep"),
        Kind::ExpectedStringObjectProperty => message!("json-quotes"),
        _ if rest.starts_with(['\'', '“', '”', '„', '‘', '’']) => message!("json-quotes"),
        _ => {
            let word = rest.split(char::is_whitespace).next().unwrap_or_default();
            message!("json-unexpected", found = brief(word))
        }
    };
    let (line, column) = (error.line_display(), error.column_display());
    message!("file-not-json", line = line, column = column, cause = cause)
}
