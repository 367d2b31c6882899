//! Changing costumes while a script steps through them.

use serde_json::json;

use crate::base::{Bitmap, Color, limits};
use crate::edit::costumes;
use crate::format::{picture_from_bitmap, read_project};
use crate::model::PlayerId;
use crate::simulator::Session;

/// Cat wears the next of `a`, `b` and `c` on each tick. They are 10, 20 and 30 wide.
fn walking_cat() -> (Session, PlayerId) {
    let picture = |row| json!({"palette": {"r": "#f00"}, "rows": [row]});
    let project = json!({"ticktoys": 1,
        "pictures": {"a": picture("r"), "b": picture("rr"), "c": picture("rrr")},
        "players": [{"name": "World"},
            {"name": "Cat", "kind": "sketch", "costumes": ["a", "b", "c"], "scale_factor": 10,
             "scripts": [{"name": "go", "status": "ticking", "tiles": ["next_costume()"]}]}]});
    let session = Session::new(read_project(project.to_string().as_bytes()).unwrap().document);
    let cat = session.world().player_named("Cat").unwrap();
    (session, cat)
}

fn worn(session: &Session) -> (&str, f64) {
    let cat = &session.world()[session.world().player_named("Cat").unwrap()];
    (cat.properties.graphic.as_ref().unwrap(), cat.size.x)
}

#[test]
fn a_moment_whose_costume_was_deleted_later_shows_the_next_one_at_the_same_scale() {
    let (mut session, cat) = walking_cat();
    session.steps(3);
    session.perform(costumes::delete(session.world(), cat, 1).unwrap()).unwrap();
    assert!(!session.world().definitions().pictures.contains_key("b"));
    session.go_to(1);
    assert_eq!(worn(&session), ("c", 30.0));
}

#[test]
fn undoing_a_new_costume_after_some_ticks_keeps_the_one_that_is_worn() {
    let (mut session, cat) = walking_cat();
    session.perform(costumes::duplicate(session.world(), cat, 0).unwrap()).unwrap();
    session.steps(1);
    session.undo().unwrap();
    assert_eq!(
        (worn(&session), session.world()[cat].properties.costumes().len()),
        (("b", 20.0), 3)
    );
}

#[test]
fn there_is_a_limit_on_costumes() {
    let (session, cat) = walking_cat();
    let adding = |count| {
        let dot = picture_from_bitmap(Bitmap::from_fn(1, 1, |_, _| Color::BLACK));
        costumes::add(session.world(), cat, costumes::numbered("dot", vec![dot; count]))
    };
    assert!(adding(limits::COSTUMES - 3).is_ok());
    assert_eq!(adding(limits::COSTUMES - 2).unwrap_err().key(), "fault-too-many-costumes");
}
