//! `ticktoys check`: finds broken tiles and likely mistakes without running.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::console::{Console, Exit};
use crate::base::Message;
use crate::format::{self, review};
use crate::platform;
use crate::present::tr;
use crate::simulator::checking::review_tests;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys check car.json
  ticktoys check class-4b/*.json")]
pub(super) struct Options {
    /// A project
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
}

/// A file that is refused does not keep the others from being checked.
pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Exit {
    let check =
        |file: &PathBuf| check_file(file, console).unwrap_or_else(|cause| console.refuse(&cause));
    options.files.iter().map(check).max().unwrap_or(Exit::Success)
}

/// Only a tile that would fault fails the check: the rest is advice.
fn check_file(path: &Path, console: &mut Console<'_>) -> Result<Exit, Message> {
    let (document, mut warnings) = platform::open(path, format::read_document)?;
    let in_file = |cause| platform::in_file(path, cause);
    let broken = review::broken_tiles(&document.present);
    warnings.extend(review::advice(&document.present).into_iter().map(in_file));
    warnings.extend(review_tests(&document.start).into_iter().map(in_file));

    for tile in &broken {
        console.print(&tr!("check-broken", cause = in_file(tile.clone())));
    }
    for warning in &warnings {
        console.print(&tr!("cli-warning", cause = warning.clone()));
    }
    let file = path.display().to_string();
    console.print(&match (broken.len(), warnings.len()) {
        (0, 0) => tr!("check-clean", file = file),
        (broken, warnings) => {
            tr!("check-summary", file = file, broken = broken, warnings = warnings)
        }
    });
    Ok(if broken.is_empty() { Exit::Success } else { Exit::Failed })
}
