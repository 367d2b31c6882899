//! The tiles that a player's viewer offers.

pub(super) mod constructs;
mod line_help;
pub(crate) mod offered;
mod offers;
mod query;
mod search;
mod sections;
#[cfg(test)]
mod tests;

pub(crate) use line_help::{help_of_line, help_of_value};
pub(crate) use offers::{Offer, Readout};
pub(crate) use search::{search, search_statuses};
pub(crate) use sections::{Addable, Section, every_tile, sections};
