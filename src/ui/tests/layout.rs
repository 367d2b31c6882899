//! Where the panes and their buttons are, on screens of each shape.

use egui::{Key, ViewportId, vec2};

use super::driver::Driver;
use super::overlapping::SCREENS;
use crate::platform::{Preferences, WindowSize};
use crate::ui::shell::app::Desktop;

#[test]
fn on_every_screen_a_car_is_added_given_a_tile_and_seen_to_move() {
    for size in SCREENS {
        let mut person = Driver::with_project(r#"{"ticktoys": 1, "players": [{"name": "World"}]}"#);
        person.move_to_screen(size, 1.0);
        person.click_each(&["Add a player", "Car"]);
        let space = person.find("Empty space among Car’s scripts");
        person.drag(person.find("Car forward by 5"), space.center());
        assert_eq!(person.script("Car", "script1"), ["forward(5)"], "{size}");
        let stage = person.find("Stage");
        assert!(stage.width() >= 360.0 && stage.height() >= 270.0, "{stage} of {size}");
        person.click("Inside a tick tab");
        let stage = person.find("Stage");
        assert!(stage.width() >= 300.0 && stage.height() >= 200.0, "{stage} of {size}");
    }
}

#[test]
fn no_button_of_the_top_bar_shifts_with_the_title_an_edit_or_a_run() {
    let places =
        |person: &Driver| ["Open", "Undo", "Step", "Reset", "View"].map(|it| person.find(it));
    let short =
        Driver::with_project(r#"{"ticktoys": 1, "title": "A", "players": [{"name": "World"}]}"#);
    let mut long = Driver::with_project(
        r#"{"ticktoys": 1, "title": "The very long journey of a small red car", "players": [
            {"name": "World", "scripts": [{"name": "go", "status": "ticking", "tiles": ["print(1)"]}]}]}"#,
    );
    long.click_each(&["Add a player", "Car", "Run"]);
    assert_eq!(places(&short), places(&long));
}

#[test]
fn the_drawer_starts_closed_and_stays_as_it_was_left_in_the_next_project() {
    let mut person = Driver::with_players(r#"{"name": "Car"}"#);
    let is_open = |person: &Driver| person.project().view.drawer.is_open;
    for is_wanted in [false, true] {
        if is_wanted {
            person.click("Queues tab");
        }
        person.press_ctrl(Key::N);
        assert!(person.world().player_named("Car").is_none());
        assert_eq!(is_open(&person), is_wanted);
    }
}

#[test]
fn the_strip_shows_a_dozen_whole_chips_and_keeps_the_rest_and_watchers_behind_one_button() {
    let players: Vec<_> = (1..=30).map(|number| format!(r#"{{"name": "P{number}"}}"#)).collect();
    let watcher = r#"{"name": "Score", "kind": "watcher", "watching": ["P1.x"]}"#;
    let mut person = Driver::with_players(&format!("{watcher}, {}", players.join(", ")));
    person.move_to_screen(vec2(1366.0, 650.0), 1.0);
    let chips: Vec<_> =
        person.names_shown().into_iter().filter(|it| it.starts_with("Select ")).collect();
    assert!(chips.len() >= 12 && !chips.contains(&"Select Score".to_owned()), "{chips:?}");
    let stage = person.find("Stage");
    assert!(chips.iter().all(|it| stage.expand(0.5).x_range().contains(person.find(it).right())));
    for name in ["P30", "Score"] {
        person.click_each(&["All players", &format!("Select {name}")]);
        assert_eq!(person.selected_name(), name);
        assert_eq!(person.all(&format!("Select {name}")).len(), 1, "it now has a chip");
    }
}

#[test]
fn the_window_starts_maximized_and_then_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("preferences.json");
    let stored = || Preferences::load(Some(&file)).window;
    assert!(stored().is_maximized);
    let mut person =
        Driver::start_on(Desktop { preferences_file: Some(file.clone()), ..Desktop::default() });
    person.click("New project");
    for (size, is_maximized) in [(vec2(1000.0, 620.0), false), (vec2(1366.0, 705.0), true)] {
        let viewport = person.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.maximized = Some(is_maximized);
        person.harness.set_size(size);
        person.wait_until(|_| stored().is_maximized == is_maximized);
        assert_eq!(stored(), WindowSize { restored: [1000.0, 620.0], is_maximized });
    }
}
