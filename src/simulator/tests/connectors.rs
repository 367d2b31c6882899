//! What edits of its players do to a connector.

use super::*;
use crate::base::Point;
use crate::edit::players::{self, Kinship};
use crate::edit::{Gesture, names};
use crate::model::{ConnectorEnd, PlayerId};

fn edit(session: &mut Session, name: &str, make: impl FnOnce(&Document, PlayerId) -> Gesture) {
    let gesture = make(session.document(), session.world().player_named(name).unwrap());
    session.perform(gesture).unwrap();
}

fn end_of<'w>(world: &'w World, line: &str) -> Option<&'w str> {
    let id = world.attached_to(world.player_named(line).unwrap(), ConnectorEnd::End)?;
    Some(world[id].name.as_str())
}

#[test]
fn an_end_keeps_its_player_through_renaming_copying_and_undone_deleting() {
    let mut session = session(document(
        r#"{"name": "Car", "x": 200}, {"name": "Box", "y": 300},
           {"name": "Line", "kind": "connector", "end_player": "Car"}"#,
    ));
    edit(&mut session, "Car", |document, car| names::rename_player(document, car, "Bus").unwrap());
    edit(&mut session, "Line", |document, line| {
        players::copy(document, &document.present, line, Kinship::Duplicate, Point::ZERO).1
    });
    let saved = read_project(write_project(session.document()).as_bytes()).unwrap().document;
    for world in [&saved.present, &saved.start] {
        assert_eq!([end_of(world, "Line"), end_of(world, "Line2")], [Some("Bus"); 2]);
    }

    let before = session.world().digest();
    edit(&mut session, "Bus", |document, bus| players::delete(&document.present, bus));
    edit(&mut session, "Box", |document, id| names::rename_player(document, id, "Bus").unwrap());
    assert_eq!(end_of(session.world(), "Line"), None);
    assert_eq!(session.number("Line.end_x"), 180.0);
    session.undo().unwrap();
    session.undo().unwrap();
    assert_eq!(session.world().digest(), before);
}
