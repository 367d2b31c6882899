//! Writes a project. Whatever the reader would assume is left out.

mod leftovers;
mod object;
mod players;
mod plots;
mod rests;
mod starter;
mod state;
mod surfaces;
mod test_setting;
mod variables;

use serde_json::Value as Json;

use super::input::InputSchedule;
use super::json::pretty;
use super::json::pretty::LazyList;
use super::values::write_number;
use crate::keys;
use crate::keys::{VERSION, project, standalone_test, start, test};
use crate::model::{Document, Settings};
pub(crate) use leftovers::without_leftovers;
use object::Object;
use surfaces::Packer;
pub(crate) use test_setting::TestSetting;
use variables::SharedValues;

/// The text of a file from which the project goes on exactly where it is.
pub(crate) fn write_project(document: &Document) -> String {
    let document = without_leftovers(document, "");
    pretty::lay_out(&project(&document, &shared_values(&document)))
}

/// A test that holds its own project. Each of `expected` is an entry of `expect`.
pub(crate) fn write_test(
    about: &str,
    document: &Document,
    ticks: u64,
    input: &InputSchedule,
    expected: Vec<Json>,
) -> String {
    let (input, expected) = (input.write(), Json::from(expected));
    let document = without_leftovers(document, &format!("{input}{expected}"));
    let shared = shared_values(&document);
    let mut file = Object::default();
    file.put(test::ABOUT, about);
    file.put(test::TICKS, ticks);
    file.put_unless(test::INPUT, input, Json::Array(Vec::new()));
    file.put(test::EXPECT, expected);
    file.put_tree(standalone_test::PROJECT, project(&document, &shared));
    pretty::lay_out(&file)
}

fn shared_values(Document { present, start, .. }: &Document) -> SharedValues<'_> {
    let in_start = players::stated_values(start, Some(present));
    let in_rests = [present, start].into_iter().flat_map(|world| {
        world.queued_rests().flat_map(|(_, rest)| rest.values()).map(move |value| (world, value))
    });
    SharedValues::among(players::stated_values(present, None).chain(in_start).chain(in_rests))
}

fn project<'a>(document: &'a Document, shared: &'a SharedValues<'a>) -> Object<'a> {
    const STATES: [&str; 2] = [project::STATE.name, project::START.name];
    let Document { present, start, plots } = document;
    let definitions = present.definitions();
    let (settings, usual) = (&definitions.settings, Settings::default());
    let [state_extras, start_extras] = STATES.map(|key| settings.extras.get(key)?.as_object());

    let mut file = Object::default();
    file.put(project::TICKTOYS, VERSION);
    file.put_unless(project::TITLE, settings.title.as_str(), &usual.title);
    let [rate, usual_rate] =
        [settings, &usual].map(|settings| write_number(settings.ticks_per_second));
    file.put_unless(project::TICKS_PER_SECOND, rate, usual_rate);
    file.put_unless(project::SEED, settings.seed, usual.seed);
    file.put_some(project::KEPT_SEED, settings.kept_seed);
    file.put_unless(project::STEP_LIMIT, settings.step_limit, usual.step_limit);
    if let Some(starter) = &settings.starter {
        file.put_tree(project::STARTER, starter::write(starter, start));
    }
    file.put_tree(project::PLAYERS, LazyList::of(|| players::write(present, None, Some(shared))));
    file.put_lazy_list(project::SHARED_VALUES, || shared.entries());
    let pictures = definitions.pictures.iter();
    file.put_map(
        project::PICTURES,
        pictures.map(|(name, picture)| (name.as_str(), &picture.stored)),
    );
    let sounds = definitions.sounds.iter();
    file.put_map(project::SOUNDS, sounds.map(|(name, sound)| (name.as_str(), &sound.stored)));
    file.put_extras(settings.extras.iter().filter(|(key, _)| !STATES.contains(&key.as_str())));

    let mut packer = Packer::default();
    let [mut state, start_state] =
        [present, start].map(|world| state::write(world, Some(shared), &mut packer));
    let is_at_start =
        pretty::are_equal(&start_state, &state) && players::repeats_present(start, present);
    state.put_map(keys::state::PLOTS, plots::write(plots, present));
    state.put_extras(state_extras.into_iter().flatten());
    file.put_object(project::STATE, state);
    if !is_at_start || start_extras.is_some() {
        let mut entry = Object::default();
        entry.put_tree(
            start::PLAYERS,
            LazyList::of(|| players::write(start, Some(present), Some(shared))),
        );
        entry.append(start_state);
        entry.put_extras(start_extras.into_iter().flatten());
        file.put_tree(project::START, entry);
    }
    file
}
