//! Using one player's tiles in the scripts of another.

use egui::{Event, Key, OutputCommand};

use crate::edit::tests::moment::Moment;
use crate::ui::tests::driver::Driver;
use crate::ui::tests::pointer_helpers::under;

const TWO_WITH_SCRIPTS: &str = r#"
    {"name": "Car", "variables": {"speed": 3},
     "scripts": [{"name": "go", "tiles": ["turn(speed * Wheel.heading)"]}]},
    {"name": "Wheel", "variables": {"grip": 2}, "scripts": [{"name": "spin", "tiles": ["hide()"]}]}"#;

#[test]
fn the_last_scripts_stay_open_until_the_selected_player_has_its_own() {
    let mut person = Driver::with_go(&["turn(7)"]);
    person.click("Select World");
    person.click("Select Wheel");
    person.drag_from_viewer_to("heading", "Wheel’s heading", "7");
    assert_eq!(person.go_script(), ["turn(Wheel.heading)"]);
    let space = person.find("Empty space among Wheel’s scripts").center();
    person.drag_from_viewer("turn", "Wheel turn by 5", space);
    assert_eq!(person.script("Wheel", "script1"), ["turn(5)"]);
    assert!(!person.sees("Car’s scripts"));
}

#[test]
fn the_name_on_a_tile_chooses_whose_it_is() {
    let mut person = Driver::with_go(&["turn(heading)"]);
    person.pick_for("Car’s", "Wheel");
    assert_eq!(person.go_script(), ["turn(Wheel.heading)"]);
}

#[test]
fn a_variable_for_all_is_the_worlds_and_is_in_every_viewer_by_its_bare_name() {
    let mut person = Driver::with_go(&["turn(7)"]).tall();
    person.click("Variables");
    person.click("Add a variable for all players");
    person.enter("score");
    person.click("Value of score");
    person.enter("4");
    person.assert_true("World.score == 4");
    person.click("Basic");
    person.drag_tile(person.find("score increase by 1"), under(person.tile("Car turn by 7")));
    person.drag_from_viewer_to("score", "score", "7");
    assert_eq!(person.go_script(), ["turn(World.score)", "World.score += 1"]);
    person.click("Select Wheel");
    person.assert_sees("Value of score");
}

#[test]
fn search_finds_the_others_variables_and_any_tile_after_a_name() {
    let mut person = Driver::with_players(TWO_WITH_SCRIPTS);
    person.drag_from_viewer_to("grip", "Wheel’s grip", "Car’s speed");
    assert_eq!(person.go_script(), ["turn(Wheel.grip * Wheel.heading)"]);
    person.click("Basic");
    person.click("Find a tile");
    person.type_text("wheel head");
    person.click("Value of Wheel’s heading");
    person.enter("30");
    person.assert_true("Wheel.heading == 30 and Car.heading == 0");
}

#[test]
fn a_line_pasted_into_another_player_is_still_about_the_same_players() {
    let mut person = Driver::with_players(TWO_WITH_SCRIPTS);
    person.move_focus_to(Key::F6, "Car go: before the first tile");
    person.press(Key::ArrowDown);
    person.harness.event(Event::Copy);
    person.settle();
    person.click("Select Wheel");
    for text in ["turn(speed * Wheel.heading)", "turn(1)"] {
        person.harness.event(Event::Paste(text.to_owned()));
        person.settle();
    }
    assert_eq!(
        person.script("Wheel", "spin"),
        ["hide()", "Car.turn(Car.speed * heading)", "turn(1)"]
    );
}

#[test]
fn a_line_held_over_a_chip_opens_that_players_scripts_and_keeps_its_meaning_there() {
    let mut person = Driver::with_players(TWO_WITH_SCRIPTS);
    person.click("Select Wheel");
    let (gap, chip) = (under(person.tile("Wheel hide")), person.find("Select Wheel").center());
    person.click("Select Car");
    person.start_tile_drag(person.tile("Car turn by Car’s speed × Wheel’s heading"), chip);
    assert_eq!(person.selected_name(), "Car", "passing over a chip selects nobody");
    person.harness.run_steps(40);
    person.move_to(gap);
    person.let_go(gap);
    assert_eq!(person.go_script(), [""; 0]);
    assert_eq!(person.script("Wheel", "spin"), ["hide()", "Car.turn(Car.speed * heading)"]);
}

/// Copies a script by its menu, and returns what is put on the clipboard.
fn copied_script(person: &mut Driver, player: &str, script: &str) -> String {
    person.click(&format!("Select {player}"));
    person.click(&format!("Menu of {player} {script}"));
    let row = person.find("Copy").center();
    person.move_to(row);
    person.harness.run_steps(2);
    person.harness.key_down(Key::Enter);
    person.harness.step();
    let commands = person.harness.output().platform_output.commands.clone();
    let [OutputCommand::CopyText(text)] = &commands[..] else { panic!("{commands:?}") };
    person.harness.key_up(Key::Enter);
    person.settle();
    text.clone()
}

#[test]
fn a_pasted_script_brings_the_variables_and_scripts_that_it_uses() {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "variables": {"speed": 3, "grip": 1, "mood": "glad", "unused": 0},
            "scripts": [{"name": "go", "tiles": ["turn(speed * grip)", "talk()", "Wheel.turn()"]},
                        {"name": "talk", "tiles": ["say(mood)", "go()"]}]},
           {"name": "Wheel", "variables": {"grip": 2, "mood": 7},
            "scripts": [{"name": "talk", "tiles": ["hide()"]}, {"name": "turn", "tiles": []}]}"#,
    );
    let before = Moment::of(person.document());
    let copied = copied_script(&mut person, "Car", "go");
    person.click("Select Wheel");
    person.send(Event::Paste(copied.clone()));
    assert_eq!(person.script("Wheel", "go"), ["$turn(speed * grip)", "talk2()", "Wheel.turn()"]);
    assert_eq!(person.script("Wheel", "talk2"), ["say(mood2)", "go()"]);
    person.assert_true(r#"Wheel.speed == 3 and Wheel.grip == 2 and Wheel.mood2 == "glad""#);
    let wheel = person.world().player_named("Wheel").unwrap();
    assert!(person.world().family_of(wheel).own("unused").is_none());
    Moment::of_round_tripped(person.document());
    person.undo();
    before.assert_is(person.document(), "undoing the paste");

    person.click("Select Car");
    person.send(Event::Paste(copied));
    assert_eq!(person.script("Car", "go2"), ["turn(speed * grip)", "talk()", "Wheel.turn()"]);
}

#[test]
fn a_variable_for_all_stays_the_worlds_in_a_script_pasted_into_another_project() {
    let mut giver = Driver::with_project(
        r#"{"ticktoys": 1, "players": [
            {"name": "World", "variables": {"score": 4},
             "scripts": [{"name": "win", "tiles": ["score += 1"]}]},
            {"name": "Ball", "scripts": [{"name": "win", "tiles": ["World.score += 1"]}]}]}"#,
    );
    for owner in ["World", "Ball"] {
        let mut taker = Driver::with_go(&[]);
        taker.send(Event::Paste(copied_script(&mut giver, owner, "win")));
        assert_eq!(taker.script("Car", "win"), ["World.score += 1"], "from {owner}");
        taker.assert_true("World.score == 4");
    }
}
