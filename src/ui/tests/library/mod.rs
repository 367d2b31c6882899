//! My projects, and Save where there is a library.

mod browser;

use std::io::{Cursor, read_to_string};
use std::path::PathBuf;
use std::rc::Rc;

use browser::{Browser, File};
use egui::{Key, Modifiers};

use super::driver::Driver;
use crate::format;
use crate::platform::library::{Naming, Place};
use crate::ui::command::{Command, LibraryCommand, SaveKind};
use crate::ui::shell::app::{App, Desktop, OpenProject};

const PROJECT: &str = r#"{"ticktoys": 1, "players": [{"name": "World", "width": 200, "length": 150},
    {"name": "Car", "scripts": [{"name": "go", "tiles": ["forward(5)"]}]}]}"#;

/// With a project that has never been saved.
fn tab(browser: &Rc<Browser>) -> Driver {
    tab_with_autosave(browser, None)
}

fn tab_with_autosave(browser: &Rc<Browser>, recovery_folder: Option<PathBuf>) -> Driver {
    Driver::with_app(|context| {
        let desktop =
            Desktop { library: Some(browser.clone()), recovery_folder, ..Desktop::default() };
        let mut app = App::new(context, desktop);
        let document = format::read_project(PROJECT.as_bytes()).unwrap().document;
        app.show_project(OpenProject::new(document, None));
        app
    })
}

fn holds(file: &[u8], player: &str) -> bool {
    let world = format::read_project(file).unwrap().document.present;
    world.player_named(player).is_some()
}

impl Driver {
    fn give_name(&mut self, name: &str, owner: &str) {
        self.type_text(name);
        self.click("Your name");
        self.press_ctrl(Key::A);
        self.enter(owner);
    }

    fn save_named(&mut self, name: &str, owner: &str) {
        self.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.give_name(name, owner);
    }

    fn in_library(&mut self, clicks: &[&str]) {
        for name in ["Project menu", "My projects…"].iter().chain(clicks) {
            self.click(name);
        }
    }

    fn listed(&self) -> Vec<String> {
        let entries = self.harness.state().listing.entries();
        let mut names: Vec<_> =
            entries.map(|it| format!("{}/{}", it.naming.owner, it.naming.name)).collect();
        names.sort();
        names
    }

    fn has_player(&self, name: &str) -> bool {
        self.world().player_named(name).is_some()
    }
}

#[test]
fn a_starter_is_named_before_it_is_downloaded() {
    let mut teacher = tab(&Rc::default());
    teacher.in_project_menu("Make a starter…");
    teacher.type_text("Drive.");
    teacher.click("Save as starter…");
    teacher.assert_sees("What is the starter called?");
    teacher.enter("Week 1");
    teacher.assert_sees("Week 1.json");
}

#[test]
fn save_asks_for_a_name_once_and_keeps_earlier_versions() {
    let browser = Rc::default();
    let mut person = tab(&browser);
    person.press_ctrl(Key::S);
    person.give_name("Race", "Ana");
    person.rename_player("Car", "Bus");
    person.press_ctrl(Key::S);
    person.press_ctrl(Key::S);
    person.find("Saved");
    let (name, file) = browser.downloads.take().pop().unwrap();
    assert!(name == "Race.json" && holds(&file, "Bus"));

    let mut person = tab(&browser);
    person.click("Examples");
    person.click("Open Race, by Ana");
    assert!(person.has_player("Bus"));
    person.in_library(&["More for Race, by Ana"]);
    assert!(!person.sees("Open version 2"), "a save with no change makes no version");
    person.click("Open version 1");
    assert!(person.has_player("Car"));
    person.press_ctrl(Key::S);
    person.in_library(&["More for Race, by Ana", "Open version 2"]);
    assert!(person.has_player("Bus"));
    assert_eq!(person.listed(), ["Ana/Race"]);
}

#[test]
fn a_pupil_who_has_given_a_name_is_suggested_as_the_owner() {
    let browser = Rc::default();
    let mut person = tab(&browser);
    person.save_named("Race", "Ana");
    let copy = r#"{"ticktoys": 1, "players": [{"name": "World"}], "starter": {"pupil": "Ben"}}"#;
    let document = format::read_project(copy.as_bytes()).unwrap().document;
    person.harness.state_mut().show_project(OpenProject::new(document, None));
    person.press_ctrl(Key::S);
    person.enter("Ball");
    assert_eq!(person.listed(), ["Ana/Race", "Ben/Ball"]);
}

