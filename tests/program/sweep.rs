//! `ticktoys sweep`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::*;

/// `n` starts at `speed`, and grows by `speed` and by chance up to `luck` on each tick.
fn race() -> Folder {
    let variables = json!({"n": 0, "speed": 1, "luck": 0, "word": "", "route": [], "on": false});
    let scripts = json!([
        {"name": "begin", "status": "opening", "tiles": "n += speed"},
        {"name": "s", "status": "ticking", "tiles": "n += speed + luck * random(1000)"},
        {"name": "boost", "tiles": "n += 100"},
    ]);
    let world = json!({"name": "World", "variables": variables, "scripts": scripts});
    Folder::new().with("p.json", json!({"ticktoys": 1, "players": [world, {"name": "Red car"}]}))
}

fn column(outcome: &Outcome, index: usize) -> Vec<String> {
    let rows = csv::Reader::from_reader(outcome.out.as_bytes()).into_records();
    rows.map(|row| row.unwrap()[index].to_owned()).collect()
}

#[test]
fn seeds_are_crossed_with_settings_that_opening_scripts_see() {
    let options = "--seeds 7..8 --set World.speed=-1,2 --set Red␣car.x=5,6 --watch n --watch -n";
    let mut expected = "seed,World.speed,Red car.x,ticks,faults,failed_checks,n,'-n\n".to_owned();
    for seed in [7, 8] {
        for (speed, x) in [(-1, 5), (-1, 6), (2, 5), (2, 6)] {
            expected += &format!("{seed},{speed},{x},3,0,0,{},{}\n", 4 * speed, -4 * speed);
        }
    }
    assert_eq!(race().run(&format!("sweep p.json --ticks 3 {options}")).exits(0).out, expected);
}

#[test]
fn rows_equal_those_of_run_on_any_number_of_threads_or_machines() {
    let folder = race().with("in.json", json!([{"tick": 1, "run": "luck = 1"}]));
    let shared = "p.json --ticks 4 --watch n --do boost --input in.json";
    let sweep = |rest| folder.run(&format!("sweep {shared} --set speed=1,3 {rest}")).exits(0);
    let whole = sweep("--seeds 1..100 --threads 1");
    assert_eq!(sweep("--seeds 100 --jobs 5").out, whole.out);
    assert_eq!(sweep("--seeds 1..40").out + &sweep("--seeds 41-100 --no-header").out, whole.out);
    for seed in [1, 100] {
        let alone = folder.run(&format!("run {shared} --seed {seed} --last --format csv"));
        assert_eq!(column(&whole, 5)[2 * (seed - 1)], column(&alone, 1)[0]);
    }
}

#[test]
fn seeds_and_values_have_many_spellings() {
    let folder = race();
    for (options, index, expected) in [
        ("--seed 7", 0, &["7"][..]),
        ("--seeds 9,0..=1,4..8:4", 0, &["9", "0", "1", "4", "8"]),
        ("--set n=-0.3..0:0.1", 1, &["-0.3", "-0.2", "-0.1", "0"]),
        ("--set n=3..2,1e-3,5-6", 1, &["3", "2", "0.001", "5", "6"]),
        ("--set n=0:5:2,1..2..0.5", 1, &["0", "2", "4", "1", "1.5", "2"]),
        ("--set n=[1,2]", 1, &["1", "2"]),
        (r#"--set word=it's,"a,b",=1+1,-5,"#, 1, &["it's", "a,b", "'=1+1", "'-5", ""]),
        (r#"--set route=[1,2],[],["],"]"#, 1, &["[1, 2]", "[]", r#"["],"]"#]),
        ("--set on=True,false --watch on", 5, &["true", "false"]),
        ("--set color=#ff0000 --watch color", 5, &["#ff0000"]),
    ] {
        let outcome = folder.run(&format!("sweep p.json --ticks 0 {options}")).exits(0);
        assert_eq!(column(&outcome, index), expected, "{options}");
    }
}

#[test]
fn until_ends_a_run_early() {
    let outcome = race().run("sweep p.json --ticks 9 --set speed=0,1,3 --until n>=6").exits(0);
    assert_eq!(column(&outcome, 2), ["9", "5", "1"]);
}

#[test]
fn faults_and_failed_checks_are_counted_and_told() {
    let folder = Folder::with_scripts(ticking("check(n, 1)\nprint(1 / n)"));
    let outcome = folder.run("sweep p.json --ticks 3 --set n=0..2 --watch [7][n]").exits(1);
    assert!(outcome.out.ends_with("\n1,0,3,1,1,\n1,1,3,0,0,7\n1,2,3,0,3,\n"), "{}", outcome.out);
    let outcome = outcome.prints_error("seed=1, n=0: tick 1: World.s, line 2: fault");
    assert_eq!(outcome.err.matches("--watch").count(), 1);
}

#[test]
fn what_cannot_work_is_refused_before_anything_runs() {
    let folder = race();
    for (options, cause) in [
        ("--set sped=1", "did you mean “speed”?"),
        ("--set Bus.x=1", "Bus"),
        ("--set speed", "a name and its values"),
        ("--set speed=1,,2", "a name and its values"),
        ("--set speed=1,true", "number"),
        ("--set route=1,2", "list"),
        ("--set tick=1", "tick"),
        ("--set speed=1 --set World.speed=2", "set twice"),
        ("--set speed=1..5:0", "step"),
        ("--set speed=0:0.1:1", "FIRST..LAST:STEP"),
        ("--set speed=0..1e30", "more runs"),
        ("--set n=1..1e10 --seeds 10000000000", "more runs"),
        ("--seeds 5..1", "step"),
        ("--seeds 0", "--seed 0"),
        ("--seeds -1", "whole numbers"),
        ("--until n", "--until"),
        ("--watch n+", "--watch"),
    ] {
        let outcome = folder.run(&format!("sweep p.json --ticks 1 {options}"));
        assert_eq!(outcome.exits(2).prints_error(cause).out, "", "{options}");
    }
}

#[test]
fn a_closed_pipe_ends_a_vast_sweep_quietly() {
    let folder = race();
    let mut command = folder.command("sweep p.json --ticks 1 --seeds 1000000000 --set n=1..1e9");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().nth(1);
    assert_eq!(row.unwrap().unwrap(), "1,1,1,0,0");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
