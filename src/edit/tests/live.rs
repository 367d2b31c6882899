//! Undo and Reset after the world has gone on.

use super::running_project;
use crate::base::{Point, limits, message};
use crate::edit::{Gesture, names, players, scripts};
use crate::model::{Input, PlayerId, PortableValue, ScriptName, ScriptRef, Status};
use crate::present::say;
use crate::simulator::Simulator;
use crate::syntax::{self, Scope};

fn with_players(players: &str) -> Simulator {
    let json = format!(r#"{{"ticktoys": 1, "players": [{{"name": "World"}}, {players}]}}"#);
    Simulator::new(crate::format::read_project(json.as_bytes()).unwrap().document)
}

fn player(simulator: &Simulator, name: &str) -> PlayerId {
    simulator.world().require_player(name).unwrap()
}

fn script(simulator: &Simulator, player: &str, script: &str) -> ScriptRef {
    let name = ScriptName { player: player.into(), script: script.into() };
    simulator.world().require_script(&name).unwrap()
}

fn run(simulator: &mut Simulator, text: &str) {
    let (world, root) = (simulator.world(), simulator.world().root());
    let lines = syntax::read_block(&mut Scope::of_player(world, root), text);
    let name = world[root].name.clone();
    simulator.begin_immediate(&name, &lines).unwrap();
    assert_eq!(simulator.advance(&mut || false).unwrap().faults.count(), 0, "{text}");
}

#[test]
fn undoing_a_move_after_the_car_has_turned_keeps_its_tyre_on() {
    let mut simulator = running_project();
    let distance = |it: &mut Simulator| it.watch("round(1000 * Car.distance_to(Tyre))").unwrap();
    let (before, x) = (distance(&mut simulator), simulator.watch("Car.x"));
    let (car, name) = (player(&simulator, "Car"), message!("gesture-move", name = "Car"));
    let moving = players::set(simulator.world(), car, name, &[("x", PortableValue::Number(150.0))]);
    simulator.perform(moving).unwrap();
    run(&mut simulator, "Car.turn(90)\nCar.y = 77");
    simulator.undo().unwrap();
    assert_eq!(
        (simulator.watch("Car.x"), simulator.watch("Car.y")),
        (x, Ok(PortableValue::Number(77.0)))
    );
    assert_eq!(distance(&mut simulator), before);
}

#[test]
fn a_deleted_player_comes_back_although_a_copy_has_taken_its_name() {
    let mut simulator = running_project();
    let renaming = names::rename_player(simulator.document(), player(&simulator, "Ball"), "Ant2");
    simulator.perform(renaming.unwrap()).unwrap();
    simulator.perform(players::delete(simulator.world(), player(&simulator, "Ant2"))).unwrap();
    run(&mut simulator, "Ant.copy()");
    let copy = player(&simulator, "Ant2");
    simulator.undo().unwrap();
    assert_eq!(simulator.watch("Ant2.heading"), Ok(PortableValue::Number(5.0)));
    assert_eq!(simulator.world()[copy].name.as_str(), "Ant3");
}

#[test]
fn a_rate_enters_the_start_without_the_status_that_a_tile_gave() {
    let mut simulator = running_project();
    let started = script(&simulator, "Bug", "a");
    assert_eq!(simulator.world().state(started).status, Status::Ticking);
    let slowing = scripts::set_state(simulator.world(), started, |it| it.every = 9);
    simulator.perform(slowing.unwrap()).unwrap();
    simulator.reset().unwrap();
    let state = simulator.world().state(script(&simulator, "Bug", "a"));
    assert_eq!((state.status, state.every), (Status::Normal, 9));
}

#[test]
fn reset_keeps_a_player_that_had_left_a_container_before_that_was_deleted() {
    let mut simulator = running_project();
    run(&mut simulator, "World.include(Bug)");
    simulator.perform(players::delete(simulator.world(), player(&simulator, "Field"))).unwrap();
    simulator.reset().unwrap();
    assert_eq!(simulator.world().script(script(&simulator, "Bug", "a")).tiles.len(), 2);
}

#[test]
fn reset_does_not_bring_back_what_was_deleted_with_a_container_that_it_had_entered() {
    let mut simulator = running_project();
    simulator.perform(players::delete(simulator.world(), player(&simulator, "Row"))).unwrap();
    assert!(!simulator.document().has_player_named("Ant"));
}

#[test]
fn undoing_the_adding_of_a_player_takes_away_the_copies_that_tiles_made_of_it() {
    let mut simulator = running_project();
    let (world, kinship) = (simulator.world(), players::Kinship::Duplicate);
    let ant = player(&simulator, "Ant");
    let (name, adding) = players::copy(simulator.document(), world, ant, kinship, Point::ZERO);
    let count = world.all_players().len();
    simulator.perform(adding).unwrap();
    run(&mut simulator, &format!("{name}.copy()"));
    simulator.undo().unwrap();
    assert_eq!(simulator.world().all_players().len(), count);
    simulator.redo().unwrap();
    assert_eq!(simulator.watch(&format!("size({name}.siblings)")), Ok(PortableValue::Number(2.0)));
}

#[test]
fn a_held_player_whose_deletion_is_undone_is_held_again_unless_a_tick_came_between() {
    for ticks in [0, 1] {
        let mut simulator = running_project();
        simulator.send(Input::Hold(Some("Dial".into())));
        simulator.tick();
        simulator.perform(players::delete(simulator.world(), player(&simulator, "Dial"))).unwrap();
        (0..ticks).for_each(|_| _ = simulator.tick());
        simulator.undo().unwrap();
        let held = simulator.world().devices.drag.map(|it| it.player);
        assert_eq!(held, (ticks == 0).then(|| player(&simulator, "Dial")));
    }
}

#[test]
fn a_deleted_name_that_hid_another_faults_as_it_will_when_the_project_is_opened_again() {
    let deletions: [fn(&Simulator) -> Gesture; 2] = [
        |it| players::delete(it.world(), player(it, "heading")),
        |it| names::delete_own(it.world(), it.world()[player(it, "Car")].family, &"go".into()),
    ];
    for (deletion, name) in deletions.into_iter().zip(["heading", "go"]) {
        let mut simulator = running_project();
        let renaming =
            names::rename_player(simulator.document(), player(&simulator, "Ant"), "heading");
        simulator.perform(renaming.unwrap()).unwrap();
        let drive = script(&simulator, "Car", "drive");
        let writing = scripts::set_text(simulator.world(), drive, "heading.turn(1)\ngo(1)");
        simulator.perform(writing).unwrap();
        simulator.perform(deletion(&simulator)).unwrap();
        let causes: Vec<_> = simulator.tick().faults.items.into_iter().map(|it| it.cause).collect();
        assert!(causes.contains(&message!("fault-deleted-name", name = name)), "{causes:?}");
    }
}

#[test]
fn a_tile_that_names_a_player_of_the_start_alone_is_saved_as_naming_it() {
    let mut simulator = with_players(
        r#"{"name": "sqrt"}, {"name": "Car", "scripts": [{"name": "drive", "tiles": "sqrt.turn(1)"}]}"#,
    );
    let drive = script(&simulator, "Car", "drive");
    simulator.perform(scripts::set_text(simulator.world(), drive, "")).unwrap();
    run(&mut simulator, "sqrt.erase()");
    simulator.tick();
    simulator.undo().unwrap();
    assert_eq!(simulator.world().player_named("sqrt"), None);
    assert!(crate::format::write_project(simulator.document()).contains("@sqrt.turn(1)"));
}

#[test]
fn a_duplicate_for_whose_values_there_is_no_room_is_refused() {
    let mut simulator = with_players(r#"{"name": "Box", "variables": {"all": []}}"#);
    // 40 texts of 2 MiB each are a third of the limit, so a fourth player does not fit.
    let fill = "let t = \"x\"\nrepeat 19:\n  t = join(t, t)\nrepeat 40:\n  append(Box.all, t)";
    run(&mut simulator, fill);
    let outcomes = [(); 3].map(|()| {
        let (document, id) = (simulator.document(), player(&simulator, "Box"));
        let kinship = players::Kinship::Duplicate;
        let (_, copying) = players::copy(document, &document.present, id, kinship, Point::ZERO);
        simulator.perform(copying).is_ok()
    });
    assert_eq!(outcomes, [true, true, false]);
}

#[test]
fn a_deleted_variable_adds_nothing_to_the_steps_of_a_copy() {
    // A name of 15 letters and one variable would be a whole step more.
    let bug = r#"{"name": "Fifteen_letters", "scripts": [{"name": "s"}], "variables": {"v": 0}}"#;
    let steps = |players: &str, deleted: &[&str]| {
        let mut simulator = with_players(players);
        let family = simulator.world()[player(&simulator, "Fifteen_letters")].family;
        for &name in deleted {
            simulator.perform(names::delete_own(simulator.world(), family, &name.into())).unwrap();
        }
        simulator.send(Input::Run("Fifteen_letters.copy()".into()));
        simulator.tick().steps
    };
    assert_eq!(steps(bug, &["s", "v"]), steps(r#"{"name": "Fifteen_letters"}"#, &[]));
    assert_eq!(steps(bug, &[]), steps(bug, &["s", "v"]) + 1);
}

#[test]
fn an_undo_that_has_no_room_says_so_and_works_once_there_is() {
    let load = "x".repeat(900_000);
    let mut simulator = with_players(&format!(
        r#"{{"name": "Box", "variables": {{"load": "{load}"}}}},
           {{"name": "Crate", "variables": {{"load": "{load}"}}}}"#
    ));
    simulator.perform(players::delete(simulator.world(), player(&simulator, "Box"))).unwrap();
    let fitting = limits::DATA_BYTES / (load.len() as u64 * limits::BYTES_PER_CHARACTER);
    run(&mut simulator, &format!("repeat {}:\n  Crate.copy()", fitting - 1));
    let refusal = say(&simulator.undo().unwrap_err());
    assert!(refusal.starts_with("cannot undo “delete Box”: "), "{refusal}");
    assert!(simulator.document().start.player_named("Box").is_none());

    run(&mut simulator, "Crate2.load = \"\"");
    assert!(simulator.undo().unwrap().is_some());
    assert_eq!(simulator.watch("size(Box.load)"), Ok(PortableValue::Number(900_000.0)));
}
