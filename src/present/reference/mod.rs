//! The tile reference: every tile with an example, its types and its help.

mod entry;
mod examples;
mod markdown;
#[cfg(test)]
mod tests;

pub(crate) use entry::matching;
pub(crate) use examples::entries;
pub(crate) use markdown::{introduction, tables};
