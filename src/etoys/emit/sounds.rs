//! The sounds that were recorded in a project.

use crate::base::{limits, message};
use crate::etoys::analyze::{MorphTree, usable_name};
use crate::etoys::draft::{Draft, JsonObject};
use crate::etoys::unpack::Object;
use crate::format;
use crate::model::Clip;

pub(super) fn add_all(tree: &MorphTree<'_>, draft: &mut Draft<'_>) {
    let mut sounds = JsonObject::default();
    for (name, sound) in tree[MorphTree::WORLD].morph.property("soundAdditions").entries() {
        let name = usable_name(name);
        match clip(sound.slot(0), sound.slot(1)) {
            Some(clip) => _ = sounds.set(&name, format::sound_from_clip(clip).stored),
            None => draft.report(message!("etoys-sound", name = &name)),
        }
    }
    draft.project.set("sounds", sounds);
}

/// `None` for a sound that is too long, or is compressed (`rate` is then the name of a codec).
fn clip(buffer: Object<'_>, rate: Object<'_>) -> Option<Clip> {
    let rate = rate.number().filter(|hertz| (1_000.0..=192_000.0).contains(hertz))? as u32;
    let longest = (rate * limits::SOUND_SECONDS) as usize;
    let affords = |count| (1..=longest).contains(&count) && buffer.graph.spend(count / 4);
    let samples = match (buffer.words(), buffer.bytes()) {
        (Some(words), _) if affords(2 * words.len()) => {
            words.iter().flat_map(|&word| [word as i16, (word >> 16) as i16]).collect()
        }
        (_, Some(bytes)) if affords(bytes.len()) => {
            bytes.iter().map(|byte| i16::from(byte.cast_signed()) << 8).collect()
        }
        _ => return None,
    };
    Some(Clip { rate, samples })
}
