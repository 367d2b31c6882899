//! A run becomes a test, and a test runs in the window's workbench.

use super::*;
use crate::edit::{names, scripts};
use crate::format::{Test, TestedProject, read_test};
use crate::model::{ScriptId, ScriptRef, Status, Text};

const PLAYED: &str = r#"{"name": "Car", "x": 100, "y": 100, "pen_down": true, "scripts": [
    {"name": "drive", "status": "ticking", "tiles": ["forward(random(3))"]},
    {"name": "honk", "status": "key_down", "tiles": ["print(last_key)", "make_sound(\"horn\")", "x = 1 / 0"]}]},
    {"name": "Eye", "x": 200, "y": 200}"#;

fn made(bench: &mut Session, values: &[&str]) -> (Document, Test, MadeTest) {
    bench.make_test(values.iter().map(|&it| it.to_owned()).collect()).unwrap();
    bench.settle();
    let Some(Notification::Made(made)) = bench.errands.bulletins.pop() else {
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
    let mut bench = bench(document(PLAYED));
    bench.steps(3);
    bench.simulator.send(Input::KeyDown(Text::new("a").unwrap()));
    bench.simulator.send(Input::Hold(Some("Car".into())));
    bench.steps(2);
    // By hand it moves although it is held, and draws no line across the Eye.
    bench.set("Car", "y", PortableValue::Number(200.0));
    bench.set("Car", "x", PortableValue::Number(300.0));
    bench.simulator.send(Input::Hold(None));
    bench.steps(2);
    bench.run_immediate(&"Car".into(), &bench.lines("turn(90)")).unwrap();
    bench
        .simulator
        .perform(names::rename_player(bench.simulator.document(), bench.id("Car"), "Bus").unwrap())
        .unwrap();
    bench.steps(3);
    let drive = ScriptRef { player: bench.id("Bus"), script: ScriptId::at(0) };
    bench
        .simulator
        .perform(
            scripts::set_state(bench.simulator.world(), drive, |it| it.status = Status::Paused)
                .unwrap(),
        )
        .unwrap();
    bench.steps(2);

    let (project, test, made) = made(&mut bench, &["Bus.x", "Bus.y", "Eye.is_over_color(#0000ff)"]);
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
    let mut bench = bench(document(CAR));
    assert_eq!(bench.make_test(Vec::new()), Err(message!("test-needs-a-run")));
    bench.steps(3);
    let drive = ScriptRef { player: bench.id("Car"), script: ScriptId::at(0) };
    bench
        .simulator
        .perform(scripts::set_text(bench.simulator.world(), drive, "forward(2)"))
        .unwrap();
    bench.steps(3);
    for (values, is_as_played) in [(&["Car.x"][..], false), (&[], true)] {
        let (project, test, made) = made(&mut bench, values);
        assert_eq!(
            (made.is_as_played, verify::failures(&test, project)),
            (is_as_played, Vec::new())
        );
    }
}

#[test]
fn a_test_that_fails_stops_on_the_first_tick_that_differs() {
    let mut good = bench(document(CAR));
    good.steps(20);
    let (_, test, _) = made(&mut good, &["Car.x"]);
    let mut bad = bench(document(&CAR.replace("forward(speed)", "forward(speed + tick // 12)")));
    bad.begin_exam(test).unwrap();
    bad.settle();
    let Some(Notification::Verdict(differences)) = bad.errands.bulletins.pop() else {
        panic!("no verdict")
    };
    assert_eq!((differences.len(), bad.number("tick"), bad.is_examining()), (1, 12.0, false));
}
