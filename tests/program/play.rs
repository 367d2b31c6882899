//! `ticktoys play`.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, Outcome};

const ADVENTURE: &str = include_str!("../../projects/adventure.json");
const WALKTHROUGHS: [&str; 2] = [
    include_str!("../../projects/adventure.test.json"),
    include_str!("../../projects/adventure-treasures.test.json"),
];

fn play(folder: &Folder, arguments: &str, typed: impl AsRef<[u8]>) -> Outcome {
    let path = folder.0.path().join("typed.txt");
    fs::write(&path, typed).unwrap();
    let typed = fs::OpenOptions::new().read(true).open(path).unwrap();
    Outcome::of(folder.command(&format!("play {arguments}")).stdin(typed))
}

fn answering(tiles: &str) -> Folder {
    Folder::with_scripts(json!([
        {"name": "greet", "status": "opening", "tiles": ["print(\"Hello\\nthere\")"]},
        {"name": "hear", "status": "answered", "tiles": tiles},
        {"name": "later", "tiles": ["print(tick)"]},
        {"name": "count", "tiles": ["n += 1"]},
    ]))
}

#[test]
fn each_line_is_answered_and_only_the_log_is_printed() {
    let folder = answering(r#"print(join("<", answer, ">"))"#);
    // At 1 baud this would take minutes, were a pipe not instant.
    let outcome = play(&folder, "p.json --baud 1", "\u{feff}a b\r\n\n\u{1b}ö").exits(0);
    assert_eq!(outcome.out, "Hello\nthere\n<a b>\n<>\n<\\u{1b}ö>\n");
    assert_eq!(outcome.err, "");
    assert_eq!(play(&folder, "p.json", "").exits(0).out, "Hello\nthere\n");
}

#[test]
fn a_turn_lasts_until_nothing_waits_or_300_ticks() {
    let waiting = play(&answering("do_after(later, 5)"), "p.json", "a\nb\n").exits(0);
    assert_eq!(waiting.out, "Hello\nthere\n7\n13\n");
    let endless = play(&answering("print(tick)\nstart_script(count)"), "p.json", "a\nb\n");
    assert_eq!(endless.exits(0).out, "Hello\nthere\n2\n302\n");
}

#[test]
fn a_fault_is_told_and_the_game_goes_on() {
    let outcome = play(&answering("print(6 / number(answer))"), "p.json", "0\n2\n");
    assert_eq!(
        outcome.exits(1).prints_error("tick 2: World.hear, line 1").out,
        "Hello\nthere\n3\n"
    );
}

#[test]
fn bad_input_is_refused_with_its_line() {
    let folder = answering("print(size(answer))");
    play(&folder, "p.json", b"ab\n\xff\n")
        .exits(2)
        .prints("2\n")
        .prints_error("line 2")
        .prints_error("UTF-8");
    for length in [1_000_001, 5_000_000] {
        play(&folder, "p.json", "a".repeat(length)).exits(2).prints_error("standard input, line 1");
    }
    play(&folder, "p.json --baud -1", "").exits(2).prints_error("--baud");
    play(&folder, "absent.json", "").exits(2).prints_error("absent.json");
    play(&Folder::with_scripts(json!([])), "p.json", "a\n").exits(0).prints_error("“answered”");
}

#[test]
fn the_walkthroughs_read_the_same_in_the_terminal() {
    let folder = Folder::new().with("adventure.json", ADVENTURE);
    for test in WALKTHROUGHS.map(|it| it.parse::<Value>().unwrap()) {
        let entries = |key: &str| test[key].as_array().unwrap().iter();
        let line = |text: &Value| format!("{}\n", text.as_str().unwrap());
        let typed: String = entries("input").map(|it| line(&it["line"])).collect();
        let log: String =
            entries("expect").flat_map(|it| it["log"].as_array().unwrap()).map(line).collect();
        let arguments = format!("adventure.json --seed {}", test["seed"]);
        assert_eq!(play(&folder, &arguments, typed).exits(0).out, log);
    }
}

#[test]
fn a_failing_walkthrough_shows_the_first_line_that_differs() {
    let test = WALKTHROUGHS[0].replace("You can go south and north.", "You can go home.");
    let folder = Folder::new().with("adventure.json", ADVENTURE).with("t.test.json", test);
    folder.run("test t.test.json").exits(1).prints(
        r#"log, line 3: expected "You can go home.", actual "You can go south and north.""#,
    );
}
