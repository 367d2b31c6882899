//! A tick's entry in the trace, as JSON and as text for a terminal.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter, Write};

use serde_json::{Value as Json, json};

use super::narration;
use super::notation::{Notation, verb};
use crate::base::{Message, number};
use crate::engine::{CheckFailure, Event, FaultReport, Place, Report, TraceEntry};
use crate::format::{one_line, write_portable_value};
use crate::keys::expect;
use crate::model::{PortableValue, Request, ScriptName};
use crate::present::{Language, say, tr};

/// A tick, with the values of what is being watched.
#[derive(Clone, Debug)]
pub(crate) struct TickTrace {
    pub report: Report,
    /// Each expression, with its value or the reason why it has none.
    pub values: Vec<(String, Result<PortableValue, Message>)>,
}

impl TickTrace {
    /// One line of JSON, with no line end. A key whose value is empty is left out.
    pub(crate) fn json(&self) -> impl Display {
        fmt::from_fn(|f| write!(EscapingControls(f), "{}", self.unescaped_json()))
    }

    fn unescaped_json(&self) -> impl Display {
        fmt::from_fn(|f| {
            // The same project gives the same trace everywhere.
            let _english = Language::ENGLISH.set_scoped();
            let report = &self.report;
            write!(f, "{{\"tick\": {}", report.tick)?;
            write_texts(f, "ran", report.each_run())?;
            write_texts(f, "log", report.log.items.iter().map(|line| &line.text))?;
            write_texts(f, "requests", report.requests.iter().map(request))?;
            write_texts(f, "sounds", &report.sounds.items)?;
            let values =
                self.values.iter().map(|(text, result)| (text, value(result.as_ref().ok())));
            let parts = [
                ("checks", checks(report)),
                ("values", values.collect()),
                ("faults", report.faults.items.iter().map(fault).collect()),
                ("failures", report.failures.items.iter().map(failure).collect()),
                ("tiles", tiles(&report.trace.items)),
                ("omitted", omitted(report)),
            ];
            for (key, part) in parts {
                if !is_empty(&part) {
                    write!(f, ", \"{key}\": {}", one_line(&part))?;
                }
            }
            f.write_str("}")
        })
    }

    /// Several lines, with no line end after the last.
    pub(crate) fn text(&self) -> impl Display {
        fmt::from_fn(|f| {
            f.write_str(&tr!("story-tick", tick = self.report.tick))?;
            for line in narration::lines(&self.report, Notation::ScriptText) {
                write!(f, "\n  {}{}", "  ".repeat(line.indent), printable(&line.text))?;
            }
            self.values.iter().try_for_each(|(text, value)| {
                let line = match value {
                    Ok(value) => {
                        tr!("story-value", text = text.as_str(), value = script_text(value))
                    }
                    Err(_) => tr!("story-no-value", text = text.as_str()),
                };
                write!(f, "\n  {}", printable(&line))
            })
        })
    }
}

/// Escapes U+007F to U+009F, which JSON allows in a string but a terminal acts on.
struct EscapingControls<W>(W);

impl<W: Write> Write for EscapingControls<W> {
    fn write_str(&mut self, mut json: &str) -> fmt::Result {
        while let Some((at, control)) = json.char_indices().find(|(_, c)| c.is_control()) {
            write!(self.0, "{}\\u{:04x}", &json[..at], u32::from(control))?;
            json = &json[at + control.len_utf8()..];
        }
        self.0.write_str(json)
    }
}

/// What a tick printed, played, checked and faulted on, as a test expects it.
pub(crate) fn outcome(report: &Report) -> serde_json::Map<String, Json> {
    let parts = [
        (expect::LOG, report.log.items.iter().map(|line| line.text.as_str()).collect()),
        (expect::SOUNDS, report.sounds.items[..].into()),
        (expect::CHECKS, checks(report)),
        (
            expect::FAULTS,
            report.faults.items.iter().map(|fault| script_or_input(fault.run.as_ref())).collect(),
        ),
    ];
    parts
        .into_iter()
        .filter(|(_, part)| !is_empty(part))
        .map(|(key, part)| (key.name.to_owned(), part))
        .collect()
}

fn is_empty(json: &Json) -> bool {
    *json == json!([]) || *json == json!({})
}

/// Escapes what a terminal would act on rather than show.
pub(crate) fn printable(text: &str) -> impl Display {
    let is_unsafe = |c: char| c.is_control() && c != '\t';
    fmt::from_fn(move |f| {
        text.split_inclusive(is_unsafe).try_for_each(|fragment| {
            match fragment.strip_suffix(is_unsafe) {
                Some(plain) => write!(f, "{plain}{}", fragment[plain.len()..].escape_default()),
                None => f.write_str(fragment),
            }
        })
    })
}

/// A watched value as JSON. Outside project files zero has no sign.
pub(crate) fn value(portable: Option<&PortableValue>) -> Json {
    match portable {
        None => Json::Null,
        Some(PortableValue::Number(n)) => write_portable_value(&PortableValue::Number(n + 0.0)),
        Some(PortableValue::List(items)) => items.iter().map(Some).map(value).collect(),
        Some(other) => write_portable_value(other),
    }
}

