//! Bringing players from another project.

use std::path::Path;

use super::driver::Driver;
use super::importing::file;
use crate::edit::tests::moment::Moment;

/// A child's car, whose picture is one texel of that colour.
fn project(steering: u32, color: &str) -> String {
    format!(
        r#"{{"ticktoys": 1, "pictures": {{"car": {{"palette": {{"c": "{color}"}}, "rows": ["c"]}}}},
        "players": [{{"name": "Track", "variables": {{"laps": 3}}}},
          {{"name": "Car", "kind": "sketch", "graphic": "car", "x": 200, "y": 200,
            "variables": {{"rival": {{"player": "Wheel"}}}},
            "scripts": [{{"name": "drive", "status": "ticking", "tiles":
              ["turn(Wheel.heading / 3)", "Track.laps += 1", "graphic = picture(\"car\")"]}}]}},
          {{"name": "Dot", "in": "Car", "x": 200, "y": 210}},
          {{"name": "Wheel", "x": 700, "y": 100, "heading": {steering}}}, {{"name": "Tree"}}]}}"#
    )
}

fn choose_from(person: &mut Driver, path: &Path) {
    person.add("Bring a player from another project…");
    person.enter(path.to_str().unwrap());
}

#[test]
fn in_the_great_race_four_cars_named_car_each_obey_their_own_wheel() {
    let (mut person, folder) =
        (Driver::with_centered_world(r#"{"name": "Flag"}"#), tempfile::tempdir().unwrap());
    let before = Moment::of(person.document());
    for (steering, color) in [(30, "#f00"), (60, "#0f0"), (90, "#00f"), (120, "#ff0")] {
        choose_from(&mut person, &file(&folder, "mine.json", project(steering, color)));
        person.click("Bring Car");
        person.click("Bring 2 players");
    }
    assert_eq!(person.last_notice(), "Added Car4, Wheel4");
    Moment::of_round_tripped(person.document());
    person.click("Step");
    for (number, heading) in [("", 10), ("2", 20), ("3", 30), ("4", 40)] {
        let (car, wheel, dot) =
            (format!("Car{number}"), format!("Wheel{number}"), format!("Dot{number}"));
        person.assert_true(&format!("{car}.heading == {heading} and {car}.rival == {wheel}"));
        person.assert_true(&format!(
            r#"{dot}.holder == {car} and {car}.graphic == picture("car{number}")"#
        ));
    }
    person.assert_true("World.laps == 7 and Car.x != Car2.x");
    assert!(person.world().player_named("Tree").is_none());

    person.undo_times(4);
    let start = crate::model::Document::starting_at(person.document().start.clone());
    before.assert_is(&start, "undoing all four");
}

#[test]
fn a_car_can_come_alone_to_obey_the_wheel_that_is_here() {
    let (mut person, folder) = (
        Driver::with_centered_world(r#"{"name": "Wheel", "heading": 9}"#),
        tempfile::tempdir().unwrap(),
    );
    choose_from(&mut person, &file(&folder, "cut.json", &project(30, "#f00")[..90]));
    person.assert_sees("cut.json");
    person.click("Close");
    assert!(!person.can_undo());

    file(&folder, "mine.json", project(30, "#f00"));
    person.add("Bring a player from another project…");
    // The dialog begins in the folder of the last file.
    person.click("mine.json");
    person.click("Bring Car");
    person.click("Also bring the players that their scripts use: Wheel");
    person.press(egui::Key::Enter);
    person.click("Step");
    person.assert_true("Car.heading == 3");
}
