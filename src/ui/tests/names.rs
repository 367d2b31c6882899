//! Giving, changing and taking away names.

use egui::{Event, ImeEvent, Key};

use super::driver::Driver;
use crate::edit::tests::moment::Moment;
use crate::model::{PortableValue, Type};
use crate::ui::kit::tokens::LIGHT;

const SHARED_SPEED: &str = r#"
    {"name": "Car", "x": 200, "y": 100, "variables": {"speed": 4}, "scripts": [
        {"name": "drive", "tiles": ["forward(speed)"]}]},
    {"name": "Bus", "x": 300, "y": 100, "scripts": [
        {"name": "chase", "status": "ticking", "tiles": ["Car.drive()", "y += Car.speed"]}]},
    {"name": "Dial", "kind": "watcher", "x": 400, "y": 500, "width": 300, "watching": ["Car.speed"]},
    {"name": "Knob", "kind": "button", "x": 600, "y": 300, "characters": "drive", "scripts": [
        {"name": "pressed", "status": "mouse_up", "tiles": ["Car.drive()"]}]}"#;

fn watched(person: &Driver) -> String {
    let (world, dial) = (person.world(), person.world().player_named("Dial").unwrap());
    let scope = crate::syntax::Scope::of_player(world, world.root());
    crate::syntax::write_value(&scope, &world.family_of(dial).watching[0])
}

#[test]
fn every_label_follows_a_rename_and_the_run_is_the_same() {
    let mut person = Driver::with_players(SHARED_SPEED);
    person.click("Step");
    person.click("Name of Car drive");
    person.enter("roll");
    person.click("Variables");
    person.click("Car’s speed");
    person.choose_from_menu("Rename");
    // It hides the built-in that the other player's script sets.
    person.enter("y");
    person.rename_player("Car", "Red car");
    assert_eq!(person.script("Red car", "roll"), ["forward(y)"]);
    assert_eq!(person.script("Bus", "chase"), ["`Red car`.roll()", "y += `Red car`.y"]);
    assert_eq!(person.script("Knob", "pressed"), ["`Red car`.roll()"]);
    assert_eq!(watched(&person), "`Red car`.y");
    person.click("Step");
    person.assert_true(r#"[`Red car`.$y, Bus.y, Knob.characters] == [108, 108, "roll"]"#);
    person.click("Select Bus");
    person.assert_sees("Red car roll");
    person.assert_sees("Red car’s y");
    assert!(!person.sees("drive") && !person.sees("speed"), "{:?}", person.names_shown());
    assert!(!person.painted("Red car’s y").is_empty(), "the watcher on the stage");
    person.click_at(person.to_screen(600.0, 300.0));
    person.click("Step");
    person.assert_true("[`Red car`.$y, Bus.y] == [116, 112]");
}

#[test]
fn a_name_that_is_taken_is_refused_in_place() {
    let mut person = Driver::with_players(SHARED_SPEED);
    person.rename_player("Car", "Bus");
    person.assert_sees("The name “Bus” is taken");
    person.press(Key::Escape);
    assert!(!person.project().has_unsaved_work());
}

#[test]
fn a_deleted_variable_leaves_broken_tiles_and_never_a_silent_zero() {
    let van = r#"{"name": "Van", "x": 500, "y": 100, "scripts": [
        {"name": "trail", "status": "ticking", "tiles": ["y = Car.speed"]}]}"#;
    let mut person = Driver::with_players(&format!("{SHARED_SPEED}, {van}"));
    let before = Moment::of(person.document());
    let delete = |person: &mut Driver| {
        person.click("Car’s speed");
        person.choose_from_menu("Delete");
        for words in ["speed is still used in 4 places", "Car drive", "Bus chase", "Van trail"] {
            person.assert_sees(words);
        }
        person.assert_true("Car.speed == 4");
        person.click("Delete speed anyway");
    };
    person.click("Variables");
    let looks_broken = |person: &Driver| {
        let tile = person.tile("Car’s speed");
        person.painted_boxes().any(|it| it.rect == tile && it.fill == LIGHT.fault.fill)
    };
    delete(&mut person);
    assert!(looks_broken(&person));
    person.undo();
    before.assert_is(person.document(), "one undo");
    assert!(!looks_broken(&person));

    delete(&mut person);
    assert_eq!(person.script("Car", "drive"), ["forward(speed)"]);
    assert_eq!(person.script("Van", "trail"), ["y = Car.speed"]);
    assert_eq!(watched(&person), "Car.speed");
    person.click("Step");
    person.assert_sees("Line 1: there is nothing called “speed”");
    person.assert_true("[Car.y, Bus.y, Van.y] == [100, 100, 100]");
    person.click("Undo");
    person.click("Step");
    person.assert_true("[Car.y, Bus.y, Van.y] == [104, 104, 4]");
}

const RIG: &str = r#"
    {"name": "Field", "kind": "playfield", "x": 300, "y": 300, "width": 300, "length": 200},
    {"name": "Car", "in": "Field", "x": 50, "y": 50, "scripts": [
        {"name": "steer", "status": "ticking", "tiles": ["heading = Wheel.heading"]}]},
    {"name": "Wheel", "in": "HOLDER", "x": 60, "y": 60, "heading": 10}"#;

