//! Undo and Reset after the world has gone on.

use super::running_project;
use crate::base::{Point, limits, message};
use crate::edit::{Gesture, names, players, scripts};
use crate::model::{Input, PlayerId, PortableValue, ScriptName, ScriptRef, Status};
use crate::present::say;
use crate::simulator::{Request, Session};

fn with_players(players: &str) -> Session {
    let json = format!(r#"{{"ticktoys": 1, "players": [{{"name": "World"}}, {players}]}}"#);
    Session::new(crate::format::read_project(json.as_bytes()).unwrap().document)
}

fn player(session: &Session, name: &str) -> PlayerId {
    session.world().require_player(name).unwrap()
}

fn script(session: &Session, player: &str, script: &str) -> ScriptRef {
    let name = ScriptName { player: player.into(), script: script.into() };
    session.world().require_script(&name).unwrap()
}

#[test]
fn undoing_a_move_after_the_car_has_turned_keeps_its_tyre_on() {
    let mut session = running_project();
    let distance =
        |session: &mut Session| session.watch("round(1000 * Car.distance_to(Tyre))").unwrap();
    let (before, x) = (distance(&mut session), session.watch("Car.x"));
    let (car, name) = (player(&session, "Car"), message!("gesture-move", name = "Car"));
    let moving = players::set(session.world(), car, name, &[("x", PortableValue::Number(150.0))]);
    session.perform(moving).unwrap();
    session.run_line("Car.turn(90)\nCar.y = 77");
    session.undo().unwrap();
    assert_eq!(
        (session.watch("Car.x"), session.watch("Car.y")),
        (x, Ok(PortableValue::Number(77.0)))
    );
    assert_eq!(distance(&mut session), before);
}

#[test]
fn a_deleted_player_comes_back_although_a_copy_has_taken_its_name() {
    let mut session = running_project();
    let renaming = names::rename_player(session.document(), player(&session, "Ball"), "Ant2");
    session.perform(renaming.unwrap()).unwrap();
    session.perform(players::delete(session.world(), player(&session, "Ant2"))).unwrap();
    session.run_line("Ant.copy()");
    let copy = player(&session, "Ant2");
    session.undo().unwrap();
    assert_eq!(session.watch("Ant2.heading"), Ok(PortableValue::Number(5.0)));
    assert_eq!(session.world()[copy].name.as_str(), "Ant3");
}

#[test]
fn a_rate_enters_the_start_without_the_status_that_a_tile_gave() {
    let mut session = running_project();
    let started = script(&session, "Bug", "a");
    assert_eq!(session.world().state(started).status, Status::Ticking);
    let slowing = scripts::set_state(session.world(), started, |state| state.every = 9);
    session.perform(slowing.unwrap()).unwrap();
    session.ask(Request::Reset);
    let state = session.world().state(script(&session, "Bug", "a"));
    assert_eq!((state.status, state.every), (Status::Normal, 9));
}

#[test]
fn reset_keeps_a_player_that_had_left_a_container_before_that_was_deleted() {
    let mut session = running_project();
    session.run_line("World.include(Bug)");
    session.perform(players::delete(session.world(), player(&session, "Field"))).unwrap();
    session.ask(Request::Reset);
    assert_eq!(session.world().script(script(&session, "Bug", "a")).tiles.len(), 2);
}

#[test]
fn reset_does_not_bring_back_what_was_deleted_with_a_container_that_it_had_entered() {
    let mut session = running_project();
    session.perform(players::delete(session.world(), player(&session, "Row"))).unwrap();
    assert!(!session.document().has_player_named("Ant"));
}

#[test]
fn undoing_the_adding_of_a_player_takes_away_the_copies_that_tiles_made_of_it() {
    let mut session = running_project();
    let (world, kinship) = (session.world(), players::Kinship::Duplicate);
    let ant = player(&session, "Ant");
    let (name, adding) = players::copy(session.document(), world, ant, kinship, Point::ZERO);
    let count = world.all_players().len();
    session.perform(adding).unwrap();
    session.run_line(&format!("{name}.copy()"));
    session.undo().unwrap();
    assert_eq!(session.world().all_players().len(), count);
    session.redo().unwrap();
    assert_eq!(session.watch(&format!("size({name}.siblings)")), Ok(PortableValue::Number(2.0)));
}

#[test]
fn a_held_player_whose_deletion_is_undone_is_held_again_unless_a_tick_came_between() {
    for ticks in [0, 1] {
        let mut session = running_project();
        session.send(Input::Hold(Some("Dial".into())));
        session.steps(1);
        session.perform(players::delete(session.world(), player(&session, "Dial"))).unwrap();
        session.steps(ticks);
        session.undo().unwrap();
        let held = session.world().devices.drag.map(|drag| drag.player);
        assert_eq!(held, (ticks == 0).then(|| player(&session, "Dial")));
    }
}

#[test]
fn a_deleted_name_that_hid_another_faults_as_it_will_when_the_project_is_opened_again() {
    let deletions: [fn(&Session) -> Gesture; 2] = [
        |session| players::delete(session.world(), player(session, "heading")),
        |session| {
            names::delete_own(
                session.world(),
                session.world()[player(session, "Car")].family,
                &"go".into(),
            )
        },
    ];
    for (deletion, name) in deletions.into_iter().zip(["heading", "go"]) {
        let mut session = running_project();
        let renaming = names::rename_player(session.document(), player(&session, "Ant"), "heading");
        session.perform(renaming.unwrap()).unwrap();
        let drive = script(&session, "Car", "drive");
        let writing = scripts::set_text(session.world(), drive, "heading.turn(1)\ngo(1)");
        session.perform(writing).unwrap();
        session.perform(deletion(&session)).unwrap();
        let causes: Vec<_> =
            session.tick().faults.items.into_iter().map(|fault| fault.cause).collect();
        assert!(causes.contains(&message!("fault-deleted-name", name = name)), "{causes:?}");
    }
}

#[test]
fn a_tile_that_names_a_player_of_the_start_alone_is_saved_as_naming_it() {
    let mut session = with_players(
        r#"{"name": "sqrt"}, {"name": "Car", "scripts": [{"name": "drive", "tiles": "sqrt.turn(1)"}]}"#,
    );
    let drive = script(&session, "Car", "drive");
    session.perform(scripts::set_text(session.world(), drive, "")).unwrap();
    session.run_line("sqrt.erase()");
    session.steps(1);
    session.undo().unwrap();
    assert_eq!(session.world().player_named("sqrt"), None);
    assert!(crate::format::write_project(session.document()).contains("@sqrt.turn(1)"));
}

#[test]
fn a_duplicate_for_whose_values_there_is_no_room_is_refused() {
    let mut session = with_players(r#"{"name": "Box", "variables": {"all": []}}"#);
    // 40 texts of 2 MiB each are a third of the limit, so a fourth player does not fit.
    let fill = "let t = \"x\"\nrepeat 19:\n  t = join(t, t)\nrepeat 40:\n  append(Box.all, t)";
    session.run_line(fill);
    let outcomes = [(); 3].map(|()| {
        let (document, id) = (session.document(), player(&session, "Box"));
        let kinship = players::Kinship::Duplicate;
        let (_, copying) = players::copy(document, &document.present, id, kinship, Point::ZERO);
        session.perform(copying).is_ok()
    });
    assert_eq!(outcomes, [true, true, false]);
}

#[test]
fn a_deleted_variable_adds_nothing_to_the_steps_of_a_copy() {
    // A name of 15 letters and one variable would be a whole step more.
    let bug = r#"{"name": "Fifteen_letters", "scripts": [{"name": "s"}], "variables": {"v": 0}}"#;
    let steps = |players: &str, deleted: &[&str]| {
        let mut session = with_players(players);
        let family = session.world()[player(&session, "Fifteen_letters")].family;
        for &name in deleted {
            session.perform(names::delete_own(session.world(), family, &name.into())).unwrap();
        }
        session.send(Input::Run("Fifteen_letters.copy()".into()));
        session.tick().steps
    };
    assert_eq!(steps(bug, &["s", "v"]), steps(r#"{"name": "Fifteen_letters"}"#, &[]));
    assert_eq!(steps(bug, &[]), steps(bug, &["s", "v"]) + 1);
}

#[test]
fn an_undo_that_has_no_room_says_so_and_works_once_there_is() {
    let load = "x".repeat(900_000);
    let mut session = with_players(&format!(
        r#"{{"name": "Box", "variables": {{"load": "{load}"}}}},
           {{"name": "Crate", "variables": {{"load": "{load}"}}}}"#
    ));
    session.perform(players::delete(session.world(), player(&session, "Box"))).unwrap();
    let fitting = limits::DATA_BYTES / (load.len() as u64 * limits::BYTES_PER_CHARACTER);
    session.run_line(&format!("repeat {}:\n  Crate.copy()", fitting - 1));
    let refusal = say(&session.undo().unwrap_err());
    assert!(refusal.starts_with("cannot undo “delete Box”: "), "{refusal}");
    assert!(session.document().start.player_named("Box").is_none());

    session.run_line("Crate2.load = \"\"");
    assert!(session.undo().unwrap().is_some());
    assert_eq!(session.watch("size(Box.load)"), Ok(PortableValue::Number(900_000.0)));
}
