//! Typed access to the values of a JSON file. Each error names the value's line and path.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jsonc_parser::tokens::Token;
use serde_json::Value as Json;

use super::encoding;
use super::source::{Children, JsonText, brief};
use crate::base::{Color, Message, Name, limits, message, nearest_name, number};
use crate::format::Read;
use crate::keys::Key;
use crate::model::{Extras, Text};

#[derive(Clone, Copy)]
pub(in crate::format) struct Node<'a> {
    pub(super) source: &'a JsonText<'a>,
    /// Its offset in the text.
    pub(super) start: usize,
}

/// The items of a list, which are scanned as they are asked for.
#[derive(Default)]
pub(in crate::format) struct Items<'a> {
    source: Option<&'a JsonText<'a>>,
    children: Children<'a>,
}

/// An object whose keys the format fixes, and which may therefore be in any letter case.
pub(in crate::format) struct Fields<'a> {
    pub node: Node<'a>,
    entries: Box<[(Cow<'a, str>, Node<'a>)]>,
}

/// Checks that a file is JSON and lets `interpret` read it. Also returns the warnings, in file order.
pub(in crate::format) fn parse<T>(
    bytes: &[u8],
    interpret: impl FnOnce(Node<'_>) -> Read<T>,
) -> Read<(T, Vec<Message>)> {
    let text = encoding::decode(bytes)?;
    let source = JsonText::new(text.trim_start_matches('\u{feff}'))?;
    let result = interpret(Node { source: &source, start: source.root() })?;
    Ok((result, source.take_warnings()))
}

impl<'a> Node<'a> {
    /// For a scalar, this is the whole value.
    pub(in crate::format) fn first_token(self) -> Token<'a> {
        self.source.token(self.start)
    }

    pub(in crate::format) fn is_list(self) -> bool {
        self.source.starts_with(self.start, '[')
    }

    pub(in crate::format) fn is_object(self) -> bool {
        self.source.starts_with(self.start, '{')
    }

    pub(in crate::format) fn is_string(self) -> bool {
        self.source.starts_with(self.start, '"')
    }

    /// Prefixes `cause` with this value's line and path.
    pub(in crate::format) fn error(self, cause: impl Into<Message>) -> Message {
        self.source.locate(self.start, cause.into())
    }

    pub(in crate::format) fn warn(self, cause: Message) {
        self.warn_located(self.error(cause));
    }

    /// Adds a warning that already names its line and path.
    pub(in crate::format) fn warn_located(self, warning: Message) {
        self.source.warn(self.start, warning);
    }

    /// Counts `bytes` against the limit on unpacked memory. Call it before building something far
    /// larger than its text, such as a picture.
    pub(in crate::format) fn reserve(self, bytes: u64) -> Read {
        let too_much = || message!("file-unpacks-too-far", limit = limits::UNPACKED_BYTES >> 20);
        self.source.reserve(bytes).then_some(()).ok_or_else(|| self.error(too_much()))
    }

    /// The error for a value of the wrong type. `wanted` is a variant of the message `file-wanted`.
    pub(in crate::format) fn wrong_type(self, wanted: &str) -> Message {
        let given = match self.first_token() {
            Token::String(text) => Json::from(brief(&text)).to_string(),
            Token::OpenBracket => "[…]".to_owned(),
            Token::OpenBrace => "{…}".to_owned(),
            literal => brief(literal.as_str()),
        };
        self.error(message!("file-wanted", wanted = wanted, given = given))
    }

    /// `None` for `null`.
    pub(in crate::format) fn non_null(self) -> Option<Self> {
        (!self.source.starts_with(self.start, 'n')).then_some(self)
    }

    pub(in crate::format) fn boolean(self) -> Read<bool> {
        match self.first_token() {
            Token::Boolean(it) => Ok(it),
            _ => Err(self.wrong_type("boolean")),
        }
    }

    pub(in crate::format) fn string(self) -> Read<Cow<'a, str>> {
        match self.first_token() {
            Token::String(it) => Ok(it),
            _ => Err(self.wrong_type("text")),
        }
    }

    pub(in crate::format) fn text(self) -> Read<Text> {
        let text = Text::new(self.string()?).map_err(|fault| self.error(fault))?;
        Ok(self.source.intern(text))
    }

    pub(in crate::format) fn name(self) -> Read<Name> {
        Name::checked(&self.string()?).map_err(|cause| self.error(cause))
    }

    pub(in crate::format) fn color(self) -> Read<Color> {
        let color = match self.first_token() {
            Token::String(it) => Color::parse(it.trim()),
            _ => None,
        };
        color.ok_or_else(|| self.wrong_type("color"))
    }

    /// A finite number, which may be in quotes.
    pub(in crate::format) fn number(self) -> Read<f64> {
        match self.first_token() {
            Token::Number(digits) => number::parse(digits).ok_or_else(|| self.wrong_type("finite")),
            Token::String(it) => number::parse(it.trim()).ok_or_else(|| self.wrong_type("number")),
            _ => Err(self.wrong_type("number")),
        }
    }

    pub(in crate::format) fn whole(self, range: RangeInclusive<u64>) -> Read<u64> {
        let (n, token) = (self.number()?, self.first_token());
        let digits = token.as_str().trim();
        // The digits come first, since a float cannot hold every seed.
        let exact = digits.parse().ok();
        let is_whole = number::is_whole(n) && (0.0..u64::MAX as f64).contains(&n);
        exact.or(is_whole.then_some(n as u64)).filter(|n| range.contains(n)).ok_or_else(|| {
            let (low, high) = (range.start().to_string(), range.end().to_string());
            let given = brief(digits);
            self.error(message!("file-not-in-range", low = low, high = high, given = given))
        })
    }

    /// One of some words, in any letter case.
    pub(in crate::format) fn word<T>(
        self,
        words: &[&str],
        parse: impl Fn(&str) -> Option<T>,
    ) -> Read<T> {
        let given = &*self.string()?;
        parse(&given.trim().to_lowercase()).ok_or_else(|| {
            let cause =
                message!("fault-not-one-of", given = brief(given), choices = words.join(", "));
            self.error(cause.suggesting(nearest_name(given, words.iter().copied())))
        })
    }

    pub(in crate::format) fn items(self) -> Read<Items<'a>> {
        if !self.is_list() {
            return Err(self.wrong_type("list"));
        }
        Ok(Items { source: Some(self.source), children: self.source.children(self.start) })
    }

    pub(in crate::format) fn pair(self) -> Read<[f64; 2]> {
        match self.items().map(|mut items| [items.next(), items.next(), items.next()]) {
            Ok([Some(x), Some(y), None]) => Ok([x.number()?, y.number()?]),
            _ => Err(self.wrong_type("pair")),
        }
    }

    /// A list of texts, or one text with line breaks.
    pub(in crate::format) fn lines(self) -> Read<Vec<Cow<'a, str>>> {
        match self.first_token() {
            Token::String(it) => Ok(it.lines().map(|line| line.to_owned().into()).collect()),
            Token::OpenBracket => self.items()?.map(Self::string).collect(),
            _ => Err(self.wrong_type("lines")),
        }
    }

    /// An object whose keys are the user's own, so that their letter case matters.
    pub(in crate::format) fn entries(self) -> Read<Vec<(Cow<'a, str>, Self)>> {
        Ok(self.object(Name::new)?.entries.into_vec())
    }

    /// Like [`Self::entries`], where each key is a name.
    pub(in crate::format) fn named(self) -> Read<Vec<(Name, Self)>> {
        let check = |(key, node): (Cow<'_, str>, Self)| match Name::checked(&key) {
            Ok(name) => Ok((name, node)),
            Err(cause) => Err(node.error(cause)),
        };
        self.entries()?.into_iter().map(check).collect()
    }

    pub(in crate::format) fn fields(self) -> Read<Fields<'a>> {
        self.object(str::to_ascii_lowercase)
    }

    /// Refuses two keys of the same `identity`.
    fn object<K: Ord>(self, identity: fn(&str) -> K) -> Read<Fields<'a>> {
        if !self.is_object() {
            return Err(self.wrong_type("object"));
        }
        let (mut children, mut entries) = (self.source.children(self.start), Vec::new());
        while let Some(((_, Token::String(key)), (start, _))) = children.next().zip(children.next())
        {
            entries.push((key, Self { start, ..self }));
        }
        let mut seen = BTreeSet::new();
        if entries.len() > 1
            && let Some((key, node)) = entries.iter().find(|(key, _)| !seen.insert(identity(key)))
        {
            return Err(node.error(message!("file-key-twice", key = brief(key))));
        }
        Ok(Fields { node: self, entries: entries.into() })
    }

    /// The value as it is, to be written back later.
    pub(in crate::format) fn verbatim(self) -> Read<Json> {
        self.copy(limits::UNKNOWN_DEPTH)
    }

    fn copy(self, room: usize) -> Read<Json> {
        let room = room.checked_sub(1).ok_or_else(|| self.error(message!("json-too-deep")))?;
        match self.first_token() {
            Token::Boolean(it) => Ok(it.into()),
            Token::String(it) => Ok(it.into()),
            Token::Number(it) => it.parse().map_err(|_| self.wrong_type("finite")),
            Token::OpenBracket => self.items()?.map(|item| item.copy(room)).collect(),
            Token::OpenBrace => self
                .entries()?
                .into_iter()
                .map(|(key, value)| Ok((key, value.copy(room)?)))
                .collect(),
            _ => Ok(Json::Null),
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        Some(Node { source: self.source?, start: self.children.next()?.0 })
    }
}

