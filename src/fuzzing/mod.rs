//! What the targets in `fuzz/` do with their bytes. Each panics if a promise is broken.

#[cfg(not(test))]
#[allow(dead_code, clippy::unwrap_used, reason = "it is written for the tests")]
#[path = "../tests/integrity.rs"]
mod integrity;
#[cfg(not(test))]
#[allow(dead_code, clippy::unwrap_used, reason = "it is written for the tests")]
#[path = "../tests/sample.rs"]
mod sample;
mod trial;

use crate::base::Message;
use crate::format::{self, Opened, Test, TestedProject, Timetable};
use crate::model::{Document, Input};
use crate::present::say;
use crate::simulator::verify::TestRun;
use crate::syntax::{Scope, read_block, write_block};
#[cfg(test)]
use crate::tests::{integrity, sample};
use trial::{TICKS, Trial};

/// Any text gives tiles that are written the same ever after, and that can be run and saved.
pub fn script(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (mut world, car) = sample::crowded_names();
    let scope = || Scope::of_player(&world, car);
    let rewrite = |text: &str| write_block(&mut scope(), &read_block(&mut scope(), text));
    let written = rewrite(&text);
    assert_eq!(rewrite(&written.join("\n")), written);

    sample::add_script(&mut world, car, "tried", &text);
    let mut trial = Trial::of(Document::starting_at(world));
    trial.tick([Input::Run("Car.tried()".to_owned())]);
    trial.finish();
}

/// A project is refused, or it can be run and saved.
pub fn project(bytes: &[u8]) {
    try_out(format::read_project(bytes));
}

/// So is an Etoys project.
pub fn etoys(bytes: &[u8]) {
    try_out(crate::etoys::import(bytes, ""));
}

/// A test or an input file is refused, or it can be run on its own project or on a sample.
pub fn test_file(bytes: &[u8]) {
    let sample = || Document::starting_at(sample::nested());
    if let Some((tested, test)) = accepted(format::read_test(bytes)) {
        match tested {
            TestedProject::Inline(document) => sit(test, *document),
            TestedProject::Path(_) => sit(test, sample()),
        }
    } else if let Some(input) = accepted(format::read_input(bytes)) {
        play(sample(), &input);
    }
}

fn try_out(outcome: Result<Opened, Message>) {
    if let Some(document) = accepted(outcome.map(|it| (it.document, it.warnings))) {
        word(&format::review::advice(&document.present));
        play(document, &Timetable::default());
    }
}

fn play(document: Document, input: &Timetable) {
    let mut trial = Trial::of(document);
    for _ in 0..TICKS {
        trial.tick(input.at(trial.simulator.world().tick + 1));
    }
    trial.finish();
}

fn sit(test: Test, document: Document) {
    let mut trial = Trial::of(document);
    let mut exam = match TestRun::begin(test, &mut trial.simulator) {
        Ok(exam) => exam,
        Err(cause) => return word(&[cause]),
    };
    for _ in 0..TICKS {
        exam.before_tick(&mut trial.simulator);
        let Some(report) = trial.tick([]) else { return };
        exam.after_tick(&mut trial.simulator, &report);
        word(&exam.verdict(&trial.simulator).unwrap_or_default());
    }
    trial.finish();
}

/// What was read. A refusal and any warnings are put into words on the way.
fn accepted<T>(outcome: Result<(T, Vec<Message>), Message>) -> Option<T> {
    let (read, messages) =
        outcome.map_or_else(|cause| (None, vec![cause]), |(it, warnings)| (Some(it), warnings));
    word(&messages);
    read
}

fn word(messages: &[Message]) {
    messages.iter().for_each(|it| assert!(!say(it).is_empty(), "{it:?} says nothing"));
}
