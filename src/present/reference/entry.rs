//! One tile's entry in the reference, and searching the entries.

use serde_json::{Value as Json, json};

use crate::base::keyword_enum;
use crate::model::{Kind, Slot};
use crate::present::wording::word_for;
use crate::tiles::Category;

pub(crate) struct TileDoc {
    /// The permanent name by which a starter offers the tile. `None` if it is always on offer.
    pub name: Option<&'static str>,
    pub(super) category: Category,
    pub(super) form: TileForm,
    /// An example, as script text and as its tile reads.
    pub(super) text: String,
    pub(super) wording: String,
    pub(super) takes: Vec<Slot>,
    pub(super) repeats_last_slot: bool,
    pub(super) gives: Option<Slot>,
    /// `None` unless the tile is a property.
    pub(super) is_read_only: Option<bool>,
    /// The texts in the tile's menu.
    pub(super) choices: &'static [&'static str],
    /// The kinds of player whose viewers show the tile.
    pub(super) kinds: Vec<Kind>,
    pub(super) help: String,
    pub(super) synonyms: String,
}

keyword_enum! {
    TileForm {
        Construct = "construct",
        Operator = "operator",
        Command = "command",
        Property = "property",
        Function = "function",
    }
}

/// The entries that have all the words of `query` in their name, wording or category; or, if
/// there are none, in their help and synonyms too.
pub(crate) fn matching<'a>(entries: &'a [TileDoc], query: &str) -> Vec<&'a TileDoc> {
    let query = query.to_lowercase();
    let has_query = |text: String| {
        let text = text.to_lowercase();
        let words = || text.split(' ').chain(text.split(|c: char| !c.is_alphanumeric()));
        query.split_whitespace().all(|wanted| words().any(|word| word.starts_with(wanted)))
    };
    let found: Vec<_> = entries.iter().filter(|entry| has_query(entry.words())).collect();
    if found.is_empty() {
        return entries
            .iter()
            .filter(|entry| {
                has_query(format!("{} {} {}", entry.words(), entry.help, entry.synonyms))
            })
            .collect();
    }
    found
}

impl TileDoc {
    fn words(&self) -> String {
        let name = self.name.unwrap_or(&self.text);
        format!("{name} {} {}", self.wording, title(self.category))
    }

    pub(crate) fn json(&self) -> Json {
        json!({
            "name": self.name,
            "category": self.category.word(),
            "form": self.form.word(),
            "text": self.text,
            "wording": self.wording,
            "takes": Json::from_iter(self.takes.iter().map(|slot| slot.word())),
            "repeats": self.repeats_last_slot,
            "gives": self.gives.map(Slot::word),
            "read_only": self.is_read_only,
            "choices": self.choices,
            "kinds": Json::from_iter(self.kinds.iter().map(|kind| kind.word())),
            "help": self.help,
        })
    }
}

pub(super) fn title(category: Category) -> String {
    word_for("category", category.word())
}
