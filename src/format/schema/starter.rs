//! A starter, and the tests inside it.

use serde_json::{Value as Json, json};

use super::{by_name, either, list_of, object, one_of, part, plain, whole};
use crate::format::{input, starter, test_file};

pub(super) fn parts() -> Vec<(&'static str, Json)> {
    let meanings = [
        ("original", plain("boolean"), "This file is the teacher's, so saving it makes a copy."),
        ("instructions", part("lines"), "Plain text for the pupil."),
        ("tiles", list_of(plain("string")), "The names of the tiles on offer; all if left out."),
        ("locked", list_of(part("name")), "The players that a pupil cannot change."),
        ("tests", list_of(test()), "What the pupil can check the work with."),
        ("handout", handout(), "The teacher's start, where the pupil has changed the project."),
        ("renamed", list_of(rename()), "What the pupil has renamed in `handout`."),
    ];
    vec![("starter", object(starter::KEYS, &[], meanings))]
}

/// Not `project` itself, whose pictures cannot be `null`.
fn handout() -> Json {
    let meanings = [
        ("ticks_per_second", plain("number"), "The speed of the clock."),
        ("seed", whole(0..=u64::MAX), "Where chance starts."),
        ("players", part("players"), "In player order. The first is the World."),
        (
            "pictures",
            by_name(either([part("picture"), plain("null")])),
            "By name. `null` stands for the project's own picture of that name.",
        ),
        ("state", part("state"), "The state, if the start is in the middle of a run."),
    ];
    object(&meanings.each_ref().map(|it| it.0), &["players"], meanings)
}

fn rename() -> Json {
    let meanings = [
        ("of", part("name"), "The player whose variable or script it is. Left out for a player."),
        ("name", part("name"), "Its name in `handout`."),
        ("to", part("name"), "Its name now."),
    ];
    object(starter::RENAMED_KEYS, &["name", "to"], meanings)
}

fn test() -> Json {
    let meanings = [
        ("title", plain("string"), "What the pupil sees it as."),
        ("about", part("lines"), "A note."),
        ("ticks", part("tick"), "How many ticks to run, from the start state."),
        ("seed", whole(0..=u64::MAX), "Starts chance afresh."),
        (
            "tolerance",
            json!({ "type": "number", "minimum": 0 }),
            "How far a number may be from the expected one.",
        ),
        ("input", list_of(input_entry()), "What a person does. Each entry is one deed."),
        ("expect", list_of(expectation()), "Only what an entry holds is compared."),
    ];
    object(&[&["title"], test_file::KEYS].concat(), &["ticks"], meanings)
}

fn input_entry() -> Json {
    let meanings = [
        ("tick", part("tick"), "The tick that it belongs to."),
        ("run", part("lines"), "Script text, run by itself as the World."),
        (input::BY_HAND, plain("boolean"), "Whether `run` is what a person did in the editor."),
        ("key_down", plain("string"), "A key is pressed."),
        ("key_up", plain("string"), "A key is let go."),
        ("pointer", part("point"), "The pointer moves there, in the World's coordinates."),
        ("button", one_of(&["down", "up"]), "The mouse button is pressed or let go."),
        ("line", plain("string"), "A line is typed."),
        ("hold", part("name_or_none"), "A person holds that player in the editor, or lets go."),
    ];
    object(&[input::KEYS, &[input::BY_HAND]].concat(), &["tick"], meanings)
}

fn expectation() -> Json {
    let texts = || list_of(plain("string"));
    let counts = [
        ("passed", whole(0..=u64::MAX), "How many passed."),
        ("failed", whole(0..=u64::MAX), "How many failed."),
    ];
    let values = by_name(either([part("value"), plain("null")]));
    let meanings = [
        ("tick", part("tick"), "The tick that it is about."),
        ("about", part("lines"), "A note."),
        ("ran", texts(), "Each run that the scheduler started, such as `Car.drive`."),
        ("log", texts(), "What was printed."),
        ("requests", texts(), "The requests, such as `stop Car.drive`."),
        ("sounds", texts(), "The names of the sounds that were made."),
        ("checks", object(test_file::CHECKS_KEYS, &[], counts), "The tick's `check` tiles."),
        ("values", values, "Expressions with their values; `null` for one that has none."),
        ("faults", texts(), "The scripts that faulted."),
    ];
    object(test_file::EXPECT_KEYS, &["tick"], meanings)
}
