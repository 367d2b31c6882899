//! Converts an Etoys `.pr` file into a project. Nothing in the file is ever run.
//!
//! Each module uses only those before it:
//!
//! - `unpack` decodes the file into a graph of Smalltalk objects.
//! - `analyze` finds the morphs that become players, and parses their scripts.
//! - `draft` collects the JSON of the new project, and the warnings.
//! - `translate` writes scripts as script text.
//! - `emit` writes each player's entry.
//!
//! The JSON is then read like any other project file, so an import is held to every limit.

mod analyze;
mod draft;
mod emit;
#[cfg(test)]
pub(crate) mod tests;
mod translate;
mod unpack;

pub(crate) use unpack::is_etoys;

use crate::base::{Message, limits, message};
use crate::format::{self, Opened};
use crate::present::in_english;
use analyze::MorphTree;
use draft::Draft;
use unpack::Archive;

/// The warnings list what could not be converted. `title` is used if the project has none.
pub(crate) fn import(bytes: &[u8], title: &str) -> Result<Opened, Message> {
    in_english(|| import_within(bytes, title, limits::ETOYS_WORK))
}

fn import_within(bytes: &[u8], title: &str, budget: usize) -> Result<Opened, Message> {
    let archive = Archive::open(bytes)?;
    let (graph, world) = unpack::read(&archive, budget)?;
    let analyzed = MorphTree::of(graph.object(world));
    graph.check_budget()?;
    let (tree, names) = analyzed.ok_or_else(|| message!("etoys-no-world"))?;

    let mut draft = Draft::new(&archive, names);
    emit::project(&tree, &mut draft, title);
    graph.check_budget()?;

    let (file, mut report) = draft.finish();
    let (document, _) = format::read_document(file.as_bytes())
        .map_err(|cause| message!("etoys-does-not-fit", cause = cause))?;
    report.extend(format::review::broken_tiles(&document.present));
    Ok(Opened { is_imported: true, ..Opened::new(document, report) })
}
