//! Checks that a text is JSON, with comments and trailing commas allowed.

use std::ops::Range;

use jsonc_parser::ParseStringErrorKind;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;

use super::outline::Outline;
use super::tokens::Tokens;
use super::{brief, line_starts};
use crate::base::{Message, limits, message};
use crate::format::Read;

/// A list or an object of at least this many bytes has its end recorded.
const LONG: usize = 256;

pub(super) fn validate(text: &str) -> Read<Outline<'_>> {
    let mut validator =
        Validator { text, tokens: Tokens::at(text, 0), long_containers: Vec::new() };
    let first = validator.scan()?.ok_or_else(|| message!("file-empty"))?;
    let root = validator.tokens.start();
    validator.value(Some(first), 0)?;
    match validator.scan()? {
        Some(_) => Err(validator.error_here(message!("json-more"))),
        None => Ok(Outline { text, root, long_containers: validator.long_containers }),
    }
}

struct Validator<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    long_containers: Vec<Range<usize>>,
}

impl<'a> Validator<'a> {
    fn scan(&mut self) -> Read<Option<Token<'a>>> {
        self.tokens.scan().map_err(|error| self.bad_token(&error))
    }

    fn value(&mut self, first: Option<Token<'a>>, depth: usize) -> Read {
        match first {
            Some(Token::String(_) | Token::Number(_) | Token::Boolean(_) | Token::Null) => Ok(()),
            Some(Token::OpenBracket) => self.container(&Token::CloseBracket, depth),
            Some(Token::OpenBrace) => self.container(&Token::CloseBrace, depth),
            _ => Err(self.unexpected(self.tokens.start())),
        }
    }

    fn container(&mut self, close: &Token<'a>, depth: usize) -> Read {
        if depth == limits::JSON_DEPTH {
            return Err(self.error_here(message!("json-too-deep")));
        }
        let (start, index) = (self.tokens.start(), self.long_containers.len());
        self.long_containers.push(start..start);
        let mut next = self.scan()?;
        while next.as_ref() != Some(close) {
            let token = next.ok_or_else(|| self.error_at(start, message!("json-unclosed")))?;
            let first = if *close == Token::CloseBrace { self.key(&token)? } else { Some(token) };
            self.value(first, depth + 1)?;
            next = self.separator()?;
        }
        self.long_containers[index].end = self.tokens.end();
        self.long_containers.pop_if(|last| last.len() < LONG);
        Ok(())
    }

    /// Checks a key and its colon, and returns the next token.
    fn key(&mut self, token: &Token<'a>) -> Read<Option<Token<'a>>> {
        match token {
            Token::String(_) => {}
            Token::Word(_) | Token::Number(_) | Token::Boolean(_) | Token::Null => {
                return Err(self.error_here(message!("json-quotes")));
            }
            _ => return Err(self.unexpected(self.tokens.start())),
        }
        match self.scan()? {
            Some(Token::Colon) => self.scan(),
            Some(_) => Err(self.error_here(message!("json-colon"))),
            None => Err(self.unexpected(self.text.len())),
        }
    }

    /// Checks the comma after a value, and returns the next token.
    fn separator(&mut self) -> Read<Option<Token<'a>>> {
        let end_of_value = self.tokens.end();
        match self.scan()? {
            Some(Token::Comma) => self.scan(),
            next @ (None | Some(Token::CloseBrace | Token::CloseBracket | Token::Colon)) => {
                Ok(next)
            }
            Some(_) => Err(self.error_at(end_of_value, message!("json-comma"))),
        }
    }

    fn bad_token(&self, error: &ParseError) -> Message {
        let offset = error.range().start;
        match error.kind() {
            ParseErrorKind::UnterminatedCommentBlock
            | ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => {
                self.error_at(offset, message!("json-unclosed"))
            }
            ParseErrorKind::String(_) if offset < self.text.len() => {
                self.error_at(offset, message!("json-escape"))
            }
            _ => self.unexpected(offset),
        }
    }

    fn unexpected(&self, offset: usize) -> Message {
        let cause = match self.text.get(offset..).and_then(|rest| rest.split_whitespace().next()) {
            None => message!("json-cut-short"),
            Some(word) if word.starts_with(['\'', '“', '”', '„', '‘', '’']) => {
                message!("json-quotes")
            }
            Some(word) => message!("json-unexpected", found = brief(word)),
        };
        self.error_at(offset, cause)
    }

    fn error_here(&self, cause: Message) -> Message {
        self.error_at(self.tokens.start(), cause)
    }

    fn error_at(&self, offset: usize, cause: Message) -> Message {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let (line, start) = (1_usize..).zip(line_starts(before)).last().unwrap_or((1, 0));
        let column = before[start..].chars().count() + 1;
        message!("file-not-json", line = line, column = column, cause = cause)
    }
}
