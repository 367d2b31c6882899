//! The cards in Help, and help on a touch screen.

use egui::{Event, Key, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::driver::Driver;
use crate::base::Point;
use crate::edit::History;
use crate::model::{Input, PortableValue, Text};
use crate::present::Language;
use crate::present::wording::help;
use crate::simulator::Simulator;
use crate::syntax;
use crate::ui::panels::stage::blank_project;
use crate::ui::shell::dialogs::help::CARDS;

/// A card's word, what a child then does, a number of ticks, and what is true after them. The
/// card's player is P, and starts at (400, 300) on a stage of 800 by 600.
fn lessons() -> [(&'static str, Vec<Input>, u32, &'static str); 12] {
    let text = |it: &str| Text::new(it).unwrap();
    let click =
        || vec![Input::Pointer(Point::new(400.0, 300.0)), Input::ButtonDown, Input::ButtonUp];
    let key = |name| Input::KeyDown(text(name));
    [
        ("keys", vec![key("left"), key("up")], 4, "[P.x, P.y] == [380, 320]"),
        ("talk", vec![], 70, r#"contains(P.bubble, "?")"#),
        ("score", click(), 3, r#"P.score == 1 and P.bubble == "1""#),
        ("costume", vec![], 8, "P.costume_number == 3"),
        ("bounce", vec![], 60, "P.heading != 25 and P.heading != 0"),
        ("follow", vec![Input::Pointer(Point::new(700.0, 300.0))], 10, "P.x > 430"),
        ("glide", vec![], 45, "abs(P.x - 475) <= 5"),
        ("jump", vec![key("space")], 9, "P.y > 380"),
        ("sound", click(), 2, "true"),
        ("ask", vec![Input::Line(text("Ada"))], 2, r#"contains(P.bubble, ", Ada")"#),
        ("draw", vec![], 60, "P.has_pen_trails and round(P.x) == 400 and P.heading == 0"),
        ("copies", click(), 3, "P.x == 400 and P2.x != 400"),
    ]
}

#[test]
fn every_card_does_what_it_says_in_every_language() {
    for language in Language::all() {
        let _speaking = language.set_scoped();
        for (card, (word, input, ticks, outcome)) in CARDS.iter().zip(lessons()) {
            assert_eq!(card.word, word);
            let mut document = blank_project();
            let addition = card.add_to(&document, document.present.root()).unwrap();
            History::default().perform(&mut document, addition.gesture).unwrap();
            let (world, name) = (&document.present, addition.script.player);
            let player = world.player_named(&name).unwrap();
            assert_ne!(player, world.root(), "{word} has no stock picture");
            for script in world.scripts_of(player) {
                let problems = syntax::findings(world, world[player].family, world.script(script));
                assert!(problems.is_empty() && syntax::advice(world, script).is_empty(), "{word}");
            }

            let (mut simulator, mut sounds) = (Simulator::new(document), 0);
            for tick in 0..=ticks {
                let mut report = simulator.tick();
                assert!(report.faults.items.is_empty(), "{word}");
                sounds += report.cues.drain().count();
                for event in input.iter().filter(|_| tick == 0) {
                    simulator.send(event.clone());
                }
            }
            let holds = simulator.watch(&outcome.replace('P', &name));
            assert_eq!(holds, Ok(PortableValue::Boolean(true)), "{word}: {outcome}");
            assert_eq!(sounds > 0, word == "sound");
        }
    }
}

fn add_card(person: &mut Driver, title: &str, button: &str) {
    person.click("Help");
    person.harness.run_steps(CARDS.len());
    person.click(title);
    person.click(button);
}

#[test]
fn a_card_adds_its_tiles_beside_the_players_own_and_one_undo_takes_them_away() {
    let mut person = Driver::with_players(
        r#"{"name": "Car", "variables": {"score": "none"},
            "scripts": [{"name": "count", "tiles": ["turn(7)"]}]}"#,
    );
    let before = person.file_text();
    add_card(&mut person, "Keep score", "Add these tiles to Car");
    assert_eq!(person.script("Car", "count"), ["turn(7)"]);
    assert_eq!(person.script("Car", "count2"), ["score2 += 1", "say(score2)"]);
    assert_eq!(person.last_notice(), "Car has the new tiles. Press Run to try them.");
    person.undo();
    assert_eq!((person.file_text(), person.can_undo()), (before, false));
}

#[test]
fn with_no_project_a_card_brings_its_own_player() {
    let mut person = Driver::start();
    add_card(&mut person, "Talk", "Add Girl with these tiles");
    person.click("Run");
    person.assert_true(r#"Girl.bubble == "Hello!""#);
    person.undo();
    assert!(person.world().player_named("Girl").is_none() && !person.can_undo());
}

#[test]
fn help_lists_the_keys() {
    let mut person = Driver::with_go(&[]);
    person.press(Key::F1);
    person.click("Keys");
    person.assert_sees("Go to the next pane or script");
    person.click("All cards");
    person.find("Jump");
}

#[test]
fn a_finger_that_just_misses_an_icon_still_presses_it() {
    let mut person = Driver::with_go(&["turn(7)"]);
    let pos = person.find("Menu of Car").center_bottom() + vec2(0.0, 8.0);
    person.click_at(pos);
    assert!(!person.sees("Find uses"), "a mouse must hit it");
    for phase in [TouchPhase::Start, TouchPhase::End] {
        let (device_id, id) = (TouchDeviceId(0), TouchId(0));
        person.send(Event::Touch { device_id, id, phase, pos, force: None });
    }
    person.click_at(pos);
    person.assert_sees("Find uses");
}

#[test]
fn a_tap_on_a_tile_shows_its_help() {
    let mut person = Driver::with_go(&["hide()"]);
    for (tile, key) in [("Car’s heading", "tile-heading"), ("Car turn by 5", "tile-turn")] {
        person.press(Key::Escape);
        person.click_at(person.find(tile).left_center() + vec2(16.0, 0.0));
        person.find(&help(key));
    }
    person.click("Add to a script");
    assert_eq!(person.go_script(), ["hide()", "turn(5)"]);
    person.click_at(person.tile("Car hide").right_center() - vec2(14.0, 0.0));
    person.click("Menu of this tile");
    person.find(&help("tile-hide"));
}

#[test]
fn a_value_in_a_script_has_its_own_help_and_a_red_one_says_why() {
    let mut person = Driver::with_go(&["let n = 1", "turn(heading * n)", "forward(Wheel.grip)"]);
    let open_menu = |person: &mut Driver, tile| {
        person.press(Key::Escape);
        person.click_at(person.tile(tile).right_center() - vec2(12.0, 0.0));
        person.click("Menu of this tile");
    };
    open_menu(&mut person, "Car’s heading");
    person.find(&help("tile-heading"));
    person.press(Key::Escape);
    person.click_at(person.find_last("n").center());
    person.click("Menu of this tile");
    person.find("The value that has this name in this script.");
    open_menu(&mut person, "Wheel’s grip");
    person.assert_sees("Wheel has no");
}
