//! The part of a project that only edits change.

mod family;
mod indexed_family;
mod script;
mod starter;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::Arc;

use super::assets::{Picture, Sound, StockSound};
use super::ids::FamilyId;
use crate::base::{Message, Name, excerpt, limits, message, nearest_name};
#[cfg(test)]
pub(crate) use family::NAMES_PASSED;
pub(crate) use family::{Family, Own, Variable};
use indexed_family::IndexedFamily;
pub(crate) use script::{Parameter, Script};
pub(crate) use starter::{AttachedTest, Handout, OriginalName, PupilName, Starter, When};

/// Keys of a file that this release does not know, kept so that saving writes them back.
pub(crate) type Extras = serde_json::Map<String, serde_json::Value>;

/// The part of a project that no tick changes.
///
/// Families, and their scripts and variables, are only ever appended, so any earlier state still
/// fits today's definitions: see [`World::set_definitions`](crate::model::World::adopt).
#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions {
    pub settings: Settings,
    pub pictures: BTreeMap<Name, Arc<Picture>>,
    /// The pictures that the project's file held but did not use, to be chosen later.
    pub spare_pictures: BTreeSet<Name>,
    pub sounds: BTreeMap<Name, Arc<Sound>>,
    pub(in crate::model) families: Vec<Arc<IndexedFamily>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub title: String,
    pub ticks_per_second: f64,
    pub seed: u64,
    /// What the window gives each fresh start, instead of a new seed: "Same luck again".
    pub kept_seed: Option<u64>,
    pub step_limit: u64,
    pub starter: Option<Arc<Starter>>,
    pub extras: Extras,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            ticks_per_second: 30.0,
            seed: 1,
            kept_seed: None,
            step_limit: limits::DEFAULT_STEPS,
            starter: None,
            extras: Extras::new(),
        }
    }
}

impl Definitions {
    pub(crate) fn add_family(&mut self, family: Family) -> FamilyId {
        self.families.push(Arc::new(IndexedFamily::new(family)));
        FamilyId::at(self.families.len() - 1)
    }

    pub(crate) fn families(&self) -> impl ExactSizeIterator<Item = (FamilyId, &Family)> {
        self.families.iter().enumerate().map(|(index, family)| (FamilyId::at(index), &***family))
    }

    pub(crate) fn family_mut(&mut self, id: FamilyId) -> &mut Family {
        Arc::make_mut(&mut self.families[id.index()]).change()
    }

    /// Like [`Family::own`], but in constant time.
    pub(crate) fn own(&self, family: FamilyId, name: &str) -> Option<Own> {
        self.families[family.index()].find(name)
    }

    /// Whether a picture is saved even if nothing uses it.
    pub(crate) fn is_spare(&self, picture: &Name) -> bool {
        self.spare_pictures.contains(picture)
            && self.pictures.get(picture).is_some_and(|picture| !picture.is_painted())
    }

    /// What counts against the limit on pictures and sounds.
    pub(crate) fn media_bytes(&self) -> u64 {
        let pictures = self.pictures.values().map(|picture| picture.bytes());
        pictures.chain(self.sounds.values().map(|sound| sound.bytes())).sum()
    }

    /// Why a name is that of no sound, stock or own.
    pub(crate) fn unknown_sound(&self, name: &str) -> Option<Message> {
        let name = Name::new(name);
        let known =
            || self.sounds.keys().map(Name::as_str).chain(StockSound::WORDS.iter().copied());
        known().all(|known| known != name.as_str()).then(|| {
            message!("advice-unknown-sound", name = excerpt(&name))
                .suggesting(nearest_name(&name, known()))
        })
    }
}

impl Index<FamilyId> for Definitions {
    type Output = Family;

    fn index(&self, id: FamilyId) -> &Family {
        &self.families[id.index()]
    }
}
