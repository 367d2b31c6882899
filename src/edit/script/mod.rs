//! Editing the tiles of one script. Nothing here changes a world.

mod answers;
pub(crate) mod draft;
mod fragment;
mod path;

pub(crate) use fragment::{Fragment, is_literal, literal_for, literal_of, portable_value_of};
pub(super) use fragment::{each_line_mut, each_value_mut};
pub(crate) use path::{LinePath, SlotOwner, Target, TileSource, ValuePath};
