//! `start_again` and fresh seeds, together with rewinding, saving and tests.

use super::making_tests::made;
use super::*;
use crate::format::read_test;
use crate::model::Text;

/// It prints a number on the first tick of each start, and starts again on a key.
const GAME: &str = r#"{"name": "Car", "heading": 90, "scripts": [
    {"name": "roll", "status": "opening", "tiles": ["y = random(1000000)", "print(y)"]},
    {"name": "drive", "status": "ticking", "tiles": ["x += 1"]},
    {"name": "again", "status": "key_down", "tiles": ["start_again()"]}]}"#;

fn press() -> Input {
    Input::KeyDown(Text::new("r").unwrap())
}

#[test]
fn every_moment_comes_back_as_it_was_although_the_start_was_edited_since() {
    let mut session = session(document(GAME));
    let mut moments = Vec::new();
    for tick in 1..=30 {
        if tick % 4 == 0 {
            session.send(press());
        }
        session.steps(1);
        match tick {
            10 => session.set("Car", "x", PortableValue::Number(500.0)),
            22 => session.run_line("start_again()"),
            _ => {}
        }
        moments.push(session.world().digest());
    }
    assert_eq!(session.number("Car.x"), 502.0);
    let reopened = read_project(write_project(session.document()).as_bytes()).unwrap().document;
    assert_eq!(reopened.present.digest(), session.world().digest());
    for (tick, moment) in (1..).zip(moments) {
        session.go_to(tick);
        assert_eq!(session.shown_world().digest(), moment, "tick {tick}");
    }
}

#[test]
fn a_test_that_begins_in_the_middle_of_a_run_knows_the_start() {
    let mut earlier = session(document(GAME));
    earlier.steps(5);
    let mut session = session(earlier.snapshot());
    session.send(press());
    session.steps(3);
    session.run_line("start_again()");
    session.steps(2);
    assert_eq!(session.number("Car.x"), 2.0);
    let (project, test, made) = made(&mut session, &["Car.x", "Car.y"]);
    assert!(made.is_as_played, "{}", made.text);
    assert_eq!(verify::failures(&test, project), []);
}

#[test]
fn each_start_of_a_test_has_the_seed_of_the_test() {
    let mut seeded = Simulator::new(document(GAME));
    seeded.reseed(7);
    let roll = seeded.tick().log.items.remove(0).text;
    let json = format!(
        r#"{{"project": "game.json", "seed": 7, "ticks": 3, "input": [{{"tick": 2, "key_down": "r"}}],
            "expect": [{{"tick": 1, "log": ["{roll}"]}}, {{"tick": 3, "log": ["{roll}"]}}]}}"#
    );
    let ((_, test), _) = read_test(json.as_bytes()).unwrap();
    assert_eq!(verify::failures(&test, document(GAME)), []);
}

/// Its seeds are 101, 102 and so on.
fn with_fresh_seeds(document: Document) -> Session {
    let (mut session, mut seeds) = (session(document), 101..);
    session.draw_seeds_from(move || seeds.next().unwrap());
    session
}

fn first_roll(seed: u64) -> f64 {
    let mut simulator = Simulator::new(document(GAME));
    simulator.reseed(seed);
    simulator.tick().log.items[0].text.parse().unwrap()
}

impl Session {
    fn next_roll(&mut self) -> f64 {
        self.steps(1);
        self.number("Car.y")
    }
}

#[test]
fn opening_reset_and_start_again_each_draw_a_seed_which_rewinding_and_tests_keep() {
    let mut session = with_fresh_seeds(document(GAME));
    assert_eq!(session.next_roll(), first_roll(101));
    session.ask(Request::Reset);
    assert_eq!(write_project(session.document()), write_project(&document(GAME)));
    assert_eq!(session.next_roll(), first_roll(102));
    session.go_to(0);
    assert_eq!(session.next_roll(), first_roll(102));
    session.send(press());
    session.steps(1);
    assert_eq!(session.next_roll(), first_roll(103));
    session.go_to(2);
    assert_eq!(session.next_roll(), first_roll(103));

    let (project, test, made) = made(&mut session, &["Car.y"]);
    assert!(made.is_as_played, "{}", made.text);
    assert_eq!(verify::failures(&test, project), []);
    // As when it is attached to a starter, or run in a window that draws other seeds.
    assert_eq!(verify::failures(&test, document(GAME)), []);
    session.ask(Request::Reset);
    session.ask(Request::RunTest(Box::new(test)));
    let verdict = session.take_notifications().pop();
    assert!(
        matches!(verdict, Some(Notification::TestEnded(differences)) if differences.is_empty())
    );
}

#[test]
fn a_run_that_is_opened_or_brought_back_by_undo_goes_on_with_its_own_chance() {
    let mut earlier = with_fresh_seeds(document(GAME));
    earlier.steps(2);
    let chance = earlier.world().random.clone();
    let opened = with_fresh_seeds(earlier.snapshot());
    earlier.ask(Request::Reset);
    earlier.undo().unwrap();
    for mut session in [opened, earlier] {
        session.steps(1);
        assert_eq!(session.world().random, chance);
    }
}

#[test]
fn a_kept_seed_is_that_of_every_start_in_the_window_and_of_none_outside_it() {
    let mut project = document(GAME);
    project.present.edit_definitions(|it| it.settings.kept_seed = Some(7));
    let project = Document::starting_at(project.present);
    let mut session = with_fresh_seeds(project.clone());
    assert_eq!(session.next_roll(), first_roll(7));
    session.run_line("start_again()");
    assert_eq!(session.next_roll(), first_roll(7));
    assert_eq!(Simulator::new(project).tick().log.items[0].text, first_roll(1).to_string());
}

#[test]
fn a_reverted_page_is_replayed_with_the_start_that_it_had() {
    let mut session = session(document(
        r#"{"name": "Page", "kind": "playfield"},
           {"name": "Car", "in": "Page", "scripts": [
             {"name": "drive", "status": "ticking", "tiles": ["x += 1", "if tick % 4 == 0:", "  holder.revert_page()"]}]},
           {"name": "Line", "kind": "connector", "y": 300, "end_player": "Car"}"#,
    ));
    let mut moments = Vec::new();
    for tick in 1..=13 {
        session.steps(1);
        if tick == 6 {
            session.set("Car", "x", PortableValue::Number(500.0));
        }
        moments.push(session.world().digest());
    }
    assert_eq!(session.number("Car.x"), 501.0);
    for (tick, moment) in (1..).zip(moments) {
        session.go_to(tick);
        assert_eq!(session.shown_world().digest(), moment, "tick {tick}");
    }
}
