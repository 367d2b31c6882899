//! `run --png` and `--gif`.

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// A red square, 10 wide, that goes 10 to the right on each of the first three ticks.
fn folder(ticks_per_second: u32) -> Folder {
    let players = json!([
        {"name": "World", "width": 60, "length": 30},
        {"name": "Box", "x": 5, "y": 25, "width": 10, "length": 10, "color": "#f00",
         "scripts": ticking("if tick <= 3:\n  x += 10")},
        {"name": "Label", "kind": "text", "x": 30, "y": 10, "length": 20, "characters": "H"},
    ]);
    Folder::new().with(
        "p.json",
        json!({"ticktoys": 1, "ticks_per_second": ticks_per_second, "players": players}),
    )
}

/// Each frame's milliseconds, and the column at which the square starts in it.
fn frames(folder: &Folder) -> Vec<(u32, u32)> {
    let bytes = fs::read(folder.0.path().join("out.gif")).unwrap();
    let frames =
        GifDecoder::new(std::io::Cursor::new(bytes)).unwrap().into_frames().map(Result::unwrap);
    let left =
        |frame: &image::Frame| (0..60).find(|&x| frame.buffer().get_pixel(x, 5).0 == RED).unwrap();
    frames.map(|frame| (frame.delay().numer_denom_ms().0, left(&frame))).collect()
}

#[test]
fn a_picture_shows_the_stage_after_the_last_tick_with_its_letters() {
    let folder = folder(10);
    folder.run("run p.json --ticks 2 --png out.png").exits(0);
    let picture = image::open(folder.0.path().join("out.png")).unwrap().into_rgba8();
    assert_eq!(picture.dimensions(), (60, 30));
    assert_eq!([19, 20, 29, 30].map(|x| picture.get_pixel(x, 5).0), [WHITE, RED, RED, WHITE]);
    assert!((24..36).any(|x| picture.get_pixel(x, 20).0[1] < 64), "the H has no bar");
}

#[test]
fn an_animation_keeps_the_project_s_time() {
    let slow = folder(10);
    slow.run("run p.json --ticks 6 --gif out.gif").exits(0);
    assert_eq!(frames(&slow), [(100, 0), (100, 10), (100, 20), (400, 30)]);
    // A GIF cannot show a frame for less than 20 ms, so every second tick is left out.
    let fast = folder(100);
    fast.run("run p.json --ticks 3 --gif out.gif").exits(0);
    assert_eq!(frames(&fast), [(20, 0), (20, 20), (20, 30)]);
}

#[test]
fn a_picture_that_cannot_be_written_is_named_and_costs_no_other_file() {
    let folder = folder(10);
    folder
        .run("run p.json --ticks 1 --png no/such.png --gif out.gif --save s.json")
        .exits(2)
        .prints_error("no/such.png");
    assert_eq!(frames(&folder).len(), 2);
    assert!(folder.read("s.json").contains("\"tick\": 1"));
}

#[test]
fn a_picture_shows_a_grid_as_squares_with_row_1_at_the_bottom() {
    let players = json!([
        {"name": "World", "width": 60, "length": 30},
        {"name": "Heat", "kind": "grid", "x": 30, "y": 15, "width": 60, "length": 30,
         "columns": 3, "rows": 2, "color": "#f00", "second_color": "#fff",
         "scripts": ticking("set_cell(1, 1, 100)")},
    ]);
    let folder = Folder::new().with("p.json", json!({"ticktoys": 1, "players": players}));
    folder.run("run p.json --ticks 1 --png out.png").exits(0);
    let picture = image::open(folder.0.path().join("out.png")).unwrap().into_rgba8();
    for (x, y, pixel) in picture.enumerate_pixels() {
        assert_eq!(pixel.0, if x < 20 && y >= 15 { RED } else { WHITE }, "{x}, {y}");
    }
}

#[test]
fn a_run_that_was_saved_half_way_draws_the_same_plot() {
    let folder = Folder::new().with("p.json", include_str!("../../projects/spring.json"));
    folder.run("run p.json --ticks 80 --png whole.png").exits(0);
    folder.run("run p.json --ticks 40 --save half.json").exits(0);
    folder.run("run half.json --ticks 40 --png resumed.png").exits(0);
    let read = |name| fs::read(folder.0.path().join(name)).unwrap();
    assert!(read("whole.png") == read("resumed.png"), "the pictures differ");
}
