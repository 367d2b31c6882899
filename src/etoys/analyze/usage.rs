//! Which features the scripts use, where that decides how other things are converted.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::{Family, Value};
use crate::etoys::unpack::{Object, ObjectId};

const POSITIONAL_SELECTORS: &[&str] = &[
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
    selectors: BTreeSet<Cow<'g, str>>,
    /// The scripts that some tile starts, and the events that some tile triggers.
    pub started: BTreeSet<&'g str>,
    pub triggered: BTreeSet<&'g str>,
    /// The players that scripts name.
    pub named: BTreeSet<ObjectId>,
    /// The players, and classes of players, whose contents scripts address by position.
    pub ordered: BTreeSet<ObjectId>,
}

impl<'g> Usage<'g> {
    /// Records a family's scripts, and returns the players that they name.
    pub(super) fn add(&mut self, class: ObjectId, family: &Family<'g>) -> Vec<Object<'g>> {
        let mut named = Vec::new();
        family.each_send(&mut |send| {
            self.selectors.insert(send.selector.clone());
            for value in send.values() {
                add_players(value, &mut named);
            }
            match (&*send.selector, &send.receiver, &send.arguments[..]) {
                (
                    "startScript:" | "startAll:" | "pauseScript:" | "pauseAll:",
                    _,
                    [Value::Text(script)],
                ) => self.started.insert(script),
                ("triggerCustomEvent:", _, [Value::Text(event)]) => self.triggered.insert(event),
                (selector, ..) if !POSITIONAL_SELECTORS.contains(&selector) => false,
                (_, Value::Player(player), _) => self.ordered.insert(player.id()),
                (_, Value::Me, _) => self.ordered.insert(class),
                _ => false,
            };
        });
        self.named.extend(named.iter().map(|player| player.id()));
        named
    }

    pub(crate) fn has(&self, selector: &str) -> bool {
        self.selectors.contains(selector)
    }

    /// If so, pictures are resampled, since Etoys copies a picture at its displayed size.
    pub(crate) fn swaps_pictures(&self) -> bool {
        self.has("wearCostumeOf:") || self.has("graphic")
    }

    /// "Look like" copies the rotation centre, and setting the graphic does not.
    pub(crate) fn pictures_carry_centers(&self) -> bool {
        self.has("wearCostumeOf:") || !self.has("graphic")
    }
}

fn add_players<'g>(value: &Value<'g>, found: &mut Vec<Object<'g>>) {
    match value {
        Value::Player(player) => found.push(*player),
        Value::Binary(left, _, right) => {
            add_players(left, found);
            add_players(right, found);
        }
        _ => {}
    }
}
