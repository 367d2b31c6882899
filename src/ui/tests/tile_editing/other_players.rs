//! Using one player's tiles in the scripts of another.

use egui::{Event, Key};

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
