//! The words on a tile, with the places of its player and its slots.

use super::say_key;
use crate::base::{Argument, Message, Name, message};
use crate::model::TileId;
use crate::tiles;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    Words(String),
    /// The player, and any ending that is written onto its name.
    Receiver {
        ending: String,
    },
    /// From 0.
    Slot(usize),
}

/// Stand-ins from Unicode's private use area, which no wording contains.
const MARKS: [(&str, char); 4] =
    [("a", '\u{e000}'), ("b", '\u{e001}'), ("c", '\u{e002}'), ("me", '\u{e003}')];

/// The wording with that Fluent key.
pub(crate) fn wording(key: &str) -> Vec<Phrase> {
    let arguments = MARKS.map(|(name, mark)| (name, Argument::Text(mark.to_string())));
    let text = say_key(key, &arguments).unwrap_or_else(|| key.to_owned());
    let mark_at = |text: &str| {
        text.char_indices()
            .find_map(|(at, it)| Some((at, MARKS.iter().position(|mark| mark.1 == it)?)))
    };
    let (mut phrases, mut rest) = (Vec::new(), text.as_str());
    while !rest.is_empty() {
        let (at, mark) = mark_at(rest).map_or((rest.len(), None), |(at, mark)| (at, Some(mark)));
        phrases.extend(
            Some(rest[..at].trim())
                .filter(|it| !it.is_empty())
                .map(|it| Phrase::Words(it.to_owned())),
        );
        let Some(mark) = mark else { break };
        rest = &rest[at + MARKS[mark].1.len_utf8()..];
        phrases.push(match MARKS[mark].0 {
            "me" => {
                let (ending, after) = rest.split_once(' ').unwrap_or((rest, ""));
                rest = after;
                Phrase::Receiver { ending: ending.to_owned() }
            }
            _ => Phrase::Slot(mark),
        });
    }
    phrases
}

pub(crate) fn tile_key(name: &str) -> String {
    format!("tile-{name}")
}

/// What the tile with that Fluent key does.
pub(crate) fn help(key: &str) -> String {
    say_key(&format!("{key}.help"), &[]).unwrap_or_default()
}

/// Whether a built-in is about its receiver, as `forward` is and `sqrt` is not.
pub(crate) fn is_personal(tile: TileId) -> bool {
    tiles::get(tile).uses_receiver
}

/// What undo calls the setting of a built-in property, in the words of its tile.
pub(crate) fn setting_of(player: &Name, property: &str) -> Message {
    let tile = say_key(&tile_key(property), &[("me", player.into())]);
    message!("gesture-set-property", tile = tile.as_deref().unwrap_or(property))
}

/// How a text is shown where it is one of a tile's `choices`, such as a key or a stock sound.
pub(crate) fn choice_label(choices: &[&str], text: &str) -> String {
    if choices.contains(&text) { word_for("word", text) } else { text.to_owned() }
}

/// The word for one of an enum's permanent words, such as `status-mouse_up`.
pub(crate) fn word_for(group: &str, word: &str) -> String {
    say_key(&format!("{group}-{word}"), &[]).unwrap_or_else(|| word.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wording_has_a_place_for_the_player_exactly_if_its_tile_uses_the_receiver() {
        for (_, tile) in tiles::all() {
            let phrases = wording(&tile_key(tile.name));
            let has_place = phrases.iter().any(|it| matches!(it, Phrase::Receiver { .. }));
            assert_eq!(has_place, tile.uses_receiver, "{}", tile.name);
        }
    }

    #[test]
    fn a_wording_splits_at_its_player_and_its_slots() {
        let words = |text: &str| Phrase::Words(text.to_owned());
        let receiver = |ending: &str| Phrase::Receiver { ending: ending.to_owned() };
        assert_eq!(
            wording("tile-move_toward"),
            [receiver(""), words("move toward"), Phrase::Slot(0), words("by"), Phrase::Slot(1)]
        );
        assert_eq!(wording("tile-scale_factor"), [receiver("’s"), words("scale factor")]);
    }
}
