//! What is refused, and that the refusal says where and why.

use super::*;
use crate::base::limits;

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, expected: &str) {
    match read_project(text.as_ref()) {
        Ok(_) => panic!("accepted, but expected: {expected}"),
        Err(cause) => assert!(say(&cause).contains(expected), "{} lacks: {expected}", say(&cause)),
    }
}

#[test]
fn what_is_no_project() {
    for (bytes, expected) in [
        (&b" // nothing"[..], "empty"),
        (b"PK\x03\x04rest", "not a Ticktoys project"),
        (b"\x1f\x8b\x08", "not a Ticktoys project"),
        (b"{\n\"title\": \"Gr\xf6\xdfe\"}", "line 2: this is not text in the encoding UTF-8"),
        (b"\xff\xfe{\0\0\xd8", "UTF-16"),
        (b"{\0\0\0}\0\0\0", "UTF-32"),
        (b"[]", "not a Ticktoys project"),
        (b"{\"project\": \"a.json\"}", "this is a test"),
        (b"{'ticktoys': 1}", "line 1, column 2: this is not valid JSON: keys and texts go in"),
        (b"{\"a\": 1\r\"b\": 2}", "line 1, column 8: this is not valid JSON: a comma is missing"),
        (&CAR.as_bytes()[..CAR.len() / 2], "cut short"),
        (&[b'['; 100_000], "nested too deep"),
    ] {
        assert_refused(bytes, expected);
    }
}

