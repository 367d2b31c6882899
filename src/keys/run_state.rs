//! The keys of `state` and `start`.

use serde_json::json;

use super::shape::{base64, by_name, def, either, list_of, object, plain, whole};
use super::{Key, keys};
use crate::base::limits;

keys! {
    /// What a run needs beyond its players.
    mod state {
        /// The last tick that was run.
        optional TICK = "tick": def("tick");
        /// The generator's state: 64 bits, in quotes so that nothing rounds it.
        optional RANDOM = "random": json!({ "type": "string", "pattern": "^[0-9]+$" });
        /// When the timer was last set, and to what.
        optional TIMER = "timer": object(&[timer::KEYS]);
        /// From front to back, where that is not file order.
        optional TICKER_QUEUE = "ticker_queue": list_of(object(&[queued::KEYS, ticker::KEYS]));
        /// The runs in the fire-once queues: whole scripts, and the rests of runs that wait.
        optional WAITING = "waiting": list_of(either([object(&[queued::KEYS, waiting::KEYS]), object(&[rest::KEYS])]));
        /// A container's contents, from back to front.
        optional STACKING = "stacking": by_name(list_of(def("name")));
        /// The erased players that are kept.
        optional TRASH = "trash": list_of(def("name"));
        /// For each stem, its next copy's number.
        optional COPY_NUMBERS = "copy_numbers": by_name(whole(0..=u64::MAX));
        /// The keys that are being held.
        optional KEYS_DOWN = "keys_down": list_of(plain("string"));
        /// The key that was pressed last.
        optional LAST_KEY = "last_key": plain("string");
        /// The line that was typed last.
        optional ANSWER = "answer": plain("string");
        /// Where the pointer is, in the World's coordinates.
        optional POINTER = "pointer": def("point");
        /// Whether the mouse button is being held.
        optional BUTTON_DOWN = "button_down": plain("boolean");
        /// The player with a mouse script that the pointer is on.
        optional HOVERED = "hovered": def("name");
        /// The player that a person is holding.
        optional DRAGGED = "dragged": def("name");
        /// Where that player is, measured from the pointer.
        optional DRAG_OFFSET = "drag_offset": def("point");
        /// The slider or joystick that the pointer has hold of.
        optional WORKING = "working": def("name");
        /// Each playfield's pen trails.
        optional TRAILS = "trails": by_name(object(&[trails::KEYS]));
        /// Where each player's last see-through line ended.
        optional LINE_ENDS = "line_ends": by_name(def("point"));
        /// What each worn sketch has lost.
        optional WEAR = "wear": by_name(object(&[wear::KEYS]));
        /// The numbers of each grid that is not all 0.
        optional CELLS = "cells": by_name(object(&[cells::KEYS]));
        /// The points of each plot. Not used in `start`.
        optional PLOTS = "plots": by_name(list_of(object(&[series::KEYS])));
    }

    /// What `start` has besides the keys of `state`.
    mod start {
        /// Each states how it differs from the present.
        required PLAYERS = "players": def("players");
    }

    /// The value of `timer`.
    mod timer {
        /// When it was set.
        optional TICK = "tick": def("tick");
        /// To what.
        optional SECONDS = "seconds": plain("number");
    }

    /// An entry of either queue.
    mod queued {
        /// The script.
        required SCRIPT = "script": def("name");
        /// Its player.
        required OF = "of": def("name");
    }

    /// The other keys of an entry of `ticker_queue`.
    mod ticker {
        /// The ticks that it has still to sit out.
        optional REST = "rest": whole(0..=limits::RATE.into());
    }

    /// The other keys of an entry of `waiting` that runs a whole script.
    mod waiting {
        /// The tick on which it is to run.
        required TICK = "tick": whole(0..=limits::LAST_TICK + 1);
    }

    /// An entry of `waiting` that is the rest of a run.
    mod rest {
        /// The tick on which it is to go on. The next one if absent, unless it has a question.
        optional TICK = "tick": whole(0..=limits::LAST_TICK + 1);
        /// What it has asked. It goes on when a line is typed.
        optional QUESTION = "question": plain("string");
        /// How many ticks its waiting tile takes in all, if that is known.
        optional TICKS = "ticks": def("tick");
        /// How many of them come after `tick`.
        optional BEYOND = "beyond": def("tick");
        /// The scripts that it is inside, from the one that was started to the one that waits.
        required CALLS = "calls": list_of(object(&[call::KEYS]));
    }

    /// An entry of `calls`.
    mod call {
        /// The script. Absent for lines that a person ran.
        optional SCRIPT = "script": def("name");
        /// Its player.
        required OF = "of": def("name");
        /// The line of the waiting tile, or of the call that leads to it, from 1.
        required LINE = "line": whole(1..=u32::MAX.into());
        /// The tiles that `line` counts in. Only the first call of each script has them.
        optional TILES = "tiles": def("lines");
        /// The parameters and the local names, the oldest first.
        optional NAMES = "names": list_of(object(&[local::KEYS]));
        /// How far the loops and the waiting tile have got.
        optional PROGRESS = "progress": list_of(object(&[progress::KEYS]));
    }

    /// An entry of `names`.
    mod local {
        /// The name.
        required NAME = "name": def("name");
        /// What it holds.
        required VALUE = "value": def("value");
    }

    /// An entry of `progress`.
    mod progress {
        /// The line of the loop or the waiting tile.
        required LINE = "line": whole(1..=u32::MAX.into());
        /// One of the values that it keeps.
        required VALUE = "value": def("value");
    }

    /// An entry of `trails`.
    mod trails {
        /// Pixels from the playfield's left edge to that of the PNG.
        optional LEFT = "left": whole(0..=(limits::SIDE - 1).into());
        /// Pixels from the playfield's bottom edge to that of the PNG.
        optional BOTTOM = "bottom": whole(0..=(limits::SIDE - 1).into());
        /// What has been drawn, as a PNG file.
        required PNG = "png": base64();
    }

    /// An entry of `wear`.
    mod wear {
        /// The picture that is worn.
        required PICTURE = "picture": def("name");
        /// A PNG file that is opaque where a texel is gone.
        required PNG = "png": base64();
    }

    /// An entry of `cells`.
    mod cells {
        /// Cells from left to right.
        required COLUMNS = "columns": whole(1..=limits::SIDE.into());
        /// Cells from bottom to top.
        required ROWS = "rows": whole(1..=limits::SIDE.into());
        /// A zlib stream of big-endian 64-bit floats, bottom row first: the first byte of every
        /// number, then the second of every number, and so on.
        required ZLIB = "zlib": base64();
    }

    /// One line of a plot in `plots`.
    mod series {
        /// One of the plot's expressions.
        required OF = "of": plain("string");
        /// The tick of the first value.
        required TICK = "tick": def("tick");
        /// The value after each tick, or null where it had none.
        required VALUES = "values": list_of(either([plain("number"), plain("null")]));
    }
}
