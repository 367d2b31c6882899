//! `ticktoys test`: runs test files.

use std::path::{Path, PathBuf};

use super::{Console, Exit, class};
use crate::base::Message;
use crate::format::Opened;
use crate::platform;
use crate::present::{say, tr};
use crate::simulator::verify;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys test projects
  ticktoys test homework.test.json --on class-4b --format csv > marks.csv")]
pub(super) struct Options {
    /// A .test.json file, or a folder to search
    #[arg(required = true, value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    class: class::Options,
}

/// A file that is refused counts as failed, and the others still run.
pub(super) fn run(Options { paths, class }: &Options, console: &mut Console<'_>) -> Exit {
    if !class.on.is_empty() {
        return class::run(paths, class, console);
    }
    let mut outcomes = Vec::new();
    for path in paths {
        match platform::test_files(path) {
            Ok(files) => outcomes.extend(files.iter().map(|file| {
                run_file(file, console).unwrap_or_else(|cause| {
                    console.print(&tr!("test-refused", file = file.display().to_string()));
                    console.refuse(&cause)
                })
            })),
            Err(cause) => outcomes.push(console.refuse(&cause)),
        }
    }
    let passed = outcomes.iter().filter(|&&exit| exit == Exit::Well).count();
    console.print(&tr!("test-summary", passed = passed, failed = outcomes.len() - passed));
    outcomes.into_iter().max().unwrap_or(Exit::Well)
}

fn run_file(path: &Path, console: &mut Console<'_>) -> Result<Exit, Message> {
    let (Opened { document, warnings, .. }, test) = platform::open_test(path)?;
    console.warn(warnings);
    let in_test = |cause| platform::in_file(path, cause);
    let ticks = verify::coming_ticks(&document.present, test.ticks).map_err(in_test)?;
    console.warn(test.input.missed_by(&ticks).map(in_test));

    let (file, failures) = (path.display().to_string(), verify::failures(&test, document));
    let exit = if failures.is_empty() {
        console.print(&tr!("test-passed", file = file));
        Exit::Well
    } else {
        console.print(&tr!("test-failed", file = file));
        let about = Some(test.about).filter(|about| !about.is_empty());
        for line in about.into_iter().chain(failures.iter().map(say)) {
            console.print(&format!("  {line}"));
        }
        Exit::Failed
    };
    console.flush();
    Ok(exit)
}
