//! Projects, input and tests as files. It deals in bytes and text, and never touches a disk.
//!
//! Reading is forgiving and never silent: what can be understood gets a warning, and anything else
//! is refused with its place and its cause. `docs/files.md` describes the formats.

mod encoding;
mod node;
mod pictures;
mod pretty;
mod properties;
mod read;
pub(crate) mod review;
mod source;
#[cfg(test)]
mod tests;
mod values;
mod write;

pub(crate) use pictures::picture_from_bitmap;
pub(crate) use write::write_project;

use crate::base::Message;
use crate::model::{Document, ScriptRef, Status, World};

/// The value of a project's `ticktoys` key.
const VERSION: u64 = 1;

/// What was read, or why it is refused.
type Read<T = ()> = Result<T, Message>;

/// A project, and what was amiss in its file.
#[derive(Debug)]
pub(crate) struct Opened {
    pub document: Document,
    pub warnings: Vec<Message>,
}

/// A refusal or a warning names the place and the cause. The caller adds the file's name.
pub(crate) fn read_project(bytes: &[u8]) -> Result<Opened, Message> {
    let (document, mut warnings) = source::read(bytes, read::project)?;
    warnings.extend(review::broken_tiles(&document.present));
    Ok(Opened { document, warnings })
}

/// The fire-once queue of a file that does not state one.
fn usual_waiting(world: &World) -> Vec<ScriptRef> {
    if world.tick == 0 { world.scripts_with(Status::Opening) } else { Vec::new() }
}
