//! The stage while a project is played: keys, buttons, watchers, and what Reset takes back.

use egui::{Event, Key, Modifiers, vec2};

use super::driver::Driver;
use crate::base::Point;
use crate::model::Kind;
use crate::ui::command::Command;

fn keys_down(person: &mut Driver) -> Vec<String> {
    person.settle();
    person.wait_for_a_tick();
    person.world().devices.keys_down.iter().map(|it| it.to_string()).collect()
}

fn ticking(tiles: &[&str]) -> Driver {
    let mut person = Driver::with_go(tiles);
    person.click("Start Car go ticking");
    person
}

#[test]
fn space_does_not_press_run_typing_does_not_drive_and_no_key_sticks() {
    let mut person = ticking(&["turn(7)"]);
    person.click_tile("Car turn by 7");
    person.press(Key::Escape);
    person.click("Pause");
    person.click("Run");
    person.harness.key_down(Key::Space);
    person.harness.key_down(Key::ArrowLeft);
    assert_eq!(keys_down(&mut person), ["left", "space"]);
    person.harness.key_up(Key::Space);
    assert_eq!(keys_down(&mut person), ["left"]);
    assert!(person.session().clock().is_running());

    person.click("Find a tile");
    person.harness.key_down(Key::W);
    assert_eq!(keys_down(&mut person), [""; 0]);

    person.click_at(person.to_screen(-200.0, 200.0));
    person.harness.key_down(Key::ArrowUp);
    assert_eq!(keys_down(&mut person), ["up"]);
    person.harness.input_mut().focused = false;
    person.harness.event(Event::WindowFocused(false));
    assert_eq!(keys_down(&mut person), [""; 0]);
}

#[test]
fn a_key_does_not_stick_when_shift_changes_its_name_while_it_is_held() {
    let mut person = ticking(&["turn(7)"]);
    for (key, pressed, wanted) in [(Key::Num1, true, 1), (Key::Exclamationmark, false, 0)] {
        let (physical_key, modifiers) = (Some(Key::Num1), Modifiers::NONE);
        person.harness.event(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        assert_eq!(keys_down(&mut person).len(), wanted);
    }
}

/// A Car whose `keys` lists `last_key` at each `key_down`.
fn listing_keys() -> Driver {
    Driver::with_centered_world(
        r#"{"name": "Car", "variables": {"keys": []}, "scripts": [
            {"name": "note", "status": "key_down", "tiles": ["append(keys, last_key)"]},
            {"name": "push", "status": "mouse_up", "tiles": ["y += 1"]}]}"#,
    )
}

#[test]
fn a_key_is_named_by_what_it_types_and_modifiers_are_no_keys() {
    let mut person = listing_keys();
    person.click("Run");
    // As egui reports a German keyboard, and last a Russian one.
    for (key, place, typed, modifiers) in [
        (Key::Semicolon, Key::Semicolon, Some("ö"), Modifiers::NONE),
        (Key::Plus, Key::CloseBracket, Some("+"), Modifiers::NONE),
        (Key::ShiftLeft, Key::ShiftLeft, None, Modifiers::NONE),
        (Key::Quote, Key::Quote, Some("Ä"), Modifiers::SHIFT),
        (Key::ControlLeft, Key::ControlLeft, None, Modifiers::NONE),
        (Key::B, Key::B, None, Modifiers::COMMAND),
        (Key::Equals, Key::Equals, None, Modifiers::NONE),
        (Key::Z, Key::Y, Some("z"), Modifiers::NONE),
        (Key::W, Key::W, Some("ц"), Modifiers::NONE),
    ] {
        let physical_key = Some(place);
        let event = |pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers };
        let events = &mut person.harness.input_mut().events;
        events.push(event(true));
        events.extend(typed.map(|it| Event::Text(it.into())));
        person.harness.step();
        person.harness.event(event(false));
        person.harness.run_steps(4);
    }
    person.assert_true(r#"Car.keys == ["ö", "+", "ä", "z", "w"]"#);
    assert!(person.world().devices.keys_down.is_empty());
}

