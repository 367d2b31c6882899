//! The tile reference: every tile with an example, its types and its help.

mod examples;
mod markdown;

use serde_json::{Value as Json, json};

pub(crate) use examples::entries;
pub(crate) use markdown::{introduction, tables};

use super::wording::word_for;
use crate::base::keyword_enum;
use crate::model::{Kind, Slot};
use crate::tiles::Category;

pub(crate) struct Entry {
    /// The permanent name by which a starter offers it. Some are always on offer, and have none.
    pub name: Option<&'static str>,
    category: Category,
    form: Form,
    /// An example, as script text and as its tile reads.
    text: String,
    wording: String,
    takes: Vec<Slot>,
    repeats_last_slot: bool,
    gives: Option<Slot>,
    /// Only a property has an answer.
    is_read_only: Option<bool>,
    /// The texts that it offers.
    choices: &'static [&'static str],
    /// Whose viewers show it.
    kinds: Vec<Kind>,
    help: String,
}

keyword_enum! {
    Form {
        Construct = "construct",
        Operator = "operator",
        Command = "command",
        Property = "property",
        Function = "function",
    }
}

/// The entries that have all the words of `query` in their name, wording or category; or, if
/// there are none, in their help too.
pub(crate) fn matching<'a>(entries: &'a [Entry], query: &str) -> Vec<&'a Entry> {
    let query = query.to_lowercase();
    let has_query = |text: String| {
        let text = text.to_lowercase();
        let words = || text.split(' ').chain(text.split(|it: char| !it.is_alphanumeric()));
        query.split_whitespace().all(|wanted| words().any(|word| word.starts_with(wanted)))
    };
    let found: Vec<_> = entries.iter().filter(|it| has_query(it.words())).collect();
    if found.is_empty() {
        return entries.iter().filter(|it| has_query(it.words() + " " + &it.help)).collect();
    }
    found
}

impl Entry {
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
            "takes": Json::from_iter(self.takes.iter().map(|it| it.word())),
            "repeats": self.repeats_last_slot,
            "gives": self.gives.map(Slot::word),
            "read_only": self.is_read_only,
            "choices": self.choices,
            "kinds": Json::from_iter(self.kinds.iter().map(|it| it.word())),
            "help": self.help,
        })
    }
}

fn title(category: Category) -> String {
    word_for("category", category.word())
}

#[cfg(test)]
mod tests;
