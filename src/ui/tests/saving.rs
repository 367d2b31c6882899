//! Saving while the window goes on, over a file that has changed, and before leaving.
#![allow(clippy::disallowed_methods, reason = "these tests change files and look into them")]

use std::fs;
use std::path::{Path, PathBuf};

use eframe::App as _;
use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use tempfile::TempDir;

use super::driver::Driver;
use crate::edit::scripts;
use crate::model::ScriptName;
use crate::platform;
use crate::simulator::Request;
use crate::ui::command::{Command, Destination};

const QUESTION: &str = "Save your work first?";

/// With `car.json` open, and its Car renamed since.
fn editing_a_file() -> (Driver, PathBuf, TempDir) {
    let (mut person, folder) = (Driver::with_go(&[]), TempDir::new().unwrap());
    let file = folder.path().join("car.json");
    person.save_as(&file);
    person.open_file(&file);
    person.rename_player("Car", "Bus");
    (person, file, folder)
}

fn holds(file: &Path, words: &str) -> bool {
    fs::read_to_string(file).unwrap().contains(words)
}

impl Driver {
    /// All in one frame, so that no save can be seen to end between them.
    fn send_in_one_frame(&mut self, commands: impl IntoIterator<Item = Command>) {
        self.harness.state_mut().commands.extend(commands);
        self.harness.step();
    }

    fn rewriting_go(&self, player: &str, text: &str) -> Command {
        let name = ScriptName { player: player.into(), script: "go".into() };
        let script = self.world().require_script(&name).unwrap();
        Command::Session(Request::Perform(scripts::set_text(self.world(), script, text)))
    }
}

#[test]
fn a_file_that_changed_on_disk_is_overwritten_only_after_asking() {
    let (mut person, file, folder) = editing_a_file();
    fs::write(&file, "theirs").unwrap();
    person.press_ctrl(Key::S);
    person.click("Cancel");
    assert!(holds(&file, "theirs") && person.project().has_unsaved_work());
    person.press_ctrl(Key::S);
    person.click("Overwrite it");
    assert!(holds(&file, "Bus") && holds(&folder.path().join("car.json.bak"), "theirs"));

    person.rename_player("Bus", "Van");
    person.press_ctrl(Key::S);
    assert!(holds(&file, "Van"), "our own save is no change");

    person.rename_player("Van", "Cab");
    fs::write(&file, "theirs").unwrap();
    person.press_ctrl(Key::N);
    person.click_each(&["Save it", "Save a copy"]);
    person.press(Key::Enter);
    assert!(holds(&file, "theirs") && holds(&folder.path().join("car copy.json"), "Cab"));
    assert!(person.world().player_named("Cab").is_none(), "it goes on to the new project");
}

#[test]
fn the_previous_version_opens_and_is_saved_under_a_new_name() {
    let (mut person, _, folder) = editing_a_file();
    person.press_ctrl(Key::S);
    person.press_ctrl(Key::O);
    person.click("car.json.bak");
    assert!(person.world().player_named("Car").is_some() && person.project().file.is_none());
    let found = platform::class::ClassFiles::find(&[folder.path().into()]).pupils;
    assert_eq!(
        Vec::from_iter(found.into_iter().map(|it| it.path)),
        [folder.path().join("car.json")]
    );
}

#[test]
fn saves_keep_their_order_and_an_edit_made_meanwhile_stays_unsaved() {
    let (mut person, file, folder) = editing_a_file();
    let [first, second] = ["turn(1)", "turn(2)"].map(|text| person.rewriting_go("Bus", text));
    let save = || Command::Save { then: None };
    person.send_in_one_frame([save(), first, save(), second, Command::Leave(Destination::Quit)]);
    person.harness.step();
    person.assert_sees("Saving…");
    person.settle();
    assert!(holds(&file, "turn(1)") && holds(&folder.path().join("car.json.bak"), "Bus"));
    person.assert_sees(QUESTION);
    assert!(person.project().has_unsaved_work() && !person.harness.state().may_close);
}

#[test]
fn quitting_waits_for_a_save_and_stays_if_it_fails() {
    let (mut person, file, folder) = editing_a_file();
    let path = folder.path().join("unplugged/car.json");
    person.send_in_one_frame([
        Command::SaveTo { path, then: None },
        Command::GoTo(Destination::Quit),
    ]);
    person.settle();
    person.assert_sees("The project could not be saved");
    assert!(person.project().has_unsaved_work() && !person.harness.state().may_close);
    person.press(Key::Escape);
    person.send_in_one_frame([Command::Save { then: Some(Destination::Quit) }]);
    assert!(!person.harness.state().may_close);
    person.settle();
    assert!(holds(&file, "Bus") && person.harness.state().may_close);
}

