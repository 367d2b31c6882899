//! JSON as text: a reader that builds no tree, and a writer that lays one out lazily.

pub(super) mod base64;
pub(super) mod encoding;
mod memo;
mod node;
pub(super) mod pretty;
mod source;

pub(super) use memo::Memo;
pub(super) use node::{Fields, Items, Node, parse, unknown_key};
pub(crate) use source::brief;
