//! Projects, input and tests as files. It deals in bytes and text, and never touches a disk.
//!
//! Reading is forgiving and never silent: what can be understood gets a warning, and anything else
//! is refused with its place and its cause. `docs/files.md` describes the formats.
//!
//! Each of these uses only those before it:
//!
//! - `json`: reading and writing JSON text
//! - `values`: the JSON form of the language's values
//! - `media`: pictures, sounds and grids
//! - `properties`, `input`, `test_plan`: parts that the reader and the writer share
//! - `read`, `write`, `schema`: whole files
//! - `export`: a web page or a GIF

mod export;
mod fingerprint;
mod input;
mod json;
mod media;
mod properties;
mod read;
pub(crate) mod review;
mod schema;
mod sniffing;
mod test_plan;
#[cfg(test)]
pub(crate) mod tests;
mod values;
mod write;

pub(crate) use export::{Animation, escaped, page};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use input::{InputSchedule, describe_run, key_named, read_input};
pub(crate) use json::brief;
pub(crate) use json::pretty::one_line;
pub(crate) use media::foreign;
pub(crate) use media::grids::write_cells;
pub(crate) use media::pictures::{picture_from_bitmap, picture_from_painting, png_bytes};
pub(crate) use media::sound_file::read as read_sound_file;
pub(crate) use media::sounds::sound_from_clip;
pub(crate) use read::{
    TestedProject, attached_tests, is_original, read_document, read_stored_test, read_test,
    read_test_to_attach,
};
pub(crate) use schema::write_schema;
pub(crate) use sniffing::{holds_project, is_test};
pub(crate) use test_plan::{Expectation, Goal, Test, is_project, read_test_alone};
pub(crate) use values::write_portable_value;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use write::without_leftovers;
pub(crate) use write::{TestSetting, write_project, write_test};

use crate::base::{Message, Name};
use crate::model::{Document, ScriptRef, Status, World};

/// What was read, or why it is refused.
type Read<T = ()> = Result<T, Message>;

/// A project that has been read, with the warnings about its file.
#[derive(Debug)]
pub(crate) struct Opened {
    pub document: Document,
    pub warnings: Vec<Message>,
    /// The players with broken tiles, if every warning is about such a tile. Otherwise it is empty.
    pub unfinished: Vec<Name>,
    /// Whether it was converted from another program's file, which must never be saved over.
    pub is_imported: bool,
    /// The hash of the file, if that is a project file on a disk.
    pub fingerprint: Option<Fingerprint>,
}

impl Opened {
    pub(crate) fn new(document: Document, warnings: Vec<Message>) -> Self {
        Self { document, warnings, unfinished: Vec::new(), is_imported: false, fingerprint: None }
    }
}

/// A refusal or a warning names the place and the cause. The caller adds the file's name.
pub(crate) fn read_project(bytes: &[u8]) -> Result<Opened, Message> {
    let (document, mut warnings) = read_document(bytes)?;
    let (is_intact, mut unfinished) = (warnings.is_empty(), Vec::new());
    for (id, found) in review::broken_tiles_by_player(&document.present) {
        unfinished.extend(is_intact.then(|| document.present[id].name.clone()));
        warnings.extend(found);
    }
    Ok(Opened { unfinished, ..Opened::new(document, warnings) })
}

/// The fire-once queue of a file that does not state one.
fn usual_waiting(world: &World) -> Vec<ScriptRef> {
    if world.tick == 0 { world.scripts_with(Status::Opening) } else { Vec::new() }
}
