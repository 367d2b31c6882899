//! A project's own sounds: WAV in base64.

use std::sync::Arc;

use serde_json::json;

use super::wav;
use crate::base::{Message, limits, message};
use crate::format::Read;
use crate::format::json::{Fields, Node, base64};
use crate::keys::{project, sound};
use crate::model::{Clip, Definitions, Sound};

/// A sound from the bytes of a file. A project holds it in one channel of 16 bits.
pub(super) fn sound_from_file(bytes: &[u8]) -> Read<Sound> {
    wav::decode(bytes).map(sound_from_clip)
}

pub(crate) fn sound_from_clip(clip: Clip) -> Sound {
    Sound {
        stored: json!({ sound::WAV.name: base64::encode(wav::encode(&clip)) }),
        clip: Some(clip),
    }
}

pub(in crate::format) fn read_sounds(project: &Fields<'_>, definitions: &mut Definitions) -> Read {
    for (name, node) in project.or_default(project::SOUNDS, Node::named)? {
        let limit = limits::SOUND_NAME_CHARACTERS;
        if name.chars().count() > limit {
            return Err(node.error(message!("sound-name-too-long", limit = limit)));
        }
        let warn = |cause: Message| {
            node.warn_located(message!("sound-damaged", cause = cause, name = &name))
        };
        let sound = Sound { clip: read_clip(node).map_err(warn).ok(), stored: node.verbatim()? };
        node.reserve(sound.bytes())?;
        definitions.sounds.insert(name, Arc::new(sound));
    }
    Ok(())
}

fn read_clip(entry: Node<'_>) -> Read<Clip> {
    let fields = entry.fields()?;
    fields.warn_of_unknown(sound::KEYS);
    let node = fields.require(sound::WAV)?;
    let bytes =
        base64::decode(&node.string()?).ok_or_else(|| node.error(message!("sound-not-base64")))?;
    wav::decode(&bytes).map_err(|cause| node.error(cause))
}
