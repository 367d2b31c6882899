//! Undo and Reset, as a person uses them.

use egui::{Event, Key};

use super::driver::Driver;
use crate::base::{Point, normalize_heading};
use crate::edit::tests::moment::Moment;
use crate::model::{PortableValue, Status};
use crate::simulator::examples::EXAMPLES;

const STEERED_CAR: &str = r#"
    {"name": "Wheel", "x": 600, "y": 100, "heading": 6, "scripts": [
        {"name": "spin", "status": "ticking", "tiles": ["turn(1)"]}]},
    {"name": "Car", "x": 200, "y": 300, "variables": {"guide": {"player": "Wheel"}}, "scripts": [
        {"name": "drive", "status": "ticking", "tiles": ["forward(5)", "turn(Wheel.heading)"]}]},
    {"name": "Dial", "kind": "watcher", "x": 100, "y": 500, "watching": ["Wheel.heading"]}"#;

#[test]
fn a_deleted_player_is_back_in_every_way_after_four_undos() {
    let mut person = Driver::with_players(STEERED_CAR);
    let before = Moment::of(person.document());
    person.click("Menu of Wheel");
    person.choose_from_menu("Delete");
    person.assert_sees("Wheel is still used in 2 places");
    person.click("Delete Wheel anyway");
    person.assert_true("Car.guide == nobody");
    person.click("Select Car");
    person.rename_player("Car", "Bus");
    person.click("Pause Bus drive");
    person.click("Add a player");
    person.click("Duck");
    assert_eq!(person.all("Not saved").len(), 1);
    assert!(!person.sees("Select Wheel") && person.sees("Select Duck"));
    person.click_times("Undo", 4);
    before.assert_is(person.document(), "four undos");
    person.assert_sees("No changes");
    assert!(!person.can_undo());
    person.click("Step");
    person.assert_true("[Car.guide, Car.heading, Wheel.heading] == [Wheel, 7, 7]");
}

#[test]
fn while_the_clock_runs_each_undo_reverses_the_latest_gesture_and_names_it() {
    let mut person = Driver::with_players(STEERED_CAR);
    person.click("Select Car");
    person.click("Run");
    let color = person.value_of("Car.color");
    person.move_focus_to(Key::F6, "Car drive:");
    person.press(Key::ArrowDown);
    let tiles = person.copied_text(Event::Copy);
    person.click("Menu of Car drive");
    person.choose_from_menu("Delete");
    person.send(Event::Paste(tiles));
    person.click("Looks");
    person.click("Value of Car’s color");
    person.enter("#123456");
    person.paint_a_box();
    person.click("Keep");
    person.click("Select Car");
    person.rename_player("Car", "Bus");
    assert_eq!(person.script("Bus", "script1"), ["forward(5)"]);

    let undo = |person: &mut Driver, gesture: &str| {
        let tick = person.world().tick;
        person.press_ctrl(Key::Z);
        person.assert_sees(&format!("Undone: {gesture}"));
        assert!(person.world().tick > tick, "the clock runs on");
    };
    undo(&mut person, "rename Car");
    assert_eq!(person.world().definitions().pictures.len(), 1);
    undo(&mut person, "paint Sketch");
    assert!(!person.sees("Select Sketch") && person.world().definitions().pictures.is_empty());
    person.assert_true("Car.color == #123456");
    undo(&mut person, "set Car’s color");
    assert_eq!(person.value_of("Car.color"), color);
    undo(&mut person, "add the script script1");
    assert!(!person.sees("Car script1"));
    let parked = person.value_of("Car.y");
    undo(&mut person, "delete drive");
    assert_eq!(person.script("Car", "drive"), ["forward(5)", "turn(Wheel.heading)"]);
    person.wait_until(|it| it.value_of("Car.y") != parked);
    assert_eq!(person.session().history().next_undo(), None);
}

#[test]
fn undo_does_nothing_to_a_project_that_was_just_opened() {
    let mut person = Driver::with_players(STEERED_CAR);
    let folder = tempfile::tempdir().unwrap();
    person.rename_player("Wheel", "Helm");
    person.save_as(&folder.path().join("a.json"));
    let saved = Moment::of(person.document());
    person.open_file(&folder.path().join("a.json"));
    for _ in 0..10 {
        person.press_ctrl(Key::Z);
    }
    saved.assert_is(person.document(), "ten undos");
    assert!(!person.project().has_unsaved_work());
}

#[test]
fn reset_keeps_scripts_and_arranging_but_not_steering_and_can_be_undone() {
    let mut person = Driver::with_players(STEERED_CAR);
    person.click("Select Car");
    person.click("Value of Car’s x");
    person.enter("250");
    person.click("Run");
    person.click("Value of Car’s y");
    person.enter("10");
    person.click("Select Wheel");
    person.move_to(person.find("Stage").center());
    person.click("Turn");
    person.click("Pause");
    let turned = person.on_stage("Wheel").heading;
    assert_eq!(turned, normalize_heading(6.0 + 15.0 + person.world().tick as f64));
    person.click("Select Car");
    person.click("New script for Car");
    let (before, tick) = (Moment::of(person.document()), person.world().tick);
    assert!(tick > 0);

    person.click("Reset");
    assert_eq!(person.world().tick, 0);
    person.assert_true("[Car.x, Car.y, Car.heading, Wheel.heading] == [250, 10, 0, 6]");
    assert_eq!(person.state_of("Car", "script1").status, Status::Normal);
    person.click("Undo");
    before.assert_is(person.document(), "undoing Reset");
}

#[test]
fn reset_comes_back_to_where_the_person_said_to_start() {
    let mut person = Driver::with_project(EXAMPLES[0].json);
    person.click("Step");
    person.click("Project menu");
    person.choose_from_menu("Start from here");
    person.click("Step");
    person.click("Reset");
    assert_eq!((person.world().tick, person.value_of("Car.y")), (1, PortableValue::Number(310.0)));
}

#[test]
fn reset_keeps_a_coin_that_was_laid_out_while_its_script_ran() {
    let mut person = Driver::with_players(
        r#"{"name": "Coin", "x": 200, "y": 200, "scripts": [
            {"name": "spin", "status": "ticking", "tiles": ["turn(90)"]}]}"#,
    );
    person.click("Run");
    person.drag_between(person.to_screen(200.0, 200.0), person.to_screen(500.0, 400.0));
    assert!(person.session().clock().is_running());
    person.click("Reset");
    assert_eq!(person.on_stage("Coin").position, Point::new(500.0, 400.0));
    person.assert_true("Coin.heading == 0");
}

#[test]
fn a_drag_that_escape_takes_back_leaves_redo_as_it_was() {
    let mut person = Driver::with_players(STEERED_CAR);
    person.rename_player("Wheel", "Helm");
    person.click("Undo");
    let to = person.to_screen(400.0, 400.0);
    person.carry(person.to_screen(200.0, 300.0), to);
    person.assert_true("Car.x == 400");
    person.cancel_drag(to);
    person.click("Redo");
    person.assert_true("[Helm.x, Car.x] == [600, 200]");
}
