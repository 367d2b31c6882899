//! Writes the values of variables.
//!
//! A world holds a list, a text or a name once, however many values refer to it. Where repeating
//! those would swell the file, each is written once, in `shared_values`, and referred to by index.

use std::collections::{HashMap, HashSet};

use serde_json::{Value as Json, json};

use crate::format::json::pretty::{Form, Tree};
use crate::format::values::write_number;
use crate::keys::{Key, tag};
use crate::model::{Value, World};

/// Up to this many bytes of repetition, a file is left easy to read.
const TOLERATED_BYTES: u64 = 1 << 20;
/// A text or a name of up to this many bytes takes no more room in a file than a number may.
const SHORT: usize = 12;

#[derive(Default)]
pub(super) struct SharedValues<'a> {
    values: Vec<(&'a World, &'a Value)>,
    indexes: HashMap<Identity<'a>, usize>,
}

/// Identifies a value that is worth sharing, in a way that survives saving and opening.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity<'a> {
    /// Its items, and its world if it holds players or scripts.
    List(*const Value, Option<*const World>),
    Text(&'a str),
    Picture(&'a str),
    Player(&'a str),
    Script(&'a str, &'a str),
}

impl<'a> Identity<'a> {
    fn of(world: &'a World, value: &'a Value) -> Option<Self> {
        match value {
            Value::List(list) if !list.items().is_empty() => {
                let world = list.holds_references().then_some(std::ptr::from_ref(world));
                Some(Self::List(list.items().as_ptr(), world))
            }
            Value::Text(text) if text.len() > SHORT => Some(Self::Text(text)),
            Value::Picture(Some(name)) if name.len() > SHORT => Some(Self::Picture(name)),
            Value::Player(Some(id)) if world[*id].name.len() > SHORT => {
                Some(Self::Player(&world[*id].name))
            }
            Value::Script(Some(it)) if !world.script(*it).is_deleted => {
                Some(Self::Script(&world[it.player].name, &world.script(*it).name))
            }
            _ => None,
        }
    }

    /// About how many bytes writing a value of this identity takes.
    fn bytes(self, value: &Value) -> u64 {
        match self {
            Self::List(..) => value.bytes(),
            Self::Text(text) | Self::Picture(text) | Self::Player(text) => text.len() as u64,
            Self::Script(player, script) => (SHORT + player.len() + script.len()) as u64,
        }
    }
}

impl<'a> SharedValues<'a> {
    /// `values` are all those that are to be written.
    pub(super) fn among(values: impl Iterator<Item = (&'a World, &'a Value)>) -> Self {
        let (mut shared, mut seen) = (Self::default(), HashSet::new());
        let repeated: u64 = values.map(|(world, value)| shared.note(world, value, &mut seen)).sum();
        if repeated > TOLERATED_BYTES { shared } else { Self::default() }
    }

    /// Records the repeats in a value, and returns the bytes that sharing them would save.
    fn note(
        &mut self,
        world: &'a World,
        value: &'a Value,
        seen: &mut HashSet<Identity<'a>>,
    ) -> u64 {
        let Some(identity) = Identity::of(world, value) else { return 0 };
        if seen.insert(identity) {
            let items = if let Value::List(list) = value { list.items() } else { &[] };
            return items.iter().map(|item| self.note(world, item, seen)).sum();
        }
        self.indexes.entry(identity).or_insert_with(|| {
            self.values.push((world, value));
            self.values.len() - 1
        });
        identity.bytes(value)
    }

    /// The items of `shared_values`.
    pub(super) fn entries(&'a self) -> impl Iterator<Item = WrittenValue<'a>> {
        let entry =
            |&(world, value)| WrittenValue { shared: Some(self), world, value, index: None };
        self.values.iter().map(entry)
    }
}

pub(super) struct WrittenValue<'a> {
    shared: Option<&'a SharedValues<'a>>,
    world: &'a World,
    value: &'a Value,
    /// The index in `shared_values`, if only a reference is written here.
    index: Option<usize>,
}

impl<'a> WrittenValue<'a> {
    pub(super) fn new(
        shared: Option<&'a SharedValues<'a>>,
        world: &'a World,
        value: &'a Value,
    ) -> Self {
        let index =
            shared.and_then(|shared| shared.indexes.get(&Identity::of(world, value)?).copied());
        Self { shared, world, value, index }
    }
}

impl Tree for WrittenValue<'_> {
    fn form(&self) -> Form<'_> {
        let &Self { shared, world, value, index } = self;
        let tag = |key: Key, json: Json| Form::object(std::iter::once((key.name, json)));
        match (index, value) {
            (Some(index), _) => tag(tag::SHARED, json!(index)),
            (_, Value::List(list)) => Form::list(
                list.items().iter().map(move |item| WrittenValue::new(shared, world, item)),
            ),
            (_, Value::Text(text)) => text.form(),
            (_, Value::Number(n)) => Form::Literal(write_number(*n)),
            (_, Value::Boolean(b)) => Form::Literal(json!(b)),
            (_, Value::Color(color)) => tag(tag::COLOR, color.to_string().into()),
            (_, Value::Player(id)) => tag(tag::PLAYER, id.map(|id| world[id].name.as_str()).into()),
            (_, Value::Picture(name)) => tag(tag::PICTURE, name.as_deref().into()),
            (_, Value::Script(Some(it))) if !world.script(*it).is_deleted => {
                let names =
                    [(tag::SCRIPT, &world.script(*it).name), (tag::OF, &world[it.player].name)];
                Form::object(names.into_iter().map(|(key, name)| (key.name, name.as_str())))
            }
            (_, Value::Script(_)) => tag(tag::SCRIPT, Json::Null),
        }
    }

    fn shares_lines(&self) -> bool {
        self.index.is_some() || !matches!(self.value, Value::List(_) | Value::Text(_))
    }
}
