//! What has been removed or replaced is not saved, and what may still be needed is.

use serde_json::{Value as Json, json};

use super::*;
use crate::base::{Bitmap, Color, Name, message};
use crate::edit::{Gesture, costumes, names, players, scripts, sounds};
use crate::model::{Clip, PlayerId, PortableValue};
use crate::simulator::{Request, Session};

/// A Cat that wears `cat`, with these tiles. The project has other pictures too.
fn project(tiles: &str, pictures: &[&str]) -> Session {
    let picture = json!({"palette": {"r": "#f00"}, "rows": ["r"]});
    let pictures = pictures.iter().chain(&["cat"]).map(|&name| (name, picture.clone()));
    let project = json!({"ticktoys": 1, "pictures": Json::from_iter(pictures), "players": [
        {"name": "World"},
        {"name": "Cat", "kind": "sketch", "graphic": "cat", "variables": {"n": 1},
         "scripts": [{"name": "s", "tiles": tiles}]},
        {"name": "Diary", "kind": "text", "characters": "secret"},
    ]});
    Session::new(open(project.to_string()))
}

fn edit(session: &mut Session, player: &str, gesture: impl Fn(&World, PlayerId) -> Gesture) {
    let world = session.world();
    session.perform(gesture(world, world.player_named(player).unwrap())).unwrap();
}

fn set_background(session: &mut Session, name: &str) {
    let photo = || picture_from_bitmap(Bitmap::from_fn(2, 2, |_, _| Color::BLACK));
    edit(session, "World", |world, id| {
        costumes::set_background(world, id, &name.into(), photo()).unwrap()
    });
}

fn set_tiles(session: &mut Session, text: &str) {
    edit(session, "Cat", |it, id| scripts::set_text(it, it.scripts_of(id).next().unwrap(), text));
}

fn set(session: &mut Session, player: &str, property: &str, value: PortableValue) {
    let name = || message!("gesture-move", name = player);
    edit(session, player, |it, id| players::set(it, id, name(), &[(property, value.clone())]));
}

fn run(session: &mut Session, text: &str) {
    session.send(crate::model::Input::Run(text.to_owned()));
    session.steps(1);
    assert!(session.journal().faults.is_empty());
}

fn saved(session: &Session) -> String {
    write_project(session.document())
}

/// The file must also open with no warning.
fn saved_pictures(session: &Session) -> Vec<String> {
    open(saved(session)).present.definitions().pictures.keys().map(Name::to_string).collect()
}

#[test]
fn a_replaced_background_is_not_saved_until_undo_brings_it_back() {
    let mut session = project("", &[]);
    set_background(&mut session, "family");
    set_background(&mut session, "forest");
    assert_eq!(saved_pictures(&session), ["cat", "forest"]);
    _ = session.undo().unwrap();
    assert_eq!(saved_pictures(&session), ["cat", "family"]);
    set(&mut session, "World", "graphic", PortableValue::Picture(None));
    assert_eq!(saved_pictures(&session), ["cat"]);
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
        let mut session = project("", &[]);
        set_background(&mut session, "walk1");
        set_tiles(&mut session, tiles);
        set_background(&mut session, "forest");
        assert_eq!(saved_pictures(&session).contains(&"walk1".into()), is_saved, "{tiles}");
    }
}

#[test]
fn a_picture_that_only_a_changed_tile_named_stays_in_the_open_project() {
    let mut session = project(r#"graphic = picture("dog")"#, &["dog"]);
    set_tiles(&mut session, "forward(1)");
    assert_eq!(saved_pictures(&session), ["cat"]);
    set_tiles(&mut session, r#"graphic = picture("dog")"#);
    assert_eq!(saved_pictures(&session), ["cat", "dog"]);
}

#[test]
fn a_picture_that_only_a_deleted_variable_held_is_not_saved() {
    let text = edited(CAR, r#""speed": 5"#, r#""speed": 5, "album": [[{"picture": "me"}]]"#);
    let text = edited(&text, r#""pictures": {"#, r#""pictures": {"me": {"rows": ["."]},"#);
    let mut session = Session::new(open(text));
    assert_eq!(saved_pictures(&session), ["car", "me"]);
    edit(&mut session, "Car", |it, id| names::delete_own(it, it[id].family, &"album".into()));
    assert!(!saved(&session).contains(r#""me""#));
}

#[test]
fn a_picture_that_was_put_in_to_be_chosen_later_is_saved() {
    let mut session = project("", &["dog"]);
    set(&mut session, "Cat", "graphic", PortableValue::Picture(Some("dog".into())));
    set(&mut session, "Cat", "graphic", PortableValue::Picture(Some("cat".into())));
    assert_eq!(saved_pictures(&session), ["cat", "dog"]);
}

#[test]
fn a_picture_that_reset_brings_back_is_saved() {
    let mut session = project("", &["dog"]);
    run(&mut session, r#"Cat.graphic = picture("dog")"#);
    assert_eq!(saved_pictures(&session), ["cat", "dog"]);
    session.ask(Request::StartFromHere);
    assert_eq!(saved_pictures(&session), ["cat", "dog"], "it is still a costume");
    edit(&mut session, "Cat", |world, id| costumes::delete(world, id, 0).unwrap());
    assert_eq!(saved_pictures(&session), ["dog"]);
}

#[test]
fn an_erased_player_is_saved_only_while_a_tile_names_it() {
    let mut session = project("say(Diary.characters)", &[]);
    run(&mut session, "Diary.erase()");
    session.ask(Request::StartFromHere);
    assert!(saved(&session).contains("secret"));
    set_tiles(&mut session, "forward(1)");
    assert!(!saved(&session).contains("Diary"));
    session.steps(1);
    assert!(!saved(&session).contains("Diary"), "the start still has it in its trash");
}

#[test]
fn nothing_is_left_of_what_was_deleted_in_the_middle_of_a_run() {
    let mut session = project(r#"say("whisper")"#, &[]);
    let sound = sound_from_clip(Clip { rate: 8_000, samples: [1, 2].into() });
    session.perform(sounds::add(session.world(), &"voice".into(), sound).1).unwrap();
    run(&mut session, "Diary.copy().erase()");
    let (before, private) = (saved(&session), ["voice", "whisper", "secret", "Diary"]);
    assert_eq!(private.map(|it| before.contains(it)), [true; 4]);

    session.perform(sounds::delete(&"voice".into())).unwrap();
    edit(&mut session, "Cat", |it, id| names::delete_own(it, it[id].family, &"s".into()));
    set(&mut session, "Diary", "characters", PortableValue::Text(Default::default()));
    assert_eq!(private.map(|it| saved(&session).contains(it)), [false, false, false, true]);
    edit(&mut session, "Diary", players::delete);
    assert!(!saved(&session).contains("Diary"));
    for _ in 0..4 {
        session.undo().unwrap();
    }
    assert_eq!(saved(&session), before);
}