#[test]
fn a_name_that_is_taken_is_used_only_after_a_warning() {
    let browser = Rc::default();
    tab(&browser).save_named("Race", "Ana");
    let mut person = tab(&browser);
    person.rename_player("Car", "Bus");
    person.save_named("race", "ANA");
    assert!(person.project().has_unsaved_work());
    person.click("Save as its newest version");
    person.in_library(&["More for Race, by Ana", "Open version 1"]);
    assert!(person.has_player("Car"));
}

#[test]
fn a_project_is_renamed_duplicated_deleted_and_brought_back() {
    let browser = Rc::default();
    let mut person = tab(&browser);
    person.save_named("Race", "Ana");
    person.in_library(&[
        "More for Race, by Ana",
        "Duplicate: Race, by Ana",
        "Rename: Race, by Ana",
    ]);
    person.enter("Race 2");
    person.assert_sees("There is a project with that name already");
    person.press_ctrl(Key::A);
    person.give_name("Rally", "Ben");
    assert_eq!(person.listed(), ["Ana/Race 2", "Ben/Rally"]);
    assert_eq!(person.project().title(), "Rally");

    let before = browser.records.borrow().clone();
    person.click("Delete: Rally, by Ben");
    assert_eq!(browser.records.borrow().len(), before.len() / 2);
    assert!(person.project().has_unsaved_work(), "the window has the only copy");
    browser.is_full.set(true);
    person.click("Undo deleting Rally, by Ben");
    person.assert_sees("no room left");
    browser.is_full.set(false);
    person.click("Undo deleting Rally, by Ben");
    assert!(*browser.records.borrow() == before);
}

#[test]
fn two_tabs_on_one_project_both_keep_their_work() {
    for is_at_the_same_moment in [false, true] {
        let browser = Rc::default();
        let mut first = tab(&browser);
        first.save_named("Race", "Ana");
        let mut second = tab(&browser);
        second.in_library(&["Open Race, by Ana"]);
        let before = browser.records.borrow().clone();
        first.rename_player("Car", "Bus");
        first.press_ctrl(Key::S);
        if is_at_the_same_moment {
            browser.racing.replace(Some(browser.records.replace(before)));
        }
        second.rename_player("Car", "Van");
        second.press_ctrl(Key::S);
        second.assert_sees("yours is now called “Race 2”");
        second.click("Close");
        for (name, player) in [("Open Race, by Ana", "Bus"), ("Open Race 2, by Ana", "Van")] {
            second.in_library(&[name]);
            assert!(second.has_player(player));
        }
    }
}

#[test]
fn with_full_storage_the_work_is_downloaded_and_not_left() {
    let browser = Rc::default();
    let mut person = tab(&browser);
    person.save_named("Race", "Ana");
    person.rename_player("Car", "Bus");
    browser.is_full.set(true);
    for name in ["Project menu", "New project", "Save it"] {
        person.click(name);
    }
    person.assert_sees("no room left");
    assert!(person.has_player("Bus") && person.project().has_unsaved_work());
    assert!(holds(&browser.downloads.take().pop().unwrap().1, "Bus"));

    browser.is_full.set(false);
    for name in ["Close", "Project menu", "New project", "Save it"] {
        person.click(name);
    }
    assert!(!person.has_player("Bus"));
    assert_eq!(person.listed(), ["Ana/Race"]);
}

#[test]
fn save_writes_to_the_chosen_file_until_something_else_changes_it() {
    let (browser, file) = (Rc::<Browser>::default(), Rc::<File>::default());
    browser.file.replace(Some(file.clone()));
    let mut person = tab(&browser);
    person.save_named("Race", "Ana");
    person.rename_player("Car", "Bus");
    person.press_ctrl(Key::S);
    assert!(holds(&file.0.borrow(), "Bus") && browser.downloads.borrow().is_empty());

    file.0.replace(b"theirs".to_vec());
    person.rename_player("Bus", "Van");
    person.press_ctrl(Key::S);
    person.assert_sees("something else has changed the file");
    assert_eq!(*file.0.borrow(), b"theirs");
    assert!(holds(&browser.downloads.take().pop().unwrap().1, "Van"));
}

