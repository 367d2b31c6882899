//! The keys of a project itself, of its pictures and sounds, and of tagged values.

use serde_json::json;

use super::shape::{base64, by_name, def, list_of, plain, whole};
use super::{Key, VERSION, keys};
use crate::model::PAINTED_KEY;

keys! {
    /// The top level of a project file.
    mod project {
        /// The version of the format.
        required TICKTOYS = "ticktoys": json!({ "type": "integer", "const": VERSION });
        /// What the project is called.
        optional TITLE = "title": plain("string");
        /// The speed of the clock.
        optional TICKS_PER_SECOND = "ticks_per_second": json!({ "type": "number", "exclusiveMinimum": 0 });
        /// Where chance starts.
        optional SEED = "seed": whole(0..=u64::MAX);
        /// The seed of every fresh start in the window. Without it, each draws a new one.
        optional KEPT_SEED = "kept_seed": whole(0..=u64::MAX);
        /// The steps that one run of a script may take.
        optional STEP_LIMIT = "step_limit": whole(1..=u64::MAX);
        /// In player order. The first is the World.
        required PLAYERS = "players": def("players");
        /// Values that variables refer to by index.
        optional SHARED_VALUES = "shared_values": list_of(def("value"));
        /// The project's pictures, by name.
        optional PICTURES = "pictures": by_name(def("picture"));
        /// The project's own sounds, by name.
        optional SOUNDS = "sounds": by_name(def("sound"));
        /// What a teacher has set for a pupil.
        optional STARTER = "starter": def("starter");
        /// What a saved run needs to go on exactly where it was.
        optional STATE = "state": def("state");
        /// What Reset goes back to, where that is not the present.
        optional START = "start": def("start");
    }

    /// An entry of `pictures`. It has either `png` or `rows`.
    mod picture {
        /// A PNG file.
        optional PNG = "png": base64();
        /// The color of each character in `rows`. Any other is clear.
        optional PALETTE = "palette": palette();
        /// One character a texel, top row first.
        optional ROWS = "rows": def("lines");
        /// The rotation centre, in texels from the top left.
        optional CENTER = "center": def("point");
        /// From the paint tool, and dropped once nothing uses it.
        optional PAINTED = PAINTED_KEY: plain("boolean");
    }

    /// An entry of `sounds`. It has either `wav` or `file`.
    mod sound {
        /// A WAV file.
        optional WAV = "wav": base64();
        /// A sound file of any kind that Ticktoys plays.
        optional FILE = "file": base64();
        /// How long it plays. Without this, it is decoded and measured when the project opens.
        optional SECONDS = "seconds": plain("number");
    }

    /// The objects that stand for values which JSON has no type for.
    mod tag {
        /// A colour.
        optional COLOR = "color": def("color");
        /// A player, or nobody.
        optional PLAYER = "player": def("name_or_none");
        /// A picture, or none.
        optional PICTURE = "picture": def("name_or_none");
        /// A script, or `null` for none.
        optional SCRIPT = "script": def("name");
        /// The player that has `script`.
        optional OF = "of": def("name");
        /// An index into `shared_values`.
        optional SHARED = "shared": whole(0..=u32::MAX.into());
    }
}

fn palette() -> serde_json::Value {
    let mut palette = by_name(def("color"));
    palette["propertyNames"] = json!({ "minLength": 1, "maxLength": 1 });
    palette
}
