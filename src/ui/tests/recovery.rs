//! Autosave, and getting work back after a crash.
#![allow(clippy::disallowed_methods, reason = "these tests damage files and look into them")]

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use egui::{Key, ViewportEvent, ViewportId};
use tempfile::TempDir;

use super::driver::Driver;
use crate::base::{Color, Point};
use crate::edit::tests::moment::Moment;
use crate::model::Document;
use crate::scene;
use crate::simulator::{Request, Session};
use crate::ui::shell::app::Desktop;

const OFFER: &str = "Get your work back?";
const PROJECT: &str = r#"{"ticktoys": 1, "players": [{"name": "World", "width": 200, "length": 150},
    {"name": "Car", "x": 170, "y": 120, "scripts": [{"name": "go", "tiles": ["forward(5)"]}]}]}"#;

struct Laptop(TempDir);

impl Laptop {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn start(&self) -> Driver {
        let recovery_folder = Some(self.path("recovery"));
        Driver::start_on(Desktop { recovery_folder, ..Desktop::default() })
    }

    /// As from the command line, with a new file of that name.
    fn start_with(&self, name: &str) -> Driver {
        let (mut person, file) = (self.start(), self.path(name));
        fs::write(&file, PROJECT).unwrap();
        let opened = crate::platform::open_project(&file).unwrap();
        person.harness.state_mut().show_file(file, opened);
        person.settle();
        person
    }

    /// With the Car renamed Bus, and that autosaved.
    fn start_editing(&self, name: &str) -> Driver {
        let mut person = self.start_with(name);
        person.rename_player("Car", "Bus");
        person.idle();
        person
    }

    fn records(&self) -> Vec<PathBuf> {
        let folders = fs::read_dir(self.path("recovery")).into_iter().flatten();
        folders.map(|it| it.unwrap().path().join("work.json")).collect()
    }

    fn recover(&self, title: &str) -> Driver {
        let mut person = self.start();
        person.click(&format!("Recover {title}"));
        person
    }
}

impl Driver {
    /// Lets a minute go by, and the disk catch up.
    fn idle(&mut self) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + 60.0);
        self.harness.step();
        self.harness.input_mut().time = None;
        self.harness.state().autosave.as_ref().unwrap().store.finish();
        self.settle();
    }

    /// Nothing more is written, and locks are let go.
    fn kill(mut self) {
        self.harness.state_mut().autosave = None;
    }

    fn panic(self) {
        let crash = move || {
            let _window = self;
            panic!("a planted fault");
        };
        assert!(catch_unwind(AssertUnwindSafe(crash)).is_err());
    }
}

#[test]
fn work_is_offered_after_a_kill_and_the_saved_file_is_untouched() {
    let laptop = Laptop::new();
    let person = laptop.start_editing("race.json");
    let work = Moment::of(person.document());
    person.kill();
    assert_eq!(fs::read_to_string(laptop.path("race.json")).unwrap(), PROJECT);

    let mut person = laptop.start();
    person.assert_sees("A moment ago · race.json");
    person.press(Key::Enter);
    work.assert_is(person.document(), "recovering");
    person.idle();
    person.kill();

    let mut person = laptop.recover("race");
    work.assert_is(person.document(), "a second crash");
    assert!(person.project().has_unsaved_work());
    person.press_ctrl(Key::S);
    person.idle();
    assert!(fs::read_to_string(laptop.path("race.json")).unwrap().contains("Bus"));
    assert!(laptop.records().is_empty());
}

#[test]
fn an_edit_is_in_the_spare_copy_a_second_later() {
    let laptop = Laptop::new();
    let mut person = laptop.start_with("a.json");
    person.rename_player("Car", "Bus");
    // The driver's frames are a sixtieth of a second apart, whatever the machine.
    person.harness.run_steps(50);
    person.kill();
    assert!(laptop.recover("a").world().player_named("Bus").is_some());
}

#[test]
fn an_unsaved_starter_outlives_a_kill_while_a_pupils_work_is_open() {
    let laptop = Laptop::new();
    let (mut teacher, starter) = (laptop.start(), laptop.path("count.json"));
    fs::write(&starter, super::marking::starter()).unwrap();
    teacher.drop_files(&[&starter]);
    teacher.click("New script for Car");
    let work = Moment::of(teacher.document());
    teacher.drop_files(&[&super::marking::class_zip(&laptop.0)]);
    teacher.wait_for_marks();
    teacher.click_each(&["Open ben.json", "Back to the class", "Open @Ana"]);
    assert_eq!(teacher.project().title(), "@Ana");
    // With its window's autosave, whose lock it holds.
    teacher.harness.state_mut().class = None;
    teacher.kill();
    work.assert_is(laptop.recover("Count").document(), "recovering");
}

#[test]
fn a_window_at_rest_neither_writes_nor_paints() {
    let laptop = Laptop::new();
    let mut person = laptop.start_editing("a.json");
    let record = laptop.records().remove(0);
    fs::remove_file(&record).unwrap();
    person.idle();
    assert!(!record.exists());
    assert!(!person.harness.ctx.has_requested_repaint());
}

#[test]
fn escape_and_later_keep_every_record_and_throwing_away_takes_one() {
    let laptop = Laptop::new();
    let windows = [laptop.start_editing("a.json"), laptop.start_editing("b.json")];
    for window in windows {
        window.kill();
    }
    laptop.start().press(Key::Escape);
    laptop.start().click("Later");
    let mut person = laptop.start_with("c.json");
    person.assert_sees("Recover b");
    let button = person.find("Throw away b").center();
    person.click_at(button);
    person.click_at(button);
    assert_eq!(laptop.records().len(), 1);
    person.click("Recover a");
    assert_eq!(person.project().file, Some(laptop.path("a.json")));
}

