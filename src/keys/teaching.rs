//! The keys of starters, tests and input.

use serde_json::json;

use super::shape::{by_name, def, either, list_of, object, one_of, plain, whole};
use super::top_level::project;
use super::{Key, keys};
use crate::base::limits;
use crate::model::When;

keys! {
    /// The value of `starter`.
    mod starter {
        /// This file is the teacher's, so saving it makes a copy.
        optional ORIGINAL = "original": plain("boolean");
        /// The name of the pupil whose copy this is.
        optional PUPIL = "pupil": plain("string");
        /// Plain text for the pupil.
        optional INSTRUCTIONS = "instructions": def("lines");
        /// The names of the tiles on offer; all if left out.
        optional TILES = "tiles": list_of(plain("string"));
        /// The players that a pupil cannot change.
        optional LOCKED = "locked": list_of(def("name"));
        /// What the pupil can check the work with.
        optional TESTS = "tests": list_of(object(&[attached_test::KEYS, test::KEYS]));
        /// The teacher's start, where the pupil has changed the project.
        optional HANDOUT = "handout": object(&[HANDOUT_KEYS]);
        /// What the pupil has renamed in `handout`.
        optional RENAMED = "renamed": list_of(object(&[rename::KEYS]));
    }

    /// An entry of `renamed`.
    mod rename {
        /// The player whose variable or script it is. Left out for a player.
        optional OF = "of": def("name");
        /// Its name in `handout`.
        required NAME = "name": def("name");
        /// Its name now.
        required TO = "to": def("name");
    }

    /// What only a test inside a starter has.
    mod attached_test {
        /// What the pupil sees it as.
        optional TITLE = "title": plain("string");
    }

    /// What only a test in a file of its own has.
    mod standalone_test {
        /// The project to test, or its path.
        required PROJECT = "project": either([plain("string"), def("project")]);
    }

    /// What every test has.
    mod test {
        /// A note.
        optional ABOUT = "about": def("lines");
        /// How many ticks to run, from the start state.
        required TICKS = "ticks": def("tick");
        /// Starts chance afresh.
        optional SEED = "seed": whole(0..=u64::MAX);
        /// In place of `seed`: the test must pass with each of these, or with each from 1 to this.
        optional SEEDS = "seeds": either([list_of(whole(0..=u64::MAX)), whole(1..=limits::TEST_SEEDS)]);
        /// A condition, in script text as the World reads it.
        optional GOAL = "goal": plain("string");
        /// Whether `goal` must be true after some tick, after every tick, or after the last.
        optional WHEN = "when": one_of(When::WORDS);
        /// What to tell someone whose project fails.
        optional HINT = "hint": def("lines");
        /// How far a number may be from the expected one.
        optional TOLERANCE = "tolerance": json!({ "type": "number", "minimum": 0 });
        /// What a person does. Each entry is one action.
        optional INPUT = "input": list_of(object(&[input::KEYS, action::KEYS, run_option::KEYS]));
        /// Only what an entry holds is compared.
        optional EXPECT = "expect": list_of(object(&[expect::KEYS]));
    }

    /// An entry of `input`, which also has exactly one [`action`].
    mod input {
        /// The tick that it belongs to.
        required TICK = "tick": def("tick");
    }

    /// What an entry of `input` does.
    mod action {
        /// Script text, run by itself as the World.
        optional RUN = "run": def("lines");
        /// A key is pressed.
        optional KEY_DOWN = "key_down": plain("string");
        /// A key is let go.
        optional KEY_UP = "key_up": plain("string");
        /// The pointer moves there, in the World's coordinates.
        optional POINTER = "pointer": def("point");
        /// The mouse button is pressed or let go.
        optional BUTTON = "button": one_of(&["down", "up"]);
        /// A line is typed.
        optional LINE = "line": plain("string");
        /// A person holds that player in the editor, or lets go.
        optional HOLD = "hold": def("name_or_none");
        /// Chance starts afresh from this seed.
        optional SEED = "seed": whole(0..=u64::MAX);
    }

    /// What may stand beside `run`.
    mod run_option {
        /// Whether `run` is what a person did in the editor.
        optional BY_HAND = "by_hand": plain("boolean");
    }

    /// An entry of `expect`.
    mod expect {
        /// The tick that it is about.
        required TICK = "tick": def("tick");
        /// A note.
        optional ABOUT = "about": def("lines");
        /// Each run that the scheduler started, such as `Car.drive`.
        optional RAN = "ran": list_of(plain("string"));
        /// What was printed.
        optional LOG = "log": list_of(plain("string"));
        /// The requests, such as `stop Car.drive`.
        optional REQUESTS = "requests": list_of(plain("string"));
        /// The names of the sounds that were made.
        optional SOUNDS = "sounds": list_of(plain("string"));
        /// The tick's `check` tiles.
        optional CHECKS = "checks": object(&[checks::KEYS]);
        /// Expressions with their values; `null` for one that has none.
        optional VALUES = "values": by_name(either([def("value"), plain("null")]));
        /// The scripts that faulted.
        optional FAULTS = "faults": list_of(plain("string"));
    }

    /// The value of `checks`.
    mod checks {
        /// How many passed.
        optional PASSED = "passed": whole(0..=u64::MAX);
        /// How many failed.
        optional FAILED = "failed": whole(0..=u64::MAX);
    }
}

/// A handout is a project with fewer keys, whose pictures may be `null`.
const HANDOUT_KEYS: &[Key] = &[
    Key { shape: || plain("number"), ..project::TICKS_PER_SECOND },
    project::SEED,
    project::PLAYERS,
    Key {
        shape: || by_name(either([def("picture"), plain("null")])),
        description: "By name. `null` stands for the project's own picture of that name.",
        ..project::PICTURES
    },
    Key { description: "The state, if the start is in the middle of a run.", ..project::STATE },
];
