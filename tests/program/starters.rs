//! Starters on the command line.

use super::*;

fn starter(tiles: &str, tests: Value) -> Value {
    let mut project = project(ticking(tiles));
    project["starter"] = json!({"original": true, "tests": tests});
    project
}

fn counts_to(n: u32) -> Value {
    json!({"title": format!("to {n}"), "ticks": 3, "expect": [{"tick": 3, "values": {"n": n}}]})
}

#[test]
fn attached_tests_run_from_the_start_alone_or_on_a_class() {
    let folder = Folder::new()
        .with("task.json", starter("n += 1", json!([counts_to(3), counts_to(6)])))
        .with("ben.json", project(ticking("n += 2")));
    folder.run("run task.json --ticks 1 --save ana.json").exits(0);
    let alone = folder.run("test ana.json").exits(1).prints("ok   ana.json: to 3");
    alone.prints("FAIL ana.json: to 6").prints("expected 6, actual 3").prints("1 passed, 1 failed");
    let table = folder.run("test task.json --on ana.json ben.json --format csv").exits(1);
    table.prints("file,to 3,to 6").prints("ana.json,ok,FAIL").prints("ben.json,FAIL,ok");
    // A pupil may hand in the starter untouched, so it gets a row like any other file.
    let shared = folder.run("test task.json --on . --format csv").exits(1);
    shared.prints("task.json,ok,FAIL").prints("total,2,1,3,3");
}

#[test]
fn an_original_is_never_saved_over_and_its_copy_is() {
    let original = starter("n += 1", json!([]));
    let folder = Folder::new().with("task.json", &original);
    folder
        .run("run task.json --ticks 1 --save task.json")
        .exits(2)
        .prints_error("a teacher’s starter");
    assert_eq!(folder.read("task.json"), original.to_string());
    folder.run("run task.json --ticks 1 --save copy.json").exits(0);
    folder.run("run copy.json --ticks 1 --save copy.json").exits(0);
}

#[test]
fn check_reviews_a_starter() {
    let mut project = starter("n += 1", json!([{"ticks": 1, "expect": [{"tick": 2, "log": []}]}]));
    project["starter"]["tiles"] = json!(["repaet"]);
    let checked = Folder::new().with("task.json", project).run("check task.json").exits(0);
    checked
        .prints("did you mean “repeat”")
        .prints("“Test 1”: tick 2 is expected but never reached");
}

#[test]
fn a_class_is_marked_from_the_teachers_start_under_the_pupils_names() {
    let at = |y| json!({"ticks": 2, "expect": [{"tick": 2, "values": {"Car.y": y}}]});
    let copy = |name: &str, y, status, tiles| {
        json!({"ticktoys": 1, "starter": {"tests": [at(10)]}, "players": [{"name": "World"},
            {"name": name, "y": y, "scripts": [{"name": "go", "status": status, "tiles": tiles}]}]})
    };
    let folder = Folder::new()
        .with("task.json", copy("Car", 0, "ticking", ""))
        .with("unseen.test.json", at(10))
        .with("c/moved.json", copy("Car", 8, "ticking", "forward(1)"))
        .with("c/nudged.json", copy("Car", 1, "ticking", "forward(5)"))
        .with("c/renamed.json", copy("Bus", 0, "ticking", "forward(5)"))
        .with("c/stopped.json", copy("Car", 0, "paused", "forward(5)"));
    let table = folder.run("test task.json unseen.test.json --on c --format csv").exits(1);
    let table = table.prints("moved.json,FAIL,FAIL").prints("nudged.json,ok,ok");
    table.prints("renamed.json,ok,ok").prints("stopped.json,ok,ok");
}
