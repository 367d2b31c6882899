//! Editing a script while a run of it waits.

use serde_json::json;

use crate::edit::{names, players, scripts};
use crate::format::{read_project, write_project};
use crate::model::{ScriptRef, Status};
use crate::simulator::{Request, Session};

const STORY: &str =
    "let k = 5\nrepeat 2:\n  print(\"a\")\n  wait_ticks(2)\n  print(k)\nprint(\"end\")";

/// The Cat's script has run for one tick, and waits until tick 3.
fn waiting() -> (Session, ScriptRef) {
    let script = json!({"name": "a", "status": "opening", "tiles": STORY});
    let project = json!({"ticktoys": 1, "players": [{"name": "World"}, {"name": "Cat", "scripts": [script]}]});
    let mut session = Session::new(read_project(project.to_string().as_bytes()).unwrap().document);
    session.ask(Request::Step);
    let script = session.world().scripts_with(Status::Opening)[0];
    (session, script)
}

fn retype(session: &mut Session, script: ScriptRef, text: &str) {
    session.perform(scripts::set_text(session.world(), script, text)).unwrap();
}

/// What is printed from now on, in the project as it is and as it is saved.
fn rest_of_the_story(session: &Session) -> String {
    let saved = read_project(write_project(session.document()).as_bytes()).unwrap();
    assert_eq!(saved.warnings, []);
    let [live, reopened] = [session.document().clone(), saved.document].map(printed);
    assert_eq!(live, reopened);
    live
}

fn printed(document: crate::model::Document) -> String {
    let mut simulator = crate::simulator::Simulator::new(document);
    let lines = (0..9).flat_map(|_| simulator.tick().log.items).map(|line| line.text);
    lines.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_rest_goes_on_behind_the_same_tile_in_the_script_as_it_now_is() {
    let edits = [
        ("let k = 5", "print(0)\nwait(9)\nlet k = 5", "5 a 5 end"),
        ("  print(k)", "  print(k + 1)\n  print(\"b\")", "6 b a 6 b end"),
        ("wait_ticks(2)", "wait_ticks(1)", "5 a 5 end"),
        ("  print(\"a\")\n", "", "5 5 end"),
        ("let k = 5", "let k = 5\nlet other = 7", "5 a 5 end"),
        ("  wait_ticks(2)\n", "", ""),
        ("wait_ticks(2)", "say_for(1, 2)", ""),
    ];
    for (old, new, expected) in edits {
        let (mut session, script) = waiting();
        retype(&mut session, script, &STORY.replace(old, new));
        assert_eq!(rest_of_the_story(&session), expected, "{new}");
        session.undo().unwrap();
        assert_eq!(rest_of_the_story(&session), "5 a 5 end", "after undoing {new}");
    }
}

#[test]
fn a_script_that_is_edited_in_the_file_goes_on_behind_the_same_tile() {
    let mut file: serde_json::Value = write_project(waiting().0.document()).parse().unwrap();
    let mut with_tiles = |text: &str| {
        file["players"][1]["scripts"][0]["tiles"] = text.into();
        let opened = read_project(file.to_string().as_bytes()).unwrap();
        (printed(opened.document), opened.warnings.len())
    };
    assert_eq!(with_tiles(&format!("print(0)\nprint(1)\n{STORY}")), ("5 a 5 end".into(), 0));
    assert_eq!(with_tiles("print(1)\nprint(2)"), (String::new(), 1));
}

#[test]
fn stopping_or_deleting_by_hand_drops_the_rest_until_that_is_undone() {
    let gestures: [fn(&Session, ScriptRef) -> _; 3] = [
        |session, script| {
            scripts::set_state(session.world(), script, |it| it.status = Status::Paused).unwrap()
        },
        |session, script| {
            names::delete_own(session.world(), session.world()[script.player].family, &"a".into())
        },
        |session, script| players::delete(session.world(), script.player),
    ];
    for gesture in gestures {
        let (mut session, script) = waiting();
        session.perform(gesture(&session, script)).unwrap();
        assert_eq!(rest_of_the_story(&session), "");
        session.undo().unwrap();
        assert_eq!(rest_of_the_story(&session), "5 a 5 end");
        session.redo().unwrap();
        assert_eq!(rest_of_the_story(&session), "");
    }
}

#[test]
fn rewinding_into_a_wait_keeps_a_later_edit() {
    let (mut session, script) = waiting();
    for _ in 0..5 {
        session.ask(Request::Step);
    }
    retype(&mut session, script, &STORY.replace("let k", "print(0)\nlet k").replace("end", "fin"));
    session.go_to(4);
    session.run_line("print(0)");
    assert_eq!((session.world().tick, rest_of_the_story(&session)), (4, "5 fin".into()));
}
