//! Scripts that wait or ask, as a person sees and inspects them.

use egui::{Key, Modifiers};

use super::driver::Driver;
use crate::platform;
use crate::simulator::verify;

const ANSWER_FIELD: &str = "Type an answer, and press Enter";

/// x is 5 from tick 1, and 12 from tick 31.
fn waiting_after(ticks: usize) -> Driver {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "x": 0, "y": 100, "scripts": [{"name": "go", "status": "opening",
            "tiles": ["x += 5", "wait(1)", "x += 7"]}]}"#,
    );
    person.press_times(Key::F10, ticks);
    person
}

/// Paused at the first question.
fn asked() -> Driver {
    let mut person = Driver::with_players(
        r#"{"name": "Cat", "variables": {"score": 0}, "scripts": [{"name": "quiz",
            "status": "opening", "tiles": [
                "ask(\"Six sevens?\")", "if answer_is(42):", "  score += 1",
                "ask(\"Two threes?\")", "if answer_is(6):", "  score += 1"]}]}"#,
    );
    person.press(Key::F10);
    person
}

impl Driver {
    /// Waits until the tab "Inside a tick" shows this position.
    #[track_caller]
    fn step_to(&mut self, modifiers: Modifiers, position: &str) {
        self.press_with(modifiers, Key::F11);
        self.wait_until(|it| it.sees(position));
    }
}

#[test]
fn a_script_that_waits_has_a_ring_and_is_in_the_queues_until_it_goes_on() {
    let mut person = waiting_after(0);
    assert!(!person.sees("Waiting at line"));
    person.press(Key::F10);
    let (ring, tile) = (person.find("Waiting at line 2"), person.tile("wait 1 seconds"));
    assert!(ring.intersects(tile) && tile.y_range().contains(ring.center().y));
    person.click("Queues tab");
    person.assert_sees("1. Car go, at line 2, until tick 31");
    person.save_and_open();
    person.click("Queues tab");
    person.assert_sees("1. Car go, at line 2, until tick 31");

    person.click("Run");
    person.wait_until(|it| !it.sees("Waiting at line"));
    person.assert_true("tick == 31 and Car.x == 12");
    assert!(!person.sees("Car go, at line"));
    person.click("Go back one tick");
    person.assert_sees("Waiting at line 2");
    person.find("1. Car go, at line 2");
}

#[test]
fn stepping_by_tile_passes_over_a_wait_in_both_directions() {
    let mut person = waiting_after(2);
    person.step_to(Modifiers::NONE, "Tick 31, tile 1 of");
    person.press_with(Modifiers::SHIFT, Key::F11);
    person.assert_true("tick == 30");
    person.step_to(Modifiers::SHIFT, "Tick 1, tile 2 of 2");
    person.assert_sees("Waits until tick 31");
    person.press(Key::F11);
    person.step_to(Modifiers::NONE, "Tick 31, tile 1 of");
}

#[test]
fn why_finds_the_tile_before_a_wait_and_the_tile_after_it() {
    let mut person = waiting_after(3);
    let ask_why = |person: &mut Driver, finding: &str| {
        person.click("Car’s x");
        person.click("Why is it so?");
        person.wait_until(|it| it.sees(finding));
    };
    ask_why(&mut person, "Car’s x last changed in tick 1");
    person.assert_sees("Car go, line 1, changed it from 0 to 5");
    person.press(Key::Escape);
    person.click("Run");
    person.wait_until(|it| it.world().tick == 31);
    ask_why(&mut person, "Car’s x last changed in tick 31");
    person.click("Rewind to where Car go, line 3, changed it from 5 to 12");
    person.assert_sees("Car go, line 3");
    person.assert_true("Car.x == 5");
}

#[test]
fn each_question_is_shown_and_takes_the_keyboard_also_in_present() {
    let mut person = asked();
    person.harness.state_mut().project.as_mut().unwrap().view.drawer.is_open = true;
    person.settle();
    person.assert_sees("1. Cat quiz, at line 1, until answered");
    person.type_text("9");
    // Present begins anew, without the half-typed answer.
    person.press(Key::F9);
    person.wait_until(|it| it.sees("Six sevens?"));
    person.settle();
    person.enter(" 42 ");
    person.wait_until(|it| it.sees("Two threes?"));
    person.enter("ten");
    person.wait_until(|it| !it.sees(ANSWER_FIELD));
    person.assert_true("Cat.score == 1");
}

#[test]
fn an_answer_is_taken_while_paused_after_a_rewind_and_after_saving() {
    let mut person = asked();
    person.enter("41");
    person.assert_true("tick == 2 and Cat.score == 0");
    assert!(!person.session().clock().is_running());
    person.click("Go back one tick");
    person.click(ANSWER_FIELD);
    person.enter("42");
    person.assert_true("tick == 2 and Cat.score == 1");
    person.save_and_open();
    person.click(ANSWER_FIELD);
    person.enter("6");
    person.wait_until(|it| !it.sees(ANSWER_FIELD));
    person.assert_true("Cat.score == 2");
}

#[test]
fn a_test_that_is_recorded_between_two_questions_passes() {
    let (mut person, folder) = (asked(), tempfile::tempdir().unwrap());
    person.enter("42");
    person.click_at(person.find_last("Tests").center());
    person.click("Save this run as a test…");
    person.click("Save…");
    person.enter(folder.path().join("quiz.json").to_str().unwrap());
    let (opened, test) = platform::open_test(&folder.path().join("quiz.test.json")).unwrap();
    assert_eq!((test.ticks, verify::failures(&test, opened.document)), (2, Vec::new()));
}

#[test]
fn trying_a_tile_that_waits_starts_the_clock_so_that_it_can_end() {
    let mut person = Driver::with_players(r#"{"name": "Cat"}"#);
    let bubble = |person: &Driver| {
        let world = person.session().world();
        world[world.player_named("Cat").unwrap()].properties.bubble.to_string()
    };
    person.click("Select Cat");
    person.click("Try Cat say “Hello!” for 2 seconds");
    assert_eq!(bubble(&person), "Hello!");
    person.wait_until(|it| bubble(it).is_empty());
    assert_eq!(person.session().world().tick, 60);
}
