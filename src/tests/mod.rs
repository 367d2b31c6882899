//! Tests that span several layers, and the helpers that the tests of several modules share.

// Helpers.
pub(crate) mod integrity;
mod module_graph;
pub(crate) mod random_tiles;
pub(crate) mod sample;
pub(crate) mod sources;

// Tests.
mod layers;
mod manual;
mod sensing;
mod spatial_index;
mod tile_coverage;
pub(crate) mod translations;
mod typed_code;
pub(crate) mod user;
