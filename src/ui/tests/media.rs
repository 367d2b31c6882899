//! The list of pictures and sounds.

use egui::Key;
use serde_json::{Value, json};

use super::driver::Driver;
use crate::edit::tests::moment::Moment;
use crate::edit::{MediaKind, media_uses};
use crate::model::Document;

const PICTURES: [&str; 6] = ["cat", "jump", "held", "night", "walk 1", "spare"];
const TWO_SAMPLES: &str = "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQQAAAAAAQAC";

/// A Cat with two costumes, a picture in a variable, and a script of these tiles.
pub(super) fn project(tiles: &[&str], starter: Option<Value>) -> Driver {
    let picture = json!({"palette": {"r": "#f00"}, "rows": ["rrr", "rrr"]});
    let pictures: Value = PICTURES.into_iter().map(|name| (name, picture.clone())).collect();
    let sound = json!({"wav": TWO_SAMPLES});
    let sounds: Value = ["hello", "song 1"].into_iter().map(|name| (name, sound.clone())).collect();
    let mut file = json!({"ticktoys": 1, "pictures": pictures, "sounds": sounds, "players": [
        {"name": "World"},
        {"name": "Cat", "kind": "sketch", "graphic": "cat", "costumes": ["cat", "jump"],
         "variables": {"n": 1, "word": "", "all": [[{"picture": "held"}]]},
         "scripts": [{"name": "go", "tiles": tiles}]}]});
    if let Some(starter) = starter {
        file["starter"] = starter;
    }
    Driver::with_project(&file.to_string())
}

fn unused(document: &Document) -> Vec<String> {
    let all = [MediaKind::Picture, MediaKind::Sound].map(|kind| media_uses(document, kind));
    let unused = all.into_iter().flatten().filter(|(_, uses)| uses.is_empty());
    unused.map(|(name, _)| name.to_string()).collect()
}

impl Driver {
    fn open_media(&mut self) {
        self.click(&crate::present::tr!("project-menu"));
        self.click("Pictures and sounds…");
    }

    fn media_names(&self) -> Vec<&str> {
        let definitions = self.world().definitions();
        definitions.pictures.keys().chain(definitions.sounds.keys()).map(|it| it.as_str()).collect()
    }
}

#[test]
fn nothing_that_a_tile_may_ask_for_is_unused() {
    let (pictures, sounds) = (["night", "spare", "walk 1"], ["hello", "song 1"]);
    for (tile, kept) in [
        ("forward(1)", &[][..]),
        (r#"graphic = picture("night")"#, &["night"]),
        (r#"graphic = picture(join("walk ", n))"#, &["walk 1"]),
        ("graphic = picture(word)", &pictures),
        (r#"costumes = [graphic, "night", join("walk ", n)]"#, &["night", "walk 1"]),
        ("costumes = all", &pictures),
        (r#"play_until_done("hello")"#, &["hello"]),
        (r#"make_sound(join("song ", n))"#, &["song 1"]),
        ("make_sound(word)", &sounds),
        (r#"make_sound("hello" +"#, &["hello"]),
    ] {
        let mut wanted = [&pictures[..], &sounds].concat();
        wanted.retain(|name| !kept.contains(name));
        let person = project(&[tile], None);
        assert_eq!(unused(person.document()), wanted, "{tile}");
        wanted.retain(|name| pictures.contains(name));
        let left_out = crate::edit::pictures::unused(person.document());
        assert!(left_out.iter().map(|name| name.as_str()).eq(wanted), "{tile}");
    }
}

#[test]
fn the_unused_go_in_one_undo_and_what_only_the_start_needs_stays() {
    let mut person = project(&[r#"make_sound(join("song ", n))"#], None);
    person.run_typed(r#"Cat.costumes = ["night"]"#);
    let before = Moment::of(person.document());
    person.open_media();
    for words in [
        "3 × 2 pixels · 1 KB",
        "0.1 s · 1 KB",
        "Cat, at the start",
        "Maybe: Cat go, line 1",
        "In all: 1 KB",
    ] {
        person.assert_sees(words);
    }
    person.click("Remove the unused (3)");
    assert_eq!(person.media_names(), ["cat", "held", "jump", "night", "song 1"]);
    person.undo();
    before.assert_is(person.document(), "one undo");
}

#[test]
fn a_use_leads_to_its_tile_and_deleting_what_is_used_asks_first() {
    let mut person = project(&[r#"make_sound("hello")"#], None).tall();
    person.click("Select World");
    person.open_media();
    person.click("Cat go, line 1");
    assert_eq!(person.selected_name(), "Cat");
    person.open_media();
    person.click_each(&[
        "Delete spare",
        "Delete hello",
        "Cancel",
        "Delete jump",
        "Delete jump anyway",
    ]);
    assert_eq!(person.media_names(), ["cat", "held", "night", "walk 1", "hello", "song 1"]);
    assert_eq!(person.on_stage("Cat").properties.costumes().len(), 1);
    for (name, cause) in [("cat", "needs at least one costume"), ("held", "Cat still has")] {
        person.click(&format!("Delete {name}"));
        assert!(person.last_notice().contains(cause), "{}", person.last_notice());
    }
    person.press(Key::Escape);
    person.save_and_open();
}

#[test]
fn what_a_locked_player_uses_cannot_be_deleted() {
    let tiles = [r#"make_sound("hello")"#, r#"graphic = picture("night")"#];
    let starter = json!({"locked": ["Cat"], "tests": [{"title": "Sings", "ticks": 1,
        "expect": [{"tick": 1, "sounds": ["song 1"]}]}]});
    let mut person = project(&tiles, Some(starter)).tall();
    person.open_media();
    for name in ["hello", "night", "jump"] {
        person.click_each(&[&format!("Delete {name}"), &format!("Delete {name} anyway")]);
        assert!(person.media_names().contains(&name), "{name}");
        assert!(person.last_notice().contains("Cat is locked"));
    }
    assert_eq!(unused(person.document()), ["spare", "walk 1"]);
}
