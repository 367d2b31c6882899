//! Reads projects, and the tests that hold them.

mod document;
mod families;
mod player_list;
mod players;
mod plots;
mod rests;
mod starter;
mod state;
mod surfaces;
mod test_file;
mod variables;
mod worlds;

pub(crate) use document::read_document;
pub(crate) use starter::{attached_tests, is_original, read_stored_test, read_test_to_attach};
pub(crate) use test_file::{TestedProject, read_test};
