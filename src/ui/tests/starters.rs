//! Making a starter as a teacher, and working on it as a pupil.
#![allow(clippy::disallowed_methods, reason = "these tests look into files")]

use std::fs;

use egui::{Key, vec2};
use serde_json::json;
use tempfile::TempDir;

use super::driver::Driver;
use super::importing::file;
use crate::edit::Fragment;
use crate::present::tr;
use crate::present::wording::word_for;
use crate::syntax::Tally;
use crate::tiles::Category;

const CAST: &str = r#"{"name": "Track", "x": 200, "y": 100, "width": 120, "length": 120},
    {"name": "Car", "scripts": [{"name": "go", "status": "ticking", "tiles": ["forward(5)"]}]}"#;

pub(super) fn pupil_with(starter: serde_json::Value) -> Driver {
    let players = format!(r#"[{{"name": "World", "origin_at_center": true}}, {CAST}]"#);
    Driver::with_project(&format!(
        r#"{{"ticktoys": 1, "starter": {starter}, "players": {players}}}"#
    ))
}

impl Driver {
    pub(super) fn in_project_menu(&mut self, choice: &str) {
        self.click_each(&[&tr!("project-menu"), choice]);
    }

    /// The permanent names of what the viewer has in all of its categories.
    fn tiles_in_the_viewer(&mut self) -> Vec<String> {
        let mut found = Vec::new();
        for &category in Category::ALL {
            let name = word_for("category", category.word());
            if !self.all(&name).is_empty() {
                self.click(&name);
                let (world, viewer) = (self.world(), &self.project().view.viewer);
                let mut tally = Tally::default();
                for fragment in (0..).map_while(|row| viewer.fragment(row)) {
                    match fragment {
                        Fragment::Lines(lines) => tally.add_block(world, lines),
                        Fragment::Value(value) => tally.add_value(world, value),
                    }
                }
                found.extend(tally.0.into_keys().map(str::to_owned));
            }
        }
        found.sort();
        found.dedup();
        found
    }
}

#[test]
fn a_starter_that_opens_with_warnings_asks_for_the_name_after_them() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("race.json");
    let players = json!([{"name": "World", "misspelled": 1}]);
    let starter = json!({"ticktoys": 1, "starter": {"original": true}, "players": players});
    fs::write(&path, starter.to_string()).unwrap();
    let mut pupil = Driver::start();
    pupil.drop_files(&[&path]);
    pupil.assert_sees(&tr!("open-warnings"));
    pupil.click_each(&["Close", "Not now"]);
    assert!(!pupil.sees("Not now"));
}

#[test]
fn a_starter_offers_four_tiles_holds_its_track_and_is_not_overwritten() {
    let (mut teacher, folder) = (Driver::with_centered_world(CAST), TempDir::new().unwrap());
    let [original, copy] = ["race.json", "ana.json"].map(|name| folder.path().join(name));
    teacher.in_project_menu("Make a starter…");
    teacher.type_text("Stay on the track.");
    teacher.click_each(&["2. Tiles", "Those used in this project"]);
    teacher.click_at(teacher.find_last("Car turn by 5").center());
    for (category, tile) in [("Control", "Test"), ("Math", "1 + 2")] {
        let names = teacher.names_shown();
        teacher.click(names.iter().find(|it| it.starts_with(&format!("{category} (0/"))).unwrap());
        let names = teacher.names_shown();
        let tile = names.iter().rfind(|it| it.starts_with(tile)).unwrap();
        teacher.click_at(teacher.find_last(tile).center());
    }
    teacher.click_each(&["3. Locks", "Lock Track", "Save as starter…"]);
    teacher.enter(original.to_str().unwrap());
    assert_eq!(teacher.project().title(), "race");
    let handed_out = fs::read(&original).unwrap();

    let mut pupil = Driver::start();
    pupil.drop_files(&[&original]);
    pupil.click("Not now");
    pupil.assert_sees("Stay on the track.");
    assert_eq!(pupil.tiles_in_the_viewer(), ["+", "forward", "if", "turn"]);
    assert!(pupil.all("Pen").is_empty());
    pupil.click("Find a tile");
    pupil.type_text("pen");
    assert!(!pupil.sees("pen down"));

    let (track, place) = (pupil.to_screen(200.0, 100.0), pupil.on_stage("Track").position);
    pupil.drag_between(track, track + vec2(-40.0, 30.0));
    assert_eq!(pupil.last_notice(), "Track is locked in this project");
    pupil.click_at(track);
    pupil.press(Key::ArrowLeft);
    pupil.press(Key::Delete);
    assert_eq!(pupil.on_stage("Track").position, place);
    assert!(!pupil.can_undo());

    pupil.press_ctrl(Key::S);
    pupil.enter(original.to_str().unwrap());
    pupil.click("Replace it");
    pupil.assert_sees("a teacher’s starter");
    pupil.press(Key::Escape);
    pupil.press_ctrl(Key::S);
    pupil.enter(copy.to_str().unwrap());
    pupil.open_file(&copy);
    pupil.rename_player("Car", "Bus");
    pupil.press_ctrl(Key::S);
    assert_eq!(fs::read(&original).unwrap(), handed_out);
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(&copy).unwrap()).unwrap();
    assert_eq!(saved["players"][2]["name"], "Bus");
    let kept = json!({"instructions": ["Stay on the track."], "locked": ["Track"],
        "tiles": ["+", "forward", "if", "turn"]});
    assert_eq!(saved["starter"], kept);
}

