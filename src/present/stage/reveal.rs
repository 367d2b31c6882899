//! The typewriter effect, in which a text's characters appear one by one.

use std::collections::BTreeMap;

use crate::base::{Name, characters};
use crate::model::{Player, Text, World};

/// How much of each text with a `reveal_rate` is shown. It follows wall time, which no script can
/// observe. A text that is not listed is shown whole.
#[derive(Default)]
pub(crate) struct Reveals(BTreeMap<Name, Reveal>);

struct Reveal {
    text: Text,
    /// In bytes.
    shown: usize,
    /// The time, in seconds, at which the last shown character appeared.
    since: f64,
}

impl Reveals {
    /// Returns whether any text has more to show. `skips` shows everything at once.
    pub(crate) fn advance(&mut self, world: &World, now: f64, skips: bool) -> bool {
        // A large family is assumed to be all of its first player's kind, so that a frame need not
        // visit each.
        const LARGE_FAMILY: usize = 1_000;
        let families = world.definitions().families().map(|(id, _)| world.members(id));
        let lettered = families
            .filter(|members| members.len() < LARGE_FAMILY || world[members[0]].kind.is_lettered());
        let players = lettered.flatten().map(|&id| &world[id]);
        let mut known = std::mem::take(&mut self.0);
        for player in players
            .filter(|player| player.kind.is_lettered() && player.properties.reveal_rate > 0.0)
        {
            let fresh = || Reveal { text: Text::default(), shown: 0, since: now };
            let mut reveal = known.remove(&player.name).unwrap_or_else(fresh);
            // Skip only the old text: the key that skips may also have brought new text.
            reveal.shown = if skips { reveal.text.len() } else { reveal.shown };
            reveal.advance(&player.properties.characters, player.properties.reveal_rate, now);
            self.0.insert(player.name.clone(), reveal);
        }
        self.0.values().any(|reveal| reveal.shown < reveal.text.len())
    }

    /// How many bytes of a player's text are shown.
    pub(super) fn shown_of(&self, player: &Player) -> usize {
        let text = &player.properties.characters;
        self.0.get(&player.name).map_or(text.len(), |reveal| text.floor_char_boundary(reveal.shown))
    }
}

impl Reveal {
    fn advance(&mut self, text: &Text, rate: f64, now: f64) {
        if self.shown == self.text.len() {
            self.since = now;
        }
        if self.text != *text {
            let common = self.text.bytes_in_common(text);
            (self.text, self.shown) = (text.clone(), self.shown.min(common));
        }
        let due = ((now - self.since) * rate).floor();
        let rest = &text[self.shown..];
        self.shown += characters::offset(rest, due as usize);
        self.since += due / rate;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Kind;
    use crate::tests::sample;

    #[test]
    fn only_new_characters_take_time_and_a_key_skips_them() {
        let mut world = sample::empty();
        let id = sample::add(&mut world, "Log", Kind::Text, "World", &[]);
        world[id].properties_mut().reveal_rate = 4.0;
        let mut reveals = Reveals::default();
        for (text, now, skips, wanted) in [
            ("Größe", 0.0, false, ""),
            ("Größe", 0.75, false, "Grö"),
            ("Größe", 9.0, false, "Größe"),
            ("Größe und mehr", 20.0, false, "Größe"),
            ("Größe und mehr", 20.5, false, "Größe u"),
            ("Größe und mehr", 20.5, true, "Größe und mehr"),
            ("Grüße", 21.0, false, "Gr"),
            ("Gr🇩🇪ße", 21.25, false, "Gr🇩🇪"),
        ] {
            world[id].properties_mut().characters = Text::new(text).unwrap();
            assert_eq!(reveals.advance(&world, now, skips), wanted != text);
            assert_eq!(&text[..reveals.shown_of(&world[id])], wanted);
        }
    }
}
