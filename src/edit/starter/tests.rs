//! Tests of a starter's locks and choice of tiles.

use serde_json::json;

use crate::base::{Job, Name, Point, message};
use crate::edit::containers::{self, Landing};
use crate::edit::painting::Painting;
use crate::edit::players::{self, Kinship};
use crate::edit::{Fragment, Gesture, names, scripts};
use crate::format::{picture_from_painting, read_project, write_project};
use crate::model::{
    Document, Line, PlayerId, PortableValue, ScriptId, ScriptRef, Starter, Status, VariableId,
};
use crate::present::{palette, say};
use crate::simulator::checking::{Checking, Mark};
use crate::simulator::{ConsoleLine, Request, Session};
use crate::syntax;
use crate::tiles::Category;

fn document() -> Document {
    let dot = json!({"palette": {"r": "#f00"}, "rows": ["r"]});
    let project = json!({"ticktoys": 1, "pictures": {"road": dot, "car": dot},
        "starter": {"tiles": ["forward", "if"], "locked": ["Track"], "tests": [{"ticks": 1,
            "input": [{"tick": 1, "run": "Car.speed = 7\nprint(\"Car\")"}],
            "expect": [{"tick": 1, "ran": ["Track.spin", "Car.go"], "log": ["Car"],
                "values": {"Car.y + Car.speed": 14, "[Car]": [{"player": "Car"}]}}]}]},
        "players": [{"name": "World"}, {"name": "Field", "kind": "playfield"},
            {"name": "Track", "kind": "sketch", "graphic": "road", "in": "Field", "variables": {"laps": 0},
                "scripts": [{"name": "spin", "status": "ticking", "tiles": ["turn(Car.speed)"]}]},
            {"name": "Car", "kind": "sketch", "graphic": "car", "variables": {"speed": 3},
                "scripts": [{"name": "go", "status": "ticking", "tiles": ["forward(speed)", "turn(0)"]}]}]});
    let opened = read_project(project.to_string().as_bytes()).unwrap();
    assert_eq!(opened.warnings, []);
    opened.document
}

fn id(session: &Session, name: &str) -> PlayerId {
    session.world().player_named(name).unwrap()
}

fn script_of(session: &Session, name: &str) -> ScriptRef {
    ScriptRef { player: id(session, name), script: ScriptId::at(0) }
}

fn moving(session: &Session, name: &str) -> Gesture {
    let undo = message!("gesture-move", name = name);
    players::set(session.world(), id(session, name), undo, &[("x", PortableValue::Number(9.0))])
}

/// Each changes the player of that name.
fn meddling(it: &Session, name: &str) -> Vec<Gesture> {
    let (world, player, script) = (it.world(), id(it, name), script_of(it, name));
    let container = if name == "Car" { id(it, "Field") } else { world.root() };
    let painting = Painting::of(world, player).unwrap();
    let own = &world.script(script).name;
    vec![
        moving(it, name),
        painting.keep(it.document(), "New".into(), picture_from_painting).unwrap().1,
        players::delete(world, player),
        containers::put_in(world, player, Landing { container, index: None }),
        names::rename_player(it.document(), player, "Other").unwrap(),
        names::set_variable(world, player, VariableId::at(0), PortableValue::Number(1.0)),
        names::rename_own(world, world[player].family, own, "other").unwrap(),
        names::delete_own(world, world[player].family, own),
        scripts::set_text(world, script, "forward(1)"),
        scripts::set_state(world, script, |state| state.status = Status::Paused).unwrap(),
    ]
}

#[test]
fn no_gesture_changes_a_locked_player_until_a_teacher_lifts_the_lock() {
    let mut pupil = Session::new(document());
    let (before, field) = (pupil.world().digest(), id(&pupil, "Field"));
    let by_its_container = [moving(&pupil, "Field"), players::delete(pupil.world(), field)];
    for gesture in meddling(&pupil, "Track").into_iter().chain(by_its_container) {
        let refusal = say(&pupil.perform(gesture.clone()).unwrap_err());
        assert!(refusal.contains("Track") && refusal.contains("locked"), "{refusal}");
        assert_eq!(pupil.world().digest(), before);
        let mut teacher = Session::new(document());
        teacher.ask(Request::SetTeaching(true));
        teacher.perform(gesture).unwrap();
    }
    for gesture in meddling(&pupil, "Car") {
        Session::new(document()).perform(gesture).unwrap();
    }
    pupil.steps(1);
    assert_eq!(pupil.watch("Track.heading"), Ok(PortableValue::Number(3.0)));
    assert!(pupil.request(Request::StartFromHere).is_err());
}

#[test]
fn a_tile_that_is_not_on_offer_can_be_moved_or_removed_but_not_added() {
    let mut pupil = Session::new(document());
    let mut write = |text: &str| {
        let gesture = scripts::set_text(pupil.world(), script_of(&pupil, "Car"), text);
        pupil.perform(gesture).map_err(|cause| say(&cause))
    };
    write("# mine\nif true:\n  turn(-5)\nspeed += 1\ngo()\nforward(speed)").unwrap();
    for (text, tile) in [
        ("turn(1)\nturn(2)", "turn by"),
        ("repeat 2:\n  forward(1)", "Repeat … times"),
        ("forward(1 + 1)", "+"),
        ("Track.x = 1", "x"),
        ("nobody.pen_down = true", "pen down"),
    ] {
        assert!(write(text).unwrap_err().contains(&format!("“{tile}”")), "{text}");
    }
    let (document, car) = (pupil.document(), id(&pupil, "Car"));
    let copy = |kinship| players::copy(document, &document.present, car, kinship, Point::ZERO).1;
    assert!(pupil.check_gesture(&copy(Kinship::Duplicate)).is_err());
    assert!(pupil.check_gesture(&copy(Kinship::Sibling)).is_ok());
}

