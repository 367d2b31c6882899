//! Parses the expressions within one line. Names are left unbound.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::lexer::{Token, tokens};
use crate::base::{Message, Name, limits, message, nearest_name};
use crate::model::{Binding, Expr, NameKind, Operator};
use crate::tiles;

/// Operator precedence, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    Postfix,
}

impl Precedence {
    /// An operator's level, and the loosest that its right operand can be without brackets.
    pub(super) fn of(operator: Operator) -> (Self, Self) {
        match operator {
            Operator::Or => (Self::Or, Self::And),
            Operator::And => (Self::And, Self::Not),
            Operator::Add | Operator::Subtract => (Self::Sum, Self::Product),
            _ if operator.is_comparison() => (Self::Comparison, Self::Sum),
            _ => (Self::Product, Self::Negation),
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Expr, Message> {
    let mut parser = Parser::new(text)?;
    let value = parser.value(limits::TILE_DEPTH)?;
    parser.finish().and(Ok(value))
}

pub(super) fn too_deep() -> Message {
    message!("syntax-too-deep", limit = limits::TILE_DEPTH)
}

pub(super) struct Parser<'a> {
    tokens: Peekable<IntoIter<Token<'a>>>,
    /// The parser's own recursion depth. Brackets count here, although they are not tiles.
    nesting: usize,
}

/// An expression, and how many levels of tiles it has. Literals and names have none.
pub(super) struct Parsed {
    pub expr: Expr,
    pub levels: usize,
}

impl Parsed {
    fn around(expr: Expr, inner_levels: usize) -> Result<Self, Message> {
        let levels = inner_levels + 1;
        if levels > limits::TILE_DEPTH + 1 { Err(too_deep()) } else { Ok(Self { expr, levels }) }
    }

    pub(super) fn within(self, max_depth: usize) -> Result<Expr, Message> {
        if self.levels > max_depth { Err(too_deep()) } else { Ok(self.expr) }
    }
}

impl<'a> Parser<'a> {
    pub(super) fn new(line: &'a str) -> Result<Self, Message> {
        Ok(Self { tokens: tokens(line)?.into_iter().peekable(), nesting: 0 })
    }

    pub(super) fn next_word(&mut self) -> Option<&'a str> {
        if let Some(Token::Word(word)) = self.tokens.peek() { Some(word) } else { None }
    }

    pub(super) fn skip(&mut self, word: &str) -> bool {
        self.tokens.next_if(|token| *token == Token::Word(word)).is_some()
    }

    pub(super) fn expect(&mut self, word: &str) -> Result<(), Message> {
        match self.tokens.next() {
            Some(Token::Word(found)) if found == word => Ok(()),
            Some(found) => {
                Err(message!("syntax-expected", wanted = word, found = found.to_string()))
            }
            None => Err(message!("syntax-missing-at-end", wanted = word)),
        }
    }

    pub(super) fn name(&mut self) -> Result<Name, Message> {
        match self.tokens.next() {
            Some(Token::Name(name)) => Ok(name),
            _ => Err(message!("syntax-expected-name")),
        }
    }

    pub(super) fn is_at_end(&mut self) -> bool {
        self.tokens.peek().is_none()
    }

    pub(super) fn finish(&mut self) -> Result<(), Message> {
        let unexpected =
            |token: Token<'_>| Err(message!("syntax-unexpected", found = token.to_string()));
        self.tokens.next().map_or(Ok(()), unexpected)
    }

    /// Parses an expression of at most `max_depth` levels of tiles.
    pub(super) fn value(&mut self, max_depth: usize) -> Result<Expr, Message> {
        self.operation(Precedence::Or)?.within(max_depth)
    }

    pub(super) fn operation(&mut self, loosest: Precedence) -> Result<Parsed, Message> {
        self.nesting += 1;
        if self.nesting > 2 * limits::TILE_DEPTH + 4 {
            return Err(too_deep());
        }
        let mut left = self.operand(loosest)?;
        let mut has_compared = false;
        while let Some(operator) = self.next_word().and_then(Operator::from_word)
            && let (level, right_level) = Precedence::of(operator)
            && level >= loosest
        {
            if std::mem::replace(&mut has_compared, operator.is_comparison()) && has_compared {
                return Err(message!("syntax-chained-comparison"));
            }
            self.tokens.next();
            let right = self.operation(right_level)?;
            let levels = left.levels.max(right.levels);
            left = Parsed::around(Expr::binary(left.expr, operator, right.expr), levels)?;
        }
        self.nesting -= 1;
        Ok(left)
    }

    fn operand(&mut self, loosest: Precedence) -> Result<Parsed, Message> {
        if loosest <= Precedence::Not && self.skip("not") {
            let inner = self.operation(Precedence::Not)?;
            return Parsed::around(Expr::Not(Box::new(inner.expr)), inner.levels);
        }
        if self.skip("-") {
            let is_digits = matches!(self.tokens.peek(), Some(Token::Number(_)));
            return match self.operation(Precedence::Negation)? {
                Parsed { expr: Expr::Number(n), levels } if is_digits => {
                    Ok(Parsed { expr: Expr::Number(-n), levels })
                }
                inner => Parsed::around(Expr::Negate(Box::new(inner.expr)), inner.levels),
            };
        }
        let start = if self.skip("(") {
            let inner = self.operation(Precedence::Or)?;
            self.expect(")").and(Ok(inner))?
        } else if self.skip("[") {
            let (items, levels) = self.items("]")?;
            Parsed::around(Expr::List(items), levels)?
        } else {
            Parsed { expr: self.atom()?, levels: 0 }
        };
        self.postfix(start)
    }

    fn postfix(&mut self, mut so_far: Parsed) -> Result<Parsed, Message> {
        loop {
            let Parsed { expr, levels } = so_far;
            so_far = if self.skip(".") {
                self.member(expr, levels)?
            } else if self.skip("(") {
                let (arguments, inner) = self.items(")")?;
                // A call is one tile with the member that it calls.
                let receiver =
                    levels.saturating_sub(usize::from(matches!(expr, Expr::Member { .. })));
                Parsed::around(Expr::call(expr, arguments), inner.max(receiver))?
            } else if self.skip("[") {
                let index = self.operation(Precedence::Or)?;
                self.expect("]")?;
                Parsed::around(Expr::index(expr, index.expr), levels.max(index.levels))?
            } else {
                return Ok(Parsed { expr, levels });
            };
        }
    }

    fn member(&mut self, of: Expr, levels: usize) -> Result<Parsed, Message> {
        let is_plain = matches!(of, Expr::Me | Expr::Name(..));
        let expr = if self.skip("$") {
            self.builtin(of)?
        } else {
            let binding = if self.skip("?") { Binding::Deleted } else { Binding::Open };
            Expr::member(of, self.name()?, binding)
        };
        if is_plain { Ok(Parsed { expr, levels }) } else { Parsed::around(expr, levels) }
    }

    fn builtin(&mut self, of: Expr) -> Result<Expr, Message> {
        let name = self.name()?;
        match tiles::named(&name) {
            Some(tile) => Ok(Expr::member(of, name, Binding::Builtin(tile))),
            None => Err(message!("syntax-unknown-builtin", name = &name)
                .suggesting(nearest_name(&name, tiles::all().map(|(_, tile)| tile.name)))),
        }
    }

    fn items(&mut self, close: &str) -> Result<(Vec<Expr>, usize), Message> {
        let (mut items, mut levels) = (Vec::new(), 0);
        while !self.skip(close) {
            let item = self.operation(Precedence::Or)?;
            levels = levels.max(item.levels);
            items.push(item.expr);
            if !self.skip(",") {
                self.expect(close)?;
                break;
            }
        }
        Ok((items, levels))
    }

    fn atom(&mut self) -> Result<Expr, Message> {
        Ok(match self.tokens.next().ok_or_else(|| message!("syntax-missing-value"))? {
            Token::Number(n) => Expr::Number(n),
            Token::Text(text) => Expr::Text(text),
            Token::Color(color) => Expr::Color(color),
            Token::Name(name) => Expr::Name(name, NameKind::Unknown),
            Token::Word("true") => Expr::Boolean(true),
            Token::Word("false") => Expr::Boolean(false),
            Token::Word("me") => Expr::Me,
            Token::Word("nobody") => Expr::Nobody,
            Token::Word("@") => Expr::Name(self.name()?, NameKind::Player),
            Token::Word("$") => self.builtin(Expr::Me)?,
            Token::Word("?") => match self.tokens.peek() {
                Some(Token::Name(_)) => Expr::Name(self.name()?, NameKind::Deleted),
                _ => Expr::Empty,
            },
            Token::Word(word) => return Err(message!("syntax-unexpected", found = word)),
        })
    }
}
