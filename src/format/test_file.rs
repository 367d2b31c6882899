//! Test files: a project, its input, and what its trace should hold.

use std::collections::BTreeMap;

use super::input::Timetable;
use super::node::{Fields, Node, unknown_key};
use super::values::read_portable_value;
use super::{Read, read, source};
use crate::base::{Message, Name, limits, message};
use crate::model::{Document, PortableValue};

pub(super) const KEYS: &[&str] = &["about", "ticks", "seed", "tolerance", "input", "expect"];
pub(super) const CHECKS_KEYS: &[&str] = &["passed", "failed"];
pub(super) const EXPECT_KEYS: &[&str] =
    &["tick", "about", "ran", "log", "requests", "sounds", "checks", "values", "faults"];

/// What to run a project with, and what should come of it.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub about: String,
    pub ticks: u64,
    pub seed: Option<u64>,
    /// How far a number may be from the expected one.
    pub tolerance: f64,
    pub input: Timetable,
    /// A tick is listed if an entry names it, even one that holds nothing else.
    pub expected: BTreeMap<u64, Vec<Expectation>>,
}

#[derive(Debug)]
pub(crate) enum TestedProject {
    /// From the test file's folder.
    Path(String),
    Inline(Box<Document>),
}

/// One thing that a tick's trace should hold.
#[derive(Clone, Debug)]
pub(crate) enum Expectation {
    Ran(Vec<String>),
    Log(Vec<String>),
    Requests(Vec<String>),
    Sounds(Vec<String>),
    Faults(Vec<String>),
    ChecksPassed(u64),
    ChecksFailed(u64),
    /// An expression's value; `None` where it should have none.
    Value(String, Option<PortableValue>),
}

/// Reads a test file, and gives its warnings too.
pub(crate) fn read_test(bytes: &[u8]) -> Result<((TestedProject, Test), Vec<Message>), Message> {
    source::read(bytes, |node| {
        let fields = test_fields(node)?;
        Ok((read_tested(&fields)?, read_plan(&fields, "project")?))
    })
}

/// Like [`read_test`], for a test that is to run on other projects than its own.
pub(crate) fn read_test_alone(bytes: &[u8]) -> Result<(Test, Vec<Message>), Message> {
    source::read(bytes, |node| read_plan(&test_fields(node)?, "project"))
}

/// A test that is inside a starter.
pub(super) fn read_attached(fields: &Fields<'_>) -> Read<Test> {
    read_plan(fields, "title")
}

/// Whether a file is meant as a project and not as a test, be it sound or not.
pub(crate) fn is_project(bytes: &[u8]) -> bool {
    source::read(bytes, |node| node.fields().map(|it| are_of_a_project(&it))).is_ok_and(|it| it.0)
}

fn are_of_a_project(fields: &Fields<'_>) -> bool {
    fields.get("project").is_none() && fields.get("ticktoys").is_some()
}

pub(super) fn test_fields(node: Node<'_>) -> Read<Fields<'_>> {
    let fields = node.fields()?;
    if are_of_a_project(&fields) {
        return Err(node.blame(message!("test-is-a-project")));
    }
    Ok(fields)
}

fn read_tested(fields: &Fields<'_>) -> Read<TestedProject> {
    let node = fields.require("project")?;
    Ok(match node.is_string() {
        // A path that was typed on Windows works everywhere.
        true => TestedProject::Path(node.string()?.replace('\\', "/")),
        false => TestedProject::Inline(Box::new(read::project(node)?)),
    })
}

/// The caller reads `own_key`.
fn read_plan(fields: &Fields<'_>, own_key: &str) -> Read<Test> {
    const USUAL_TOLERANCE: f64 = 1e-6;
    fields.warn_of_unknown(&[KEYS, &[own_key]].concat());
    let tolerance = fields.optional("tolerance", |node| match node.number()? {
        tolerance if tolerance >= 0.0 => Ok(tolerance),
        _ => Err(node.is_not("not-negative")),
    })?;
    let mut expected = BTreeMap::<_, Vec<_>>::new();
    for node in fields.or_default("expect", Node::items)? {
        let entry = strict_fields(node, EXPECT_KEYS)?;
        let tick = entry.require("tick")?.whole(0..=limits::LAST_TICK)?;
        expected.entry(tick).or_default().extend(read_expectations(&entry)?);
    }
    Ok(Test {
        about: fields.or_default("about", Node::lines)?.join(" "),
        ticks: fields.require("ticks")?.whole(0..=limits::LAST_TICK)?,
        seed: fields.optional("seed", |node| node.whole(0..=u64::MAX))?,
        tolerance: tolerance.unwrap_or(USUAL_TOLERANCE),
        input: fields.or_default("input", Timetable::read)?,
        expected,
    })
}

/// A misspelled expectation is refused. With only a warning, the test would pass without it.
fn strict_fields<'a>(node: Node<'a>, known: &[&str]) -> Read<Fields<'a>> {
    let fields = node.fields()?;
    if let Some((key, node)) = fields.unknown(known).next() {
        return Err(node.blame(unknown_key(key, known)));
    }
    Ok(fields)
}

fn read_expectations(entry: &Fields<'_>) -> Read<Vec<Expectation>> {
    let list = |key, keep: fn(&str) -> String| {
        entry.optional(key, |it| it.items()?.map(|it| Ok(keep(&it.string()?))).collect())
    };
    // Names are compared in NFC, and texts as they are.
    let names = |key| list(key, |it| Name::new(it).to_string());
    let checks = entry.optional("checks", |node| strict_fields(node, CHECKS_KEYS))?;
    let count = |key| {
        checks.as_ref().and_then(|it| it.get(key)).map(|it| it.whole(0..=u64::MAX)).transpose()
    };
    let listed = [
        names("faults")?.map(Expectation::Faults),
        names("ran")?.map(Expectation::Ran),
        list("log", str::to_owned)?.map(Expectation::Log),
        names("requests")?.map(Expectation::Requests),
        names("sounds")?.map(Expectation::Sounds),
        count("passed")?.map(Expectation::ChecksPassed),
        count("failed")?.map(Expectation::ChecksFailed),
    ];
    let values = entry.or_default("values", Node::entries)?.into_iter().map(|(text, node)| {
        Ok(Expectation::Value(
            text.into_owned(),
            node.non_null().map(read_portable_value).transpose()?,
        ))
    });
    listed.into_iter().flatten().map(Ok).chain(values).collect()
}
