//! The state of a layout in progress, and the nodes for plain words.

use std::collections::HashMap;
use std::rc::Rc;

use super::node::Node;
use super::{Click, ItemKind, MENU_ARROW, Weight};
use crate::model::{PlayerId, Slot};
use crate::present::wording::{Phrase, wording};
use crate::syntax::Scope;

/// The width of a text on a tile.
pub(crate) type Measure<'a> = &'a dyn Fn(&str, Weight) -> f32;

pub(super) struct Builder<'a> {
    pub scope: Scope<'a>,
    pub me: PlayerId,
    pub measure: Measure<'a>,
    pub returns: Option<Slot>,
    pub next_number: usize,
    pub loops: usize,
    /// The tiles are listed, as in a viewer. Empty blocks are folded, and players have no menu.
    pub is_listing: bool,
    wordings: HashMap<String, Rc<[Phrase]>>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(scope: Scope<'a>, me: PlayerId, measure: Measure<'a>) -> Self {
        Self {
            scope,
            me,
            measure,
            returns: None,
            next_number: 1,
            loops: 0,
            is_listing: false,
            wordings: HashMap::new(),
        }
    }

    pub(super) fn wording(&mut self, key: &str) -> Rc<[Phrase]> {
        if !self.wordings.contains_key(key) {
            self.wordings.insert(key.to_owned(), wording(key).into());
        }
        self.wordings[key].clone()
    }

    /// The nodes for a wording, with `slots` in their places.
    pub(super) fn worded(&mut self, key: &str, slots: Vec<Node>) -> Vec<Node> {
        let mut slots: Vec<_> = slots.into_iter().map(Some).collect();
        let phrases = self.wording(key);
        let node = |phrase: &Phrase| match phrase {
            Phrase::Words(words) => Some(self.words(words, Weight::Plain)),
            Phrase::Slot(index) => slots.get_mut(*index)?.take(),
            Phrase::Receiver { .. } => None,
        };
        let mut nodes: Vec<_> = phrases.iter().filter_map(node).collect();
        nodes.extend(slots.into_iter().flatten());
        nodes
    }

    /// The text of a wording that has no slots.
    pub(super) fn say(&mut self, key: &str) -> String {
        match &self.wording(key)[..] {
            [Phrase::Words(words)] => words.clone(),
            _ => String::new(),
        }
    }

    pub(super) fn words(&self, text: &str, weight: Weight) -> Node {
        Node::leaf(
            ItemKind::Words(text.to_owned(), weight),
            text,
            (self.measure)(text, weight),
            18.0,
        )
    }

    pub(super) fn menu(&self, text: &str, weight: Weight, click: Click) -> Node {
        let width = (self.measure)(text, weight) + MENU_ARROW;
        Node::leaf(ItemKind::Menu(text.to_owned(), weight), text, width, 22.0).on_click(click)
    }

    /// As much of a text as fits, on one line.
    pub(super) fn truncated(&self, text: &str, width: f32) -> String {
        let mut kept: String =
            text.chars().take(200).map(|c| if c.is_control() { '¶' } else { c }).collect();
        let mut is_cut = kept.chars().count() < text.chars().count();
        while kept.chars().count() > 4
            && (self.measure)(&kept, Weight::Plain) > width - if is_cut { 12.0 } else { 0.0 }
        {
            let shorter = kept.floor_char_boundary(kept.len() * 9 / 10);
            kept.truncate(shorter);
            is_cut = true;
        }
        if is_cut { kept + "…" } else { kept }
    }
}
