//! Files that are made from a project for other programs to show.

mod animation;
mod markup;
pub(crate) mod page;

pub(crate) use animation::Animation;
pub(crate) use markup::escaped;
