//! Tests of the public API, through its public items alone.
#![allow(clippy::disallowed_methods, reason = "these tests write real files")]

use std::fs;

use serde_json::json;

use crate::{ErrorKind, Project, TestFile, Value};

/// The World counts ticks in `n`, and prints each line that is typed.
fn counter_json() -> serde_json::Value {
    json!({"ticktoys": 1, "players": [{"name": "World", "variables": {"n": 0}, "scripts": [
        {"name": "count", "status": "ticking", "tiles": ["n += 1"]},
        {"name": "echo", "status": "answered", "tiles": ["print(answer)"]},
        {"name": "roll", "tiles": ["print(random(1000000))"]},
    ]}]})
}

fn counter() -> Project {
    Project::from_json(counter_json().to_string()).unwrap()
}

fn next_log(project: &mut Project) -> Vec<String> {
    project.tick().log().map(str::to_owned).collect()
}

#[test]
fn fed_input_comes_on_its_tick_in_the_order_given() {
    let mut project = counter();
    project.run_line("print(1)");
    project.feed(r#"[{"tick": 3, "run": "print(4)"}, {"tick": 1, "run": "print(2)"}]"#).unwrap();
    project.feed(r#"[{"tick": 3, "run": "print(5)"}]"#).unwrap();
    project.run_line("print(3)");
    assert_eq!(next_log(&mut project), ["1", "2", "3"]);
    assert_eq!(next_log(&mut project), [""; 0]);
    project.run_line("print(6)");
    assert_eq!(next_log(&mut project), ["4", "5", "6"]);
}

#[test]
fn input_with_an_entry_for_a_past_tick_is_refused_whole() {
    let mut project = counter();
    project.tick();
    let error =
        project.feed(r#"[{"tick": 2, "line": "a"}, {"tick": 1, "line": "b"}]"#).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidInput);
    assert!(error.to_string().contains("tick 1"), "{error}");
    assert_eq!(next_log(&mut project), [""; 0]);
}

#[test]
fn a_slip_in_fed_input_is_a_warning() {
    let mut project = counter();
    project.feed(r#"[{"tick": 1, "key_down": "spcae"}]"#).unwrap();
    assert!(project.warnings().any(|warning| warning.contains("spcae")));
}

#[test]
fn reset_repeats_the_run_and_drops_input_but_keeps_watches() {
    let mut project = counter();
    project.watch("n").unwrap();
    let run = |project: &mut Project| {
        project.run_line("roll()");
        [project.tick(), project.tick(), project.tick(), project.tick(), project.tick()]
    };
    let first = run(&mut project);
    project.reset();
    project.tick();
    project.type_line("sent").unwrap();
    project.feed(r#"[{"tick": 4, "line": "fed"}]"#).unwrap();
    project.reset();
    assert_eq!(run(&mut project), first);
    assert!(first[4].values().eq([("n", Some(Value::Number(5.0)))]));
}

#[test]
fn ticks_differ_if_their_traces_do() {
    let first_tick = |line| {
        let mut project = counter();
        project.watch("n").unwrap();
        project.run_line(line);
        project.tick()
    };
    assert_eq!(first_tick("n = 4"), first_tick("repeat 4:\n  n += 1"));
    assert_ne!(first_tick("n = 4"), first_tick("n = 5"));
    assert_ne!(first_tick("print(4)"), first_tick("print(5)"));
}

#[test]
fn both_queues_are_listed_in_the_order_in_which_they_run() {
    let mut project = counter();
    project.run_line("start_script(roll)\ndo_after(echo, 5)\ndo_after(count, 3)");
    project.tick();
    assert!(project.ticker_queue().eq(["World.count", "World.roll"]));
    let waiting: Vec<_> = project.fire_once_queue().collect();
    assert_eq!(Vec::from_iter(waiting.iter().map(|run| &run.1)), ["World.count", "World.echo"]);
    let echo_tick = std::iter::repeat_with(|| project.tick())
        .take(9)
        .find(|tick| tick.ran().any(|script| script == "World.echo"));
    assert_eq!(echo_tick.map(|tick| tick.number()), Some(waiting[1].0));
    assert_eq!(project.fire_once_queue().count(), 0);
}

#[test]
fn each_error_has_its_kind() {
    let (mut project, folder) = (counter(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    fs::write(path("list.json"), "[]").unwrap();
    fs::write(path("orphan.test.json"), r#"{"project": "gone.json", "ticks": 1}"#).unwrap();
    for (error, kind) in [
        (Project::open(path("gone.json")).err(), ErrorKind::Io),
        (project.save(path("list.json/p.json")).err(), ErrorKind::Io),
        (TestFile::open(path("orphan.test.json")).err(), ErrorKind::Io),
        (Project::open(path("list.json")).err(), ErrorKind::InvalidFile),
        (TestFile::open(path("list.json")).err(), ErrorKind::InvalidFile),
        (project.feed("[7]").err(), ErrorKind::InvalidFile),
        (project.move_pointer(f64::NAN, 0.0).err(), ErrorKind::InvalidInput),
        (project.watch("1 +* 2").err(), ErrorKind::Syntax),
        (project.evaluate("1 +* 2").err(), ErrorKind::Syntax),
        (project.evaluate("1 / n").err(), ErrorKind::Fault),
    ] {
        assert_eq!(error.as_ref().map(|error| error.kind()), Some(kind), "{error:?}");
    }
}

#[test]
fn a_failing_test_file_says_what_differs_each_time_it_is_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("n.test.json");
    let test = json!({"about": "It counts", "project": counter_json(), "ticks": 2,
        "input": [{"tick": 9, "line": "late"}],
        "expect": [{"tick": 1, "values": {"n": 1}}, {"tick": 2, "values": {"n": 77}}]});
    fs::write(&path, test.to_string()).unwrap();
    let test = TestFile::open(&path).unwrap();
    assert_eq!(test.about(), "It counts");
    assert!(test.warnings().any(|warning| warning.contains("tick 9")));
    let outcome = test.run();
    let failures: Vec<_> = outcome.failures().collect();
    assert!(!outcome.passed());
    assert!(matches!(failures[..], [only] if only.contains("77")), "{failures:?}");
    assert_eq!(test.run(), outcome);
}
