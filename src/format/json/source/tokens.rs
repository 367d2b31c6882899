//! The tokens of a JSON text, from any offset on.

use jsonc_parser::errors::ParseError;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// JSON with comments. Anything looser would hide slips.
const DIALECT: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) struct Tokens<'a> {
    scanner: Scanner<'a>,
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn at(text: &'a str, offset: usize) -> Self {
        Self { scanner: Scanner::new(&text[offset..], &DIALECT), offset }
    }

    /// The next token that is no comment.
    pub(super) fn scan(&mut self) -> Result<Option<Token<'a>>, ParseError> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                other => return other,
            }
        }
    }

    /// Where the latest token starts.
    pub(super) fn start(&self) -> usize {
        self.offset + self.scanner.token_start()
    }

    /// Where the latest token ends.
    pub(super) fn end(&self) -> usize {
        self.offset + self.scanner.token_end()
    }
}