#[test]
fn a_car_that_is_pasted_twice_obeys_its_own_wheel_each_time() {
    let mut person = Driver::with_players(&RIG.replace("HOLDER", "Car"));
    let car = person.copied_text(Event::Copy);
    for _ in 0..2 {
        person.send(Event::Paste(car.clone()));
    }
    for copy in ["2", "3"] {
        let tiles = person.script(&format!("Car{copy}"), "steer");
        assert_eq!(tiles, [format!("heading = Wheel{copy}.heading")]);
    }
    person.run_typed("Wheel3.heading = 30");
    person.click("Step");
    person.assert_true("[Car.heading, Car2.heading, Car3.heading] == [10, 10, 30]");
}

#[test]
fn in_a_duplicated_playfield_the_car_obeys_the_duplicated_wheel() {
    let mut person = Driver::with_players(&RIG.replace("HOLDER", "Field"));
    person.click("Select Field");
    person.click("Menu of Field");
    person.choose_from_menu("Duplicate");
    person.run_typed("Wheel2.heading = 20");
    person.click("Step");
    person.assert_true("[Car.heading, Car2.heading, Car2.holder, Car2.x] == [10, 20, Field2, 50]");
}

#[test]
fn names_in_any_script_survive_an_input_method_and_a_file() {
    let mut person = Driver::with_players(SHARED_SPEED);
    person.click("Rename Car");
    let composing = ImeEvent::Preedit { text: "くるま".into(), active_range_chars: None };
    person.send(Event::Ime(composing));
    person.send(Event::Ime(ImeEvent::Commit("車".into())));
    person.press(Key::Enter);
    person.click("Name of 車 drive");
    person.enter("Машина");
    person.click("Variables");
    person.click("車’s speed");
    person.choose_from_menu("Rename");
    person.enter("Gro\u{308}ße");
    assert_eq!(person.script("Bus", "chase"), ["車.Машина()", "y += 車.Größe"]);

    let (folder, named) = (tempfile::tempdir().unwrap(), Moment::of(person.document()));
    person.save_as(&folder.path().join("車 Машина Größe"));
    person.press_ctrl(Key::N);
    person.open_file(&folder.path().join("車 Машина Größe.json"));
    named.assert_is(person.document(), "saving and opening");
    assert_eq!(person.project().title(), "車 Машина Größe");
}

impl Driver {
    /// "Text" and "Script" are also the names of buttons further to the right.
    fn find_type_button(&self, label: &str) -> egui::Pos2 {
        let size = self.find("Yes or no").size();
        self.all(label).iter().find(|it| (it.size() - size).length() < 0.5).unwrap().center()
    }
}

#[test]
fn a_new_variable_is_a_number_unless_the_arrow_keys_pick_another_type() {
    let mut person = Driver::with_players(r#"{"name": "Car", "scripts": [{"name": "go"}]}"#);
    person.click("Add a variable");
    person.enter("score");
    person.assert_true("Car.score == 0");
    person.click("Add a variable");
    person.press(Key::ArrowDown);
    person.enter("won");
    person.assert_true("Car.won == false");
}

#[test]
fn the_newest_number_variable_has_a_tile_that_counts_it_up() {
    let mut person = Driver::with_go(&["forward(1)"]).tall();
    person.assert_sees("speed increase by 1");
    person.click("Add a variable");
    person.enter("score");
    assert!(!person.sees("speed increase by"));
    let gap = super::pointer_helpers::under(person.tile("Car forward by 1"));
    person.drag_tile(person.find("Car’s score increase by 1"), gap);
    assert_eq!(person.go_script(), ["forward(1)", "score += 1"]);
}

#[test]
fn a_variable_can_be_of_every_type() {
    let mut person = Driver::with_players(r#"{"name": "Car", "scripts": [{"name": "go"}]}"#);
    person.click("Variables");
    for (label, holds) in [
        ("Number", Type::Number),
        ("Yes or no", Type::Boolean),
        ("Text", Type::Text),
        ("Color", Type::Color),
        ("Player", Type::Player),
        ("Script", Type::Script),
        ("Picture", Type::Picture),
        ("List", Type::List),
    ] {
        person.click("Add a variable");
        person.click_at(person.find_type_button(label));
        person.enter(&format!(" my {label} "));
        assert_eq!(person.value_of(&format!("Car.`my {label}`")).type_of(), holds);
        person.assert_sees(&format!("Value of Car’s my {label}"));
    }
    person.click("Value of Car’s my Number");
    person.enter("1,5");
    assert_eq!(person.value_of("Car.`my Number`"), PortableValue::Number(1.5));
    Moment::of_round_tripped(person.document());
}

#[test]
fn uses_are_listed_and_lead_to_their_line_and_a_call_leads_to_its_script() {
    let mut person = Driver::with_players(SHARED_SPEED);
    person.click("Menu of Car drive");
    person.choose_from_menu("Find uses");
    person.assert_sees("It is used in 2 places");
    person.click("Bus chase");
    person.assert_sees("Bus’s scripts");
    assert!(!person.sees("Car’s scripts"));
    person.move_focus_to(Key::F6, "Bus chase: Car drive");
    person.move_focus_to(Key::ArrowRight, "Bus chase: drive");
    person.press(Key::Enter);
    person.assert_sees("Car’s scripts");
    assert_eq!(person.focus_name(), "Car drive: before the first tile");
}

#[test]
fn a_call_labels_only_the_slots_that_do_not_name_themselves() {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "scripts": [
            {"name": "go", "tiles": ["let way = 1", "hop(way, way, [])"]},
            {"name": "hop", "parameters": [{"name": "way"}, {"name": "far"}, {"name": "over"}]}]}"#,
    );
    person.settle();
    person.assert_sees("Car hop way far: way over: empty list");
}
