//! The trace in each of its formats.

use super::*;

#[test]
fn the_text_explains_the_order_of_the_five_scripts() {
    let folder = Folder::with_scripts(json!([
        {"name": "A", "status": "ticking", "tiles": "print(1)\nB()\nstop_script(A)\nprint(2)\ndo(C)\nprint(3)"},
        {"name": "B", "tiles": "D()\ndo(E)\nprint(4)"},
        {"name": "C", "tiles": "print(5)"},
        {"name": "D", "tiles": "print(6)"},
        {"name": "E", "tiles": "print(7)"},
    ]));
    let expected = "\
tick 1
  World.A runs, from the ticker queue
    line 1: prints 1
    line 2: calls World.B, which runs at once
      line 1: calls World.D, which runs at once
        line 1: prints 6
      line 2: asks to do World.E; that waits until the tick ends
      line 3: prints 4
    line 3: asks to stop World.A; that waits until the tick ends
    line 4: prints 2
    line 5: asks to do World.C; that waits until the tick ends
    line 6: prints 3
  the runs are over; now the requests take effect, in order
    World.E joins the back of the fire-once queue, for tick 2 (“do” in World.B, line 2)
    World.A leaves the ticker queue (“stop” in World.A, line 3)
    World.C joins the back of the fire-once queue, for tick 2 (“do” in World.A, line 5)
tick 2
  World.E runs, from the fire-once queue
    line 1: prints 7
  World.C runs, from the fire-once queue
    line 1: prints 5
";
    assert_eq!(folder.run("run p.json --ticks 2").exits(0).out, expected);
}

#[test]
fn json_has_each_part_of_a_tick() {
    let tiles = "make_sound(\"croak\")\ncheck([1], 2)\ndo_after(t, 3)\ndo_after(t, 1)\npause_script(t)\ngo()\nt()";
    let scripts = json!([{"name": "s", "status": "opening", "tiles": tiles}, {"name": "t", "tiles": "\n# a\nn = 1 / 0"}]);
    let folder = Folder::with_scripts(scripts)
        .with("in.json", json!([{"tick": 1, "run": "print(1)\nstop_script(t)\nn = n / 0"}]));
    let outcome =
        folder.run("run p.json --ticks 1 --format json --input in.json --watch [-n,t,color]");
    let message = "cannot divide by zero";
    let expected = json!({
        "tick": 1,
        "ran": ["World.s"],
        "log": ["1"],
        "requests": ["do_after World.t 3", "do World.t", "pause World.t", "go"],
        "sounds": ["croak"],
        "checks": {"passed": 0, "failed": 1},
        "values": {"[-n,t,color]": [0, {"script": "t", "of": "World"}, {"color": "#ffffff"}]},
        "faults": [
            {"script": "input", "in": "input", "line": 3, "message": message},
            {"script": "World.s", "in": "World.t", "line": 2, "message": message},
        ],
        "failures": [{
            "script": "World.s", "in": "World.s", "line": 2,
            "message": "got [1], but expected 2", "actual": [1], "expected": 2,
        }],
    });
    assert_eq!(outcome.exits(1).rows(), [expected]);
}

#[test]
fn a_traced_tile_has_its_depth_and_its_changes() {
    let folder = Folder::with_scripts(json!([
        {"name": "s", "status": "ticking", "tiles": ["n = five()"]},
        {"name": "five", "tiles": ["return 5"]},
    ]));
    let change = json!({"player": "World", "name": "n", "from": "0", "to": "5"});
    let expected = json!([
        {"depth": 0, "in": "World.s", "line": 1, "text": "n = five()", "changes": [change]},
        {"depth": 1, "in": "World.five", "line": 1, "text": "return 5", "answer": "5"},
    ]);
    assert_eq!(
        folder.run("run p.json --ticks 1 --trace --format json").rows()[0]["tiles"],
        expected
    );
    folder.run("run p.json --ticks 1 --trace").prints(
        "
    line 1: n = five()
      calls World.five, which runs at once
        line 1: return 5
          answers 5
      World.n: 0 → 5
",
    );
}

#[test]
fn output_outlives_a_story_that_is_too_long() {
    let tiles = "repeat 10001:\n  print(1)\nmake_sound(\"croak\")\ncheck(1, 2)\nn = 1 / 0";
    let folder = Folder::with_scripts(ticking(tiles));
    let text = folder.run("run p.json --ticks 1").exits(1).prints("1 more printed").prints("croak");
    let text = text.prints("World.s, line 4: check failed").prints("World.s, line 5: fault");
    assert_eq!(text.out.matches("prints 1").count(), 10_000);
    let rows = folder.run("run p.json --ticks 1 --format json").rows();
    assert_eq!(rows[0]["omitted"], json!({"log": 1}));
}

#[test]
fn a_script_cannot_command_the_terminal() {
    let folder = Folder::with_scripts(ticking(r#"print("\u001b[2Ja\rb\nc")"#));
    folder.run("run p.json --ticks 1").prints("line 1: prints \\u{1b}[2Ja\\rb\n      c\n");
}

#[test]
fn csv_has_a_row_a_tick_and_no_formulas() {
    let folder = Folder::with_scripts(ticking("n -= 0.5"));
    let watches = r#"--watch n --watch "=1+1" --watch [me,1] --watch me --watch 1/0"#;
    let expected = r#"tick,n,"""=1+1""","[me,1]",me,1/0
1,-0.5,'=1+1,"[{""player"": ""World""}, 1]",World,
2,-1,'=1+1,"[{""player"": ""World""}, 1]",World,
"#;
    assert_eq!(
        folder.run(&format!("run p.json --ticks 2 --format csv {watches}")).exits(0).out,
        expected
    );
}

#[test]
fn a_json_trace_cannot_command_the_terminal_either() {
    let text = "\u{9b}2J\u{7f}é\u{85}";
    let mut project = project(ticking("print(n)"));
    project["players"][0]["variables"]["n"] = text.into();
    let folder = Folder::new().with("p.json", project);
    let run = folder.run("run p.json --ticks 1 --watch n --trace --format json").exits(0);
    assert!(!run.out.trim_end().contains(char::is_control), "{:?}", run.out);
    let row = &run.rows()[0];
    assert_eq!([&row["log"][0], &row["values"]["n"]], [text; 2]);
}

#[test]
fn csv_that_starts_a_file_has_a_byte_order_mark() {
    let test = json!({"project": "p.json", "ticks": 1, "expect": [{"tick": 1, "log": ["Zoë"]}]});
    let folder = Folder::with_scripts(ticking("print(\"Zoë\")")).with("p.test.json", test);
    for arguments in [
        "run p.json --ticks 1 --watch \"Zoë\" --format csv",
        "sweep p.json --ticks 1 --watch \"Zoë\"",
        "test p.test.json --on p.json --format csv",
    ] {
        let path = folder.0.path().join("out.csv");
        fs::write(&path, "").unwrap();
        for _ in 0..2 {
            let file = fs::OpenOptions::new().append(true).open(&path).unwrap();
            Outcome::of(folder.command(arguments).stdout(file)).exits(0);
        }
        let piped = folder.run(arguments).out;
        assert_eq!(folder.read("out.csv"), format!("\u{feff}{piped}{piped}"));
    }
}
