//! The values of a parsed file. Asking one for a type that it lacks gives a refusal with its place.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::Value as Json;

use super::Read;
use super::source::Source;
use crate::base::{Color, Message, Name, excerpt, limits, message, nearest_name, number};
use crate::model::{Extras, Text};

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    source: &'a Source<'a>,
    pub value: &'a ast::Value<'a>,
}

/// An object whose keys the format fixes, and which may therefore be in any letter case.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub node: Node<'a>,
    entries: &'a [ast::ObjectProp<'a>],
}

impl<'a> Node<'a> {
    pub(super) fn new(source: &'a Source<'a>, value: &'a ast::Value<'a>) -> Self {
        Self { source, value }
    }

    /// The cause, with this value's place.
    pub(super) fn blame(self, cause: impl Into<Message>) -> Message {
        self.source.locate(self.value.start(), cause.into())
    }

    pub(super) fn warn(self, cause: Message) {
        self.pass_on(self.blame(cause));
    }

    /// Warns with a message that has its place already.
    pub(super) fn pass_on(self, warning: Message) {
        self.source.warn(self.value.start(), warning);
    }

    /// Call this before making something far larger than its text, such as a picture.
    pub(super) fn reserve(self, bytes: u64) -> Read {
        let too_much = || message!("file-unpacks-too-far", limit = limits::UNPACKED_BYTES >> 20);
        self.source.reserve(bytes).then_some(()).ok_or_else(|| self.blame(too_much()))
    }

    /// `wanted` is a variant of the message `file-wanted`.
    pub(super) fn is_not(self, wanted: &str) -> Message {
        let given = match self.value {
            ast::Value::StringLit(it) => Json::from(brief(&it.value)).to_string(),
            ast::Value::NumberLit(it) => brief(it.value),
            ast::Value::BooleanLit(it) => it.value.to_string(),
            ast::Value::NullKeyword(_) => "null".to_owned(),
            ast::Value::Array(_) => "[…]".to_owned(),
            ast::Value::Object(_) => "{…}".to_owned(),
        };
        self.blame(message!("file-wanted", wanted = wanted, given = given))
    }

    /// `None` for `null`.
    pub(super) fn non_null(self) -> Option<Self> {
        self.value.as_null_keyword().is_none().then_some(self)
    }

    pub(super) fn boolean(self) -> Read<bool> {
        self.value.as_boolean_lit().map(|it| it.value).ok_or_else(|| self.is_not("boolean"))
    }

    pub(super) fn string(self) -> Read<&'a str> {
        self.value.as_string_lit().map(|it| &*it.value).ok_or_else(|| self.is_not("text"))
    }

    pub(super) fn text(self) -> Read<Text> {
        Text::new(self.string()?).map_err(|fault| self.blame(fault))
    }

    pub(super) fn name(self) -> Read<Name> {
        Name::checked(self.string()?).map_err(|cause| self.blame(cause))
    }

    pub(super) fn color(self) -> Read<Color> {
        let color = self.value.as_string_lit().and_then(|it| Color::parse(it.value.trim()));
        color.ok_or_else(|| self.is_not("color"))
    }

    fn digits(self) -> Option<&'a str> {
        let quoted = || self.value.as_string_lit().map(|it| it.value.trim());
        self.value.as_number_lit().map(|it| it.value).or_else(quoted)
    }

    /// A finite number, which may be in quotes.
    pub(super) fn number(self) -> Read<f64> {
        let wanted = if self.value.as_number_lit().is_some() { "finite" } else { "number" };
        self.digits().and_then(number::parse).ok_or_else(|| self.is_not(wanted))
    }

    pub(super) fn whole(self, range: RangeInclusive<u64>) -> Read<u64> {
        let n = self.number()?;
        // The digits come first, since a float cannot hold every seed.
        let exact = self.digits().and_then(|digits| digits.parse().ok());
        let is_whole = number::is_whole(n) && (0.0..u64::MAX as f64).contains(&n);
        exact.or(is_whole.then_some(n as u64)).filter(|n| range.contains(n)).ok_or_else(|| {
            let (low, high) = (range.start().to_string(), range.end().to_string());
            let given = brief(self.digits().unwrap_or_default());
            self.blame(message!("file-not-in-range", low = low, high = high, given = given))
        })
    }

    /// One of some words, in any letter case.
    pub(super) fn word<T>(self, words: &[&str], parse: impl Fn(&str) -> Option<T>) -> Read<T> {
        let given = self.string()?;
        parse(&given.trim().to_lowercase()).ok_or_else(|| {
            let cause =
                message!("fault-not-one-of", given = brief(given), choices = words.join(", "));
            self.blame(cause.suggesting(nearest_name(given, words.iter().copied())))
        })
    }

    pub(super) fn items(self) -> Read<Vec<Self>> {
        let array = self.value.as_array().ok_or_else(|| self.is_not("list"))?;
        Ok(array.elements.iter().map(|value| Self { value, ..self }).collect())
    }

    pub(super) fn pair(self) -> Read<[f64; 2]> {
        match self.items().as_deref() {
            Ok([x, y]) => Ok([x.number()?, y.number()?]),
            _ => Err(self.is_not("pair")),
        }
    }

    /// A list of texts, or one text with line breaks.
    pub(super) fn lines(self) -> Read<Vec<&'a str>> {
        match self.value {
            ast::Value::StringLit(it) => Ok(it.value.lines().collect()),
            ast::Value::Array(_) => self.items()?.into_iter().map(Self::string).collect(),
            _ => Err(self.is_not("lines")),
        }
    }

    /// An object whose keys are the user's own, so that their letter case matters.
    pub(super) fn entries(self) -> Read<Vec<(&'a str, Self)>> {
        Ok(self.object(Name::new)?.all().collect())
    }

    /// Like [`Self::entries`], where each key is a name.
    pub(super) fn named(self) -> Read<Vec<(Name, Self)>> {
        let check = |(key, node): (_, Self)| match Name::checked(key) {
            Ok(name) => Ok((name, node)),
            Err(cause) => Err(node.blame(cause)),
        };
        self.entries()?.into_iter().map(check).collect()
    }

    pub(super) fn fields(self) -> Read<Fields<'a>> {
        self.object(str::to_ascii_lowercase)
    }

    /// Refuses two keys of the same `identity`.
    fn object<K: Ord>(self, identity: fn(&str) -> K) -> Read<Fields<'a>> {
        let object = self.value.as_object().ok_or_else(|| self.is_not("object"))?;
        let fields = Fields { node: self, entries: &object.properties };
        let mut seen = BTreeSet::new();
        match fields.all().find(|(key, _)| !seen.insert(identity(key))) {
            Some((key, node)) => Err(node.blame(message!("file-key-twice", key = brief(key)))),
            None => Ok(fields),
        }
    }

    /// The value as it is, to be written back later.
    pub(super) fn verbatim(self) -> Read<Json> {
        self.copy(limits::UNKNOWN_DEPTH)
    }

    fn copy(self, room: usize) -> Read<Json> {
        let room = room.checked_sub(1).ok_or_else(|| self.blame(message!("json-too-deep")))?;
        match self.value {
            ast::Value::NullKeyword(_) => Ok(Json::Null),
            ast::Value::BooleanLit(it) => Ok(it.value.into()),
            ast::Value::StringLit(it) => Ok(it.value.as_ref().into()),
            ast::Value::NumberLit(it) => it.value.parse().map_err(|_| self.is_not("finite")),
            ast::Value::Array(_) => self.items()?.into_iter().map(|it| it.copy(room)).collect(),
            ast::Value::Object(_) => {
                self.entries()?.into_iter().map(|(key, it)| Ok((key, it.copy(room)?))).collect()
            }
        }
    }
}

