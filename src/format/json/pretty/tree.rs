//! JSON whose parts are made as they are written. A whole tree of `serde_json` values would take
//! many times the memory of the project that it describes.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::Value as Json;

/// A JSON value. It may be asked for its form any number of times.
pub(in crate::format) trait Tree {
    fn form(&self) -> Form<'_>;

    /// Whether, in a long list, it may stand beside others on a line.
    fn shares_lines(&self) -> bool {
        false
    }
}

pub(in crate::format) enum Form<'a> {
    /// A number, a boolean or null.
    Literal(Json),
    Text(Cow<'a, str>),
    /// A text that is the base64 of what this writes.
    Base64(&'a WriteBytes<'a>),
    List(Parts<'a>),
    Object(Parts<'a>),
}

type WriteBytes<'a> = dyn Fn(&mut dyn Write) -> io::Result<()> + 'a;

/// What is inside a list or an object, each with its key if it has one.
pub(in crate::format) type Parts<'a> =
    Box<dyn Iterator<Item = (Option<&'a str>, Box<dyn Tree + 'a>)> + 'a>;

impl<'a> Form<'a> {
    pub(in crate::format) fn list(items: impl Iterator<Item: Tree + 'a> + 'a) -> Self {
        Self::List(Box::new(items.map(|item| (None, Box::new(item) as _))))
    }

    pub(in crate::format) fn object<T: Tree + 'a>(
        entries: impl Iterator<Item = (&'a str, T)> + 'a,
    ) -> Self {
        Self::Object(Box::new(entries.map(|(key, value)| (Some(key), Box::new(value) as _))))
    }
}

impl<T: Tree + ?Sized> Tree for &T {
    fn form(&self) -> Form<'_> {
        (**self).form()
    }
}

impl Tree for str {
    fn form(&self) -> Form<'_> {
        Form::Text(self.into())
    }
}

impl Tree for Json {
    fn form(&self) -> Form<'_> {
        match self {
            Self::String(text) => text.form(),
            Self::Array(items) => Form::list(items.iter()),
            Self::Object(entries) => {
                Form::object(entries.iter().map(|(key, value)| (&**key, value)))
            }
            literal => Form::Literal(literal.clone()),
        }
    }
}

/// A list of the items that a function gives.
pub(in crate::format) struct LazyList<'a, I>(Box<dyn Fn() -> I + 'a>);

impl<'a, I> LazyList<'a, I> {
    pub(in crate::format) fn of(items: impl Fn() -> I + 'a) -> Self {
        Self(Box::new(items))
    }
}

impl<I: Iterator<Item: Tree>> Tree for LazyList<'_, I> {
    fn form(&self) -> Form<'_> {
        Form::list((self.0)())
    }
}

/// The base64 of the bytes that a function writes.
pub(in crate::format) struct Base64<F>(F);

impl<F: Fn(&mut dyn Write) -> io::Result<()>> Base64<F> {
    pub(in crate::format) fn of(write: F) -> Self {
        Self(write)
    }
}

impl<F: Fn(&mut dyn Write) -> io::Result<()>> Tree for Base64<F> {
    fn form(&self) -> Form<'_> {
        Form::Base64(&self.0)
    }
}

/// Whether both are written the same.
pub(in crate::format) fn are_equal(a: &dyn Tree, b: &dyn Tree) -> bool {
    match (a.form(), b.form()) {
        (Form::Literal(a), Form::Literal(b)) => a == b,
        (Form::Text(a), Form::Text(b)) => a == b,
        (Form::Base64(a), Form::Base64(b)) => super::in_memory(a) == super::in_memory(b),
        (Form::List(mut a), Form::List(mut b)) | (Form::Object(mut a), Form::Object(mut b)) => {
            a.all(|a| b.next().is_some_and(|b| a.0 == b.0 && are_equal(&*a.1, &*b.1)))
                && b.next().is_none()
        }
        _ => false,
    }
}
