//! A text game, played in the window.

use egui::Key;

use super::driver::Driver;

const ADVENTURE: &str = include_str!("../../../projects/adventure.json");

fn story(person: &Driver) -> String {
    let world = person.world();
    world[world.player_named("Screen").unwrap()].properties.characters.to_string()
}

#[test]
fn words_typed_at_the_stage_are_an_answer_and_the_console_walks_too() {
    let mut person = Driver::with_project(ADVENTURE);
    person.enter("west");
    person.enter("take lamp");
    assert!(story(&person).ends_with("> take lamp\nYou take the lamp.\n"), "{}", story(&person));
    person.click("Console tab");
    person.click("Type a line to run it, such as World.timer = 0");
    person.enter("east");
    person.enter("north");
    assert!(story(&person).contains("\nPORCH\n"), "{}", story(&person));
}

#[test]
fn typing_stays_with_a_project_that_reads_keys() {
    let mut person = Driver::with_players(
        r#"{"name": "Ear", "scripts": [
            {"name": "hear", "status": "answered", "tiles": ["x = 1"]},
            {"name": "steer", "status": "key_down", "tiles": ["y = 1"]}]}"#,
    );
    person.type_text("w");
    person.press(Key::Enter);
    let world = person.world();
    assert_eq!(world[world.player_named("Ear").unwrap()].position.x, 0.0);
}
