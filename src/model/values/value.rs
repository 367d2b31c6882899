//! The language's values and types.

use super::{Fault, List, Outcome, Text};
use crate::base::{Color, Message, Name, keyword_enum, limits, message, number};
use crate::model::ids::{PlayerId, ScriptRef};

/// A value in a running world. The players and scripts in it belong to that world.
#[derive(Clone, Debug)]
// With a one-byte tag it would be moved in odd pieces, which stalls the processor.
#[repr(u32)]
pub(crate) enum Value {
    /// Always finite.
    Number(f64),
    Boolean(bool),
    Color(Color),
    Player(Option<PlayerId>),
    Script(Option<ScriptRef>),
    Text(Text),
    Picture(Option<Name>),
    List(List),
}

const _: () = assert!(size_of::<Value>() == 16);

keyword_enum! {
    Type {
        Number = "number",
        Boolean = "boolean",
        Text = "text",
        Color = "color",
        Player = "player",
        Script = "script",
        Picture = "picture",
        List = "list",
    }
}

/// The types that a slot takes, or that a tile may give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Any,
    Of(Type),
    TextOrList,
    NumberOrText,
    /// What `<` can compare.
    Ordered,
}

impl Type {
    /// The value that a new variable starts with.
    pub(crate) fn blank(self) -> Value {
        match self {
            Self::Number => Value::Number(0.0),
            Self::Boolean => Value::Boolean(false),
            Self::Text => Value::Text(Text::default()),
            Self::Color => Value::Color(Color::BLACK),
            Self::Player => Value::Player(None),
            Self::Script => Value::Script(None),
            Self::Picture => Value::Picture(None),
            Self::List => Value::List(List::default()),
        }
    }

    /// "a number", "a list".
    pub(crate) fn described(self) -> Message {
        Slot::Of(self).described()
    }
}

impl Slot {
    pub(crate) const NUMBER: Self = Self::Of(Type::Number);
    pub(crate) const BOOLEAN: Self = Self::Of(Type::Boolean);
    pub(crate) const TEXT: Self = Self::Of(Type::Text);
    pub(crate) const COLOR: Self = Self::Of(Type::Color);
    pub(crate) const PLAYER: Self = Self::Of(Type::Player);
    pub(crate) const SCRIPT: Self = Self::Of(Type::Script);
    pub(crate) const PICTURE: Self = Self::Of(Type::Picture);
    pub(crate) const LIST: Self = Self::Of(Type::List);

    #[inline]
    pub(crate) fn takes(self, given: Type) -> bool {
        match self {
            Self::Any => true,
            Self::Of(wanted) => wanted == given,
            Self::TextOrList => matches!(given, Type::Text | Type::List),
            Self::Ordered => matches!(given, Type::Number | Type::Text | Type::List),
            Self::NumberOrText => matches!(given, Type::Number | Type::Text),
        }
    }

    /// Whether some value would fit both slots.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        Type::ALL.iter().any(|&candidate| self.takes(candidate) && other.takes(candidate))
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Of(only) => only.word(),
            Self::TextOrList => "text_or_list",
            Self::NumberOrText => "number_or_text",
            Self::Ordered => "ordered",
        }
    }

    pub(crate) fn described(self) -> Message {
        message!("type", word = self.word())
    }

    #[cold]
    pub(crate) fn refuses(self, given: Self) -> Message {
        message!("fault-wrong-type", wanted = self.described(), given = given.described())
    }
}

/// Defines a method that gives what is inside a value of one type, and faults on any other.
macro_rules! accessors {
    ($($method:ident: $variant:ident($inner:ident) -> $type:ty = $result:expr;)+) => {$(
        #[inline]
        pub(crate) fn $method(&self) -> Outcome<$type> {
            match self {
                Self::$variant($inner) => $result,
                other => Err(other.is_not(Slot::Of(Type::$variant))),
            }
        }
    )+};
}

impl Value {
    pub(crate) const NOBODY: Self = Self::Player(None);

    /// Faults unless `n` is finite.
    #[inline]
    pub(crate) fn number(n: f64) -> Outcome<Self> {
        Self::finite(n).map(Self::Number)
    }

    #[inline(always)]
    pub(crate) fn finite(n: f64) -> Outcome<f64> {
        // Fewer instructions than `is_finite`.
        if (n * 0.0).is_nan() { Err(not_finite(n)) } else { Ok(n) }
    }

    pub(crate) fn count(n: usize) -> Self {
        Self::Number(n as f64)
    }

    pub(crate) fn text(string: impl Into<String>) -> Outcome<Self> {
        Text::new(string).map(Self::Text)
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Outcome<Self> {
        List::new(items.into_iter().collect()).map(Self::List)
    }

    pub(crate) fn players(players: impl IntoIterator<Item = PlayerId>) -> Outcome<Self> {
        Self::list(players.into_iter().map(|id| Self::Player(Some(id))))
    }

    #[inline]
    pub(crate) fn type_of(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Boolean(_) => Type::Boolean,
            Self::Color(_) => Type::Color,
            Self::Player(_) => Type::Player,
            Self::Script(_) => Type::Script,
            Self::Text(_) => Type::Text,
            Self::Picture(_) => Type::Picture,
            Self::List(_) => Type::List,
        }
    }

