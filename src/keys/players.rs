//! The keys of players and their scripts.

use super::shape::{by_name, def, list_of, one_of, plain, whole};
use super::{Key, keys};
use crate::base::limits;
use crate::model::{Kind, Status};

keys! {
    /// An entry of `players`, apart from its built-in properties.
    mod player {
        /// No other player may have it.
        required NAME = "name": def("name");
        /// `rectangle` if left out. The first player is the `world`.
        optional KIND = "kind": one_of(Kind::WORDS);
        /// An earlier player, whose scripts and variables it shares. It states only what differs.
        optional SIBLING_OF = "sibling_of": def("name");
        /// Its container; the World if left out.
        optional IN = "in": def("name");
        /// Names with their values, which fix their types.
        optional VARIABLES = "variables": by_name(def("value"));
        /// In script order.
        optional SCRIPTS = "scripts": list_of(def("script"));
        /// A watcher's or a plot's expressions, read as the World.
        optional WATCHING = "watching": def("lines");
        /// The player that a connector's start is attached to.
        optional START_PLAYER = "start_player": def("name_or_none");
        /// The player that a connector's end is attached to.
        optional END_PLAYER = "end_player": def("name_or_none");
    }

    /// Keys that only some entries of `players` may have.
    mod special_player {
        /// For the World only: sets the timer, in seconds.
        optional TIMER = "timer": plain("number");
        /// In `start` only: the player of the present that it differs from.
        optional LIKE = "like": def("name");
    }

    /// The part of a script's entry that each sibling has for itself.
    mod script {
        /// No other script or variable of the player may have it.
        required NAME = "name": def("name");
        /// When it runs; `normal` if left out.
        optional STATUS = "status": one_of(Status::WORDS);
        /// While it is ticking, it runs on one tick in this many.
        optional EVERY = "every": whole(1..=limits::RATE.into());
        /// While it is ticking, it runs this many times back to back.
        optional FIRES_PER_TICK = "fires_per_tick": whole(1..=limits::RATE.into());
    }

    /// The part of a script's entry that siblings share.
    mod script_body {
        /// A script that has any can only be called.
        optional PARAMETERS = "parameters": list_of(def("parameter"));
        /// The type of its answer.
        optional RETURNS = "returns": def("type");
        /// Script text, one tile a line.
        optional TILES = "tiles": def("lines");
        /// Value tiles that lie beside the script.
        optional LOOSE = "loose": def("lines");
    }

    /// An entry of `parameters`.
    mod parameter {
        /// What the script's tiles call it.
        required NAME = "name": def("name");
        /// What it takes; `any` if left out.
        optional TYPE = "type": def("type");
    }
}