#[test]
fn presses_do_not_pile_up_while_the_clock_stands_still() {
    let mut person = listing_keys();
    person.press_times(Key::ArrowUp, 5);
    person.harness.key_down(Key::ArrowLeft);
    person.click("Run");
    person.harness.run_steps(6);
    person.assert_true(r#"Car.keys == ["left"]"#);

    person.click("Pause");
    for _ in 0..3 {
        person.click_at(person.to_screen(0.0, 0.0));
    }
    person.click("Run");
    person.harness.run_steps(6);
    person.assert_true("Car.y == 1");
}

#[test]
fn dividing_by_zero_marks_the_tile_and_other_scripts_go_on() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "scripts": [
            {"name": "go", "status": "ticking", "tiles": ["show()", "forward(1 / 2)"]},
            {"name": "spin", "status": "ticking", "tiles": ["turn(1)"]}]}"#,
    );
    person.click_tile("2");
    person.enter("0");
    person.click_times("Step", 3);
    person.tile("Line 2: cannot divide by zero");
    let is_marked = |name| {
        let rect = person.tile(name);
        person.painted_boxes().any(|it| it.rect == rect && it.stroke.width >= 3.0)
    };
    assert_eq!(["Car show", "Car forward by 1 / 0"].map(is_marked), [false, true]);
    assert_eq!(
        (person.on_stage("Car").position, person.on_stage("Car").heading),
        (Point::ZERO, 3.0)
    );
}

#[test]
fn on_the_stage_a_property_becomes_a_watcher_and_a_script_a_button_that_starts_the_clock() {
    let mut person = Driver::with_go(&["speed += 14"]);
    person.drag_from_viewer("speed", "Car’s speed", person.to_screen(-250.0, 200.0));
    assert_eq!(person.on_stage("Watcher").kind, Kind::Watcher);
    person.drag_tile(person.tile("Name of Car go"), person.to_screen(-250.0, -200.0));
    assert_eq!(person.script("Button", "pressed"), ["Car.go()"]);
    person.enter("Faster");
    person.assert_true(r#"Button.characters == "Faster""#);
    assert!(!person.session().clock().is_running());

    let Point { x, y } = person.on_stage("Button").position;
    person.click_at(person.to_screen(x, y));
    person.harness.run_steps(20);
    assert!(person.session().clock().is_running());
    let stage = person.find("Stage");
    assert!(person.painted("17").iter().any(|&it| stage.contains(it)), "it has fired once");
    assert_eq!(person.selected_name(), "Car");
}

#[test]
fn arranging_a_player_with_mouse_scripts_is_no_input_for_them() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "draggable": true,
            "scripts": [{"name": "go", "status": "mouse_down", "tiles": ["turn(90)"]}]}"#,
    );
    let to = person.to_screen(100.0, 50.0);
    person.carry(person.to_screen(0.0, 0.0), to);
    person.let_go(to);
    person.click("Step");
    let car = person.on_stage("Car");
    assert_eq!((car.position, car.heading), (Point::new(100.0, 50.0), 0.0));
}

#[test]
fn a_click_on_a_locked_piece_goes_to_its_board_and_selects_nothing() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Board", "kind": "playfield", "origin_at_center": true,
            "width": 300, "length": 300, "variables": {"clicks": 0},
            "scripts": [{"name": "press", "status": "mouse_down",
                "tiles": ["clicks += 1", "if clicks == 2:", "  Pawn.erase()"]}]},
           {"name": "Pawn", "in": "Board", "x": -100, "locked": true},
           {"name": "Loose", "in": "Board", "x": 100}"#,
    );
    person.click("Select World");
    // The first click finds the clock idle, and the second takes the piece while the button is down.
    for clicks in 1..=2 {
        let pawn = person.to_screen(-100.0, 0.0);
        person.move_to(pawn);
        for is_pressed in [true, false] {
            person.button(pawn, is_pressed);
            person.harness.run_steps(10);
        }
        person.assert_true(&format!("Board.clicks == {clicks}"));
        assert_eq!(person.selected_name(), "World");
    }
    person.click_at(person.to_screen(100.0, 0.0));
    assert_eq!(person.selected_name(), "Loose");
}

#[test]
fn a_drag_over_a_locked_backdrop_is_play_while_the_clock_runs() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Paper", "width": 400, "length": 400, "locked": true},
           {"name": "Car", "scripts": [{"name": "go", "status": "ticking",
            "tiles": ["if mouse_is_down:", "  x = round(mouse_x)"]}]}"#,
    );
    person.click("Run");
    person.carry(person.to_screen(-150.0, 150.0), person.to_screen(150.0, 150.0));
    person.wait_for_a_tick();
    assert_eq!(person.on_stage("Car").position.x, 150.0);
    assert_eq!(person.on_stage("Paper").position, Point::ZERO);
}

