//! A run becomes a test, and a test runs in a session.

use super::*;
use crate::edit::{names, scripts};
use crate::format::{Test, TestedProject, read_test};
use crate::model::{ScriptId, ScriptRef, Status, Text};

const PLAYED: &str = r#"{"name": "Car", "x": 100, "y": 100, "pen_down": true, "scripts": [
    {"name": "drive", "status": "ticking", "tiles": ["forward(random(3))"]},
    {"name": "honk", "status": "key_down", "tiles": ["print(last_key)", "make_sound(\"horn\")", "x = 1 / 0"]}]},
    {"name": "Eye", "x": 200, "y": 200}"#;

pub(super) fn made(session: &mut Session, values: &[&str]) -> (Document, Test, RecordedTest) {
    session.request(Request::RecordTest(values.iter().map(|&it| it.to_owned()).collect())).unwrap();
    session.settle();
    let Some(Notification::TestRecorded(made)) = session.take_notifications().pop() else {
        panic!("no test was made")
    };
    let ((TestedProject::Inline(project), test), warnings) =
        read_test(made.text.as_bytes()).unwrap()
    else {
        panic!()
    };
    assert_eq!(warnings, []);
    (*project, test, made)
}

#[test]
fn a_run_with_keys_drags_and_lone_lines_becomes_a_test_that_passes() {
    let mut session = session(document(PLAYED));
    session.steps(3);
    session.send(Input::KeyDown(Text::new("a").unwrap()));
    session.send(Input::Hold(Some("Car".into())));
    session.steps(2);
    // By hand it moves although it is held, and draws no line across the Eye.
    session.set("Car", "y", PortableValue::Number(200.0));
    session.set("Car", "x", PortableValue::Number(300.0));
    session.send(Input::Hold(None));
    session.steps(2);
    session.run_as("Car".into(), session.read_lines("turn(90)")).unwrap();
    session
        .perform(names::rename_player(session.document(), session.id("Car"), "Bus").unwrap())
        .unwrap();
    session.steps(3);
    let drive = ScriptRef { player: session.id("Bus"), script: ScriptId::at(0) };
    session
        .perform(
            scripts::set_state(session.world(), drive, |it| it.status = Status::Paused).unwrap(),
        )
        .unwrap();
    session.steps(2);

    let (project, test, made) =
        made(&mut session, &["Bus.x", "Bus.y", "Eye.is_over_color(#0000ff)"]);
    assert!(made.is_as_played && test.ticks == 12, "{}", made.text);
    assert!(
        made.text.contains(r#"{"tick": 6, "run": "Bus.x = 300", "by_hand": true}"#),
        "{}",
        made.text
    );
    assert_eq!(verify::failures(&test, project), []);
}

#[test]
fn a_test_tells_when_it_is_not_the_run_that_was_seen_and_needs_a_run() {
    let mut session = session(document(CAR));
    assert_eq!(session.request(Request::RecordTest(Vec::new())), Err(message!("test-needs-a-run")));
    session.steps(3);
    let drive = ScriptRef { player: session.id("Car"), script: ScriptId::at(0) };
    session.perform(scripts::set_text(session.world(), drive, "forward(2)")).unwrap();
    session.steps(3);
    for (values, is_as_played) in [(&["Car.x"][..], false), (&[], true)] {
        let (project, test, made) = made(&mut session, values);
        assert_eq!(
            (made.is_as_played, verify::failures(&test, project)),
            (is_as_played, Vec::new())
        );
    }
}

#[test]
fn a_test_that_fails_stops_on_the_first_tick_that_differs() {
    let mut good = session(document(CAR));
    good.steps(20);
    let (_, test, _) = made(&mut good, &["Car.x"]);
    let mut bad = session(document(&CAR.replace("forward(speed)", "forward(speed + tick // 12)")));
    bad.request(Request::RunTest(Box::new(test))).unwrap();
    bad.settle();
    let Some(Notification::TestEnded(differences)) = bad.take_notifications().pop() else {
        panic!("no verdict")
    };
    assert_eq!(
        (differences.len(), bad.number("tick"), bad.update(0.0, &mut || false)),
        (1, 12.0, None)
    );
}