#[test]
fn a_wrong_value_has_its_line_and_path() {
    for (old, new, expected) in [
        (r#""ticktoys": 1"#, r#""ticktoys": 2"#, "line 2, ticktoys: the file is in format 2"),
        (r#""seed": 1"#, r#""seed": -1"#, "line 5, seed: this needs a whole number from 0"),
        (
            r#""seed": 1"#,
            r#""step_limit": 0"#,
            "line 5, step_limit: this needs a whole number from 1",
        ),
        (
            r#"second": 30"#,
            r#"second": 0"#,
            "line 4, ticks_per_second: this needs a number above 0",
        ),
        (r#""width": 800"#, r#""width": 4097"#, "line 7, players[0].width: a side of a playfield"),
        (r#""x": 700"#, r#""x": "far""#, r#"line 8, players[1].x: this needs a number, not "far""#),
        (
            r#""x": 700"#,
            r#""x": 1e999"#,
            "line 8, players[1].x: this needs a number that is not so",
        ),
        (r#""x": 700"#, r#""x": 700, "X": 1"#, "line 8, players[1].X: “X” is given twice"),
        (r#""x": 700"#, r#""pen_size": 5000"#, "line 8, players[1].pen_size: a pen can be at most"),
        (
            r#""x": 700"#,
            r#""in": "Cat""#,
            "players[1].in: there is no player called “Cat”; did you",
        ),
        (r#""x": 700"#, r#""sibling_of": "Car""#, "no player called “Car” is listed before"),
        (r#""x": 700"#, r#""sibling_of": "World""#, "the World cannot have siblings"),
        (r#""ellipse""#, r#""elipse""#, "did you mean “ellipse”?"),
        (r#""ellipse""#, r#""world""#, "only the first player can be the World"),
        (r#""name": "Wheel","#, "", "line 8, players[1]: the key “name” is missing"),
        (r#""Wheel""#, r#""""#, "line 8, players[1].name: a name cannot be empty"),
        (r#""Car2""#, r#""Wheel""#, "line 16, players[3].name: the name “Wheel” is used twice"),
        (
            r#""twice""#,
            r#""speed""#,
            "line 14, players[2].scripts[1].name: the name “speed” is used",
        ),
        (r#""pen_down": true"#, r#""pen_down": 1"#, "pen_down: this needs true or false, not 1"),
        (r#""speed": 5"#, r#""speed": null"#, "line 10, players[2].variables.speed: this needs a"),
        (r#""speed": 5"#, r#""speed": {"player": "Bus"}"#, "there is no player called “Bus”"),
        (
            r#""speed": 3"#,
            r#""speed": "3""#,
            "“speed” holds a number, so it cannot be given a text",
        ),
        (r#""speed": 3"#, r#""sped": 3"#, "did you mean “speed”?"),
        (r#""every": 1"#, r#""every": 1.5"#, "every: this needs a whole number from 1 to 1000000"),
        (r#"tick": 1"#, r#"tick": 1000001"#, "fires_per_tick: this needs a whole number from 1"),
        (r#""status": "paused""#, r#""tiles": []"#, "siblings share their “tiles”"),
        (r#""return n * 2""#, "5", "line 15, players[2].scripts[1].tiles[0]: this needs a text"),
        (r#""seed": 1"#, r#""state": {"tick": 1e16}"#, "state.tick: this needs a whole number"),
        (r#""seed": 1"#, r#""state": {"trash": ["World"]}"#, "the World cannot be erased"),
    ] {
        assert_refused(edited(CAR, old, new), expected);
    }
}

#[test]
fn names_and_containers_that_cannot_be() {
    for (players, expected) in [
        (r#"{"name": "\u00e9"}, {"name": "e\u0301"}"#, "is used twice"),
        (r#"{"name": "A", "in": "A"}"#, "inside each other"),
        (
            r#"{"name": "A", "in": "B"}, {"name": "B", "in": "C"}, {"name": "C", "in": "B"}"#,
            "inside each other",
        ),
        (r#"{"name": "A", "in": "B"}, {"name": "B", "sibling_of": "A"}"#, "inside each other"),
        (
            r#"{"name": "A"}, {"name": "B", "sibling_of": "A"}, {"name": "C", "sibling_of": "B"}"#,
            "name “A” instead",
        ),
    ] {
        assert_refused(with_players(players), expected);
    }
}

#[test]
fn depths_are_accepted_up_to_their_limits() {
    let lists = |depth| {
        let list = "[".repeat(depth) + &"]".repeat(depth);
        with_players(&format!(r#"{{"name": "A", "variables": {{"v": {list}}}}}"#))
    };
    reopened(&open(lists(32)));
    assert_refused(lists(33), "only 32 deep");

    let containers = |depth: usize| {
        let inner = (1..=depth).map(|n| format!(r#", {{"name": "P{n}", "in": "P{}"}}"#, n - 1));
        with_players(&format!(r#"{{"name": "P0"}}{}"#, inner.collect::<String>()))
    };
    // The file must hold whatever `include` can build, and no more.
    let world = reopened(&open(containers(limits::CONTAINER_DEPTH))).present;
    let [outer, inner] = ["P63", "P64"].map(|name| world.player_named(name).unwrap());
    assert!(world.check_inclusion(outer, inner).is_ok());
    assert_refused(containers(limits::CONTAINER_DEPTH + 1), "only 64 deep");
}

#[test]
fn a_small_file_cannot_unpack_without_limit() {
    let variables: Vec<_> = (0..10_000).map(|n| format!(r#""v{n}": 0"#)).collect();
    let siblings = (0..7_000).map(|n| format!(r#", {{"name": "A{n}", "sibling_of": "A"}}"#));
    let first = format!(r#"{{"name": "A", "variables": {{{}}}}}"#, variables.join(", "));
    assert_refused(with_players(&(first + &siblings.collect::<String>())), "more than 1024 MiB");
}

#[test]
fn a_picture_over_the_limit_is_refused() {
    let read = |side| {
        let rows = "r".repeat(side);
        let file = format!(
            r#"{{"ticktoys": 1, "players": [{{"name": "W"}}], "pictures": {{"p": {{"rows": ["{rows}"]}}}}}}"#
        );
        crate::format::read_project(file.as_bytes())
            .map(|it| it.warnings)
            .map_err(|it| crate::present::say(&it))
    };
    assert_eq!(read(4096), Ok(Vec::new()));
    assert!(read(4097).unwrap_err().contains("4097 by 1"));
}

#[test]
fn rates_are_whole_and_from_one_to_a_million_in_a_file_and_in_an_edit() {
    for key in ["every", "fires_per_tick"] {
        let file = |rate| {
            with_players(&format!(
                r#"{{"name": "A", "scripts": [{{"name": "s", "{key}": {rate}}}]}}"#
            ))
        };
        for rate in ["0", "1.5", "1000001"] {
            assert_refused(file(rate), "a whole number from 1");
        }
        let world = reopened(&open(file("1000000"))).present;
        let script = world.scripts_of(world.player_named("A").unwrap()).next().unwrap();
        let can_be = |rate| {
            let change = |it: &mut crate::model::ScriptState| match key {
                "every" => it.every = rate,
                _ => it.fires_per_tick = rate,
            };
            crate::edit::scripts::set_state(&world, script, change).is_ok()
        };
        assert_eq!([0, 1, 1_000_000, 1_000_001].map(can_be), [false, true, true, false]);
    }
}

#[test]
fn a_side_of_a_playfield_or_grid_and_a_pen_go_up_to_their_limit() {
    for (kind, key) in [
        ("playfield", "width"),
        ("playfield", "length"),
        ("grid", "columns"),
        ("grid", "rows"),
        ("rectangle", "pen_size"),
    ] {
        let file =
            |side| with_players(&format!(r#"{{"name": "A", "kind": "{kind}", "{key}": {side}}}"#));
        assert_eq!(value(&open(file(4096)).present, &format!("A.{key}")), "4096");
        assert_refused(file(4097), key);
    }
}
