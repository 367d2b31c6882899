//! Messages as data, so that any layer can make one and only `present` translates.

use super::characters;
use crate::base::limits;
use crate::base::math::number;

/// Something to tell the user, not yet in any language: a Fluent key and its arguments.
///
/// Make one with [`message!`]; `present::Words` turns it into a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Parts {
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    Text(String),
    /// A number that a translation may choose a plural by.
    Count(u64),
    Message(Message),
    /// A tile or construct, by its permanent name. It is said in the words that are on it.
    Tile(&'static str),
}

/// `message!("fault-unknown-name", name = name)`. It compiles only if the key has an English
/// wording, and every variable of that wording is given.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::base::message_keys::has_wording($key, &[$(stringify!($name)),*]),
            concat!($key, " is not in assets/locales/en, or uses a variable that is not given"),
        );
        $crate::base::Message::new($key, vec![$((stringify!($name), $value.into())),*])
    }};
}

pub(crate) use message;

/// Shortens a text to the length that a message may quote.
pub(crate) fn excerpt(text: &str) -> &str {
    characters::truncated(text, limits::QUOTED_CHARACTERS)
}

impl Message {
    #[cold]
    pub(crate) fn new(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Box::new(Parts { key, arguments }))
    }

    pub(crate) fn key(&self) -> &'static str {
        self.0.key
    }

    pub(crate) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.0.arguments
    }

    /// The total size of the text arguments.
    pub(crate) fn bytes(&self) -> usize {
        let bytes = |(_, argument): &(_, Argument)| match argument {
            Argument::Text(text) => text.len(),
            Argument::Count(_) | Argument::Tile(_) => 0,
            Argument::Message(inner) => inner.bytes(),
        };
        self.arguments().iter().map(bytes).sum()
    }

    /// Adds "Did you mean …?" where there is a likely name.
    pub(crate) fn suggesting(self, name: Option<&str>) -> Self {
        match name {
            Some(name) => message!("did-you-mean", problem = self, name = name),
            None => self,
        }
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u64> for Argument {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<u32> for Argument {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Text(number::shown(number))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
