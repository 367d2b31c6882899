//! Pictures from files, dropped on the window or chosen in a dialog.

#![allow(clippy::disallowed_methods, reason = "these tests make the files")]

use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::ImageFormat;
use tempfile::TempDir;

use super::driver::Driver;
use crate::base::Point;
use crate::edit::tests::moment::Moment;
use crate::format::foreign::tests::flag;
use crate::format::foreign::tests::kinds::{HEIC, zip_of};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub(super) fn file(folder: &TempDir, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    path
}

impl Driver {
    pub(super) fn drop_files(&mut self, paths: &[&Path]) {
        for &path in paths {
            self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        }
        self.settle();
    }
}

#[test]
fn dropped_pictures_become_sketches_that_fit_and_the_others_are_named_with_their_causes() {
    let (mut person, folder) = (Driver::with_go(&[]), tempfile::tempdir().unwrap());
    let before = Moment::of(person.document());
    let phone = file(&folder, "phone.jpg", HEIC);
    person.drop_files(&[&phone, &folder.path().join("gone.png")]);
    person.assert_sees("None of those files could be added");
    person.assert_sees("phone.jpg was not added: Ticktoys cannot read HEIC");
    person.assert_sees("gone.png was not added");
    person.click("Close");
    before.assert_is(person.document(), "a refused file");

    let wide = file(&folder, "Car.gif", flag(1_000, 10, ImageFormat::Png));
    person.drop_files(&[&wide, &file(&folder, "My cat.gif", flag(30, 20, ImageFormat::Gif))]);
    assert_eq!(person.last_notice(), "Added 2 files: Car.gif, My cat.gif");
    assert_eq!(person.selected_name(), "My cat");
    assert_eq!(person.on_stage("My cat").size, Point::new(30.0, 20.0));
    person.assert_true("Car2.width == 640 and not Car2.obtrudes");
    Moment::of_round_tripped(person.document());
    person.undo_times(2);
    before.assert_is(person.document(), "undoing both");
}

#[test]
fn each_of_several_files_gets_a_line_and_a_project_among_them_costs_no_work() {
    let (mut person, folder) = (Driver::with_go(&[]), tempfile::tempdir().unwrap());
    person.add("Star");
    let drawing = r#"<svg width="9" height="9"><circle r="9"/><image href="a/dog.png"/></svg>"#;
    person.drop_files(&[
        &file(&folder, "flag.bmp", flag(8, 8, ImageFormat::Bmp)),
        &file(&folder, "dot.svg", drawing),
        &file(&folder, "maze.sb3", zip_of(&["project.json"])),
        &file(&folder, "a.json", r#"{"ticktoys": 1}"#),
    ]);
    for line in [
        "Only some of those files were added",
        "flag.bmp was added",
        "dot.svg was added, but it only links to “dog.png”",
        "maze.sb3 was not added: this is a Scratch project",
        "a.json was not added: this is a project",
    ] {
        person.assert_sees(line);
    }
    person.click("Close");
    person.assert_true("flag.holder == Star.holder and dot.holder == Star.holder");
}

#[test]
fn a_file_that_is_no_project_is_named_before_any_question() {
    let (mut person, folder) = (Driver::with_go(&[]), tempfile::tempdir().unwrap());
    person.add("Star");
    let scratch = file(&folder, "maze.sb3", zip_of(&["project.json"]));
    person.drop_files(&[&scratch]);
    person.assert_sees("maze.sb3: this is a Scratch project");
    person.click("Close");
    for (path, cause) in [
        (file(&folder, "maze.pr", zip_of(&["project.json"])), "this is a Scratch project"),
        (file(&folder, "flag.json", flag(8, 8, ImageFormat::Png)), "this is a picture"),
        (file(&folder, "diary.json", "Dear diary"), "diary.json: "),
    ] {
        person.open_file(&path);
        person.assert_sees(cause);
        assert!(!person.sees("Throw the changes away"));
        person.click("Close");
    }
}

#[test]
fn a_dropped_project_opens_and_a_picture_needs_none_to_be_open() {
    let folder = tempfile::tempdir().unwrap();
    let picture = file(&folder, "flag.png", flag(8, 8, ImageFormat::Png));
    let project = file(&folder, "a.json", r#"{"ticktoys": 1, "players": [{"name": "Sea"}]}"#);
    for (files, world) in [(&[&*picture][..], "World"), (&[&picture, &project], "Sea")] {
        let mut person = Driver::start();
        person.drop_files(files);
        person.assert_true(&format!("flag.holder == {world}"));
        person.find("Select flag");
    }
}

#[test]
fn the_picker_lists_only_pictures_and_a_background_is_cut_to_its_playfield() {
    let (mut person, folder) = (Driver::with_go(&[]), tempfile::tempdir().unwrap());
    file(&folder, "Sky.PNG", flag(100, 30, ImageFormat::Png));
    file(&folder, "notes.json", "{}");
    person.click("Select World");
    person.click("Menu of World");
    person.click("Background from a file…");
    person.enter(folder.path().to_str().unwrap());
    assert!(!person.sees("notes.json"));
    person.click("Sky.PNG");
    let world = person.world();
    assert_eq!(world.picture_of(world.root()).unwrap().size(), Point::new(40.0, 30.0));
    person.undo();
    assert!(person.world().definitions().pictures.is_empty() && !person.can_undo());
}

#[test]
fn a_dropped_etoys_project_opens_with_its_report_and_is_never_saved_over() {
    let (mut person, folder) = (Driver::start(), tempfile::tempdir().unwrap());
    person.drop_files(&[&file(&folder, "Race.004.pr", crate::etoys::tests::sample_file())]);
    person.assert_sees("“quit” is written in Smalltalk");
    assert_eq!(
        person.script("Car", "run"),
        ["if y < 250:", "  forward(speed)", "else:", "  hide()"]
    );
    assert_eq!(person.world().definitions().settings.title, "Race");
    assert_eq!(person.project().file, None);
}

#[test]
fn a_photo_fits_the_open_page_and_leaves_its_buttons_free() {
    let mut person = Driver::with_centered_world(r#"{"name": "Dot", "x": 350, "y": 250}"#);
    let folder = tempfile::tempdir().unwrap();
    person.add("Book");
    person.drop_files(&[&file(&folder, "Photo.png", flag(600, 500, ImageFormat::Png))]);
    person.assert_true("Photo.holder == Page1 and not Photo.obtrudes and Photo.length > 200");
    person.assert_true("Photo.bottom > Next.top and Photo.element_number == 1");
}