    accessors! {
        as_number: Number(n) -> f64 = Ok(*n);
        as_boolean: Boolean(b) -> bool = Ok(*b);
        as_color: Color(color) -> Color = Ok(*color);
        as_text: Text(text) -> &Text = Ok(text);
        as_list: List(list) -> &List = Ok(list);
        as_picture: Picture(name) -> Option<&Name> = Ok(name.as_ref());
        as_player: Player(id) -> PlayerId = id.ok_or_else(|| message!("fault-nobody").into());
        as_script: Script(it) -> ScriptRef = it.ok_or_else(|| message!("fault-no-script").into());
    }

    /// The value as a whole number, within the language's tolerance.
    #[inline]
    pub(crate) fn as_whole(&self) -> Outcome<f64> {
        let n = self.as_number()?;
        number::as_whole(n).ok_or_else(|| message!("fault-not-whole", number = n).into())
    }

    /// Converts a one-based index among `count` items to a zero-based one.
    #[inline]
    pub(crate) fn as_index(&self, count: usize) -> Outcome<usize> {
        let index = self.as_whole()?;
        if index >= 1.0 && index <= count as f64 {
            Ok(index as usize - 1)
        } else {
            Err(message!("fault-index", index = index, count = count).into())
        }
    }

    /// The fault for finding this value in a slot that does not take it.
    #[cold]
    pub(crate) fn is_not(&self, wanted: Slot) -> Fault {
        wanted.refuses(Slot::Of(self.type_of())).into()
    }

    #[cold]
    pub(crate) fn too_much_data() -> Fault {
        Fault::runaway(message!("fault-too-much-data", limit = limits::DATA_BYTES >> 20))
    }

    /// The bytes that count against the limit on data.
    #[inline]
    pub(crate) fn bytes(&self) -> u64 {
        limits::BYTES_PER_VALUE
            + match self {
                Self::Text(text) => text.bytes(),
                Self::List(list) => list.bytes(),
                _ => 0,
            }
    }

    /// The work of traversing the value, in items.
    pub(crate) fn work(&self) -> usize {
        (self.bytes() / limits::BYTES_PER_VALUE) as usize
    }

    /// The extra work, in items, of comparing the texts inside two values. `of_texts` computes it
    /// for one pair.
    pub(crate) fn unicode_work(&self, other: &Self, of_texts: fn(&Text, &Text) -> usize) -> usize {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => of_texts(a, b),
            (Self::List(a), Self::List(b)) => {
                a.items().iter().zip(b.items()).map(|(a, b)| a.unicode_work(b, of_texts)).sum()
            }
            _ => 0,
        }
    }

    /// The language's `==`.
    pub(crate) fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => number::equal(*a, *b),
            (Self::Boolean(a), Self::Boolean(b)) => a == b,
            (Self::Color(a), Self::Color(b)) => a == b,
            (Self::Player(a), Self::Player(b)) => a == b,
            (Self::Script(a), Self::Script(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a.equals(b),
            (Self::Picture(a), Self::Picture(b)) => a == b,
            (Self::List(a), Self::List(b)) => {
                let (a, b) = (a.items(), b.items());
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.equals(b))
            }
            _ => false,
        }
    }

    /// The order of two numbers, two texts or two lists. `numbers` says how numbers compare.
    pub(crate) fn order(
        &self,
        other: &Self,
        numbers: fn(f64, f64) -> std::cmp::Ordering,
    ) -> Outcome<std::cmp::Ordering> {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => Ok(numbers(*a, *b)),
            (Self::Text(a), Self::Text(b)) => Ok(a.order(b)),
            (Self::List(a), Self::List(b)) => {
                for (a, b) in a.items().iter().zip(b.items()) {
                    // Items that have no order, such as players, matter only where they differ.
                    let has_order = matches!(a, Self::Number(_) | Self::Text(_) | Self::List(_));
                    if has_order || !a.equals(b) {
                        let order = a.order(b, numbers)?;
                        if order.is_ne() {
                            return Ok(order);
                        }
                    }
                }
                Ok(a.items().len().cmp(&b.items().len()))
            }
            _ => {
                let (left, right) = (self.type_of().described(), other.type_of().described());
                Err(message!("fault-no-order", left = left, right = right).into())
            }
        }
    }

    /// Whether it holds, at any depth, a player or a player's script that `is_wanted`.
    pub(crate) fn mentions(&self, is_wanted: &impl Fn(PlayerId) -> bool) -> bool {
        match self {
            Self::Player(Some(player)) | Self::Script(Some(ScriptRef { player, .. })) => {
                is_wanted(*player)
            }
            Self::List(list) => list.mentions(is_wanted),
            _ => false,
        }
    }

    /// Clears each reference to a player that `is_gone`, or to one of its scripts.
    pub(in crate::model) fn forget(&mut self, is_gone: &impl Fn(PlayerId) -> bool) {
        match self {
            _ if !self.mentions(is_gone) => {}
            Self::List(list) => list.forget(is_gone),
            _ => *self = self.type_of().blank(),
        }
    }
}

#[cold]
fn not_finite(n: f64) -> Fault {
    if n.is_nan() { message!("fault-no-such-number") } else { message!("fault-too-big") }.into()
}
