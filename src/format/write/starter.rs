//! Writes a project's starter.

use serde_json::Value as Json;

use super::object::Object;
use super::surfaces::Packer;
use super::{players, state};
use crate::format::json::pretty;
use crate::format::json::pretty::LazyList;
use crate::format::values::write_number;
use crate::keys::{attached_test, project, rename, starter};
use crate::model::{Handout, PupilName, Settings, Starter, World};

/// `start` is that of the project which has the starter.
pub(super) fn write<'a>(starter: &'a Starter, start: &'a World) -> Object<'a> {
    let Starter { is_original, pupil, instructions, tiles, locked, tests, handout, extras } =
        starter;
    let mut entry = Object::default();
    entry.put_unless(starter::ORIGINAL, *is_original, false);
    entry.put_some(starter::PUPIL, pupil.as_ref().map(PupilName::as_str));
    entry.put_list(
        starter::INSTRUCTIONS,
        instructions.split('\n').filter(|_| !instructions.is_empty()),
    );
    entry.put_some(
        starter::TILES,
        tiles.as_ref().map(|tiles| Json::from_iter(tiles.iter().cloned())),
    );
    entry.put_list(starter::LOCKED, locked.iter().map(|name| name.as_str()));
    let tests = tests.iter().map(|test| {
        let mut entry = Object::default();
        entry.put_unless(attached_test::TITLE, test.title.as_str(), "");
        entry.put_extras(&test.stored);
        entry
    });
    entry.put_objects(starter::TESTS, tests.collect());
    if let Some(handout) = handout {
        put_handout(&mut entry, handout, start);
    }
    entry.put_extras(extras);
    entry
}

/// Writes nothing while the project's own start is still as it was handed out.
fn put_handout<'a>(starter: &mut Object<'a>, handout: &'a Handout, start: &'a World) {
    let given = handed_out(&handout.start, start);
    if handout.renamed.is_empty() && pretty::are_equal(&given, &handed_out(start, start)) {
        return;
    }
    starter.put_tree(starter::HANDOUT, given);
    let renames = handout.renamed.iter().map(|(original, now)| {
        let mut entry = Object::default();
        entry.put_some(rename::OF, original.of.as_deref());
        entry.put(rename::NAME, original.name.as_str());
        entry.put(rename::TO, now.as_str());
        entry
    });
    starter.put_objects(starter::RENAMED, renames.collect());
}

/// A picture that `outer` has too is not written twice.
fn handed_out<'a>(world: &'a World, outer: &World) -> Object<'a> {
    let (definitions, usual) = (world.definitions(), Settings::default());
    let mut entry = Object::default();
    let [rate, usual_rate] =
        [&definitions.settings, &usual].map(|settings| write_number(settings.ticks_per_second));
    entry.put_unless(project::TICKS_PER_SECOND, rate, usual_rate);
    entry.put_unless(project::SEED, definitions.settings.seed, usual.seed);
    entry.put_tree(project::PLAYERS, LazyList::of(|| players::write(world, None, None)));
    let pictures = definitions.pictures.iter().map(|(name, picture)| {
        let own = outer.definitions().pictures.get(name);
        let is_shared = own.is_some_and(|own| own.stored == picture.stored);
        (name.as_str(), if is_shared { &Json::Null } else { &picture.stored })
    });
    entry.put_map(project::PICTURES, pictures);
    entry.put_object(project::STATE, state::write(world, None, &mut Packer::default()));
    entry
}
