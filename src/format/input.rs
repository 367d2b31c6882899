//! Input: what a person does, tick by tick.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::node::{Node, unknown_key};
use super::values::{read_point, write_point};
use super::{Read, source};
use crate::base::{Message, limits, message, nearest_name};
use crate::model::{Input, Text, key};

/// An entry has `tick` and one of the others.
pub(super) const KEYS: &[&str] =
    &["tick", "run", "key_down", "key_up", "pointer", "button", "line", "hold"];

/// It may stand beside `run`.
pub(super) const BY_HAND: &str = "by_hand";

/// The input of each tick, in the order in which it was listed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timetable(BTreeMap<u64, Vec<Input>>);

/// Reads an input file, and gives its warnings too.
pub(crate) fn read_input(bytes: &[u8]) -> Result<(Timetable, Vec<Message>), Message> {
    source::read(bytes, Timetable::read)
}

impl Timetable {
    pub(super) fn read(list: Node<'_>) -> Read<Self> {
        let mut timetable = Self::default();
        for node in list.items()? {
            let (tick, input) = read_entry(node)?;
            timetable.add(tick, input);
        }
        Ok(timetable)
    }

    pub(crate) fn add(&mut self, tick: u64, input: Input) {
        self.0.entry(tick).or_default().push(input);
    }

    pub(super) fn write(&self) -> Json {
        self.0
            .iter()
            .flat_map(|(&tick, inputs)| inputs.iter().map(move |it| write_entry(tick, it)))
            .collect()
    }

    pub(crate) fn at(&self, tick: u64) -> impl Iterator<Item = Input> {
        self.0.get(&tick).into_iter().flatten().cloned()
    }

    /// A warning, if a run of these ticks would pass some of the input by.
    pub(crate) fn missed_by(&self, run: &RangeInclusive<u64>) -> Option<Message> {
        let missed = || self.0.iter().filter(|(tick, _)| !run.contains(tick));
        let (&tick, _) = missed().next()?;
        let count: usize = missed().map(|(_, entries)| entries.len()).sum();
        Some(message!("input-missed", count = count, tick = tick, run = describe_run(run)))
    }
}

/// "the run covers ticks 4 to 9".
pub(crate) fn describe_run(run: &RangeInclusive<u64>) -> Message {
    let (first, last) = (*run.start(), *run.end());
    message!("run-covers", count = last + 1 - first, first = first, last = last)
}

fn read_entry(node: Node<'_>) -> Read<(u64, Input)> {
    let fields = node.fields()?;
    let actions: Vec<_> =
        KEYS[1..].iter().filter_map(|&key| Some((key, fields.get(key)?))).collect();
    let [(key, action)] = actions[..] else {
        return Err(match fields.unknown(KEYS).next() {
            Some((key, node)) => node.blame(unknown_key(key, KEYS)),
            None => node.blame(message!("input-needs-one", keys = KEYS[1..].join(", "))),
        });
    };
    fields.warn_of_unknown(&[KEYS, &[BY_HAND]].concat());
    let input = match key {
        "run" if fields.or_default(BY_HAND, Node::boolean)? => {
            Input::ByHand(action.lines()?.join("\n"))
        }
        "run" => Input::Run(action.lines()?.join("\n")),
        "key_down" => Input::KeyDown(read_key(action)?),
        "key_up" => Input::KeyUp(read_key(action)?),
        "pointer" => Input::Pointer(read_point(action)?),
        "button" => action.word(&["down", "up"], |word| match word {
            "down" => Some(Input::ButtonDown),
            "up" => Some(Input::ButtonUp),
            _ => None,
        })?,
        "line" => Input::Line(action.text()?),
        _ => Input::Hold(action.non_null().map(Node::name).transpose()?),
    };
    Ok((fields.require("tick")?.whole(0..=limits::LAST_TICK)?, input))
}

fn write_entry(tick: u64, input: &Input) -> Json {
    match input {
        Input::Run(text) => json!({ "tick": tick, "run": text }),
        Input::ByHand(text) => json!({ "tick": tick, "run": text, BY_HAND: true }),
        Input::KeyDown(key) => json!({ "tick": tick, "key_down": **key }),
        Input::KeyUp(key) => json!({ "tick": tick, "key_up": **key }),
        Input::Pointer(point) => json!({ "tick": tick, "pointer": write_point(*point) }),
        Input::ButtonDown => json!({ "tick": tick, "button": "down" }),
        Input::ButtonUp => json!({ "tick": tick, "button": "up" }),
        Input::Line(text) => json!({ "tick": tick, "line": **text }),
        Input::Hold(player) => json!({ "tick": tick, "hold": player.as_deref() }),
    }
}

fn read_key(node: Node<'_>) -> Read<Text> {
    const OFTEN_USED: [&str; 6] = ["left", "right", "up", "down", "space", "enter"];
    let key = key_named(&node.string()?).map_err(|cause| node.blame(cause))?;
    // Any name may be a key, so only one that looks like a slip gets a warning.
    if key.characters() != 1 && !OFTEN_USED.contains(&&*key) {
        let meant = OFTEN_USED.into_iter().find(|&it| key.strip_prefix("arrow") == Some(it));
        let meant = meant.or_else(|| nearest_name(&key, OFTEN_USED));
        let is_a_word = !key.is_empty() && key.chars().all(|it| it.is_ascii_alphanumeric());
        if meant.is_some() || !is_a_word {
            node.warn(message!("input-odd-key", key = &*key).suggesting(meant));
        }
    }
    Ok(key)
}

/// A key's name as scripts see it, however it was spelled.
pub(crate) fn key_named(name: &str) -> Result<Text, Message> {
    Ok(Text::new(key::name(name))?)
}