#[test]
fn the_offer_outlasts_a_file_that_is_dropped_on_it_and_one_that_is_refused() {
    let laptop = Laptop::new();
    laptop.start_editing("a.json").kill();
    let mut person = laptop.start();
    person.assert_sees(OFFER);
    fs::write(laptop.path("bad.json"), "{").unwrap();
    person.drop_files(&[&laptop.path("bad.json")]);
    person.click("Close");
    person.assert_sees(OFFER);
    fs::write(laptop.path("b.json"), PROJECT).unwrap();
    person.drop_files(&[&laptop.path("b.json")]);
    assert_eq!(person.project().file, Some(laptop.path("b.json")));
    person.click("Recover a");
    person.assert_sees("Select Bus");
}

#[test]
fn a_living_window_keeps_its_record_to_itself() {
    let laptop = Laptop::new();
    let (first, mut second) = (laptop.start_editing("a.json"), laptop.start_editing("b.json"));
    assert_eq!(laptop.records().len(), 2);
    assert!(!laptop.start().sees(OFFER));
    second.press_ctrl(Key::S);
    second.idle();
    first.kill();
    let third = laptop.start();
    assert!(third.sees("Recover a") && !third.sees("Recover b"));
    assert!(!laptop.start().sees(OFFER), "two windows must not recover the same work");
}

#[test]
fn work_that_is_given_up_is_not_offered() {
    let laptop = Laptop::new();
    let mut person = laptop.start_editing("a.json");
    person.press_ctrl(Key::N);
    person.click("Throw the changes away");
    person.idle();
    assert!(laptop.records().is_empty());

    let mut person = laptop.start_editing("a.json");
    let window = person.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    person.settle();
    assert_eq!(laptop.records().len(), 1);
    person.click("Throw the changes away");
    drop(person);
    assert!(laptop.records().is_empty());
}

#[test]
fn a_painting_and_a_text_in_progress_are_kept() {
    let laptop = Laptop::new();
    let mut person = laptop.start_with("a.json");
    person.click("Show Car go as text");
    person.click("Text of Car go");
    person.press_ctrl(Key::A);
    person.type_text("turn(3)");
    person.idle();
    assert_eq!(person.script("Car", "go"), ["forward(5)"]);
    person.kill();

    let mut person = laptop.recover("a");
    assert_eq!(person.script("Car", "go"), ["turn(3)"]);
    person.paint_a_box();
    person.idle();
    person.kill();
    let color = scene::color_at(laptop.recover("a").world(), Point::new(60.0, 50.0));
    assert_eq!(color, Color::opaque(0x2f6bff));
}

#[test]
fn a_panic_keeps_the_latest_edit_but_never_a_broken_project() {
    let laptop = Laptop::new();
    let mut person = laptop.start_editing("a.json");
    person.rename_player("Bus", "Van");
    person.panic();

    let mut person = laptop.recover("a");
    person.rename_player("Van", "Cab");
    let mut broken = person.world().clone();
    broken.edit_definitions(|definitions| definitions.settings.ticks_per_second = -1.0);
    let project = person.harness.state_mut().project.as_mut().unwrap();
    project.session = Session::new(Document::starting_at(broken));
    project.session.ask(Request::StartFromHere);
    project.session.ask(Request::StartFromHere);
    person.panic();
    assert!(laptop.recover("a").world().player_named("Van").is_some());
}

#[test]
fn a_damaged_record_is_explained_and_stays() {
    let laptop = Laptop::new();
    laptop.start_editing("a.json").kill();
    let record = laptop.records().remove(0);
    let whole = fs::read(&record).unwrap();
    for (damaged, title) in [(&whole[..whole.len() - 20], "a"), (&[0; 64], "A project")] {
        fs::write(&record, damaged).unwrap();
        let mut person = laptop.recover(title);
        person.assert_sees("This copy cannot be opened");
        person.press(Key::Escape);
        assert_eq!(fs::read(&record).unwrap(), damaged);
    }
}

#[test]
fn a_failure_is_told_once_and_autosave_goes_on_when_it_can() {
    let laptop = Laptop::new();
    fs::write(laptop.path("recovery"), "a file is in the way").unwrap();
    let mut person = laptop.start_editing("a.json");
    person.assert_sees("cannot keep a spare copy");
    person.rename_player("Bus", "Van");
    person.idle();
    assert!(!person.sees("cannot keep a spare copy"));
    fs::remove_file(laptop.path("recovery")).unwrap();
    person.rename_player("Van", "Cab");
    person.idle();
    assert_eq!(laptop.records().len(), 1);
}

#[test]
fn after_later_the_welcome_screen_and_the_menu_lead_back_to_the_work() {
    const WAY_BACK: &str = "Get unsaved work back…";
    let laptop = Laptop::new();
    laptop.start_editing("race.json").kill();
    let mut person = laptop.start();
    for name in ["Later", WAY_BACK, "Later", "New project", "Project menu", WAY_BACK] {
        person.click(name);
    }
    person.click("Recover race");
    person.click("Project menu");
    assert!(person.sees("Select Bus") && !person.sees(WAY_BACK));
}
