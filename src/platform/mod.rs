//! Everything that depends on the machine: files, the loudspeaker and the wall clock.

#[cfg(feature = "gui")]
pub(crate) mod browse;
mod clock;
mod files;
mod keyboard;
mod preferences;
mod progress;
#[cfg(feature = "gui")]
pub(crate) mod recovery;
#[cfg(feature = "gui")]
pub(crate) mod speaker;
mod workers;

pub(crate) use clock::Stopwatch;
pub(crate) use files::{
    are_one_file, explain, in_file, is_test, open, open_etoys, open_project, open_test,
    plain_file_size, project_files, save, save_project, test_files,
};
pub(crate) use keyboard::Keyboard;
pub(crate) use preferences::Preferences;
pub(crate) use progress::Progress;
pub(crate) use workers::in_order;
