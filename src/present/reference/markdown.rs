//! The reference as lines of Markdown.

use super::entry::{TileDoc, TileForm, title};
use crate::model::Kind;
use crate::present::{say, tr};

pub(crate) fn introduction() -> Vec<String> {
    let text = format!("# {}\n\n{}\n", tr!("reference-title"), tr!("reference-introduction"));
    text.split('\n').map(str::to_owned).collect()
}

/// One table for each category.
pub(crate) fn tables(entries: &[&TileDoc]) -> Vec<String> {
    let headings = [
        tr!("reference-text"),
        tr!("reference-wording"),
        tr!("reference-takes"),
        tr!("reference-gives"),
        tr!("reference-help"),
    ];
    let table = |entries: &[&TileDoc]| {
        let title = format!("## {}", title(entries[0].category));
        let top = [title, String::new(), row(&headings), "|---".repeat(headings.len()) + "|"];
        top.into_iter().chain(entries.iter().map(|entry| row(&cells(entry)))).collect::<Vec<_>>()
    };
    let tables: Vec<_> = entries.chunk_by(|a, b| a.category == b.category).map(table).collect();
    tables.join(&String::new())
}

fn row(cells: &[String]) -> String {
    format!("| {} |", cells.join(" | "))
}

fn cells(entry: &TileDoc) -> [String; 5] {
    let takes = entry.takes.iter().map(|slot| say(&slot.described()));
    let more = entry.repeats_last_slot.then(|| "…".to_owned());
    let gives = match (entry.gives.map(|slot| slot.described()), entry.is_read_only) {
        (Some(what), Some(true)) => tr!("reference-read-only", what = what),
        (Some(what), Some(false)) => tr!("reference-settable", what = what),
        (what, _) => what.as_ref().map(say).unwrap_or_default(),
    };
    let notes = [Some(entry.help.clone()), choices(entry), kinds(entry)];
    [
        format!("`{}`", entry.text),
        entry.wording.clone(),
        Vec::from_iter(takes.chain(more)).join("; "),
        gives,
        Vec::from_iter(notes.into_iter().flatten()).join(" "),
    ]
}

fn choices(entry: &TileDoc) -> Option<String> {
    let choices =
        Vec::from_iter(entry.choices.iter().map(|choice| format!("`\"{choice}\"`"))).join(", ");
    (!choices.is_empty()).then(|| match entry.form {
        TileForm::Property => tr!("reference-one-of", choices = choices),
        _ => tr!("reference-offers", choices = choices),
    })
}

/// Lists the kinds of player that offer a tile, if they are few.
fn kinds(entry: &TileDoc) -> Option<String> {
    let kinds = Vec::from_iter(entry.kinds.iter().map(|kind| format!("`{}`", kind.word())));
    let are_few = (1..Kind::ALL.len() / 2).contains(&kinds.len());
    are_few.then(|| tr!("reference-kinds", kinds = kinds.join(", ")))
}
