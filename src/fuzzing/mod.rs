//! What the targets in `fuzz/` do with their bytes. Each panics if a promise is broken.

mod checked_run;
#[cfg(not(test))]
#[allow(dead_code, clippy::unwrap_used, reason = "it is written for the tests")]
#[path = "../tests/integrity.rs"]
mod integrity;
#[cfg(not(test))]
#[allow(dead_code, clippy::unwrap_used, reason = "it is written for the tests")]
#[path = "../tests/sample.rs"]
mod sample;

use crate::base::Message;
use crate::format::{self, InputSchedule, Opened, Test, TestedProject};
use crate::model::{Document, Input};
use crate::present::say;
use crate::simulator::verify::TestRun;
use crate::syntax::{Scope, read_block, write_block};
#[cfg(test)]
use crate::tests::{integrity, sample};
use checked_run::{CheckedRun, TICKS};

/// Any text parses to tiles that round-trip through text, and that can be run and saved.
pub fn script(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (mut world, car) = sample::crowded_names();
    let scope = || Scope::of_player(&world, car);
    let rewrite = |text: &str| write_block(&mut scope(), &read_block(&mut scope(), text));
    let written = rewrite(&text);
    assert_eq!(rewrite(&written.join("\n")), written);

    sample::add_script(&mut world, car, "tried", &text);
    let mut run = CheckedRun::of(Document::starting_at(world));
    run.tick([Input::Run("Car.tried()".to_owned())]);
    run.finish();
}

/// A project is refused, or it can be run and saved.
pub fn project(bytes: &[u8]) {
    run_if_accepted(format::read_project(bytes));
}

/// An Etoys project is refused, or it can be run and saved.
pub fn etoys(bytes: &[u8]) {
    run_if_accepted(crate::etoys::import(bytes, ""));
}

/// A test or an input file is refused, or it can be run on its own project or on a sample.
pub fn test_file(bytes: &[u8]) {
    let sample = || Document::starting_at(sample::nested());
    if let Some((tested, test)) = accepted(format::read_test(bytes)) {
        match tested {
            TestedProject::Inline(document) => run_test(test, *document),
            TestedProject::Path(_) => run_test(test, sample()),
        }
    } else if let Some(input) = accepted(format::read_input(bytes)) {
        play(sample(), &input);
    }
}

fn run_if_accepted(outcome: Result<Opened, Message>) {
    if let Some(document) = accepted(outcome.map(|opened| (opened.document, opened.warnings))) {
        assert_worded(&format::review::advice(&document.present));
        play(document, &InputSchedule::default());
    }
}

fn play(document: Document, input: &InputSchedule) {
    let mut run = CheckedRun::of(document);
    for _ in 0..TICKS {
        run.tick(input.at(run.simulator.world().tick + 1));
    }
    run.finish();
}

fn run_test(test: Test, document: Document) {
    let mut run = CheckedRun::of(document);
    let mut test_run = match TestRun::begin(test, &mut run.simulator) {
        Ok(test_run) => test_run,
        Err(cause) => return assert_worded(&[cause]),
    };
    for _ in 0..TICKS {
        test_run.before_tick(&mut run.simulator);
        let Some(report) = run.tick([]) else { return };
        test_run.after_tick(&mut run.simulator, &report);
        assert_worded(&test_run.verdict(&run.simulator).unwrap_or_default());
    }
    run.finish();
}

/// Returns what was read, after checking that the error or each warning has a wording.
fn accepted<T>(outcome: Result<(T, Vec<Message>), Message>) -> Option<T> {
    let (read, messages) =
        outcome.map_or_else(|cause| (None, vec![cause]), |(read, warnings)| (Some(read), warnings));
    assert_worded(&messages);
    read
}

fn assert_worded(messages: &[Message]) {
    for message in messages {
        assert!(!say(message).is_empty(), "{message:?} has no text");
    }
}
