//! What the scripts of a project do, where that decides how other things are carried over.

use std::collections::BTreeSet;

use super::{Troupe, Value};
use crate::etoys::unpack::{Item, Object};

const GOES_BY_ORDER: &[&str] = &[
    "cursor",
    "pasteUpCursor",
    "getCursor",
    "getValueAtCursor",
    "getGraphicAtCursor",
    "getNumberAtCursor",
    "numberAtCursor",
    "getFirstElement",
    "includeAtCursor:",
];

#[derive(Default)]
pub(crate) struct Usage<'g> {
    /// Every message that is sent, and every property that is set.
    selectors: BTreeSet<&'g str>,
    /// The scripts that some tile starts, and the events that some tile triggers.
    pub started: BTreeSet<&'g str>,
    pub triggered: BTreeSet<&'g str>,
    /// The players that scripts name.
    pub named: BTreeSet<Item>,
    /// The players, and classes of players, whose contents are gone through in order.
    pub ordered: BTreeSet<Item>,
}

impl<'g> Usage<'g> {
    /// Gives the players that the scripts name.
    pub(super) fn add(&mut self, class: Item, troupe: &Troupe<'g>) -> Vec<Object<'g>> {
        let mut named = Vec::new();
        troupe.each_send(&mut |send| {
            self.selectors.insert(send.selector);
            send.values().for_each(|value| add_players(value, &mut named));
            match (send.selector, &send.receiver, &send.arguments[..]) {
                (
                    "startScript:" | "startAll:" | "pauseScript:" | "pauseAll:",
                    _,
                    [Value::Text(it)],
                ) => self.started.insert(it),
                ("triggerCustomEvent:", _, [Value::Text(it)]) => self.triggered.insert(it),
                (it, ..) if !GOES_BY_ORDER.contains(&it) => false,
                (_, Value::Player(player), _) => self.ordered.insert(player.item()),
                (_, Value::Me, _) => self.ordered.insert(class),
                _ => false,
            };
        });
        self.named.extend(named.iter().map(|it| it.item()));
        named
    }

    pub(crate) fn has(&self, selector: &str) -> bool {
        self.selectors.contains(selector)
    }

    /// Etoys hands on a picture at the size at which it is shown.
    pub(crate) fn swaps_pictures(&self) -> bool {
        self.has("wearCostumeOf:") || self.has("graphic")
    }

    /// "Look like" takes the rotation centre along, and setting the graphic does not.
    pub(crate) fn pictures_carry_centers(&self) -> bool {
        self.has("wearCostumeOf:") || !self.has("graphic")
    }
}

fn add_players<'g>(value: &Value<'g>, found: &mut Vec<Object<'g>>) {
    match value {
        Value::Player(player) => found.push(*player),
        Value::Binary(left, _, right) => [left, right].iter().for_each(|it| add_players(it, found)),
        _ => {}
    }
}
