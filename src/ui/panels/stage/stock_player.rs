//! Adding a stock picture by its word.

use super::catalogue::{Item, Usage};
use crate::base::Name;
use crate::edit::Gesture;
use crate::model::Document;
use crate::ui::kit::stock::STOCK;

/// The new player's name, and the gesture that adds it.
pub(crate) fn add_stock(document: &Document, word: &str) -> Option<(Name, Gesture)> {
    let stock = STOCK.iter().flat_map(|(_, pictures)| *pictures).find(|it| it.word == word)?;
    Some(Item::Picture(*stock).add(document, Usage::Stage))
}