#[test]
fn every_tile_can_be_picked_and_then_needs_no_other() {
    let world = document().present;
    let offers = Category::ALL
        .iter()
        .flat_map(|&category| palette::every_tile(&world, world.root(), category));
    let mut listed = Vec::new();
    for offer in offers {
        let name = offer.tile.unwrap();
        let starter = Starter { tiles: Some([name.to_owned()].into()), ..Starter::default() };
        assert_eq!(
            super::rules::check_fragment(&starter, &world, &offer.fragment),
            Ok(()),
            "{name}"
        );
        listed.push(name);
    }
    let mut names: Vec<_> = syntax::tile_names().collect();
    listed.sort_unstable();
    names.sort_unstable();
    assert_eq!(listed, names);
}

#[test]
fn a_tile_that_is_run_by_hand_leaves_a_locked_player_alone() {
    let mut session = Session::new(document());
    for line in ["Track.forward(5)", "Track.laps = 2", "Car.turn(5)", "Car.forward(5)"] {
        session.ask(Request::RunTyped(line.to_string()));
    }
    let (world, track) = (session.world(), id(&session, "Track"));
    let offered = palette::search(world, track, "forward").remove(0).fragment;
    let Fragment::Lines(lines) = offered else { panic!("{offered:?}") };
    assert!(matches!(lines[..], [Line::Command(_)]));
    assert!(session.run_as("Track".into(), lines).is_err());
    let seen = session.watch("[Track.y, Track.laps, Car.heading, Car.y] == [0, 0, 0, 5]");
    assert_eq!(seen, Ok(PortableValue::Boolean(true)));
}

#[test]
fn no_line_at_the_console_changes_a_locked_player_however_it_names_it() {
    let project = json!({"ticktoys": 1, "starter": {"locked": ["Goal"]}, "players": [
        {"name": "World"}, {"name": "Field", "kind": "playfield"},
        {"name": "Goal", "variables": {"marks": [1, 2]},
            "scripts": [{"name": "watch", "status": "ticking", "tiles": ["append(marks, 3)"]}]},
        {"name": "Car"}]});
    let open = || Session::new(read_project(project.to_string().as_bytes()).unwrap().document);
    for line in [
        "Goal.marks[1] = 9",
        "append(Goal.marks, 9)",
        "stop_script(Goal.watch)",
        "pause_all(Goal.watch)",
        "player(\"Goal\").x = 9",
        "Field.include(Goal)",
        "Goal.erase()",
        "Goal.element_number = 1",
        "for it in [Car, Goal]:\n  it.forward(9)",
    ] {
        let mut session = open();
        let before = session.world().digest();
        session.ask(Request::RunTyped(line.to_string()));
        assert_eq!(session.world().digest(), before, "{line}");
        let refusal = ConsoleLine::Problem(message!("starter-locked", name = "Goal"), None);
        assert_eq!(
            session.journal().console.back().map(|entry| &entry.1),
            Some(&refusal),
            "{line}"
        );
    }
    let mut session = open();
    for line in ["Goal.watch()", "Car.x = Goal.marks[3]", "pause_everything()"] {
        session.ask(Request::RunTyped(line.to_string()));
    }
    let seen = session.watch("Car.x == 3 and status(Goal.watch) == \"paused\"");
    assert_eq!(seen, Ok(PortableValue::Boolean(true)));
}

#[test]
fn locks_and_tests_follow_renames_and_deletions_and_undo() {
    let mut teacher = Session::new(document());
    let before = write_project(teacher.document());
    teacher.ask(Request::SetTeaching(true));
    let locked =
        |session: &Session| Vec::from_iter(session.world().starter().unwrap().locked.clone());
    for (old, new) in [("speed", "top speed"), ("go", "drive")] {
        let (world, car) = (teacher.world(), id(&teacher, "Car"));
        let renaming = names::rename_own(world, world[car].family, &old.into(), new);
        teacher.perform(renaming.unwrap()).unwrap();
    }
    for (old, new) in [("Car", "Red bus"), ("Track", "Road")] {
        let renaming = names::rename_player(teacher.document(), id(&teacher, old), new);
        teacher.perform(renaming.unwrap()).unwrap();
    }
    assert_eq!(locked(&teacher), [Name::new("Road")]);
    let mut checking = Checking::of(&teacher.document().start);
    // It is asked to yield at every chance, and still comes to an end.
    assert!((0..3).any(|_| checking.advance(&mut || true).is_ready()));
    assert_eq!(checking.marks, [Mark::Passed]);

    teacher.perform(players::delete(teacher.world(), id(&teacher, "Field"))).unwrap();
    assert_eq!(locked(&teacher), []);
    while teacher.undo().unwrap().is_some() {}
    assert_eq!(write_project(teacher.document()), before);
}
