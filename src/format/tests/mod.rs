use super::*;
use crate::present::say;

/// The example of the manual.
const CAR: &str = r##"{
  "ticktoys": 1,
  "title": "Drive a car",
  "ticks_per_second": 30,
  "seed": 1,
  "players": [
    { "name": "World", "kind": "world", "width": 800, "length": 600, "color": "#ffffff" },
    { "name": "Wheel", "kind": "ellipse", "x": 700, "y": 100, "heading": 30 },
    { "name": "Car", "kind": "sketch", "graphic": "car", "x": 200, "y": 300, "pen_down": true,
      "variables": { "speed": 5 },
      "scripts": [
        { "name": "drive", "status": "ticking", "every": 1, "fires_per_tick": 1,
          "tiles": ["forward(speed)", "turn(twice(Wheel.heading) / 6)"] },
        { "name": "twice", "parameters": [{ "name": "n", "type": "number" }], "returns": "number",
          "tiles": ["return n * 2"] } ] },
    { "name": "Car2", "sibling_of": "Car", "x": 300, "variables": { "speed": 3 },
      "scripts": [{ "name": "drive", "status": "paused" }] }
  ],
  "pictures": { "car": { "palette": { "r": "#ff0000" }, "rows": [".r.", "rrr", "r.r"] } }
}"##;

/// Opens a file that must give no warning.
#[track_caller]
fn open(text: impl AsRef<[u8]>) -> Document {
    let opened = read_project(text.as_ref()).unwrap_or_else(|cause| panic!("{}", say(&cause)));
    assert_eq!(opened.warnings.iter().map(say).collect::<Vec<_>>(), [""; 0]);
    opened.document
}

#[test]
fn saving_what_was_just_opened_gives_the_same_bytes() {
    let mut simulator = crate::simulator::Simulator::new(open(CAR));
    for _ in 0..3 {
        let saved = write_project(simulator.document());
        assert_eq!(write_project(&open(&saved)), saved);
        simulator.tick();
    }
}
