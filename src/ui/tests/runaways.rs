//! Scripts that never finish, and a window that answers all the same.

use egui::Key;

use super::driver::Driver;
use crate::base::limits;
use crate::edit::tests::moment::Moment;
use crate::model::Status;
use crate::simulator::{Request, SeekTo};
use crate::ui::command::{Command, Destination};

/// The limit on steps is lowered, since tests are built without optimisation.
fn with_scripts(step_limit: u32, scripts: &str) -> Driver {
    Driver::with_project(&format!(
        r#"{{"ticktoys": 1, "step_limit": {step_limit}, "players": [{{"name": "World"}},
            {{"name": "Car", "variables": {{"n": 0}}, "scripts": [{scripts}]}}]}}"#
    ))
}

#[test]
fn scripts_that_call_each_other_and_an_endless_loop_are_paused_marked_and_saved() {
    let mut person = with_scripts(
        50_000,
        r#"{"name": "spin", "status": "ticking", "tiles": ["while true:", "  n += 1"]},
           {"name": "ping", "status": "ticking", "tiles": ["pong()"]},
           {"name": "pong", "tiles": ["ping()"]}"#,
    );
    person.click("Run");
    person.wait_until(|it| !it.session().has_work());
    person.settle();
    for script in ["spin", "ping"] {
        assert_eq!(person.state_of("Car", script).status, Status::Paused);
    }
    // The bands on the cards, which last, and not only the notice.
    let is_marked = |cause| {
        person.names_shown().iter().any(|it| it.starts_with("Line ") && it.ends_with(cause))
    };
    assert!(is_marked("is there a loop that never ends?"));
    assert!(is_marked("does one call itself for ever?"));
    let (folder, stopped) = (tempfile::tempdir().unwrap(), Moment::of(person.document()));
    person.save_as(&folder.path().join("a.json"));
    let saved = crate::platform::open_project(&folder.path().join("a.json")).unwrap();
    stopped.assert_is(&saved.document, "saving");
}

const SPIN: &str = r#"{"name": "spin", "status": "ticking", "tiles": ["while true:", "  n += 1"]}"#;

/// A tick adds 1,200,000 to `Car.n`, which takes many frames.
fn with_long_ticks() -> Driver {
    with_scripts(
        1_000_000_000,
        r#"{"name": "work", "status": "ticking", "fires_per_tick": 60,
            "tiles": ["repeat 20000:", "  n += 1"]}"#,
    )
    .on_a_slow_machine()
}

/// A press is one frame, so a long tick outlasts a few of them.
fn tap(person: &mut Driver, key: Key) {
    let (modifiers, repeat) = (egui::Modifiers::NONE, false);
    let event = |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat, modifiers };
    person.harness.input_mut().events.extend([event(true), event(false)]);
    person.harness.step();
}

#[test]
fn steps_do_not_pile_up_behind_a_long_tick_to_run_after_reset() {
    let mut person = with_long_ticks();
    for _ in 0..4 {
        tap(&mut person, Key::F10);
    }
    assert!(person.session().is_mid_run());
    person.harness.state_mut().commands.push_back(Command::Session(Request::Reset));
    person.wait_until(|it| it.harness.state().commands.is_empty());
    person.settle();
    assert!(!person.session().is_mid_run());
    person.assert_true("[tick, Car.n] == [0, 0]");
}

#[test]
fn pause_takes_back_a_long_tick_whether_run_or_step_began_it() {
    for key in [Key::F5, Key::F10] {
        let mut person = with_scripts(u32::MAX, SPIN).on_a_slow_machine();
        person.press(key);
        assert!(person.session().is_mid_run());
        person.click("Pause");
        assert!(!person.session().is_mid_run() && !person.session().clock().is_running());
        person.assert_true("[tick, Car.n] == [0, 0]");
    }
}

#[test]
fn stop_does_not_wait_for_an_endless_tick() {
    let mut person = with_scripts(u32::MAX, SPIN).on_a_slow_machine();
    person.click_each(&["Scripts tab", "Run"]);
    assert!(person.session().is_mid_run());
    person.click("Stop");
    assert!(!person.session().is_mid_run());
    assert_eq!(person.state_of("Car", "spin").status, Status::Paused);
}

