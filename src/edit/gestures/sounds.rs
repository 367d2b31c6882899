//! Gestures on the project's own sounds, and taking sounds along with copied tiles.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{Name, message};
use crate::edit::history::Gesture;
use crate::edit::ops::Edit;
use crate::model::{Block, Expr, Family, Script, Sound, StockSound, World};

type Sounds = BTreeMap<Name, Arc<Sound>>;

/// Adds a sound, and returns the name that it gets.
pub(crate) fn add(world: &World, name: &Name, sound: Sound) -> (Name, Gesture) {
    let sound = Arc::new(sound);
    let name = free_sound_name(&world.definitions().sounds, name, &sound);
    let edits = vec![Edit::Sound(name.clone(), Some(sound))];
    let gesture = Gesture::new(message!("gesture-add-sound", name = &name), edits);
    (name, gesture)
}

pub(crate) fn delete(name: &Name) -> Gesture {
    let edits = vec![Edit::Sound(name.clone(), None)];
    Gesture::new(message!("gesture-delete-sound", name = name), edits)
}

/// The name for a new sound. It is numbered if another sound has it, so that no tile changes its
/// sound.
fn free_sound_name(sounds: &Sounds, name: &Name, sound: &Arc<Sound>) -> Name {
    name.or_numbered(|name| match sounds.get(name) {
        Some(other) => !Arc::ptr_eq(other, sound) && other != sound,
        None => StockSound::from_word(name).is_some(),
    })
}

/// Copies the sounds that tiles name from one project into another.
pub(super) struct SoundImporter<'a> {
    from: &'a Sounds,
    to: Sounds,
    edits: Vec<Edit>,
}

impl<'a> SoundImporter<'a> {
    pub(super) fn new(from: &'a World, to: &World) -> Self {
        let (from, to) = (&from.definitions().sounds, to.definitions().sounds.clone());
        Self { from, to, edits: Vec::new() }
    }

    pub(super) fn import_family(&mut self, mut family: Family) -> Family {
        for script in family.scripts.iter_mut().filter(|script| !script.is_deleted) {
            *script = Arc::new(self.import_script((**script).clone()));
        }
        family
    }

    /// Imports a script's sounds, and returns the script with their new names.
    pub(super) fn import_script(&mut self, mut script: Script) -> Script {
        self.visit_block(&mut script.tiles);
        script
    }

    /// Prepends the edits that add the sounds to a gesture.
    pub(super) fn add_to(self, mut gesture: Gesture) -> Gesture {
        gesture.edits.splice(..0, self.edits);
        gesture
    }

    fn visit_block(&mut self, block: &mut Block) {
        for line in block {
            for slot in line.slots_mut() {
                self.visit(slot, false);
            }
            for inner in line.blocks_mut() {
                self.visit_block(inner);
            }
        }
    }

    /// Any text may reach `make_sound` through a list or a parameter, so every text imports the
    /// sound of that name. Only a text that certainly names a sound is rewritten.
    fn visit(&mut self, expr: &mut Expr, is_certain: bool) {
        if let Expr::Text(text) = expr
            && let Some((old, sound)) = self.from.get_key_value(&Name::new(text))
            && let new = free_sound_name(&self.to, old, sound)
            && (is_certain || new == *old)
        {
            if new != *old {
                *text = new.to_string();
            }
            if self.to.insert(new.clone(), sound.clone()).is_none() {
                self.edits.push(Edit::Sound(new, Some(sound.clone())));
            }
        }
        let makes_sound = expr.sound_name().is_some();
        for part in expr.parts_mut() {
            self.visit(part, makes_sound);
        }
    }
}
