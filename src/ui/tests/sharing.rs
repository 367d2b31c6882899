//! The Share menu.
#![allow(clippy::disallowed_methods, reason = "these tests look into the files")]

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageFormat};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::driver::Driver;
use super::importing::file;
use crate::format::foreign::tests::flag;

/// On a small stage, at two ticks a second.
fn with_a_car(tiles: &str) -> Driver {
    Driver::with_project(&format!(
        r#"{{"ticktoys": 1, "ticks_per_second": 2, "step_limit": 1000000000, "players": [
            {{"name": "World", "width": 120, "length": 80}},
            {{"name": "Car", "x": 20, "y": 40, "width": 10, "length": 10, "scripts": [
                {{"name": "go", "status": "ticking", "tiles": "{tiles}"}},
                {{"name": "spin", "tiles": "turn(7)"}}]}}]}}"#
    ))
}

fn finish_work(person: &mut Driver) {
    while person.harness.state().long_work.is_some() {
        person.settle();
    }
    person.settle();
}

/// Chooses from the open menu, and gives the file that comes of it.
fn export(person: &mut Driver, choice: &str, ending: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    person.click(choice);
    finish_work(person);
    person.enter(folder.path().join("shared").to_str().unwrap());
    fs::read(folder.path().join("shared").with_extension(ending)).unwrap()
}

#[test]
fn a_picture_and_a_recording_are_written_and_the_project_is_unchanged() {
    let mut person = with_a_car("x += 5");
    let before = person.world().digest();
    person.click("Share");
    let picture = image::load_from_memory(&export(&mut person, "Picture as PNG", "png")).unwrap();
    assert_eq!((picture.width(), picture.height()), (120, 80));
    person.click("Project menu");
    person.click("Share…");
    let gif = Cursor::new(export(&mut person, "Recording as GIF", "gif"));
    assert_eq!(GifDecoder::new(gif).unwrap().into_frames().count(), 1 + 5 * 2);
    assert_eq!(person.world().digest(), before);
    assert!(!person.project().has_unsaved_work());
}

#[test]
fn an_export_is_offered_beside_the_project_and_not_where_a_picture_came_from() {
    let mut person = with_a_car("x += 5");
    let [camera, work] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    person.drop_files(&[&file(&camera, "flag.png", flag(8, 8, ImageFormat::Png))]);
    person.save_as(&work.path().join("race.json"));
    person.click("Share");
    person.click("Picture as PNG");
    finish_work(&mut person);
    person.enter("shared");
    assert!(work.path().join("shared.png").exists());
}

#[test]
fn all_scripts_or_one_are_written_for_a_worksheet() {
    let mut person = with_a_car("x += 5");
    let mut sheet = |menu, choice, ending| {
        person.click(menu);
        String::from_utf8(export(&mut person, choice, ending)).unwrap()
    };
    assert_eq!(
        sheet("Share", "Scripts as text", "txt"),
        "Car go: ticking\n  x += 5\n\nCar spin: normal\n  turn(7)\n"
    );
    let shows = |svg: String| [">go<", ">spin<"].map(|name| svg.contains(name));
    assert_eq!(shows(sheet("Share", "Worksheet", "html")), [true, true]);
    assert_eq!(shows(sheet("Share", "Scripts as SVG", "svg")), [true, true]);
    assert_eq!(shows(sheet("Menu of Car go", "Save as a picture (SVG)", "svg")), [true, false]);
}

#[test]
fn sharing_never_replaces_a_project_even_when_told_to() {
    let (mut person, folder) = (with_a_car("x += 5"), tempfile::tempdir().unwrap());
    let (file, project) = (folder.path().join("car.png"), r#"{"ticktoys": 1}"#);
    fs::write(&file, project).unwrap();
    person.click_each(&["Share", "Picture as PNG"]);
    person.enter(file.to_str().unwrap());
    person.click("Replace it");
    person.assert_sees("a project is there");
    assert_eq!(fs::read_to_string(file).unwrap(), project);
}

#[test]
fn a_project_with_no_scripts_says_why_there_is_nothing_to_share() {
    let mut person = Driver::with_players(r#"{"name": "Car"}"#);
    for (choice, cause) in [
        ("Scripts as SVG", "This project has no scripts"),
        ("Recording as GIF", "Nothing would move"),
    ] {
        person.click("Share");
        person.click(choice);
        person.assert_sees(cause);
    }
}

#[test]
fn a_recording_is_cancelled_in_the_middle_of_an_endless_tick() {
    let mut person = with_a_car(r"while true:\n  turn(1)");
    person.click("Share");
    person.click("Recording as GIF");
    person.assert_sees("Making the recording");
    person.click("Cancel");
    assert!(person.harness.state().dialog.is_none());
    assert_eq!(person.world().tick, 0);
}

fn write_web_zip(path: &Path, stamp: &str) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["ticktoys.js", "ticktoys.wasm", "ticktoys-sounds.wasm"] {
        zip.start_file(format!("ticktoys-web/{name}"), SimpleFileOptions::default()).unwrap();
        write!(zip, "\0asm {stamp}").unwrap();
    }
    fs::write(path, zip.finish().unwrap().into_inner()).unwrap();
}

#[test]
fn a_web_page_asks_for_the_zip_of_this_release_once() {
    let folder = tempfile::tempdir().unwrap();
    let zip = folder.path().join("download.zip");
    let mut person = with_a_car("x += 5");
    person.harness.state_mut().desktop.preferences_file =
        Some(folder.path().join("settings/preferences.json"));
    let choose_zip = |person: &mut Driver, stamp| {
        write_web_zip(&zip, stamp);
        person.click("Choose the zip…");
        person.enter(zip.to_str().unwrap());
        finish_work(person);
    };
    person.click("Share");
    person.click("Web page");
    finish_work(&mut person);
    person.assert_sees("ask your teacher");
    choose_zip(&mut person, "ticktoys-stamp-0123456789abcdef");
    person.assert_sees("another release");
    choose_zip(&mut person, env!("TICKTOYS_STAMP"));
    person.enter(folder.path().join("first").to_str().unwrap());
    finish_work(&mut person);
    let first = fs::read(folder.path().join("first.html")).unwrap();
    assert!(first.starts_with(b"<!doctype html>"));

    fs::remove_file(&zip).unwrap();
    person.click("Share");
    assert_eq!(export(&mut person, "Web page", "html"), first);
}

#[test]
fn the_top_bar_is_one_row_in_a_small_window() {
    let mut person = with_a_car("x += 5");
    person.harness.set_size(egui::vec2(900.0, 520.0));
    person.settle();
    let row = ["Share", "Undo", "Run", "Reset", "View", "Present"].map(|it| person.find(it));
    assert!(row.is_sorted_by(|left, right| left.right() <= right.left()), "{row:?}");
    assert!(row[5].right() <= 900.0);
}
