//! Which player is inside which.

use std::cmp::Ordering;

use super::{Kind, Roster, World};
use crate::base::{limits, message, number};
use crate::model::ids::PlayerId;
use crate::model::values::Outcome;

impl World {
    /// What a player holds, back to front.
    pub(crate) fn contents(&self, holder: PlayerId) -> impl DoubleEndedIterator<Item = PlayerId> {
        self[holder].links.contents.ids()
    }

    /// The element at an index from 0.
    pub(crate) fn element(&self, holder: PlayerId, index: usize) -> Option<PlayerId> {
        self[holder].links.contents.nth(index).copied()
    }

    /// The element that a cursor or a page number points at, wrapping round.
    pub(crate) fn element_at(&self, holder: PlayerId, number: f64) -> Option<PlayerId> {
        let count = self[holder].item_count().max(1) as f64;
        self.element(holder, number::remainder(number::floor(number) - 1.0, count) as usize)
    }

    /// A player's place among its container's contents, from 0.
    pub(crate) fn element_index(&self, id: PlayerId) -> Option<usize> {
        let holder = self[id].container()?;
        Some(self[holder].links.contents.index_of(self[id].links.container_slot))
    }

    /// For the World and the players directly on it, a number that is higher further to the front.
    #[inline]
    pub(crate) fn outer_depth(&self, id: PlayerId) -> Option<u32> {
        match self[id].container() {
            Some(outer) => (outer == self.root()).then_some(self[id].links.container_slot + 1),
            None => (id == self.root()).then_some(0),
        }
    }

    /// The order in which two players on the stage are drawn.
    pub(crate) fn stacking(&self, a: PlayerId, b: PlayerId) -> Ordering {
        let path = |id| {
            let outward = std::iter::once(id).chain(self.ancestors(id));
            outward
                .map(|outer| self[outer].links.container_slot)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
        };
        match [a, b].map(|id| self[id].container()) {
            [None, _] | [_, None] => (a != self.root()).cmp(&(b != self.root())),
            [first, second] if first == second => {
                self[a].links.container_slot.cmp(&self[b].links.container_slot)
            }
            _ => path(a).cmp(path(b)),
        }
    }

    /// The containers around a player, innermost first.
    pub(crate) fn ancestors(&self, id: PlayerId) -> impl Iterator<Item = PlayerId> {
        std::iter::successors(self[id].container(), |&outer| self[outer].container())
    }

    /// A player and everything inside it, each container before its contents.
    pub(crate) fn with_contents(&self, id: PlayerId) -> Vec<PlayerId> {
        let (mut found, mut pending) = (Vec::new(), vec![id]);
        while let Some(next) = pending.pop() {
            found.push(next);
            pending.extend(self.contents(next).rev());
        }
        found
    }

    /// The playfield whose coordinates a player has. The World's and the trash's is the World.
    #[inline(always)]
    pub(crate) fn playfield_of(&self, id: PlayerId) -> PlayerId {
        if self[id].container() == Some(self.root()) {
            self.root()
        } else {
            self.playfield_around(id)
        }
    }

    #[inline(never)]
    fn playfield_around(&self, id: PlayerId) -> PlayerId {
        self.ancestors(id).find(|&outer| self[outer].kind.is_playfield()).unwrap_or(self.root())
    }

    pub(crate) fn open_page(&self, book: PlayerId) -> Option<PlayerId> {
        self.element_at(book, self[book].properties.page_number)
    }

    /// Whether a player is, or is on, a page that its book does not show.
    #[inline]
    pub(crate) fn is_on_closed_page(&self, id: PlayerId) -> bool {
        self[id].container() != Some(self.root()) && self.has_closed_page_around(id)
    }

    pub(crate) fn has_a_book(&self) -> bool {
        let mut families = self.definitions().families();
        families.any(|(id, _)| {
            self.members(id).first().is_some_and(|&first| self[first].kind == Kind::Book)
        })
    }

    fn has_closed_page_around(&self, id: PlayerId) -> bool {
        let mut inner = id;
        self.ancestors(id).any(|outer| {
            let page = std::mem::replace(&mut inner, outer);
            self[outer].kind == Kind::Book && self.open_page(outer) != Some(page)
        })
    }

