//! The part of a test that is not its project: the input, and what the trace should hold.

use std::collections::BTreeMap;

use super::Read;
use super::input::InputSchedule;
use super::json::{Fields, Node, parse, unknown_key};
use super::values::read_portable_value;
use crate::base::{Message, Name, limits, message};
use crate::keys::{Key, attached_test, checks, expect, project, standalone_test, test};
use crate::model::{PortableValue, When};

/// What to run a project with, and what should come of it.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub about: String,
    pub ticks: u64,
    /// It must pass with each. With none, chance goes on as it is in the project.
    pub seeds: Vec<u64>,
    pub goal: Option<Goal>,
    /// For someone whose project fails.
    pub hint: Option<String>,
    /// How far a number may be from the expected one.
    pub tolerance: f64,
    pub input: InputSchedule,
    /// A tick is listed if an entry names it, even one that holds nothing else.
    pub expected: BTreeMap<u64, Vec<Expectation>>,
}

/// A condition that a run must meet, by whatever means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    pub when: When,
    /// Script text, as the World reads it.
    pub condition: String,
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

/// Reads a test file but not its project, for a test that is to run on other projects.
pub(crate) fn read_test_alone(bytes: &[u8]) -> Result<(Test, Vec<Message>), Message> {
    parse(bytes, |node| read_plan(&test_fields(node)?, standalone_test::PROJECT))
}

/// A test that is inside a starter.
pub(super) fn read_attached(fields: &Fields<'_>) -> Read<Test> {
    read_plan(fields, attached_test::TITLE)
}

/// Whether a file is meant as a project and not as a test, even if it is damaged.
pub(crate) fn is_project(bytes: &[u8]) -> bool {
    parse(bytes, |node| node.fields().map(|fields| are_of_a_project(&fields)))
        .is_ok_and(|parsed| parsed.0)
}

fn are_of_a_project(fields: &Fields<'_>) -> bool {
    fields.get(standalone_test::PROJECT).is_none() && fields.get(project::TICKTOYS).is_some()
}

pub(super) fn test_fields(node: Node<'_>) -> Read<Fields<'_>> {
    let fields = node.fields()?;
    if are_of_a_project(&fields) {
        return Err(node.error(message!("test-is-a-project")));
    }
    Ok(fields)
}

/// `own_key` is one more allowed key, which the caller reads.
pub(super) fn read_plan(fields: &Fields<'_>, own_key: Key) -> Read<Test> {
    const USUAL_TOLERANCE: f64 = 1e-6;
    fields.warn_of_unknown(&[test::KEYS, &[own_key]].concat());
    let tolerance = fields.optional(test::TOLERANCE, |node| match node.number()? {
        tolerance if tolerance >= 0.0 => Ok(tolerance),
        _ => Err(node.wrong_type("not-negative")),
    })?;
    let mut expected = BTreeMap::<_, Vec<_>>::new();
    for node in fields.or_default(test::EXPECT, Node::items)? {
        let entry = strict_fields(node, expect::KEYS)?;
        let tick = entry.require(expect::TICK)?.whole(0..=limits::LAST_TICK)?;
        expected.entry(tick).or_default().extend(read_expectations(&entry)?);
    }
    let hint = fields.or_default(test::HINT, Node::lines)?.join(" ");
    Ok(Test {
        about: fields.or_default(test::ABOUT, Node::lines)?.join(" "),
        ticks: fields.require(test::TICKS)?.whole(0..=limits::LAST_TICK)?,
        seeds: read_seeds(fields)?,
        goal: read_goal(fields)?,
        hint: Some(hint.trim().to_owned()).filter(|hint| !hint.is_empty()),
        tolerance: tolerance.unwrap_or(USUAL_TOLERANCE),
        input: fields.or_default(test::INPUT, InputSchedule::read)?,
        expected,
    })
}

fn read_seeds(fields: &Fields<'_>) -> Read<Vec<u64>> {
    let seed = |node: Node<'_>| node.whole(0..=u64::MAX);
    match (fields.get(test::SEED), fields.get(test::SEEDS)) {
        (Some(_), Some(node)) => Err(node.error(message!("test-seed-and-seeds"))),
        (one, None) => one.into_iter().map(seed).collect(),
        (None, Some(count)) if !count.is_list() => {
            Ok((1..=count.whole(1..=limits::TEST_SEEDS)?).collect())
        }
        (None, Some(list)) if list.items()?.count() as u64 > limits::TEST_SEEDS => {
            Err(list.error(message!("test-too-many-seeds", limit = limits::TEST_SEEDS)))
        }
        (None, Some(list)) => list.items()?.map(seed).collect(),
    }
}

fn read_goal(fields: &Fields<'_>) -> Read<Option<Goal>> {
    let parse = |word: &str| When::from_word(&word.replace([' ', '-'], "_").replace("the_", ""));
    let when = fields.optional(test::WHEN, |node| node.word(When::WORDS, parse))?;
    if when.is_none() && fields.get(test::GOAL).is_none() {
        return Ok(None);
    }
    let condition = fields.require(test::GOAL)?.string()?.into_owned();
    Ok(Some(Goal { when: when.unwrap_or(When::Within), condition }))
}

/// A misspelled expectation is refused. With only a warning, the test would pass without it.
fn strict_fields<'a>(node: Node<'a>, known: &[Key]) -> Read<Fields<'a>> {
    let fields = node.fields()?;
    if let Some((key, node)) = fields.unknown(known).next() {
        return Err(node.error(unknown_key(key, known)));
    }
    Ok(fields)
}

fn read_expectations(entry: &Fields<'_>) -> Read<Vec<Expectation>> {
    let list = |key, keep: fn(&str) -> String| {
        entry.optional(key, |list| list.items()?.map(|item| Ok(keep(&item.string()?))).collect())
    };
    // Names are compared in NFC, and texts as they are.
    let names = |key| list(key, |name| Name::new(name).to_string());
    let checks = entry.optional(expect::CHECKS, |node| strict_fields(node, checks::KEYS))?;
    let count = |key| {
        checks
            .as_ref()
            .and_then(|checks| checks.get(key))
            .map(|node| node.whole(0..=u64::MAX))
            .transpose()
    };
    let listed = [
        names(expect::FAULTS)?.map(Expectation::Faults),
        names(expect::RAN)?.map(Expectation::Ran),
        list(expect::LOG, str::to_owned)?.map(Expectation::Log),
        names(expect::REQUESTS)?.map(Expectation::Requests),
        names(expect::SOUNDS)?.map(Expectation::Sounds),
        count(checks::PASSED)?.map(Expectation::ChecksPassed),
        count(checks::FAILED)?.map(Expectation::ChecksFailed),
    ];
    let values =
        entry.or_default(expect::VALUES, Node::entries)?.into_iter().map(|(text, node)| {
            Ok(Expectation::Value(
                text.into_owned(),
                node.non_null().map(read_portable_value).transpose()?,
            ))
        });
    listed.into_iter().flatten().map(Ok).chain(values).collect()
}
