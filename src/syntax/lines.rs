//! Parses lines and their indented blocks. Names are left unbound.

use super::expression::{Parser, Precedence, too_deep};
use crate::base::{Message, limits, message};
use crate::model::{Arm, Assignment, Block, Expr, Line};

/// A line of text that is not blank.
struct TextLine<'a> {
    indent: usize,
    text: &'a str,
}

/// A text line, parsed without its block.
enum Head {
    Tile(Line),
    Elif(Expr),
    Else,
}

pub(super) fn parse(text: &str) -> Block {
    let mut rows: Vec<TextLine<'_>> = text.split(['\n', '\r']).filter_map(TextLine::new).collect();
    // A note never ends a block that goes on after it.
    let mut next_indent = 0;
    for row in rows.iter_mut().rev() {
        if row.is_note() {
            row.indent = row.indent.max(next_indent);
        }
        next_indent = row.indent;
    }
    block(&rows, 0)
}

impl<'a> TextLine<'a> {
    fn new(line: &'a str) -> Option<Self> {
        const TAB: usize = 4;
        let margin = line.chars().take_while(|c| c.is_whitespace());
        let indent = margin.fold(0, |at, c| if c == '\t' { (at / TAB + 1) * TAB } else { at + 1 });
        Some(Self { indent, text: line.trim() }).filter(|row| !row.text.is_empty())
    }

    fn is_note(&self) -> bool {
        self.text.starts_with('#')
    }
}

