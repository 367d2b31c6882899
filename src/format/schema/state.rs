//! The saved state, and the start.

use serde_json::{Value as Json, json};

use super::{Meaning, base64, by_name, either, list_of, object, part, plain, whole};
use crate::base::limits;
use crate::format::grids;
use crate::format::read::{plots, state};

pub(super) fn parts() -> Vec<(&'static str, Json)> {
    let players = ("players", part("players"), "Each states how it differs from the present.");
    let mut start = object(state::START_KEYS, &["players"], [players]);
    start["allOf"] = json!([part("state")]);
    vec![("state", saved_state()), ("start", start)]
}

fn saved_state() -> Json {
    let names = || list_of(part("name"));
    let meanings = [
        ("tick", part("tick"), "The last tick that was run."),
        (
            "random",
            json!({ "type": "string", "pattern": "^[0-9]+$" }),
            "The generator's state: 64 bits, in quotes so that nothing rounds it.",
        ),
        ("timer", timer(), "When the timer was last set, and to what."),
        ("ticker_queue", list_of(ticker()), "From front to back, where that is not file order."),
        ("waiting", list_of(waiting_run()), "The runs in the fire-once queues."),
        ("stacking", by_name(names()), "A container's contents, from back to front."),
        ("trash", names(), "The erased players that are kept."),
        ("copy_numbers", by_name(whole(0..=u64::MAX)), "For each stem, its next copy's number."),
        ("keys_down", list_of(plain("string")), "The keys that are being held."),
        ("last_key", plain("string"), "The key that was pressed last."),
        ("answer", plain("string"), "The line that was typed last."),
        ("pointer", part("point"), "Where the pointer is, in the World's coordinates."),
        ("button_down", plain("boolean"), "Whether the mouse button is being held."),
        ("hovered", part("name"), "The player with a mouse script that the pointer is on."),
        ("dragged", part("name"), "The player that a person is holding."),
        ("drag_offset", part("point"), "Where that player is, measured from the pointer."),
        ("working", part("name"), "The slider or joystick that the pointer has hold of."),
        ("trails", by_name(trails()), "Each playfield's pen trails."),
        ("line_ends", by_name(part("point")), "Where each player's last see-through line ended."),
        ("wear", by_name(wear()), "What each worn sketch has lost."),
        ("cells", by_name(cells()), "The numbers of each grid that is not all 0."),
        ("plots", by_name(list_of(series())), "The points of each plot. Not used in `start`."),
    ];
    object(state::KEYS, &[], meanings)
}

fn timer() -> Json {
    let meanings =
        [("tick", part("tick"), "When it was set."), ("seconds", plain("number"), "To what.")];
    object(state::TIMER_KEYS, &[], meanings)
}

fn ticker() -> Json {
    let rest = ("rest", whole(0..=limits::RATE.into()), "The ticks that it has still to sit out.");
    object(state::TICKER_KEYS, &["script", "of"], queued().chain([rest]))
}

fn waiting_run() -> Json {
    let tick = ("tick", whole(0..=limits::LAST_TICK + 1), "The tick on which it is to run.");
    object(state::WAITING_KEYS, state::WAITING_KEYS, queued().chain([tick]))
}

fn queued() -> impl Iterator<Item = Meaning<'static>> {
    [("script", part("name"), "The script."), ("of", part("name"), "Its player.")].into_iter()
}

fn trails() -> Json {
    let offset = || whole(0..=(limits::SIDE - 1).into());
    let meanings = [
        ("left", offset(), "Pixels from the playfield's left edge to that of the PNG."),
        ("bottom", offset(), "Pixels from the playfield's bottom edge to that of the PNG."),
        ("png", base64(), "What has been drawn, as a PNG file."),
    ];
    object(state::TRAILS_KEYS, &["png"], meanings)
}

fn wear() -> Json {
    let meanings = [
        ("picture", part("name"), "The picture that is worn."),
        ("png", base64(), "A PNG file that is opaque where a texel is gone."),
    ];
    object(state::WEAR_KEYS, state::WEAR_KEYS, meanings)
}

fn series() -> Json {
    let values = list_of(either([plain("number"), plain("null")]));
    let meanings = [
        ("of", plain("string"), "One of the plot's expressions."),
        ("tick", part("tick"), "The tick of the first value."),
        ("values", values, "The value after each tick, or null where it had none."),
    ];
    object(plots::KEYS, plots::KEYS, meanings)
}

fn cells() -> Json {
    let side = || whole(1..=limits::SIDE.into());
    let meanings = [
        ("columns", side(), "Cells from left to right."),
        ("rows", side(), "Cells from bottom to top."),
        (
            "zlib",
            base64(),
            "A zlib stream of big-endian 64-bit floats, bottom row first: the first byte of every \
             number, then the second of every number, and so on.",
        ),
    ];
    object(grids::KEYS, grids::KEYS, meanings)
}
