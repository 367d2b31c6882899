//! Navigates a JSON text by offsets. A parse tree would take many times the text's memory.

use std::ops::Range;

use jsonc_parser::tokens::Token;

use super::tokens::Tokens;

/// A text that is known to be valid JSON. A value is referred to by the offset at which it starts.
pub(super) struct Outline<'a> {
    pub text: &'a str,
    pub root: usize,
    /// The lists and objects that are too long to scan for their ends, in order of their starts.
    pub long_containers: Vec<Range<usize>>,
}

/// The items of a list, or the keys and values of an object in turn, each with its first token.
#[derive(Default)]
pub(in crate::format::json) struct Children<'a>(Option<(&'a Outline<'a>, Tokens<'a>)>);

impl<'a> Outline<'a> {
    pub(super) fn token(&self, start: usize) -> Token<'a> {
        Tokens::at(self.text, start).scan().ok().flatten().unwrap_or(Token::Null)
    }

    pub(super) fn children(&'a self, container: usize) -> Children<'a> {
        Children(Some((self, Tokens::at(self.text, container + 1))))
    }

    /// The whole text of a list or an object. `None` for any other value.
    pub(super) fn container_text(&self, start: usize) -> Option<&'a str> {
        if let Some(container) = self.long_container(start) {
            return Some(&self.text[container.clone()]);
        }
        let mut tokens = Tokens::at(self.text, start);
        matches!(tokens.scan(), Ok(Some(Token::OpenBrace | Token::OpenBracket))).then(|| {
            self.skip_container(&mut tokens);
            &self.text[start..tokens.end()]
        })
    }

    fn long_container(&self, start: usize) -> Option<&Range<usize>> {
        let index = self.long_containers.binary_search_by_key(&start, |range| range.start).ok()?;
        Some(&self.long_containers[index])
    }

    /// Goes past the list or object that `tokens` has just opened.
    fn skip_container(&self, tokens: &mut Tokens<'a>) {
        if let Some(container) = self.long_container(tokens.start()) {
            *tokens = Tokens::at(self.text, container.end);
            return;
        }
        let mut depth = 1;
        while depth > 0
            && let Ok(Some(token)) = tokens.scan()
        {
            match token {
                Token::OpenBrace | Token::OpenBracket => depth += 1,
                Token::CloseBrace | Token::CloseBracket => depth -= 1,
                _ => {}
            }
        }
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let (outline, tokens) = self.0.as_mut()?;
        while let Ok(Some(token)) = tokens.scan() {
            let start = tokens.start();
            match token {
                Token::Comma | Token::Colon => continue,
                Token::CloseBrace | Token::CloseBracket => break,
                Token::OpenBrace | Token::OpenBracket => outline.skip_container(tokens),
                _ => {}
            }
            return Some((start, token));
        }
        self.0 = None;
        None
    }
}
