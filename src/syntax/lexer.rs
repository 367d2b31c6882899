//! Splits a line of script text into tokens.

use std::fmt;

use crate::base::{Color, Message, Name, continues_name, is_keyword, message, number, starts_name};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Number(f64),
    Text(String),
    Color(Color),
    Name(Name),
    /// A keyword or a symbol.
    Word(&'a str),
}

/// Longer ones first.
const SYMBOLS: &[&str] = &[
    "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "//", "=", "<", ">", "+", "-", "*", "/", "%",
    "(", ")", "[", "]", ",", ".", ":", "?", "@", "$",
];

pub(super) fn tokens(line: &str) -> Result<Vec<Token<'_>>, Message> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let (token, length) = token(first, rest)?;
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// Whether a name in script text stands alone or is a member.
#[derive(Clone, Copy)]
pub(crate) enum NamePosition<'a> {
    Alone,
    /// It follows this name and a dot.
    After(&'a str),
}

/// Replaces some names in script text, and leaves everything else exactly as it was written.
pub(crate) fn with_names_replaced(
    text: &str,
    mut replace: impl FnMut(NamePosition<'_>, &str) -> Option<Name>,
) -> String {
    let (mut result, mut rest, mut earlier) = (String::new(), text, [None, None]);
    while let Some(first) = rest.chars().next() {
        let Ok((token, length)) = token(first, rest) else {
            result.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let new = match (&earlier, &token) {
            ([Some(Token::Name(of)), Some(Token::Word("."))], Token::Name(name)) => {
                replace(NamePosition::After(of), name)
            }
            ([_, Some(Token::Word("." | "$"))], _) => None,
            (_, Token::Name(name)) => replace(NamePosition::Alone, name),
            _ => None,
        };
        result += &new.as_ref().map_or(rest[..length].into(), Name::quoted);
        (earlier, rest) = ([earlier[1].take(), Some(token)], &rest[length..]);
    }
    result
}

/// What the author of a project has worded.
#[derive(Clone, Copy)]
pub(crate) enum Words<'a> {
    Name(&'a str),
    /// A text or a note.
    Text(&'a str),
}

/// Replaces names, whatever they mean, and texts and notes in one line of script text.
pub(crate) fn with_words_replaced(
    line: &str,
    replace: &mut impl FnMut(Words<'_>) -> Option<String>,
) -> String {
    if let Some(note) = line.trim_start().strip_prefix("# ") {
        let start = &line[..line.len() - note.len()];
        return format!("{start}{}", replace(Words::Text(note)).as_deref().unwrap_or(note));
    }
    let (mut result, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let (new, length) = match token(first, rest) {
            Ok((Token::Name(name), length)) => (
                replace(Words::Name(&name)).map(|new| Name::new(&new).quoted().to_string()),
                length,
            ),
            Ok((Token::Text(text), length)) => (
                replace(Words::Text(&text)).map(|new| serde_json::Value::from(new).to_string()),
                length,
            ),
            Ok((_, length)) => (None, length),
            Err(_) => (None, first.len_utf8()),
        };
        result += new.as_deref().unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    result
}

pub(crate) fn uses_name(text: &str, wanted: &str) -> bool {
    let mut is_used = false;
    with_names_replaced(text, |_, name| {
        is_used |= name == wanted;
        None
    });
    is_used
}

type Lexed<'a> = Result<(Token<'a>, usize), Message>;

fn token(first: char, rest: &str) -> Lexed<'_> {
    match first {
        '"' => text(rest),
        '`' => quoted_name(rest),
        '#' => color(rest),
        _ if rest.strip_prefix('.').unwrap_or(rest).starts_with(is_digit) => digits(rest),
        _ if starts_name(first) => Ok(match leading(rest, continues_name) {
            word if is_keyword(word) => (Token::Word(word), word.len()),
            word => (Token::Name(Name::new(word)), word.len()),
        }),
        _ => match SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
            Some(symbol) => Ok((Token::Word(symbol), symbol.len())),
            None => Err(message!("syntax-unexpected", found = first.to_string())),
        },
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn leading(text: &str, belongs: fn(char) -> bool) -> &str {
    &text[..text.find(|character| !belongs(character)).unwrap_or(text.len())]
}

fn digits(rest: &str) -> Lexed<'_> {
    let mut end = leading(rest, is_digit).len();
    for starts in [&["."][..], &["e-", "e+", "e", "E-", "E+", "E"]] {
        let after = starts.iter().find_map(|start| rest[end..].strip_prefix(start));
        if let Some(after) = after.filter(|after| after.starts_with(is_digit)) {
            end = rest.len() - after.len() + leading(after, is_digit).len();
        }
    }
    let written = &rest[..end];
    let value = number::parse(written).ok_or_else(|| message!("fault-too-big"))?;
    Ok((Token::Number(value), end))
}

fn color(rest: &str) -> Lexed<'_> {
    let written = &rest[..1 + leading(&rest[1..], char::is_alphanumeric).len()];
    match Color::parse(written) {
        Some(color) => Ok((Token::Color(color), written.len())),
        None if written == "#" => Err(message!("syntax-note-after-tile")),
        None => Err(message!("syntax-color", found = written)),
    }
}

fn text(rest: &str) -> Lexed<'_> {
    let mut reader = serde_json::Deserializer::from_str(rest).into_iter::<String>();
    match reader.next() {
        Some(Ok(text)) => Ok((Token::Text(text), reader.byte_offset())),
        Some(Err(error)) if !error.is_eof() => Err(message!("syntax-escape")),
        _ => Err(message!("syntax-unclosed", mark = "\"")),
    }
}

fn quoted_name(rest: &str) -> Lexed<'_> {
    let mut end = 0;
    // A doubled backtick closes one piece and opens the next.
    while rest[end..].starts_with('`') {
        let inside =
            rest[end + 1..].find('`').ok_or_else(|| message!("syntax-unclosed", mark = "`"))?;
        end += inside + 2;
    }
    Ok((Token::Name(Name::checked(&rest[1..end - 1].replace("``", "`"))?), end))
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(n) => f.write_str(&number::exact(*n)),
            Self::Text(text) => write!(f, "\"{}\"", &text[..text.floor_char_boundary(40)]),
            Self::Color(color) => color.fmt(f),
            Self::Name(name) => f.write_str(&name.quoted()),
            Self::Word(word) => f.write_str(word),
        }
    }
}
