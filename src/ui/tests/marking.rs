//! Marking a class in the window.
#![allow(clippy::disallowed_methods, reason = "these tests make the files")]

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::driver::Driver;
use super::importing::file;
use crate::ui::panels::class::ClassMarks;

fn project(tiles: &str) -> Value {
    let script = json!({"name": "go", "status": "ticking", "tiles": tiles});
    let car = json!({"name": "Car", "variables": {"n": 0}, "scripts": [script]});
    json!({"ticktoys": 1, "title": "Count", "players": [{"name": "World"}, car]})
}

/// In the second test, input sets `n` to 10 before the script adds to it.
pub(crate) fn starter() -> String {
    let expect = |tick, n| json!({"tick": tick, "values": {"Car.n": n}});
    let mut starter = project("");
    starter["starter"] = json!({"tests": [
        {"title": "begins", "ticks": 1, "expect": [expect(1, 2)]},
        {"title": "goes on", "ticks": 9, "input": [{"tick": 1, "run": "Car.n = 10"}],
            "expect": [expect(3, 16), expect(9, 28)]},
    ]});
    starter.to_string()
}

/// As a learning platform packs it, with what macOS and Windows add.
pub(crate) fn class_zip(folder: &TempDir) -> PathBuf {
    let mut endless = project("while true:\n  n += 1");
    endless["step_limit"] = json!(50_000);
    let mut named = project("n += 2");
    named["starter"] = json!({"pupil": "@Ana"});
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("Zoe\u{308}_7_file\\count.json", endless.to_string()),
        ("ben.json", project("n = n * 2 + 2").to_string()),
        ("=ana.json", named.to_string()),
        ("J#rg.json", "{".to_owned()),
        ("__MACOSX/._ben.json", "junk".to_owned()),
        ("dora.png", String::new()),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    // In the code page of Windows' zips, this byte is an ö.
    for at in Vec::from_iter(memchr::memmem::find_iter(&bytes, "J#rg")) {
        bytes[at + 1] = 0x94;
    }
    file(folder, "4b.zip", bytes)
}

impl Driver {
    fn marks(&self) -> &ClassMarks {
        &self.harness.state().class.as_ref().unwrap().marks
    }

    pub(super) fn wait_for_marks(&mut self) {
        while !self.marks().is_complete() {
            self.harness.step();
        }
        self.settle();
    }
}

pub(super) fn with_a_marked_class(folder: &TempDir) -> Driver {
    let mut teacher = Driver::with_project(&starter());
    teacher.drop_files(&[&class_zip(folder)]);
    teacher.wait_for_marks();
    teacher
}

/// The CSV that the window saves for [`starter`] and [`class_zip`].
pub(crate) fn saved_marks(folder: &TempDir) -> String {
    let (mut teacher, csv) = (with_a_marked_class(folder), folder.path().join("marks.csv"));
    teacher.assert_sees("1 of 4 passed everything");
    teacher.assert_sees("(1): dora.png");
    teacher.click("Save as CSV…");
    teacher.enter(csv.to_str().unwrap());
    fs::read_to_string(csv).unwrap()
}

#[test]
fn a_pupils_work_opens_at_the_tick_that_went_wrong_and_the_starter_comes_back() {
    let folder = TempDir::new().unwrap();
    let mut teacher = with_a_marked_class(&folder);
    teacher.click("Open ben.json");
    teacher.wait_until(|teacher| teacher.world().tick == 3);
    teacher.settle();
    // From the test's 10, by way of 22 and 46.
    assert_eq!(teacher.world().tick, 3);
    teacher.assert_true("Car.n == 94");
    assert_eq!(teacher.project().file, None);
    teacher.assert_sees("ben.json, goes on");
    teacher.click_each(&["Back to the class", "Open @Ana"]);
    teacher.wait_until(|teacher| teacher.world().tick == 1);
    assert_eq!(teacher.script("Car", "go"), ["n += 2"]);
    teacher.click_each(&["Back to the class", "Back to the starter"]);
    assert_eq!((teacher.project().title(), teacher.world().tick), ("Count".to_owned(), 0));
    teacher.click("Back to the class");
    teacher.assert_sees("1 of 4 passed everything");
    teacher.assert_sees("On tick 3, Car’s n is 94, but it should be 16");
    teacher.assert_sees("Tick 1: Car go, line 1: the script ran too long");
    teacher.click_each(&["Back to the starter", "Close the marks"]);
    assert!(teacher.harness.state().class.is_none());
}