impl<'a> Fields<'a> {
    /// An object with no keys, whose errors are located at `node`.
    pub(in crate::format) fn empty(node: Node<'a>) -> Self {
        Self { node, entries: Box::default() }
    }

    pub(in crate::format) fn all(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.entries.iter().map(|(key, node)| (&**key, *node))
    }

    pub(in crate::format) fn get(&self, key: Key) -> Option<Node<'a>> {
        self.property(key.name)
    }

    /// Looks up a key that the tile table declares.
    pub(in crate::format) fn property(&self, key: &str) -> Option<Node<'a>> {
        self.all().find(|(given, _)| given.eq_ignore_ascii_case(key)).map(|(_, node)| node)
    }

    pub(in crate::format) fn require(&self, key: Key) -> Read<Node<'a>> {
        self.get(key).ok_or_else(|| self.node.error(message!("file-key-missing", key = key.name)))
    }

    pub(in crate::format) fn optional<T>(
        &self,
        key: Key,
        read: impl FnOnce(Node<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Like [`Self::optional`], with `T::default()` for a missing key.
    pub(in crate::format) fn or_default<T: Default>(
        &self,
        key: Key,
        read: impl FnOnce(Node<'a>) -> Read<T>,
    ) -> Read<T> {
        self.optional(key, read).map(Option::unwrap_or_default)
    }

    pub(in crate::format) fn unknown(
        &self,
        known: &[impl AsRef<str>],
    ) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.all()
            .filter(|(key, _)| !known.iter().any(|known| known.as_ref().eq_ignore_ascii_case(key)))
    }

    pub(in crate::format) fn warn_of_unknown(&self, known: &[impl AsRef<str>]) {
        for (key, node) in self.unknown(known) {
            node.warn(unknown_key(key, known));
        }
    }

    /// Warns that unknown keys are dropped. For entries of the saved state, which are written
    /// afresh from the run.
    pub(in crate::format) fn leave_out_unknown(&self, known: &[impl AsRef<str>]) {
        for (key, node) in self.unknown(known) {
            node.warn(message!("file-left-out", cause = unknown_key(key, known)));
        }
    }

    /// Warns of the unknown keys, and returns them so that saving can write them back.
    pub(in crate::format) fn extras(&self, known: &[impl AsRef<str>]) -> Read<Extras> {
        self.warn_of_unknown(known);
        self.all_but(known)
    }

    pub(in crate::format) fn all_but(&self, known: &[impl AsRef<str>]) -> Read<Extras> {
        self.unknown(known).map(|(key, node)| Ok((key.to_owned(), node.verbatim()?))).collect()
    }
}

pub(in crate::format) fn unknown_key(key: &str, known: &[impl AsRef<str>]) -> Message {
    message!("file-unknown-key", key = brief(key))
        .suggesting(nearest_name(key, known.iter().map(AsRef::as_ref)))
}
