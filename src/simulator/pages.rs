//! Opening a book at what a person has selected.

use super::Simulator;
use crate::edit::books;
use crate::model::PlayerId;

impl Simulator {
    /// It is no gesture, so selecting neither adds to Undo nor empties Redo. In the past it does
    /// nothing, since a change there would cost the later ticks.
    pub(crate) fn open_pages_around(&mut self, player: PlayerId) {
        if self.world().is_on_closed_page(player) && !self.is_in_the_past() {
            self.change_unlogged(|world| books::open_pages_around(world, player));
        }
    }
}
