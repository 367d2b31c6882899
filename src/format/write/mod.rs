//! Writes a project. Whatever the reader would assume is left out.

mod players;
mod starter;
mod state;

use serde_json::Value as Json;

use super::values::write_number;
use super::{Timetable, VERSION, pretty};
use crate::model::{Document, Extras, Settings};

/// The text of a file from which the project goes on exactly where it is.
pub(crate) fn write_project(document: &Document) -> String {
    pretty::lay_out(&project(document))
}

/// A test that holds its own project. Each of `expected` is an entry of `expect`.
pub(crate) fn write_test(
    about: &str,
    document: &Document,
    ticks: u64,
    input: &Timetable,
    expected: Vec<Json>,
) -> String {
    let mut file = Entry::default();
    file.put("about", about);
    file.put("ticks", ticks);
    file.put_unless("input", input.write(), Json::Array(Vec::new()));
    file.put("expect", expected);
    file.put("project", project(document));
    pretty::lay_out(&file.into())
}

fn project(document: &Document) -> Json {
    let Document { present, start } = document;
    let definitions = present.definitions();
    let (settings, usual) = (&definitions.settings, Settings::default());
    let mut extras = settings.extras.clone();
    let [state_extras, start_extras] =
        ["state", "start"].map(|key| match extras.shift_remove(key) {
            Some(Json::Object(unknown)) => unknown,
            _ => Extras::new(),
        });

    let mut file = Entry::default();
    file.put("ticktoys", VERSION);
    file.put_unless("title", settings.title.as_str(), &usual.title);
    let [rate, usual_rate] = [settings, &usual].map(|it| write_number(it.ticks_per_second));
    file.put_unless("ticks_per_second", rate, usual_rate);
    file.put_unless("seed", settings.seed, usual.seed);
    file.put_unless("step_limit", settings.step_limit, usual.step_limit);
    file.put_some("starter", settings.starter.as_deref().map(|it| starter::write(it, start)));
    file.put("players", players::write(present, None));
    let pictures = definitions.pictures.iter();
    file.put_map("pictures", pictures.map(|(name, it)| (name.as_str(), it.stored.clone())));
    let sounds = definitions.sounds.iter();
    file.put_map("sounds", sounds.map(|(name, it)| (name.as_str(), it.stored.clone())));
    file.0.extend(extras);

    let (state, start_state) = (state::write(present), state::write(start));
    let start_players = players::write(start, Some(present));
    let is_at_start = start_state == state && players::repeat(&start_players, present);
    file.put_map("state", state.into_iter().chain(state_extras));
    if !is_at_start || !start_extras.is_empty() {
        let players = [("players".to_owned(), start_players.into())];
        file.put_map("start", players.into_iter().chain(start_state).chain(start_extras));
    }
    file.into()
}

/// An object being written, whose keys keep the order in which they are put.
#[derive(Default)]
struct Entry(Extras);

impl Entry {
    fn named(name: &str) -> Self {
        let mut entry = Self::default();
        entry.put("name", name);
        entry
    }

    fn put(&mut self, key: &str, value: impl Into<Json>) {
        self.0.insert(key.to_owned(), value.into());
    }

    fn put_unless<T: Into<Json> + PartialEq>(&mut self, key: &str, value: T, usual: T) {
        self.put_some(key, (value != usual).then_some(value));
    }

    fn put_some(&mut self, key: &str, value: Option<impl Into<Json>>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    /// An empty list is left out.
    fn put_list(&mut self, key: &str, items: impl IntoIterator<Item: Into<Json>>) {
        self.put_unless(key, items.into_iter().map(Into::into).collect::<Vec<Json>>(), Vec::new());
    }

    /// An empty object is left out.
    fn put_map<K: Into<String>>(
        &mut self,
        key: &str,
        entries: impl IntoIterator<Item = (K, Json)>,
    ) {
        let entries = entries.into_iter().map(|(key, value)| (key.into(), value));
        self.put_unless(key, entries.collect(), Extras::new());
    }
}

impl From<Entry> for Json {
    fn from(entry: Entry) -> Self {
        Self::Object(entry.0)
    }
}
