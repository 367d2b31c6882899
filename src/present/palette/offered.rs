//! The part of the palette that a starter leaves on offer.

use super::{Addable, Offer, Section};
use crate::base::message;
use crate::model::{PlayerId, Starter, World};
use crate::tiles::Category;

/// Up to this many tiles are all shown in the first category, where a pupil begins.
const FEW: usize = 16;

/// One player's palette, filtered by a starter.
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
        super::search(self.world, self.me, query)
            .into_iter()
            .filter(|offer| self.has(offer))
            .collect()
    }

    pub(crate) fn sections(self, category: Category) -> Vec<Section> {
        let mut sections = super::sections(self.world, self.me, category);
        let gathers = category == Category::Basic && self.count().is_some_and(|count| count <= FEW);
        for section in &mut sections {
            section
                .offers
                .retain(|offer| if gathers { offer.tile.is_none() } else { self.has(offer) });
        }
        if gathers {
            let others = Category::ALL.iter().filter(|&&other| other != category);
            let offers =
                others.flat_map(|&other| self.sections(other)).flat_map(|section| section.offers);
            let offers = offers.filter(|offer| offer.tile.is_some()).collect();
            sections.insert(0, Section { title: message!("starter-section"), offers, adds: None });
        }
        sections.retain(|section| !section.offers.is_empty() || section.adds.is_some());
        sections
    }

    /// The categories that have a tile on offer, or in which variables and scripts are made.
    pub(crate) fn categories(self) -> Vec<Category> {
        let is_of_use =
            |section: &Section| !section.offers.is_empty() || section.adds != Some(Addable::Sound);
        let is_shown =
            |category: &_| self.count().is_none() || self.sections(*category).iter().any(is_of_use);
        Category::ALL.iter().copied().filter(is_shown).collect()
    }
}
