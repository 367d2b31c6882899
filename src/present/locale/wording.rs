//! The words on a tile, with the places of its player and its slots.

use super::fluent::say_key;
use crate::base::{Argument, Message, Name, message};
use crate::model::{Kind, Note};
use crate::syntax::Construct;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    Words(String),
    /// The player's name, and any suffix attached to it, such as "’s".
    Receiver {
        suffix: String,
    },
    /// The slot with this index, from 0.
    Slot(usize),
}

/// Placeholders from Unicode's private use area, which no wording contains.
const PLACEHOLDERS: [(&str, char); 4] =
    [("a", '\u{e000}'), ("b", '\u{e001}'), ("c", '\u{e002}'), ("me", '\u{e003}')];

/// Splits the wording with that Fluent key into words and places.
pub(crate) fn wording(key: &str) -> Vec<Phrase> {
    let arguments =
        PLACEHOLDERS.map(|(name, placeholder)| (name, Argument::Text(placeholder.to_string())));
    let text = say_key(key, &arguments).unwrap_or_else(|| key.to_owned());
    let find_placeholder = |text: &str| {
        text.char_indices().find_map(|(at, c)| {
            Some((at, PLACEHOLDERS.iter().position(|placeholder| placeholder.1 == c)?))
        })
    };
    let (mut phrases, mut rest) = (Vec::new(), text.as_str());
    while !rest.is_empty() {
        let (at, placeholder) = find_placeholder(rest)
            .map_or((rest.len(), None), |(at, placeholder)| (at, Some(placeholder)));
        phrases.extend(
            Some(rest[..at].trim())
                .filter(|words| !words.is_empty())
                .map(|words| Phrase::Words(words.to_owned())),
        );
        let Some(placeholder) = placeholder else { break };
        rest = &rest[at + PLACEHOLDERS[placeholder].1.len_utf8()..];
        phrases.push(match PLACEHOLDERS[placeholder].0 {
            "me" => {
                let (suffix, after) = rest.split_once(' ').unwrap_or((rest, ""));
                rest = after;
                Phrase::Receiver { suffix: suffix.to_owned() }
            }
            _ => Phrase::Slot(placeholder),
        });
    }
    phrases
}

pub(crate) fn tile_key(name: &str) -> String {
    format!("tile-{name}")
}

/// The key of a tile's words on one kind of player. A playfield's costumes are worded as backdrops.
pub(crate) fn tile_key_for(name: &str, kind: Kind) -> String {
    let backdrop = kind.is_playfield().then(|| format!("backdrop-tile-{name}"));
    backdrop.filter(|key| say_key(key, &[]).is_some()).unwrap_or_else(|| tile_key(name))
}

/// The words on a tile or a construct, without its player and its last slots. An operator's name
/// is its sign already.
pub(crate) fn words_on(name: &str) -> String {
    let construct = if name == Construct::If.word() { "test" } else { name };
    let keys = [tile_key(name), format!("construct-{construct}"), format!("operator-{name}")];
    let Some(key) = keys.iter().find(|key| say_key(key, &[]).is_some()) else {
        return name.to_owned();
    };
    let words = wording(key).into_iter().filter_map(|phrase| match phrase {
        Phrase::Words(words) => Some(words),
        Phrase::Slot(_) => Some("…".to_owned()),
        Phrase::Receiver { .. } => None,
    });
    words.collect::<Vec<_>>().join(" ").trim_end_matches(['…', ' ']).to_owned()
}

/// What the tile with that Fluent key does.
pub(crate) fn help(key: &str) -> String {
    say_key(&format!("{key}.help"), &[]).unwrap_or_default()
}

/// The other words for the wording with that Fluent key.
pub(crate) fn synonyms(key: &str) -> String {
    say_key(&format!("{key}.also"), &[]).unwrap_or_default()
}

/// The text in the first slot of a new tile, if it is for a person to read.
pub(crate) fn example_text(tile: &str) -> Option<String> {
    say_key(&format!("{}.example", tile_key(tile)), &[])
}

/// The undo label for setting a built-in property, in the words of its tile.
pub(crate) fn setting_of(player: &Name, property: &str) -> Message {
    let tile = say_key(&tile_key(property), &[("me", player.into())]);
    message!("gesture-set-property", tile = tile.as_deref().unwrap_or(property))
}

/// How a text is shown where it is one of a tile's `choices`, such as a key or a stock sound.
pub(crate) fn choice_label(choices: &[&str], text: &str) -> String {
    if choices.contains(&text) { word_for("word", text) } else { text.to_owned() }
}

/// A note's name in the user's language, without its octave.
pub(crate) fn pitch_class_label(note: Note) -> String {
    word_for("note", &note.pitch_class().to_lowercase().replace('#', "_sharp"))
}

pub(crate) fn note_label(note: Note) -> String {
    format!("{}{}", pitch_class_label(note), note.octave())
}

/// Translates an enum's permanent word, by a key such as `status-mouse_up`.
pub(crate) fn word_for(group: &str, word: &str) -> String {
    say_key(&format!("{group}-{word}"), &[]).unwrap_or_else(|| word.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles;

    #[test]
    fn a_wording_has_a_place_for_the_player_exactly_if_its_tile_uses_the_receiver() {
        for (_, tile) in tiles::all() {
            let phrases = wording(&tile_key(tile.name));
            let has_place = phrases.iter().any(|phrase| matches!(phrase, Phrase::Receiver { .. }));
            assert_eq!(has_place, tile.uses_receiver, "{}", tile.name);
        }
    }

    #[test]
    fn a_tile_is_named_by_the_words_on_it() {
        let words = ["turn", "move_toward", "scale_factor", "if", "repeat", "<"].map(words_on);
        assert_eq!(
            words,
            ["turn by", "move toward … by", "scale factor", "Test", "Repeat … times", "<"]
        );
    }

    #[test]
    fn a_wording_splits_at_its_player_and_its_slots() {
        let words = |text: &str| Phrase::Words(text.to_owned());
        let receiver = |suffix: &str| Phrase::Receiver { suffix: suffix.to_owned() };
        assert_eq!(
            wording("tile-move_toward"),
            [receiver(""), words("move toward"), Phrase::Slot(0), words("by"), Phrase::Slot(1)]
        );
        assert_eq!(wording("tile-scale_factor"), [receiver("’s"), words("scale factor")]);
    }
}