/// A value as script text would give it.
pub(crate) fn script_text(portable: &PortableValue) -> String {
    match portable {
        PortableValue::Number(n) => number::shown(*n),
        PortableValue::Boolean(b) => b.to_string(),
        PortableValue::Text(text) => json!(**text).to_string(),
        PortableValue::Color(color) => color.to_string(),
        PortableValue::Player(Some(name)) => name.quoted().into_owned(),
        PortableValue::Script(Some(name)) => {
            format!("{}.{}", name.player.quoted(), name.script.quoted())
        }
        PortableValue::Player(None) | PortableValue::Script(None) => "nobody".to_owned(),
        PortableValue::Picture(name) => {
            format!("picture({})", json!(name.as_deref().unwrap_or_default()))
        }
        PortableValue::List(items) => {
            format!("[{}]", items.iter().map(script_text).collect::<Vec<_>>().join(", "))
        }
    }
}

/// "do World.E".
pub(crate) fn request(request: &Request<ScriptName>) -> String {
    let verb = verb(request);
    match request {
        Request::Do { script, after: after @ 2.. } => format!("{verb} {script} {after}"),
        Request::Wait { script, after: Some(after) } => {
            format!("{verb} {} {after}", script_or_input(script.as_ref()))
        }
        Request::Wait { script, after: None } => {
            format!("{verb} {}", script_or_input(script.as_ref()))
        }
        Request::Start(script)
        | Request::Stop(script)
        | Request::StopWaiting(script)
        | Request::Pause(script)
        | Request::Do { script, .. } => format!("{verb} {script}"),
        Request::RevertPage(page) => format!("{verb} {page}"),
        Request::PauseEverything | Request::Go | Request::StartAgain => verb.to_owned(),
    }
}

/// A script's name, or "input" for a line of the input, which belongs to no script.
pub(crate) fn script_or_input(script: Option<&ScriptName>) -> String {
    script.map_or("input".to_owned(), ScriptName::to_string)
}

/// Streams a list, which can have millions of items.
fn write_texts(
    f: &mut Formatter<'_>,
    key: &str,
    texts: impl IntoIterator<Item: Display>,
) -> fmt::Result {
    let mut texts = texts.into_iter().map(|text| Json::from(text.to_string()));
    let Some(first) = texts.next() else { return Ok(()) };
    write!(f, ", \"{key}\": [{first}")?;
    texts.try_for_each(|text| write!(f, ", {text}"))?;
    f.write_str("]")
}

fn checks(report: &Report) -> Json {
    match (report.checks_passed, report.failures.count()) {
        (0, 0) => json!({}),
        (passed, failed) => json!({ "passed": passed, "failed": failed }),
    }
}

fn error_json(run: Option<&ScriptName>, at: &Place, message: &Message) -> Json {
    json!({
        "script": script_or_input(run),
        "in": script_or_input(at.script.as_ref()),
        "line": at.line,
        "message": say(message),
    })
}

fn fault(fault: &FaultReport) -> Json {
    error_json(fault.run.as_ref(), &fault.at, &fault.cause)
}

fn failure(failure: &CheckFailure) -> Json {
    let mut json = error_json(failure.run.as_ref(), &failure.at, &failure.summary);
    json["actual"] = value(Some(&failure.actual));
    json["expected"] = value(Some(&failure.expected));
    json
}

/// Each tile that ran, with its results.
fn tiles(entries: &[TraceEntry]) -> Json {
    let mut tiles = Vec::new();
    // A tile's changes come after the events of the calls it makes, so look it up by depth and
    // line.
    let mut latest = BTreeMap::new();
    for TraceEntry { at, event } in entries {
        let Some((place, depth)) = at else { continue };
        if let Event::Tile(line) = event {
            latest.insert((*depth, place.line), tiles.len());
            let script = script_or_input(place.script.as_ref());
            tiles.push(
                json!({ "depth": depth, "in": script, "line": place.line, "text": line.text }),
            );
        }
        let Some(&index) = latest.get(&(*depth, place.line)) else { continue };
        let tile: &mut Json = &mut tiles[index];
        match event {
            Event::Tested(is_true) => tile["test"] = json!(is_true),
            Event::Answered(value) => tile["answer"] = json!(value),
            Event::Changed { player, name, from, to } => {
                let change =
                    json!({ "player": player.as_deref(), "name": **name, "from": from, "to": to });
                match &mut tile["changes"] {
                    Json::Array(changes) => changes.push(change),
                    absent => *absent = json!([change]),
                }
            }
            _ => {}
        }
    }
    tiles.into()
}

/// How many items of each kind the tick's report left out.
fn omitted(report: &Report) -> Json {
    let has_tiles = report.trace.items.iter().any(|entry| matches!(entry.event, Event::Tile(_)));
    let counts = [
        ("log", report.log.omitted),
        ("sounds", report.sounds.omitted),
        ("faults", report.faults.omitted),
        ("failures", report.failures.omitted),
        ("tiles", if has_tiles { report.trace.omitted } else { 0 }),
    ];
    counts.into_iter().filter(|(_, count)| *count > 0).collect()
}
