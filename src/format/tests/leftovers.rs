//! What has been removed or replaced is not saved, and what may still be needed is.

use serde_json::{Value as Json, json};

use super::*;
use crate::base::{Bitmap, Color, Name, message};
use crate::edit::{Gesture, names, players, scripts, sounds};
use crate::model::{Clip, PlayerId, PortableValue};

/// A Cat that wears `cat`, with these tiles. The project has other pictures too.
fn project(tiles: &str, pictures: &[&str]) -> Simulator {
    let picture = json!({"palette": {"r": "#f00"}, "rows": ["r"]});
    let pictures = pictures.iter().chain(&["cat"]).map(|&name| (name, picture.clone()));
    let project = json!({"ticktoys": 1, "pictures": Json::from_iter(pictures), "players": [
        {"name": "World"},
        {"name": "Cat", "kind": "sketch", "graphic": "cat", "variables": {"n": 1},
         "scripts": [{"name": "s", "tiles": tiles}]},
        {"name": "Diary", "kind": "text", "characters": "secret"},
    ]});
    Simulator::new(open(project.to_string()))
}

fn edit(simulator: &mut Simulator, player: &str, gesture: impl Fn(&World, PlayerId) -> Gesture) {
    let world = simulator.world();
    simulator.perform(gesture(world, world.player_named(player).unwrap())).unwrap();
}

fn set_background(simulator: &mut Simulator, name: &str) {
    let photo = || picture_from_bitmap(Bitmap::from_fn(2, 2, |_, _| Color::BLACK));
    edit(simulator, "World", |world, id| players::set_background(world, id, &name.into(), photo()));
}

fn set_tiles(simulator: &mut Simulator, text: &str) {
    edit(simulator, "Cat", |it, id| scripts::set_text(it, it.scripts_of(id).next().unwrap(), text));
}

fn set(simulator: &mut Simulator, player: &str, property: &str, value: PortableValue) {
    let name = || message!("gesture-move", name = player);
    edit(simulator, player, |it, id| players::set(it, id, name(), &[(property, value.clone())]));
}

fn run(simulator: &mut Simulator, text: &str) {
    simulator.send(crate::model::Input::Run(text.to_owned()));
    assert!(simulator.tick().is_well());
}

fn saved(simulator: &Simulator) -> String {
    write_project(simulator.document())
}

/// The file must also open with no warning.
fn saved_pictures(simulator: &Simulator) -> Vec<String> {
    open(saved(simulator)).present.definitions().pictures.keys().map(Name::to_string).collect()
}

#[test]
fn a_replaced_background_is_not_saved_until_undo_brings_it_back() {
    let mut simulator = project("", &[]);
    set_background(&mut simulator, "family");
    set_background(&mut simulator, "forest");
    assert_eq!(saved_pictures(&simulator), ["cat", "forest"]);
    _ = simulator.undo();
    assert_eq!(saved_pictures(&simulator), ["cat", "family"]);
    set(&mut simulator, "World", "graphic", PortableValue::Picture(None));
    assert_eq!(saved_pictures(&simulator), ["cat"]);
}

#[test]
fn a_picture_is_saved_while_a_tile_may_ask_for_it() {
    for (tiles, is_saved) in [
        (r#"graphic = picture("walk1")"#, true),
        (r#"graphic = picture(join("walk", n))"#, true),
        ("graphic = picture(answer)", true),
        (r#"graphic = picture(join("jump", n))"#, false),
        (r#"say("walk1")"#, false),
    ] {
        let mut simulator = project("", &[]);
        set_background(&mut simulator, "walk1");
        set_tiles(&mut simulator, tiles);
        set_background(&mut simulator, "forest");
        assert_eq!(saved_pictures(&simulator).contains(&"walk1".into()), is_saved, "{tiles}");
    }
}

#[test]
fn a_picture_that_only_a_changed_tile_named_stays_in_the_open_project() {
    let mut simulator = project(r#"graphic = picture("dog")"#, &["dog"]);
    set_tiles(&mut simulator, "forward(1)");
    assert_eq!(saved_pictures(&simulator), ["cat"]);
    set_tiles(&mut simulator, r#"graphic = picture("dog")"#);
    assert_eq!(saved_pictures(&simulator), ["cat", "dog"]);
}

#[test]
fn a_picture_that_only_a_deleted_variable_held_is_not_saved() {
    let text = edited(CAR, r#""speed": 5"#, r#""speed": 5, "album": [[{"picture": "me"}]]"#);
    let text = edited(&text, r#""pictures": {"#, r#""pictures": {"me": {"rows": ["."]},"#);
    let mut simulator = Simulator::new(open(text));
    assert_eq!(saved_pictures(&simulator), ["car", "me"]);
    edit(&mut simulator, "Car", |it, id| names::delete_own(it, it[id].family, &"album".into()));
    assert!(!saved(&simulator).contains(r#""me""#));
}

#[test]
fn a_picture_that_was_put_in_to_be_chosen_later_is_saved() {
    let mut simulator = project("", &["dog"]);
    set(&mut simulator, "Cat", "graphic", PortableValue::Picture(Some("dog".into())));
    set(&mut simulator, "Cat", "graphic", PortableValue::Picture(Some("cat".into())));
    assert_eq!(saved_pictures(&simulator), ["cat", "dog"]);
}

#[test]
fn a_picture_that_reset_brings_back_is_saved() {
    let mut simulator = project("", &["dog"]);
    run(&mut simulator, r#"Cat.graphic = picture("dog")"#);
    assert_eq!(saved_pictures(&simulator), ["cat", "dog"]);
    simulator.start_from_here().unwrap();
    assert_eq!(saved_pictures(&simulator), ["dog"]);
}

#[test]
fn an_erased_player_is_saved_only_while_a_tile_names_it() {
    let mut simulator = project("say(Diary.characters)", &[]);
    run(&mut simulator, "Diary.erase()");
    simulator.start_from_here().unwrap();
    assert!(saved(&simulator).contains("secret"));
    set_tiles(&mut simulator, "forward(1)");
    assert!(!saved(&simulator).contains("Diary"));
    simulator.tick();
    assert!(!saved(&simulator).contains("Diary"), "the start still has it in its trash");
}

#[test]
fn nothing_is_left_of_what_was_deleted_in_the_middle_of_a_run() {
    let mut simulator = project(r#"say("whisper")"#, &[]);
    let sound = sound_from_clip(Clip { rate: 8_000, samples: [1, 2].into() });
    simulator.perform(sounds::add(simulator.world(), &"voice".into(), sound).1).unwrap();
    run(&mut simulator, "Diary.copy().erase()");
    let (before, private) = (saved(&simulator), ["voice", "whisper", "secret", "Diary"]);
    assert_eq!(private.map(|it| before.contains(it)), [true; 4]);

    simulator.perform(sounds::delete(&"voice".into())).unwrap();
    edit(&mut simulator, "Cat", |it, id| names::delete_own(it, it[id].family, &"s".into()));
    set(&mut simulator, "Diary", "characters", PortableValue::Text(Default::default()));
    assert_eq!(private.map(|it| saved(&simulator).contains(it)), [false, false, false, true]);
    edit(&mut simulator, "Diary", players::delete);
    assert!(!saved(&simulator).contains("Diary"));
    (0..4).for_each(|_| _ = simulator.undo());
    assert_eq!(saved(&simulator), before);
}
