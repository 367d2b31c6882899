use std::fmt;

use super::Value;
use crate::base::Message;
use crate::engine::Place;
use crate::model::ScriptName;
use crate::present::say;
use crate::present::trace::{self, Row};

/// What happened in one tick. It displays as the text trace of `ticktoys run`.
///
/// Of printed lines, sounds, faults and failed checks, a tick keeps the first 10,000 each.
#[derive(Clone, Debug)]
pub struct Tick(Row);

/// A tile that could not be carried out, or a `check` that failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The run that the scheduler started, as `Player.script`; `input` for a line run by itself.
    pub script: String,
    /// The script that holds the tile, which differs where the run called another.
    pub within: String,
    /// The tile's line in that script, from 1.
    pub line: usize,
    /// The cause, in plain words that may change between releases.
    pub message: String,
}

impl Tick {
    pub(super) fn new(row: Row) -> Self {
        Self(row)
    }

    /// Which tick it was. A project's first is 1, and a saved project counts on.
    pub fn number(&self) -> u64 {
        self.0.report.tick
    }

    /// Whether nothing faulted and no check failed.
    pub fn is_well(&self) -> bool {
        self.0.report.is_well()
    }

    /// Each run that the scheduler started, in order, as `Player.script`. Calls are not listed.
    pub fn ran(&self) -> impl Iterator<Item = String> {
        self.0.report.each_run().map(ToString::to_string)
    }

    /// What was printed.
    pub fn log(&self) -> impl Iterator<Item = &str> {
        self.0.report.log.items.iter().map(|line| line.text.as_str())
    }

    /// What scripts asked of the scheduler, in order, such as `stop Car.drive`.
    pub fn requests(&self) -> impl Iterator<Item = String> {
        self.0.report.requests.iter().map(trace::request)
    }

    /// The names of the sounds that were made.
    pub fn sounds(&self) -> impl Iterator<Item = &str> {
        self.0.report.sounds.items.iter().map(String::as_str)
    }

    /// The faults, each of which ended a run.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.0.report.faults.items.iter().map(|it| Fault::new(it.run.as_ref(), &it.at, &it.cause))
    }

    /// How many `check` tiles passed.
    pub fn passed_checks(&self) -> u64 {
        self.0.report.checks_passed
    }

    /// The `check` tiles that failed. Each message has both values.
    pub fn failed_checks(&self) -> impl Iterator<Item = Fault> {
        let failures = self.0.report.failures.items.iter();
        failures.map(|it| Fault::new(it.run.as_ref(), &it.at, &it.summary))
    }

    /// Each [watched](crate::Project::watch) expression, with its value if it had one.
    pub fn values(&self) -> impl Iterator<Item = (&str, Option<Value>)> {
        self.0
            .values
            .iter()
            .map(|(text, portable)| (text.as_str(), portable.as_ref().ok().map(Value::of)))
    }

    /// The tick's line in `ticktoys run --format json`, without a line end.
    pub fn to_json(&self) -> String {
        self.0.json().to_string()
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.text().fmt(f)
    }
}

impl Fault {
    fn new(run: Option<&ScriptName>, at: &Place, cause: &Message) -> Self {
        Self {
            script: trace::script_or_input(run),
            within: trace::script_or_input(at.script.as_ref()),
            line: at.line as usize,
            message: say(cause),
        }
    }
}