#[test]
fn a_script_that_does_itself_runs_once_a_tick_and_never_after_stop() {
    let mut person = with_scripts(1_000, r#"{"name": "again", "tiles": ["n += 1", "do(again)"]}"#);
    person.click("Scripts tab");
    person.click("Run Car again once, from the list");
    person.wait_until(|it| it.world().tick > 5);
    person.assert_true("Car.n == tick");
    person.click("Stop");
    let count = person.value_of("Car.n");
    person.harness.run_steps(10);
    let tick = person.world().tick;
    person.click_times("Step", 2);
    assert_eq!((person.value_of("Car.n"), person.world().tick), (count, tick + 2));
}

/// How many players there are when a Car that holds `load` can copy itself no more.
fn count_at_the_limit(load: &str, notice: &str) -> usize {
    let mut person = Driver::with_players(&format!(
        r#"{{"name": "Car", "variables": {{"load": "{load}"}},
            "scripts": [{{"name": "split", "status": "ticking", "tiles": ["copy()"]}}]}}"#
    ));
    person.press(Key::F5);
    person.wait_until(|it| !it.session().has_work());
    assert!(person.last_notice().contains(notice), "{}", person.last_notice());
    let count = person.world().all_players().len();
    person.click("Reset");
    assert_eq!(person.world().all_players().len(), 2);
    count
}

#[test]
fn heavy_siblings_that_copy_themselves_stop_at_the_limit_on_data_with_a_notice() {
    let load = "x".repeat(900_000);
    let cars = limits::DATA_BYTES / (load.len() as u64 * limits::BYTES_PER_CHARACTER);
    let run = || count_at_the_limit(&load, "would hold more than 256 MiB");
    assert_eq!([run(), run()], [cars as usize + 1; 2]);
}

#[test]
#[ignore = "it makes a quarter of a million players, twice; run it with --release"]
fn siblings_that_copy_themselves_stop_at_the_limit_with_a_notice() {
    let run = || count_at_the_limit("", "there can be at most");
    assert_eq!([run(), run()], [limits::PLAYERS; 2]);
}

#[test]
fn the_window_goes_on_during_an_endless_line_and_says_what_the_next_waits_for() {
    let mut person = with_scripts(u32::MAX, r#"{"name": "spin", "tiles": ["while true:"]}"#);
    let commands = [
        Command::Session(Request::RunTyped("Car.spin()".into())),
        Command::Session(Request::RunTyped("Car.n = 1".into())),
    ];
    person.harness.state_mut().commands.extend(commands);
    let told = |it: &Driver| it.harness.state().notice.as_ref().map(|(text, _)| text.clone());
    person.wait_until(|it| told(it).is_some());
    assert_eq!(told(&person).unwrap(), "Waiting for the script that is running to finish…");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    person.harness.state_mut().commands.push_back(Command::SaveTo { path, then: None });
    person.wait_until(|it| it.project().file.is_some());
    assert!(person.session().is_mid_run());
    person.click("Reset");
    assert!(!person.session().is_mid_run());
    person.assert_true("Car.n == 0");
}

#[test]
fn nothing_of_a_tick_is_shown_before_it_has_ended() {
    let mut person = with_long_ticks();
    tap(&mut person, Key::F5);
    let mut frames_in_a_tick = 0;
    while person.world().tick < 2 {
        person.harness.step();
        frames_in_a_tick += usize::from(person.session().is_mid_run());
        person.assert_true("Car.n == 1200000 * tick");
        let shown = person.session().shown_world();
        assert!(std::ptr::eq(shown, person.world()));
    }
    assert!(frames_in_a_tick >= 10);
}

#[test]
fn edits_during_a_long_tick_are_all_kept_and_the_tick_begins_again() {
    let mut person = with_long_ticks();
    person.click_each(&["Show Car work as text", "Text of Car work"]);
    tap(&mut person, Key::F10);
    person.click("Text of Car work");
    person.press_ctrl(Key::A);
    person.type_text("n += 2");
    assert!(person.session().is_mid_run());
    person.click("New script for Car");
    assert_eq!(person.script("Car", "work"), ["n += 2"]);
    assert_eq!(person.state_of("Car", "script1").status, Status::Normal);
    person.assert_true("[tick, Car.n] == [1, 2 * 60]");
}

#[test]
fn what_waits_for_a_long_tick_does_not_reach_the_next_project() {
    let mut person = with_long_ticks();
    tap(&mut person, Key::F10);
    person.wait_until(|it| it.session().is_mid_run());
    let waiting = Command::Session(Request::Seek(SeekTo::NextTile));
    person.harness.state_mut().commands.extend([waiting, Command::GoTo(Destination::Blank)]);
    person.settle();
    assert!(person.world().player_named("Car").is_none() && person.world().tick == 0);
}
