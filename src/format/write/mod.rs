//! Writes a project. Whatever the reader would assume is left out.

mod entry;
mod leftovers;
mod players;
mod plots;
mod starter;
mod state;
mod surfaces;
mod variables;

use serde_json::Value as Json;

use super::pretty::{self, LazyList};
use super::values::write_number;
use super::{Timetable, VERSION};
use crate::model::{Document, Settings};
use entry::Entry;
pub(crate) use leftovers::without_leftovers;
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
    input: &Timetable,
    expected: Vec<Json>,
) -> String {
    let (input, expected) = (input.write(), Json::from(expected));
    let document = without_leftovers(document, &format!("{input}{expected}"));
    let shared = shared_values(&document);
    let mut file = Entry::default();
    file.put("about", about);
    file.put("ticks", ticks);
    file.put_unless("input", input, Json::Array(Vec::new()));
    file.put("expect", expected);
    file.put_tree("project", project(&document, &shared));
    pretty::lay_out(&file)
}

fn shared_values(Document { present, start, .. }: &Document) -> SharedValues<'_> {
    let in_start = players::stated_values(start, Some(present));
    SharedValues::among(players::stated_values(present, None).chain(in_start))
}

fn project<'a>(document: &'a Document, shared: &'a SharedValues<'a>) -> Entry<'a> {
    const STATES: [&str; 2] = ["state", "start"];
    let Document { present, start, plots } = document;
    let definitions = present.definitions();
    let (settings, usual) = (&definitions.settings, Settings::default());
    let [state_extras, start_extras] = STATES.map(|key| settings.extras.get(key)?.as_object());

    let mut file = Entry::default();
    file.put("ticktoys", VERSION);
    file.put_unless("title", settings.title.as_str(), &usual.title);
    let [rate, usual_rate] = [settings, &usual].map(|it| write_number(it.ticks_per_second));
    file.put_unless("ticks_per_second", rate, usual_rate);
    file.put_unless("seed", settings.seed, usual.seed);
    file.put_unless("step_limit", settings.step_limit, usual.step_limit);
    if let Some(it) = &settings.starter {
        file.put_tree("starter", starter::write(it, start));
    }
    file.put_tree("players", LazyList::of(|| players::write(present, None, Some(shared))));
    file.put_lazy_list("shared_values", || shared.entries());
    let pictures = definitions.pictures.iter();
    file.put_map("pictures", pictures.map(|(name, it)| (name.as_str(), &it.stored)));
    let sounds = definitions.sounds.iter();
    file.put_map("sounds", sounds.map(|(name, it)| (name.as_str(), &it.stored)));
    file.put_extras(settings.extras.iter().filter(|(key, _)| !STATES.contains(&key.as_str())));

    let (mut state, start_state) = (state::write(present), state::write(start));
    let is_at_start = pretty::are_equal(&start_state, &state) && players::repeat(start, present);
    state.put_entry("plots", plots::write(plots, present));
    state.put_extras(state_extras.into_iter().flatten());
    file.put_entry("state", state);
    if !is_at_start || start_extras.is_some() {
        let mut entry = Entry::default();
        entry.put_tree(
            "players",
            LazyList::of(|| players::write(start, Some(present), Some(shared))),
        );
        entry.append(start_state);
        entry.put_extras(start_extras.into_iter().flatten());
        file.put_tree("start", entry);
    }
    file
}
