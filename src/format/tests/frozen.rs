//! What `tests/program/format_1.rs` cannot ask of the frozen file, since no command resets.

use super::*;

const EVERYTHING: &str = include_str!("../../../tests/format-1/everything.json");

#[test]
fn reset_gives_the_start_of_the_frozen_file() {
    for document in [open(EVERYTHING), reopened(&open(EVERYTHING))] {
        let mut simulator = Simulator::new(document);
        simulator.tick();
        simulator.reset();
        for (text, expected) in [
            ("[tick, timer, flag, last_key, answer]", r#"[2, 100.1, true, "left", "hello"]"#),
            ("[Car.x, Car.speed, Car2.speed, Clock.beats]", "[80, 5, 3, 2]"),
            ("[Puck.x, Dial.numeric_value, mouse_x]", "[152, 30, 150]"),
            ("[Row.contents, player(\"Spark\").heat]", "[[Pie, Star, Pie2], 3]"),
            ("[Heat.total, Wall.pixel_count, exists(`Old chisel`)]", "[8, 16, false]"),
            // Car has drawn, but has not yet come as far as Clock.
            ("[has_pen_trails, Clock.color_under]", "[true, #ddeeff]"),
        ] {
            assert_eq!(value(simulator.world(), text), expected, "{text}");
        }
    }
}
