//! Builds a JSON object for the writer.

use std::borrow::Cow;

use serde_json::Value as Json;

use crate::format::json::pretty::{Form, LazyList, Tree};
use crate::keys::Key;
use crate::model::Extras;

/// Keys are written in the order in which they are put.
#[derive(Default)]
pub(super) struct Object<'a>(Vec<(Cow<'a, str>, Box<dyn Tree + 'a>)>);

impl<'a> Object<'a> {
    pub(super) fn starting_with(key: Key, value: impl Into<Json>) -> Self {
        let mut entry = Self::default();
        entry.put(key, value);
        entry
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn put_tree(&mut self, key: Key, value: impl Tree + 'a) {
        self.push(key.name, value);
    }

    /// Adds a key that the format does not declare: a user's name, or one kept from a file.
    fn push(&mut self, key: impl Into<Cow<'a, str>>, value: impl Tree + 'a) {
        self.0.push((key.into(), Box::new(value)));
    }

    pub(super) fn put(&mut self, key: Key, value: impl Into<Json>) {
        self.put_tree(key, value.into());
    }

    pub(super) fn put_unless<T: Into<Json> + PartialEq>(&mut self, key: Key, value: T, usual: T) {
        self.put_some(key, (value != usual).then_some(value));
    }

    pub(super) fn put_some(&mut self, key: Key, value: Option<impl Into<Json>>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    /// An empty list is left out.
    pub(super) fn put_list(&mut self, key: Key, items: impl IntoIterator<Item: Into<Json>>) {
        self.put_unless(key, items.into_iter().map(Into::into).collect::<Vec<Json>>(), Vec::new());
    }

    /// Like [`Self::put_list`], for a list that may be long.
    pub(super) fn put_lazy_list<I: Iterator<Item: Tree> + 'a>(
        &mut self,
        key: Key,
        items: impl Fn() -> I + 'a,
    ) {
        if items().next().is_some() {
            self.put_tree(key, LazyList::of(items));
        }
    }

    /// An empty list is left out.
    pub(super) fn put_objects(&mut self, key: Key, entries: Vec<Self>) {
        if !entries.is_empty() {
            self.put_tree(key, entries);
        }
    }

    /// An empty object is left out.
    pub(super) fn put_map<K: Into<Cow<'a, str>>>(
        &mut self,
        key: Key,
        entries: impl IntoIterator<Item = (K, impl Tree + 'a)>,
    ) {
        let mut map = Self::default();
        for (name, value) in entries {
            map.push(name, value);
        }
        self.put_object(key, map);
    }

    /// An empty object is left out.
    pub(super) fn put_object(&mut self, key: Key, entry: Self) {
        if !entry.0.is_empty() {
            self.put_tree(key, entry);
        }
    }

    /// Adds keys that were kept from a file, except any that it has already.
    pub(super) fn put_extras(&mut self, extras: impl IntoIterator<Item = (&'a String, &'a Json)>) {
        let known = self.0.len();
        for (key, value) in extras {
            if self.0[..known].iter().all(|(other, _)| other != key) {
                self.push(key, value);
            }
        }
    }

    pub(super) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

impl From<Extras> for Object<'_> {
    fn from(entries: Extras) -> Self {
        Self(entries.into_iter().map(|(key, value)| (key.into(), Box::new(value) as _)).collect())
    }
}

impl Tree for Object<'_> {
    fn form(&self) -> Form<'_> {
        Form::object(self.0.iter().map(|(key, value)| (&**key, &**value)))
    }
}

impl Tree for Vec<Object<'_>> {
    fn form(&self) -> Form<'_> {
        Form::list(self.iter())
    }
}
