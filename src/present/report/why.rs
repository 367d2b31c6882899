//! The answer to "why?", in words.

use super::notation::Notation;
pub(crate) use super::notation::script_label;
use super::sentences::input_message;
use crate::engine::{Author, Place, ValueChange};
use crate::model::World;
use crate::present::{say, tr};

/// One sentence on a change in `tick`.
pub(crate) fn sentence(
    world: &World,
    ValueChange { author, from, to, is_tile_removed }: &ValueChange,
    tick: u64,
    is_of_status: bool,
) -> String {
    let notation = Notation::Tiles(world);
    let who = match author {
        Author::Queue(change) => return say(&notation.queue_change(change, tick)),
        Author::Tile(Place { script: Some(script), .. }, _) if *is_tile_removed => {
            tr!("why-by-removed-tile", script = script_label(script))
        }
        Author::Tile(Place { script: Some(script), line }, _) => {
            tr!("why-by-tile", script = script_label(script), line = *line)
        }
        Author::Tile(..) | Author::Person => tr!("why-by-person"),
        Author::Input(input) => tr!("why-by-input", input = input_message(input)),
        Author::Clock => tr!("why-by-clock"),
    };
    let [from, to] = [from, to].map(|value| match value {
        Some(word) if is_of_status => notation.status(word),
        Some(value) => notation.value(value),
        None => tr!("why-no-value"),
    });
    if from == to {
        tr!("why-kept", who = who, to = to)
    } else {
        tr!("why-change", who = who, from = from, to = to)
    }
}

/// The tile that caused a change, unless it has been removed since.
pub(crate) fn tile_behind(change: &ValueChange) -> Option<&Place> {
    let place = match &change.author {
        Author::Tile(place, _) => place,
        Author::Queue(queued) => queued.cause.place()?,
        _ => return None,
    };
    Some(place).filter(|place| place.script.is_some() && !change.is_tile_removed)
}
