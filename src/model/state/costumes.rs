//! A player's costumes: its own list of pictures. A playfield's are its backdrops.

use std::sync::Arc;

use super::{Kind, Player, Properties};
use crate::base::{Message, Name, Point, excerpt, limits, message, nearest_name};
use crate::model::definitions::Definitions;

/// The costumes of a player that has any besides the picture that it shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CostumeList {
    /// Never empty. A picture may be listed more than once.
    names: Arc<[Name]>,
    /// The costume that is worn. While another picture is shown, the one that was worn last.
    index: usize,
}

impl Properties {
    /// Without a list, the picture that is shown is the only costume.
    pub(crate) fn costumes(&self) -> &[Name] {
        self.costume_list.as_ref().map_or(self.graphic.as_slice(), |list| &list.names)
    }

    pub(crate) fn costume_index(&self) -> usize {
        self.costume_list.as_ref().map_or(0, |list| list.index)
    }

    /// The index of the costume that is shown, unless something else is.
    pub(crate) fn worn_costume(&self) -> Option<usize> {
        let index = self.costume_index();
        (self.costumes().get(index)? == self.graphic.as_ref()?).then_some(index)
    }

    /// The picture that is shown, and the costumes. A name may come more than once.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Name> {
        self.graphic.iter().chain(self.costume_list.iter().flat_map(|list| &*list.names))
    }

    /// Sets the costumes and the picture together. `index` gives way to where the picture is listed.
    pub(crate) fn set_pictures(&mut self, names: Arc<[Name]>, index: usize, graphic: Option<Name>) {
        let is_shown = |index: &usize| names.get(*index) == graphic.as_ref();
        let last = names.len().saturating_sub(1);
        let index = index.min(last);
        let index = std::iter::once(index).chain(0..=last).find(is_shown).unwrap_or(index);
        let needs_list = !names.is_empty() && *names != *graphic.as_slice();
        self.costume_list = needs_list.then_some(CostumeList { names, index });
        self.graphic = graphic;
    }

    /// The costumes, in a form that copies share.
    pub(crate) fn shared_costumes(&self) -> Arc<[Name]> {
        let list = self.costume_list.as_ref();
        list.map_or_else(|| self.graphic.as_slice().into(), |list| list.names.clone())
    }

    /// The first costume is free, so that showing another picture never changes the count.
    pub(super) fn costume_bytes(&self) -> u64 {
        self.costumes().len().saturating_sub(1) as u64 * limits::BYTES_PER_VALUE
    }
}

impl Player {
    /// Shows any picture, and keeps the costumes. A sketch takes the size of the picture, stretched
    /// as much as it was before.
    pub(crate) fn set_graphic(&mut self, graphic: Option<Name>, definitions: &Definitions) {
        if graphic != self.properties.graphic {
            self.show(self.properties.costume_index(), graphic, definitions);
        }
    }

    /// Like [`Self::set_graphic`], except that a picture which is the only costume is replaced.
    pub(crate) fn replace_graphic(&mut self, graphic: Option<Name>, definitions: &Definitions) {
        let had_list = self.properties.costume_list.is_some();
        self.set_graphic(graphic, definitions);
        if !had_list && self.properties.costume_list.is_some() {
            self.properties_mut().costume_list = None;
        }
    }

    /// Makes a costume the current one, and shows it unless the player shows no costume.
    pub(crate) fn select_costume(&mut self, index: usize, definitions: &Definitions) {
        let graphic = match self.properties.worn_costume() {
            Some(_) => self.properties.costumes().get(index),
            None => self.properties.graphic.as_ref(),
        };
        self.show(index, graphic.cloned(), definitions);
    }

    /// Shows a costume, if there is one at that index, at the same scale and about the same point.
    pub(crate) fn wear_costume(&mut self, index: usize, definitions: &Definitions) {
        let Some(name) = self.properties.costumes().get(index).cloned() else { return };
        if self.properties.worn_costume() != Some(index) {
            let old = definitions.natural_size(self.properties.graphic.as_ref());
            self.keep_scale_and_center(old, definitions.natural_size(Some(&name)));
            let names = self.properties.shared_costumes();
            self.properties_mut().set_pictures(names, index, Some(name));
        }
    }

    /// Fits a sketch to a picture of `new` texels in place of one of `old`.
    pub(crate) fn keep_scale_and_center(&mut self, old: Point, new: Point) {
        let scaled = |point: Point, from: Point, to: Point| {
            let scaled = Point::new(point.x * to.x / from.x, point.y * to.y / from.y);
            if scaled.is_finite() { scaled } else { point }
        };
        if self.kind == Kind::Sketch && old != new {
            self.size = scaled(self.size, old, new);
            // The shift is a percentage of the size, so it shrinks as the picture grows.
            let shift = &mut self.properties_mut().center_shift;
            *shift = scaled(*shift, new, old);
        }
    }

    /// The index of the first costume with that name.
    pub(crate) fn require_costume(&self, name: &str) -> Result<usize, Message> {
        let costumes = self.properties.costumes();
        costumes.iter().position(|costume| costume.as_str() == name).ok_or_else(|| {
            let (player, wanted) = (&self.name, excerpt(name));
            match self.kind.is_playfield() {
                true => message!("fault-unknown-backdrop", player = player, name = wanted),
                false => message!("fault-unknown-costume", player = player, name = wanted),
            }
            .suggesting(nearest_name(name, costumes.iter().map(Name::as_str)))
        })
    }

    pub(crate) fn check_costume_count(&self, count: usize) -> Result<(), Message> {
        let (player, limit) = (&self.name, limits::COSTUMES);
        match (count <= limit, self.kind.is_playfield()) {
            (true, _) => Ok(()),
            (_, true) => Err(message!("fault-too-many-backdrops", player = player, limit = limit)),
            (_, false) => Err(message!("fault-too-many-costumes", player = player, limit = limit)),
        }
    }

    fn show(&mut self, index: usize, graphic: Option<Name>, definitions: &Definitions) {
        if self.kind == Kind::Sketch {
            let natural = |graphic: &Option<Name>| definitions.natural_size(graphic.as_ref());
            self.keep_stretch(natural(&self.properties.graphic), natural(&graphic));
        }
        let names = self.properties.shared_costumes();
        self.properties_mut().set_pictures(names, index, graphic);
    }
}
