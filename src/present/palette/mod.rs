//! The tiles that a player's viewer offers.

pub(super) mod constructs;
pub(crate) mod offered;
mod offers;
mod search;
mod sections;

pub(crate) use offers::{Offer, Readout};
pub(crate) use search::search;
pub(crate) use sections::{Addable, Section, every_tile, sections};
