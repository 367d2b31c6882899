//! Rules that hold across the whole crate, and what the tests of several modules share.

mod index;
pub(crate) mod integrity;
mod layers;
mod manual;
pub(crate) mod random_tiles;
pub(crate) mod sample;
mod sensing;
mod shortcuts;
pub(crate) mod sources;
mod translations;
pub(crate) mod user;
mod wordings;