#[test]
fn clearing_offers_a_download_and_takes_only_that_person_s_work() {
    let (browser, folder) = (Rc::default(), tempfile::tempdir().unwrap());
    let mut person = tab_with_autosave(&browser, Some(folder.path().into()));
    person.rename_player("Car", "Van");
    drop(person);

    let mut person = tab_with_autosave(&browser, Some(folder.path().into()));
    person.click("Later");
    for (name, owner) in [("Race", "Ben"), ("Race?", "Ana"), ("Race", "Ana")] {
        person.save_named(name, owner);
    }
    person.rename_player("Car", "Bus");
    let downloaded = || {
        let (_, zip) = browser.downloads.take().pop().unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
        let mut names = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index(index).unwrap();
            let name = file.enclosed_name().unwrap().display().to_string();
            names.push((name, holds(read_to_string(file).unwrap().as_bytes(), "Car")));
        }
        names
    };
    let files = |files: &[(&str, bool)]| -> Vec<_> {
        files.iter().map(|&(name, has_car)| (name.to_owned(), has_car)).collect()
    };
    person.in_library(&["Clear the work under Ana", "Download first"]);
    let of_ana =
        [("Ana/Race (not saved).json", false), ("Ana/Race.json", true), ("Ana/Race 2.json", true)];
    assert_eq!(downloaded(), files(&of_ana));
    person.click("Delete for good");
    assert_eq!(person.listed(), ["Ben/Race"]);
    assert!(person.harness.state().project.is_none() && person.harness.state().has_leftovers());

    person.click("Clear all…");
    person.click("Download first");
    assert_eq!(
        downloaded(),
        files(&[("My project (not saved).json", false), ("Ben/Race.json", true)])
    );
    person.click("Delete for good");
    person.harness.state().autosave.as_ref().unwrap().store.finish();
    assert!(browser.records.borrow().is_empty());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
#[allow(clippy::disallowed_methods, reason = "it damages a file")]
fn a_damaged_spare_copy_is_downloaded_as_it_is() {
    let (browser, folder) = (Rc::default(), tempfile::tempdir().unwrap());
    let record = folder.path().join("earlier");
    std::fs::create_dir(&record).unwrap();
    std::fs::write(record.join("work.json"), "{ half of it").unwrap();

    let mut person = tab_with_autosave(&browser, Some(folder.path().into()));
    person.click("Later");
    person.in_library(&["Clear all…", "Download first"]);
    let (_, zip) = browser.downloads.take().pop().unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    assert_eq!(read_to_string(zip.by_index(0).unwrap()).unwrap(), "{ half of it");
}

#[test]
fn a_project_that_another_tab_deletes_counts_as_unsaved() {
    let browser = Rc::default();
    let mut person = tab(&browser);
    person.save_named("Race", "Ana");
    assert!(!person.project().has_unsaved_work());
    tab(&browser).in_library(&["More for Race, by Ana", "Delete: Race, by Ana"]);
    person.harness.input_mut().events.push(egui::Event::WindowFocused(true));
    person.settle();
    assert!(person.project().has_unsaved_work());
}

#[test]
fn a_deleted_project_comes_back_beside_one_that_has_taken_its_name() {
    let mut person = tab(&Rc::default());
    person.save_named("Race", "Ana");
    person.in_library(&["More for Race, by Ana", "Delete: Race, by Ana", "Close"]);
    person.press_ctrl(Key::S);
    person.in_library(&["Undo deleting Race, by Ana"]);
    assert_eq!(person.listed(), ["Ana/Race", "Ana/Race 2"]);
}

#[test]
fn save_as_waits_for_a_save_that_is_being_written() {
    let mut person = tab(&Rc::default());
    person.save_named("Race", "Ana");
    let naming = Naming { name: "Rally".into(), owner: "Ana".into() };
    let (place, save) = (Place { naming, base: None }, Command::Save { then: None });
    let save_as = LibraryCommand::Save { place, kind: SaveKind::As, then: None };
    person.harness.state_mut().commands.extend([save.clone(), save_as.into(), save]);
    person.settle();
    assert_eq!(person.listed(), ["Ana/Race", "Ana/Rally"]);
}
