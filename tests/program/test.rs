//! `ticktoys test`.

use super::*;

/// Runs a test of two ticks on a World with one ticking script.
fn run_test(tiles: &str, expect: Value) -> Outcome {
    let test =
        json!({"about": "Why", "project": project(ticking(tiles)), "ticks": 2, "expect": expect});
    Folder::new().with("t.test.json", test).run("test t.test.json")
}

#[test]
fn only_what_an_entry_holds_is_compared() {
    for (tiles, expect) in [
        (
            "print(1)",
            json!([{"tick": 2, "ran": ["World.s"], "sounds": [], "checks": {"passed": 0}}]),
        ),
        ("n += 0.1", json!([{"tick": 1, "values": {"[n, me]": [0.1000009, {"player": "World"}]}}])),
        ("n = 1", json!([{"tick": 1, "values": {"color": {"color": "#FFF"}, "1 / 0": null}}])),
        ("n = 1 / 0", json!([{"tick": 1, "faults": ["World.s"]}])),
        ("check(tick, 1)", json!([{"tick": 2, "checks": {"failed": 1}}])),
        ("check(1, 1)", json!([])),
    ] {
        assert_eq!(run_test(tiles, expect).exits(0).out, "ok   t.test.json\n1 passed, 0 failed\n");
    }
}

#[test]
fn a_failure_says_what_differs() {
    let counted: Vec<_> = (1..=12).map(|n| (n % 12).to_string()).collect();
    for (tiles, expect, why) in [
        (
            "print(tick)",
            json!([{"tick": 2, "log": ["1"]}]),
            r#"tick 2: log: expected ["1"], actual ["2"]"#,
        ),
        (
            "n += 0.1",
            json!([{"tick": 1, "values": {"n": 0.100002}}]),
            "expected 0.100002, actual 0.1",
        ),
        ("n = 1", json!([{"tick": 1, "values": {"n": "1"}}]), r#"expected "1", actual 1"#),
        ("n = 1", json!([{"tick": 1, "values": {"m": 1}}]), "there is nothing called “m”"),
        (
            "n = 1",
            json!([{"tick": 1, "faults": ["World.s"]}]),
            r#"expected ["World.s"], actual []"#,
        ),
        (
            "n = 1 / 0",
            json!([{"tick": 2, "ran": []}]),
            "tick 1: World.s, line 1: fault: cannot divide",
        ),
        ("check(tick, 1)", json!([{"tick": 2, "checks": {"passed": 0}}]), "got 2, but expected 1"),
        ("n = 1", json!([{"tick": 1, "values": {}}]), "compares nothing"),
        ("check(1, 1)", json!([{"tick": 3}]), "tick 3 is expected but never reached"),
        (
            "for i in range(1, 12):\n  print(i)",
            json!([{"tick": 1, "log": counted}]),
            r#"log, line 12: expected "0", actual "12""#,
        ),
        (
            "print(1)",
            json!([{"tick": 1, "log": ["1", "2"]}]),
            r#"log, line 2: expected "2", actual no such line"#,
        ),
        (
            "print(1)\nprint(2)",
            json!([{"tick": 1, "log": ["1"]}]),
            r#"log, line 2: expected no such line, actual "2""#,
        ),
        (
            "n = 1",
            json!([{"tick": 1, "values": {"range(1, 10)": [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]}}]),
            "from item 10: expected [0], actual [10]",
        ),
        (
            "print(range(1, 99))",
            json!([{"tick": 1, "log": [format!("{:?}", Vec::from_iter(1..99))]}]),
            r#"97, 98]"], actual …"#,
        ),
    ] {
        let outcome =
            run_test(tiles, expect).exits(1).prints("FAIL t.test.json\n  Why\n").prints(why);
        assert!(outcome.out.ends_with("\n0 passed, 1 failed\n"));
    }
}

#[test]
fn only_the_first_tick_that_differs_is_shown() {
    let outcome = run_test("n += 1", json!([{"tick": 2, "ran": []}, {"tick": 1, "ran": []}]));
    assert!(!outcome.exits(1).prints("tick 1").out.contains("tick 2"));
}

#[test]
fn a_misspelled_expectation_is_refused() {
    run_test("check(1, 1)", json!([{"tick": 1, "logs": ["x"]}]))
        .exits(2)
        .prints_error("did you mean “log”?");
}

#[test]
fn a_folder_is_searched_and_a_refused_file_stops_no_other() {
    let test = |project| {
        let expect = json!([{"tick": 1, "values": {"n": 1.4}}]);
        json!({"project": project, "ticks": 1, "tolerance": 0.5, "expect": expect})
    };
    let folder = Folder::with_scripts(ticking("n += 1"))
        .with("t/a.test.json", test("gone.json"))
        .with("t/b/c.test.json", test("../../p.json"))
        .with("empty/notes.json", "{");
    let outcome = folder.run("test t").exits(2).prints_error("gone.json: cannot be read");
    outcome.prints("c.test.json\n1 passed, 1 failed\n");
    folder.run("test empty").exits(2).prints_error("no .test.json file");
}