#[test]
fn an_unsaved_starter_stays_open_behind_a_pupils_work_and_is_asked_about_on_leaving() {
    let (mut teacher, folder) = (Driver::with_project(&starter()), TempDir::new().unwrap());
    file(&folder, "ana.json", project("n += 2").to_string());
    teacher.click("New script for Car");
    teacher.click_each(&["Project menu", "Mark a class…", "Choose a folder…"]);
    teacher.enter(folder.path().to_str().unwrap());
    teacher.click("Mark this folder");
    teacher.wait_for_marks();
    teacher.click("Open ana.json");
    assert_eq!(teacher.project().title(), "ana.json");
    assert!(teacher.harness.state().has_work_to_lose());

    teacher.click("New script for Car");
    teacher.in_project_menu("New project");
    teacher.click("Throw the changes away");
    assert_eq!(teacher.project().title(), "Count");
    teacher.assert_sees("Throw the changes away");
    teacher.click("Cancel");
    assert!(teacher.project().has_unsaved_work() && teacher.can_undo());
    teacher.click("Back to the class");
    teacher.assert_sees("1 of 1 passed everything");
}

#[test]
fn late_work_joins_the_table_and_a_folder_begins_it_anew() {
    let (folder, late) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut teacher = with_a_marked_class(&folder);
    for (name, summary) in [("eve.json", "2 of 5 passed"), ("ben.json", "3 of 5 passed")] {
        teacher.drop_files(&[&file(&late, name, project("n += 2").to_string())]);
        teacher.wait_for_marks();
        teacher.assert_sees(&format!("{summary} everything"));
    }
    teacher.click("Open ben.json");
    assert_eq!(teacher.script("Car", "go"), ["n += 2"]);
    teacher.drop_files(&[late.path()]);
    teacher.wait_for_marks();
    teacher.assert_sees("2 of 2 passed everything");
}

#[test]
fn a_class_is_marked_again_once_the_starter_has_changed() {
    let folder = TempDir::new().unwrap();
    let mut teacher = with_a_marked_class(&folder);
    teacher.click("Back to the starter");
    teacher.in_project_menu("Change this starter…");
    teacher.click("I am the teacher: lift the locks and change it");
    teacher.click_each(&["4. Goals", "Remove test 2", "Close", "Back to the class"]);
    teacher.wait_for_marks();
    teacher.assert_sees("2 of 4 passed everything");
}

#[test]
fn an_untouched_starter_gets_a_row_and_only_stages_in_sight_are_drawn() {
    let (mut teacher, folder) = (Driver::with_project(&starter()), TempDir::new().unwrap());
    let mut original: Value = serde_json::from_str(&starter()).unwrap();
    original["starter"]["original"] = json!(true);
    file(&folder, "zoe.json", original.to_string());
    for number in 10..50 {
        file(&folder, &format!("p{number}.json"), project("n += 2").to_string());
    }
    teacher.drop_files(&[folder.path()]);
    teacher.wait_for_marks();
    teacher.assert_sees("40 of 41 passed everything");
    teacher.wait_until(|it| it.marks().thumbnails.of_row(2).is_some());
    assert!(teacher.marks().thumbnails.of_row(39).is_none());
}

#[test]
fn marking_yields_inside_an_endless_script_and_can_be_cancelled() {
    let (mut teacher, folder) = (Driver::with_project(&starter()), TempDir::new().unwrap());
    let mut endless = project("while true:\n  n += 1");
    endless["step_limit"] = json!(1_000_000_000_000_u64);
    let files = ["a.json", "b.json"].map(|name| file(&folder, name, endless.to_string()));
    teacher.drop_files(&[&files[0], &files[1]]);
    teacher.click("Cancel");
    teacher.assert_sees("0 of 2 marked");
    assert!(teacher.marks().is_cancelled && teacher.all("Save as CSV…").is_empty());
}

#[test]
fn a_goal_is_replayed_with_the_seed_that_missed_it() {
    let (mut lucky, folder) = (project("n = random(4)"), TempDir::new().unwrap());
    file(&folder, "ana.json", lucky.to_string());
    let goal = json!({"ticks": 1, "seeds": 30, "when": "always", "goal": "Car.n != 3"});
    lucky["starter"] = json!({"tests": [goal]});
    let mut teacher = Driver::with_project(&lucky.to_string());
    teacher.drop_files(&[folder.path()]);
    teacher.wait_for_marks();
    teacher.click("Open ana.json");
    teacher.wait_until(|teacher| teacher.world().tick == 1);
    teacher.assert_sees("with other luck");
    teacher.assert_true("Car.n == 3");
}
