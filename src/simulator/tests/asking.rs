//! Looking inside a tick, pausing at a tile or on a condition, and asking why.

use super::*;
use crate::edit::{names, scripts};
use crate::engine::{Author, Member, ScriptLine, ValueChanges};
use crate::model::{ScriptId, ScriptRef, VariableId};
use crate::present::why::{sentence, tile_behind};
use crate::tiles;

const SUMS: &str = r#"{"name": "A", "variables": {"n": 0}, "scripts": [
    {"name": "main", "status": "ticking", "tiles": ["do(idle)", "n += twice(tick + 1)", "if tick == 7:", "  stop_script(main)"]},
    {"name": "twice", "parameters": [{"name": "k"}], "tiles": ["return k * 2"]},
    {"name": "idle"}]}"#;

fn why(session: &mut Session, player: &str, member: Member) -> Finding {
    session.ask(Request::AskWhy(player.into(), member));
    session.why().unwrap().clone()
}

#[track_caller]
fn changes(finding: Finding) -> ValueChanges {
    let Finding::Changed(changes) = finding else { panic!("{finding:?}") };
    changes
}

fn sentences(changes: &ValueChanges) -> Vec<String> {
    let world = crate::tests::sample::nested();
    changes.latest.iter().map(|it| sentence(&world, it, changes.tick, false)).collect()
}

fn property(name: &str) -> Member {
    Member::Property(tiles::named(name).unwrap())
}

#[test]
fn tiles_are_stepped_through_forward_and_back_and_the_run_is_untouched() {
    let mut session = session(document(SUMS));
    session.steps(1);
    let mut seen = Vec::new();
    for _ in 0..4 {
        session.ask(Request::Seek(SeekTo::NextTile));
        let view = &session.tile_step().unwrap().view;
        let lines: Vec<_> = view.calls.iter().map(|it| it.line).collect();
        let slots: Vec<_> = view.slots.iter().map(|(_, value)| value.as_str()).collect();
        let (facts, n) =
            (format!("{lines:?} {slots:?} {}", view.requests.1), session.number("A.n"));
        seen.push(format!("{facts} {n}"));
    }
    // After tick 1, n is twice 2. In tick 2 it gains twice 3.
    assert_eq!(
        seen,
        [
            r#"[1] ["A.idle"] 0 4"#,
            r#"[2] ["2", "3", "6"] 1 4"#,
            r#"[2, 1] ["3", "6"] 1 4"#,
            r#"[3] ["2", "false"] 1 10"#
        ]
    );
    session.ask(Request::Seek(SeekTo::PreviousTile));
    assert_eq!(session.tile_step().unwrap().view.line.text, "return k * 2");
    assert_eq!(session.snapshot().present.tick, 2);
    session.steps(2);
    assert_eq!(
        (session.number("tick"), session.number("A.n"), session.ghost().is_some()),
        (3.0, 18.0, false)
    );
}

#[test]
fn the_clock_pauses_at_a_tile_even_after_it_has_moved_down() {
    let mut session = session(document(SUMS));
    let (world, player) = (session.world(), session.id("A"));
    let spot = ScriptLine { family: world[player].family, script: ScriptId::at(0), line: 4 };
    session.ask(Request::ToggleTileBreakpoint(spot));
    let longer = "y += 1\ndo(idle)\nif tick == 7:\n  stop_script(main)";
    let longer = scripts::set_text(
        session.world(),
        ScriptRef { player, script: ScriptId::at(0) },
        &format!("x += 1\n{longer}"),
    );
    session.perform(longer).unwrap();
    session.request(Request::Run).unwrap();
    for frame in 0..30 {
        session.update(f64::from(frame) / 30.0, &mut || false);
    }
    let view = &session.tile_step().unwrap().view;
    assert_eq!(
        (view.world.tick, view.line.text.as_str(), session.clock().state),
        (7, "stop_script(main)", ClockState::Paused)
    );
}

