//! The sounds that were recorded in a project.

use crate::base::message;
use crate::etoys::analyze::{MorphTree, usable_name};
use crate::etoys::draft::{Draft, JsonObject};
use crate::etoys::unpack::{Recording, recording};
use crate::format;

pub(super) fn add_all(tree: &MorphTree<'_>, draft: &mut Draft<'_>) {
    let mut sounds = JsonObject::default();
    for (name, entry) in tree[MorphTree::WORLD].morph.property("soundAdditions").entries() {
        let name = usable_name(name);
        let sound = recording(entry).and_then(|recording| match recording {
            Recording::Samples(clip) => Some(format::sound_from_clip(clip)),
            Recording::File(bytes) => format::read_sound_file(bytes).ok().map(|(sound, _)| sound),
        });
        match sound {
            Some(sound) => _ = sounds.set(&name, sound.stored),
            None => draft.report(message!("etoys-sound", name = &name)),
        }
    }
    draft.project.set("sounds", sounds);
}
