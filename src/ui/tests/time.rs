//! Rewinding, the inside of a tick, "why?", plots and tests, as a person reaches them.
#![allow(clippy::disallowed_methods, reason = "these tests look into the files that are made")]

use std::fs;

use egui::{Key, Modifiers};

use super::driver::Driver;
use crate::platform;
use crate::simulator::verify;

/// The car has gone 10 to the right on each tick.
fn after_ticks(ticks: usize) -> Driver {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "heading": 90, "x": 0, "y": 100, "scripts": [
            {"name": "drive", "status": "ticking", "tiles": ["forward(10)", "tell()"]},
            {"name": "tell", "tiles": ["print(x)"]}]}"#,
    );
    person.press_times(Key::F10, ticks);
    person
}

#[test]
fn the_timeline_goes_back_and_a_changed_tile_goes_on_from_there() {
    let mut person = after_ticks(4);
    person.click_at(person.find("Timeline").left_center() + egui::vec2(2.0, 0.0));
    person.assert_true("tick == 0 and Car.x == 0");
    person.click("Back to now");
    person.click("Go back one tick");
    person.press_with(Modifiers::SHIFT, Key::F10);
    person.assert_true("tick == 2 and Car.x == 20");
    assert_eq!(person.printed(), ["10", "20"]);

    person.click_at(person.find_last("10").center());
    person.enter("1");
    person.click("Step");
    assert_eq!(person.printed(), ["10", "20", "21"]);
    person.click("Clear the ghost of the earlier run");
    assert!(person.session().ghost().is_none());
}

#[test]
fn tiles_are_stepped_through_with_their_calls_and_values() {
    let mut person = after_ticks(1);
    person.click("Inside a tick tab");
    person.click_times("Next tile", 3);
    for words in ["Tick 2, tile 3 of 3", "called by Car drive, line 2", "x is 20"] {
        person.assert_sees(words);
    }
    person.click("Tile before");
    person.click("Tile before");
    person.assert_true("Car.x == 10");
}

#[test]
fn the_clock_pauses_when_a_typed_condition_becomes_true() {
    let mut person = after_ticks(0);
    person.click("Inside a tick tab");
    person.click("Drop or type a test");
    person.enter("Car.x > 25");
    person.click("Run");
    person.wait_until(|it| !it.session().clock().is_running());
    person.assert_true("tick == 3");
}

#[test]
fn why_names_the_tile_and_leads_to_its_moment() {
    let mut person = after_ticks(3);
    person.click("Car’s x");
    person.click("Why is it so?");
    person.wait_until(|it| it.sees("Car’s x last changed in tick 3"));
    person.click("Rewind to where Car drive, line 1, changed it from 20 to 30");
    person.assert_sees("Tick 3, tile 1 of 3");
}

#[test]
fn one_click_plots_the_run_so_far_and_it_is_exported() {
    let (mut person, folder) = (after_ticks(2), tempfile::tempdir().unwrap());
    let file = folder.path().join("x.csv");
    person.click("Plot Car’s x");
    person.assert_sees("Plot of Car’s x");
    person.click("Menu of Plot");
    person.click("Export as CSV…");
    person.enter(file.to_str().unwrap());
    let text = fs::read_to_string(file).unwrap();
    assert_eq!(text.lines().collect::<Vec<_>>(), ["\u{feff}tick,Car’s x", "0,0", "1,10", "2,20"]);
    person.click("Watch Car’s x");
    person.assert_sees("Plot of");
    person.click("Undo");
    person.click("Undo");
    assert!(!person.sees("Plot of"));
}

#[test]
fn a_run_is_saved_as_a_test_which_finds_the_tick_that_a_change_spoils() {
    let (mut person, folder) = (after_ticks(3), tempfile::tempdir().unwrap());
    let file = folder.path().join("car.test.json");
    person.click_at(person.find_last("Tests").center());
    person.click("Save this run as a test…");
    person.click("Save…");
    person.enter(folder.path().join("car.json").to_str().unwrap());
    let (opened, test) = platform::open_test(&file).unwrap();
    assert_eq!((test.ticks, verify::failures(&test, opened.document)), (3, Vec::new()));

    // It is found among projects also under the name that a browser gives a second download.
    fs::rename(&file, folder.path().join("car.test (1).json")).unwrap();
    fs::write(folder.path().join("bus.json"), "").unwrap();
    let check = |person: &mut Driver| {
        person.click_at(person.find_last("Tests").center());
        person.click("Check this project with a test…");
        person.enter(folder.path().to_str().unwrap());
        assert!(!person.sees("bus.json"));
        person.click("car.test (1).json");
    };
    check(&mut person);
    person.wait_until(|it| it.sees("The test passed"));
    person.click_at(person.find_last("10").center());
    person.enter("11");
    check(&mut person);
    person.wait_until(|it| it.sees("The test failed"));
    person.assert_true("tick == 1 and Car.x == 11");
}

#[test]
fn a_plot_gets_a_title_and_axes_in_one_step_of_undo_and_is_saved_as_a_picture() {
    let (mut person, folder) = (after_ticks(3), tempfile::tempdir().unwrap());
    person.click("Plot Car’s x");
    person.click("Menu of Plot");
    person.click("Title and axes…");
    person.type_text("My car");
    person.click("Count seconds instead of ticks");
    for (field, text) in [("Name", "Metres"), ("From", "-500")] {
        person.click(&format!("Up the side: {field}"));
        person.type_text(text);
    }
    person.assert_sees("Type two numbers");
    person.click("Up the side: To");
    person.enter("500");
    for words in ["My car", "Metres", "Time (seconds)", "−500", "0.1"] {
        assert_eq!(person.painted(words).len(), 1, "{words}");
    }

    let file = folder.path().join("car.png");
    person.click("Menu of Plot");
    person.click("Save as picture…");
    person.enter(file.to_str().unwrap());
    let picture = image::load_from_memory(&fs::read(file).unwrap()).unwrap().to_rgb8();
    assert!(picture.pixels().filter(|pixel| pixel.0 == [0x1f, 0x77, 0xd0]).count() > 1_000);
    person.click("Undo");
    person.assert_true(r#"Plot.characters == "" and Plot.y_axis_max == 0 and not Plot.in_seconds"#);
}

#[test]
fn after_a_reset_the_earlier_run_does_not_set_the_axes() {
    let mut person = after_ticks(20);
    person.click("Plot Car’s x");
    person.wait_until(|it| !it.painted("200").is_empty());
    person.click("Reset");
    person.press(Key::F10);
    assert!(person.session().plots().values().flatten().all(|it| it.earlier.is_some()));
    assert_eq!(person.painted("200"), []);
}