#[test]
fn the_clock_pauses_when_a_condition_becomes_true_and_not_while_it_stays_so() {
    let mut session = session(document(CAR));
    let world = session.world();
    let test = syntax::read_value(&Scope::of_player(world, world.root()), "Car.x % 10 >= 5");
    session.ask(Request::ToggleConditionBreakpoint(test.unwrap()));
    for (second, wanted) in [(0.0, 5.0), (1.0, 15.0)] {
        session.request(Request::Run).unwrap();
        for frame in 0..30 {
            session.update(second + f64::from(frame) / 30.0, &mut || false);
        }
        assert_eq!(session.number("Car.x"), wanted);
    }
}

#[test]
fn why_finds_the_tile_long_after_and_through_a_rename() {
    let mut session = session(document(SUMS));
    session.steps(60);
    session
        .perform(names::rename_player(session.document(), session.id("A"), "B").unwrap())
        .unwrap();
    session.steps(5);
    // Twice the sum of 2 to 7, and then twice 8.
    let found = changes(why(&mut session, "B", Member::Variable(VariableId::at(0))));
    assert_eq!(
        (found.tick, sentences(&found)),
        (7, vec!["B main, line 2, changed it from 54 to 70".to_owned()])
    );
    let stopped = changes(why(&mut session, "B", Member::Status(ScriptId::at(0))));
    assert_eq!((stopped.tick, tile_behind(&stopped.latest[0]).unwrap().line), (7, 4));
    assert_eq!(why(&mut session, "B", property("heading")), Finding::SameSince(0));
    session.go_to(3);
    assert_eq!(changes(why(&mut session, "B", Member::Variable(VariableId::at(0)))).tick, 3);
    session.ask(Request::Seek(SeekTo::Tile { tick: 3, index: 1 }));
    assert_eq!(changes(why(&mut session, "B", Member::Variable(VariableId::at(0)))).tick, 2);
}

#[test]
fn why_follows_a_tile_that_has_moved_and_says_when_it_is_gone() {
    let mut session = session(document(
        r#"{"name": "Car", "scripts": [{"name": "s", "status": "ticking", "tiles": ["x += 1", "turn(5)"]}]}"#,
    ));
    session.steps(2);
    let script = ScriptRef { player: session.id("Car"), script: ScriptId::at(0) };
    for (text, line, said) in [
        ("turn(5)\nx += 1", Some(2), "Car s, line 2, changed it from 1 to 2"),
        ("turn(5)", None, "Car s, with a tile that is gone now, changed it from 1 to 2"),
    ] {
        session.perform(scripts::set_text(session.world(), script, text)).unwrap();
        let found = changes(why(&mut session, "Car", property("x")));
        assert_eq!(tile_behind(&found.latest[0]).map(|it| it.line), line);
        assert_eq!(sentences(&found), [said]);
    }
}

#[test]
fn why_points_out_two_scripts_that_cancel_each_other() {
    let mut session = session(document(
        r#"{"name": "Car", "scripts": [{"name": "veer", "status": "ticking", "tiles": ["turn(-5)"]},
            {"name": "steer", "status": "ticking", "tiles": ["turn(5)"]}]}, {"name": "Lamp", "in": "Car", "x": 9}"#,
    ));
    session.steps(3);
    for player in ["Car", "Lamp"] {
        let found = changes(why(&mut session, player, property("heading")));
        assert_eq!(
            sentences(&found),
            [
                "Car veer, line 1, changed it from 0 to -5",
                "Car steer, line 1, changed it from -5 to 0"
            ]
        );
        assert_eq!(
            found.writers.iter().map(ToString::to_string).collect::<Vec<_>>(),
            ["Car.veer", "Car.steer"]
        );
    }
}

#[test]
fn why_knows_what_was_done_by_hand_or_by_undo() {
    let mut session = session(document(CAR));
    session.steps(4);
    session.set("Car", "width", PortableValue::Number(9.0));
    session.steps(4);
    let set = changes(why(&mut session, "Car", property("width")));
    assert_eq!((set.tick, set.is_between_ticks, &set.latest[0].author), (4, true, &Author::Person));
    session.undo().unwrap();
    session.steps(1);
    let undone = changes(why(&mut session, "Car", property("width")));
    assert_eq!(
        (undone.tick, sentences(&undone)),
        (8, vec!["You changed it from 9 to 40".to_owned()])
    );
}