fn block(mut rows: &[TextLine<'_>], depth: usize) -> Block {
    let mut lines = Block::new();
    // The index of the Test that an `elif` or `else` would continue. Only notes have followed it.
    let mut open_test = None;
    while let Some((row, rest)) = rows.split_first() {
        let deeper = rest.iter().take_while(|inner| inner.indent > row.indent).count();
        let head = head(row.text, depth);
        let takes_block = match &head {
            Ok(Head::Tile(line)) => !line.blocks().is_empty(),
            _ => true,
        };
        let is_alone =
            !takes_block && (row.is_note() || rest[..deeper].iter().all(TextLine::is_note));
        let (inner, after) = rest.split_at(if is_alone { 0 } else { deeper });
        rows = after;

        let broken = |cause| match depth > limits::TILE_DEPTH {
            true => {
                Line::Broken { text: verbatim(row, inner), cause: too_deep(), body: Block::new() }
            }
            false => {
                Line::Broken { text: row.text.to_owned(), cause, body: block(inner, depth + 1) }
            }
        };
        let line = match (head, open_test) {
            (Ok(Head::Tile(note @ Line::Note(_))), _) => {
                lines.push(note);
                continue;
            }
            (Ok(Head::Tile(_)), _) if !takes_block && !is_alone => {
                broken(message!("syntax-takes-no-block"))
            }
            (Ok(Head::Tile(mut line)), _) => {
                if let Some(body) = line.blocks_mut().into_iter().next() {
                    *body = block(inner, depth + 1);
                }
                line
            }
            (Ok(next), Some(at)) => {
                let body = block(inner, depth + 1);
                // An empty `else` is not written back, so a stray one after it would take its
                // place.
                if matches!(next, Head::Else) && writes_no_else(&body) && is_continued(after, depth)
                {
                    let (text, cause) = (row.text.to_owned(), message!("syntax-else-not-last"));
                    Line::Broken { text, cause, body }
                } else {
                    open_test = matches!(next, Head::Elif(_)).then_some(at);
                    continue_test(&mut lines, at, next, body);
                    continue;
                }
            }
            (Ok(_), None) => broken(message!("syntax-else-without-if")),
            (Err(cause), _) => broken(cause),
        };
        open_test = matches!(line, Line::Test { .. }).then_some(lines.len());
        lines.push(line);
    }
    lines
}

/// Whether a Test with this No branch is written without an `else`.
fn writes_no_else(no: &[Line]) -> bool {
    match no {
        [Line::Test { otherwise, .. }] => otherwise.is_empty(),
        _ => no.is_empty(),
    }
}

/// Whether the next tile is an `elif` or an `else`.
fn is_continued(rows: &[TextLine<'_>], depth: usize) -> bool {
    let next = rows.iter().find(|row| !row.is_note());
    next.is_some_and(|row| matches!(head(row.text, depth), Ok(Head::Elif(_) | Head::Else)))
}

/// Adds an `elif` or an `else` to the Test at `at`. Notes in between join the block above them.
fn continue_test(lines: &mut Block, at: usize, next: Head, mut body: Block) {
    let notes = lines.split_off(at + 1);
    let Some(Line::Test { mut arms, .. }) = lines.pop() else { return };
    if let Some(last) = arms.last_mut() {
        last.body.extend(notes);
    }
    if let Head::Elif(condition) = next {
        arms.push(Arm { condition, body: std::mem::take(&mut body) });
    }
    lines.push(Line::test(arms, body));
}

/// A text line and its block as they were written, less the line's own indentation.
fn verbatim(row: &TextLine<'_>, inner: &[TextLine<'_>]) -> String {
    inner.iter().fold(row.text.to_owned(), |text, next| {
        text + "\n" + &" ".repeat(next.indent - row.indent) + next.text
    })
}

fn head(text: &str, depth: usize) -> Result<Head, Message> {
    if let Some(note) = text.strip_prefix('#') {
        return Ok(Head::Tile(Line::Note(note.to_owned())));
    }
    let max_depth = limits::TILE_DEPTH.checked_sub(depth).ok_or_else(too_deep)?;
    let body = Block::new();
    // Anywhere else, `forever` is an ordinary name.
    if text.strip_suffix(':').is_some_and(|word| word.trim_end() == "forever") {
        return Ok(Head::Tile(Line::Forever { body }));
    }
    let parser = &mut Parser::new(text)?;
    let head = if parser.skip("elif") {
        Head::Elif(parser.value(max_depth)?)
    } else if parser.skip("else") {
        Head::Else
    } else {
        Head::Tile(if parser.skip("if") {
            Line::test(vec![Arm { condition: parser.value(max_depth)?, body }], Block::new())
        } else if parser.skip("repeat") {
            Line::Repeat { count: parser.value(max_depth)?, body }
        } else if parser.skip("while") {
            Line::While { condition: parser.value(max_depth)?, body }
        } else if parser.skip("for") {
            let name = parser.name()?;
            parser.expect("in")?;
            Line::For { name, list: parser.value(max_depth)?, body }
        } else {
            return plain_line(parser, max_depth).map(Head::Tile);
        })
    };
    parser.expect(":")?;
    parser.finish().and(Ok(head))
}

fn plain_line(parser: &mut Parser<'_>, max_depth: usize) -> Result<Line, Message> {
    let line = if parser.skip("break") {
        Line::Break
    } else if parser.skip("continue") {
        Line::Continue
    } else if parser.skip("return") {
        Line::Return((!parser.is_at_end()).then(|| parser.value(max_depth)).transpose()?)
    } else if parser.skip("let") {
        let name = parser.name()?;
        parser.expect("=")?;
        Line::Let { name, value: parser.value(max_depth)? }
    } else {
        let first = parser.operation(Precedence::Or)?;
        match parser.next_word().and_then(Assignment::from_word) {
            Some(_) if !first.expr.is_place() => return Err(message!("fault-cannot-set")),
            Some(how) => {
                parser.skip(how.word());
                Line::Assign {
                    target: first.within(max_depth)?,
                    how,
                    value: parser.value(max_depth)?,
                }
            }
            // The call is the line itself, not a tile inside it.
            None if matches!(first.expr, Expr::Call { .. }) => {
                Line::Command(first.within(max_depth + 1)?)
            }
            None => return parser.finish().and(Err(message!("syntax-does-nothing"))),
        }
    };
    parser.finish().and(Ok(line))
}
