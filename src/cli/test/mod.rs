//! `ticktoys test`: runs test files.

mod class;
mod starter;
mod table;

use std::path::{Path, PathBuf};

use crate::base::{Job, Message};
use crate::cli::console::{Console, Exit};
use crate::format::Opened;
use crate::platform;
use crate::present::{say, tr};
use crate::simulator::checking::{Checking, Mark};
use crate::simulator::verify;
use starter::open_starter;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys test projects
  ticktoys test homework.test.json --on class-4b --format csv > marks.csv")]
pub(super) struct Options {
    /// A .test.json file, a folder to search, or a project with attached tests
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
            Ok(files) => outcomes.extend(files.iter().flat_map(|file| {
                run_file(file, console).unwrap_or_else(|cause| {
                    console.print(&tr!("test-refused", file = file.display().to_string()));
                    vec![console.refuse(&cause)]
                })
            })),
            Err(cause) => outcomes.push(console.refuse(&cause)),
        }
    }
    let passed = outcomes.iter().filter(|&&exit| exit == Exit::Success).count();
    console.print(&tr!("test-summary", passed = passed, failed = outcomes.len() - passed));
    outcomes.into_iter().max().unwrap_or(Exit::Success)
}

fn run_file(path: &Path, console: &mut Console<'_>) -> Result<Vec<Exit>, Message> {
    if let Some(Opened { document, warnings, .. }) = open_starter(path)? {
        console.warn(warnings);
        let mut checking = Checking::of(&document.start);
        checking.finish();
        let tell = |(index, mark): (usize, &Mark)| {
            let name = format!("{}: {}", path.display(), checking.titles[index]);
            report(name, "", mark.causes(), checking.teachers_hint(index), console)
        };
        let exits = checking.marks.iter().enumerate().map(tell).collect();
        for hint in checking.hints() {
            console.print(&say(&hint));
        }
        return Ok(exits);
    }
    let (Opened { document, warnings, .. }, test) = platform::open_test(path)?;
    console.warn(warnings);
    let in_test = |cause| platform::in_file(path, cause);
    let ticks = verify::coming_ticks(&document.present, test.ticks).map_err(in_test)?;
    console.warn(test.input.missed_by(&ticks).map(in_test));

    let failures = verify::failures(&test, document);
    Ok(vec![report(
        path.display().to_string(),
        &test.about,
        &failures,
        test.hint.as_deref(),
        console,
    )])
}

fn report(
    file: String,
    about: &str,
    failures: &[Message],
    hint: Option<&str>,
    console: &mut Console<'_>,
) -> Exit {
    let exit = if failures.is_empty() {
        console.print(&tr!("test-passed", file = file));
        Exit::Success
    } else {
        console.print(&tr!("test-failed", file = file));
        let about = Some(about.to_owned()).filter(|about| !about.is_empty());
        let hint = hint.map(|hint| tr!("goal-hint", hint = hint));
        for line in about.into_iter().chain(failures.iter().map(say)).chain(hint) {
            console.print(&format!("  {line}"));
        }
        Exit::Failed
    };
    console.flush();
    exit
}
