//! Rules that hold across the whole crate, and what the tests of several modules share.

pub(crate) mod integrity;
mod layers;
pub(crate) mod random_tiles;
pub(crate) mod sample;
mod sensing;
pub(crate) mod sources;
mod wordings;
