//! The part of the palette that a starter leaves on offer.

use super::palette::{self, Addable, Offer, Section};
use crate::base::message;
use crate::model::{PlayerId, Starter, World};
use crate::tiles::Category;

/// So few tiles are all shown in the first category, where a pupil begins.
const FEW: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Offered<'a> {
    pub world: &'a World,
    pub me: PlayerId,
    /// `None` if every tile is on offer.
    pub starter: Option<&'a Starter>,
}

impl Offered<'_> {
    fn has(self, offer: &Offer) -> bool {
        self.starter.zip(offer.tile).is_none_or(|(starter, tile)| starter.offers(tile))
    }

    fn count(self) -> Option<usize> {
        Some(self.starter?.tiles.as_ref()?.len())
    }

    pub(crate) fn search(self, query: &str) -> Vec<Offer> {
        palette::search(self.world, self.me, query).into_iter().filter(|it| self.has(it)).collect()
    }

    pub(crate) fn sections(self, category: Category) -> Vec<Section> {
        let mut sections = palette::sections(self.world, self.me, category);
        let gathers = category == Category::Basic && self.count().is_some_and(|it| it <= FEW);
        for section in &mut sections {
            section.offers.retain(|it| if gathers { it.tile.is_none() } else { self.has(it) });
        }
        if gathers {
            let others = Category::ALL.iter().filter(|&&it| it != category);
            let offers = others.flat_map(|&it| self.sections(it)).flat_map(|it| it.offers);
            let offers = offers.filter(|it| it.tile.is_some()).collect();
            sections.insert(0, Section { title: message!("starter-section"), offers, adds: None });
        }
        sections.retain(|it| !it.offers.is_empty() || it.adds.is_some());
        sections
    }

    /// Those that have a tile, or in which variables and scripts are made.
    pub(crate) fn categories(self) -> Vec<Category> {
        let is_of_use = |it: &Section| !it.offers.is_empty() || it.adds != Some(Addable::Sound);
        let is_shown = |it: &_| self.count().is_none() || self.sections(*it).iter().any(is_of_use);
        Category::ALL.iter().copied().filter(is_shown).collect()
    }
}
