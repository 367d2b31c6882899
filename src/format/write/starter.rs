//! Writes a project's starter.

use serde_json::Value as Json;

use super::{Entry, players, state};
use crate::format::values::write_number;
use crate::model::{Handout, Settings, Starter, World};

/// `start` is that of the project which has the starter.
pub(super) fn write(starter: &Starter, start: &World) -> Entry {
    let Starter { is_original, instructions, tiles, locked, tests, handout, extras } = starter;
    let mut entry = Entry::default();
    entry.put_unless("original", *is_original, false);
    entry.put_list("instructions", instructions.split('\n').filter(|_| !instructions.is_empty()));
    entry.put_some("tiles", tiles.as_ref().map(|it| Json::from_iter(it.iter().cloned())));
    entry.put_list("locked", locked.iter().map(|name| name.as_str()));
    let tests = tests.iter().map(|test| {
        let mut entry = Entry::default();
        entry.put_unless("title", test.title.as_str(), "");
        entry.0.extend(test.stored.clone());
        entry
    });
    entry.put_list("tests", tests);
    if let Some(handout) = handout {
        put_handout(&mut entry, handout, start);
    }
    entry.0.extend(extras.clone());
    entry
}

/// Nothing, for as long as the project's own start is as it was handed out.
fn put_handout(starter: &mut Entry, handout: &Handout, start: &World) {
    let given = handed_out(&handout.start, start);
    if handout.renamed.is_empty() && given == handed_out(start, start) {
        return;
    }
    starter.put("handout", given);
    let renames = handout.renamed.iter().map(|(original, now)| {
        let mut entry = Entry::default();
        entry.put_some("of", original.of.as_deref());
        entry.put("name", original.name.as_str());
        entry.put("to", now.as_str());
        entry
    });
    starter.put_list("renamed", renames);
}

/// A picture that `outer` has too is not written twice.
fn handed_out(world: &World, outer: &World) -> Json {
    let (definitions, usual) = (world.definitions(), Settings::default());
    let mut entry = Entry::default();
    let [rate, usual_rate] =
        [&definitions.settings, &usual].map(|it| write_number(it.ticks_per_second));
    entry.put_unless("ticks_per_second", rate, usual_rate);
    entry.put_unless("seed", definitions.settings.seed, usual.seed);
    entry.put("players", players::write(world, None));
    let pictures = definitions.pictures.iter().map(|(name, picture)| {
        let own = outer.definitions().pictures.get(name);
        let is_shared = own.is_some_and(|it| it.stored == picture.stored);
        (name.as_str(), if is_shared { Json::Null } else { picture.stored.clone() })
    });
    entry.put_map("pictures", pictures);
    entry.put_map("state", state::write(world));
    entry.into()
}
