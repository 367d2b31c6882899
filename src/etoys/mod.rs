//! Converts an Etoys `.pr` file into a project. Nothing in the file is ever run.
//!
//! `unpack` reads its objects, `survey` finds who is in it, `dress` writes each player's entry of a
//! project file, and `translate` writes their scripts. That file is then read like any other, so
//! an import is held to every limit.

mod draft;
mod dress;
mod survey;
#[cfg(test)]
pub(crate) mod tests;
mod translate;
mod unpack;

pub(crate) use unpack::is_etoys;

use crate::base::{Message, limits, message};
use crate::format::{self, Opened};
use crate::present::in_english;
use draft::Draft;
use survey::Cast;
use unpack::Archive;

/// The warnings list what could not be carried over. `title` is for a project that has none.
pub(crate) fn import(bytes: &[u8], title: &str) -> Result<Opened, Message> {
    in_english(|| import_within(bytes, title, limits::ETOYS_WORK))
}

fn import_within(bytes: &[u8], title: &str, allowance: usize) -> Result<Opened, Message> {
    let archive = Archive::open(bytes)?;
    let (graph, world) = unpack::read(&archive, allowance)?;
    let surveyed = Cast::of(graph.object(world));
    graph.check_allowance()?;
    let (cast, names) = surveyed.ok_or_else(|| message!("etoys-no-world"))?;

    let mut draft = Draft::new(&archive, names);
    dress::project(&cast, &mut draft, title);
    graph.check_allowance()?;

    let (file, mut report) = draft.finish();
    let opened = format::read_project(file.as_bytes())
        .map_err(|cause| message!("etoys-does-not-fit", cause = cause))?;
    report.extend(format::review::broken_tiles(&opened.document.present));
    Ok(Opened { warnings: report, is_imported: true, ..opened })
}