#[test]
fn tiles_do_not_move_a_player_while_it_is_held() {
    let mut person = ticking(&["forward(1)"]);
    let Point { x, y } = person.on_stage("Car").position;
    person.carry(person.to_screen(x, y), person.to_screen(-100.0, y));
    person.wait_for_a_tick();
    let held = person.on_stage("Car").position;
    assert_eq!(held.x, -100.0);
    person.wait_for_a_tick();
    assert_eq!(person.on_stage("Car").position, held);
    person.let_go(person.to_screen(-100.0, y));
    person.wait_for_a_tick();
    assert!(person.on_stage("Car").position.y > held.y);
}

#[test]
fn reset_takes_back_steering_and_keeps_arranging() {
    let mut person = ticking(&["turn(Wheel.heading)"]);
    person.click("Select Wheel");
    person.click("Turn");
    person.click("Turn");
    assert_eq!(person.on_stage("Wheel").heading, 30.0);
    person.wait_for_a_tick();
    assert_ne!(person.on_stage("Car").heading, 0.0);
    person.click("Reset");
    assert_eq!((person.on_stage("Wheel").heading, person.on_stage("Car").heading), (0.0, 0.0));

    person.click("Turn");
    person.click("Run");
    person.wait_for_a_tick();
    person.click("Reset");
    assert_eq!((person.on_stage("Wheel").heading, person.on_stage("Car").heading), (15.0, 0.0));
}

#[test]
fn zoom_and_display_scale_play_no_part_in_a_run() {
    let run = |scale: f32, zooms: usize| {
        let mut person = Driver::with_centered_world(
            r#"{"name": "Car", "draggable": true, "scripts": [{"name": "go", "status": "ticking",
                "tiles": ["forward(37)", "if obtrudes:", "  turn(random(170))"]}], "y": 200}"#,
        );
        person.click("Trace tab");
        person.click("Every tile");
        person.use_stage_tool("Zoom in", zooms);
        person.click("Reset");
        person.harness.set_pixels_per_point(scale);
        person.harness.set_size(vec2(1366.0, 768.0) * (1.0 + zooms as f32 / 10.0));
        person.press_times(Key::F10, 8);
        let lines = person
            .session()
            .journal()
            .trace
            .iter()
            .flat_map(|it| it.lines(person.session().world()).to_vec());
        lines.map(|it| it.text).collect::<Vec<_>>()
    };
    let plain = run(1.0, 0);
    assert!(plain.iter().any(|it| it.contains("heading")), "{plain:?}");
    assert_eq!(run(1.25, 1), plain);
    assert_eq!(run(2.0, 3), plain);
}

#[test]
fn a_tap_within_one_frame_fires_a_button_once() {
    let mut person = Driver::with_centered_world(
        r#"{"name": "Car", "scripts": [{"name": "go", "status": "mouse_up", "tiles": ["turn(10)"]}]}"#,
    );
    let (pos, button) = (person.to_screen(0.0, 0.0), egui::PointerButton::Primary);
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    for heading in [10.0, 20.0] {
        let tap = [Event::PointerMoved(pos), event(true), event(false), Event::PointerGone];
        person.harness.input_mut().events.extend(tap);
        person.harness.run_steps(20);
        assert_eq!(person.on_stage("Car").heading, heading);
    }
}

#[test]
fn the_halo_of_a_moving_player_waits_for_the_pointer() {
    let mut person = ticking(&["forward(3)"]);
    let far = person.to_screen(250.0, -200.0);
    person.move_to(far);
    person.move_to(person.find("Turn").center());
    let (handle, y) = (person.find("Turn"), person.on_stage("Car").position.y);
    person.wait_for_a_tick();
    assert!(person.on_stage("Car").position.y > y);
    assert_eq!(person.find("Turn"), handle);
    person.move_to(far);
    assert!(person.find("Turn").top() < handle.top());
}

#[test]
fn the_halo_does_not_cover_what_a_player_says_until_the_pointer_comes() {
    let mut person = ticking(&["say(\"Knock, knock!\")"]);
    person.wait_for_a_tick();
    person.settle();
    assert_eq!(person.all("Turn"), []);
    person.move_to(person.to_screen(250.0, -200.0));
    assert_eq!(person.all("Turn").len(), 1);
}

#[test]
fn a_key_does_not_stick_when_it_is_let_go_at_the_welcome_screen() {
    let mut person = ticking(&["turn(7)"]);
    person.harness.key_down(Key::ArrowUp);
    assert_eq!(keys_down(&mut person), ["up"]);
    for is_shown in [true, false] {
        person.harness.state_mut().commands.push_back(Command::ShowWelcome(is_shown));
        person.settle();
        if is_shown {
            person.harness.key_up(Key::ArrowUp);
            person.settle();
        }
    }
    assert_eq!(keys_down(&mut person), [""; 0]);
}