#[test]
fn a_long_tick_holds_up_neither_a_save_nor_the_question_about_an_edit() {
    let mut person = Driver::with_project(
        r#"{"ticktoys": 1, "step_limit": 1000000000, "players": [{"name": "World"},
            {"name": "Car", "variables": {"n": 0}, "scripts": [{"name": "go", "status": "ticking",
             "fires_per_tick": 1000, "tiles": ["n += 1", "repeat 50000 * (tick - 1):", "  x += 0"]},
             {"name": "again", "status": "ticking", "fires_per_tick": 1000,
              "tiles": ["repeat 50000 * (tick - 1):", "  x += 0"]}]}]}"#,
    )
    .on_a_slow_machine();
    person.send_in_one_frame([Command::Session(Request::Run)]);
    person.wait_until(|it| it.world().tick == 1 && it.session().is_mid_run());
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.json");
    person.send_in_one_frame([Command::SaveTo { path: path.clone(), then: None }]);
    person.settle();
    assert!(holds(&path, r#""tick": 1"#) && holds(&path, r#""n": 1000}"#));
    person.send_in_one_frame([
        person.rewriting_go("Car", "turn(1)"),
        Command::Leave(Destination::Blank),
    ]);
    person.settle();
    person.assert_sees(QUESTION);
    assert!(person.session().is_mid_run());
}

#[test]
fn every_way_of_leaving_unsaved_work_asks_first() {
    let (mut person, file, folder) = editing_a_file();
    let test = folder.path().join("a.test.json");
    fs::write(&test, r#"{"project": "car.json", "ticks": 1, "expect": []}"#).unwrap();
    let ways: [&dyn Fn(&mut Driver); 7] = [
        &|it| it.press_ctrl(Key::N),
        &|it| it.open_file(&file),
        &|it| it.open_file(&test),
        &|it| it.drop_files(&[&file]),
        &|it| it.drop_files(&[&test]),
        &|it| {
            it.press(Key::F1);
            it.click("Take the 2-minute tour");
        },
        &|it| it.send_in_one_frame([Command::Leave(Destination::Example(0))]),
    ];
    for leave in ways {
        leave(&mut person);
        person.settle();
        person.assert_sees(QUESTION);
        person.press(Key::Escape);
        assert!(person.world().player_named("Bus").is_some());
    }
}

#[test]
fn dropping_a_project_while_typing_asks_first() {
    let (mut person, file, _folder) = editing_a_file();
    person.press_ctrl(Key::S);
    person.click_each(&["Show Bus go as text", "Text of Bus go"]);
    person.type_text("turn(3)");
    person.drop_files(&[&file]);
    person.assert_sees(QUESTION);
    assert_eq!(person.script("Bus", "go"), ["turn(3)"]);
}

#[test]
fn a_minimised_window_with_unsaved_work_comes_back_to_ask() {
    let is_kept_open = |person: &mut Driver| {
        let mut input = egui::RawInput::default();
        let window = input.viewports.entry(ViewportId::ROOT).or_default();
        (window.minimized, window.events) = (Some(true), vec![ViewportEvent::Close]);
        let output = person.harness.ctx.clone().run_logic(&input, |context| {
            person.harness.state_mut().logic(context, &mut eframe::Frame::_new_kittest());
        });
        let commands = output.viewport_commands.get(&ViewportId::ROOT);
        commands.is_some_and(|it| it.contains(&ViewportCommand::CancelClose))
    };
    let (mut person, _, _folder) = editing_a_file();
    assert!(is_kept_open(&mut person));
    person.settle();
    person.assert_sees(QUESTION);
    assert!(!is_kept_open(&mut Driver::with_go(&[])));
}

const SKETCHER: &str = r#"{"name": "Pen", "pen_down": true, "scripts": [
    {"name": "draw", "status": "ticking", "tiles": ["if key_is_down(\"up\"):", "  forward(5)"]}]}"#;

fn with_a_saved_sketcher() -> (Driver, TempDir) {
    let (mut person, folder) = (Driver::with_players(SKETCHER), TempDir::new().unwrap());
    person.save_as(&folder.path().join("a.json"));
    assert_eq!(person.all("Saved").len(), 1);
    (person, folder)
}

#[test]
fn drawing_with_keys_or_with_a_try_button_is_unsaved_work_until_reset() {
    let ways: [fn(&mut Driver); 2] = [
        |person| {
            person.click("Run");
            person.click_at(person.to_screen(700.0, 500.0));
            person.harness.key_down(Key::ArrowUp);
            person.wait_until(|it| it.on_stage("Pen").position.y > 0.0);
            person.harness.key_up(Key::ArrowUp);
            person.click("Pause");
        },
        |person| person.click("Try Pen forward by 5"),
    ];
    for draw in ways {
        let (mut person, _folder) = with_a_saved_sketcher();
        draw(&mut person);
        assert_eq!(person.all("Not saved").len(), 1);
        person.press_ctrl(Key::N);
        person.assert_sees(QUESTION);
        person.press(Key::Escape);
        person.click("Reset");
        assert_eq!(person.all("Saved").len(), 1);
        person.click("Undo");
        assert_eq!(person.all("Not saved").len(), 1);
        person.click("Save");
        assert_eq!(person.all("Saved").len(), 1);
    }
}

#[test]
fn ticks_alone_are_not_called_saved_and_raise_no_question() {
    let (mut person, _folder) = with_a_saved_sketcher();
    person.click("Run");
    person.move_to(person.to_screen(700.0, 500.0));
    person.wait_for_a_tick();
    person.click("Pause");
    assert_eq!((person.all("Saved").len(), person.all("Run not saved").len()), (0, 1));
    person.press_ctrl(Key::N);
    assert!(person.world().player_named("Pen").is_none());
}
