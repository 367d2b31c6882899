//! `ticktoys test --on`: runs a teacher's tests over a class's files.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::starter::open_starter;
use super::table::TableFormat;
use crate::base::{Job, Message};
use crate::cli::console::{Console, Exit};
use crate::format::{self, Opened};
use crate::model::{AttachedTest, World};
use crate::platform::class::ClassFiles;
use crate::platform::{self, Progress};
use crate::present::{say, tr};
use crate::simulator::checking::{Mark, Task, titled_tests};
use crate::simulator::class::{MarkTable, Marking, Row};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// Run the tests on these projects, or all in these folders or zips, and print a table
    #[arg(long, value_name = "FILE", num_args = 1.., value_hint = clap::ValueHint::AnyPath)]
    pub on: Vec<PathBuf>,
    /// How to print the table
    #[arg(long, value_enum, default_value_t, ignore_case = true, requires = "on")]
    format: TableFormat,
    /// Stop a project after this many steps in one test [default: 100 million, and 100,000 a tick]
    #[arg(long, value_name = "N", requires = "on", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,
    /// How many files to work on at once [default: one for each core]
    #[arg(long, short = 'j', visible_alias = "jobs", value_name = "N", requires = "on")]
    threads: Option<usize>,
}

pub(super) fn run(paths: &[PathBuf], options: &Options, console: &mut Console<'_>) -> Exit {
    let (mut sources, mut tasks, mut refused_tests) = (Vec::new(), Vec::new(), 0);
    for (file, found) in search(paths) {
        let all = found.and_then(|()| tests_in(&file, console));
        let (start, all) = all.unwrap_or_else(|cause| (None, vec![Err(cause)]));
        let mut tests = Vec::new();
        for test in all {
            match test {
                Ok((name, test)) => {
                    sources.push((file.clone(), name));
                    tests.push(test);
                }
                Err(cause) => {
                    console.refuse(&cause);
                    refused_tests += 1;
                }
            }
        }
        tasks.push(Task { start, tests });
    }
    share_the_only_start(&mut tasks);
    let mut table = MarkTable { tests: headings(&sources), rows: Vec::new() };
    if !sources.is_empty() {
        table.rows = mark_all(&tasks.into(), options, console);
        options.format.print(&table, console);
    }

    let failed = table.rows.len() * table.tests.len() - table.passed() + refused_tests;
    let summary = tr!("test-summary", passed = table.passed(), failed = failed);
    for line in table.rows.iter().flat_map(|row| reasons(row, &table.tests)).chain([summary]) {
        match options.format {
            TableFormat::Text => console.print(&line),
            TableFormat::Csv => console.eprint(&line),
        }
    }
    if refused_tests > 0 || table.rows.iter().any(|row| row.sheet.is_err()) {
        Exit::Refused
    } else if failed > 0 {
        Exit::Failed
    } else {
        Exit::Success
    }
}

/// Each test file once, in the order given. A folder with none is listed itself, with the error.
fn search(paths: &[PathBuf]) -> Vec<(PathBuf, Result<(), Message>)> {
    let found = paths.iter().flat_map(|path| match platform::test_files(path) {
        Ok(files) => files.into_iter().map(|file| (file, Ok(()))).collect(),
        Err(cause) => vec![(path.clone(), Err(cause))],
    });
    let mut seen = BTreeSet::new();
    found.filter(|(file, _)| seen.insert(file.clone())).collect()
}

/// Test files that are given beside one starter are further tests of its task.
fn share_the_only_start(tasks: &mut [Task]) {
    let starts: Vec<_> = tasks.iter().filter_map(|task| task.start.clone()).collect();
    if let [start] = &starts[..] {
        for task in tasks {
            task.start = Some(start.clone());
        }
    }
}

fn mark_all(tasks: &Arc<[Task]>, options: &Options, console: &mut Console<'_>) -> Vec<Row> {
    let files = ClassFiles::find(&options.on).pupils;
    let (mut rows, mut progress) = (Vec::new(), Progress::new(files.len() as u64, false));
    let mark = |index, _: &dyn Fn() -> bool| {
        let (file, mut warnings) = (&files[index as usize], Vec::new());
        let sheet = file.open().map(|opened| {
            warnings = opened.warnings;
            Marking::new(tasks.clone(), opened.document.start, options.max_steps).finish()
        });
        (Row { file: file.path.display().to_string(), sheet }, warnings)
    };
    let collect = |(row, warnings): (Row, Vec<Message>)| {
        progress.clear();
        console.warn(warnings);
        // With CSV the reasons go to standard error anyway.
        if let (Err(cause), TableFormat::Text) = (&row.sheet, options.format) {
            console.refuse(&platform::in_file(row.file.as_ref(), cause.clone()));
        }
        rows.push(row);
        progress.set_position(rows.len() as u64);
        ControlFlow::Continue(())
    };
    platform::run_in_order(files.len() as u64, options.threads.unwrap_or(0), mark, collect);
    rows
}

/// A test with its title or its file's name, or why it is refused.
type NamedTest = Result<(String, AttachedTest), Message>;

/// The test of a test file, or the start of a starter and the tests that are attached to it.
fn tests_in(
    file: &Path,
    console: &mut Console<'_>,
) -> Result<(Option<World>, Vec<NamedTest>), Message> {
    if let Some(Opened { document, warnings, .. }) = open_starter(file)? {
        console.warn(warnings);
        let stored = document.start.starter().into_iter().flat_map(|starter| starter.tests.clone());
        let named = |((title, read), test): ((_, Result<_, _>), _)| {
            read.map(|_| (title, test)).map_err(|cause| platform::in_file(file, cause))
        };
        let tests = titled_tests(&document.start).into_iter().zip(stored).map(named).collect();
        return Ok((Some(document.start), tests));
    }
    let read = |bytes: &[u8]| {
        let (_, warnings) = format::read_test_alone(bytes)?;
        Ok((format::read_test_to_attach(bytes)?, warnings))
    };
    let (test, warnings) = platform::open(file, read)?;
    console.warn(warnings);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    Ok((None, vec![Ok((name.strip_suffix(".test.json").unwrap_or(&name).to_owned(), test))]))
}

/// A test goes by its name, or by its whole path where two files give the same one.
fn headings(sources: &[(PathBuf, String)]) -> Vec<String> {
    let heading = |(file, name): &(PathBuf, String)| {
        let is_shared = sources.iter().any(|other| other.1 == *name && other.0 != *file);
        if is_shared { file.display().to_string() } else { name.clone() }
    };
    sources.iter().map(heading).collect()
}

fn reasons(Row { file, sheet }: &Row, headings: &[String]) -> Vec<String> {
    let reason = |(mark, test): (&Mark, &String)| {
        let (file, cause) = (file.as_str(), mark.cause()?.clone());
        Some(tr!("class-reason", file = file, test = test.as_str(), cause = cause))
    };
    match sheet {
        Ok(sheet) => sheet.marks.iter().zip(headings).filter_map(reason).collect(),
        Err(cause) => vec![say(&platform::in_file(file.as_ref(), cause.clone()))],
    }
}
