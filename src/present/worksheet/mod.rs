//! Scripts for paper: as pages or one picture of their tiles, or as text.

mod caption;
mod cards;
mod pages;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub(crate) use cards::picture;
pub(crate) use pages::pages;

use super::trace::printable;
use crate::base::{Message, message};
use crate::model::{ScriptRef, World};
use crate::present::wording::word_for;
use crate::syntax::{self, Scope};
use caption::{notes, status};

/// Every script, in player order. Siblings share their scripts, so only the first sibling counts.
pub(crate) fn all_scripts(world: &World) -> Result<Vec<ScriptRef>, Message> {
    let mut families = BTreeSet::new();
    let players = world.on_stage().filter(|&id| families.insert(world[id].family));
    let scripts: Vec<_> = players.flat_map(|id| world.scripts_of(id)).collect();
    if scripts.is_empty() { Err(message!("share-no-scripts")) } else { Ok(scripts) }
}

/// Each script's text, indented under a heading.
pub(crate) fn text(world: &World, scripts: &[ScriptRef]) -> String {
    let section = |&script: &ScriptRef| {
        let definition = world.script(script);
        let mut scope = Scope::of_script(world, world[script.player].family, definition);
        let rows = syntax::write_block(&mut scope, &definition.tiles);
        let rows = rows.iter().map(|row| format!("  {}\n", printable(row)));
        format!("{}\n{}", printable(&heading(world, script)), rows.collect::<String>())
    };
    scripts.iter().map(section).collect::<Vec<_>>().join("\n")
}

fn heading(world: &World, script: ScriptRef) -> String {
    let definition = world.script(script);
    let mut heading = format!("{} {}", world[script.player].name, definition.name);
    if !definition.parameters.is_empty() {
        let names: Vec<_> =
            definition.parameters.iter().map(|parameter| parameter.name.quoted()).collect();
        heading += &format!("({})", names.join(", "));
    }
    let status = status(world, script).map(|it| word_for("status", it.word()));
    let remarks: Vec<_> = status.into_iter().chain(notes(world, script)).collect();
    if remarks.is_empty() { heading } else { format!("{heading}: {}", remarks.join(", ")) }
}