impl<'a> Fields<'a> {
    /// An object that says nothing, and is blamed on `node`.
    pub(super) fn empty(node: Node<'a>) -> Self {
        Self { node, entries: &[] }
    }

    pub(super) fn all(self) -> impl Iterator<Item = (&'a str, Node<'a>)> {
        self.entries
            .iter()
            .map(move |it| (it.name.as_str(), Node { value: &it.value, ..self.node }))
    }

    pub(super) fn get(self, key: &str) -> Option<Node<'a>> {
        self.all().find(|(given, _)| given.eq_ignore_ascii_case(key)).map(|(_, node)| node)
    }

    pub(super) fn require(self, key: &str) -> Read<Node<'a>> {
        self.get(key).ok_or_else(|| self.node.blame(message!("file-key-missing", key = key)))
    }

    pub(super) fn optional<T>(
        self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// For a key whose absence means none, nothing or no.
    pub(super) fn or_default<T: Default>(
        self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Read<T>,
    ) -> Read<T> {
        self.optional(key, read).map(Option::unwrap_or_default)
    }

    pub(super) fn unknown(self, known: &[&str]) -> impl Iterator<Item = (&'a str, Node<'a>)> {
        self.all().filter(|(key, _)| !known.iter().any(|it| it.eq_ignore_ascii_case(key)))
    }

    pub(super) fn warn_of_unknown(self, known: &[&str]) {
        self.unknown(known).for_each(|(key, node)| node.warn(unknown_key(key, known)));
    }

    /// For an entry of the saved state, which is written afresh from the run.
    pub(super) fn leave_out_unknown(self, known: &[&str]) {
        let left_out = |key| message!("file-left-out", cause = unknown_key(key, known));
        self.unknown(known).for_each(|(key, node)| node.warn(left_out(key)));
    }

    /// Warns of the unknown keys, and gives them to be kept.
    pub(super) fn extras(self, known: &[&str]) -> Read<Extras> {
        self.warn_of_unknown(known);
        self.unknown(known).map(|(key, node)| Ok((key.to_owned(), node.verbatim()?))).collect()
    }
}

pub(super) fn unknown_key(key: &str, known: &[&str]) -> Message {
    message!("file-unknown-key", key = brief(key))
        .suggesting(nearest_name(key, known.iter().copied()))
}

/// As much of a text as a message quotes, marked if there is more.
pub(crate) fn brief(text: &str) -> String {
    let start = excerpt(text);
    if start.len() < text.len() { format!("{start}…") } else { text.to_owned() }
}
