//! `ticktoys test --on`.

use super::*;

/// Two tests: `n` is 2 after one tick, and 4 after two. Neither has a project to run on.
fn homework() -> Folder {
    let expect = |tick, n| json!([{"tick": tick, "values": {"n": n}}]);
    Folder::new()
        .with(
            "t/one.test.json",
            json!({"project": "gone.json", "ticks": 1, "expect": expect(1, 2)}),
        )
        .with("t/two.test.json", json!({"ticks": 2, "expect": expect(2, 4)}))
}

#[test]
fn the_table_is_aligned_and_followed_by_the_reasons() {
    let folder = homework()
        .with("c/Zoe\u{308}.json", project(ticking("n += 2")))
        .with("c/花子.json", project(ticking("n = 2")))
        .with("c/notes.txt", "");
    let expected = "\
file         one  two   passed  failed
c/Zoe\u{308}.json   ok   ok    2       0
c/花子.json  ok   FAIL  1       1
total        2    1     3       1

c/花子.json, two: tick 2: n: expected 4, actual 2
3 passed, 1 failed
";
    assert_eq!(folder.run("test t --on c").exits(1).out.replace('\\', "/"), expected);
}

#[test]
fn a_file_saved_in_the_middle_of_a_run_goes_back_to_its_start() {
    let input = json!([{"tick": 1, "run": "n = 10"}]);
    let early_input =
        json!({"ticks": 3, "input": input, "expect": [{"tick": 3, "values": {"n": 16}}]});
    let folder =
        homework().with("p.json", project(ticking("n += 2"))).with("t/x.test.json", early_input);
    folder.run("run p.json --ticks 2 --save saved.json").exits(0);
    folder.run("test t --on saved.json").exits(0).prints("3 passed, 0 failed");

    // The test names no tick that the file has passed.
    let late = json!({"ticks": 5, "expect": [{"tick": 5, "values": {"n": 10}}]});
    let folder = folder.with("late.test.json", late);
    folder.run("test late.test.json --on saved.json").exits(0);
}

#[test]
fn a_bad_file_is_marked_and_stops_no_other() {
    let mut endless = project(ticking("while true:\n  n += 1"));
    endless["step_limit"] = json!(1_000_000_000_000_u64);
    let folder = homework()
        .with("broken.json", "{")
        .with("huge.json", "")
        .with("endless.json", endless)
        .with("slow.json", project(ticking("n += 2\nrepeat 400:\n  n += 0")))
        .with("=1+1.json", project(ticking("n += 2")));
    let huge = fs::OpenOptions::new().write(true).open(folder.0.path().join("huge.json"));
    huge.unwrap().set_len(65 << 20).unwrap();
    let files = "broken.json gone.json huge.json endless.json =1+1.json";
    let run = |jobs| {
        folder.run(&format!("test t --format csv --max-steps 5000 --jobs {jobs} --on {files}"))
    };
    let outcome =
        run(1).exits(2).prints_error("huge.json: this is over 64 MiB").prints_error("no such file");
    let expected = "\
file,one,two,passed,failed
broken.json,REFUSED,REFUSED,0,2
gone.json,REFUSED,REFUSED,0,2
huge.json,REFUSED,REFUSED,0,2
endless.json,RUNAWAY,RUNAWAY,0,2
'=1+1.json,ok,ok,2,0
total,1,1,2,8
";
    assert_eq!(outcome.out, expected);
    assert!(outcome.err.ends_with("\n2 passed, 8 failed\n"));
    let other = run(4);
    assert_eq!((other.out, other.err), (outcome.out, outcome.err));

    // No one tick is over the limit, but together they are.
    let folder = folder.with("long.test.json", json!({"ticks": 1000, "expect": [{"tick": 1000}]}));
    let outcome = folder.run("test long.test.json --on slow.json --max-steps 5000").exits(1);
    outcome.prints("RUNAWAY").prints("over 5000 steps");
}

#[test]
fn a_refused_test_counts_as_failed_and_the_others_still_run() {
    let folder = homework().with("t/bad.test.json", "[").with("p.json", project(ticking("n += 2")));
    folder
        .run("test t --on p.json")
        .exits(2)
        .prints_error("bad.test.json")
        .prints("2 passed, 1 failed");
    folder.run("test t/one.test.json --on t").exits(2).prints_error("no .json project");
}
