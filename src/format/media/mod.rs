//! Pictures, sounds and grids as a project holds them, and as other programs' files bring them in.

pub(crate) mod foreign;
pub(super) mod grids;
pub(super) mod pictures;
pub(super) mod sound_file;
pub(super) mod sounds;