    /// Each page that a player is or is on, with its book, innermost first.
    pub(crate) fn pages_around(&self, id: PlayerId) -> impl Iterator<Item = (PlayerId, PlayerId)> {
        let pairs = std::iter::once(id).chain(self.ancestors(id)).zip(self.ancestors(id));
        pairs.filter(|&(_, outer)| self[outer].kind == Kind::Book)
    }

    pub(crate) fn is_parts_bin(&self, id: PlayerId) -> bool {
        self[id].properties.parts_bin && self[id].kind.can_be_parts_bin()
    }

    /// The part of a parts bin that a player is or is inside. A locked one, such as a label, is none.
    pub(crate) fn part_around(&self, id: PlayerId) -> Option<PlayerId> {
        let mut pairs = std::iter::once(id).chain(self.ancestors(id)).zip(self.ancestors(id));
        let (part, _) = pairs.find(|&(_, outer)| self.is_parts_bin(outer))?;
        (!self[part].properties.locked).then_some(part)
    }

    /// The playfield that the copies of a part go to.
    pub(crate) fn playfield_for_copies(&self, part: PlayerId) -> PlayerId {
        let takes_them =
            |&id: &PlayerId| self[id].kind == Kind::Playfield && !self.is_parts_bin(id);
        self.ancestors(part).find(takes_them).unwrap_or(self.root())
    }

    /// Fails if `id` cannot go into `holder`.
    pub(crate) fn check_inclusion(&self, holder: PlayerId, id: PlayerId) -> Outcome {
        if id == self.root() || id == holder || self.ancestors(holder).any(|outer| outer == id) {
            return Err(message!("fault-inside-itself", name = &self[id].name).into());
        }
        // The World is where players are, not a container that they were put in.
        let around = self.ancestors(holder).count() + usize::from(self[holder].is_erased());
        if around + self.height(id) > limits::CONTAINER_DEPTH {
            return Err(
                message!("fault-containers-too-deep", limit = limits::CONTAINER_DEPTH).into()
            );
        }
        Ok(())
    }

    /// How many levels of contents a player has.
    fn height(&self, id: PlayerId) -> usize {
        self.contents(id).map(|inner| self.height(inner) + 1).max().unwrap_or(0)
    }

    /// Moves a player into a container, at an index from 0 or else last. The player is then erased
    /// exactly if the container is. Call [`Self::check_inclusion`] first.
    pub(crate) fn put_into(&mut self, holder: PlayerId, id: PlayerId, index: Option<usize>) {
        self.take_out(id);
        let index = index.filter(|&index| index < self[holder].item_count());
        self.put_last(holder, id);
        if let Some(index) = index {
            let mut contents: Vec<_> = self.contents(holder).collect();
            contents[index..].rotate_right(1);
            self.restack(holder, contents);
        }
        self.set_erased(id, self[holder].is_erased());
        if self[id].item_count() > 0 {
            // The player's contents may be in another playfield now.
            for inner in self.with_contents(id) {
                self.change_log.note(inner);
            }
        }
    }

    /// Puts a container's contents in another order. `contents` lists exactly those that it holds.
    pub(crate) fn restack(&mut self, holder: PlayerId, contents: Vec<PlayerId>) {
        let place = |id, slot| self.players[id].links.container_slot = slot;
        self[holder].links.contents = Roster::new(contents, place);
    }

    pub(super) fn put_last(&mut self, holder: PlayerId, id: PlayerId) {
        let slot = self[holder].links.contents.push(id);
        let links = &mut self[id].links;
        (links.container, links.container_slot) = (Some(holder), slot);
    }

    pub(super) fn take_out(&mut self, id: PlayerId) {
        let Some(holder) = self[id].links.container.take() else { return };
        let mut contents = std::mem::take(&mut self[holder].links.contents);
        let slot = self[id].links.container_slot;
        contents.remove(slot, |id, slot| self.players[id].links.container_slot = slot);
        self[holder].links.contents = contents;
    }
}