#[test]
fn one_button_checks_from_the_start_and_leaves_the_run_alone() {
    let test = |title, y| json!({"title": title, "ticks": 2, "expect": [{"tick": 2, "values": {"Car.y": y}}]});
    let mut pupil = pupil_with(
        json!({"instructions": "Go faster.", "tests": [test("Slow", 10), test("Fast", 14)]}),
    );
    pupil.click_each(&["Step", "Step", "Step"]);
    let before = pupil.world().digest();
    pupil.click("Check my work");
    pupil.wait_until(|it| it.sees("1 of 2 passed."));
    pupil.assert_sees("Slow: passed");
    pupil.assert_sees("Fast: not yet. On tick 2, Car’s y is 10, but it should be 14.");
    assert_eq!(pupil.world().digest(), before);
    pupil.rename_player("Car", "Bus");
    pupil.assert_sees("Check again");

    pupil.click("Put this away");
    assert!(!pupil.sees("Go faster.") && !pupil.sees("Slow: passed"));
    pupil.click("Instructions");
    pupil.assert_sees("Go faster.");
}

#[test]
fn a_check_begins_from_the_teachers_start_and_says_so_when_it_fails() {
    let test = |title, y| json!({"title": title, "ticks": 2, "expect": [{"tick": 2, "values": {"Car.y": y}}]});
    let mut pupil = pupil_with(json!({"tests": [test("Slow", 10), test("Far", 50)]}));
    let car = pupil.to_screen(0.0, 0.0);
    pupil.drag_between(car, pupil.to_screen(0.0, 40.0));
    assert_ne!(pupil.on_stage("Car").position.y, 0.0);
    pupil.rename_player("Car", "Bus");
    pupil.click("Check my work");
    pupil.wait_until(|it| it.sees("Far: not yet. On tick 2, Bus’s y is 10"));
    pupil.assert_sees("Slow: passed");
    pupil.assert_sees("The check begins with Bus as your teacher set it up");

    let (folder, mut unseen) = (TempDir::new().unwrap(), test("", 10));
    unseen["about"] = json!("Unseen");
    let path = file(&folder, "unseen.test.json", unseen.to_string());
    pupil.click_at(pupil.find_last("Tests").center());
    pupil.click("Check this project with a test…");
    pupil.enter(path.to_str().unwrap());
    pupil.wait_until(|it| it.sees("Unseen: passed"));
}

#[test]
fn a_run_is_attached_only_if_it_needs_the_scripts() {
    let mut teacher = Driver::with_centered_world(CAST);
    teacher.click_each(&["Step", "Step", "Select World"]);
    teacher.in_project_menu("Make a starter…");
    teacher.click_each(&["4. Goals", "Attach this run…", "Car’s y", "Save…"]);
    teacher.wait_until(|it| it.sees("A project with no scripts would pass this test"));
    assert!(teacher.world().starter().is_none());

    teacher.click_each(&["Attach this run…", "Save…"]);
    teacher.wait_until(|it| it.world().starter().is_some());
    assert!(teacher.file_text().contains(r#""Car.y": 10"#));
}

#[test]
fn an_endless_test_leaves_the_window_working_and_can_be_stopped() {
    let mut pupil = pupil_with(json!({"tests": [{"ticks": 1_000_000_000_000_u64}]}));
    pupil.click_each(&["Check my work", "Step"]);
    pupil.assert_sees("Test 1: checking…");
    assert_eq!(pupil.world().tick, 1);
    pupil.click("Stop checking");
    assert!(pupil.session().checking().is_none());
}

#[test]
fn typed_text_with_another_tile_is_refused_with_the_reason() {
    let mut pupil = pupil_with(json!({"tiles": ["forward"]}));
    pupil.click_each(&["Show Car go as text", "Text of Car go"]);
    pupil.press_ctrl(Key::A);
    pupil.type_text("turn(3)");
    pupil.assert_sees("the tile “turn by” is not on offer");
    pupil.click("Show Car go as tiles");
    assert_eq!(pupil.go_script(), ["forward(5)"]);

    pupil.click_tile("Car forward by 5");
    pupil.type_text("turn(3)");
    pupil.assert_sees("The tile “turn by” is not on offer");
    pupil.press(Key::Enter);
    assert_eq!(pupil.go_script(), ["forward(5)"]);
}

#[test]
fn a_teacher_unlocks_a_starter_and_attaches_a_run_and_a_file() {
    let (mut teacher, folder) = (pupil_with(json!({"locked": ["Car"]})), TempDir::new().unwrap());
    let test = json!({"about": "Far", "project": "gone.json", "ticks": 1,
        "expect": [{"tick": 1, "values": {"Car.y": 50}}]});
    let path = file(&folder, "far.test.json", test.to_string());
    teacher.click_each(&["Select Car", "Step", "Step"]);
    teacher.in_project_menu("Change this starter…");
    teacher.click("I am the teacher: lift the locks and change it");
    teacher.click_each(&["4. Goals", "Attach this run…", "Save…"]);
    teacher.wait_until(|it| it.world().starter().unwrap().tests.len() == 1);
    teacher.settle();
    teacher.click("Attach a test file…");
    teacher.enter(path.to_str().unwrap());
    assert!(!teacher.file_text().contains("gone.json"));
    teacher.click("Close");
    teacher.rename_player("Car", "Bus");
    teacher.click("Check my work");
    teacher.wait_until(|it| it.sees("Far: not yet. On tick 1, Bus’s y is 5"));
    teacher.assert_sees("Test 1: passed");

    teacher.click_each(&["Change this starter…", "Try it as a pupil"]);
    teacher.rename_player("Bus", "Van");
    assert_eq!(teacher.last_notice(), "Bus is locked in this project");
    teacher.click_each(&["Check my work", "Back to the teacher’s view", "Close"]);
    assert!(!teacher.sees("You have changed something"));
    teacher.rename_player("Bus", "Van");
    assert!(teacher.world().player_named("Van").is_some());
}
