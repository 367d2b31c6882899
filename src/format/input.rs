//! Input: what a person does, tick by tick.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Value as Json, json};

use super::Read;
use super::json::{Node, parse, unknown_key};
use super::values::{read_point, write_point};
use crate::base::{Message, limits, message, nearest_name};
use crate::keys::{Key, action, input, run_option};
use crate::model::{Input, Text, key};

/// The input of each tick, in the order in which it was listed.
#[derive(Clone, Debug, Default)]
pub(crate) struct InputSchedule(BTreeMap<u64, Vec<Input>>);

/// Reads an input file. Also returns its warnings.
pub(crate) fn read_input(bytes: &[u8]) -> Result<(InputSchedule, Vec<Message>), Message> {
    parse(bytes, InputSchedule::read)
}

impl InputSchedule {
    pub(super) fn read(list: Node<'_>) -> Read<Self> {
        let mut schedule = Self::default();
        for node in list.items()? {
            let (tick, input) = read_entry(node)?;
            schedule.add(tick, input);
        }
        Ok(schedule)
    }

    pub(crate) fn add(&mut self, tick: u64, input: Input) {
        self.0.entry(tick).or_default().push(input);
    }

    pub(super) fn write(&self) -> Json {
        self.0
            .iter()
            .flat_map(|(&tick, inputs)| inputs.iter().map(move |input| write_entry(tick, input)))
            .collect()
    }

    /// Leaves chance to the seeds of a test.
    pub(crate) fn remove_seeds(&mut self) {
        self.0.retain(|_, inputs| {
            inputs.retain(|input| !matches!(input, Input::Seed(_)));
            !inputs.is_empty()
        });
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Input> {
        self.0.values().flatten()
    }

    pub(crate) fn first_tick(&self) -> Option<u64> {
        self.0.keys().next().copied()
    }

    pub(crate) fn at(&self, tick: u64) -> impl Iterator<Item = Input> {
        self.0.get(&tick).into_iter().flatten().cloned()
    }

    /// A warning if some of the input lies outside the ticks of `run`.
    pub(crate) fn missed_by(&self, run: &RangeInclusive<u64>) -> Option<Message> {
        let missed = || self.0.iter().filter(|(tick, _)| !run.contains(tick));
        let (&tick, _) = missed().next()?;
        let count: usize = missed().map(|(_, entries)| entries.len()).sum();
        Some(message!("input-missed", count = count, tick = tick, run = describe_run(run)))
    }
}

/// A message such as "the run covers ticks 4 to 9".
pub(crate) fn describe_run(run: &RangeInclusive<u64>) -> Message {
    let (first, last) = (*run.start(), *run.end());
    message!("run-covers", count = last + 1 - first, first = first, last = last)
}

type ReadAction = fn(Node<'_>) -> Read<Input>;

const ACTIONS: [(Key, ReadAction); action::KEYS.len()] = [
    (action::RUN, |node| Ok(Input::Run(node.lines()?.join("\n")))),
    (action::KEY_DOWN, |node| read_key(node).map(Input::KeyDown)),
    (action::KEY_UP, |node| read_key(node).map(Input::KeyUp)),
    (action::POINTER, |node| read_point(node).map(Input::Pointer)),
    (action::BUTTON, read_button),
    (action::LINE, |node| node.text().map(Input::Line)),
    (action::HOLD, |node| node.non_null().map(Node::name).transpose().map(Input::Hold)),
    (action::SEED, |node| node.whole(0..=u64::MAX).map(Input::Seed)),
];

fn read_entry(node: Node<'_>) -> Read<(u64, Input)> {
    let fields = node.fields()?;
    let known = [input::KEYS, action::KEYS].concat();
    let mut given = ACTIONS.iter().filter_map(|(key, read)| Some((fields.get(*key)?, read)));
    let (Some((action, read)), None) = (given.next(), given.next()) else {
        let choices = ACTIONS.map(|(key, _)| key.name).join(", ");
        return Err(match fields.unknown(&known).next() {
            Some((key, node)) => node.error(unknown_key(key, &known)),
            None => node.error(message!("input-needs-one", keys = choices)),
        });
    };
    fields.warn_of_unknown(&[&known, run_option::KEYS].concat());
    let input = match read(action)? {
        Input::Run(text) if fields.or_default(run_option::BY_HAND, Node::boolean)? => {
            Input::ByHand(text)
        }
        input => input,
    };
    Ok((fields.require(input::TICK)?.whole(0..=limits::LAST_TICK)?, input))
}

fn read_button(node: Node<'_>) -> Read<Input> {
    node.word(&["down", "up"], |word| match word {
        "down" => Some(Input::ButtonDown),
        "up" => Some(Input::ButtonUp),
        _ => None,
    })
}

fn write_entry(tick: u64, input: &Input) -> Json {
    let (key, value) = match input {
        Input::Run(text) | Input::ByHand(text) => (action::RUN, json!(text)),
        Input::KeyDown(key) => (action::KEY_DOWN, json!(**key)),
        Input::KeyUp(key) => (action::KEY_UP, json!(**key)),
        Input::Pointer(point) => (action::POINTER, write_point(*point)),
        Input::ButtonDown => (action::BUTTON, json!("down")),
        Input::ButtonUp => (action::BUTTON, json!("up")),
        Input::Line(text) => (action::LINE, json!(**text)),
        Input::Hold(player) => (action::HOLD, json!(player.as_deref())),
        Input::Seed(seed) => (action::SEED, json!(seed)),
    };
    let mut entry = json!({ input::TICK.name: tick, key.name: value });
    if let Input::ByHand(_) = input {
        entry[run_option::BY_HAND.name] = true.into();
    }
    entry
}

fn read_key(node: Node<'_>) -> Read<Text> {
    const OFTEN_USED: [&str; 6] = ["left", "right", "up", "down", "space", "enter"];
    let key = key_named(&node.string()?).map_err(|cause| node.error(cause))?;
    // Any name may be a key, so only one that looks like a slip gets a warning.
    if key.characters() != 1 && !OFTEN_USED.contains(&&*key) {
        let meant = OFTEN_USED.into_iter().find(|&name| key.strip_prefix("arrow") == Some(name));
        let meant = meant.or_else(|| nearest_name(&key, OFTEN_USED));
        let is_a_word =
            !key.is_empty() && key.chars().all(|character| character.is_ascii_alphanumeric());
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
