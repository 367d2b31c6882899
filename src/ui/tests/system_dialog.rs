//! The system's file dialog, for which a channel stands in.

use std::sync::mpsc::Sender;

use egui::{Event, Key};
use tempfile::TempDir;

use super::driver::Driver;
use crate::platform::browse::DialogAnswer;
use crate::ui::command::Purpose;
use crate::ui::shell::file_picker::FilePicker;

const WAITING: &str = "Choose a file in the other window";
const OURS: &str = "Save here";

/// After Save as, with the system's dialog yet to answer.
fn saving_as() -> (Driver, Sender<DialogAnswer>, TempDir) {
    let (mut person, folder) = (Driver::with_go(&[]), TempDir::new().unwrap());
    let purpose = Purpose::Save { name: "car.json".to_owned(), then: None };
    let picker = FilePicker::new(folder.path().to_owned(), purpose);
    let dialog = person.harness.state_mut().wait_for_system_dialog(picker);
    person.settle();
    person.assert_sees(WAITING);
    (person, dialog, folder)
}

#[test]
fn ours_takes_over_from_a_dialog_that_never_appeared_but_not_from_one_that_was_cancelled() {
    for has_appeared in [false, true] {
        let (mut person, dialog, _folder) = saving_as();
        if has_appeared {
            person.send(Event::WindowFocused(false));
            person.send(Event::WindowFocused(true));
        }
        dialog.send(DialogAnswer::CancelledOrFailed).unwrap();
        person.settle();
        assert_eq!([person.sees(WAITING), person.sees(OURS)], [false, !has_appeared]);
    }
}

#[test]
fn ours_can_be_used_in_place_of_a_dialog_that_hangs() {
    let (mut person, dialog, folder) = saving_as();
    person.click("Choose it here instead");
    dialog.send(DialogAnswer::Cancelled).unwrap();
    person.click(OURS);
    assert!(folder.path().join("car.json").exists());
}

#[test]
fn a_name_that_is_chosen_after_escape_counts_unless_the_project_has_gone() {
    for has_gone in [false, true] {
        let (mut person, dialog, folder) = saving_as();
        person.press(Key::Escape);
        assert!(!person.sees(WAITING));
        if has_gone {
            person.press_ctrl(Key::N);
        }
        let file = folder.path().join("late.json");
        _ = dialog.send(DialogAnswer::Chosen(file.clone()));
        person.settle();
        assert_eq!(file.exists(), !has_gone);
    }
}
