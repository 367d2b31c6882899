//! `ticktoys run`: its options, its exit status, and what it refuses.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::*;

#[test]
fn a_saved_run_goes_on_as_an_unbroken_one() {
    let input = json!([{"tick": 4, "run": "n = 0"}, {"tick": 1, "key_down": "LEFT"}]);
    let folder =
        Folder::with_scripts(ticking("n += random(1000)\nprint([n, key_is_down(\"left\")])"));
    let folder = folder.with("in.json", input);
    let run = |rest| folder.run(&format!("run --format json --input in.json {rest}")).exits(0);
    let whole = run("p.json --ticks 5 --seed 7").prints("true]");
    let first =
        run("p.json --ticks 2 --seed 7 --save half.json").prints_error("tick 4 is not used");
    let second = run("half.json --ticks 3").prints_error("the run covers ticks 3 to 5");
    assert_eq!(first.out + &second.out, whole.out);
    assert_ne!(run("p.json --ticks 5").out, whole.out);

    folder.run("run half.json --ticks 0 --save again.json").exits(0);
    assert_eq!(folder.read("again.json"), folder.read("half.json"));
}

#[test]
fn do_finds_names_with_dots_and_spaces() {
    let players = json!([
        {"name": "World", "scripts": [{"name": "hi", "status": "opening"}]},
        {"name": "Mr. Car", "scripts": [{"name": "go.on"}]},
    ]);
    let folder = Folder::new().with("p.json", json!({"ticktoys": 1, "players": players}));
    let options = "--do Mr.␣Car.go.on --do hi --do `Mr.␣Car`.`go.on`";
    let rows = folder.run(&format!("run p.json --ticks 2 --format json {options}")).exits(0).rows();
    assert_eq!(rows[0]["ran"], json!(["World.hi", "Mr. Car.go.on", "World.hi", "Mr. Car.go.on"]));
    assert_eq!(rows[1], json!({"tick": 2}));
}

#[test]
fn keys_are_named_loosely_and_a_slip_gets_a_warning() {
    let keys = [" ", " Up ", "escape", "ArrowLeft"].map(|key| json!({"tick": 1, "key_down": key}));
    let tiles =
        r#"check(key_is_down("space") and key_is_down("up") and key_is_down("escape"), true)"#;
    let folder = Folder::with_scripts(ticking(tiles)).with("in.json", json!(keys));
    let outcome =
        folder.run("run p.json --ticks 1 --input in.json").exits(0).prints("check passed");
    assert_eq!(
        outcome
            .prints_error("[3].key_down")
            .prints_error("did you mean “left”?")
            .err
            .lines()
            .count(),
        1
    );
}

#[test]
fn last_prints_one_tick_but_hides_no_fault() {
    let folder = Folder::with_scripts(ticking("n += 1\nprint(1 / (2 - n))"));
    let run =
        |ticks| folder.run(&format!("run p.json --ticks {ticks} --last --format json --watch n"));
    assert_eq!(run(0).exits(0).rows(), [json!({"tick": 0, "values": {"n": 0}})]);
    let outcome =
        run(3).exits(1).prints_error("tick 2: World.s, line 2: fault: cannot divide by zero");
    assert_eq!(outcome.rows(), [json!({"tick": 3, "values": {"n": 2}})]);
}

#[test]
fn a_watch_with_no_value_is_null_with_one_warning() {
    let folder = Folder::with_scripts(ticking("n += 1"));
    let outcome = folder.run("run p.json --ticks 3 --format json --watch -[7][n]").exits(0);
    let values: Vec<_> = outcome.rows().iter().map(|row| row["values"].clone()).collect();
    assert_eq!(values, [json!(-7), Value::Null, Value::Null].map(|it| json!({"-[7][n]": it})));
    assert_eq!(outcome.prints_error("tick 2").err.lines().count(), 1);
}

#[test]
fn what_is_refused_exits_with_2_and_says_why() {
    let folder = Folder::with_scripts(json!([{"name": "f", "parameters": [{"name": "a"}]}]))
        .with("typo.json", r#"[{"tick": 1, "keydown": "a"}]"#)
        .with("both.json", r#"[{"tick": 1, "key_down": "a", "key_up": "a"}]"#)
        .with(
            "late.json",
            r#"{"ticktoys": 1, "players": [{"name": "W"}], "state": {"tick": 9007199254740992}}"#,
        );
    for (arguments, cause) in [
        ("run none.json --ticks 1", "none.json: cannot be read: there is no such file"),
        ("run . --ticks 1", "cannot be read"),
        ("run typo.json --ticks 1", "typo.json: line 1: this is not a Ticktoys project"),
        ("run late.json --ticks 1", "too many ticks"),
        ("rnu p.json", "did you mean “run”?"),
        ("run p.json", "--ticks"),
        ("run p.json --ticks -1", "--ticks"),
        ("run p.json --ticks 1 --format xml", "xml"),
        ("run p.json --ticks 1 --do World.g", "World has no script called “g”"),
        ("run p.json --ticks 1 --do World.f", "“f” has parameters"),
        ("run p.json --ticks 1 --watch n+", "--watch “n+”"),
        (
            "run p.json --ticks 1 --input typo.json",
            "[0].keydown: the key “keydown” is unknown; did",
        ),
        ("run p.json --ticks 1 --input both.json", "exactly one of"),
        ("run p.json --ticks 0 --save none/p.json", "none/p.json: cannot be saved"),
    ] {
        assert_eq!(folder.run(arguments).exits(2).prints_error(cause).out, "", "{arguments}");
    }
}

#[test]
fn only_results_go_to_standard_output() {
    let folder = Folder::with_scripts(json!([{"name": "s", "tiles": ["forward(5"]}]));
    let outcome = folder.run("run p.json --ticks 2 --stats").exits(0).prints_error("ticks: 2");
    assert_eq!(outcome.prints_error("warning: p.json: World.s, line 1").out, "tick 1\ntick 2\n");
    folder.run("--help").exits(0).prints("Usage: ticktoys");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::with_scripts(ticking("n += 1"));
    let mut command = folder.command("run p.json --ticks 1000000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "tick 1");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_replaces_its_target() {
    let folder = Folder::with_scripts(ticking("n += 1"));
    std::os::unix::fs::symlink("p.json", folder.0.path().join("link.json")).unwrap();
    folder.run("run link.json --ticks 4 --save link.json").exits(0);
    assert!(folder.read("p.json").contains(r#""variables": {"n": 4}"#));
    assert!(folder.read("p.json.bak").contains(r#""variables":{"n":0}"#));
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}
